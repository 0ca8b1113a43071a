#include "engine/sudoku/techniques/supposer.h"

namespace tansaku::sudoku {
namespace {

constexpr int none = Needs::none;

} // namespace

Supposer::Supposer(const Board& board, Method method, Cancelled cancelled)
    : board_(board), needs_(board), method_(method), cancelled_(std::move(cancelled)),
      levels_(method.nesting + 2), struckBy_(board.digits().size() * board.size()) {
    Level& root = levels_.front();
    root.forced = root.harmless = std::vector<Digits>(board.digits().size());
    for (int need = 0; need < needs_.count(); ++need) {
        root.options.push_back(needs_.optionsOn(board, need));
    }
    for (const int cell : board.blanks()) {
        for (const int digit : DigitsIn{board.candidates(cell)}) {
            candidates_.push_back(needs_.candidateOf({cell, digit}));
        }
    }
    // The cells of a house, its digits, and one digit's rows or columns.
    ranks_ = board.geometry().houses;
    ranks_.resize((2 * board.houseCount()) + (2 * board.size()));
    for (int house = 0; house < board.houseCount(); ++house) {
        for (const int digit : DigitsIn{board.missing(house)}) {
            const int need = needs_.needOf(house, digit);
            ranks_[board.houseCount() + house].push_back(need);
            if (const int kind = board.kindOf(house); kind != boxKind) {
                ranks_[(2 * board.houseCount()) + (kind * board.size()) + digit - 1].push_back(
                    need);
            }
        }
    }
}

std::optional<Refutation> Supposer::refute(Choice supposed) {
    if ((levels_.front().harmless[supposed.variable] & digitBit(supposed.value)) != 0) {
        return std::nullopt;
    }
    suspects_ = candidates_;
    std::optional<Refutation> refutation = suppose(0, needs_.candidateOf(supposed));
    return refutation && method_.nesting > 0 ? shortened(std::move(*refutation)) : refutation;
}

std::optional<Refutation> Supposer::suppose(int depth, int candidate) {
    Level& outer = levels_[depth];
    Level& level = levels_[depth + 1];
    level.options = outer.options;
    level.forced = outer.forced;
    level.before = outer.options.data();
    level.reach = depth == method_.nesting ? method_.reach : Reach::Patterns;
    level.broken = none;
    level.scanned = 0;
    const std::size_t first = trail_.size();
    force(level, candidate, none);
    std::optional<Refutation> refutation;
    if (follow(depth + 1, first)) {
        refutation = extract(static_cast<int>(first), level.broken);
    } else {
        // What a harmless candidate forces is harmless too.
        for (std::size_t cell = 0; cell < level.forced.size(); ++cell) {
            outer.harmless[cell] |= level.forced[cell];
        }
    }
    trail_.resize(first);
    return refutation;
}

bool Supposer::follow(int depth, std::size_t next) {
    Level& level = levels_[depth];
    bool singlesTaken = depth > 1 || level.reach < Reach::Singles;
    while (true) {
        for (; next < trail_.size() && level.broken == none; ++next) {
            if (trail_[next].kind == Deduction::Kind::Forced) {
                spread(level, static_cast<int>(next));
            }
        }
        if (level.broken != none) {
            return true;
        }
        const bool moved =
            (!std::exchange(singlesTaken, true) && forceBoardSingles(level)) ||
            (level.reach == Reach::Patterns && (useLockedCandidates(level) || usePairs(level))) ||
            (depth <= method_.nesting && supposeFurther(depth));
        if (!moved) {
            return false;
        }
    }
}

void Supposer::force(Level& level, int candidate, int need) {
    const auto [cell, option] = needs_.membershipsOf(candidate)[0];
    if ((level.forced[cell] & option) == 0) {
        level.forced[cell] |= option;
        trail_.push_back({.candidate = candidate, .base = {need, none}});
    }
}

void Supposer::spread(Level& level, int event) {
    const auto [cell, digit] = needs_.choiceOf(trail_[event].candidate);
    for (const int peer : board_.geometry().peers[cell]) {
        if ((level.options[peer] & digitBit(digit)) != 0) {
            strike(level, needs_.candidateOf({peer, digit}), event);
        }
    }
    const Digits others = level.options[cell] & ~digitBit(digit);
    for (const int other : DigitsIn{level.reach == Reach::OneDigit ? 0 : others}) {
        strike(level, needs_.candidateOf({cell, other}), event);
    }
}

void Supposer::strike(Level& level, int candidate, int event) {
    if (level.broken != none) {
        return;
    }
    struckBy_[candidate] = event;
    for (const auto [need, option] : needs_.membershipsOf(candidate)) {
        const std::uint32_t left = level.options[need] &= ~option;
        if ((left & (left - 1)) != 0 || (level.reach == Reach::OneDigit && needs_.isCell(need))) {
            continue;
        }
        const bool pairsOnly =
            level.reach == Reach::Chain || (level.reach == Reach::Pairs && left != 0);
        if (pairsOnly && std::popcount(level.before[need]) > 2) {
            continue;
        }
        if (left != 0) {
            force(level, needs_.optionAt(need, std::countr_zero(left)), need);
        } else if (level.broken == none) {
            level.broken = need;
        }
    }
}

/// A hint comes to suppositions only once these are placed, but a wrong entry may come sooner.
bool Supposer::forceBoardSingles(Level& level) {
    const std::size_t before = trail_.size();
    for (int need = 0; need < needs_.count(); ++need) {
        if (std::has_single_bit(level.before[need])) {
            force(level, needs_.optionAt(need, std::countr_zero(level.before[need])), need);
        }
    }
    return trail_.size() > before;
}

int Supposer::sharedNeed(int candidate, int other, int besides) const {
    for (int place = 0; place < 4; ++place) {
        const int need = needs_.membershipsOf(candidate)[place].need;
        if (need != besides && need == needs_.membershipsOf(other)[place].need) {
            return need;
        }
    }
    return none;
}

bool Supposer::useLockedCandidates(Level& level) {
    for (int need = needs_.needOf(0, 1); need < needs_.count(); ++need) {
        const std::uint32_t options = level.options[need];
        if ((options & (options - 1)) == 0) {
            continue;
        }
        const int cover =
            sharedNeed(needs_.optionAt(need, std::countr_zero(options)),
                       needs_.optionAt(need, static_cast<int>(std::bit_width(options)) - 1), need);
        bool confined =
            cover != none && std::popcount(level.options[cover]) > std::popcount(options);
        for (const int index : IndicesIn{confined ? options : 0}) {
            confined = confined && needs_.serves(needs_.optionAt(need, index), cover);
        }
        if (confined && usePattern(level, {need, none}, {cover, none})) {
            return true;
        }
    }
    return false;
}

bool Supposer::usePairs(Level& level) {
    for (const std::vector<int>& rank : ranks_) {
        for (auto one = rank.begin(); one != rank.end(); ++one) {
            const std::uint32_t options = level.options[*one];
            const std::uint32_t higher = options & (options - 1);
            if (higher == 0 || (higher & (higher - 1)) != 0) {
                continue;
            }
            const auto other = std::find_if(
                one + 1, rank.end(), [&](int need) { return level.options[need] == options; });
            const auto coverAt = [&](std::uint32_t option) {
                const int index = std::countr_zero(option);
                return sharedNeed(needs_.optionAt(*one, index), needs_.optionAt(*other, index),
                                  none);
            };
            if (other != rank.end() &&
                usePattern(level, {*one, *other}, {coverAt(options), coverAt(higher)})) {
                return true;
            }
        }
    }
    return false;
}

bool Supposer::usePattern(Level& level, std::array<int, 2> base, std::array<int, 2> cover) {
    const auto event = static_cast<int>(trail_.size());
    for (const int need : cover) {
        for (const int index : IndicesIn{need == none ? 0 : level.options[need]}) {
            const int candidate = needs_.optionAt(need, index);
            if (needs_.serves(candidate, base[0]) || needs_.serves(candidate, base[1])) {
                continue;
            }
            if (event == std::ssize(trail_)) {
                trail_.push_back({.kind = Deduction::Kind::Pattern, .base = base, .cover = cover});
            }
            strike(level, candidate, event);
        }
    }
    return event < std::ssize(trail_);
}

bool Supposer::supposeFurther(int depth) {
    Level& level = levels_[depth];
    const std::vector<int>& suspects = depth == 1 ? suspects_ : candidates_;
    level.harmless = level.forced;
    for (std::size_t tried = 0; tried < suspects.size(); ++tried) {
        const int candidate = suspects[level.scanned++ % suspects.size()];
        const auto [cell, option] = needs_.membershipsOf(candidate)[0];
        if ((level.options[cell] & ~level.harmless[cell] & option) == 0) {
            continue;
        }
        if (depth < method_.nesting && cancelled_ && cancelled_()) {
            return false;
        }
        if (std::optional<Refutation> inner = suppose(depth, candidate)) {
            trail_.push_back({.kind = Deduction::Kind::Refuted,
                              .candidate = candidate,
                              .inner = std::make_shared<const Refutation>(std::move(*inner))});
            strike(level, candidate, static_cast<int>(trail_.size()) - 1);
            return true;
        }
    }
    return false;
}

std::vector<int> Supposer::premisesOf(const Deduction& deduction) const {
    std::vector<int> premises;
    for (const int need : deduction.base) {
        for (const int index : IndicesIn{need == none ? 0 : levels_.front().options[need]}) {
            const int candidate = needs_.optionAt(need, index);
            if (candidate != deduction.candidate && !needs_.serves(candidate, deduction.cover[0]) &&
                !needs_.serves(candidate, deduction.cover[1])) {
                premises.push_back(candidate);
            }
        }
    }
    return premises;
}

Refutation Supposer::extract(int first, int broken) const {
    Refutation refutation;
    std::vector<std::vector<int>> used(trail_.size() - first);
    const auto relyOn = [&](int candidate) {
        const int event = struckBy_[candidate];
        std::vector<int>& list = event < first ? refutation.borrowed : used[event - first];
        if (std::ranges::count(list, candidate) == 0) {
            list.push_back(candidate);
        }
    };
    const auto require = [&](const Deduction& deduction) {
        std::vector<Deduction::Premise> premises;
        for (const int candidate : premisesOf(deduction)) {
            relyOn(candidate);
            const Deduction& cause = trail_[struckBy_[candidate]];
            premises.push_back(
                {candidate, cause.kind == Deduction::Kind::Forced ? cause.candidate : none});
            ++refutation.length;
        }
        return premises;
    };
    refutation.broken = broken;
    refutation.premises = require({.base = {broken, none}});
    // A deduction rests only on earlier ones, so one pass backwards finds all that matter.
    for (auto event = std::ssize(trail_) - 1; event > first; --event) {
        if (used[event - first].empty()) {
            continue;
        }
        Deduction& deduction = refutation.deductions.emplace_back(trail_[event]);
        deduction.used = used[event - first];
        deduction.premises = require(deduction);
        ++refutation.length;
        if (deduction.inner) {
            std::ranges::for_each(deduction.inner->borrowed, relyOn);
            refutation.length += deduction.inner->length;
        }
    }
    refutation.deductions.push_back(trail_[first]);
    std::ranges::reverse(refutation.deductions);
    return refutation;
}

/// Further suppositions are taken as they come, and some only pave the way for what could do
/// without them. So each in turn is left out, and the proof is sought again among the rest.
Refutation Supposer::shortened(Refutation refutation) {
    const auto suspectsOf = [](const Refutation& proof) {
        std::vector<int> suspects;
        for (const Deduction& deduction : proof.deductions) {
            if (deduction.inner) {
                suspects.push_back(deduction.candidate);
            }
        }
        return suspects;
    };
    const std::vector<Digits> harmless = levels_.front().harmless;
    for (const int spared : suspectsOf(refutation)) {
        suspects_ = suspectsOf(refutation);
        if (std::erase(suspects_, spared) == 0) {
            continue;
        }
        std::optional<Refutation> other = suppose(0, refutation.deductions.front().candidate);
        if (other && other->length < refutation.length) {
            refutation = std::move(*other);
        }
    }
    levels_.front().harmless = harmless;
    return refutation;
}

} // namespace tansaku::sudoku
