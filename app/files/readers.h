#pragma once

// One reader for each family of formats. Each may throw `Fault`, which ends the reading.

#include "app/files/report.h"

namespace tansaku::files {

void readSudokus(Source& source, Report& report);

bool looksLikeMaze(const QStringList& opening);
void readMazes(Source& source, Report& report);
/// A road as it is typed: +3, -2, *4, or a dot for none.
maze::Road roadFrom(const QString& token, int line);
QString tokenOf(const maze::Road& road);

bool looksLikeQueens(const QStringList& opening);
void readQueens(Source& source, Report& report, const Expectation& expectation);

} // namespace tansaku::files
