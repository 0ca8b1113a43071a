#pragma once

// Why a program's process ended, in words.

#include "app/programs/events/statement.h"
#include "app/programs/process/child.h"
#include "app/programs/program.h"

namespace tansaku::programs {

struct Failure {
    /// Empty for a program that ended well, or was dismissed.
    Message reason = {};
    /// Its own last word on standard error.
    QString detail = {};
    /// Of its source, from a Python traceback: where it crashed, or was interrupted.
    int line = noLine;
};

/// `errors` are the last lines that it printed, as far as they came on standard error.
Failure failureOf(const Ending& ending, const Limits& limits, const Program& program,
                  const QStringList& errors);

Message straysEnded(int count);

} // namespace tansaku::programs
