#pragma once

// What a finder works with: a sketch for each step, and the findings that it is handed in to.

#include "engine/sudoku/techniques/board.h"
#include "engine/sudoku/techniques/lists.h"
#include "engine/sudoku/techniques/step.h"

#include <limits>
#include <map>
#include <utility>

namespace tansaku::sudoku {

/// How a chain draws a candidate.
constexpr Role supposedRole = Role::Focus;
constexpr Role trueRole = Role::Option;
constexpr Role falseRole = Role::Cause;
/// How almost locked sets draw X, which two of them cannot both hold, and Z, which one must.
constexpr Role restrictedRole = Role::Focus;
constexpr Role commonRole = Role::Option;

/// A step while it is being drawn. Only candidates that are on the board are drawn or removed.
class Sketch {
public:
    Sketch(const Board& board, Technique technique, int difficulty)
        : step{.technique = technique, .difficulty = difficulty}, board_(&board) {}

    void house(int house);
    void mark(Role role, const CellSet& cells, Digits digits);
    /// A whole cell, such as one whose digit rules something out.
    void markCell(Role role, int cell);
    void strongLink(Choice from, Choice to) { addLink({from, to, true}); }
    void weakLink(Choice from, Choice to) { addLink({from, to, false}); }
    /// Marks the claim that the digit is in one of the cells.
    void markClaim(Role role, const CellSet& cells, int digit);
    /// Returns the letter of the set, which it keeps if it is drawn again.
    Text outlineSet(const CellSet& cells);
    void outlineHouse(Highlight::Outline::Kind kind, int house);
    /// Draws the house, both candidates and the strong link between them.
    void conjugates(const ConjugatePair& pair, int digit, Role role = Role::Focus);
    void remove(const CellSet& cells, Digits digits);
    /// Places the digit, and removes the cell's other candidates.
    void settle(int cell, int digit);
    /// Takes in the drawing and the eliminations of another step, as one link of the proof.
    void merge(const Step& other);
    template <class... Arguments> void explain(Text text, const Arguments&... arguments) {
        step.idea = {text, {argumentOf(arguments)...}};
    }
    /// The sentence goes with all that was drawn since the one before.
    template <class... Arguments> Inference& prove(Text text, const Arguments&... arguments) {
        step.proof.push_back({text, {argumentOf(arguments)...}});
        step.inferences.push_back({std::exchange(recent_, {}), depth});
        return step.inferences.back();
    }

    Step step;
    /// Inside a further supposition, what is drawn is no part of the pattern as a whole.
    int depth = 0;

private:
    [[nodiscard]] static Argument argumentOf(Argument argument) { return argument; }
    [[nodiscard]] Argument argumentOf(const CellSet& cells) const { return allOf(*board_, cells); }
    void addSpot(Highlight::Spot spot);
    void addLink(Highlight::Link link);

    const Board* board_;
    Highlight recent_;
};

/// Says whether to stop. An empty one never does.
using Cancelled = std::function<bool()>;

/// Every step found, or only the easiest.
class Findings {
public:
    static constexpr int anyDifficulty = std::numeric_limits<int>::max();

    /// Keeps, for each technique and effect, the easiest step.
    static Findings all(Cancelled cancelled);
    /// Keeps one step of at most `ceiling`, and looks no further once it is at most `satisfying`.
    static Findings easiest(Cancelled cancelled, int satisfying, int ceiling = anyDifficulty);

    /// Whether such a step could be kept, so that a finder need not draw one that could not.
    [[nodiscard]] bool wants(int difficulty, int length = 0) const;
    [[nodiscard]] bool satisfied() const;
    /// Whether the finder should return. It may read a clock, so it is for outer loops.
    [[nodiscard]] bool finished() const { return satisfied() || (cancelled_ && cancelled_()); }
    /// A step that changes nothing is dropped.
    void add(Sketch& sketch);

    [[nodiscard]] bool empty() const { return steps_.empty(); }
    /// Simplest first.
    [[nodiscard]] std::vector<Step> take();

private:
    Findings() = default;

    Cancelled cancelled_;
    bool keepsAll_ = false;
    int satisfying_ = 0;
    int ceiling_ = anyDifficulty;
    std::vector<Step> steps_;
    /// From a technique and its effect to an index into the steps.
    std::map<std::vector<int>, std::size_t> known_;
};

/// Many patterns of one search have the same effect, and drawing them is most of its cost.
class EffectsSeen {
public:
    /// Whether no pattern as short has had this effect.
    bool fresh(Technique technique, const std::vector<Choice>& victims, int length);

private:
    std::map<std::vector<int>, int> shortest_;
};

/// Calls `visit(chosen, united)` for every way to choose `count` of the masks, none of them empty,
/// that together have at most `most` bits. `chosen` has a bit for each index.
template <class Visit>
void forEachUnion(const std::vector<std::uint32_t>& masks, int count, int most, const Visit& visit,
                  std::uint32_t chosen = 0, std::uint32_t united = 0) {
    if (count == 0) {
        visit(chosen, united);
        return;
    }
    for (auto next = static_cast<int>(std::bit_width(chosen)); next + count <= std::ssize(masks);
         ++next) {
        if (masks[next] != 0 && std::popcount(united | masks[next]) <= most) {
            forEachUnion(masks, count - 1, most, visit, chosen | (1U << next),
                         united | masks[next]);
        }
    }
}

/// The candidates of each cell of a house.
std::vector<Digits> candidatesAlong(const Board& board, int house);

/// Sudoku Explainer's surcharge for a long chain, in tenths.
int lengthSurcharge(int length);

} // namespace tansaku::sudoku
