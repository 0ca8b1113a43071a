// A fish: n base lines whose places for a digit lie in n cover lines, which then have no copy of
// the digit to spare. Fins are base places outside the cover, all in one box.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

using enum Technique;

struct Size {
    Technique plain;
    Technique finned;
    Technique sashimi;
    Technique siamese;
    int difficulty;
    int finnedDifficulty;
};

const Size& sizeOf(int count) {
    static constexpr std::array sizes{
        Size{XWing, FinnedXWing, SashimiXWing, SiameseXWing, 32, 43},
        Size{Swordfish, FinnedSwordfish, SashimiSwordfish, SiameseSwordfish, 38, 77},
        Size{Jellyfish, FinnedJellyfish, SashimiJellyfish, SiameseJellyfish, 52, 78}};
    return sizes.at(count - 2);
}

/// The fish of one digit whose base lines run one way.
class Shoal {
public:
    Shoal(const Board& board, Findings& findings, int count, int digit, int baseKind)
        : board_(board), findings_(findings), count_(count), digit_(digit), baseKind_(baseKind),
          coverKind_(baseKind == rowKind ? columnKind : rowKind), crossings_(board.size()) {
        for (int line = 0; line < board.size(); ++line) {
            const std::uint32_t indices = board.indices(digit, houseOf(baseKind, line));
            crossings_[line] = std::has_single_bit(indices) ? 0 : indices;
        }
        const int firstBox = board.houseOf(0, boxKind);
        boxWidth_ = (board.cellsOf(houseOf(baseKind, 0)) & board.cellsOf(firstBox)).count();
    }

    void findPlain() {
        forEachUnion(crossings_, count_, count_, [&](std::uint32_t base, std::uint32_t cover) {
            const CellSet body = placesIn(baseKind_, base);
            const CellSet victims = placesIn(coverKind_, cover) - body;
            if (std::popcount(cover) != count_ || victims.empty()) {
                return;
            }
            Sketch sketch = draw(sizeOf(count_).plain, base, {cover, {}, victims});
            sketch.explain(TANSAKU_TR("In %1, %2 fits only in %3, all within %4, so it "
                                      "can go nowhere else in %4."),
                           linesOf(baseKind_, base), Value{digit_}, body,
                           linesOf(coverKind_, cover));
            findings_.add(sketch);
        });
    }

    void findFinned() {
        forEachUnion(crossings_, count_, count_ + boxWidth_,
                     [&](std::uint32_t base, std::uint32_t crossed) {
                         const std::vector<Cover> covers = finnedCovers(base, crossed);
                         for (std::size_t index = 0; index < covers.size(); ++index) {
                             addFinned(base, covers[index]);
                             for (std::size_t earlier = 0; earlier < index; ++earlier) {
                                 addSiamese(base, covers[earlier], covers[index]);
                             }
                         }
                     });
    }

private:
    struct Cover {
        std::uint32_t lines = 0;
        CellSet fins;
        CellSet victims;
    };

    [[nodiscard]] int houseOf(int kind, int line) const { return (kind * board_.size()) + line; }

    [[nodiscard]] CellSet placesIn(int kind, std::uint32_t lines) const {
        CellSet cells;
        for (const int line : IndicesIn{lines}) {
            cells |= board_.cellsOf(houseOf(kind, line));
        }
        return cells & board_.places(digit_);
    }

    /// The fewest places that a base line has within the cover.
    [[nodiscard]] int thinnest(std::uint32_t base, std::uint32_t cover) const {
        int fewest = count_;
        for (const int line : IndicesIn{base}) {
            fewest = std::min(fewest, std::popcount(crossings_[line] & cover));
        }
        return fewest;
    }

