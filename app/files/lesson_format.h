#pragma once

// What the reader, the writer and the rewriter of a lesson share.

#include "app/files/lesson.h"

namespace tansaku::files {

/// Its keys are in the order in which a slide is written.
KeyedFormat lessonFormat();

/// The lines that a slide is written as, by key. A key that it does not need has none.
QMap<QString, QStringList> linesOf(const Slide& slide, const PuzzlesById& builtIns);
QStringList proseLines(const QString& key, const QStringList& paragraphs);

/// Takes in "id=value" and "count-all". Throws `Fault`.
void readOptions(const KeyedValue& value, QStringList items, const Description& engine, View& view);
QStringList optionItems(const View& view);
/// The ids that a lesson may name.
QStringList engineIds(PuzzleKind kind);

/// From a slide's fields, on the puzzle and goal of that document. Throws `Fault`.
Contest readContest(std::span<const KeyedValue> fields, const Document& document);
QString writeEntries(const Contest& contest);

} // namespace tansaku::files
