// The semidefinite relaxation of colouring (Karger, Motwani and Sudan; Frieze and Jerrum), solved
// in Burer and Monteiro's way: descend on the vectors themselves, not on their Gram matrix.

#include "engine/sudoku/methods/relaxation/sdp.h"

#include "engine/search/engine.h"
#include "engine/sudoku/methods/relaxation/sdp_pictures.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/weights.h"

#include <Eigen/Core>

namespace tansaku::sudoku {
namespace {

Eigen::Map<Eigen::VectorXd> column(std::vector<double>& matrix, int rows, int index) {
    return {matrix.data() + (static_cast<std::ptrdiff_t>(rows) * index), rows};
}

Eigen::Map<const Eigen::VectorXd> column(const std::vector<double>& matrix, int rows, int index) {
    return {matrix.data() + (static_cast<std::ptrdiff_t>(rows) * index), rows};
}

} // namespace

VectorColouring::VectorColouring(const Puzzle& puzzle, int rank)
    : size_(puzzle.size()), rank_(rank), blankOf_(puzzle.cellCount(), -1), corners_(rank * size_) {
    const std::vector<Digits> candidates = directCandidates(puzzle);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        if (puzzle.givens[cell] != 0) {
            continue;
        }
        for (const int peer : Geometry::of(puzzle).peers[cell]) {
            if (blankOf_[peer] >= 0) {
                edges_.push_back({blankOf_[peer], static_cast<int>(candidates_.size())});
            }
        }
        blankOf_[cell] = static_cast<int>(candidates_.size());
        candidates_.push_back(candidates[cell]);
    }
    for (int digit = 0; digit < size_; ++digit) {
        auto corner = column(corners_, rank_, digit);
        corner.head(size_).setConstant(-1.0 / size_);
        corner[digit] += 1;
        corner.normalize();
    }
    for (const std::vector<int>& cells : Geometry::of(puzzle).houses) {
        House& house = houses_.emplace_back(House{{}, std::vector<double>(rank_)});
        for (const int cell : cells) {
            if (puzzle.givens[cell] == 0) {
                house.blanks.push_back(blankOf_[cell]);
            } else {
                column(house.givens, rank_, 0) += column(corners_, rank_, puzzle.givens[cell] - 1);
            }
        }
    }
    coordinates_.resize(candidates_.size() * rank_);
}

void VectorColouring::scatter(Random& random) {
    std::ranges::generate(coordinates_, [&] { return normalDeviate(random); });
    for (int blank = 0; blank < std::ssize(candidates_); ++blank) {
        column(coordinates_, rank_, blank).normalize();
    }
    velocity_.assign(coordinates_.size(), 0);
}

double VectorColouring::evaluate() {
    const double apart = -1.0 / (size_ - 1);
    double penalty = 0;
    gradient_.assign(coordinates_.size(), 0);
    for (const auto [first, second] : edges_) {
        const auto one = column(coordinates_, rank_, first);
        const auto other = column(coordinates_, rank_, second);
        const double excess = one.dot(other) - apart;
        penalty += excess * excess;
        column(gradient_, rank_, first) += 2 * excess * other;
        column(gradient_, rank_, second) += 2 * excess * one;
    }
    for (int blank = 0; blank < std::ssize(candidates_); ++blank) {
        for (int digit = 1; digit <= size_; ++digit) {
            const auto corner = column(corners_, rank_, digit - 1);
            const double excess = column(coordinates_, rank_, blank).dot(corner) - apart;
            if (excess < 0 || (candidates_[blank] & digitBit(digit)) == 0) {
                penalty += excess * excess;
                column(gradient_, rank_, blank) += 2 * excess * corner;
            }
        }
    }
    // The edges imply that a house sums to zero, but pull towards that only very weakly.
    Eigen::VectorXd sum(rank_);
    for (const House& house : houses_) {
        sum = column(house.givens, rank_, 0);
        for (const int blank : house.blanks) {
            sum += column(coordinates_, rank_, blank);
        }
        penalty += sum.squaredNorm() / 4;
        for (const int blank : house.blanks) {
            column(gradient_, rank_, blank) += sum / 2;
        }
    }
    return penalty;
}

void VectorColouring::descend() {
    constexpr double momentum = 0.9;
    // Larger houses make a steeper penalty.
    const double stride = 0.45 / std::max(size_, 9);
    for (int blank = 0; blank < std::ssize(candidates_); ++blank) {
        auto vector = column(coordinates_, rank_, blank);
        auto velocity = column(velocity_, rank_, blank);
        velocity = momentum * velocity - stride * column(gradient_, rank_, blank);
        velocity -= velocity.dot(vector) * vector;
        vector += velocity;
        vector.normalize();
    }
}

