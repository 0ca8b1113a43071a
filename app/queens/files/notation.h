#pragma once

// The ways in which one line can speak of queens. None of these keeps any state.

#include <QRegularExpression>
#include <QStringList>

#include <optional>
#include <vector>

namespace tansaku::files {

/// `board 8`, `n = 8` and the like: a name, and its number.
const QRegularExpression& settingPattern();

/// One character for each cell: Q, X, a star or a dot. Empty unless the line is a row of a board,
/// drawn in such signs or in 0s and 1s.
QString boardRowOf(QString text);
/// The rows of a position in chess's FEN. None for any other line. Throws `Fault` for a piece that
/// is no queen.
QStringList rowsOfFen(const QString& text, int line);
/// The rows of a list that gives each row's column, from 0 or from 1. Throws `Fault`.
QStringList rowsOfColumns(const std::vector<int>& columns, int line);

/// The file from 0 and the rank from 1 of a square such as a4 or Qa4.
std::optional<std::pair<int, int>> chessSquareOf(const QString& word);

QStringList fieldsOf(QString text);
/// The columns that a header gives to x, y and perhaps z. None for any other line.
std::vector<qsizetype> axesNamedBy(const QString& text);
/// 0 for x, 1 for y and 2 for z, or -1.
int axisNamed(const QString& name);

} // namespace tansaku::files
