#pragma once

#include <vector>

#include "solve/cases/contest.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax::garage {

const Puzzle& puzzle();
const cases::Generator& generator();
const cases::Contest& contest();
cases::Contest variant(const Settings& settings);
std::vector<cases::Mistake> mistakes();
std::vector<cases::Rule> rules_to_check();
std::vector<cases::Table> rule_boards();
void check_rules(cases::Prober& solution, cases::Checklist& checklist);

/// Throws InputError, also unless there is a garage's worth of rows for each turn.
cases::Table read_table(const Input& input, int turns);

}  // namespace gridmax::garage
