#include "app/files/json.h"
#include "app/files/limits.h"
#include "app/files/native.h"
#include "app/files/readers.h"
#include "engine/maze/board.h"
#include "engine/maze/checker.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <set>

namespace tansaku::files {
namespace {

constexpr int largestInt = std::numeric_limits<int>::max();

/// A value of the file that knows its key, so that it can say what is wrong with it.
class Field {
public:
    Field(const QString& file, QString key, QJsonValue value)
        : file_(&file), key_(std::move(key)), value_(std::move(value)) {}

    [[nodiscard]] bool present() const { return !value_.isUndefined() && !value_.isNull(); }
    [[nodiscard]] int line() const {
        const qsizetype place = std::max<qsizetype>(file_->indexOf(u'"' + key_ + u'"'), 0);
        return static_cast<int>(QStringView(*file_).first(place).count(u'\n')) + 1;
    }
    void require(bool condition) const {
        if (!condition) {
            fail(line(),
                 present() ? translate("files", "“%1” holds a value that does not fit.")
                           : translate("files", "“%1” is missing."),
                 excerpt(key_));
        }
    }

    [[nodiscard]] Field operator[](const QString& key) const {
        require(value_.isObject());
        return {*file_, key, value_[key]};
    }
    [[nodiscard]] Field operator[](const char* key) const {
        return (*this)[QString::fromUtf8(key)];
    }
    [[nodiscard]] QStringList keys() const {
        require(!present() || value_.isObject());
        return value_.toObject().keys();
    }
    /// None when the list is left out.
    [[nodiscard]] std::vector<Field> items() const {
        require(!present() || value_.isArray());
        std::vector<Field> fields;
        for (const auto& item : value_.toArray()) {
            fields.emplace_back(*file_, key_, item);
        }
        return fields;
    }
    [[nodiscard]] QString text() const {
        require(value_.isString());
        return value_.toString();
    }
    [[nodiscard]] bool flag() const {
        require(value_.isBool());
        return value_.toBool();
    }
    [[nodiscard]] std::int64_t wide() const {
        require(value_.isDouble() && value_.toInteger(0) == value_.toInteger(1));
        return value_.toInteger();
    }
    [[nodiscard]] int number(int lowest = 0, int highest = largestInt) const {
        require(wide() >= lowest && wide() <= highest);
        return static_cast<int>(wide());
    }
    /// A number, or a decimal string where JSON's numbers would lose digits.
    [[nodiscard]] std::uint64_t natural() const {
        bool valid = value_.isString() || wide() >= 0;
        const std::uint64_t result = value_.isString() ? text().toULongLong(&valid) : wide();
        require(valid);
        return result;
    }
    [[nodiscard]] std::vector<int> numbers() const {
        std::vector<int> result;
        for (const Field& item : items()) {
            result.push_back(item.number());
        }
        return result;
    }

private:
    const QString* file_;
    QString key_;
    QJsonValue value_;
};

std::vector<int> digitsFrom(const Field& field) {
    std::vector<int> digits;
    for (const char symbol : field.text().toStdString()) {
        const std::optional<int> digit = sudoku::digitOf(symbol);
        field.require(digit.has_value());
        digits.push_back(*digit);
    }
    return digits;
}

sudoku::Puzzle sudokuFrom(const Field& field) {
    sudoku::Puzzle puzzle{field["boxRows"].number(), field["boxColumns"].number(),
                          digitsFrom(field["givens"])};
    for (const Field& item : field["candidates"].items()) {
        sudoku::Digits& digits = puzzle.candidates.emplace_back();
        for (const int digit : digitsFrom(item)) {
            item.require(digit > 0);
            digits |= sudoku::digitBit(digit);
        }
    }
    return puzzle;
}

std::vector<int> cellsFrom(const Field& field, const queens::Puzzle& puzzle) {
    std::set<int> cells;
    for (const Field& item : field.items()) {
        std::vector<int> numbers = item.numbers();
        item.require(std::ssize(numbers) == puzzle.dimensions);
        numbers.resize(3);
        const queens::Point point{numbers[0], numbers[1], numbers[2]};
        item.require(puzzle.contains(point));
        cells.insert(puzzle.cellAt(point));
    }
    return {cells.begin(), cells.end()};
}

queens::Puzzle queensFrom(const Field& field) {
    queens::Puzzle puzzle{field["dimensions"].number(), field["size"].number()};
    validateAt(field.line(), puzzle);
    puzzle.fixed = cellsFrom(field["fixed"], puzzle);
    puzzle.forbidden = cellsFrom(field["forbidden"], puzzle);
    return puzzle;
}

maze::Puzzle mazeFrom(const Field& field) {
    maze::Puzzle puzzle{.width = field["width"].number(),
                        .height = field["height"].number(),
                        .starts = field["starts"].numbers(),
                        .ends = field["ends"].numbers(),
                        .walked = field["walked"].numbers()};
    const int line = field["roads"].line();
    for (const Field& item : field["roads"].items()) {
        puzzle.roads.push_back(roadFrom(item.text(), line));
    }
    return puzzle;
}

subset::Puzzle subsetFrom(const Field& field) {
    subset::Puzzle puzzle{.target = field["target"].wide()};
    for (const Field& item : field["items"].items()) {
        puzzle.items.push_back(item.wide());
    }
    return puzzle;
}

Puzzle puzzleFrom(const Field& field) {
    const std::optional<PuzzleKind> kind = kindFromId(field["kind"].text().toStdString());
    field["kind"].require(kind.has_value());
    switch (*kind) {
    case PuzzleKind::Sudoku:
        return sudokuFrom(field);
    case PuzzleKind::Queens:
        return queensFrom(field);
    case PuzzleKind::Maze:
        return mazeFrom(field);
    case PuzzleKind::Subset:
        break;
    }
    return subsetFrom(field);
}

int largestValue(const Puzzle& puzzle, int variable) {
    if (const auto* grid = std::get_if<sudoku::Puzzle>(&puzzle)) {
        return grid->size();
    }
    if (const auto* roads = std::get_if<maze::Puzzle>(&puzzle)) {
        return variable == maze::startVariable(*roads) ? roads->junctionCount()
                                                       : roads->roadCount();
    }
    return std::max<int>(queens::ruledOut, subset::left);
}

Change changeFrom(const Field& field, const Puzzle& puzzle, int variables) {
    const std::vector<Field> parts = field.items();
    field.require(parts.size() == 3);
    const int variable = parts[1].number(0, variables - 1);
    const QString layer = parts[0].text();
    if (layer == u"value") {
        return {Change::Layer::Values, variable,
                parts[2].number(0, largestValue(puzzle, variable))};
    }
    if (layer == u"marks") {
        const auto* grid = std::get_if<sudoku::Puzzle>(&puzzle);
        const int all = grid == nullptr ? 1 : static_cast<int>(grid->allDigits());
        return {Change::Layer::Marks, variable, parts[2].number(0, all)};
    }
    field.require(layer == u"colour");
    return {Change::Layer::Colours, variable, parts[2].number(0, limits::colours)};
}

/// Whether a player could have reached these values: the givens stand, and a route is a route.
bool isReachable(const Puzzle& puzzle, const std::vector<int>& start, const Move& move,
                 const std::vector<int>& values) {
    if (const auto* roads = std::get_if<maze::Puzzle>(&puzzle)) {
        const std::vector<int> route = maze::routeOf(*roads, values);
        return (route.empty() || maze::replay(*roads, route)) &&
               maze::boardOf(*roads, route) == values;
    }
    return std::ranges::all_of(move, [&](const Change& change) {
        return start[change.variable] == 0 || start[change.variable] == values[change.variable];
    });
}

Game gameFrom(const Field& field, const Puzzle& puzzle, QStringList& notices) {
    Game game;
    const std::vector<Field> moves = field["moves"].items();
    game.played = field["played"].number(0, static_cast<int>(moves.size()));
    game.seconds = field["seconds"].number();
    game.hints = field["hints"].number();
    const std::vector<int> start = startingBoard(puzzle);
    Position position = positionOf(puzzle, {});
    for (const Field& item : moves) {
        Move move;
        for (const Field& change : item.items()) {
            move.push_back(changeFrom(change, puzzle, static_cast<int>(start.size())));
        }
        tansaku::apply(move, position);
        if (!isReachable(puzzle, start, move, position.values)) {
            notices.append(fill(translate("files", "Move %1 does not fit the puzzle, so the game "
                                                   "stops before it."),
                                game.moves.size() + 1));
            game.played = std::min(game.played, game.moves.size());
            break;
        }
        game.moves.push_back(std::move(move));
    }
    return game;
}

std::optional<View> viewFrom(const Field& field, const Puzzle& puzzle, QStringList& notices) {
    const std::optional<Goal> goal = goalFromId(field["goal"].text().toStdString());
    const std::vector<GoalInfo>& goals = goalsOf(kindOf(puzzle));
    field["goal"].require(goal && std::ranges::find(goals, *goal, &GoalInfo::goal) != goals.end());
    View view{.engine = field["engine"].text().toStdString(),
              .revision = field["revision"].number(),
              .goal = *goal,
              .seed = field["seed"].natural(),
              .countAll = field["countAll"].flag(),
              .step = field["step"].natural(),
              .fromPosition = field["fromPosition"].present() && field["fromPosition"].flag()};
    const std::vector<Field> board = field["board"].items();
    field["board"].require(board.empty() || board.size() == startingBoard(puzzle).size());
    for (const Field& item : board) {
        view.board.push_back(
            item.number(0, largestValue(puzzle, static_cast<int>(view.board.size()))));
    }
    const Description* engine = findEngine(kindOf(puzzle), view.engine);
    if (engine == nullptr || !engine->supports(view.goal)) {
        notices.append(fill(translate("files", "The saved view was left out: there is no engine "
                                               "“%1” for its goal."),
                            excerpt(field["engine"].text())));
        return std::nullopt;
    }
    QStringList unknown;
    for (const QString& key : field["options"].keys()) {
        const std::string typed = field["options"][key].text().toStdString();
        const Option* option = engine->findOption(key.toStdString());
        if (option != nullptr && option->parse(typed)) {
            view.options[key.toStdString()] = typed;
        } else {
            unknown.append(key);
        }
    }
    if (!unknown.isEmpty()) {
        notices.append(
            fill(translate("files", "Options that the engine does not take were left out: %1."),
                 excerpt(unknown.join(u", "))));
    }
    return view;
}

QJsonObject parse(const QString& text) {
    refuseHugeJson(text);
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        fail(static_cast<int>(bytes.left(error.offset).count('\n')) + 1,
             translate("files", "This file is damaged: %1."), error.errorString());
    }
    if (json[u"format"].toString() != u"tansaku") {
        fail(1, translate("files", "This is JSON, but not a Tansaku file."));
    }
    return json.object();
}

} // namespace

Reading readNative(const QString& text) {
    const Field file(text, QStringLiteral("format"), parse(text));
    if (const int version = file["version"].number(1); version > nativeVersion) {
        fail(file["version"].line(),
             translate("files", "This file is from a newer Tansaku: its format is version %1, and "
                                "this release reads up to version %2."),
             version, nativeVersion);
    }
    Reading reading;
    Document document{.puzzle = puzzleFrom(file["puzzle"])};
    validateAt(file["puzzle"].line(), document.puzzle);
    document.title = file["title"].present() ? file["title"].text() : QString();
    document.notes = file["notes"].present() ? file["notes"].text() : QString();
    if (file["game"].present()) {
        document.game = gameFrom(file["game"], document.puzzle, reading.notices);
    }
    if (file["view"].present()) {
        document.view = viewFrom(file["view"], document.puzzle, reading.notices);
    }
    reading.entries.push_back({std::move(document), 1});
    return reading;
}

} // namespace tansaku::files
