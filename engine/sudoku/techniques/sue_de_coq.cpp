// Cells where a box meets a line, with some more of the line and some more of the box. If they have
// just as many digits to use as there are cells, each digit is used, in the line or in the box.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

struct Group {
    CellSet cells;
    Digits digits = 0;
    int count = 0;

    /// How many of the core's digits it must take, once its own are used.
    [[nodiscard]] int takes(Digits core) const { return count - std::popcount(digits & ~core); }
};

/// Smallest first. Their number doubles with each blank, so a large grid has only the small ones.
std::vector<Group> groupsIn(const Board& board, int house) {
    std::vector<Group> groups;
    const std::vector<Digits> candidates = candidatesAlong(board, house);
    for (int count = 1; count <= (board.size() <= 9 ? 5 : 3); ++count) {
        forEachUnion(candidates, count, count + 3, [&](std::uint32_t indices, Digits digits) {
            groups.push_back({board.cellsAt(house, indices), digits, count});
        });
    }
    return groups;
}

class Crossing {
public:
    Crossing(const Board& board, Findings& findings, int line, int box)
        : board_(board), findings_(findings), line_(line), box_(box) {}

    void search(const std::vector<Group>& inLine, const std::vector<Group>& inBox) {
        const std::vector<int> shared =
            (board_.cellsOf(line_) & board_.cellsOf(box_) & board_.blanks()).listed();
        for (unsigned chosen = 1; chosen < 1U << shared.size(); ++chosen) {
            Group core{.cells = {}, .count = std::popcount(chosen)};
            for (const int index : IndicesIn{chosen}) {
                core.cells.insert(shared[index]);
            }
            core.digits = board_.candidates(core.cells);
            if (core.count >= 2 && std::popcount(core.digits) >= core.count + 2) {
                pair(core, helpers(inLine, core), helpers(inBox, core));
            }
        }
    }

private:
    static std::vector<Group> helpers(const std::vector<Group>& groups, const Group& core) {
        std::vector<Group> found;
        std::ranges::copy_if(groups, std::back_inserter(found), [&](const Group& group) {
            return group.takes(core.digits) > 0 && !group.cells.meets(core.cells);
        });
        return found;
    }

    void pair(const Group& core, const std::vector<Group>& inLine,
              const std::vector<Group>& inBox) {
        for (const Group& along : inLine) {
            for (const Group& within : inBox) {
                if ((along.digits & within.digits & core.digits) == 0 &&
                    along.takes(core.digits) + within.takes(core.digits) ==
                        std::popcount(core.digits) - core.count &&
                    !along.cells.meets(within.cells)) {
                    add(core, along, within);
                }
            }
        }
    }

    void add(const Group& core, const Group& along, const Group& within) {
        const int length = core.count + along.count + within.count;
        const int difficulty = length <= 4 ? 75 : 82;
        const Digits inLine = along.digits | (core.digits & ~within.digits);
        const Digits inBox = within.digits | (core.digits & ~along.digits);
        const CellSet cells = core.cells | along.cells | within.cells;
        Sketch sketch(board_, Technique::SueDeCoq, difficulty);
        sketch.remove(board_.cellsOf(line_) - cells, inLine);
        sketch.remove(board_.cellsOf(box_) - cells, inBox);
        if (sketch.step.eliminations.empty() || !findings_.wants(difficulty, length) ||
            !effects_.fresh(Technique::SueDeCoq, sketch.step.eliminations, length)) {
            return;
        }
        sketch.step.length = length;
        for (const Group* group : {&core, &along, &within}) {
            sketch.outlineSet(group->cells);
        }
        sketch.mark(Role::Option, core.cells, inLine & inBox);
        sketch.mark(Role::Focus, core.cells | along.cells, inLine);
        sketch.mark(Role::Cause, core.cells | within.cells, inBox);
        sketch.explain(
            TANSAKU_TR("Groups A (%1), B (%2) and C (%3) have no digit to spare: A and B "
                       "use up %4 in %5, and A and C use up %6 in %7."),
            core.cells, along.cells, within.cells, allOf(inLine), Region{line_}, allOf(inBox),
            Region{box_});
        findings_.add(sketch);
    }

    const Board& board_;
    Findings& findings_;
    int line_;
    int box_;
    EffectsSeen effects_;
};

} // namespace

void findSueDeCoq(const Board& board, Findings& findings) {
    std::vector<std::vector<Group>> groups(board.houseCount());
    for (int house = 0; house < board.houseCount(); ++house) {
        groups[house] = groupsIn(board, house);
    }
    const int firstBox = boxKind * board.size();
    for (int box = firstBox; box < board.houseCount() && !findings.finished(); ++box) {
        for (int line = 0; line < firstBox; ++line) {
            Crossing(board, findings, line, box).search(groups[line], groups[box]);
        }
    }
}

} // namespace tansaku::sudoku
