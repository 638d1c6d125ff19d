// Edits never make a file's name, or change a member's. So a file that is named by a plain string
// stays in the program's own folder, and one that is opened with "r" is only ever read.

#include "judge/syntax/hazards.hpp"

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

bool is_string(Node node) {
  return node.is("string string_literal") && !contains(node.text(), "{");
}

std::string_view unquoted(Node string) {
  const std::string_view text = string.text();
  const std::size_t begin = text.find_first_of("\"'<") + 1;
  return text.substr(begin, text.size() - std::min(begin + 1, text.size()));
}

bool is_own_file(Node path) {
  if (path.is(kNumbers)) return true;  // a descriptor
  if (!is_string(path)) return false;
  std::string_view name = unquoted(path);
  if (name.starts_with("./")) name.remove_prefix(2);
  return name.starts_with("/dev/std") || name.find_first_of("/\\:~") == std::string_view::npos;
}

// Null if `name` is not what a call, a `new` or a declaration applies to arguments.
Node arguments_of(Node name) {
  Node callee = name;
  while (callee.parent().is(kMembers)
             ? callee.parent().field("field attribute property") == callee
             : callee.parent().is("qualified_identifier scoped_type_identifier"))
    callee = callee.parent();
  const Node above = callee.parent();
  if (above.is("declaration")) return above.field("declarator").field("value");
  return above.field("function name type constructor") == callee ? above.field("arguments")
                                                                 : Node();
}

Node argument(Node arguments, std::size_t index) {
  const std::vector<Node> all = arguments.parts();
  return index < all.size() ? all[index] : Node();
}

// For open(path, mode) and its like.
bool may_write_elsewhere(Node arguments) {
  if (is_own_file(argument(arguments, 0))) return false;
  const std::vector<Node> all = arguments.parts();
  return any(all, [&](Node one) {
    const Node mode = one.is("keyword_argument") ? one.field("value") : one;
    if (one.is("list_splat dictionary_splat spread_element")) return true;
    if (one.is("keyword_argument") ? one.field("name").text() != "mode"
                                   : one != argument(arguments, 1))
      return false;
    return mode.text() != "O_RDONLY" &&
           !(is_string(mode) && unquoted(mode).find_first_of("wax+") == std::string_view::npos);
  });
}

bool is_member(Node name) {
  return name.parent().is(kMembers) && name.parent().field("field attribute property") == name;
}

bool is_python_hazard(Node node, std::string_view source) {
  constexpr std::string_view kModules =
      "sys os io math cmath collections itertools heapq bisect functools string re copy random "
      "time "
      "datetime calendar decimal fractions numbers operator typing types array queue threading "
      "statistics dataclasses enum atexit resource abc pprint textwrap gc struct __future__ "
      "graphlib unicodedata traceback pathlib";
  constexpr std::string_view kFromOs =
      "read write fstat _exit environ getenv getcwd path linesep sep name";
  const std::string_view name = node.text();
  if (!node.is("identifier wildcard_import")) return false;
  if (const Node import = node.inside("import_statement import_from_statement")) {
    const Node module = import.field("module_name");
    if (module.text() == "os" && module != node.parent()) return !is_among(name, kFromOs);
    if (node.parent().is("aliased_import"))
      return is_among(node.parent().field("name").text(), "os open FileIO");
    const bool names_module =
        node.parent().parts().front() == node && (!module || module == node.parent());
    return names_module && !is_among(name, kModules);
  }
  if (name == "os") return !is_among(node.parent().field("attribute").text(), kFromOs);
  if (is_among(name, "open FileIO") && arguments_of(node)) {
    const bool is_paths_own =
        is_member(node) && !is_among(node.parent().field("object").text(), "io");
    return is_paths_own ? !arguments_of(node).parts().empty()
                        : may_write_elsewhere(arguments_of(node));
  }
  if (is_member(node)) {
    return name == "modules" || (contains(source, "pathlib") &&
                                 is_among(name,
                                          "unlink rmdir mkdir rename replace touch chmod "
                                          "write_text write_bytes symlink_to hardlink_to"));
  }
  return is_among(name, "eval exec __import__ __builtins__");
}

bool is_javascript_hazard(Node node) {
  constexpr std::string_view kModules =
      "fs readline readline/promises path util os assert process console perf_hooks buffer events";
  constexpr std::string_view kWrites = "writeFile appendFile createWriteStream";
  constexpr std::string_view kChanges =
      "unlink rm rmdir rename mkdir mkdtemp copyFile cp truncate chmod chown symlink link utimes "
      "kill "
      "chdir binding dlopen promises";
  const auto is_unknown = [&](Node module) {
    return !is_string(module) ||
           !is_among(replaced(std::string(unquoted(module)), "node:", ""), kModules);
  };
  if (node.is("import_statement")) return is_unknown(node.field("source"));
  if (!node.type().ends_with("identifier") &&
      !node.is("import shorthand_property_identifier_pattern"))
    return false;
  const std::string name = replaced(std::string(node.text()), "Sync", "");
  const Node arguments = arguments_of(node);
  if (is_among(name, "require import")) return arguments && is_unknown(argument(arguments, 0));
  if (is_among(name, kWrites)) return !is_own_file(argument(arguments, 0));
  const bool is_taken_from_module =
      is_member(node) || node.inside("object_pattern import_specifier");
  if (name == "open" && is_taken_from_module) return !arguments || may_write_elsewhere(arguments);
  return is_among(name, "eval Function") || (is_taken_from_module && is_among(name, kChanges));
}

