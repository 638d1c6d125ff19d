#pragma once

#include "judge/statement/reading.hpp"
#include "judge/statement/sections.hpp"

// What a Korean sentence is about.
namespace gridmax::statements {

/// With phrases such as "a의 각 원소의 길이" as marked terms.
std::string mark_korean(const Reading& reading, std::string sentence);

/// Finds what is meant by a subject that names no parameter, such as "작업의 개수", from the words
/// with which the description introduces each.
class Glossary {
 public:
  Glossary(const Reading& reading, const Sentences& description);

  struct Question {
    std::string subject;
    bool is_count;
    Terms context;  ///< What the sentence or its list was about.
    std::function<bool(const std::string& term)> fits;
  };
  /// Of the terms that still lack an upper limit. None, if it is not clear.
  [[nodiscard]] Terms meant_by(const Question& question) const;
  /// The same, of some parameters.
  [[nodiscard]] Terms likeliest(const Question& question, const Terms& candidates) const;

 private:
  const Reading& reading_;
  std::map<std::string, std::string> glosses_;
};

}  // namespace gridmax::statements
