#pragma once

#include "gridmax/judge.hpp"
#include "judge/report/writer.hpp"

// The trace of the failing run, as people read it.
namespace gridmax::report {

inline constexpr Phrase kKeySteps{"The steps that led there", "거기까지 이어진 실행 과정"};

/// Such as "with best = 3; sets best = 4; prints 4". Empty if it did nothing that shows.
std::string step_text(const judge::KeyStep& key, Language language);

void write_key_steps(const judge::Report& report, std::string_view file, Writer& out);
/// Every step, on a line of its own. A table of rows is drawn as a grid.
void write_trace(const judge::Trace& trace, Language language, Writer& out);

/// Controls for a page whose source has an element with the id `line-N` for each line.
std::string stepper_html(const judge::Trace& trace, Language language);
std::string_view stepper_script();

}  // namespace gridmax::report
