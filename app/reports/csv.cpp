#include "app/reports/csv.h"

#include <QRegularExpression>

namespace tansaku::reports {

/// A spreadsheet reads a cell that starts with one of these signs as a formula, quoted or not, and
/// may be set to start a new cell at a semicolon or a tab. An apostrophe makes the rest text.
QString defused(QString text) {
    static const QRegularExpression formula(
        QStringLiteral(R"((^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠]))"),
        QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(formula, QStringLiteral("\\1'"));
}

QString csvQuoted(QString cell) {
    static const QRegularExpression special(QStringLiteral("[\",;\t\r\n]"));
    return cell.contains(special) ? '"' + cell.replace(u'"', QStringLiteral("\"\"")) + '"' : cell;
}

QByteArray csvLine(const QStringList& cells) {
    return cells.join(u',').toUtf8() + "\r\n";
}

} // namespace tansaku::reports