bool is_java_hazard(Node node, std::string_view source) {
  const std::string_view name = node.text();
  if (!node.is("identifier type_identifier")) return false;
  const Node arguments = arguments_of(node);
  const Node first = argument(arguments, 0);
  if (is_among(name, "FileWriter FileOutputStream RandomAccessFile")) {
    return arguments && !is_own_file(first) && first.text() != "FileDescriptor.out";
  }
  if (is_among(name, "PrintWriter PrintStream Formatter") &&
      first) {  // each takes a stream, or a path
    const auto is_declared = [&](const char* type) {
      return contains(source, type + std::string(first.text()));
    };
    const bool is_stream =
        first.is("identifier")
            ? !is_declared("String ") && !is_declared("File ") && !is_declared("var ")
            : first.text().starts_with("System.out") || first.text().starts_with("System.err") ||
                  (first.is("object_creation_expression") &&
                   !first.field("type").text().ends_with("File"));
    return !is_stream && !is_own_file(first);
  }
  if (name == "Files" && !node.inside("import_declaration")) {
    const std::string_view method = node.inside("method_invocation").field("name").text();
    return !method.starts_with("read") &&
           !is_among(method, "lines exists newBufferedReader newInputStream size");
  }
  if (name == "Files") return contains(node.inside("import_declaration").text(), "static");
  if (name == "delete") return (arguments && !first) || node.parent().is("method_reference");
  return is_among(
      name,
      "deleteOnExit renameTo mkdir mkdirs createNewFile createTempFile setWritable setReadable "
      "setReadOnly setExecutable setLastModified exec ProcessBuilder ProcessHandle FileChannel "
      "FileHandler Preferences Socket URL HttpClient Desktop forName loadLibrary");
}

// A branch such as `#ifndef ONLINE_JUDGE`, which no edit can bring into the program.
bool is_left_out(Node node, std::string_view source) {
  for (Node branch = node.inside("preproc_ifdef"); branch;
       branch = branch.inside("preproc_ifdef")) {
    const std::string macro(branch.field("name").text());
    const bool is_set = is_among(macro, "ONLINE_JUDGE BOJ");
    const bool is_unset =
        !is_set && !macro.starts_with('_') && !is_among(macro, "linux unix WIN32 WIN64 FOR_LINUX");
    const bool needs_it_set = contains(branch.tokens_and_parts().front().text(), "ifdef") !=
                              branch.field("alternative").range().holds(node.range());
    const bool is_meddled_with =
        contains(source, "define " + macro) || contains(source, "undef " + macro);
    if (!is_meddled_with && (needs_it_set ? is_unset : is_set)) return true;
  }
  return false;
}

bool is_c_hazard(Node node, const std::vector<Node>& functions) {
  constexpr std::string_view kChanges =
      "system popen fork vfork unlink unlinkat remove rename renameat mkdir rmdir truncate chmod "
      "chown link "
      "symlink kill killpg socket syscall creat openat chdir mkstemp utime utimes dlopen execl "
      "execlp execv "
      "execvp execve posix_spawn spawnl spawnv fopen_s freopen_s fopen64 wsystem wremove wunlink "
      "wfopen "
      "remove_all copy_file resize_file create_directory create_directories";
  if (node.is("preproc_include")) {
    const Node path = node.field("path");
    return is_among(lower_case(unquoted(path)),
                    "windows.h winsock2.h shlobj.h shellapi.h fileapi.h") ||
           (path.is("string_literal") &&
            !is_among(unquoted(path), "bits/stdc++.h stdio.h stdlib.h string.h iostream"));
  }
  if (node.is("preproc_arg")) {  // a macro's body is not parsed
    std::string body(node.text());
    std::replace_if(
        body.begin(), body.end(), [](char one) { return !is_letter(one) && one != '_'; }, ' ');
    return any(words(body), [&](auto word) {
      return is_among(word, kChanges) || is_among(word, "fopen freopen ofstream");
    });
  }
  if (!node.type().ends_with("identifier") || !node.parts().empty()) return false;
  const std::string_view name = node.text().substr(node.text().starts_with('_') ? 1 : 0);
  const Node arguments = arguments_of(node);
  if (name == "filesystem") return true;
  if (is_among(name, "ofstream fstream wofstream filebuf"))
    return !is_own_file(argument(arguments, 0));
  if (is_member(node) && name == "open")
    return contains(arguments.text(), "::") && !is_own_file(argument(arguments, 0));
  if (!arguments || is_member(node)) return false;
  const bool is_own = any(functions, [&](Node one) {
    return name_of(one).text() == name && !contains(one.field("declarator").text(), "...");
  });
  if (is_among(name, "fopen freopen open") && !is_own) return may_write_elsewhere(arguments);
  const bool is_algorithm = name == "remove" && arguments.parts().size() == 3;
  const bool only_pauses =
      name == "system" &&
      is_among(lower_case(unquoted(argument(arguments, 0))), "pause cls clear") &&
      is_string(argument(arguments, 0));
  return is_among(name, kChanges) && !is_own && !is_algorithm && !only_pauses;
}

}  // namespace

std::string first_hazard(const Tree& tree) {
  const std::vector<Node> functions =
      those(tree.nodes(), [](Node one) { return one.is("function_definition"); });
  for (const Node node : tree.nodes()) {
    const bool is_hazard = tree.is_c()
                               ? is_c_hazard(node, functions) && !is_left_out(node, tree.source())
                           : tree.is_java()   ? is_java_hazard(node, tree.source())
                           : tree.is_python() ? is_python_hazard(node, tree.source())
                                              : is_javascript_hazard(node);
    const Node whole = node.parent().is(kMembers) ? node.parent() : node;
    if (is_hazard) return excerpt(trimmed(whole.text()));
  }
  return "";
}

}  // namespace gridmax::syntax
