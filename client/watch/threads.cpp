#include "client/watch/threads.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <memory>

namespace marbles::client {
namespace {

struct Crew {
  explicit Crew(std::int32_t threads)
      : limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads)),
        arena(threads) {}

  tbb::global_control limit;  ///< Otherwise there are never more threads than cores.
  tbb::task_arena arena;
  tbb::affinity_partitioner affinity;  ///< Gives a batch to the thread whose cache holds it.
};

}  // namespace

Machine machine_with(std::int32_t threads) {
  if (threads == 0) threads = tbb::info::default_concurrency();
  if (threads == 1) return {};
  return {[crew = std::make_shared<Crew>(threads)](std::size_t count,
                                                   const std::function<void(std::size_t)>& job) {
    crew->arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, job, crew->affinity); });
  }};
}

}  // namespace marbles::client
