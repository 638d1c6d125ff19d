#include "solve/search/beam.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "solve/search/parallel.hpp"

namespace gridmax::search {
namespace {

constexpr std::size_t kBytesInABatch = 8192;  // of positions: a millisecond's work at most
constexpr std::size_t kMostWidth = 400'000;   // sorting more would make a stop wait too long
constexpr std::size_t kMostThreads = 64;

Link link_of(std::uint32_t parent, Cell pick) {
  return {parent, static_cast<std::uint16_t>(pick.row), static_cast<std::uint16_t>(pick.col)};
}

bool ends_better(const Candidate& one, const std::optional<Candidate>& other) {
  return !other || one.score > other->score ||
         (one.score == other->score && one.link < other->link);
}

}  // namespace

Beam::Beam(ModelMaker make_model, Budget& budget)
    : make_model_(std::move(make_model)),
      budget_(budget),
      workers_(std::min<std::size_t>(budget.threads_for(1e9), kMostThreads)) {
  workers_.front().model = make_model_();
  start_ = workers_.front().model->start();
}

std::size_t Beam::widest(std::size_t memory_bytes, std::size_t moves) const {
  // A shortlist holds two candidates for each place, in a vector that may be half empty.
  const std::size_t shortlist = 4 * sizeof(Candidate) + 8 * sizeof(std::uint32_t);
  const std::size_t place = 3 * start_.size() + moves * sizeof(Link) + workers_.size() * shortlist;
  return std::clamp<std::size_t>(memory_bytes / place, 1, kMostWidth);
}

template <class Task>
void Beam::for_each(std::size_t count, Task task) {
  const std::size_t batch = kBytesInABatch / start_.size() + 1;
  const std::size_t batches = (count + batch - 1) / batch;
  const auto threads = static_cast<int>(std::clamp<std::size_t>(batches / 2, 1, workers_.size()));
  share_work(batches, threads, [&](std::size_t number, int thread) {
    if (budget_.exhausted()) return;
    Worker& worker = workers_[thread];
    if (!worker.model) worker.model = make_model_();
    const std::uint64_t before = worker.weighed;
    for (std::size_t at = number * batch; at < std::min(count, (number + 1) * batch); ++at) {
      task(static_cast<std::uint32_t>(at), worker);
    }
    budget_.spend(worker.weighed - before);
  });
}

// The next layer's cutoff is guessed from this one's, moved on by half of its last step.
float Beam::least_change(std::uint32_t parent) const {
  // The best position is rated in full, so that the beam cannot die out.
  if (parent == leader_) return kAnyChange;
  return *cutoff_ + cutoff_drift_ / 2 - ranks_[parent];
}

void Beam::expand_one(std::uint32_t parent, const BeamPlan& plan, Worker& worker) {
  worker.children.clear();
  const bool uses_history = plan.uses_history && cutoff_;
  worker.history.expect(static_cast<int>(links_.size()),
                        uses_history ? least_change(parent) : kAnyChange,
                        uses_history && kin_mask_ == 0);
  worker.model->rate(&positions_[parent * start_.size()], worker.history, worker.children);
  const std::uint64_t dismissed = worker.history.take_dismissed();
  worker.weighed += worker.children.size() + dismissed;
  worker.has_dismissed = worker.has_dismissed || dismissed > 0;
  for (const Child& child : worker.children) {
    const int score = scores_[parent] + child.gain;
    Candidate candidate{scramble(child.family + (child.hash & kin_mask_)),
                        static_cast<float>(score) + child.promise - handicaps_[parent], score,
                        link_of(parent, child.pick)};
    if (plan.noise > 0) {
      candidate.rank +=
          plan.noise * static_cast<float>(scramble(child.hash + plan.seed) >> 48) / 65536;
    }
    if (!child.ends_game) {
      if (uses_history) worker.history.note(child.likeness, candidate.rank - ranks_[parent]);
      worker.shortlist.offer(candidate);
    } else if (ends_better(candidate, worker.best_ending)) {
      worker.best_ending = candidate;
    }
  }
}

void Beam::expand(const BeamPlan& plan, std::size_t width) {
  for (Worker& worker : workers_) {
    worker.shortlist.reset(width);
    worker.best_ending.reset();
    worker.weighed = 0;
    worker.has_dismissed = false;
  }
  for_each(scores_.size(),
           [&](std::uint32_t parent, Worker& worker) { expand_one(parent, plan, worker); });
}

std::vector<Candidate>& Beam::gather(BeamResult& result) {
  Shortlist& all = workers_.front().shortlist;
  for (Worker& worker : workers_) {
    if (&worker.shortlist == &all || !budget_.spend(0)) continue;
    for (const Candidate& candidate : worker.shortlist.items()) all.offer(candidate);
  }
  if (budget_.spend(0)) all.trim();
  const bool is_full = std::any_of(workers_.begin(), workers_.end(), [](const Worker& one) {
    return one.shortlist.has_overflowed();
  });
  // A family gets one place while there are enough families to fill the beam, and more when not.
  if (is_full) {
    kin_mask_ = std::exchange(result.was_exhaustive, false) ? 0 : kin_mask_ >> 1;
  } else if (std::none_of(workers_.begin(), workers_.end(), std::mem_fn(&Worker::has_dismissed))) {
    kin_mask_ = kin_mask_ << 2 | 3;
  }
  note_cutoff(all.items(), is_full);
  // Relatives then stand together, and meet the same positions while those are still cached.
  if (budget_.spend(0)) {
    std::sort(all.items().begin(), all.items().end(),
              [](const Candidate& one, const Candidate& other) { return one.link < other.link; });
  }
  return all.items();
}

void Beam::note_cutoff(const std::vector<Candidate>& chosen, bool is_full) {
  const std::optional<float> last = std::exchange(cutoff_, std::nullopt);
  if (!is_full || chosen.empty()) return;
  cutoff_ = std::min_element(chosen.begin(), chosen.end(), [](auto& one, auto& other) {
              return one.rank < other.rank;
            })->rank;
  cutoff_drift_ = last ? *cutoff_ - *last : 0;
}

void Beam::advance(const std::vector<Candidate>& chosen) {
  const std::size_t bytes = start_.size();
  next_positions_.resize(chosen.size() * bytes);
  scores_.resize(chosen.size());
  ranks_.resize(chosen.size());
  std::vector<Link>& links = links_.emplace_back(chosen.size());
  for_each(chosen.size(), [&](std::uint32_t at, Worker& worker) {
    const Link link = links[at] = chosen[at].link;
    scores_[at] = chosen[at].score;
    ranks_[at] = chosen[at].rank + handicaps_[link.parent];
    worker.model->play(&positions_[link.parent * bytes], {link.row, link.col},
                       &next_positions_[at * bytes]);
  });
  std::swap(positions_, next_positions_);
  handicaps_.assign(chosen.size(), 0);
  if (cutoff_ && !budget_.exhausted()) handicap_crowds();
  leader_ = std::max_element(ranks_.begin(), ranks_.end()) - ranks_.begin();
}

void Beam::handicap_crowds() {
  Model& model = *workers_.front().model;
  const float cost = model.cost_of_crowding();
  if (cost == 0) return;
  crowding_.reset();
  const std::size_t step = ranks_.size() / Crowding::kMostPositions + 1;
  for (std::size_t at = 0; at < ranks_.size(); at += step)
    crowding_.count(model.traits(&positions_[at * start_.size()]));
  for_each(ranks_.size(), [&](std::uint32_t at, Worker& worker) {
    handicaps_[at] = cost * crowding_.of(worker.model->traits(&positions_[at * start_.size()]));
    ranks_[at] -= handicaps_[at];
  });
}

Variation Beam::line_to(const Candidate& ending) const {
  Variation line{ending.score, {{ending.link.row, ending.link.col}}};
  std::uint32_t parent = ending.link.parent;
  for (auto layer = links_.rbegin(); layer != links_.rend(); ++layer) {
    const Link link = (*layer)[parent];
    line.picks.push_back({link.row, link.col});
    parent = link.parent;
  }
  std::reverse(line.picks.begin(), line.picks.end());
  return line;
}

void Beam::play_opening(const std::vector<Cell>& picks) {
  positions_.assign(start_.begin(), start_.end());
  scores_ = {0};
  handicaps_ = {0};
  cutoff_.reset();
  links_.clear();
  Worker& worker = workers_.front();
  for (auto pick = picks.begin(); pick != picks.end() && budget_.spend(0); ++pick) {
    worker.children.clear();
    worker.model->list(positions_.data(), worker.children);
    const auto child = std::find_if(worker.children.begin(), worker.children.end(),
                                    [&](const Child& one) { return one.pick == *pick; });
    advance({{.score = scores_.front() + child->gain, .link = link_of(0, *pick)}});
  }
}

BeamResult Beam::run(const BeamPlan& plan) {
  BeamResult result;
  play_opening(plan.opening);
  result.branching.resize(plan.opening.size());
  kin_mask_ = ~0ULL;
  for (std::size_t places = 1; !scores_.empty() && !budget_.exhausted();) {
    const std::size_t width = plan.width(links_.size() + 1);
    expand(plan, width);
    std::uint64_t weighed = 0;
    std::optional<Candidate> ending;
    for (const Worker& worker : workers_) {
      weighed += worker.weighed;
      if (worker.best_ending && ends_better(*worker.best_ending, ending))
        ending = worker.best_ending;
    }
    result.children += weighed;
    result.branching.push_back(static_cast<double>(weighed) /
                               static_cast<double>(std::exchange(places, width)));
    if (ending && (!result.best || ending->score > result.best->score)) {
      result.best = line_to(*ending);
      budget_.report_score(ending->score);
    }
    if (const auto& chosen = gather(result); !budget_.exhausted()) advance(chosen);
  }
  result.was_stopped = budget_.exhausted();
  return result;
}

}  // namespace gridmax::search
