#include "engine/sudoku/techniques/ladder.h"

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

using enum Technique;

/// Who climbs a rung.
enum class Use : std::uint8_t {
    Always,
    /// Sudoku Explainer lacks it, so a rating does without.
    Hints,
    /// Only where no rung below it has a step, however hard.
    LastResort,
};

struct Rung {
    /// The first of the techniques that it finds.
    Technique technique;
    /// None of its steps is easier.
    int lowest;
    void (*find)(const Board&, Findings&);
    Use use = Use::Always;
};

template <auto Find, auto Variant> void with(const Board& board, Findings& findings) {
    Find(board, findings, Variant);
}

constexpr auto ladder = std::to_array<Rung>({
    {FullHouse, 10, findFullHouses},
    {HiddenSingle, 12, findHiddenSingles},
    {NakedSingle, 23, findNakedSingles},
    {Pointing, 17, findLockedCandidates},
    {LockedPair, 30, with<findNakedSubsets, 2>},
    {HiddenPair, 20, with<findHiddenSubsets, 2>},
    {LockedTriple, 36, with<findNakedSubsets, 3>},
    {HiddenTriple, 25, with<findHiddenSubsets, 3>},
    {NakedQuad, 50, with<findNakedSubsets, 4>},
    {HiddenQuad, 54, with<findHiddenSubsets, 4>},
    {XWing, 32, with<findFish, 2>},
    {Swordfish, 38, with<findFish, 3>},
    {Jellyfish, 52, with<findFish, 4>},
    {Skyscraper, 40, findTurbotFish},
    {FinnedXWing, 43, with<findFinnedFish, 2>},
    {EmptyRectangle, 43, findEmptyRectangles},
    {XyWing, 42, findXyWings},
    {XyzWing, 44, findXyzWings},
    {WWing, 71, findWWings},
    {UniqueRectangle1, 45, findUniqueRectangles},
    {BugPlusOne, 56, findBugPlusOne},
    {AvoidableRectangle1, 47, findAvoidableRectangles, Use::Hints},
    {RemotePairs, 72, findRemotePairs},
    {ColourTrap, 68, findSimpleColouring},
    {FinnedSwordfish, 77, with<findFinnedFish, 3>},
    {FinnedJellyfish, 78, with<findFinnedFish, 4>},
    {MultiColouring, 69, findMultiColouring},
    {XChain, 54, with<findChains, Links::OneDigit>},
    {XyChain, 71, with<findChains, Links::PairCells>},
    {GroupedXChain, 56, with<findChains, Links::OneDigitGrouped>},
    {SueDeCoq, 75, findSueDeCoq, Use::Hints},
    {ContinuousLoop, 65, with<findChains, Links::Plain>},
    {AlsXz, 55, findAlsXz},
    {GroupedContinuousLoop, 81, with<findChains, Links::Grouped>},
    {FrankenSwordfish, 77, with<findFrankenFish, 3>, Use::Hints},
    {FrankenJellyfish, 78, with<findFrankenFish, 4>, Use::Hints},
    {FinnedFrankenXWing, 75, with<findFinnedFrankenFish, 2>, Use::Hints},
    {FinnedFrankenSwordfish, 78, with<findFinnedFrankenFish, 3>, Use::Hints},
    {FinnedFrankenJellyfish, 79, with<findFinnedFrankenFish, 4>, Use::Hints},
    {AlsXyWing, 83, findAlsXyWings, Use::Hints},
    {AlsChain, 84, findAlsChains, Use::Hints},
    {DeathBlossom, 84, findDeathBlossoms, Use::Hints},
    // These can do the work of most patterns of sets, which are easier to see as what they are.
    {GroupedContinuousLoop, 82, with<findChains, Links::Sets>},
    {ForcingChain, 75, findForcingChains},
    {DynamicForcingChain, 90, findDynamicForcingChains, Use::LastResort},
    {NestedForcingChain, 95, findNestedForcingChains, Use::LastResort},
});

