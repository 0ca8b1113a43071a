// The way in for every sudoku. Each family of forms has a folder:
//
//   text/        lines as people type them: a puzzle on each, or the rows of a grid
//   structured/  nested lists, from source code, JSON or XML
//   programs/    the saves, ids and links of particular programs
//
// All of them account for every piece of their input, in one of three ways. A grid goes to the
// `Collector`. Words go through captions.h, which finds variants and shapes of boxes in them. Data
// that is neither is refused, and quoted.

#include "app/sudoku/files/reader.h"
#include "app/files/json.h"
#include "app/files/limits.h"
#include "app/files/markup.h"
#include "app/sudoku/files/programs/programs.h"
#include "app/sudoku/files/structured/lists.h"
#include "app/sudoku/files/text/lines.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tansaku::files {
namespace {

void readXmlFile(const QString& text, Collector& collector) {
    Xml xml = readXml(text);
    const QString name = xml.root.key.toLower();
    if (name.startsWith(u"opensudoku")) {
        readOpenSudoku(xml.root, collector);
    } else if (!xml.damage && name == u"ksudoku") {
        collector.add(kSudokuGame(xml.root));
    } else if (!xml.damage) {
        readDocument(std::move(xml.root), collector);
    }
    if (xml.damage) {
        collector.refuse(*xml.damage);
    }
}

/// False for what only starts as JSON does, such as a record on each line or a Python dictionary.
bool readJsonFile(Source& source, Collector& collector) {
    constexpr int twoLines = 2 * limits::lineLength;
    const QString start = source.peek(twoLines).trimmed();
    const qsizetype lineEnd = start.indexOf(u'\n');
    const bool record =
        lineEnd > 0 && !QJsonDocument::fromJson(start.first(lineEnd).toUtf8()).isNull();
    // A list that has short lines is streamed, so that it can be of any length.
    if (record || (start.startsWith(u'[') && lineEnd > 0 && lineEnd < limits::lineLength)) {
        return false;
    }
    const QString text = source.peek(limits::jsonCharacters);
    if (text.size() > limits::jsonCharacters) {
        source.rest(limits::jsonCharacters);
    }
    refuseHugeJson(text);
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (!json.isNull()) {
        readDocument(literalOf(json.isArray() ? QJsonValue(json.array()) : json.object()),
                     collector);
    }
    return !json.isNull();
}

/// All of a file that is in one piece, from its first mark on. What stands above is a title.
QString bodyOf(Source& source, int limit, const QRegularExpression& mark, Collector& collector) {
    static const QRegularExpression declaration(QStringLiteral(R"(^<\?xml[^>]*+>)"));
    const QString text = source.rest(limit);
    const qsizetype start = std::max<qsizetype>(mark.match(text).capturedStart(1), 0);
    collector.heed(text.first(start), 1);
    collector.setTitle(text.first(start).simplified());
    return QString(text.first(start).count(u'\n'), u'\n') + text.sliced(start).remove(declaration);
}

QRegularExpression underTitle(const char* mark) {
    return QRegularExpression(
        QString(R"(^(?:\s*+[^\n<\d{\[][^\n]{0,80}+\n){0,3}?\s*+(%1))").arg(mark));
}

void readByFamily(Source& source, Sink& sink, Collector& collector) {
    static const QRegularExpression solo = underTitle("SAVEFILE:");
    static const QRegularExpression puzPre = underTitle("pzprv3");
    static const QRegularExpression xml =
        underTitle(R"(<(?:\?xml|![-D]|[A-Za-z][\w:-]*+(?:>\s*+<|/>|\s++[\w:-]++=)))");
    static const QRegularExpression html(QStringLiteral(R"(<(?:!doctype html|html|td|pre)[\s>])"),
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression json(QStringLiteral(R"(^\s*(?:\{\s*["}]|\[\s*[\[{"]))"));
    static const QRegularExpression tag(QStringLiteral(R"(^\s*+<[A-Za-z][\w-]*+>)"));
    const QString start = source.opening().join(u'\n');
    if (start.contains(solo)) {
        collector.add(soloSave(bodyOf(source, limits::jsonCharacters, solo, collector)));
    } else if (start.contains(puzPre)) {
        collector.add(puzPreSave(bodyOf(source, limits::lineLength, puzPre, collector)));
    } else if (start.contains(html) && !start.contains(json)) {
        const std::vector<Line> lines = linesOfHtml(source.rest(limits::xmlCharacters));
        auto next = lines.begin();
        const auto give = [&](Line& line) {
            const bool more = sink.open() && next != lines.end();
            line = more ? *next++ : Line{};
            return more;
        };
        readLines(give, collector);
    } else if (start.contains(xml) || start.contains(tag)) {
        readXmlFile(bodyOf(source, limits::xmlCharacters, xml, collector), collector);
    } else if (!start.contains(json) || !readJsonFile(source, collector)) {
        readLines([&](Line& line) { return sink.open() && source.next(line); }, collector);
    }
}

} // namespace

void readSudokus(Source& source, Sink& sink, const Expectation& /*expectation*/) {
    Collector collector(sink);
    try {
        readByFamily(source, sink, collector);
    } catch (const Fault& fault) {
        collector.refuse(fault);
    }
    collector.finish();
}

} // namespace tansaku::files
