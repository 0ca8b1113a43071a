#include "app/files/json.h"
#include "app/files/limits.h"
#include "app/files/native.h"
#include "app/files/room.h"

#include <algorithm>

namespace tansaku::files {
namespace {

QJsonObject jsonOf(const Game& game) {
    constexpr std::array layers{"value", "marks", "colour", "corners", "tint"};
    QJsonArray moves;
    for (const Move& move : game.moves) {
        QJsonArray changes;
        for (const auto& [layer, variable, value] : move) {
            const char* name = layers.at(static_cast<std::size_t>(layer));
            const Tint tint = Tint::unpacked(value);
            changes.append(layer == Change::Layer::Tints
                               ? QJsonArray{name, variable, tint.digit, tint.colour}
                               : QJsonArray{name, variable, value});
        }
        moves.append(changes);
    }
    return {{"moves", moves},
            {"played", static_cast<qint64>(game.played)},
            {"seconds", static_cast<qint64>(game.seconds)},
            {"hints", game.hints}};
}

QJsonObject jsonOf(const View& view) {
    QJsonObject options;
    for (const auto& [id, value] : view.options) {
        options[textOf(id)] = textOf(value);
    }
    return {{"engine", textOf(view.engine)},     {"revision", view.revision},
            {"goal", textOf(goalId(view.goal))}, {"options", options},
            {"seed", exactJson(view.seed)},      {"countAll", view.countAll},
            {"step", exactJson(view.step)},      {"board", numbersJson(view.board)},
            {"fromPosition", view.fromPosition}};
}

/// The oldest that holds the document, so that earlier releases open all that they can.
int versionFor(const Document& document) {
    if (document.view && document.view->goal == Goal::Cover) {
        return 4;
    }
    const auto firstVersion = roomOf(kindOf(document.puzzle)).firstVersion;
    const bool newer = std::ranges::any_of(document.game.moves, [](const Move& move) {
        return std::ranges::any_of(
            move, [](const Change& change) { return change.layer > Change::Layer::Colours; });
    });
    return std::max(newer ? 2 : 1, firstVersion != nullptr ? firstVersion(document.puzzle) : 1);
}

/// What is saved must open again, so a history past the reader's limit becomes one move.
Game storableGame(const Document& document, QStringList& dropped) {
    std::size_t values = 0;
    for (const Move& move : document.game.moves) {
        values +=
            2 + (4 * move.size()) + std::ranges::count(move, Change::Layer::Tints, &Change::layer);
    }
    if (values < limits::values * 4UL / 5) {
        return document.game;
    }
    dropped.append(translate("files", "The game is too long to keep move by move: its position is "
                                      "kept, but its undo history is left out."));
    Game game{.seconds = document.game.seconds, .hints = document.game.hints};
    game.play(
        difference(positionOf(document.puzzle, {}), positionOf(document.puzzle, document.game)));
    return game;
}

} // namespace

Written writeNative(const Document& document) {
    Written written;
    QJsonObject puzzle = roomOf(kindOf(document.puzzle)).toJson(document.puzzle);
    puzzle["kind"] = textOf(kindId(kindOf(document.puzzle)));
    // One key a line, in a fixed order: Qt's indented form would give every number a line.
    std::vector<std::pair<QString, QJsonValue>> members{{"format", "tansaku"},
                                                        {"version", versionFor(document)},
                                                        {"title", document.title},
                                                        {"notes", document.notes},
                                                        {"puzzle", puzzle}};
    if (const std::optional<Deal>& deal = document.deal) {
        members.emplace_back("deal", QJsonObject{{"grade", deal->grade},
                                                 {"size", deal->size},
                                                 {"seed", exactJson(deal->seed)},
                                                 {"opening", deal->opening}});
    }
    if (document.game != Game{}) {
        members.emplace_back("game", jsonOf(storableGame(document, written.dropped)));
    }
    if (document.won) {
        members.emplace_back("won", true);
    }
    if (document.view) {
        members.emplace_back("view", jsonOf(*document.view));
    }
    QStringList lines;
    for (const auto& [key, value] : members) {
        lines.append(QStringLiteral("  \"%1\": %2").arg(key, QString::fromUtf8(compact(value))));
    }
    written.text = "{\n" + lines.join(u",\n") + "\n}\n";
    return written;
}

} // namespace tansaku::files