/// From about here on, Sudoku Explainer needs the chains that large grids go without.
constexpr int guessDifficulty = 95;

std::optional<Step> kept(Findings& findings, const Cancelled& cancelled) {
    if (findings.empty() || (cancelled && cancelled())) {
        return std::nullopt;
    }
    return std::move(findings.take().front());
}

/// The technique that names the rungs on which this one is found.
Technique rungOf(Technique technique) {
    Technique found = FullHouse;
    for (const Rung& rung : ladder) {
        found = rung.technique <= technique ? std::max(found, rung.technique) : found;
    }
    return found;
}

std::optional<Step> climb(const Board& board, const Cancelled& cancelled, Technique hardest,
                          bool everyRung) {
    for (const Rung& rung : ladder) {
        if (!everyRung && rung.use != Use::Always) {
            continue;
        }
        // One single is as good as another of its kind.
        Findings findings =
            Findings::easiest(cancelled, rung.technique <= NakedSingle ? rung.lowest : 0);
        if (rung.technique > hardest || findings.finished()) {
            break;
        }
        rung.find(board, findings);
        if (!findings.empty()) {
            return kept(findings, cancelled);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Step> simplestStep(const Board& board, const Cancelled& cancelled) {
    return climb(board, cancelled, Guess, true);
}

std::optional<Step> stepUpTo(const Board& board, const Cancelled& cancelled, Technique hardest) {
    const Rung& own = *std::ranges::find(ladder, rungOf(hardest), &Rung::technique);
    return climb(board, cancelled, hardest, own.use != Use::Always && hardest != Guess);
}

std::optional<Step> cheapestStep(const Board& board, const Cancelled& cancelled, int reached,
                                 int ceiling) {
    Findings findings = Findings::easiest(cancelled, reached, ceiling);
    for (const Rung& rung : ladder) {
        const bool used =
            rung.use == Use::Always || (rung.use == Use::LastResort && findings.empty());
        if (used && findings.wants(rung.lowest) && !findings.finished()) {
            rung.find(board, findings);
        }
    }
    return kept(findings, cancelled);
}

std::vector<Step> everyStep(const Board& board, const Cancelled& cancelled) {
    Findings findings = Findings::all(cancelled);
    for (const Rung& rung : ladder) {
        if (!findings.finished() && (rung.technique < ForcingChain || findings.empty())) {
            rung.find(board, findings);
        }
    }
    return findings.take();
}

std::vector<Step> stepsOf(const Board& board, Technique technique, const Cancelled& cancelled) {
    Findings findings = Findings::all(cancelled);
    for (const Rung& rung : ladder) {
        if (rung.technique == rungOf(technique)) {
            rung.find(board, findings);
        }
    }
    std::vector<Step> steps = findings.take();
    std::erase_if(steps, [&](const Step& step) { return step.technique != technique; });
    return steps;
}

int cellToGuess(const Board& board) {
    int best = board.blanks().first();
    for (const int cell : board.blanks()) {
        best = board.candidateCount(cell) < board.candidateCount(best) ? cell : best;
    }
    return best;
}

Step guessFrom(const Board& board, const std::vector<int>& solution) {
    const int cell = cellToGuess(board);
    Sketch sketch(board, Guess, guessDifficulty);
    sketch.mark(Role::Option, {cell}, board.allDigits());
    sketch.step.placements = {{cell, solution[cell]}};
    sketch.explain(TANSAKU_TR("No technique applies, so this is a guess: %1 could be "
                              "%2, and %3 leads to a solution."),
                   Variable{cell}, anyOf(board.candidates(cell)), Value{solution[cell]});
    return sketch.step;
}

void apply(const Step& step, Board& board) {
    for (const auto [cell, digit] : step.eliminations) {
        board.eliminate(cell, digit);
    }
    for (const auto [cell, digit] : step.placements) {
        board.place(cell, digit);
    }
}

} // namespace tansaku::sudoku
