#pragma once

// Many silent runs of several engines, and what they add up to.

#include "engine/catalogue/catalogue.h"

#include <memory>

namespace tansaku::experiment {

constexpr int mostRuns = 100'000;
/// As many as a plot can tell apart.
constexpr int mostLines = 8;

struct Contender {
    const Description* engine = nullptr;
    OptionValues options = {};
};

struct Sample {
    Puzzle puzzle;
    std::string title = {};
};

/// Puzzles made to measure. `dimensions` is 0 for a puzzle that has no choice of them.
struct Sweep {
    int smallest = 0;
    int largest = 0;
    int dimensions = 0;
};

struct Plan {
    PuzzleKind kind = puzzleKinds.front();
    std::vector<Contender> contenders = {};
    /// The goal, the node limit of one run, and the first seed.
    Request request = {};
    /// Seconds of processor time for one run.
    double timeLimit = 2;
    /// Each puzzle is run with this many seeds. In a sweep the seed also makes the puzzle.
    int seeds = 1;
    /// One of these two is empty.
    std::vector<Sample> samples = {};
    std::vector<Sweep> sweeps = {};

    /// A line of the plot is one contender on one sweep.
    [[nodiscard]] int lineCount() const;
    [[nodiscard]] const Contender& contenderOf(int line) const {
        return contenders[line % contenders.size()];
    }
    /// 0 unless the line is a sweep with dimensions.
    [[nodiscard]] int dimensionsOf(int line) const {
        return sweeps.empty() ? 0 : sweeps[line / contenders.size()].dimensions;
    }
    [[nodiscard]] std::int64_t runCount() const;
    /// Whether a run comes to a number: an optimum or a count.
    [[nodiscard]] bool hasAnswer() const;
};

/// One run, without its solution.
struct Trial {
    int line = 0;
    /// From 0, and the same for runs on the same puzzle. An index into the samples, if any.
    int puzzle = 0;
    /// As `sizeOf` gives it.
    int size = 0;
    std::uint64_t seed = 1;
    Outcome outcome = {};
    /// Processor time, as `timeRun` takes it.
    double seconds = 0;
    /// The goal is settled, or a solution is in hand where one is all that was asked.
    bool finished = false;
};

/// Every size that a puzzle of this kind can have, ascending.
std::vector<int> sizesOf(PuzzleKind kind, int dimensions);
/// The sizes that plain search gets through in seconds, and a few beyond.
Sweep usualSweep(PuzzleKind kind, int dimensions);
/// The first plain, propagating and fast engine that takes the goal, or all if that leaves one.
std::vector<const Description*> usualEngines(PuzzleKind kind, Goal goal);

/// Throws `Refusal` for a plan that cannot be run.
void validate(const Plan& plan);
/// Runs a valid plan on the calling thread, small puzzles first. A run that is stopped measures
/// nothing, and is not reported.
void run(const Plan& plan, const std::stop_token& stop, const std::function<void(Trial&&)>& report);

enum class Measure : std::uint8_t { Nodes, Seconds, Success, Answer };
enum class Across : std::uint8_t { Size, Puzzle, Seed, Seconds };

/// Some runs of one line, measured together.
struct Point {
    double x = 0;
    /// The run in the middle, or the lower of two. Null for a rate, and when no run has an answer.
    const Trial* median = nullptr;
    /// The median, half way between two runs in the middle. Empty when no run has an answer.
    std::optional<double> middle = {};
    double low = 0;
    double high = 0;
    int runs = 0;
    int unfinished = 0;
    /// Whether the median would stay as it is if the unfinished runs were finished.
    bool exact = true;
    /// The higher of two runs in the middle, or else `median`.
    const Trial* upperMedian = nullptr;
};

/// The runs so far. Its points refer to them, and last until the next is added.
class Results {
public:
    explicit Results(std::shared_ptr<const Plan> plan) : plan_(std::move(plan)) {}

    void add(Trial trial);

    [[nodiscard]] const Plan& plan() const { return *plan_; }
    [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }
    /// It finished, or it reached an optimum that another run has proved.
    [[nodiscard]] bool succeeded(const Trial& trial) const;

    /// Size where that varies. Otherwise success goes against time, and the rest against the
    /// puzzle's number or the seed's, from 1.
    [[nodiscard]] Across acrossFor(Measure measure) const;
    /// From left to right. Neighbours share a point where there would be hundreds.
    [[nodiscard]] std::vector<Point> curve(int line, Measure measure, Across across) const;
    /// All runs of the line.
    [[nodiscard]] Point overall(int line, Measure measure) const;

private:
    [[nodiscard]] std::vector<const Trial*> trialsOf(int line) const;
    [[nodiscard]] Point pointOf(std::vector<const Trial*> group, Measure measure) const;
    [[nodiscard]] std::vector<Point> successOverTime(int line) const;

    std::shared_ptr<const Plan> plan_;
    std::vector<Trial> trials_;
    /// By puzzle.
    std::map<int, std::int64_t> provedOptima_;
};

/// What a sweep varies: the rows of a grid, the longer side of a board, or the number of items.
int sizeOf(const Puzzle& puzzle);

} // namespace tansaku::experiment
