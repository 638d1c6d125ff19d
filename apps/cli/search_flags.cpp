#include "search_flags.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/formatted.hpp"
#include "base/platform/interrupt.hpp"
#include "base/text.hpp"

namespace gridmax::cli {
namespace {

constexpr Seconds kQuietStart{0.3};
constexpr Seconds kLongSearch{3};

}  // namespace

Flags search_flags() {
  return {{"--top",
           {"K", "K"},
           {"list the K best first moves, each with its best total",
            "가장 좋은 첫수 K개와 각각의 최고 점수를 보여 줍니다"}},
          {"--time-limit",
           kSeconds,
           {"give the best play found in this time", "이 시간 안에 찾은 가장 좋은 수순을 냅니다"}},
          {"--known",
           {"MOVES", "수순"},
           {"a play to improve on; the result is never worse",
            "이미 아는 수순. 이보다 나쁜 결과는 내지 않습니다"}},
          {"--threads",
           {"N", "N"},
           {"default: all cores, once the job is worth a thread",
            "기본값: 일이 충분히 크면 모든 코어"}}};
}

WatchedSearch::WatchedSearch(const Puzzle& puzzle, const Arguments& arguments)
    : always_finishes_(puzzle.about().always_finishes),
      options_{.top = arguments.integer("--top", 1, std::numeric_limits<int>::max()).value_or(0),
               .time_limit = puzzle.about().time_limit,
               .threads = arguments.integer("--threads", 1, kMaxThreads).value_or(0),
               .cancel = &platform::interrupt_flag(),
               .progress = [this](const Progress& progress) { show(progress); }} {
  if (const auto limit = arguments.positive("--time-limit")) options_.time_limit = Seconds(*limit);
  options_.known = parse_moves(join(arguments.texts("--known"), " "));
}

void WatchedSearch::show(const Progress& progress) {
  if (progress.elapsed < kQuietStart) return;
  if (!always_finishes_ && !options_.time_limit && progress.elapsed > kLongSearch &&
      !std::exchange(has_advised_, true)) {
    status_.clear();
    remark(Phrase{"this proof may take long; --time-limit SECONDS or Ctrl-C gives the best so far",
                  "증명이 오래 걸릴 수 있습니다. '--time-limit 초'를 붙이거나 Ctrl-C를 누르면 "
                  "지금까지의 최고 점수를 냅니다"});
  }
  const double seconds = progress.elapsed.count();
  status_.show(tell(
      {"{0:.1f} s, best score {1}, {2:.2f} million positions a second",
       "{0:.1f}초, 최고 점수 {1}, 초당 국면 {2:.2f}백만 개"},
      seconds, progress.best ? std::to_string(*progress.best) : tell({"not known", "아직 없음"}),
      static_cast<double>(progress.positions) / seconds / 1e6));
}

void WatchedSearch::finish(const Solution& solution) {
  status_.clear();
  const Phrase cause = platform::interrupt_flag() ? Phrase{"interrupted", "중단했습니다"}
                                                  : Phrase{"out of time", "시간이 다 되었습니다"};
  const auto is_proven = [](const Hint& hint) { return hint.optimal; };
  if (!solution.optimal) {
    remark({"{0}; {1} is the best score found, but it is not proven best",
            "{0}. 찾은 최고 점수는 {1}점이지만 최선임을 증명하지는 못했습니다"},
           cause, solution.score);
  } else if (!std::all_of(solution.top.begin(), solution.top.end(), is_proven)) {
    remark({"{0}; the totals of other first moves are not proven best",
            "{0}. 다른 첫수들의 점수는 최선임을 증명하지 못했습니다"},
           cause);
  }
}

}  // namespace gridmax::cli
