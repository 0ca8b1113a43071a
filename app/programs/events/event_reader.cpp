#include "app/programs/events/event_reader.h"

#include "app/programs/events/limits.h"
#include "app/programs/events/plain_answer.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace tansaku::programs {
namespace {

using Kind = Statement::Kind;

constexpr std::int64_t largestExact = std::int64_t{1} << 53;
constexpr std::int64_t largestValue = std::numeric_limits<std::int64_t>::max();

constexpr std::array<std::pair<const char*, Kind>, 13> kinds{{
    {"open", Kind::Open},
    {"close", Kind::Close},
    {"prune", Kind::Prune},
    {"visit", Kind::Visit},
    {"solution", Kind::Answer},
    {"move", Kind::Move},
    {"say", Kind::Say},
    {"print", Kind::Print},
    {"set", Kind::Set},
    {"candidates", Kind::Candidates},
    {"measure", Kind::Measure},
    {"progress", Kind::Progress},
    {"done", Kind::Done},
}};

QJsonValue valueIn(const QJsonObject& event, const char* key) {
    return event.value(QLatin1String(key));
}

bool has(const QJsonObject& event, const char* key) {
    const QJsonValue value = valueIn(event, key);
    return !value.isUndefined() && !value.isNull();
}

Kind kindOf(const QJsonObject& event) {
    const QString name = valueIn(event, "event").toString();
    for (const auto& [known, kind] : kinds) {
        if (name == QLatin1String(known)) {
            return kind;
        }
    }
    throw Refusal(
        {TANSAKU_TR("The program sent a bad event: the protocol has none of that name.")});
}

std::optional<double> realIn(const QJsonObject& event, const char* key) {
    // Any score fits, and a plot's axis cannot overflow.
    constexpr double largest = 1e19;
    const QJsonValue value = valueIn(event, key);
    if (value.isDouble() && std::abs(value.toDouble()) <= largest) {
        return value.toDouble();
    }
    if (has(event, key)) {
        throw Refusal(
            {TANSAKU_TR(
                 "The program sent a bad event: “%1” must be a number of at most 19 digits."),
             {Text{key}}});
    }
    return std::nullopt;
}

bool flagIn(const QJsonObject& event, const char* key) {
    if (has(event, key) && !valueIn(event, key).isBool()) {
        throw Refusal(
            {TANSAKU_TR("The program sent a bad event: “%1” must be true or false."), {Text{key}}});
    }
    return valueIn(event, key).toBool();
}

QString textIn(const QJsonObject& event, const char* key) {
    const QJsonValue value = valueIn(event, key);
    if (!value.isString() && !value.isUndefined() && !value.isNull()) {
        throw Refusal(
            {TANSAKU_TR("The program sent a bad event: “%1” must be a string."), {Text{key}}});
    }
    return value.toString();
}

/// Short, and with nothing in it that a terminal would obey.
QString shown(const QString& text) {
    QString kept = text.left(limits::wordsShown).replace(u'\t', QStringLiteral("    "));
    for (QChar& symbol : kept) {
        if (symbol.category() == QChar::Other_Control) {
            symbol = symbol.isSpace() ? QChar(u' ') : QChar(QChar::ReplacementCharacter);
        }
    }
    return text.size() > limits::wordsShown ? kept + u'…' : kept;
}

/// A number, or a decimal string where JSON's numbers would lose digits.
Count countIn(const QJsonObject& event) {
    constexpr int mostDigits = 38;
    const QString digits = valueIn(event, "count").toString();
    const auto isDigit = [](QChar symbol) { return symbol >= u'0' && symbol <= u'9'; };
    if (digits.isEmpty() || digits.size() > mostDigits || !std::ranges::all_of(digits, isDigit)) {
        return numberIn(event, "count", 0, largestValue);
    }
    Count count = 0;
    for (const QChar digit : digits) {
        count = (count * 10) + digit.digitValue();
    }
    return count;
}

} // namespace

EventReader::EventReader(Dialect& dialect, const Request& request, bool plain, Listener listener)
    : dialect_(dialect), request_(request), plain_(plain), listener_(std::move(listener)),
      variables_(static_cast<int>(dialect.boardAt({}).size())),
      root_(std::make_shared<Branch>(
          Branch{.census = std::make_shared<const char>(), .handle = rootNode})),
      current_(root_), open_{{0, root_}} {}

