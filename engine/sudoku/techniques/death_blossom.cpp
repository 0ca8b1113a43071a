// A cell, the stem, each of whose candidates takes a digit from an almost locked set, its petal.
// Whichever the stem holds, one petal is locked; so a digit that every petal has is in one of them.

#include "engine/sudoku/techniques/almost_locked_sets.h"
#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

struct Blossom {
    /// For the stem's candidates, upwards.
    std::vector<const SurveyedSet*> petals;
    int cells = 0;
};

/// For each set of victims that the petals so far leave, the smallest blossom.
using Blossoms = std::map<CellSet, Blossom>;

Blossoms grown(const Blossoms& blossoms, const std::vector<const SurveyedSet*>& petals,
               int common) {
    Blossoms larger;
    for (const auto& [victims, blossom] : blossoms) {
        for (const SurveyedSet* petal : petals) {
            if (!victims.meets(petal->seen[common])) {
                continue;
            }
            Blossom& kept = larger[victims & petal->seen[common]];
            if (kept.petals.empty() || blossom.cells + petal->count < kept.cells) {
                kept = blossom;
                kept.petals.push_back(petal);
                kept.cells += petal->count;
            }
        }
    }
    return larger;
}

void add(const Board& board, Findings& findings, Choice centre, const CellSet& victims,
         const Blossom& blossom) {
    const auto [stem, common] = centre;
    const int difficulty = 82 + static_cast<int>(blossom.petals.size());
    if (!findings.wants(difficulty, blossom.cells) ||
        std::ranges::count(blossom.petals, blossom.petals.front()) == std::ssize(blossom.petals)) {
        return;
    }
    Sketch sketch(board, Technique::DeathBlossom, difficulty);
    sketch.step.length = blossom.cells;
    sketch.markCell(Role::Cause, stem);
    sketch.prove(TANSAKU_TR("The stem, %1, is %2."), Variable{stem}, anyOf(board.candidates(stem)));
    auto next = blossom.petals.begin();
    for (const int digit : DigitsIn{board.candidates(stem)}) {
        const SurveyedSet& petal = **next++;
        const Text letter = sketch.outlineSet(petal.cells);
        sketch.mark(restrictedRole, petal.cells | CellSet{stem}, digitBit(digit));
        sketch.mark(commonRole, petal.cells, digitBit(common));
        sketch.weakLink({stem, digit}, {petal.places[digit].first(), digit});
        sketch.prove(
            TANSAKU_TR("If the stem is %1, set %2 (%3) loses that digit, and must hold %4."),
            Value{digit}, letter, petal.cells, Value{common});
    }
    sketch.remove(victims, digitBit(common));
    sketch.explain(
        TANSAKU_TR("Whichever digit the stem %1 holds, one of the sets must hold %2. So a cell "
                   "that sees every %2 in the sets cannot be %2."),
        Variable{stem}, Value{common});
    findings.add(sketch);
}

} // namespace

void findDeathBlossoms(const Board& board, Findings& findings) {
    const std::vector<SurveyedSet> sets = surveyedSets(board);
    for (const int stem : board.blanks() - board.blanksWith(1)) {
        if (findings.finished()) {
            return;
        }
        std::map<int, std::vector<const SurveyedSet*>> petals;
        for (const SurveyedSet& set : sets) {
            for (const int digit : DigitsIn{set.digits & board.candidates(stem)}) {
                if (set.seen[digit].contains(stem) && !set.cells.contains(stem)) {
                    petals[digit].push_back(&set);
                }
            }
        }
        for (const int common : DigitsIn{board.allDigits() & ~board.candidates(stem)}) {
            Blossoms blossoms{{board.places(common), {}}};
            for (const int digit : DigitsIn{board.candidates(stem)}) {
                blossoms = grown(blossoms, petals[digit], common);
            }
            for (const auto& [victims, blossom] : blossoms) {
                add(board, findings, {stem, common}, victims, blossom);
            }
        }
    }
}

} // namespace tansaku::sudoku
