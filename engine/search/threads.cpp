#include "engine/search/threads.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace tansaku {

#ifdef __SANITIZE_THREAD__

// The thread sanitizer cannot see TBB fork and join, and would take each for a race. So under it
// the branches go to plain threads, which it follows.
namespace {
std::atomic<int> spareThreads = 0;
}

void withThreads(int threads, const std::function<void()>& search) {
    spareThreads += usableThreads(threads) - 1;
    const std::shared_ptr<void> giveBack(
        nullptr, [=](void*) { spareThreads -= usableThreads(threads) - 1; });
    search();
}

void forEachBranch(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::future<void>> forked;
    for (std::size_t index = 0; index < count; ++index) {
        if (spareThreads.fetch_sub(1, std::memory_order_relaxed) > 0) {
            forked.push_back(std::async(std::launch::async, [&work, index] {
                work(index);
                spareThreads.fetch_add(1, std::memory_order_relaxed);
            }));
        } else {
            spareThreads.fetch_add(1, std::memory_order_relaxed);
            work(index);
        }
    }
    std::ranges::for_each(forked, &std::future<void>::get);
}

#else

void withThreads(int threads, const std::function<void()>& search) {
    tbb::task_arena(usableThreads(threads)).execute(search);
}

void forEachBranch(std::size_t count, const std::function<void(std::size_t)>& work) {
    tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner());
}

#endif

int usableThreads(int threads) {
    return threads <= 1 ? 1 : std::min(threads, tbb::info::default_concurrency());
}

void forEachIndex(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](std::size_t /*worker*/) {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    if (threads <= 1 || count <= 1) {
        takeTurns(0);
        return;
    }
    withThreads(threads, [&] { forEachBranch(usableThreads(threads), takeTurns); });
}

} // namespace tansaku
