#pragma once

// Solvers for tests to run: the starters, spoilt copies of them, and scripts.

#include "app/files/saving.h"
#include "app/programs/program.h"
#include "app/programs/starters.h"

#include <QTemporaryDir>

namespace tansaku::testing {

using Edits = std::vector<std::pair<QByteArray, QByteArray>>;

/// Throws if some text to replace is not there.
inline QByteArray starterWith(PuzzleKind kind, std::string_view id, const Edits& edits = {}) {
    QByteArray text = programs::starterText(kind, {id, {}, {}});
    for (const auto& [from, to] : edits) {
        if (!text.contains(from)) {
            throw std::invalid_argument("the starter has no " + from.toStdString());
        }
        text.replace(from, to);
    }
    return text;
}

/// From 1.
inline int lineOf(const QByteArray& text, const QByteArray& words) {
    return static_cast<int>(text.left(text.indexOf(words)).count('\n')) + 1;
}

/// A folder with tansaku.py in it.
class SolverFolder {
public:
    SolverFolder() { write("tansaku.py", programs::libraryText()); }

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    void write(const QString& name, const QByteArray& text) const {
        if (const std::optional<QString> problem = files::saveAtomically(path(name), text)) {
            throw std::runtime_error(problem->toStdString());
        }
    }

    [[nodiscard]] programs::Program python(const QByteArray& text, bool plain = false) {
        const QString name = QString("solver%1.py").arg(++count_);
        write(name, text);
        return programs::programFromFile(path(name), plain);
    }

private:
    QTemporaryDir folder_;
    int count_ = 0;
};

/// As people write it for Baekjoon 2580.
constexpr const char* judgedSudoku = R"(import sys
board = [list(map(int, input().split())) for _ in range(9)]
blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == 0]
def dfs(i):
    if i == len(blanks):
        for row in board:
            print(*row)
        sys.exit(0)
    r, c = blanks[i]
    box = {board[r // 3 * 3 + a][c // 3 * 3 + b] for a in range(3) for b in range(3)}
    for digit in sorted(set(range(1, 10)) - set(board[r]) - {row[c] for row in board} - box):
        board[r][c] = digit
        dfs(i + 1)
        board[r][c] = 0
dfs(0)
)";

/// The same for Baekjoon 9663.
constexpr const char* judgedQueens = R"(n = int(input())
def count(columns, left, right):
    free, total = ~(columns | left | right) & ((1 << n) - 1), int(columns == (1 << n) - 1)
    while free:
        bit = free & -free
        free -= bit
        total += count(columns | bit, (left | bit) << 1, (right | bit) >> 1)
    return total
print(count(0, 0, 0))
)";

} // namespace tansaku::testing
