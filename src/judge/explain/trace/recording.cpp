// The tracers in embedded/ print these among the solution's output, each between \x1e and \x1f:
//   S PROBE DEPTH   a step starts. The values of its reads follow.
//   A PROBE DEPTH   it has run. The values of its writes follow.
//   V TEXT          a value, or ? for one that cannot be shown
//   T COUNT         so many steps have run, and they are being left out

#include "judge/explain/trace/recording.hpp"

#include <cstdlib>
#include <map>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::judge {
namespace {

constexpr int kMostDepth = 200'000;

class Replay {
 public:
  explicit Replay(const std::vector<Probe>& probes) : probes_(probes) {}

  void print(std::string_view text) { recording_.output += text; }

  void take(std::string_view event, const std::vector<std::string>& values) {
    const std::string numbers(event.substr(1));
    char* rest = nullptr;
    const std::int64_t number = std::strtoll(numbers.c_str(), &rest, 10);
    const int depth = std::atoi(rest);
    if (event.starts_with('T')) return skip(number);
    // The solution could print such marks itself.
    if (number < 0 || number >= std::ssize(probes_) || depth < 0 || depth > kMostDepth) return;
    const int probe = static_cast<int>(number);
    event.starts_with('S') ? start(probe, depth, values) : finish(probe, depth, values);
  }

  Recording finished() {
    give_output_to(last());
    return std::move(recording_);
  }

 private:
  struct Write {
    int moment;
    std::string value;
  };
  using Writes = std::map<std::string, Write>;
  struct Frame {
    std::map<int, int> latest;  // each probe's last moment
    Writes writes;
    int current = kNoMoment;
    int entry = kNoProbe;
    int outer_depth = -1;
  };
  struct Shown {
    const Place* place;
    std::string name;
    std::string value;
  };

  // A crash may have cut the values short.
  static std::vector<Shown> named(const std::vector<Place>& places,
                                  const std::vector<std::string>& values) {
    std::vector<Shown> all;
    auto value = values.begin();
    for (const Place& place : places) {
      if (values.end() - value < std::ssize(place.pieces)) break;
      std::string name = place.pieces.front();
      for (auto piece = place.pieces.begin() + 1; piece != place.pieces.end(); ++piece)
        name += *value++ + *piece;
      const bool is_new = !any(all, [&](const Shown& one) { return one.name == name; });
      if (*value != "?" && is_new) all.push_back({&place, name, *value});
      ++value;
    }
    return all;
  }

  [[nodiscard]] int last() const {
    return is_skipping_ ? kNoMoment : static_cast<int>(recording_.moments.size()) - 1;
  }

  void give_output_to(int moment) {
    if (moment != kNoMoment && given_ < recording_.output.size()) {
      Moment& owner = recording_.moments[moment];
      if (owner.step.output.empty()) owner.output_start = given_;
      owner.step.output += recording_.output.substr(given_);
    }
    given_ = recording_.output.size();
  }

  void skip(std::int64_t count) {
    give_output_to(last());
    recording_.last_tick = count;
    is_skipping_ = true;
    frames_.clear();
    global_writes_.clear();
  }

  // Returns to that depth. The step that is there learns where its call ended.
  Frame& frame_at(int depth, bool is_entry) {
    const std::size_t kept = depth + (is_entry ? 0 : 1);
    if (kept > 0 && frames_.size() > kept && frames_[kept - 1].current != kNoMoment) {
      const int end = frames_[kept].current;
      if (end != kNoMoment && recording_.moments[end].kind == Probe::Kind::result)
        recording_.moments[frames_[kept - 1].current].calls.push_back(end);
    }
    frames_.resize(std::min(frames_.size(), kept));
    frames_.resize(depth + 1);
    return frames_.back();
  }

  // The last frame belongs to this probe's function.
  void note_function(const Probe& probe) {
    Frame& frame = frames_.back();
    if (std::exchange(frame.entry, probe.entry) == probe.entry || probe.outer_entry == kNoProbe)
      return;
    const auto caller = std::find_if(frames_.rbegin() + 1, frames_.rend(), [&](const Frame& one) {
      return one.entry == probe.outer_entry || one.entry == probe.entry;
    });
    if (caller == frames_.rend()) return;
    frame.outer_depth = caller->entry == probe.entry
                            ? caller->outer_depth
                            : static_cast<int>(frames_.rend() - caller) - 1;
  }

  static std::string variable_in(const std::string& name) {
    return name.substr(0, name.find_first_of("[.-"));
  }

  Writes& writes_to(const Shown& one) {
    if (one.place->is_local) return frames_.back().writes;
    for (int at = frames_.back().outer_depth; at >= 0; at = frames_[at].outer_depth) {
      if (frames_[at].writes.contains(variable_in(one.name))) return frames_[at].writes;
    }
    return global_writes_;
  }

