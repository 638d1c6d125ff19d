#pragma once

#include <string>
#include <string_view>

namespace gridmax::judge {

/// The names that Java's tools insist on.
struct JavaNames {
  std::string file = "Main";        ///< The public class, which the file must be named after.
  std::string main_class = "Main";  ///< With its package.
};

JavaNames java_names(std::string_view source);

}  // namespace gridmax::judge
