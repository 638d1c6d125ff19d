#pragma once

#include "judge/explain/trace/probes.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

inline constexpr int kNoMoment = -1;

/// A step, with the earlier ones that it rests on, by their places in the recording.
struct Moment {
  struct Read {
    std::string name;
    std::string value;
    bool is_index = false;
    int source = kNoMoment;  ///< That last set it to this value, if that was seen.

    /// And not a list or a table.
    [[nodiscard]] bool is_one_value() const { return value.find_first_of("[{(") != 0; }
  };

  TraceStep step;
  Probe::Kind kind;
  int probe = kNoProbe;
  std::vector<Read> reads{};
  std::vector<int>
      calls{};  ///< Where its calls returned. Of an entry, the step that made the call.
  int guard = kNoMoment;
  std::size_t output_start = 0;    ///< In the whole output.
  bool reads_the_unshown = false;  ///< Such as a pointer, which is not among its reads.

  [[nodiscard]] KeyStep as_key_step(bool with_indexes) const;
};

struct Recording {
  std::vector<Moment> moments{};
  std::string output{};
  std::int64_t last_tick = 0;  ///< A count of steps, if some were left out.
};

/// From what an instrumented program printed.
Recording read_recording(std::string_view printed, const std::vector<Probe>& probes);

}  // namespace gridmax::judge
