#include "engine/sudoku/techniques/stages.h"

#include "engine/sudoku/techniques/findings.h"
#include "engine/sudoku/techniques/legend.h"

#include <map>

namespace tansaku::sudoku {
namespace {

/// Points at the pattern's houses or cells, and keeps its candidates back.
Hint::Stage whereToLook(const Board& board, const Step& step) {
    Highlight houses;
    Highlight wholeCells;
    CellSet cells;
    Digits digits = 0;
    for (const auto& [role, variable, value] : step.pattern.spots) {
        if (role == Role::Region) {
            houses.spots.push_back({role, variable});
        } else if (value != 0) {
            cells.insert(variable);
            digits |= digitBit(value);
        }
    }
    for (const Highlight::Outline& outline : step.pattern.outlines) {
        for (const int cell : outline.variables) {
            if (outline.kind == Highlight::Outline::Kind::Set) {
                cells.insert(cell);
            }
        }
    }
    for (const int cell : cells) {
        wholeCells.spots.push_back({Role::Focus, cell});
    }
    if (step.technique <= Technique::HiddenQuad && !houses.spots.empty()) {
        houses.spots.resize(1);
        return {{TANSAKU_TR("Look at %1."), {Region{houses.spots[0].variable}}}, houses};
    }
    if (step.technique >= Technique::ForcingChain && step.technique != Technique::Guess) {
        const int cell = step.eliminations.front().variable;
        return {
            {TANSAKU_TR("Try each candidate of %1 and follow what it forces."), {Variable{cell}}},
            {{{Role::Focus, cell}}}};
    }
    if (cells.count() > 1 && std::has_single_bit(digits)) {
        return {{TANSAKU_TR("Look at where %1 can go."), {Value{lowestDigit(digits)}}},
                houses.spots.empty() ? wholeCells : houses};
    }
    return {{TANSAKU_TR("Look at the candidates of %1."), {allOf(board, cells)}}, wholeCells};
}

Message moveOf(const Board& board, const Step& step) {
    if (!step.placements.empty()) {
        const auto [cell, digit] = step.placements.front();
        return {TANSAKU_TR("Place %1 in %2."), {Value{digit}, Variable{cell}}};
    }
    std::map<int, CellSet> cellsByDigit;
    CellSet everywhere;
    for (const auto [cell, digit] : step.eliminations) {
        cellsByDigit[digit].insert(cell);
        everywhere.insert(cell);
    }
    std::map<CellSet, Digits> digitsByCells;
    for (const auto& [digit, cells] : cellsByDigit) {
        digitsByCells[cells] |= digitBit(digit);
    }
    constexpr std::array sentences{
        TANSAKU_TR("Remove %1 from %2."), TANSAKU_TR("Remove %1 from %2, and %3 from %4."),
        TANSAKU_TR("Remove %1 from %2; %3 from %4; and %5 from %6."),
        TANSAKU_TR("Remove %1 from %2; %3 from %4; %5 from %6; and %7 from %8.")};
    if (digitsByCells.size() > sentences.size()) {
        return {TANSAKU_TR("Remove the %1 struck-out candidates from %2."),
                {step.eliminations.size(), allOf(board, everywhere)}};
    }
    Message move{sentences.at(digitsByCells.size() - 1)};
    for (const auto& [cells, digits] : digitsByCells) {
        move.arguments.insert(move.arguments.end(), {allOf(digits), allOf(board, cells)});
    }
    return move;
}

} // namespace

Hint stagesOf(const Board& board, const Step& step) {
    Highlight idea = step.pattern;
    const auto recast = [&](Choice choice, Role role) {
        std::erase_if(idea.spots, [&](const Highlight::Spot& spot) {
            // A chain's victim stays marked as what was supposed.
            const bool supposed =
                (!step.chain.empty() || step.technique >= Technique::ForcingChain) &&
                spot.role == supposedRole;
            return spot.role != Role::Region && !supposed &&
                   Choice{spot.variable, spot.value} == choice;
        });
        idea.spots.push_back({role, choice.variable, choice.value});
    };
    for (const Choice choice : step.eliminations) {
        recast(choice, Role::Removed);
    }
    // A loop that proves a candidate begins by supposing it false.
    if (!step.chain.empty() && !step.placements.empty()) {
        recast(step.placements.front(), trueRole);
    }
    addLegend(idea, step.technique);
    Highlight move = idea;
    for (const Choice choice : step.placements) {
        move.spots.push_back({Role::Focus, choice.variable});
    }
    return {.kind = Hint::Kind::Move,
            .title = techniqueName(step.technique),
            .look = whereToLook(board, step),
            .idea = {step.idea, idea},
            .move = {moveOf(board, step), move},
            .placements = step.placements,
            .eliminations = step.eliminations};
}

} // namespace tansaku::sudoku
