#pragma once

#include <string>

#include "arguments.hpp"
#include "base/platform/input_file.hpp"
#include "gridmax/catalog.hpp"

namespace gridmax::cli {

/// What is wrong with one file. The message starts with the file's name.
class FileError : public Error {
 public:
  using Error::Error;
  /// "board.txt:4: row 3 has 4 numbers, expected 5"
  FileError(const std::string& name, const InputError& error);
};

/// A board's file, or standard input for "-". Members throw FileError.
class BoardFile {
 public:
  explicit BoardFile(const std::string& path);

  [[nodiscard]] const std::string& name() const { return file_.name(); }

  /// Calls `work` with the file as an Input, and adds the file's name to its errors.
  template <class Work>
  auto read(Work work) {
    try {
      return work(input());
    } catch (const InputError& error) {
      if (error.line() == 0) throw;
      throw FileError(name(), error);
    }
  }

 private:
  Input input();

  platform::InputFile file_;
};

/// The paths that the command was given, or "-".
std::vector<std::string> paths_or_input(const Arguments& arguments);

/// The one path that the command was given, or "-".
std::string only_path(const Arguments& arguments);

}  // namespace gridmax::cli
