#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run/toolchain.hpp"

namespace gridmax::host {

using Words = std::vector<std::string>;
/// What each {name} stands for. Only one that is a whole word may stand for several, or none.
using Placeholders = std::map<std::string, Words, std::less<>>;

Words words_of(std::string_view list);

/// `pattern` with these placeholders filled in. Others are left as they are.
Words filled(const Words& pattern, const Placeholders& values);

}  // namespace gridmax::host
