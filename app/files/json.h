#pragma once

// Pieces of JSON that the native file, the command line and job folders share.

#include "engine/catalogue/catalogue.h"

#include <QJsonArray>
#include <QJsonValue>

namespace tansaku::files {

constexpr bool isExactInJson(Count count) {
    return count <= Count{1} << 53;
}
/// A number up to 2⁵³, and above that a decimal string, which no reader of JSON rounds.
QJsonValue exactJson(Count count);
QJsonArray numbersJson(const std::vector<int>& numbers);
/// `[[x,y,z],…]`, or `[[x,y],…]` on a board.
QJsonArray cellsJson(const queens::Puzzle& puzzle, const std::vector<int>& cells);
/// Throws `Fault` when parsing the text would take too much memory.
void refuseHugeJson(const QString& text);
/// On one line, without a line break.
QByteArray compact(const QJsonValue& value);

} // namespace tansaku::files
