#include "base/embedded_files.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace gridmax {

std::string_view embedded_file(std::string_view path) {
  for (const auto& [name, text] : std::initializer_list<std::pair<const char*, const char*>>{
#include "embedded_files.inc"  // written by cmake/embed.cmake
       }) {
    if (name == path) return text;
  }
  throw std::logic_error(std::string(path) + " is not embedded");
}

}  // namespace gridmax