double VectorColouring::share(int cell, int digit) const {
    const double product =
        column(coordinates_, rank_, blankOf_[cell]).dot(column(corners_, rank_, digit - 1));
    return (1 + ((size_ - 1) * product)) / size_;
}

namespace {

enum Line : std::uint8_t { start, loop, weigh, descend, restart, report };
enum Panel : std::uint8_t { vectorPanel, sharePanel };

template <class Observer> class Semidefinite {
public:
    Semidefinite(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), cover_(puzzle),
          vectors_(puzzle, puzzle.size() + static_cast<int>(search.integer("extra-rank"))),
          shares_(cover_.options.size()) {}

    void run() {
        if (!canStart(observer_, search_, start, puzzle_, cover_)) {
            return;
        }
        const std::int64_t period = search_.integer("restart");
        Iterations iterations(search_);
        scatter(start, TANSAKU_TR("The digits are the corners of a simplex, and each "
                                  "blank is a unit vector that starts at random."));
        while (!coversExactly(cover_, roundWeights(cover_, shares_))) {
            if (!iterations.next()) {
                return;
            }
            iterate(iterations.count());
            if (iterations.count() % period == 0) {
                scatter(restart, TANSAKU_TR("The vectors rest between the corners, and "
                                            "round to no solution. Scatter them again."));
            }
        }
        submitOptions(observer_, cover_, roundWeights(cover_, shares_));
        observer_.step(report, TANSAKU_TR("Rounded to their nearest corners, the "
                                          "vectors break no rule: a solution."));
    }

private:
    void scatter(Line line, Text sentence) {
        vectors_.scatter(search_.random());
        readShares();
        show();
        observer_.step(line, sentence);
    }

    void iterate(std::int64_t iteration) {
        const double penalty = vectors_.evaluate();
        if (Pace::tellsInFull(iteration)) {
            observer_.step(weigh,
                           TANSAKU_TR("Cells that see each other should be as far "
                                      "apart as two corners. They miss by %1 in all."),
                           penalty);
        }
        vectors_.descend();
        readShares();
        if (Observer::watching && pace_.due(iteration)) {
            show();
            observer_.measure(0, penalty);
            observer_.step(descend,
                           TANSAKU_TR("Iteration %1: every vector turns to lower the "
                                      "penalty, which stood at %2."),
                           iteration, penalty);
        }
    }

    void readShares() {
        std::ranges::transform(cover_.options, shares_.begin(), [&](Choice option) {
            return vectors_.share(option.variable, option.value);
        });
    }

    void show() {
        showWeights(observer_, sharePanel, puzzle_, cover_, shares_);
        observer_.draw(vectorPanel,
                       [&] { return spokeGraph(puzzle_.size(), cover_, vectors_, shares_); });
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    VectorColouring vectors_;
    std::vector<double> shares_;
    Pace pace_;
};

} // namespace

Engine<Puzzle> sdpEngine() {
    return {
        {
            .id = "sdp",
            .name = TANSAKU_TR("Semidefinite relaxation"),
            .family = Family::Relaxation,
            .summary = TANSAKU_TR("Colours become vectors, which spread apart and are "
                                  "then rounded to the nearest digit."),
            .card = {TANSAKU_TR("A unit vector for each blank."),
                     TANSAKU_TR("A fixed angle between cells that see each other."),
                     TANSAKU_TR("The digit nearest to each vector."),
                     TANSAKU_TR("The vectors lie between digits. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .coarse = true,
            .showcase = "sudoku-gentle",
            .options = {{.id = "extra-rank",
                         .standard = 3,
                         .highest = 100,
                         .label = TANSAKU_TR("Extra dimensions"),
                         .help = TANSAKU_TR("Beyond one for each digit. More come "
                                            "closer to the full relaxation.")},
                        restartPeriod(2000),
                        iterationBudget(200'000)},
            .code = {{start, 0, TANSAKU_TR("v ← a random unit vector per blank")},
                     {loop, 0, TANSAKU_TR("while nearest corners clash:"), noStep},
                     {weigh, 1, TANSAKU_TR("P ← Σ (v·w + 1/(n − 1))² on edges")},
                     {descend, 1, TANSAKU_TR("turn each v against ∇P")},
                     {restart, 1, TANSAKU_TR("now and then: restart")},
                     {report, 0, TANSAKU_TR("report the nearest corners")}},
            .series = {{TANSAKU_TR("Penalty"), 0, true}},
            .pictures = {TANSAKU_TR("The vectors, projected"), TANSAKU_TR("Share of each digit")},
        },
        runObserved<Semidefinite>,
    };
}

} // namespace tansaku::sudoku
