#include "engine/queens/reasons.h"

#include "engine/queens/checker.h"

namespace tansaku::queens {
namespace {

Argument subjectOf(const Want& want) {
    return want.line ? Argument(Region{want.subject}) : Argument(Variable{want.subject});
}

Highlight::Spot spotOf(const Want& want) {
    return {want.line ? Role::Region : Role::Focus, want.subject};
}

bool isCorner(const Puzzle& puzzle, int cell) {
    return std::ranges::all_of(puzzle.pointOf(cell),
                               [&](int at) { return at == 0 || at == puzzle.size - 1; });
}

Text lookText(const Puzzle& position, Goal goal, const Want& want) {
    if (want.line) {
        return TANSAKU_TR("Every line needs a queen. Look at %1: none has fewer free cells.");
    }
    if (!minimises(goal)) {
        return TANSAKU_TR(
            "The most queens leave no cell free. Look at %1: no free cell is harder to cover.");
    }
    return isCorner(position, want.subject)
               ? TANSAKU_TR("Look at the corner %1: no free cell is harder to cover.")
               : TANSAKU_TR("Look at %1: no free cell is harder to cover.");
}

/// Names the options where they are few, and otherwise counts them.
Message listOptions(const Want& want, Goal goal) {
    const bool cover = goal == Goal::Cover;
    const std::array ofCell{
        cover ? TANSAKU_TR("No other cell can cover %1, so it needs a queen of its own.")
              : TANSAKU_TR("No other free cell can cover %1, so it needs a queen of its own."),
        TANSAKU_TR("Only a queen on %2 or %3 can still cover %1."),
        TANSAKU_TR("Only a queen on %2, %3 or %4 can still cover %1."),
        TANSAKU_TR("Only a queen on %2, %3, %4 or %5 can still cover %1."),
        cover ? TANSAKU_TR(
                    "Only %2 cells can cover %1: itself, and those on its rays, attacked or not.")
              : TANSAKU_TR(
                    "Only %2 cells can still cover %1: itself, and the free cells on its rays.")};
    constexpr std::array ofLine{
        TANSAKU_TR("The only free cell on %1 is %2."),
        TANSAKU_TR("On %1, only %2 and %3 are still free."),
        TANSAKU_TR("On %1, only %2, %3 and %4 are still free."),
        TANSAKU_TR("On %1, only %2, %3, %4 and %5 are still free."),
        TANSAKU_TR("Of the cells on %1, %2 are still free, and one must take a queen.")};
    const std::size_t count = want.options.size();
    Message message{(want.line ? ofLine : ofCell)[std::min(count, ofCell.size()) - 1],
                    {subjectOf(want)}};
    if (count >= ofCell.size()) {
        message.arguments.emplace_back(count);
    } else if (want.line || count > 1) {
        for (const int option : want.options) {
            message.arguments.emplace_back(Variable{option});
        }
    }
    return message;
}

Message whyFailing(const Aim& aim, int cell) {
    if (aim.goal == Goal::Classic) {
        return {TANSAKU_TR("After a queen on %1, the placement cannot be completed."),
                {Variable{cell}}};
    }
    return {minimises(aim.goal)
                ? TANSAKU_TR("After a queen on %1, covering every cell takes more than %2 in all.")
                : TANSAKU_TR("After a queen on %1, fewer than %2 fit in all."),
            {Variable{cell}, aim.value}};
}

Hint::Stage moveStage(const Puzzle& position, const Aim& aim, int cell, bool onlyWay) {
    const CellSet free = freeCells(position, position.fixed);
    const int left = free.size() - Covers(position)[cell].countShared(free);
    const Highlight highlight{{{Role::Focus, cell}}};
    if (left == 0) {
        return {{TANSAKU_TR("Place a queen on %1. Then no cell is free."), {Variable{cell}}},
                highlight};
    }
    if (aim.goal == Goal::Classic) {
        return {{onlyWay ? TANSAKU_TR("Place a queen on %1: the others all lead to dead ends.")
                         : TANSAKU_TR(
                               "Place a queen on %1. The placement can be completed from there."),
                 {Variable{cell}}},
                highlight};
    }
    Text text =
        onlyWay
            ? TANSAKU_TR(
                  "Place a queen on %1: of these, only she can lead to %2. Free cells left: %3.")
            : TANSAKU_TR(
                  "Place a queen on %1. She leads to the best value, %2. Free cells left: %3.");
    if (!aim.proven) {
        text = TANSAKU_TR("Place a queen on %1. She leads to %2, which was not proved "
                          "the best in the time allowed. Free cells left: %3.");
    }
    return {{text, {Variable{cell}, aim.value, left}}, highlight};
}

Text titleOf(const Want& want) {
    if (want.options.size() == 1) {
        return want.line ? TANSAKU_TR("The last cell of a line") : TANSAKU_TR("A lone cell");
    }
    return want.line ? TANSAKU_TR("The tightest line") : TANSAKU_TR("The hardest cell to cover");
}

} // namespace

Want wantOf(const Puzzle& position, const Aim& aim) {
    const CellSet free = freeCells(position, position.fixed);
    if (!minimises(aim.goal) && aim.value == position.classicCount()) {
        return {tightestLine(position, position.fixed, free, true), true};
    }
    Covers covers(position);
    return {hardestCell(covers, free, allowedCells(position, aim.goal, position.fixed)), false};
}

Hint explainMove(const Puzzle& position, const Aim& aim, const Want& want, int cell,
                 const std::vector<int>& failing) {
    Hint hint{.kind = Hint::Kind::Move,
              .title = titleOf(want),
              .look = {{lookText(position, aim.goal, want), {subjectOf(want)}}, {{spotOf(want)}}},
              .idea = {listOptions(want, aim.goal), {{spotOf(want)}}},
              .move = moveStage(position, aim, cell,
                                !failing.empty() && failing.size() + 1 == want.options.size()),
              .placements = {{cell, queen}}};
    for (const int option : want.options) {
        hint.idea.highlight.spots.push_back({Role::Option, option});
    }
    for (const int option : failing) {
        hint.move.highlight.spots.push_back({Role::Removed, option});
        hint.proof.push_back(whyFailing(aim, option));
    }
    return hint;
}

Hint explainAlternative(const Puzzle& position, const Aim& aim, int cell) {
    const Highlight highlight{{{Role::Focus, cell}}};
    return {
        .kind = Hint::Kind::Move,
        .title = TANSAKU_TR("Another good cell"),
        .look = {{TANSAKU_TR("Look at %1."), {Variable{cell}}}, highlight},
        .idea = {{TANSAKU_TR("A search found a placement that holds your queens and this one.")},
                 highlight},
        .move = moveStage(position, aim, cell, false),
        .placements = {{cell, queen}}};
}

Hint::Stage explainLoss(const Puzzle& position, const Aim& aim) {
    const CellSet free = freeCells(position, position.fixed);
    const std::size_t placed = position.fixed.size();
    if (minimises(aim.goal)) {
        return {
            free.empty()
                ? Message{TANSAKU_TR("No cell is free, but that took %1 queens, and %2 would do."),
                          {placed, aim.value}}
                : Message{TANSAKU_TR("From here, covering every cell takes more "
                                     "queens than the %1 that would do."),
                          {aim.value}}};
    }
    if (aim.value == position.classicCount()) {
        if (const Need need = tightestLine(position, position.fixed, free, true);
            need.options.empty()) {
            return {{TANSAKU_TR("Every line needs a queen, but no cell is free on %1."),
                     {Region{need.subject}}},
                    {{{Role::Region, need.subject}}}};
        }
        return {{TANSAKU_TR("From here, every way to go on leaves some line without a queen.")}};
    }
    return {free.empty()
                ? Message{TANSAKU_TR("No cell is free after %1 of the %2 queens that can fit."),
                          {placed, aim.value}}
                : Message{TANSAKU_TR("From here, there is no room for all %1 queens that can fit."),
                          {aim.value}}};
}

Hint::Stage explainIllegal(const Puzzle& position, int cell) {
    if (std::ranges::binary_search(position.forbidden, cell)) {
        return {{TANSAKU_TR("The queen on %1 stands on a forbidden cell."), {Variable{cell}}},
                {{{Role::Conflict, cell}}}};
    }
    const int attacker = *std::ranges::find_if(position.fixed, [&](int other) {
        return attacks(position.pointOf(other), position.pointOf(cell));
    });
    return {{TANSAKU_TR("The queen on %1 is attacked by the one on %2."),
             {Variable{cell}, Variable{attacker}}},
            {{{Role::Conflict, cell}, {Role::Cause, attacker}}}};
}

} // namespace tansaku::queens