  // A write that was not seen, as through a pointer, shows in a value that no longer agrees.
  int source_of(const Shown& read) {
    const Writes& writes = writes_to(read);
    const auto own = writes.find(read.name);
    const auto whole = writes.find(variable_in(read.name));
    const bool is_renewed =
        whole != writes.end() && (own == writes.end() || whole->second.moment > own->second.moment);
    if (is_renewed)
      return contains(whole->second.value, read.value) ? whole->second.moment : kNoMoment;
    if (own != writes.end() && own->second.value == read.value) return own->second.moment;
    return read.place->is_index ? kNoMoment : last_write_into(read, writes);
  }

  // A list that is read whole is as its last changed element left it.
  static int last_write_into(const Shown& list, const Writes& writes) {
    const std::string element = list.name + '[';
    const auto whole = writes.find(list.name);
    std::string items = ' ' + list.value + ' ';
    std::replace_if(
        items.begin(), items.end(),
        [](char one) {
          return contains("[]{},", {&one, 1});
        },
        ' ');
    int last = kNoMoment;
    for (auto one = writes.lower_bound(element);
         one != writes.end() && one->first.starts_with(element); ++one) {
      if (contains(items, ' ' + one->second.value + ' ')) last = std::max(last, one->second.moment);
    }
    return whole != writes.end() && whole->second.moment > last ? kNoMoment : last;
  }

  void start(int id, int depth, const std::vector<std::string>& values) {
    give_output_to(last());
    is_skipping_ = false;
    const Probe& probe = probes_[id];
    Frame& frame = frame_at(depth, probe.kind == Probe::Kind::entry);
    Moment moment{{probe.line, probe.function, depth}, probe.kind, id};
    note_function(probe);
    moment.step.starts_call = probe.kind == Probe::Kind::entry;
    moment.step.outer_depth = frame.outer_depth;
    for (const Shown& read : named(probe.reads, values))
      moment.reads.push_back({read.name, read.value, read.place->is_index, source_of(read)});
    moment.reads_the_unshown = std::find(values.begin(), values.end(), "?") != values.end();
    if (const auto guard = frame.latest.find(probe.guard); guard != frame.latest.end())
      moment.guard = guard->second;
    if (probe.kind == Probe::Kind::entry && depth > 0 && frames_[depth - 1].current != kNoMoment)
      moment.calls.push_back(frames_[depth - 1].current);
    recording_.moments.push_back(std::move(moment));
    frame.current = frame.latest[id] = last();
  }

  // A statement that made calls is listed again once they have returned, as a debugger does.
  void finish(int id, int depth, const std::vector<std::string>& values) {
    Frame& frame = frame_at(depth, false);
    if (!frame.latest.contains(id)) return;
    Moment moment = recording_.moments[frame.latest[id]];
    std::vector<Shown> changes = named(probes_[id].writes, values);
    std::erase_if(changes, [&](const Shown& write) {
      return !write.place->is_certain && !any(moment.reads, [&](const Moment::Read& read) {
        return read.name == write.name && read.value != write.value;
      });
    });
    if (frame.latest[id] != last()) {
      if (changes.empty() && given_ == recording_.output.size()) return;
      moment.step.output.clear();
      recording_.moments.push_back(std::move(moment));
      frame.current = frame.latest[id] = last();
    }
    give_output_to(last());
    for (const auto& [place, name, value] : changes) {
      recording_.moments.back().step.changes.push_back({name, value, place->is_local});
      // `best = max(best, x)` is not where a `best` that stays as it was came from.
      const auto is_as_it_was = [&, &name = name, &value = value](const Moment::Read& read) {
        return read.name == name && read.value == value && read.source != kNoMoment;
      };
      if (!any(recording_.moments.back().reads, is_as_it_was))
        writes_to({place, name, value})[name] = {last(), value};
    }
  }

  const std::vector<Probe>& probes_;
  Recording recording_;
  std::vector<Frame> frames_;  // by depth
  Writes global_writes_;
  std::size_t given_ = 0;  // of the output, to steps
  bool is_skipping_ = false;
};

}  // namespace

KeyStep Moment::as_key_step(bool with_indexes) const {
  KeyStep key{step};
  for (const Read& read : reads) {
    if (with_indexes || !read.is_index) key.reads.push_back({read.name, read.value});
  }
  return key;
}

Recording read_recording(std::string_view printed, const std::vector<Probe>& probes) {
  Replay replay(probes);
  std::string_view event;
  std::vector<std::string> values;
  std::string later;  // showing a writer flushes it, so output comes among a step's values too
  const auto take = [&] {
    if (!event.empty()) replay.take(event, values);
    replay.print(std::exchange(later, ""));
    values.clear();
  };
  for (const std::string_view part : split(printed, '\x1e')) {
    const std::size_t end = part.find('\x1f');
    if (end != std::string_view::npos && part.starts_with('V')) {
      if (event.starts_with('A')) replay.print(std::exchange(later, ""));
      values.push_back(printable(part.substr(1, end - 1)));
    } else if (end != std::string_view::npos) {
      take();
      event = part.substr(0, end);
    }
    later += part.substr(end + 1);
  }
  take();
  return replay.finished();
}

}  // namespace gridmax::judge
