#include "engine/sudoku/techniques/technique.h"

#include <algorithm>
#include <array>

namespace tansaku::sudoku {
namespace {

struct Entry {
    Technique technique;
    std::string_view id;
    Text name;
};

using enum Technique;

constexpr auto entries = std::to_array<Entry>({
    {FullHouse, "full-house", TANSAKU_TR("Full House")},
    {HiddenSingle, "hidden-single", TANSAKU_TR("Hidden Single")},
    {NakedSingle, "naked-single", TANSAKU_TR("Naked Single")},
    {Pointing, "locked-candidates-pointing", TANSAKU_TR("Locked Candidates (Pointing)")},
    {Claiming, "locked-candidates-claiming", TANSAKU_TR("Locked Candidates (Claiming)")},
    {LockedPair, "locked-pair", TANSAKU_TR("Locked Pair")},
    {NakedPair, "naked-pair", TANSAKU_TR("Naked Pair")},
    {HiddenPair, "hidden-pair", TANSAKU_TR("Hidden Pair")},
    {LockedTriple, "locked-triple", TANSAKU_TR("Locked Triple")},
    {NakedTriple, "naked-triple", TANSAKU_TR("Naked Triple")},
    {HiddenTriple, "hidden-triple", TANSAKU_TR("Hidden Triple")},
    {NakedQuad, "naked-quad", TANSAKU_TR("Naked Quad")},
    {HiddenQuad, "hidden-quad", TANSAKU_TR("Hidden Quad")},
    {XWing, "x-wing", TANSAKU_TR("X-Wing")},
    {Swordfish, "swordfish", TANSAKU_TR("Swordfish")},
    {Jellyfish, "jellyfish", TANSAKU_TR("Jellyfish")},
    {Skyscraper, "skyscraper", TANSAKU_TR("Skyscraper")},
    {Kite, "2-string-kite", TANSAKU_TR("2-String Kite")},
    {DualKite, "dual-2-string-kite", TANSAKU_TR("Dual 2-String Kite")},
    {TurbotFish, "turbot-fish", TANSAKU_TR("Turbot Fish")},
    {FinnedXWing, "finned-x-wing", TANSAKU_TR("Finned X-Wing")},
    {SashimiXWing, "sashimi-x-wing", TANSAKU_TR("Sashimi X-Wing")},
    {SiameseXWing, "siamese-x-wing", TANSAKU_TR("Siamese X-Wing")},
    {EmptyRectangle, "empty-rectangle", TANSAKU_TR("Empty Rectangle")},
    {DualEmptyRectangle, "dual-empty-rectangle", TANSAKU_TR("Dual Empty Rectangle")},
    {XyWing, "xy-wing", TANSAKU_TR("XY-Wing")},
    {XyzWing, "xyz-wing", TANSAKU_TR("XYZ-Wing")},
    {WWing, "w-wing", TANSAKU_TR("W-Wing")},
    {UniqueRectangle1, "unique-rectangle-1", TANSAKU_TR("Unique Rectangle Type 1")},
    {UniqueRectangle2, "unique-rectangle-2", TANSAKU_TR("Unique Rectangle Type 2")},
    {UniqueRectangle3, "unique-rectangle-3", TANSAKU_TR("Unique Rectangle Type 3")},
    {UniqueRectangle4, "unique-rectangle-4", TANSAKU_TR("Unique Rectangle Type 4")},
    {UniqueRectangle5, "unique-rectangle-5", TANSAKU_TR("Unique Rectangle Type 5")},
    {UniqueRectangle6, "unique-rectangle-6", TANSAKU_TR("Unique Rectangle Type 6")},
    {HiddenRectangle, "hidden-rectangle", TANSAKU_TR("Hidden Rectangle")},
    {BugPlusOne, "bug-plus-1", TANSAKU_TR("BUG+1")},
    {AvoidableRectangle1, "avoidable-rectangle-1", TANSAKU_TR("Avoidable Rectangle Type 1")},
    {AvoidableRectangle2, "avoidable-rectangle-2", TANSAKU_TR("Avoidable Rectangle Type 2")},
    {RemotePairs, "remote-pairs", TANSAKU_TR("Remote Pairs")},
    {ColourTrap, "simple-colouring-trap", TANSAKU_TR("Simple Colouring (Trap)")},
    {ColourWrap, "simple-colouring-wrap", TANSAKU_TR("Simple Colouring (Wrap)")},
    {FinnedSwordfish, "finned-swordfish", TANSAKU_TR("Finned Swordfish")},
    {SashimiSwordfish, "sashimi-swordfish", TANSAKU_TR("Sashimi Swordfish")},
    {SiameseSwordfish, "siamese-swordfish", TANSAKU_TR("Siamese Swordfish")},
    {FinnedJellyfish, "finned-jellyfish", TANSAKU_TR("Finned Jellyfish")},
    {SashimiJellyfish, "sashimi-jellyfish", TANSAKU_TR("Sashimi Jellyfish")},
    {SiameseJellyfish, "siamese-jellyfish", TANSAKU_TR("Siamese Jellyfish")},
    {MultiColouring, "multi-colouring", TANSAKU_TR("Multi-Colouring")},
    {XChain, "x-chain", TANSAKU_TR("X-Chain")},
    {XyChain, "xy-chain", TANSAKU_TR("XY-Chain")},
    {GroupedXChain, "grouped-x-chain", TANSAKU_TR("Grouped X-Chain")},
    {SueDeCoq, "sue-de-coq", TANSAKU_TR("Sue de Coq")},
    {ContinuousLoop, "continuous-nice-loop", TANSAKU_TR("Continuous Nice Loop")},
    {DiscontinuousLoop, "discontinuous-nice-loop", TANSAKU_TR("Discontinuous Nice Loop")},
    {Aic, "alternating-inference-chain", TANSAKU_TR("Alternating Inference Chain")},
    {AlsXz, "als-xz", TANSAKU_TR("ALS-XZ")},
    {GroupedContinuousLoop, "grouped-continuous-nice-loop",
     TANSAKU_TR("Grouped Continuous Nice Loop")},
    {GroupedDiscontinuousLoop, "grouped-discontinuous-nice-loop",
     TANSAKU_TR("Grouped Discontinuous Nice Loop")},
    {GroupedAic, "grouped-alternating-inference-chain",
     TANSAKU_TR("Grouped Alternating Inference Chain")},
    {FrankenSwordfish, "franken-swordfish", TANSAKU_TR("Franken Swordfish")},
    {FrankenJellyfish, "franken-jellyfish", TANSAKU_TR("Franken Jellyfish")},
    {FinnedFrankenXWing, "finned-franken-x-wing", TANSAKU_TR("Finned Franken X-Wing")},
    {FinnedFrankenSwordfish, "finned-franken-swordfish", TANSAKU_TR("Finned Franken Swordfish")},
    {FinnedFrankenJellyfish, "finned-franken-jellyfish", TANSAKU_TR("Finned Franken Jellyfish")},
    {AlsXyWing, "als-xy-wing", TANSAKU_TR("ALS-XY-Wing")},
    {AlsChain, "als-chain", TANSAKU_TR("ALS Chain")},
    {DeathBlossom, "death-blossom", TANSAKU_TR("Death Blossom")},
    {ForcingChain, "forcing-chain", TANSAKU_TR("Forcing Chain")},
    {DynamicForcingChain, "dynamic-forcing-chain", TANSAKU_TR("Dynamic Forcing Chain")},
    {NestedForcingChain, "nested-forcing-chain", TANSAKU_TR("Nested Forcing Chain")},
    {Guess, "guess", TANSAKU_TR("Guess")},
});

static_assert(entries.size() == static_cast<std::size_t>(Guess) + 1 &&
              std::ranges::is_sorted(entries, {}, &Entry::technique));

} // namespace

std::vector<Technique> allTechniques() {
    std::vector<Technique> all(entries.size());
    std::ranges::transform(entries, all.begin(), &Entry::technique);
    return all;
}

std::string_view techniqueId(Technique technique) {
    return entries.at(static_cast<std::size_t>(technique)).id;
}

std::optional<Technique> techniqueFromId(std::string_view id) {
    const auto* found = std::ranges::find(entries, id, &Entry::id);
    return found == entries.end() ? std::nullopt : std::optional(found->technique);
}

Text techniqueName(Technique technique) {
    return entries.at(static_cast<std::size_t>(technique)).name;
}

} // namespace tansaku::sudoku
