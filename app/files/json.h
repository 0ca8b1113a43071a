#pragma once

// Pieces of JSON that the native file, the command line and job folders share.

#include "engine/search/outcome.h"

#include <QJsonArray>
#include <QJsonValue>

namespace tansaku::files {

constexpr bool isExactInJson(Count count) {
    return count <= Count{1} << 53;
}
/// A number up to 2⁵³, and above that a decimal string, which no reader of JSON rounds.
QJsonValue exactJson(Count count);
QJsonArray numbersJson(const std::vector<int>& numbers);
/// Throws `Fault` when parsing the text would take too much memory.
void refuseHugeJson(const QString& text);
/// On one line, without a line break.
QByteArray compact(const QJsonValue& value);

} // namespace tansaku::files
