#pragma once

#include <vector>

#include "gridmax/tetromino.hpp"
#include "solve/cases/contest.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax::tetromino {

const Puzzle& puzzle();
const cases::Generator& generator();
const cases::Contest& contest();
cases::Contest variant(const Settings& settings);
std::vector<cases::Mistake> mistakes();
std::vector<cases::Rule> rules_to_check();
void check_rules(cases::Prober& solution, cases::Checklist& checklist);

/// Throws InputError, also if no piece fits.
cases::Table read_table(const Input& input, const Pieces& pieces);

}  // namespace gridmax::tetromino
