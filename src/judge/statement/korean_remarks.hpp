#pragma once

#include <string>

// Korean sentences that stand among the limits, and limit nothing.
namespace gridmax::statements {

/// It only says what to return.
bool is_about_answer(const std::string& sentence);

/// It says that a thing does not happen, and then what follows if it does.
bool is_provided_for(const std::string& sentence);

/// It tells what happens in the story, or what a value stands for.
bool is_about_story(const std::string& sentence);

/// The same of one marked clause: it allows something, or says how a thing is written or meant.
bool is_remark(const std::string& clause);

}  // namespace gridmax::statements
