// Belief-guided decimation. A sudoku's factor graph is full of short cycles, on which sum-product
// grows sure of itself too fast; so it runs only a few sweeps before each choice. No choice is
// ever taken back: a contradiction starts the whole attempt again, with noisy priors.

#include "engine/sudoku/methods/relaxation/belief.h"

#include "engine/search/engine.h"
#include "engine/sudoku/methods/relaxation/belief_pictures.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/weights.h"

#include <set>

namespace tansaku::sudoku {

BeliefNetwork::BeliefNetwork(int bitCount, const std::vector<std::vector<int>>& factors)
    : factors_(factors), edges_(factors.size()) {
    reset(std::vector<double>(bitCount, 1));
}

void BeliefNetwork::reset(const std::vector<double>& priors) {
    odds_ = priors;
    for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
        edges_[factor].clear();
        for (const int bit : factors_[factor]) {
            if (priors[bit] > 0) {
                edges_[factor].push_back({bit});
            }
        }
    }
}

void BeliefNetwork::sweep() {
    for (std::vector<Edge>& edges : edges_) {
        // "All but one" is summed from both ends: subtracting would lose the small terms.
        double later = 0;
        for (auto index = std::ssize(edges) - 1; index >= 0; --index) {
            Edge& edge = edges[index];
            edge.heard = odds_[edge.bit] / edge.message;
            edge.heardLater = later;
            later += edge.heard;
        }
        double earlier = 0;
        for (Edge& edge : edges) {
            edge.message = 1 / std::clamp(earlier + edge.heardLater, 1 / surest, surest);
            odds_[edge.bit] = edge.heard * edge.message;
            earlier += edge.heard;
        }
    }
}

