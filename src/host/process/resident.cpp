#include "host/process/resident.hpp"

#include "base/formatted.hpp"
#include "base/platform/input_file.hpp"
#include "base/platform/output_file.hpp"
#include "base/stopwatch.hpp"

namespace gridmax::host {

void Resident::start(platform::Job job) {
  constexpr double kLifetime = 86'400;
  platform::make_empty_folder(folder_);
  job.folder = folder_.string();
  job.input.clear();
  job.caps.cpu_seconds = job.caps.busy_or_idle_seconds = job.caps.wall_seconds = kLifetime;
  job.caps.is_resident = true;
  memory_bytes_ = job.caps.memory_bytes;
  requests_ = 0;
  is_dismissed_ = false;
  life_ =
      std::async(std::launch::async, [this, job] { return supervisor_.run(job, &is_dismissed_); });
}

platform::JobResult Resident::dismiss() {
  is_dismissed_ = true;
  return life_.get();
}

platform::JobResult Resident::ask(const platform::Job& job, std::string_view request) {
  constexpr std::chrono::milliseconds kPause{1};
  const Deadline deadline{Seconds(job.caps.wall_seconds)};
  if (life_.valid() && memory_bytes_ != job.caps.memory_bytes) dismiss();
  if (!life_.valid()) start(job);
  const int number = requests_++;
  const auto file = [&](std::string_view kind) {
    return folder_ / formatted("{}.{}", number, kind);
  };
  std::error_code ignored;
  const auto has = [&](std::string_view kind) { return exists(file(kind), ignored); };
  platform::overwrite(file("request"), request);
  platform::overwrite(file("asked"), "");

  platform::JobResult result;
  while (life_.valid() && !has("done")) {
    if (life_.wait_for(kPause) == std::future_status::ready) {
      result = life_.get();
      if (number > 0 && !has("reply")) return ask(job, request);  // it had left already
    } else if (deadline.has_passed()) {
      (result = dismiss()).stop = platform::Stop::out_of_time;
    }
  }
  result.errors += std::exchange(result.output, "");
  if (has("reply"))
    result.output = platform::InputFile(file("reply").string()).read_all(job.caps.output_bytes);
  for (const char* kind : {"request", "asked", "reply", "done"}) remove(file(kind), ignored);
  return result;
}

}  // namespace gridmax::host
