#pragma once

#include <vector>

#include "solve/cases/contest.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax::candy {

const cases::Generator& generator();
const cases::Contest& contest();
std::vector<cases::Mistake> mistakes();
std::vector<cases::Rule> rules_to_check();
std::vector<cases::Table> rule_boards();
void check_rules(cases::Prober& solution, cases::Checklist& checklist);

}  // namespace gridmax::candy
