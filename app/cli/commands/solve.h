#pragma once

#include "app/cli/answer.h"

#include <QElapsedTimer>

namespace tansaku::cli {

struct AnswerStyle {
    void (*print)(const Answer&) = printReport;
    /// Whether an empty line stands between two answers.
    bool spaced = true;
    /// How `print` spells a solution, if not as the room does.
    std::string (*spell)(const Puzzle&, const Solution&) = nullptr;
};

/// Solves puzzles and prints their answers, in the order of its calls.
class Solver {
public:
    explicit Solver(const Arguments& arguments);

    [[nodiscard]] const SearchSetup& setup() const { return setup_; }
    /// Does nothing under --json.
    void setStyle(const AnswerStyle& style) { style_ = json_ ? style_ : style; }

    /// Returns whether to go on.
    bool solve(const files::Entry& entry);
    /// For an outcome that was found in another way.
    void report(const files::Entry& entry, const Outcome& outcome, const QStringList& remarks = {},
                const QJsonObject& extra = {});

private:
    void solveByProgram(const files::Entry& entry);

    SearchSetup setup_;
    bool json_;
    bool findsBug_;
    AnswerStyle style_;
    std::int64_t reported_ = 0;
    QElapsedTimer sinceStatus_;
};

} // namespace tansaku::cli
