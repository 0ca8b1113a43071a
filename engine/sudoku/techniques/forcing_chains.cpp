// Suppose a candidate, follow the singles that it forces, and reach a cell with no candidate or a
// house with no place for a digit. Only the inferences that the contradiction needs are shown.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

constexpr int none = -1;

/// How freely a supposition is followed. Sudoku Explainer rates each on a range of its own.
enum class Reach : std::uint8_t {
    /// Only the supposed digit.
    OneDigit,
    /// Only through cells and houses that had two options to begin with.
    Pairs,
    Anywhere,
};

constexpr int baseDifficulty(Reach reach) {
    return std::array{75, 80, 85}.at(static_cast<std::size_t>(reach));
}

/// Something that must hold one of its options: a digit in a house, or with no house a cell.
struct Need {
    int house = none;
    /// The digit, or the cell.
    int subject = 0;
};

class Supposition {
public:
    explicit Supposition(const Board& board)
        : board_(board), struckBy_(board.digits().size() * board.size()) {}

    /// Whether the candidate leads to a contradiction.
    bool refute(Choice supposed, Reach reach) {
        reach_ = reach;
        std::ranges::fill(struckBy_, none);
        forced_ = {{supposed, {}}};
        isForced_.assign(struckBy_.size(), false);
        isForced_[slotOf(supposed)] = true;
        trial_ = board_;
        broken_.reset();
        for (int next = 0; next < std::ssize(forced_) && !broken_; ++next) {
            const auto [cell, digit] = forced_[next].choice;
            for (const int peer : trial_->places(digit) & board_.peersOf(cell)) {
                strike({peer, digit}, next);
            }
            const Digits others = trial_->candidates(cell) & ~digitBit(digit);
            for (const int other : DigitsIn{reach == Reach::OneDigit ? 0 : others}) {
                strike({cell, other}, next);
            }
        }
        return broken_.has_value();
    }

    void report(Findings& findings) const {
        // A placement rests only on earlier ones, so one pass backwards finds all that matter.
        std::vector<bool> needed(forced_.size());
        int length = 0;
        const auto require = [&](Need need, Choice kept) {
            for (const Choice option : struckOptions(need, kept)) {
                needed[struckBy_[slotOf(option)]] = true;
                ++length;
            }
        };
        require(*broken_, {});
        for (auto index = std::ssize(forced_) - 1; index > 0; --index) {
            if (needed[index]) {
                require(forced_[index].need, forced_[index].choice);
                ++length;
            }
        }
        const int difficulty = baseDifficulty(reach_) + lengthSurcharge(length);
        if (findings.wants(difficulty, length)) {
            Sketch sketch(board_, Technique::ForcingChain, difficulty);
            sketch.step.length = length;
            narrate(sketch, needed);
            findings.add(sketch);
        }
    }

private:
    struct Forced {
        Choice choice;
        Need need;
    };

    [[nodiscard]] int slotOf(Choice choice) const {
        return (choice.variable * board_.size()) + choice.value - 1;
    }

    [[nodiscard]] static std::uint32_t optionsOf(const Board& board, Need need) {
        return need.house == none ? board.candidates(need.subject)
                                  : board.indices(need.subject, need.house);
    }

    [[nodiscard]] Choice optionAt(Need need, int index) const {
        return need.house == none
                   ? Choice{need.subject, index + 1}
                   : Choice{board_.geometry().houses[need.house][index], need.subject};
    }

    void strike(Choice choice, int cause) {
        if (broken_) {
            return;
        }
        struckBy_[slotOf(choice)] = cause;
        trial_->eliminate(choice.variable, choice.value);
        if (reach_ != Reach::OneDigit) {
            review({none, choice.variable});
        }
        for (const int house : board_.geometry().housesOf[choice.variable]) {
            review({house, choice.value});
        }
    }

    void review(Need need) {
        const std::uint32_t left = optionsOf(*trial_, need);
        if (left == 0 && !broken_) {
            broken_ = need;
        }
        if (!std::has_single_bit(left) ||
            (reach_ == Reach::Pairs && std::popcount(optionsOf(board_, need)) > 2)) {
            return;
        }
        const Choice last = optionAt(need, std::countr_zero(left));
        if (!isForced_[slotOf(last)]) {
            isForced_[slotOf(last)] = true;
            forced_.push_back({last, need});
        }
    }

