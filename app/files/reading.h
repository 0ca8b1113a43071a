#pragma once

// Bytes to puzzles, told apart by content. Safe on any thread; bad input never throws.

#include "app/files/document.h"

#include <QStringList>

class QIODevice;

namespace tansaku::files {

struct Entry {
    Document document;
    /// Where the puzzle starts, from 1.
    int line = 1;
    /// What the reader had to assume. It reaches a listener as a notice.
    QString assumption = {};
};

struct Reading {
    std::vector<Entry> entries;
    /// Whole messages, each with the file, the line and the cause. A bad line of a list leaves
    /// the rest usable. Without any entry there is exactly one.
    QStringList problems;
    /// What was read all the same, such as a puzzle with a wrong claimed solution.
    QStringList notices;
    /// Of a `.tansaku` file as it was on disk. Empty for any other input.
    QByteArray digest = {};
};

/// `name` stands for the input in messages.
Reading readBytes(const QByteArray& bytes, const QString& name);
Reading readText(const QString& text, const QString& name);
Reading readFile(const QString& path);

/// What the caller knows beforehand.
struct Expectation {
    /// Any other kind is a problem.
    std::optional<PuzzleKind> kind = {};
    /// For a list of cells that does not state them.
    std::optional<int> size = {};
    std::optional<int> dimensions = {};
};

/// Receives a `Reading` piece by piece, in the order of the file.
struct Listener {
    /// Returns whether to read on.
    std::function<bool(Entry&&)> entry;
    std::function<void(const QString&)> problem;
    std::function<void(const QString&)> notice;
};

/// Reads a list of any length in constant memory. What the listener throws passes through.
void readStream(QIODevice& device, const QString& name, const Listener& listener,
                const Expectation& expectation = {});

} // namespace tansaku::files