namespace {

enum Line : std::uint8_t { start, loop, reset, pass, fix, retry, report };
enum Series : std::uint8_t { blankSeries, surenessSeries };
enum Panel : std::uint8_t { messagePanel, marginalPanel };

std::vector<std::vector<int>> factorsOf(const ExactCover& cover) {
    std::vector<std::vector<int>> factors;
    factors.reserve(cover.groups.size());
    for (const ExactCover::Group& group : cover.groups) {
        factors.push_back(group.options);
    }
    return factors;
}

template <class Observer> class Decimation {
public:
    Decimation(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), cover_(puzzle),
          bitCount_(static_cast<int>(cover_.options.size())), sweeps_(search.integer("sweeps")),
          network_(bitCount_, factorsOf(cover_)), priors_(bitCount_) {}

    void run() {
        if (!canStart(observer_, search_, start, puzzle_, cover_)) {
            return;
        }
        const std::int64_t attempts = search_.integer("attempts");
        for (attempt_ = 1; attempt_ <= attempts && !search_.done(); ++attempt_) {
            // Later attempts are much alike, so ever fewer of them are shown.
            shown_ = Observer::watching && std::has_single_bit(static_cast<unsigned>(attempt_));
            begin(attempt_ == 1 ? 0 : search_.real("noise"));
            if (decimate()) {
                network_.reset(priors_);
                showMarginals();
                submitOptions(observer_, cover_, fixed_);
                observer_.step(
                    report,
                    TANSAKU_TR(
                        "Attempt %1 fixes every blank and leaves no factor empty: a solution."),
                    attempt_);
                return;
            }
        }
        search_.giveUp({TANSAKU_TR("Every attempt ended in a contradiction, up to "
                                   "attempt %1, the last allowed."),
                        {attempts}});
    }

private:
    void begin(double noise) {
        for (double& prior : priors_) {
            prior = std::exp(noise * normalDeviate(search_.random()));
        }
        fixed_.clear();
        remaining_.clear();
        for (const ExactCover::Group& group : cover_.groups) {
            remaining_.push_back(static_cast<int>(group.options.size()));
        }
        if (shown_) {
            network_.reset(priors_);
            observer_.setAllCandidates(directCandidates(puzzle_));
            observer_.measure(blankSeries, std::ranges::count(puzzle_.givens, 0));
            showMarginals();
            if (bitCount_ > 0) {
                showMessages(surestBit(), BeliefStage::Cleared);
            }
            observer_.step(start,
                           TANSAKU_TR("Attempt %1: each candidate is a bit, tied to "
                                      "four factors that each want exactly one on."),
                           attempt_);
        }
    }

    bool decimate() {
        while (4 * fixed_.size() < cover_.groups.size()) {
            network_.reset(priors_);
            if (shown_ && attempt_ == 1 && Pace::tellsInFull(std::ssize(fixed_) + 1)) {
                showMarginals();
                showMessages(surestBit(), BeliefStage::Cleared);
                observer_.step(
                    reset,
                    TANSAKU_TR(
                        "Clear every message, so that each bit starts from its prior odds."));
            }
            for (std::int64_t sweep = 1; sweep <= sweeps_; ++sweep) {
                if (search_.done()) {
                    return false;
                }
                search_.countNodes();
                network_.sweep();
                if (shown_ && (sweep == sweeps_ || (attempt_ == 1 && fixed_.empty()))) {
                    tellSweep(sweep);
                }
            }
            if (const int emptied = fixBit(surestBit()); emptied >= 0) {
                tellContradiction(cover_.groups[emptied]);
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] int surestBit() const {
        int surest = 0;
        for (int bit = 1; bit < bitCount_; ++bit) {
            surest = network_.odds(bit) > network_.odds(surest) ? bit : surest;
        }
        return surest;
    }

    /// Takes the bit, its four factors and its rivals out of the graph. Returns a factor that this
    /// leaves with no bit, or -1.
    int fixBit(int bit) {
        const auto [cell, digit] = cover_.options[bit];
        const std::array<int, 4>& settled = cover_.groupsOf[bit];
        if (shown_) {
            showMessages(bit, BeliefStage::Fixed);
        }
        fixed_.push_back(bit);
        int emptied = -1;
        for (const int factor : settled) {
            for (const int rival : cover_.groups[factor].options) {
                if (std::exchange(priors_[rival], 0) == 0) {
                    continue;
                }
                for (int kind = 0; kind < 4; ++kind) {
                    const int other = cover_.groupsOf[rival][kind];
                    emptied = --remaining_[other] == 0 && other != settled[kind] ? other : emptied;
                }
                if (shown_ && rival != bit) {
                    observer_.removeCandidate(cover_.options[rival].variable,
                                              cover_.options[rival].value);
                }
            }
        }
        if (shown_) {
            observer_.set(cell, digit);
            observer_.mark(Role::Focus, cell);
            observer_.measure(surenessSeries, network_.marginal(bit));
            observer_.measure(blankSeries, std::ranges::count(cover_.board(fixed_), 0));
            observer_.step(fix,
                           TANSAKU_TR("Fix %1, the surest bit, believed with a "
                                      "probability of %2. Its rivals go."),
                           cover_.options[bit], network_.marginal(bit));
        }
        return emptied;
    }

    void tellSweep(std::int64_t sweep) {
        const int surest = surestBit();
        showMarginals();
        showMessages(surest, BeliefStage::Swept);
        observer_.measure(surenessSeries, network_.marginal(surest));
        observer_.step(pass,
                       TANSAKU_TR("Sweep %1: each factor tells each bit how weak its "
                                  "rivals are. The strongest belief is %2."),
                       sweep, cover_.options[surest]);
    }

    void tellContradiction(const ExactCover::Group& group) {
        if (shown_ && group.isCell()) {
            observer_.mark(Role::Conflict, group.cell);
            observer_.step(retry,
                           TANSAKU_TR("%1 has no candidate left, so some belief was "
                                      "wrong. Start again, with noise."),
                           group.place());
        } else if (shown_) {
            observer_.mark(Role::Region, group.house);
            observer_.step(retry,
                           TANSAKU_TR("%1 has no place left in %2, so some belief was "
                                      "wrong. Start again, with noise."),
                           Value{group.digit}, group.place());
        }
    }

    void showMessages(int bit, BeliefStage stage) {
        observer_.draw(messagePanel,
                       [&] { return messagesTo(bit, cover_, network_, priors_, stage); });
        if (stage == BeliefStage::Fixed) {
            return;
        }
        std::set<int> rivals;
        for (const int factor : cover_.groupsOf[bit]) {
            for (const BeliefNetwork::Edge& edge : network_.edgesOf(factor)) {
                rivals.insert(edge.bit);
            }
        }
        for (const int other : rivals) {
            const auto [cell, digit] = cover_.options[other];
            observer_.mark(other == bit ? Role::Focus : Role::Cause, cell, digit);
        }
    }

    /// Only fixed digits go on the board, however sure a belief is.
    void showMarginals() {
        observer_.setAll(cover_.board(fixed_));
        observer_.draw(marginalPanel, [&] {
            std::vector<double> marginals(bitCount_);
            for (int bit = 0; bit < bitCount_; ++bit) {
                marginals[bit] = network_.marginal(bit);
            }
            return overlayOf(puzzle_, cover_, marginals);
        });
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    int bitCount_;
    std::int64_t sweeps_;
    BeliefNetwork network_;
    /// 0 for a bit that has left the graph.
    std::vector<double> priors_;
    /// How many bits each factor has left.
    std::vector<int> remaining_;
    std::vector<int> fixed_;
    std::int64_t attempt_ = 0;
    bool shown_ = false;
};

} // namespace

Engine<Puzzle> beliefEngine() {
    return {
        {
            .id = "belief",
            .name = TANSAKU_TR("Belief propagation"),
            .family = Family::Relaxation,
            .summary = TANSAKU_TR("Rules and candidates trade probabilities, and the "
                                  "surest candidate is fixed, one at a time."),
            .card = {TANSAKU_TR("A random bit for each candidate."),
                     TANSAKU_TR("Exactly-one factors that send messages to their bits."),
                     TANSAKU_TR("The bits that were fixed, surest first."),
                     TANSAKU_TR("Cycles misled the beliefs. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .coarse = true,
            .revision = 2,
            .showcase = "sudoku-two-givens",
            .options = {{.id = "sweeps",
                         .standard = 5,
                         .lowest = 1,
                         .highest = 1000,
                         .label = TANSAKU_TR("Sweeps"),
                         .help = TANSAKU_TR("Rounds of messages before each choice.")},
                        {.id = "noise",
                         .type = Option::Type::Real,
                         .standard = 0.5,
                         .highest = 5,
                         .label = TANSAKU_TR("Noise"),
                         .help = TANSAKU_TR("The spread of the prior log-odds in every "
                                            "attempt after the first.")},
                        {.id = "attempts",
                         .standard = 5000,
                         .lowest = 1,
                         .highest = 1e9,
                         .label = TANSAKU_TR("Attempts"),
                         .help = TANSAKU_TR("How often to start before giving up.")}},
            .code = {{start, 0, TANSAKU_TR("start from the candidates")},
                     {loop, 0, TANSAKU_TR("while a blank remains:"), noStep},
                     {reset, 1, TANSAKU_TR("reset all messages"), sinceRevision(2)},
                     {pass, 1, TANSAKU_TR("sweep: message ← 1 / Σ rivals")},
                     {fix, 1, TANSAKU_TR("fix the surest bit; drop rivals")},
                     {retry, 1, TANSAKU_TR("if a factor is empty: restart")},
                     {report, 0, TANSAKU_TR("report the fixed bits")}},
            .series = {{TANSAKU_TR("Blanks left"), 0}, {TANSAKU_TR("Surest belief"), 1}},
            .pictures = {TANSAKU_TR("Messages to the surest bit"), TANSAKU_TR("Marginals")},
        },
        runObserved<Decimation>,
    };
}

} // namespace tansaku::sudoku
