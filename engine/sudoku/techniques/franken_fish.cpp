// Fish whose base or cover has a box among its houses. Each base house holds the digit once. If no
// fin is true, all those copies lie in as many cover houses, which then have none to spare.
//
// There are far too many covers to try, so they are built for each possible victim: one house
// through the victim, and the rest to cover whatever of the base it does not see.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

using enum Technique;

/// Some of one digit's places, with a bit for each.
using Places = std::uint64_t;
/// Ascending.
using Houses = std::vector<int>;

class FrankenSearch {
public:
    FrankenSearch(const Board& board, Findings& findings, int count, bool finned, int digit)
        : board_(board), findings_(findings), count_(count), finned_(finned), digit_(digit),
          cells_(board.places(digit).listed()), inHouse_(board.houseCount()) {
        for (std::size_t place = 0; place < cells_.size(); ++place) {
            for (const int house : board.geometry().housesOf[cells_[place]]) {
                inHouse_[house] |= Places{1} << place;
            }
        }
    }

    void run() {
        for (const int kind : {rowKind, columnKind}) {
            coverKind_ = kind == rowKind ? columnKind : rowKind;
            chooseBase(0, 0, 0);
        }
    }

private:
    struct Catch {
        Places fins = 0;
        Places victims = 0;
    };

    [[nodiscard]] Places peersOf(int place) const {
        const auto [row, column, box] = board_.geometry().housesOf[cells_[place]];
        return (inHouse_[row] | inHouse_[column] | inHouse_[box]) & ~(Places{1} << place);
    }

    [[nodiscard]] Places seeingAll(Places places) const {
        Places seeing = ~Places{0};
        for (; places != 0; places &= places - 1) {
            seeing &= peersOf(std::countr_zero(places));
        }
        return seeing;
    }

    [[nodiscard]] CellSet cellsAt(Places places) const {
        CellSet cells;
        for (; places != 0; places &= places - 1) {
            cells.insert(cells_[std::countr_zero(places)]);
        }
        return cells;
    }

    /// A place in two base houses would count twice, so it is a fin wherever it lies.
    void chooseBase(int from, Places body, Places twice) {
        if (std::ssize(base_) == count_) {
            body_ = body;
            twice_ = twice;
            trawl();
            return;
        }
        for (int house = from; house < board_.houseCount(); ++house) {
            const Places places = inHouse_[house];
            const Places overlap = twice | (places & body);
            if (board_.kindOf(house) != coverKind_ && std::popcount(places) >= 2 &&
                (places & ~body) != 0 && (overlap == 0 || (finned_ && seeingAll(overlap) != 0))) {
                base_.push_back(house);
                chooseBase(house + 1, body | places, overlap);
                base_.pop_back();
            }
        }
    }

    void trawl() {
        catches_.clear();
        const Places possible = seeingAll(twice_);
        for (int victim = 0; victim < std::ssize(cells_); ++victim) {
            const Places unseen = body_ & ~peersOf(victim);
            for (const int kind : {coverKind_, int{boxKind}}) {
                const int house = board_.houseOf(cells_[victim], kind);
                if ((possible >> victim & 1U) != 0 && (inHouse_[house] & body_ & ~unseen) != 0) {
                    cover_.assign(1, house);
                    chooseCover(finned_ ? unseen : (body_ & ~inHouse_[house]) | unseen);
                }
            }
        }
        for (auto one = catches_.begin(); one != catches_.end(); ++one) {
            add(one->first, one->second);
            for (auto other = catches_.begin(); other != one && finned_; ++other) {
                addSiamese(*other, *one);
            }
        }
    }

    void chooseCover(Places left) {
        if (left == 0 || std::ssize(cover_) == count_) {
            // With fewer houses, a smaller fish does the same.
            if (left == 0 && std::ssize(cover_) == count_) {
                weigh();
            }
            return;
        }
        for (const int kind : {coverKind_, int{boxKind}}) {
            cover_.push_back(board_.houseOf(cells_[std::countr_zero(left)], kind));
            chooseCover(left & ~inHouse_[cover_.back()]);
            cover_.pop_back();
        }
    }

    void weigh() {
        Houses cover = cover_;
        std::ranges::sort(cover);
        Places covered = 0;
        Places coveredTwice = 0;
        for (const int house : cover) {
            coveredTwice |= covered & inHouse_[house];
            covered |= inHouse_[house];
        }
        const Places fins = (body_ & ~covered) | twice_;
        const auto idle = [&](int house) {
            return (inHouse_[house] & ~fins) == 0 || std::ranges::count(cover, house) != 0;
        };
        // A base place in two cover houses would use both up, so it goes too.
        const Places victims = ((covered & ~body_) | coveredTwice) & seeingAll(fins);
        if (victims != 0 && (fins != 0) == finned_ && std::ranges::none_of(base_, idle) &&
            std::ranges::adjacent_find(cover) == cover.end()) {
            catches_[cover] = {fins, victims};
        }
    }

