#include "engine/sudoku/techniques/findings.h"

#include <tuple>

namespace tansaku::sudoku {
namespace {

/// Of two steps that are as easy, the one that does more comes first.
auto effort(const Step& step) {
    return std::tuple(step.difficulty, step.length, -std::ssize(step.placements),
                      -std::ssize(step.eliminations));
}

std::vector<int> effectOf(const Step& step) {
    std::vector<int> effect{static_cast<int>(step.technique)};
    for (const auto [cell, digit] : step.placements) {
        effect.insert(effect.end(), {cell, digit});
    }
    for (const auto [cell, digit] : step.eliminations) {
        effect.insert(effect.end(), {cell, -digit});
    }
    return effect;
}

} // namespace

void Sketch::addSpot(Highlight::Spot spot) {
    // A candidate keeps the first role that it is given.
    const auto same = [&](const Highlight::Spot& drawn) {
        return drawn.variable == spot.variable && drawn.value == spot.value &&
               (drawn.role == Role::Region) == (spot.role == Role::Region);
    };
    recent_.spots.push_back(spot);
    if (depth == 0 && std::ranges::none_of(step.pattern.spots, same)) {
        step.pattern.spots.push_back(spot);
    }
}

void Sketch::addLink(Highlight::Link link) {
    recent_.links.push_back(link);
    if (depth == 0) {
        step.pattern.links.push_back(link);
    }
}

Text Sketch::outlineSet(const CellSet& cells) {
    static constexpr std::array letters{"A", "B", "C", "D", "E", "F", "G", "H", "I",
                                        "J", "K", "L", "M", "N", "O", "P", "Q", "R",
                                        "S", "T", "U", "V", "W", "X", "Y", "Z"};
    std::vector<Highlight::Outline>& outlines = step.pattern.outlines;
    const std::vector<int> listed = cells.listed();
    const auto number = static_cast<int>(
        std::ranges::find(outlines, listed, &Highlight::Outline::variables) - outlines.begin());
    recent_.outlines.push_back({Highlight::Outline::Kind::Set, number, listed});
    if (number == std::ssize(outlines)) {
        outlines.push_back(recent_.outlines.back());
    }
    return {letters.at(number % letters.size())};
}

void Sketch::outlineHouse(Highlight::Outline::Kind kind, int house) {
    this->house(house);
    step.pattern.outlines.push_back({kind, 0, board_->geometry().houses[house]});
}

void Sketch::house(int house) {
    addSpot({Role::Region, house});
}

void Sketch::mark(Role role, const CellSet& cells, Digits digits) {
    for (const int cell : cells) {
        for (const int digit : DigitsIn{digits & board_->candidates(cell)}) {
            addSpot({role, cell, digit});
        }
    }
}

void Sketch::markClaim(Role role, const CellSet& cells, int digit) {
    mark(role, cells, digitBit(digit));
    std::vector<Choice> group;
    for (const int cell : cells) {
        group.push_back({cell, digit});
    }
    if (group.size() > 1) {
        recent_.groups.push_back(group);
        step.pattern.groups.push_back(std::move(group));
    }
}

void Sketch::markCell(Role role, int cell) {
    addSpot({role, cell});
}

void Sketch::conjugates(const ConjugatePair& pair, int digit, Role role) {
    house(pair.house);
    mark(role, {pair.first, pair.second}, digitBit(digit));
    strongLink({pair.first, digit}, {pair.second, digit});
}

void Sketch::remove(const CellSet& cells, Digits digits) {
    for (const int cell : cells) {
        for (const int digit : DigitsIn{digits & board_->candidates(cell)}) {
            step.eliminations.push_back({cell, digit});
        }
    }
}

void Sketch::settle(int cell, int digit) {
    step.placements.push_back({cell, digit});
    remove({cell}, ~digitBit(digit));
}

void Sketch::merge(const Step& other) {
    for (const Highlight::Spot& spot : other.pattern.spots) {
        addSpot(spot);
    }
    for (const Highlight::Link& link : other.pattern.links) {
        addLink(link);
    }
    for (const Choice choice : other.eliminations) {
        step.eliminations.push_back(choice);
    }
    prove(other.idea.text);
    step.proof.back() = other.idea;
}

Findings Findings::all(Cancelled cancelled) {
    Findings findings;
    findings.cancelled_ = std::move(cancelled);
    findings.keepsAll_ = true;
    return findings;
}

Findings Findings::easiest(Cancelled cancelled, int satisfying, int ceiling) {
    Findings findings;
    findings.cancelled_ = std::move(cancelled);
    findings.satisfying_ = satisfying;
    findings.ceiling_ = ceiling;
    return findings;
}

bool Findings::wants(int difficulty, int length) const {
    if (keepsAll_ || steps_.empty()) {
        return difficulty <= ceiling_;
    }
    const Step& kept = steps_.front();
    return !satisfied() && std::pair(difficulty, length) <= std::pair(kept.difficulty, kept.length);
}

bool Findings::satisfied() const {
    return !keepsAll_ && !steps_.empty() && steps_.front().difficulty <= satisfying_;
}

void Findings::add(Sketch& sketch) {
    Step& step = sketch.step;
    if ((step.placements.empty() && step.eliminations.empty()) ||
        !wants(step.difficulty, step.length)) {
        return;
    }
    std::ranges::sort(step.eliminations, {},
                      [](Choice choice) { return std::pair(choice.variable, choice.value); });
    step.eliminations.erase(std::ranges::unique(step.eliminations).begin(),
                            step.eliminations.end());
    const std::size_t index =
        keepsAll_ ? known_.try_emplace(effectOf(step), steps_.size()).first->second : 0;
    if (index == steps_.size()) {
        steps_.push_back(std::move(step));
    } else if (effort(step) < effort(steps_[index])) {
        steps_[index] = std::move(step);
    }
}

std::vector<Step> Findings::take() {
    std::multimap<std::pair<Technique, decltype(effort({}))>, Step*> order;
    for (Step& step : steps_) {
        order.emplace(std::pair(step.technique, effort(step)), &step);
    }
    std::vector<Step> sorted;
    sorted.reserve(order.size());
    for (const auto& [rank, step] : order) {
        sorted.push_back(std::move(*step));
    }
    steps_.clear();
    known_.clear();
    return sorted;
}

bool EffectsSeen::fresh(Technique technique, const std::vector<Choice>& victims, int length) {
    std::vector<int> effect{static_cast<int>(technique)};
    for (const auto [cell, digit] : victims) {
        effect.push_back((cell * std::numeric_limits<Digits>::digits) + digit);
    }
    std::sort(effect.begin() + 1, effect.end());
    int& shortest = shortest_.try_emplace(std::move(effect), length + 1).first->second;
    return std::exchange(shortest, std::min(shortest, length)) > length;
}

std::vector<Digits> candidatesAlong(const Board& board, int house) {
    std::vector<Digits> candidates(board.size());
    std::ranges::transform(board.geometry().houses[house], candidates.begin(),
                           [&](int cell) { return board.candidates(cell); });
    return candidates;
}

int lengthSurcharge(int length) {
    // A tenth more past each of 4, 6, 8, 12, 16, 24 and so on.
    int surcharge = 0;
    for (int mark = 4; length > mark; ++surcharge) {
        mark = surcharge % 2 == 0 ? mark * 3 / 2 : mark * 4 / 3;
    }
    return surcharge;
}

} // namespace tansaku::sudoku