bool EventReader::feed(const Piece& piece) {
    bytes_ += piece.bytes.size();
    if (bytes_ > limits::allBytes) {
        throw Refusal({TANSAKU_TR("The program passed the output limit: it sent more than %1 MB."),
                       {limits::allBytes >> 20}});
    }
    QByteArray& pending = pending_.at(piece.errors ? 1 : 0);
    qsizetype searched = pending.size();
    pending += piece.bytes;
    qsizetype start = 0;
    for (qsizetype end = 0; wanted_ && (end = pending.indexOf('\n', searched)) >= 0;) {
        readLine(QByteArrayView(pending).sliced(start, end - start), piece.errors);
        searched = start = end + 1;
    }
    pending.remove(0, start);
    if (wanted_ && pending.size() > limits::lineBytes) {
        throw Refusal(
            {TANSAKU_TR("The program passed the output limit: one line is longer than %1 MB."),
             {limits::lineBytes >> 20}});
    }
    return wanted_;
}

void EventReader::finish(bool endedWell) {
    for (const bool errors : {false, true}) {
        if (const QByteArray line = std::exchange(pending_.at(errors ? 1 : 0), {});
            wanted_ && !line.isEmpty()) {
            readLine(line, errors);
        }
    }
    if (plain_ && endedWell && wanted_) {
        readPlainAnswer();
    }
}

void EventReader::readLine(QByteArrayView line, bool errors) {
    line = line.endsWith('\r') ? line.chopped(1) : line;
    if (!plain_ && !errors && line.trimmed().startsWith('{')) {
        const QJsonObject event =
            QJsonDocument::fromJson(QByteArray::fromRawData(line.data(), line.size())).object();
        if (has(event, "event")) {
            try {
                readEvent(event);
            } catch (...) {
                culprit_ = shown(QString::fromUtf8(line));
                throw;
            }
            return;
        }
    }
    const QString text = QString::fromUtf8(line);
    print(text, errors, noLine);
    if (plain_ && !errors) {
        plainLines_ << text;
    }
}

void EventReader::readPlainAnswer() {
    const PlainAnswer answer = plainAnswerIn(plainLines_, dialect_, request_);
    if (!answer.nonsense.empty()) {
        culprit_ = shown(answer.culprit);
        throw Refusal(answer.nonsense);
    }
    for (const QJsonObject& event : answer.events) {
        readEvent(event);
    }
}

void EventReader::print(const QString& text, bool errors, int line) {
    printedBytes_ += text.size();
    if (++printedLines_ > limits::printedLines || printedBytes_ > limits::printedBytes) {
        throw Refusal({TANSAKU_TR("The program passed the output limit: it printed more than %1 "
                                  "lines or %2 MB."),
                       {limits::printedLines, limits::printedBytes >> 20}});
    }
    Statement statement{.kind = printing_ == line ? Kind::PrintMore : Kind::Print,
                        .place = {0, line},
                        .branch = current_,
                        .text = shown(text),
                        .errors = errors};
    tell(statement);
}

void EventReader::tell(Statement& statement) {
    if (statement.isStep()) {
        ++place_.step;
        printing_ =
            statement.kind == Kind::Print ? std::optional(statement.place.line) : std::nullopt;
    }
    statement.place.step = place_.step;
    Branch& branch = *statement.branch;
    if (statement.kind == Kind::Open) {
        branch.opened = statement.place;
    } else if (statement.kind == Kind::Prune && branch.pruned.step == 0) {
        branch.pruned = statement.place;
    } else if (statement.kind == Kind::Close) {
        branch.closed = statement.place;
    }
    wanted_ = wanted_ && listener_(statement);
}

void EventReader::readEvent(const QJsonObject& event) {
    const int line = has(event, "line")
                         ? static_cast<int>(numberIn(event, "line", 1, limits::sourceLines))
                         : noLine;
    place_.line = line;
    Statement statement{.kind = kindOf(event), .place = {0, line}, .branch = current_};
    if (statement.kind == Kind::Print) {
        for (const QString& printed : textIn(event, "text").split(u'\n')) {
            print(printed, flagIn(event, "errors"), line);
        }
        return;
    }
    if (done_) {
        throw Refusal({TANSAKU_TR("The program sent a bad event: only prints may follow “done”.")});
    }
    statement.text = shown(textIn(event, "text"));
    if (has(event, "nodes")) {
        statement.nodes = numberIn(event, "nodes", 0, largestExact);
    }
    readDetails(event, statement);
    // The root stays open, so that there is always a node to stand on.
    if (statement.kind != Kind::Close || statement.branch != root_) {
        tell(statement);
    }
}

