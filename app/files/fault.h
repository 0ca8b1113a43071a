#pragma once

#include "app/files/words.h"
#include "engine/catalogue/catalogue.h"

#include <exception>

namespace tansaku::files {

/// Why some part of the input cannot be read. It never leaves this library.
struct Fault : std::exception {
    Fault(int faultyLine, QString wholeCause) : line(faultyLine), cause(std::move(wholeCause)) {}

    int line;
    QString cause;
    /// Its name, when the input is sound but a variant of the puzzle.
    QString variant;
};

template <class... Gaps>
[[noreturn]] void fail(int line, const QString& pattern, const Gaps&... gaps) {
    throw Fault(line, fill(pattern, gaps...));
}

/// A piece of the input, short and harmless enough to quote on a terminal.
QString excerpt(QStringView text);

/// For what looks like puzzle data, but is in no form that a reader knows.
Fault notUnderstood(QStringView text, int line);

/// Throws the puzzle's own refusal as a `Fault`.
void validateAt(int line, const Puzzle& puzzle);

} // namespace tansaku::files
