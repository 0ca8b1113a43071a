#include "app/files/literal.h"

#include "app/files/fault.h"
#include "app/files/limits.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

using Kind = Literal::Kind;

bool isNumber(const Literal& item) {
    bool valid = false;
    (void)item.text.toInt(&valid);
    return valid && item.kind == Kind::Word;
}

bool isIndex(const Literal& item) {
    return item.isList() && !item.items.empty() && item.items.size() <= 2 &&
           std::ranges::all_of(item.items, isNumber);
}

bool endsWord(QChar symbol) {
    return symbol.isSpace() || QStringView(u"()[]{},;|:=\"'`#%").contains(symbol);
}

/// Puts row10 after row9, since Qt sorts an object's keys as text.
std::pair<QString, int> orderOf(const Literal& item) {
    qsizetype stem = item.key.size();
    while (stem > 0 && item.key[stem - 1].isDigit()) {
        --stem;
    }
    return {item.key.first(stem), item.key.sliced(stem).toInt()};
}

} // namespace

const Literal* Literal::find(QStringView name) const {
    const auto found = std::ranges::find_if(items, [&](const Literal& item) {
        return item.key.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == items.end() ? nullptr : &*found;
}

QString Literal::textOf(QStringView name) const {
    const Literal* item = find(name);
    return item == nullptr ? QString() : item->text;
}

QString Literal::written() const {
    constexpr int enough = 60;
    QString start = (key.isEmpty() ? key : key + ": ") + text.left(enough);
    if (!isList()) {
        return start;
    }
    start += u'[';
    for (auto item = items.begin(); item != items.end() && start.size() < enough; ++item) {
        start += (item == items.begin() ? "" : ", ") + item->written();
    }
    return start + u']';
}

Literal literalOf(const QJsonValue& json) {
    if (!json.isArray() && !json.isObject()) {
        return {.kind = json.isString() ? Kind::String : Kind::Word,
                .text = json.isNull() ? "null" : json.toVariant().toString()};
    }
    Literal list;
    for (const auto& item : json.toArray()) {
        list.items.push_back(literalOf(item));
    }
    const QJsonObject object = json.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        list.items.emplace_back(literalOf(member.value())).key = member.key();
    }
    if (json.isObject()) {
        std::ranges::sort(list.items, {}, orderOf);
    }
    return list;
}

bool LiteralParser::startsAt(const QString& text) {
    static const QRegularExpression opening(QStringLiteral(
        // A bracket before another, a quote, a key or a comment, or at the end of the line.
        R"([\[{]\s*+(?:[\[{(|"']|\w++[(\[!]|[A-Za-z]\w*+\s*+:(?!//)|//|#\s|$))"
        R"(|[\w=] ?\(\s*+(?:[\[{(]|$)|^\W{0,3}\(\s*+[(\[{]|[\w=] ?\(["'][\d._ ]{4})"
        // A bracket before three cells.
        R"(|[\[{(]\s*+(?:(?:-?\d[\w.+-]*+|[._?*x-]|None|null|nil|nan|NaN|NA)(?:\s*+[,;]\s*+|\s++)){2}[\w._?*-])"
        R"(|\w\[\d++(?:\]\[|, ?)\d++\]\s*+=)"
        // A string that runs over several lines, or comes in pieces.
        R"(|=\s*+(?:"""|\x27{3}|`)|=\s*+["'][\d._ ]{9,80}+["']|^\s*+"[\d._ ]{9,80}+"\s*+\+)"));
    // Brackets after a whole puzzle hold a remark on it, and those between bars mark a cell.
    static const QRegularExpression earlier(QStringLiteral(R"([\d.]{26}|^\s*+\|)"));
    // Most lines of a long list can be told apart without a pattern.
    const auto mayOpen = [](QChar each) {
        return each == u'[' || each == u'{' || each == u'(' || each == u'=' || each == u'+';
    };
    const auto isFigure = [](QChar each) { return each == u'.' || (each >= u'0' && each <= u'9'); };
    if (std::ranges::none_of(text, mayOpen) ||
        (text.size() > 26 && std::all_of(text.begin(), text.begin() + 26, isFigure))) {
        return false;
    }
    const QRegularExpressionMatch match = opening.match(text);
    return match.hasMatch() && !text.first(match.capturedStart()).contains(earlier);
}

bool LiteralParser::continuesAt(const QString& text) const {
    static const QRegularExpression piece(QStringLiteral(R"(^\s*+[+.]?\s*+["'])"));
    if (open_.size() != 1 || !closer_.isEmpty()) {
        return !open_.empty();
    }
    return afterItem_ && !open_.back().items.empty() &&
           open_.back().items.back().kind == Kind::String && text.contains(piece);
}

void LiteralParser::feed(const Line& line) {
    if (open_.empty()) {
        open_.push_back({.line = line.number});
    }
    qsizetype place = closer_.isEmpty() ? 0 : readQuoted(line, 0);
    while (place < line.text.size()) {
        place = readToken(line, place);
    }
}

qsizetype LiteralParser::readToken(const Line& line, qsizetype place) {
    const QStringView rest = QStringView(line.text).sliced(place);
    const QChar symbol = rest.front();
    if (rest.startsWith(u"//") || rest.startsWith(u"-- ") || rest.startsWith(u";;") ||
        symbol == u'%' || (symbol == u'#' && !rest.startsWith(u"#("))) {
        remarks_ += line.typed.sliced(place) + u'\n';
        return line.text.size();
    }
    if (rest.startsWith(u"/*")) {
        closer_ = QStringLiteral("*/");
        return readQuoted(line, place + 2);
    }
    if (QStringView(u"\"'`").contains(symbol)) {
        return readString(line, place);
    }
    if (!endsWord(symbol)) {
        const QStringView word(rest.begin(), std::ranges::find_if(rest, endsWord));
        if (word != u"+" && word != u"\\") {
            add({.kind = Kind::Word, .line = line.number, .text = word.toString()});
        }
        return place + word.size();
    }
    if (QStringView(u"([{").contains(symbol)) {
        openList(line.number, place > 0 && !endsWord(line.text[place - 1]));
    } else if (QStringView(u")]}").contains(symbol)) {
        closeList();
    } else if (symbol == u':' || symbol == u'=') {
        assign();
    } else if (QStringView(u",;|").contains(symbol)) {
        if (symbol == u',' && !afterItem_ && open_.size() > 1) {
            add({.kind = Kind::Word, .line = line.number});
        }
        afterItem_ = false;
    }
    return place + (rest.startsWith(u"=>") ? 2 : 1);
}

qsizetype LiteralParser::readString(const Line& line, qsizetype place) {
    const QStringView rest = QStringView(line.text).sliced(place);
    const QChar quote = rest.front();
    const bool tripled = rest.startsWith(QString(3, quote));
    // Lisp quotes a list, and Rust a lifetime, with one quote that is never closed.
    if (!tripled && quote != u'`' && (rest.startsWith(u"'(") || rest.indexOf(quote, 1) < 0)) {
        return place + 1;
    }
    closer_ = QString(tripled ? 3 : 1, quote);
    const std::vector<Literal>& items = open_.back().items;
    // Strings that follow each other without a comma are pieces of one, unless a cell each.
    if (!afterItem_ || items.empty() || items.back().kind != Kind::String ||
        items.back().text.size() < 4) {
        add({.kind = Kind::String, .line = line.number});
    }
    return readQuoted(line, place + closer_.size());
}

qsizetype LiteralParser::readQuoted(const Line& line, qsizetype place) {
    const bool comment = closer_ == u"*/";
    QString& content = comment ? remarks_ : open_.back().items.back().text;
    for (; place < line.text.size(); ++place) {
        if (QStringView(line.text).sliced(place).startsWith(closer_)) {
            return place + std::exchange(closer_, {}).size();
        }
        if (line.text[place] != u'\\' || comment) {
            content += line.typed[place];
        } else if (++place < line.text.size()) {
            const qsizetype control = QStringView(u"nrt").indexOf(line.text[place]);
            content += control < 0 ? line.typed[place] : QStringView(u"\n\n\t")[control];
        }
    }
    content += u'\n';
    // Only the long quotes run on, so that a stray one cannot swallow the rest of the file.
    if (closer_ == u"\"" || closer_ == u"'") {
        closer_.clear();
    }
    return place;
}

void LiteralParser::add(Literal item) {
    std::vector<Literal>& items = open_.back().items;
    afterItem_ = true;
    if (std::exchange(indexed_, false) && isNumber(item)) {
        if (items.size() > 1 && isIndex(items.end()[-2]) && items.end()[-2].items.size() == 1 &&
            items.back().items.size() == 1) {
            items.end()[-2].items.push_back(items.back().items.front());
            items.pop_back();
        }
        items.back().items.push_back(std::move(item));
        return;
    }
    if (!key_.isEmpty()) {
        item.key = std::exchange(key_, {});
    }
    items.push_back(std::move(item));
}

void LiteralParser::openList(int line, bool touchesWord) {
    if (std::ssize(open_) > limits::nesting) {
        *this = {};
        fail(line, translate("files", "Brackets are nested beyond the limit of %1."),
             limits::nesting);
    }
    Literal list{.line = line, .key = std::exchange(key_, {})};
    if (std::vector<Literal>& items = open_.back().items;
        touchesWord && !items.empty() && items.back().kind == Kind::Word &&
        !items.back().text.isEmpty() && items.back().text.front().isLetter()) {
        list.key = items.back().key;
        list.text = items.back().text;
        items.pop_back();
    }
    open_.push_back(std::move(list));
    afterItem_ = indexed_ = false;
}

void LiteralParser::closeList() {
    key_.clear();
    indexed_ = false;
    if (open_.size() > 1) {
        Literal list = std::move(open_.back());
        open_.pop_back();
        add(std::move(list));
    }
}

void LiteralParser::assign() {
    std::vector<Literal>& items = open_.back().items;
    if (!std::exchange(afterItem_, false) || items.empty()) {
        return;
    }
    indexed_ = isIndex(items.back());
    if (!items.back().isList()) {
        key_ = (items.back().key + u' ' + items.back().text).trimmed();
        items.pop_back();
    }
}

Literal LiteralParser::take() {
    std::vector<Literal> open = std::exchange(open_, {});
    const bool quoting = !std::exchange(closer_, {}).isEmpty();
    key_.clear();
    afterItem_ = indexed_ = false;
    if (open.size() > 1 || quoting) {
        fail(open.back().line,
             translate("files", "A bracket or a quote opens here, but is never closed."));
    }
    return std::move(open.front());
}

std::optional<Literal> LiteralParser::takeBacklog(std::size_t length) {
    if (open_.size() != 2 || !closer_.isEmpty() || indexed_ ||
        open_.back().items.size() != length) {
        return std::nullopt;
    }
    Literal statement = open_.front();
    statement.items.push_back(open_.back());
    open_.back().items.clear();
    return statement;
}

} // namespace tansaku::files