    [[nodiscard]] std::vector<Cover> finnedCovers(std::uint32_t base, std::uint32_t crossed) const {
        std::vector<Cover> covers;
        const int finLines = std::popcount(crossed) - count_;
        for (int first = 0; first < board_.size(); first += boxWidth_) {
            const std::uint32_t inBox = crossed & (((1U << boxWidth_) - 1) << first);
            // The box keeps a cover line, or there would be nothing to remove.
            for (std::uint32_t left = (inBox - 1) & inBox; left != 0; left = (left - 1) & inBox) {
                if (std::popcount(left) != finLines || thinnest(base, crossed & ~left) == 0) {
                    continue;
                }
                const CellSet body = placesIn(baseKind_, base);
                const CellSet covered = placesIn(coverKind_, crossed & ~left);
                const CellSet fins = body - covered;
                const CellSet& box = board_.cellsOf(board_.houseOf(fins.first(), boxKind));
                if (fins.within(box) && box.meets(covered - body)) {
                    covers.push_back({crossed & ~left, fins, box & (covered - body)});
                }
            }
        }
        return covers;
    }

    [[nodiscard]] Sketch draw(Technique technique, std::uint32_t base, const Cover& cover) const {
        const Size& size = sizeOf(count_);
        Sketch sketch(board_, technique,
                      cover.fins.empty() ? size.difficulty : size.finnedDifficulty);
        for (const int line : IndicesIn{base}) {
            sketch.outlineHouse(Highlight::Outline::Kind::Base, houseOf(baseKind_, line));
        }
        for (const int line : IndicesIn{cover.lines}) {
            sketch.outlineHouse(Highlight::Outline::Kind::Cover, houseOf(coverKind_, line));
        }
        sketch.mark(Role::Focus, placesIn(baseKind_, base) - cover.fins, digitBit(digit_));
        sketch.mark(Role::Cause, cover.fins, digitBit(digit_));
        sketch.remove(cover.victims, digitBit(digit_));
        return sketch;
    }

    void addFinned(std::uint32_t base, const Cover& cover) {
        const Size& size = sizeOf(count_);
        Sketch sketch =
            draw(thinnest(base, cover.lines) == 1 ? size.sashimi : size.finned, base, cover);
        sketch.explain(TANSAKU_TR("Either %1 is in the fin at %2, or %3 confine it to "
                                  "%4; both rule it out of %5."),
                       Value{digit_}, anyOf(board_, cover.fins), linesOf(baseKind_, base),
                       linesOf(coverKind_, cover.lines), cover.victims);
        findings_.add(sketch);
    }

    /// Two finned fish on one base, whose covers differ in one line.
    void addSiamese(std::uint32_t base, const Cover& one, const Cover& other) {
        if (std::popcount(one.lines ^ other.lines) != 2 || one.victims.within(other.victims) ||
            other.victims.within(one.victims)) {
            return;
        }
        const Cover both{one.lines | other.lines, one.fins | other.fins,
                         one.victims | other.victims};
        Sketch sketch = draw(sizeOf(count_).siamese, base, both);
        sketch.explain(TANSAKU_TR("In %1, %2 is confined to %3 but for a fin at %4, and to %5 but "
                                  "for a fin at %6; the two fish rule it out of %7."),
                       linesOf(baseKind_, base), Value{digit_}, linesOf(coverKind_, one.lines),
                       one.fins, linesOf(coverKind_, other.lines), other.fins, both.victims);
        findings_.add(sketch);
    }

    const Board& board_;
    Findings& findings_;
    int count_;
    int digit_;
    int baseKind_;
    int coverKind_;
    /// For each base line, the cover lines in which it has a place.
    std::vector<std::uint32_t> crossings_;
    /// How many cover lines cross one box.
    int boxWidth_ = 0;
};

void trawl(const Board& board, Findings& findings, int count, void (Shoal::*find)()) {
    for (int digit = 1; digit <= board.size() && !findings.finished(); ++digit) {
        for (const int kind : {rowKind, columnKind}) {
            (Shoal(board, findings, count, digit, kind).*find)();
        }
    }
}

} // namespace

void findFish(const Board& board, Findings& findings, int count) {
    trawl(board, findings, count, &Shoal::findPlain);
}

void findFinnedFish(const Board& board, Findings& findings, int count) {
    trawl(board, findings, count, &Shoal::findFinned);
}

} // namespace tansaku::sudoku
