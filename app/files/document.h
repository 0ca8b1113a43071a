#pragma once

#include "engine/catalogue/catalogue.h"
#include "engine/catalogue/game.h"

#include <QString>

#include <algorithm>

namespace tansaku::files {

/// A moment of a run: enough to run it again, and to show it even if the engine has changed.
struct View {
    std::string engine;
    int revision = 1;
    Goal goal = Goal::First;
    /// As `Option::write` gives them, so that they survive a reordered list of alternatives.
    std::map<std::string, std::string> options = {};
    std::uint64_t seed = 1;
    bool countAll = false;
    std::uint64_t step = 0;
    /// Each variable's value at that step.
    std::vector<int> board = {};
    /// The run starts from the player's position, and not from the bare puzzle.
    bool fromPosition = false;

    bool operator==(const View&) const = default;
};

/// The engine that an id from a file stands for, or null. No file can name someone's program, even
/// one that is listed now.
inline const Description* engineFromFile(PuzzleKind kind, std::string_view id) {
    const Description* engine = findEngine(kind, id);
    return engine != nullptr && engine->isProgram() ? nullptr : engine;
}

/// The request's goal and seed, under the first engine that takes them.
inline View plainViewOf(PuzzleKind kind, const Request& request) {
    const std::vector<const Description*> engines = enginesOf(kind);
    const Description& engine = **std::ranges::find_if(
        engines, [&](const Description* each) { return each->supports(request.goal); });
    return {.engine = std::string(engine.id),
            .revision = engine.revision,
            .goal = request.goal,
            .seed = request.seed,
            .countAll = request.countAll};
}

/// What a new game was made from. The ids are those of its room's `Dealer`.
struct Deal {
    QString grade;
    QString size;
    std::uint64_t seed = 1;
    /// How many of the game's moves came with it, and cannot be undone.
    int opening = 0;

    bool operator==(const Deal&) const = default;
};

/// One puzzle with all that a person has added to it: the content of a `.tansaku` file.
struct Document {
    Puzzle puzzle;
    QString title = {};
    QString notes = {};
    Game game = {};
    std::optional<View> view = {};
    std::optional<Deal> deal = {};
    /// Whether the game's position has been judged to win.
    bool won = false;

    bool operator==(const Document&) const = default;
};

} // namespace tansaku::files
