#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridmax/judge.hpp"

// A class's results, in the language of each report.
namespace gridmax::report {

struct Grade {
  std::string student;
  std::optional<judge::Report> report{};  ///< None if it could not be judged.
  std::string trouble{};                  ///< Why not.
};

/// The most telling thing that was found, in one line. Empty if there is none.
std::string likely_cause(const Grade& grade);

/// For a spreadsheet: UTF-8 with a BOM, and no cell that it could take for a formula.
std::string to_csv(std::span<const Grade> grades, std::span<const std::string> check_ids);

struct Page {
  std::string name;
  std::string html;
};

/// index.html, and a page for each student that needs no other file.
std::vector<Page> to_pages(std::span<const Grade> grades, std::string_view problem, bool shows_fix,
                           Language language);

}  // namespace gridmax::report
