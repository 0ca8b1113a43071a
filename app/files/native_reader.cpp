#include "app/files/json.h"
#include "app/files/limits.h"
#include "app/files/native.h"
#include "app/files/room.h"

#include <QJsonDocument>

#include <algorithm>

namespace tansaku::files {
namespace {

Puzzle puzzleFrom(const Field& field) {
    const std::optional<PuzzleKind> kind = kindFromId(field["kind"].text().toStdString());
    field["kind"].require(kind.has_value());
    return roomOf(*kind).fromJson(field);
}

Change changeFrom(const Field& field, const Puzzle& puzzle, int variables) {
    const std::vector<Field> parts = field.items();
    field.require(parts.size() >= 3);
    const FileRoom& room = roomOf(kindOf(puzzle));
    const int variable = parts[1].number(0, variables - 1);
    const QString layer = parts[0].text();
    field.require(parts.size() == (layer == u"tint" ? 4 : 3));
    if (layer == u"tint") {
        return {Change::Layer::Tints, variable,
                Tint{parts[2].number(1, room.largestValue(puzzle, variable)),
                     parts[3].number(0, limits::colours)}
                    .packed()};
    }
    if (layer == u"value") {
        return {Change::Layer::Values, variable,
                parts[2].number(0, room.largestValue(puzzle, variable))};
    }
    if (layer == u"marks" || layer == u"corners") {
        const int all = room.largestMarks != nullptr ? room.largestMarks(puzzle) : 1;
        return {layer == u"marks" ? Change::Layer::Marks : Change::Layer::Corners, variable,
                parts[2].number(0, all)};
    }
    field.require(layer == u"colour");
    return {Change::Layer::Colours, variable, parts[2].number(0, limits::colours)};
}

bool isReachable(const Puzzle& puzzle, const std::vector<int>& start, const Move& move,
                 const std::vector<int>& values) {
    if (const auto ownRule = roomOf(kindOf(puzzle)).isReachable) {
        return ownRule(puzzle, values);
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
    const FileRoom& room = roomOf(kindOf(puzzle));
    for (const Field& item : board) {
        view.board.push_back(
            item.number(0, room.largestValue(puzzle, static_cast<int>(view.board.size()))));
    }
    const Description* engine = engineFromFile(kindOf(puzzle), view.engine);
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
    if (const Field deal = file["deal"]; deal.present()) {
        document.deal = Deal{deal["grade"].text(), deal["size"].text(), deal["seed"].natural(),
                             deal["opening"].number()};
    }
    document.won = file["won"].present() && file["won"].flag();
    if (file["view"].present()) {
        document.view = viewFrom(file["view"], document.puzzle, reading.notices);
    }
    reading.entries.push_back({std::move(document), 1});
    return reading;
}

} // namespace tansaku::files
