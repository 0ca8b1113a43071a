// Two strong links on one digit, joined by a weak one. The names tell how they lie.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

/// Two strong links whose `first` cells see each other, so that a `second` cell holds the digit.
struct Turbot {
    ConjugatePair one;
    ConjugatePair other;

    [[nodiscard]] CellSet victims(const Board& board, int digit) const {
        return board.placesSeeing(digit, {one.second, other.second}) -
               CellSet{one.first, other.first};
    }
};

Sketch drawTurbot(const Board& board, int digit, const Turbot& turbot) {
    const auto& [one, other] = turbot;
    const int oneKind = board.kindOf(one.house);
    const int otherKind = board.kindOf(other.house);
    const auto share = [&](int cell, int otherCell, int kind) {
        return board.houseOf(cell, kind) == board.houseOf(otherCell, kind);
    };
    const int across = oneKind == rowKind ? columnKind : rowKind;
    Sketch sketch(board, Technique::TurbotFish, 42);
    if (oneKind != boxKind && oneKind == otherKind && share(one.first, other.first, across) &&
        !share(one.second, other.second, across)) {
        sketch = {board, Technique::Skyscraper, 40};
    } else if (oneKind != boxKind && otherKind == across &&
               share(one.first, other.first, boxKind)) {
        sketch = {board, Technique::Kite, 41};
    }
    const CellSet tips{one.second, other.second};
    sketch.mark(Role::Focus, tips, digitBit(digit));
    sketch.conjugates(reversed(one), digit, Role::Cause);
    sketch.conjugates(other, digit, Role::Cause);
    sketch.weakLink({one.first, digit}, {other.first, digit});
    sketch.remove(turbot.victims(board, digit), digitBit(digit));
    sketch.explain(TANSAKU_TR("There are two places for %1 in %2 and two in %3, and %4 "
                              "cannot both hold it, so %5 or %6 does."),
                   Value{digit}, Region{one.house}, Region{other.house},
                   CellSet{one.first, other.first}, Variable{one.second}, Variable{other.second});
    return sketch;
}

/// Hands in a step, and a dual one for each earlier step that turns on the same part of a box.
class Duals {
public:
    Duals(const Board& board, Findings& findings, Technique dual)
        : board_(board), findings_(findings), dual_(dual) {}

    void add(Sketch& sketch, const CellSet& hinge, int digit) {
        for (const auto& [earlierHinge, earlier] : steps_) {
            if (earlierHinge != hinge || earlier.eliminations == sketch.step.eliminations) {
                continue;
            }
            Sketch both(board_, dual_, earlier.difficulty);
            both.merge(earlier);
            both.merge(sketch.step);
            CellSet victims;
            for (const Choice choice : both.step.eliminations) {
                victims.insert(choice.variable);
            }
            both.explain(
                TANSAKU_TR(
                    "The pattern on %1 turns on %2 in two ways, which together rule it out of %3."),
                Value{digit}, hinge, victims);
            findings_.add(both);
        }
        steps_.emplace_back(hinge, sketch.step);
        findings_.add(sketch);
    }

private:
    const Board& board_;
    Findings& findings_;
    Technique dual_;
    std::vector<std::pair<CellSet, Step>> steps_;
};

bool removesAny(const Board& board, int digit, const Turbot& turbot) {
    const auto& [one, other] = turbot;
    return one.house < other.house && board.sees(one.first, other.first) &&
           CellSet{one.first, one.second, other.first, other.second}.count() == 4 &&
           !turbot.victims(board, digit).empty();
}

/// The box's places lie on `near` and `far`, a row and a column in either order.
void extendCross(const Board& board, Duals& duals, int digit, int box, int near, int far) {
    const CellSet& inBox = board.cellsOf(box);
    const CellSet cross = board.places(digit, box);
    for (const ConjugatePair& pair : conjugatePairs(board, digit)) {
        if (board.kindOf(pair.house) != board.kindOf(far) ||
            !board.cellsOf(near).contains(pair.first) || inBox.meets(board.cellsOf(pair.house))) {
            continue;
        }
        const int closing = board.houseOf(pair.second, board.kindOf(near));
        const CellSet victim = (board.places(digit, far) & board.cellsOf(closing)) - inBox;
        if (victim.empty()) {
            continue;
        }
        const CellSet nearArm = cross - board.cellsOf(far);
        const CellSet farArm = cross & board.cellsOf(far);
        Sketch sketch(board, Technique::EmptyRectangle, 43);
        sketch.house(box);
        sketch.mark(Role::Cause, cross, digitBit(digit));
        sketch.conjugates(reversed(pair), digit);
        sketch.weakLink({pair.first, digit}, {nearArm.first(), digit});
        sketch.strongLink({nearArm.first(), digit}, {farArm.first(), digit});
        sketch.remove(victim, digitBit(digit));
        sketch.explain(TANSAKU_TR("Either %1 is in %2, or it is in %3 and then %4 must "
                                  "have it in %5; both rule it out of %6."),
                       Value{digit}, Variable{pair.second}, Variable{pair.first}, Region{box},
                       Region{far}, victim);
        duals.add(sketch, cross, digit);
    }
}

void findCrosses(const Board& board, Duals& duals, int digit, int box) {
    const CellSet places = board.places(digit, box);
    for (const int centre : board.cellsOf(box)) {
        const int row = board.houseOf(centre, rowKind);
        const int column = board.houseOf(centre, columnKind);
        if (places.within(board.cellsOf(row) | board.cellsOf(column)) &&
            !places.within(board.cellsOf(row)) && !places.within(board.cellsOf(column))) {
            extendCross(board, duals, digit, box, row, column);
            extendCross(board, duals, digit, box, column, row);
        }
    }
}

} // namespace

void findTurbotFish(const Board& board, Findings& findings) {
    for (int digit = 1; digit <= board.size() && !findings.finished(); ++digit) {
        const std::vector<ConjugatePair> pairs = conjugatePairs(board, digit);
        Duals kites(board, findings, Technique::DualKite);
        for (const ConjugatePair& one : pairs) {
            for (const ConjugatePair& other : pairs) {
                if (!removesAny(board, digit, {one, other})) {
                    continue;
                }
                Sketch sketch = drawTurbot(board, digit, {one, other});
                if (sketch.step.technique == Technique::Kite) {
                    kites.add(sketch, {one.first, other.first}, digit);
                } else {
                    findings.add(sketch);
                }
            }
        }
    }
}

void findEmptyRectangles(const Board& board, Findings& findings) {
    for (int digit = 1; digit <= board.size() && !findings.finished(); ++digit) {
        Duals duals(board, findings, Technique::DualEmptyRectangle);
        for (int box = boxKind * board.size(); box < board.houseCount(); ++box) {
            findCrosses(board, duals, digit, box);
        }
    }
}

} // namespace tansaku::sudoku
