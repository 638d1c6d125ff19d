#pragma once

#include <filesystem>
#include <string>

#include "judge/run/executor.hpp"

// Functions here throw Error.
namespace gridmax::host {

/// A file's bytes, untouched but for a byte-order mark, which is dropped or says that it is UTF-16.
std::string read_text(const std::filesystem::path& path, std::size_t most_bytes);

judge::Source read_source(const judge::Submission& submission);

}  // namespace gridmax::host
