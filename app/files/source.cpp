#include "app/files/source.h"

#include "app/files/fault.h"
#include "app/files/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace tansaku::files {
namespace {

constexpr QStringView spreadsheetError = u"#(?:N/A|[A-Z][A-Z/0]{1,9}[!?])";

QChar plainFormOf(QChar character) {
    constexpr std::array<std::pair<QStringView, char16_t>, 9> kin{{
        {u"−‐‑‒–—―ーｰ─━═╌┄", u'-'},
        {u"×✕✖⨯∗", u'*'},
        {u"·•・･□◻○〇。", u'.'},
        {u"│┃║¦╎┆┊", u'|'},
        {u"、､", u','},
        {u"“”", u'"'},
        {u"‘’", u'\''},
        {u"♛♕", u'Q'},
        {u"\u200B\uFEFF", u' '},
    }};
    const char16_t code = character.unicode();
    if (code < 0x80) {
        return character;
    }
    if (code >= u'！' && code <= u'～') {
        return QChar(code - u'！' + u'!');
    }
    for (const auto& [forms, plain] : kin) {
        if (forms.contains(character)) {
            return plain;
        }
    }
    if (code >= u'─' && code <= u'╿') {
        return u'+';
    }
    return character.isSpace() ? QChar(u' ') : character;
}

QString plainText(QString text) {
    char16_t bits = 0;
    for (const QChar character : std::as_const(text)) {
        bits |= character.unicode();
    }
    if (bits >= 0x80) {
        std::ranges::transform(text, text.begin(), plainFormOf);
    }
    return text;
}

} // namespace

Line lineOf(const QString& typed, int number) {
    return {number, plainText(typed), typed};
}

bool isSpreadsheetError(const QString& cell) {
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(spreadsheetError));
    return cell.startsWith(u'#') && cell.contains(pattern);
}

QStringView withoutComment(QStringView text) {
    static const QRegularExpression start(
        QStringLiteral(R"(//|(?!%1[,;\t]|(?<=[,;\t])%1$)#)").arg(spreadsheetError));
    const QRegularExpressionMatch match = start.match(text.toString());
    return match.hasMatch() ? text.first(match.capturedStart()) : text;
}

bool isComment(QStringView text) {
    text = text.trimmed();
    return (text.startsWith(u'#') && withoutComment(text).isEmpty()) || text.startsWith(u"//");
}

Source::Source(QIODevice& device) : stream_(&device) {
    refill();
}

bool Source::refill() {
    constexpr int chunkLength = 32'768;
    QString chunk = stream_.read(chunkLength);
    if (chunk.isEmpty()) {
        return false;
    }
    if (afterReturn_ && chunk.startsWith(u'\n')) {
        chunk.remove(0, 1);
    }
    afterReturn_ = chunk.endsWith(u'\r');
    if (chunk.contains(u'\r')) {
        chunk.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    }
    buffer_.remove(0, std::exchange(position_, 0)).append(chunk);
    return true;
}

QStringList Source::opening() const {
    constexpr int enoughLines = 500;
    return plainText(buffer_).split(u'\n', Qt::SkipEmptyParts).mid(0, enoughLines);
}

bool Source::next(Line& line) {
    qsizetype end = buffer_.indexOf(u'\n', position_);
    while (end < 0 && buffer_.size() - position_ <= limits::lineLength && refill()) {
        end = buffer_.indexOf(u'\n', position_);
    }
    if (position_ == buffer_.size()) {
        return false;
    }
    const qsizetype length = (end < 0 ? buffer_.size() : end) - position_;
    lineNumber_ += lineNumber_ < std::numeric_limits<int>::max() ? 1 : 0;
    line.number = lineNumber_;
    line.typed = buffer_.sliced(position_, length);
    position_ = end < 0 ? buffer_.size() : end + 1;
    if (line.typed.contains(u'\0')) {
        fail(lineNumber_, translate("files", "This is not a text file. Save it as text or CSV, "
                                             "in UTF-8."));
    }
    if (length > limits::lineLength) {
        fail(lineNumber_, translate("files", "This line is over the limit of %1 characters."),
             limits::lineLength);
    }
    barrenCharacters_ += length;
    if (++barrenLines_ > limits::barrenLines || barrenCharacters_ > limits::barrenCharacters) {
        fail(lineNumber_,
             translate("files",
                       "No puzzle was found within the limit of %1 lines or %2 characters."),
             limits::barrenLines, limits::barrenCharacters);
    }
    line.text = plainText(line.typed);
    return true;
}

QString Source::peek(int limit) {
    while (buffer_.size() - position_ <= limit && refill()) {
    }
    return buffer_.mid(position_);
}

QString Source::rest(int limit) {
    if (peek(limit).size() > limit) {
        fail(1, translate("files", "A file of this kind is over the limit of %1 characters."),
             limit);
    }
    return std::move(buffer_.remove(0, std::exchange(position_, 0)));
}

} // namespace tansaku::files
