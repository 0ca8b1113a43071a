#pragma once

#include "engine/search/text.h"

#include <optional>

namespace tansaku::sudoku {

/// In the order in which hints try them: simplest first.
enum class Technique : std::uint8_t {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    LockedPair,
    NakedPair,
    HiddenPair,
    LockedTriple,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    Skyscraper,
    Kite,
    DualKite,
    TurbotFish,
    FinnedXWing,
    SashimiXWing,
    SiameseXWing,
    EmptyRectangle,
    DualEmptyRectangle,
    XyWing,
    XyzWing,
    WWing,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    BugPlusOne,
    AvoidableRectangle1,
    AvoidableRectangle2,
    RemotePairs,
    ColourTrap,
    ColourWrap,
    FinnedSwordfish,
    SashimiSwordfish,
    SiameseSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    SiameseJellyfish,
    MultiColouring,
    XChain,
    XyChain,
    GroupedXChain,
    SueDeCoq,
    ContinuousLoop,
    DiscontinuousLoop,
    Aic,
    AlsXz,
    GroupedContinuousLoop,
    GroupedDiscontinuousLoop,
    GroupedAic,
    FrankenSwordfish,
    FrankenJellyfish,
    FinnedFrankenXWing,
    FinnedFrankenSwordfish,
    FinnedFrankenJellyfish,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    ForcingChain,
    DynamicForcingChain,
    NestedForcingChain,
    Guess,
};

std::vector<Technique> allTechniques();
/// The word that the command line uses.
std::string_view techniqueId(Technique technique);
std::optional<Technique> techniqueFromId(std::string_view id);
Text techniqueName(Technique technique);
/// What to look for and why it works, in a few sentences.
Text techniqueSummary(Technique technique);

} // namespace tansaku::sudoku