void EventReader::readDetails(const QJsonObject& event, Statement& statement) {
    switch (statement.kind) {
    case Kind::Open:
        open(event, statement);
        break;
    case Kind::Visit:
    case Kind::Prune:
    case Kind::Close:
        name(event, statement);
        break;
    case Kind::Answer:
        answer(event, statement);
        break;
    case Kind::Move:
        statement.draft = dialect_.draftIn(event);
        statement.number = realIn(event, "cost");
        statement.series = statement.number ? seriesOf("cost") : 0;
        break;
    case Kind::Measure:
        statement.number = realIn(event, "value");
        statement.series = seriesOf(shown(textIn(event, "name").left(40)));
        break;
    case Kind::Set:
    case Kind::Candidates:
        set(event, statement);
        break;
    case Kind::Done:
        done_ = true;
        statement.exhausted = flagIn(event, "exhausted");
        statement.count = has(event, "count") ? std::optional(countIn(event)) : std::nullopt;
        if (has(event, "value")) {
            statement.value = numberIn(event, "value", -largestValue, largestValue);
        }
        break;
    default:
        break;
    }
}

std::shared_ptr<Branch> EventReader::openBranch(const QJsonObject& event, const char* key) const {
    const std::int64_t id = numberIn(event, key, 0, largestExact);
    const auto found = open_.find(id);
    if (found == open_.end()) {
        throw Refusal({TANSAKU_TR("The program sent a bad event: node %1 is not open."), {id}});
    }
    return found->second;
}

void EventReader::open(const QJsonObject& event, Statement& statement) {
    const std::int64_t id = numberIn(event, "node", 1, largestExact);
    const std::shared_ptr<Branch> parent = openBranch(event, "parent");
    if (open_.contains(id)) {
        throw Refusal({TANSAKU_TR("The program sent a bad event: node %1 is already open."), {id}});
    }
    if (parent->depth == limits::depth) {
        throw Refusal({TANSAKU_TR("The program’s tree is deeper than the limit of %1 levels."),
                       {limits::depth}});
    }
    if (root_->census.use_count() > limits::nodesHeld) {
        throw Refusal({TANSAKU_TR("The program keeps more than the limit of %1 nodes open."),
                       {limits::nodesHeld}});
    }
    statement.branch = std::make_shared<Branch>(Branch{.parent = parent,
                                                       .choice = dialect_.choiceIn(event),
                                                       .depth = parent->depth + 1,
                                                       .waits = flagIn(event, "waits"),
                                                       .bound = realIn(event, "bound"),
                                                       .census = root_->census});
    parent->lastChild = statement.branch->choice;
    open_.emplace(id, statement.branch);
    current_ = statement.branch->waits ? parent : statement.branch;
}

void EventReader::name(const QJsonObject& event, Statement& statement) {
    current_ = statement.branch = openBranch(event, "node");
    if (const std::optional<double> bound = realIn(event, "bound")) {
        current_->bound = bound;
    }
    if (statement.kind == Kind::Close && current_ != root_) {
        open_.erase(valueIn(event, "node").toInteger());
        current_ = current_->parent->closed.step == 0 ? current_->parent : root_;
    }
}

void EventReader::answer(const QJsonObject& event, Statement& statement) {
    if (has(event, "node")) {
        current_ = statement.branch = openBranch(event, "node");
    }
    try {
        statement.draft = dialect_.draftIn(event);
    } catch (const Unfit& unfit) {
        statement.unfit = unfit.rule;
    }
}

void EventReader::set(const QJsonObject& event, Statement& statement) const {
    const int largest = dialect_.largestValue();
    if (largest == 0) {
        throw Refusal({TANSAKU_TR(
            "The program sent a bad event: this puzzle takes neither “set” nor “candidates”.")});
    }
    statement.setting.variable = static_cast<int>(numberIn(event, "variable", 0, variables_ - 1));
    if (statement.kind == Kind::Set) {
        statement.setting.value = static_cast<int>(numberIn(event, "value", 0, largest));
        return;
    }
    for (const std::int64_t value : numbersIn(valueIn(event, "values"))) {
        const QJsonObject one{{"values", static_cast<qint64>(value)}};
        statement.setting.value |= 1 << (numberIn(one, "values", 1, largest) - 1);
    }
}

int EventReader::seriesOf(const QString& name) {
    if (!seriesNames_.contains(name)) {
        if (seriesNames_.size() == limits::series) {
            throw Refusal({TANSAKU_TR("The program measures more than the limit of %1 quantities."),
                           {limits::series}});
        }
        seriesNames_ << name;
    }
    return static_cast<int>(seriesNames_.indexOf(name));
}

} // namespace tansaku::programs
