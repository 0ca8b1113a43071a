#pragma once

#include "app/studio/exercises/questions.h"

#include <set>

namespace tansaku::exercises {

/// A small tree to print, level by level and from left to right.
struct PaperTree {
    enum class Sign : std::uint8_t { None, DeadEnd, Solution };
    struct Node {
        /// Its place in the run's tree.
        NodeIndex index = 0;
        int parent = -1;
        /// Inside its circle.
        QString tag = {};
        QString choice = {};
        QString number = {};
        Sign sign = Sign::None;
    };

    std::vector<Node> nodes;

    [[nodiscard]] int leafCount() const;
    [[nodiscard]] int levelCount() const;
};

/// Words beside a board, then a tree, then lines. Any of them may be missing.
struct Passage {
    struct Line {
        QString label;
        QString words;
        /// Ruled lines under it, for an answer.
        int blanks = 0;
    };

    std::optional<Diagram> board = {};
    QStringList words = {};
    /// Ruled lines under those words.
    int blanks = 0;
    PaperTree tree = {};
    /// The levels of a tree that the student is to draw.
    int levelsToDraw = 0;
    std::vector<Line> lines = {};
};

/// One exercise, and its worked key.
struct Task {
    Kind kind = Kind::DrawTree;
    std::vector<Passage> asked = {};
    std::vector<Passage> worked = {};
    /// The run that it was read from, if it is one run, and the step that it is about or goes up
    /// to.
    std::shared_ptr<const SearchLog> log = {};
    StepNumber step = 0;
    /// From 0 to 1: how well it shows what it is meant to.
    double merit = 1;
};

QString titleOf(Kind kind, const Tutor& tutor);

/// Sets the tasks of one class, so that no two students get the same while another is to be had.
class TaskSetter {
public:
    explicit TaskSetter(Setup setup) : setup_(std::move(setup)) {}

    /// Tries small puzzles until the run on one makes a good task. Nothing if none makes any.
    std::optional<Task> set(Kind kind, std::uint64_t seed, const std::stop_token& stop);

private:
    [[nodiscard]] SearchLog smallRun(Kind kind, Random& random, const std::stop_token& stop) const;
    [[nodiscard]] std::optional<Task> movesTask(Random& random, const std::stop_token& stop) const;
    [[nodiscard]] Task ownTask(Random& random);

    /// From 1 for a task that nobody has had, down to nearly 0 for one on this student's sheet.
    [[nodiscard]] double noveltyOf(const Task& task, std::uint64_t seed) const;

    struct Used {
        Puzzle plainForm;
        QString key;
        /// It stands for the student.
        std::uint64_t seed;
    };

    Setup setup_;
    std::vector<Used> used_;
    std::set<QString> ownUsed_;
};

/// Each gives nothing for a run that has no such moment.
std::optional<Task> treeTask(Kind kind, const SearchLog& log, Random& random);
std::optional<Task> candidatesTask(const SearchLog& log);

} // namespace tansaku::exercises