    /// The options that had gone when the need forced its last one, or broke.
    [[nodiscard]] std::vector<Choice> struckOptions(Need need, Choice kept = {}) const {
        std::vector<Choice> options;
        for (const int index : IndicesIn{optionsOf(board_, need)}) {
            if (optionAt(need, index) != kept) {
                options.push_back(optionAt(need, index));
            }
        }
        return options;
    }

    void narrate(Sketch& sketch, const std::vector<bool>& needed) const {
        const auto [cell, digit] = forced_.front().choice;
        sketch.mark(Role::Cause, {cell}, digitBit(digit));
        sketch.remove({cell}, digitBit(digit));
        sketch.prove(TANSAKU_TR("Suppose that %1 is %2."), Variable{cell}, Value{digit});
        for (std::size_t index = 1; index < forced_.size(); ++index) {
            if (needed[index]) {
                narrateForced(sketch, forced_[index]);
            }
        }
        const Need need = *broken_;
        const CellSet causes = drawStruck(sketch, struckOptions(need), Role::Conflict);
        if (need.house == none) {
            sketch.prove(TANSAKU_TR("Now, because of %1, %2 has no candidate left."), causes,
                         Variable{need.subject});
            sketch.explain(TANSAKU_TR("If %1 were %2, the digits that it forces would "
                                      "leave %3 with no candidate."),
                           Variable{cell}, Value{digit}, Variable{need.subject});
        } else {
            sketch.house(need.house);
            sketch.prove(TANSAKU_TR("Now, because of %1, %2 has no place left in %3."), causes,
                         Value{need.subject}, Region{need.house});
            sketch.explain(TANSAKU_TR("If %1 were %2, the digits that it forces would "
                                      "leave no place for %3 in %4."),
                           Variable{cell}, Value{digit}, Value{need.subject}, Region{need.house});
        }
    }

    void narrateForced(Sketch& sketch, const Forced& forced) const {
        const auto [cell, digit] = forced.choice;
        const std::vector<Choice> struck = struckOptions(forced.need, forced.choice);
        const CellSet causes = drawStruck(sketch, struck, Role::Option);
        sketch.mark(Role::Focus, {cell}, digitBit(digit));
        for (const Choice option : struck) {
            sketch.strongLink(option, forced.choice);
        }
        if (forced.need.house == none) {
            sketch.prove(TANSAKU_TR("Because of %1, %2 can only be %3."), causes, Variable{cell},
                         Value{digit});
        } else {
            sketch.prove(TANSAKU_TR("Because of %1, the only place for %2 in %3 is %4."), causes,
                         Value{digit}, Region{forced.need.house}, Variable{cell});
        }
    }

    /// Returns the cells whose digits struck the options out.
    CellSet drawStruck(Sketch& sketch, const std::vector<Choice>& options, Role role) const {
        CellSet causes;
        for (const Choice option : options) {
            const Choice cause = forced_[struckBy_[slotOf(option)]].choice;
            sketch.mark(role, {option.variable}, digitBit(option.value));
            sketch.weakLink(cause, option);
            causes.insert(cause.variable);
        }
        return causes;
    }

    const Board& board_;
    Reach reach_ = Reach::Anywhere;
    /// Forced digits stay candidates here, so that a need which they meet is never empty.
    std::optional<Board> trial_;
    std::vector<Forced> forced_;
    std::vector<bool> isForced_;
    /// For each candidate, the index of the forced digit that struck it out.
    std::vector<int> struckBy_;
    std::optional<Need> broken_;
};

} // namespace

void findForcingChains(const Board& board, Findings& findings) {
    Supposition supposition(board);
    for (const Reach reach : {Reach::OneDigit, Reach::Pairs, Reach::Anywhere}) {
        for (const int cell : board.blanks()) {
            if (findings.finished() || !findings.wants(baseDifficulty(reach))) {
                return;
            }
            for (const int digit : DigitsIn{board.candidates(cell)}) {
                if (supposition.refute({cell, digit}, reach)) {
                    supposition.report(findings);
                }
            }
        }
    }
}

} // namespace tansaku::sudoku
