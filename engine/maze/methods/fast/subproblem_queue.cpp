#include "engine/maze/methods/fast/subproblem_queue.h"

#include <algorithm>

namespace tansaku::maze::fast {
namespace {

/// Past this, new subproblems are done depth first, which needs next to no memory.
constexpr std::size_t mostQueueBytes = std::size_t{200} << 20U;

std::size_t bytesOf(const Subproblem& subproblem) {
    return sizeof(std::uint64_t) + sizeof(Subproblem) +
           (subproblem.domains.size() * sizeof(Domain));
}

} // namespace

void SubproblemQueue::put(std::vector<Subproblem> subproblems, std::optional<std::int64_t> finished,
                          bool dive) {
    std::ranges::stable_sort(subproblems, {}, &Subproblem::bound);
    const std::scoped_lock lock(mutex_);
    for (Subproblem& subproblem : subproblems) {
        if (bytes_ > mostQueueBytes || (dive && &subproblem == &subproblems.back())) {
            outside_.insert(subproblem.bound);
            stack_.push_back(std::move(subproblem));
        } else {
            bytes_ += bytesOf(subproblem);
            heap_.emplace_back(++filed_, std::move(subproblem));
            std::ranges::push_heap(heap_, {}, rank);
        }
    }
    if (finished) {
        outside_.erase(outside_.find(*finished));
    }
}

std::optional<Subproblem> SubproblemQueue::take(std::int64_t needed, bool& diving) {
    const std::scoped_lock lock(mutex_);
    std::optional<Subproblem> subproblem;
    diving = !stack_.empty();
    if (diving) {
        subproblem = std::move(stack_.back());
        stack_.pop_back();
    } else if (!heap_.empty() && heap_.front().second.bound >= needed) {
        subproblem = remove(0);
    }
    return subproblem;
}

std::optional<std::pair<Subproblem, double>> SubproblemQueue::sample(std::int64_t needed,
                                                                     Random& random) {
    const std::scoped_lock lock(mutex_);
    const auto drawn = drawByGap(
        stack_.empty() ? heap_.size() : 0,
        [&](std::size_t index) { return heap_[index].second.bound; }, needed, random);
    if (!drawn) {
        return std::nullopt;
    }
    return std::pair(remove(drawn->first), drawn->second);
}

Subproblem SubproblemQueue::remove(std::size_t index) {
    for (; index > 0; index = (index - 1) / 2) {
        std::swap(heap_[index], heap_[(index - 1) / 2]);
    }
    // It may only leave the top as the highest.
    const std::int64_t bound =
        std::exchange(heap_.front().second.bound, std::numeric_limits<std::int64_t>::max());
    std::ranges::pop_heap(heap_, {}, rank);
    Subproblem subproblem = std::move(heap_.back().second);
    heap_.pop_back();
    subproblem.bound = bound;
    bytes_ -= bytesOf(subproblem);
    outside_.insert(bound);
    return subproblem;
}

void SubproblemQueue::hold(std::int64_t bound) {
    const std::scoped_lock lock(mutex_);
    outside_.insert(bound);
}

std::int64_t SubproblemQueue::bound() {
    const std::scoped_lock lock(mutex_);
    constexpr std::int64_t nothing = -largestScore - 1;
    return std::max(heap_.empty() ? nothing : heap_.front().second.bound,
                    outside_.empty() ? nothing : *outside_.rbegin());
}

void SubproblemQueue::clear() {
    const std::scoped_lock lock(mutex_);
    heap_.clear();
    stack_.clear();
    outside_.clear();
    bytes_ = 0;
}

} // namespace tansaku::maze::fast
