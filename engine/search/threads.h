#pragma once

#include <cstddef>
#include <functional>

namespace tansaku {

/// How many of the threads asked for can run at once on this machine: at least 1.
int usableThreads(int threads);

/// Calls `work` with each index below `count`, lowest first, on up to `threads` threads.
void forEachIndex(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

/// For a search that forks at every level: runs `search` with up to `threads` threads at hand,
/// which share the branches of each `forEachBranch` inside it.
void withThreads(int threads, const std::function<void()>& search);
void forEachBranch(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace tansaku
