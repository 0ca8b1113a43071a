#pragma once

#include "engine/queens/methods/fast/heuristic.h"
#include "engine/queens/methods/fast/kernels.h"
#include "engine/search/observer.h"

#include <atomic>
#include <mutex>

namespace tansaku::queens::fast {

enum Line : std::uint8_t { heuristicLine, roundLine, splitLine, searchLine, recordLine };
enum Series : std::uint8_t { bestSeries, boundSeries, progressSeries };

/// The threads' one door to the search: rounds, records, counts and what a watcher sees. A round
/// looks for placements of one size. Any thread may call anything but the first two.
class Coordinator {
public:
    Coordinator(const Graph& graph, Search& search);

    /// Every round before this one must have found nothing better. False when placements of this
    /// size are not wanted, or the search is done.
    bool beginRound(int size);
    /// After the last round. If no round was cut short, the verdict's step shows the work as done,
    /// and the bound as having met the record.
    void showEnd();
    /// Whether the round is still worth searching.
    [[nodiscard]] bool open() const { return open_; }
    /// As `Listener::checkIn`. The heuristic gets its share of the time here.
    bool checkIn(const Subproblem& subproblem, std::uint64_t nodes, std::uint64_t work);
    /// Says that this share of the round's branches has been searched.
    void finish(double share);
    /// Says how much work seems to be left in the round.
    void expect(double work);
    /// For work that does not check in.
    [[nodiscard]] bool goesOn() const { return open_ && !search_.interrupted(); }

    /// Whether solutions of this round need only be counted.
    [[nodiscard]] bool onlyCounts();
    /// Whether the search holds a checked solution of this round, as a count needs.
    [[nodiscard]] bool hasExample();
    /// Takes any solution of this round, as often as it comes. The first is a record.
    void addExample(const std::vector<int>& queens);
    /// Counts or lists a solution with its images, once there is an example.
    bool addClass(const std::vector<int>& queens);
    /// Counts classes of solutions that no symmetry keeps.
    void addPlainClasses(Count classes);

private:
    void runHeuristic(std::uint64_t work);
    void submitRecord(const Solution& placement, Line line, Text text);
    void addCount(Count count, Count classes);
    void refresh();
    /// The heuristic's due for that much work on the proof.
    [[nodiscard]] std::uint64_t heuristicShareOf(std::uint64_t work) const;
    void showProgress(const Subproblem& subproblem);
    [[nodiscard]] bool beats(std::int64_t size, std::optional<std::int64_t> other) const;
    [[nodiscard]] bool listing() const;

    const Graph& graph_;
    Search& search_;
    std::optional<Observer<true>> observer_;
    std::mutex mutex_;
    std::atomic<bool> open_ = true;
    bool stopped_ = false;
    int size_ = 0;
    double progress_ = 0;
    std::uint64_t work_ = 0;
    std::uint64_t workBeforeRound_ = 0;
    double workLeft_ = 0;
    std::uint64_t nextPoll_ = 0;
    std::uint64_t nextShow_ = 0;
    /// The record, which the search has counted already. Its round will come across it again.
    std::optional<Solution> counted_;
    /// The size of the heuristic's best placement.
    std::optional<std::int64_t> heuristicBest_;

    std::mutex heuristicMutex_;
    std::unique_ptr<Heuristic> heuristic_;
};

} // namespace tansaku::queens::fast