    [[nodiscard]] std::optional<Sketch> draw(const Houses& cover, const Catch& caught) {
        constexpr std::array plain{FrankenSwordfish, FrankenJellyfish};
        constexpr std::array finned{FinnedFrankenXWing, FinnedFrankenSwordfish,
                                    FinnedFrankenJellyfish};
        const int difficulty = count_ == 2 ? 75 : 74 + count_ + static_cast<int>(finned_);
        Sketch sketch(board_, finned_ ? finned.at(count_ - 2) : plain.at(count_ - 3), difficulty);
        sketch.step.length = std::popcount(caught.fins) + (2 * std::popcount(twice_));
        sketch.remove(cellsAt(caught.victims), digitBit(digit_));
        if (board_.kindOf(std::max(base_.back(), cover.back())) != boxKind ||
            !findings_.wants(difficulty, sketch.step.length) ||
            !effects_.fresh(sketch.step.technique, sketch.step.eliminations, sketch.step.length)) {
            return std::nullopt;
        }
        for (const int house : base_) {
            sketch.outlineHouse(Highlight::Outline::Kind::Base, house);
        }
        for (const int house : cover) {
            sketch.outlineHouse(Highlight::Outline::Kind::Cover, house);
        }
        sketch.mark(Role::Focus, cellsAt(body_ & ~caught.fins), digitBit(digit_));
        sketch.mark(Role::Cause, cellsAt(caught.fins), digitBit(digit_));
        return sketch;
    }

    void add(const Houses& cover, const Catch& caught) {
        std::optional<Sketch> sketch = draw(cover, caught);
        if (!sketch) {
            return;
        }
        if (finned_) {
            sketch->explain(TANSAKU_TR("Either %1 is in a fin (%2), or %3 confine it to %4; both "
                                       "rule it out of %5."),
                            Value{digit_}, cellsAt(caught.fins), housesOf(base_), housesOf(cover),
                            cellsAt(caught.victims));
        } else {
            sketch->explain(
                TANSAKU_TR(
                    "Every place for %2 in %1 lies within %3, which have none to spare for %4."),
                housesOf(base_), Value{digit_}, housesOf(cover), cellsAt(caught.victims));
        }
        findings_.add(*sketch);
    }

    /// Two finned fish on one base, whose covers differ in one house.
    void addSiamese(const std::pair<const Houses, Catch>& one,
                    const std::pair<const Houses, Catch>& other) {
        Houses cover;
        std::ranges::set_union(one.first, other.first, std::back_inserter(cover));
        const Catch both{one.second.fins | other.second.fins,
                         one.second.victims | other.second.victims};
        if (std::ssize(cover) != count_ + 1 || both.victims == one.second.victims ||
            both.victims == other.second.victims) {
            return;
        }
        if (std::optional<Sketch> sketch = draw(cover, both)) {
            sketch->explain(
                TANSAKU_TR("In %1, %2 is confined to %3 but for a fin at %4, and to %5 but "
                           "for a fin at %6; the two fish rule it out of %7."),
                housesOf(base_), Value{digit_}, housesOf(one.first), cellsAt(one.second.fins),
                housesOf(other.first), cellsAt(other.second.fins), cellsAt(both.victims));
            findings_.add(*sketch);
        }
    }

    const Board& board_;
    Findings& findings_;
    int count_;
    bool finned_;
    int digit_;
    std::vector<int> cells_;
    std::vector<Places> inHouse_;
    int coverKind_ = columnKind;
    Houses base_;
    Houses cover_;
    Places body_ = 0;
    Places twice_ = 0;
    std::map<Houses, Catch> catches_;
    EffectsSeen effects_;
};

void search(const Board& board, Findings& findings, int count, bool finned) {
    for (int digit = 1; digit <= board.size() && !findings.finished(); ++digit) {
        // A digit that is open nearly everywhere makes no fish, and large grids have too many
        // bases.
        if (board.places(digit).count() <= std::numeric_limits<Places>::digits &&
            (count < 4 || board.size() <= 9)) {
            FrankenSearch(board, findings, count, finned, digit).run();
        }
    }
}

} // namespace

void findFrankenFish(const Board& board, Findings& findings, int count) {
    search(board, findings, count, false);
}

void findFinnedFrankenFish(const Board& board, Findings& findings, int count) {
    search(board, findings, count, true);
}

} // namespace tansaku::sudoku
