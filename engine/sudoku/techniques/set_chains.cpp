// Chains of almost locked sets. A set without Z holds all its other digits, and so takes one from
// the next, which then holds all of its own, until the last holds Z. Three make an ALS-XY-Wing.

#include "engine/sudoku/techniques/almost_locked_sets.h"
#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

constexpr int wingSets = 3;
constexpr int mostSets = 6;

/// A set that has lost a digit to the set before it.
struct Stop {
    int set = 0;
    int lost = 0;
    /// An index into the stops, or -1 for the first set, which loses Z.
    int previous = -1;
    int cells = 0;
};

class SetChainSearch {
public:
    SetChainSearch(const Board& board, Findings& findings, Technique technique)
        : board_(board), findings_(findings), technique_(technique), sets_(surveyedSets(board)),
          neighbours_(sets_.size()) {
        for (int one = 0; one < std::ssize(sets_) && !findings.finished(); ++one) {
            for (int other = one + 1; other < std::ssize(sets_); ++other) {
                for (const int digit : DigitsIn{sets_[one].restrictedWith(sets_[other])}) {
                    neighbours_[one].push_back({other, digit});
                    neighbours_[other].push_back({one, digit});
                }
            }
        }
    }

    void run() {
        for (int first = 0; first < std::ssize(sets_) && !findings_.finished(); ++first) {
            for (const int digit : DigitsIn{sets_[first].digits}) {
                searchFrom(first, digit);
            }
        }
    }

private:
    [[nodiscard]] static int difficultyOf(int sets) { return 80 + sets; }

    /// Breadth first, so each set is reached by the shortest chain that is long enough to count.
    void searchFrom(int first, int passed) {
        const bool wing = technique_ == Technique::AlsXyWing;
        stops_ = {{.set = first, .cells = sets_[first].count}};
        std::size_t next = 0;
        for (int length = 2;
             length <= (wing ? wingSets : mostSets) && findings_.wants(difficultyOf(length));
             ++length) {
            if (length <= wingSets + 1) {
                reached_.assign(sets_.size(), 0);
            }
            const std::size_t end = stops_.size();
            for (; next < end; ++next) {
                extend(static_cast<int>(next), next == 0 ? digitBit(passed) : ~Digits{0});
            }
            for (std::size_t last = end;
                 last < stops_.size() && length >= wingSets + (wing ? 0 : 1); ++last) {
                conclude(static_cast<int>(last), passed, length);
            }
        }
    }

    void extend(int index, Digits allowed) {
        const Stop from = stops_[index];
        for (const auto [set, digit] : neighbours_[from.set]) {
            if (digit != from.lost && (allowed & ~reached_[set] & digitBit(digit)) != 0 &&
                !passes(index, set)) {
                reached_[set] |= digitBit(digit);
                stops_.push_back({set, digit, index, from.cells + sets_[set].count});
            }
        }
    }

    [[nodiscard]] bool passes(int index, int set) const {
        while (index >= 0 && stops_[index].set != set) {
            index = stops_[index].previous;
        }
        return index >= 0;
    }

    void conclude(int index, int passed, int length) {
        const Stop& end = stops_[index];
        const SurveyedSet& first = sets_[stops_.front().set];
        const SurveyedSet& last = sets_[end.set];
        if (!findings_.wants(difficultyOf(length), end.cells)) {
            return;
        }
        std::vector<Choice> victims;
        Digits common = 0;
        for (const int digit :
             DigitsIn{first.digits & last.digits & ~digitBit(passed) & ~digitBit(end.lost)}) {
            for (const int cell : first.seen[digit] & last.seen[digit]) {
                victims.push_back({cell, digit});
                common |= digitBit(digit);
            }
        }
        if (victims.empty() ||
            !effects_.fresh(technique_, victims, (length * board_.size() * mostSets) + end.cells)) {
            return;
        }
        std::vector<Stop> path;
        for (; index >= 0; index = stops_[index].previous) {
            path.insert(path.begin(), stops_[index]);
        }
        Sketch sketch(board_, technique_, difficultyOf(length));
        sketch.step.length = end.cells;
        sketch.step.eliminations = victims;
        narrate(sketch, path, common);
        findings_.add(sketch);
    }

    void narrate(Sketch& sketch, const std::vector<Stop>& path, Digits common) const {
        const SurveyedSet* from = &sets_[path.front().set];
        Text letter = sketch.outlineSet(from->cells);
        sketch.mark(commonRole, from->cells, common);
        sketch.prove(TANSAKU_TR("Suppose that set A (%1) does not hold Z = %2."), from->cells,
                     anyOf(common));
        for (auto stop = path.begin() + 1; stop != path.end(); ++stop) {
            const SurveyedSet& to = sets_[stop->set];
            const Text before = std::exchange(letter, sketch.outlineSet(to.cells));
            linkSets(sketch, *from, to, stop->lost);
            sketch.prove(TANSAKU_TR("Then set %1 holds all its other digits. One is X = %2, which "
                                    "set %3 (%4) therefore cannot hold."),
                         before, Value{stop->lost}, letter, to.cells);
            from = &to;
        }
        sketch.mark(commonRole, from->cells, common);
        sketch.prove(TANSAKU_TR("Then set %1 holds all its other digits, and so Z = %2."), letter,
                     allOf(common));
        sketch.explain(
            TANSAKU_TR("If set A (%1) lacks Z = %2, each set takes a digit from the next "
                       "until set %3 (%4) must hold it; so no cell that sees every Z "
                       "of both is Z."),
            sets_[path.front().set].cells, anyOf(common), letter, from->cells);
    }

    struct Neighbour {
        int set;
        int digit;
    };

    const Board& board_;
    Findings& findings_;
    Technique technique_;
    std::vector<SurveyedSet> sets_;
    std::vector<std::vector<Neighbour>> neighbours_;
    std::vector<Stop> stops_;
    /// For each set, the digits that it has been seen to lose.
    std::vector<Digits> reached_;
    EffectsSeen effects_;
};

} // namespace

void findAlsXyWings(const Board& board, Findings& findings) {
    SetChainSearch(board, findings, Technique::AlsXyWing).run();
}

void findAlsChains(const Board& board, Findings& findings) {
    SetChainSearch(board, findings, Technique::AlsChain).run();
}

} // namespace tansaku::sudoku
