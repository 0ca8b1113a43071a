#pragma once

// Rows as RFC 4180 has them.

#include <QStringList>

namespace tansaku::reports {

/// For a user's text, so that no spreadsheet takes it for a formula.
QString defused(QString text);
/// In quotes where it needs them.
QString csvQuoted(QString cell);
/// Of cells that are already quoted.
QByteArray csvLine(const QStringList& cells);

} // namespace tansaku::reports
