#include "solve/search/parallel.hpp"

#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace gridmax::search {

void share_work(std::size_t count, int threads,
                const std::function<void(std::size_t index, int worker)>& task) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto work = [&](int worker) {
    try {
      for (std::size_t index = 0; (index = next++) < count;) task(index, worker);
    } catch (...) {
      next = count;
      const std::lock_guard lock(mutex);
      failure = std::current_exception();
    }
  };

  std::vector<std::thread> helpers;
  helpers.reserve(static_cast<std::size_t>(threads));
  try {
    for (int worker = 1; worker < threads && std::cmp_less(worker, count); ++worker) {
      helpers.emplace_back(work, worker);
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give, so those that started do all the work.
  }
  work(0);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace gridmax::search
