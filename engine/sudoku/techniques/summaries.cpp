// The words of each technique's page.

#include "engine/sudoku/techniques/technique.h"

#include <algorithm>
#include <array>

namespace tansaku::sudoku {
namespace {

using enum Technique;

/// It serves the techniques from `first` up to the next entry's.
struct Summary {
    Technique first;
    Text text;
};

constexpr Text nakedSubset = TANSAKU_TR(
    "Some cells of one house have just as many candidates between them as there are cells. Those "
    "digits must fill those cells, so no other cell of the house can have them.");
constexpr Text lockedSubset = TANSAKU_TR(
    "Cells where a box meets a line have just as many candidates between them as there are cells. "
    "Those digits must fill them, and so leave both the rest of the box and the rest of the line.");
constexpr Text hiddenSubset =
    TANSAKU_TR("In one house, some digits fit only in as many cells as there are digits. Those "
               "cells are taken, so all their other candidates go.");
constexpr Text finnedFish = TANSAKU_TR(
    "A fish with a few extra places, its fins, all in one box. Either a fin is true or the fish is "
    "real, so a candidate goes if the fish would remove it and it sees every fin.");
constexpr Text sashimiFish = TANSAKU_TR(
    "A finned fish in which, without the fins, one base line would have a single place left. The "
    "argument is the same: a candidate goes if the fish would remove it and it sees every fin.");
constexpr Text siameseFish =
    TANSAKU_TR("Two finned fish on the same base lines, whose covers differ in one line. Each "
               "removes its own candidates, and one look finds both.");

constexpr auto summaries = std::to_array<Summary>({
    {FullHouse, TANSAKU_TR("A house is a row, a column or a box. When it has one blank left, that "
                           "blank takes the one digit that is missing.")},
    {HiddenSingle, TANSAKU_TR("Pick a digit and a house. If the digit's copies elsewhere shut it "
                              "out of every blank but one, it goes there.")},
    {NakedSingle, TANSAKU_TR("Pick a blank. If its row, column and box rule out every digit but "
                             "one, that digit goes there.")},
    {Pointing, TANSAKU_TR("Within a box, a digit's places all lie in one row or column. The box "
                          "needs the digit, so the rest of that line cannot have it.")},
    {Claiming, TANSAKU_TR("Within a row or column, a digit's places all lie in one box. The line "
                          "needs the digit, so the rest of that box cannot have it.")},
    {LockedPair, lockedSubset},
    {NakedPair, nakedSubset},
    {HiddenPair, hiddenSubset},
    {LockedTriple, lockedSubset},
    {NakedTriple, nakedSubset},
    {HiddenTriple, hiddenSubset},
    {NakedQuad, nakedSubset},
    {HiddenQuad, hiddenSubset},
    {XWing, TANSAKU_TR("A fish of two lines. In two rows, the base, a digit fits only in the same "
                       "two columns, the cover. The base uses up both columns' copies, so the "
                       "digit leaves the rest of them. Rows and columns may change places.")},
    {Swordfish,
     TANSAKU_TR("A larger X-Wing: three base lines for a Swordfish, and four for a Jellyfish. If a "
                "digit's places in them lie in as many cover lines, it leaves the rest of the "
                "cover. A base line need not reach every cover line.")},
    {Skyscraper,
     TANSAKU_TR("Two parallel lines each have two places for a digit, and one place of each lies "
                "on the same crossing line. Those two cannot both be true, so one of the other two "
                "is. A cell that sees both of these loses the digit.")},
    {Kite, TANSAKU_TR("A row and a column each have two places for a digit, and one place of each "
                      "lies in the same box. Those two cannot both be true, so one of the far ends "
                      "is. The cell that sees both far ends loses the digit.")},
    {DualKite,
     TANSAKU_TR("Two kites that turn on the same two places in a box: each place has both a row "
                "and a column with just one other. Each kite removes a candidate of its own.")},
    {TurbotFish,
     TANSAKU_TR(
         "Any two houses with two places each for a digit, where a place of one sees a place of "
         "the other. One of the far ends is true, so a cell that sees both loses the digit.")},
    {FinnedXWing, finnedFish},
    {SashimiXWing, sashimiFish},
    {SiameseXWing, siameseFish},
    {EmptyRectangle,
     TANSAKU_TR("In a box, a digit's places lie on one row and one column, so shutting it out of "
                "one arm puts it in the other. A line with two places, one of them facing an arm, "
                "then rules out the cell that the other place and the other arm both see.")},
    {DualEmptyRectangle,
     TANSAKU_TR("One box serves two Empty Rectangles, with a line of two places facing each of its "
                "arms. Each removes a candidate of its own.")},
    {XyWing,
     TANSAKU_TR("A cell with candidates X and Y sees one cell with X and Z, and another with Y and "
                "Z. Whichever it holds, one of those two is Z. A cell that sees both loses Z.")},
    {XyzWing, TANSAKU_TR("An XY-Wing whose middle cell may also be Z. One of the three cells is Z, "
                         "so a cell that sees all three loses it.")},
    {WWing,
     TANSAKU_TR("Two cells have just X and Y, and each sees one of the only two places for X in "
                "some house. They cannot both be X, so a cell that sees both loses Y.")},
    {UniqueRectangle1,
     TANSAKU_TR("Four cells in two rows, two columns and two boxes must not end up with just two "
                "digits, which could be swapped for a second solution. If three corners have only "
                "those two, the fourth loses both.")},
    {UniqueRectangle2,
     TANSAKU_TR("A rectangle must not end up with two digits that could be swapped. Two corners on "
                "one side have the same single extra candidate, so one of them holds it, and a "
                "cell that sees both loses it.")},
    {UniqueRectangle3,
     TANSAKU_TR("A rectangle must not end up with two digits that could be swapped. Two corners on "
                "one side have extra candidates, and one must hold one. They act as a single cell, "
                "which makes a naked subset with others of their house.")},
    {UniqueRectangle4,
     TANSAKU_TR("A rectangle must not end up with two digits that could be swapped. If the two "
                "corners with extra candidates are the only places for one of those digits in a "
                "house, both lose the other.")},
    {UniqueRectangle5,
     TANSAKU_TR("A rectangle must not end up with two digits that could be swapped. Two opposite "
                "corners, or three corners, have the same single extra candidate, so a cell that "
                "sees them all loses it.")},
    {UniqueRectangle6,
     TANSAKU_TR("A rectangle must not end up with two digits that could be swapped. If one of the "
                "digits makes an X-Wing on it, and just two opposite corners have extra "
                "candidates, those two lose that digit.")},
    {HiddenRectangle,
     TANSAKU_TR("A rectangle must not end up with two digits that could be swapped. One corner has "
                "only those two. If the row and the column of the opposite corner keep one of them "
                "to the rectangle, that corner loses the other.")},
    {BugPlusOne, TANSAKU_TR("If every blank had two candidates, and every digit two places in each "
                            "house, the puzzle would have two solutions or none. When a single "
                            "third candidate is all that prevents this, it is true.")},
    {AvoidableRectangle1,
     TANSAKU_TR("Digits that you filled in could still be swapped, unlike givens. If three corners "
                "of a rectangle in two boxes are your own and hold two digits, the fourth must not "
                "complete the pattern.")},
    {AvoidableRectangle2,
     TANSAKU_TR("Two corners of a rectangle in two boxes are your own digits, and the other two "
                "could complete a pattern that can be swapped. If both have the same single other "
                "candidate, one holds it, and a cell that sees both loses it.")},
    {RemotePairs,
     TANSAKU_TR("Along a chain of cells with the same two candidates, the two digits alternate. A "
                "cell that sees both an odd and an even cell of the chain loses both digits.")},
    {ColourTrap, TANSAKU_TR("Where a house has two places for a digit, give them opposite colours, "
                            "and spread the colours as far as they go. One colour is true "
                            "throughout, so a cell that sees both loses the digit.")},
    {ColourWrap, TANSAKU_TR("Where a house has two places for a digit, give them opposite colours, "
                            "and spread the colours as far as they go. If two cells of one colour "
                            "see each other, that whole colour is false.")},
    {FinnedSwordfish, finnedFish},
    {SashimiSwordfish, sashimiFish},
    {SiameseSwordfish, siameseFish},
    {FinnedJellyfish, finnedFish},
    {SashimiJellyfish, sashimiFish},
    {SiameseJellyfish, siameseFish},
    {MultiColouring, TANSAKU_TR("Colour two separate clusters of one digit. If a colour of one "
                                "sees a colour of the other, one of their two opposites is true, "
                                "and a cell that sees both opposites loses the digit.")},
    {XChain, TANSAKU_TR("Strong and weak links on one digit alternate, beginning and ending with a "
                        "strong one. If the first place is false the last is true, so a cell that "
                        "sees both ends loses the digit.")},
    {XyChain, TANSAKU_TR("A chain of cells with two candidates, each forcing the next. If the "
                         "first is not Z, the last is, so a cell that sees both ends loses Z.")},
    {GroupedXChain, TANSAKU_TR("An X-Chain in which a digit's two or three places where a box "
                               "meets a line act as one. The group is true if any of them is.")},
    {SueDeCoq,
     TANSAKU_TR("Cells where a box meets a line have at least two candidates more than there are "
                "cells. Some cells of the line take part of those digits, and some of the box take "
                "the rest. No digit is then to spare, so each leaves the rest of its house.")},
    {ContinuousLoop,
     TANSAKU_TR("Strong and weak links alternate all the way round a loop. Exactly one end of each "
                "link is then true, so any candidate that rules out both ends of a link goes.")},
    {DiscontinuousLoop,
     TANSAKU_TR("A chain of alternating links leads from a candidate back to itself, with the "
                "opposite answer. So what was supposed of it is wrong.")},
    {Aic, TANSAKU_TR("Strong and weak links alternate, within cells and between them, beginning "
                     "and ending with a strong one. One end or the other is true, so any candidate "
                     "that rules out both goes.")},
    {AlsXz, TANSAKU_TR("An almost locked set is some cells of one house with one more candidate "
                       "than cells: if it loses a digit, it holds all the rest. When two such sets "
                       "cannot both hold X, one of them holds Z, another digit that they share. A "
                       "cell that sees every Z of both loses it.")},
    {GroupedContinuousLoop,
     TANSAKU_TR("A loop or a chain of alternating links, in which a link may end in a group: a "
                "digit's places where a box meets a line, or in an almost locked set. The group is "
                "true if any of its places is.")},
    {FrankenSwordfish,
     TANSAKU_TR("A fish in which boxes serve beside lines, in the base or in the cover. The base "
                "houses each hold the digit, and all their places lie in as many cover houses, so "
                "it leaves the rest of the cover.")},
    {FinnedFrankenXWing,
     TANSAKU_TR("A fish with boxes among its houses, and with fins: base places that lie outside "
                "the cover, or in two base houses. A candidate goes if the fish would remove it "
                "and it sees every fin.")},
    {AlsXyWing, TANSAKU_TR("An XY-Wing of almost locked sets. The middle set competes for one "
                           "digit with the first set, and for another with the last. It can spare "
                           "only one, so one of the outer sets holds Z, a digit that they share.")},
    {AlsChain,
     TANSAKU_TR("Four or more almost locked sets, each competing for a digit with the next. If the "
                "first lacks Z, each set in turn holds all its other digits, and the last holds Z. "
                "A cell that sees every Z of both ends loses it.")},
    {DeathBlossom, TANSAKU_TR("Each candidate of one cell, the stem, would take a digit from an "
                              "almost locked set. If all of these sets have Z, one of them holds "
                              "it, and a cell that sees every Z in them loses it.")},
    {ForcingChain,
     TANSAKU_TR(
         "Suppose that a candidate is true, and place the singles that follow. If a cell is left "
         "with no candidate, or a digit with no place in a house, the candidate is false.")},
    {DynamicForcingChain,
     TANSAKU_TR("A forcing chain that needs more than singles. Under the supposition new locked "
                "candidates, pairs and X-Wings appear, and they lead on to the contradiction.")},
    {NestedForcingChain,
     TANSAKU_TR("A forcing chain with forcing chains inside it. Where the first supposition gets "
                "stuck, a second is made on top of it. When that one fails, its candidate is "
                "struck out, and the first goes on.")},
    {Guess, TANSAKU_TR("No technique applies, so a digit is tried.")},
});
static_assert(std::ranges::is_sorted(summaries, {}, &Summary::first));

} // namespace

Text techniqueSummary(Technique technique) {
    return std::prev(std::ranges::upper_bound(summaries, technique, {}, &Summary::first))->text;
}

} // namespace tansaku::sudoku
