// Reads a pattern back from what a step draws, and holds it against the technique's definition.

#include "tests/support/sudoku_position.h"

#include <algorithm>
#include <map>

namespace tansaku::testing {
namespace {

using sudoku::digitBit;
using sudoku::Technique;
using enum Technique;
using Link = Highlight::Link;

class PatternCheck {
public:
    PatternCheck(const SudokuPosition& position, const sudoku::Step& step)
        : position_(position), step_(step), technique_(step.technique),
          move_(step.placements.empty() ? step.eliminations.at(0) : step.placements.at(0)) {
        for (const auto& [role, variable, value] : step.pattern.spots) {
            if (role == Role::Region) {
                houses_.push_back(variable);
            } else if (value != 0) {
                drawn_.push_back({variable, value});
                cells_[role].insert(variable);
                all_.insert(variable);
                focusDigits_ |= role == Role::Focus ? digitBit(value) : 0;
            }
        }
        focus_ = cells_[Role::Focus];
        for (const Highlight::Outline& outline : step.pattern.outlines) {
            if (technique_ == AlsXz) {
                all_.insert(outline.variables.begin(), outline.variables.end());
            }
        }
    }

    bool holds() {
        const auto present = [&](Choice choice) { return position_.has(choice); };
        return std::ranges::all_of(drawn_, present) && everyVictim(present) &&
               std::ranges::all_of(step_.placements, present) &&
               step_.proof.size() == step_.inferences.size() && shapeHolds();
    }

private:
    [[nodiscard]] bool among(Technique first, Technique last) const {
        return first <= technique_ && technique_ <= last;
    }
    [[nodiscard]] bool named(std::string_view word) const {
        return sudoku::techniqueId(technique_).find(word) != std::string_view::npos;
    }
    template <class Test> [[nodiscard]] bool everyVictim(const Test& test) const {
        return std::ranges::all_of(step_.eliminations, test);
    }
    [[nodiscard]] int kindOf(int house) const { return house / position_.size(); }
    [[nodiscard]] int countWith(const Cells& cells, int candidates) const {
        return static_cast<int>(std::ranges::count_if(
            cells, [&](int cell) { return position_.countIn({cell}) == candidates; }));
    }

    bool shapeHolds() {
        if (among(FullHouse, NakedSingle)) {
            return single();
        }
        if (technique_ == BugPlusOne || technique_ == Guess) {
            return technique_ == Guess || grave();
        }
        if (among(XChain, GroupedAic) && technique_ != AlsXz && technique_ != SueDeCoq) {
            return chainHolds(position_, step_);
        }
        return step_.placements.empty() && eliminationHolds();
    }

    bool eliminationHolds() {
        if (among(Pointing, HiddenQuad)) {
            return among(Pointing, Claiming) ? lockedCandidates() : subset();
        }
        if (named("franken")) {
            return frankenFishHolds(position_, step_);
        }
        if (technique_ == SueDeCoq || among(AlsXyWing, DeathBlossom)) {
            return setsHold(position_, step_);
        }
        if (among(AvoidableRectangle1, AvoidableRectangle2)) {
            return avoidableRectangleHolds(position_, step_);
        }
        if (named("x-wing") || named("swordfish") || named("jellyfish")) {
            return fish();
        }
        if (among(EmptyRectangle, DualEmptyRectangle)) {
            return emptyRectangle();
        }
        if (among(ForcingChain, NestedForcingChain)) {
            return forcingChainHolds(position_, step_);
        }
        if (technique_ == RemotePairs) {
            return all_.size() >= 4 && position_.countIn(all_) == 2 && refutedLocally();
        }
        return std::ranges::all_of(step_.pattern.links, [&](Link link) { return real(link); }) &&
               linkedShape() && refutedLocally();
    }

    bool linkedShape() {
        if (among(Skyscraper, TurbotFish)) {
            return turbot();
        }
        if (among(XyWing, WWing)) {
            return wing();
        }
        if (among(UniqueRectangle1, HiddenRectangle)) {
            return rectangle();
        }
        return technique_ == AlsXz ? setsHold(position_, step_) : colouring();
    }

    [[nodiscard]] bool real(Link link) const {
        const Cells ends{link.from.variable, link.to.variable};
        if (!link.strong) {
            return position_.clash(link.from, link.to);
        }
        return ends.size() == 1
                   ? position_.countIn(ends) == 2 && link.from != link.to
                   : link.from.value == link.to.value && position_.fillHouse(link.from.value, ends);
    }

    /// Whether no way to fill the drawn cells keeps a victim, the strong links and uniqueness.
    [[nodiscard]] bool refutedLocally() const {
        return everyVictim([&](Choice victim) {
            std::vector<Choice> chosen{victim};
            return !canFill(all_.begin(), chosen);
        });
    }

    bool canFill(Cells::const_iterator cell, std::vector<Choice>& chosen) const {
        const auto ruledOut = [&](Choice choice) {
            return std::ranges::any_of(chosen,
                                       [&](Choice made) { return position_.clash(made, choice); });
        };
        if (technique_ != RemotePairs && std::ranges::any_of(step_.pattern.links, [&](Link link) {
                return link.strong && ruledOut(link.from) && ruledOut(link.to);
            })) {
            return false;
        }
        if (cell == all_.end()) {
            return !among(UniqueRectangle1, HiddenRectangle) ||
                   std::ranges::any_of(chosen, [&](Choice made) {
                       return focus_.contains(made.variable) &&
                              (focusDigits_ & digitBit(made.value)) == 0;
                   });
        }
        // A pattern of one digit says nothing of what else its cells hold. A digit past the
        // grid's last, another for each cell, stands for all that.
        const bool oneDigit = among(Skyscraper, TurbotFish) || named("colouring");
        for (int digit = 0; digit <= position_.size(); ++digit) {
            const Choice choice{*cell, digit == 0 ? position_.size() + 1 + *cell : digit};
            const bool open = digit == 0 ? oneDigit && chosen.front() != Choice{*cell, move_.value}
                                         : position_.has(choice) && !ruledOut(choice) &&
                                               (!oneDigit || digit == move_.value);
            chosen.push_back(choice);
            if (open && canFill(std::next(cell), chosen)) {
                return true;
            }
            chosen.pop_back();
        }
        return false;
    }

    [[nodiscard]] bool single() const {
        if (technique_ == NakedSingle) {
            return position_.countIn({move_.variable}) == 1;
        }
        return (technique_ == FullHouse
                    ? position_.blanksIn(houses_.at(0))
                    : position_.places(move_.value, houses_.at(0))) == Cells{move_.variable};
    }

    [[nodiscard]] bool lockedCandidates() const {
        return kindOf(houses_.at(technique_ == Pointing ? 0 : 1)) == 2 &&
               position_.places(move_.value, houses_[0]) == focus_ &&
               position_.housesAround(focus_).contains(houses_.at(1)) &&
               everyVictim([&](Choice victim) {
                   return victim.value == move_.value && position_.seesAll(victim.variable, focus_);
               });
    }

    [[nodiscard]] bool subset() const {
        const int count = 2 + (named("triple") ? 1 : 0) + (named("quad") ? 2 : 0);
        if (std::ssize(focus_) != count || std::popcount(focusDigits_) != count ||
            !position_.housesAround(focus_).contains(houses_.at(0))) {
            return false;
        }
        const auto inSubset = [&](Choice victim) {
            return (focusDigits_ & digitBit(victim.value)) != 0;
        };
        if (named("hidden")) {
            Cells rest = position_.blanksIn(houses_[0]);
            std::erase_if(rest, [&](int cell) { return focus_.contains(cell); });
            return (position_.digitsIn(rest) & focusDigits_) == 0 &&
                   everyVictim([&](Choice victim) {
                       return focus_.contains(victim.variable) && !inSubset(victim);
                   });
        }
        return position_.digitsIn(focus_) == focusDigits_ &&
               (!named("locked") || position_.housesAround(focus_).size() == 2) &&
               everyVictim([&](Choice victim) {
                   return inSubset(victim) && position_.seesAll(victim.variable, focus_);
               });
    }

    [[nodiscard]] bool fish() const {
        const int count = 2 + (named("swordfish") ? 1 : 0) + (named("jellyfish") ? 2 : 0);
        if (std::ssize(houses_) != (2 * count) + (named("siamese") ? 1 : 0)) {
            return false;
        }
        const Cells base(houses_.begin(), houses_.begin() + count);
        const Cells cover(houses_.begin() + count, houses_.end());
        return everyVictim([&](Choice victim) {
            // A Siamese fish draws one line too many, and each of its two leaves one out.
            return std::ranges::any_of(named("siamese") ? cover : Cells{-1}, [&](int spare) {
                Cells own = cover;
                own.erase(spare);
                return fishRemoves(base, own, victim);
            });
        });
    }

    [[nodiscard]] bool fishRemoves(const Cells& base, const Cells& cover, Choice victim) const {
        const int kind = kindOf(*base.begin());
        const auto covered = [&](int cell) {
            return cover.contains(position_.houseOf(cell, 1 - kind));
        };
        Cells fins;
        bool thin = false;
        for (const int line : base) {
            const Cells places = position_.places(victim.value, line);
            if (kind == 2 || kindOf(line) != kind || places.empty()) {
                return false;
            }
            thin = thin || std::ranges::count_if(places, covered) < 2;
            std::ranges::remove_copy_if(places, std::inserter(fins, fins.end()), covered);
        }
        return fins.empty() == among(XWing, Jellyfish) &&
               (named("siamese") || thin == named("sashimi")) && covered(victim.variable) &&
               !base.contains(position_.houseOf(victim.variable, kind)) &&
               position_.seesAll(victim.variable, fins);
    }

    [[nodiscard]] bool turbot() const {
        const std::vector<Link>& links = step_.pattern.links;
        if (links.size() != (technique_ == DualKite ? 6 : 3)) {
            return false;
        }
        const auto lies = [&](int link, int kind) {
            return position_.inHouse(links[link].from.variable,
                                     position_.houseOf(links[link].to.variable, kind));
        };
        const auto laid = [&](int first, int second, int joint) {
            return lies(0, first) && lies(1, second) && lies(2, joint);
        };
        // The arrows run from one tip through the hinge to the other.
        if (links[0].to != links[2].from || links[2].to != links[1].from) {
            return false;
        }
        if (technique_ == Skyscraper) {
            return laid(0, 0, 1) || laid(1, 1, 0);
        }
        return technique_ == TurbotFish ? all_.size() == 4 : laid(0, 1, 2) || laid(1, 0, 2);
    }

    [[nodiscard]] bool emptyRectangle() const {
        const int digit = move_.value;
        const Cells cross = position_.places(digit, houses_.at(0));
        const auto removes = [&](int victim, int near, int far) {
            return position_.sees(victim, far) && std::ranges::all_of(cross, [&](int cell) {
                       return position_.sees(cell, near) || position_.sees(cell, victim);
                   });
        };
        return kindOf(houses_[0]) == 2 && position_.housesAround(cross).size() == 1 &&
               everyVictim([&](Choice victim) {
                   return victim.value == digit &&
                          std::ranges::any_of(step_.pattern.links, [&](Link link) {
                              return link.strong && real(link) &&
                                     removes(victim.variable, link.to.variable, link.from.variable);
                          });
               });
    }

    [[nodiscard]] bool wing() const {
        if (technique_ == WWing) {
            const std::vector<Link>& links = step_.pattern.links;
            const auto continued = std::ranges::count_if(links, [&](Link link) {
                return std::ranges::count(links, link.to, &Link::from) == 1;
            });
            return continued >= 4 && focus_.size() == 2 && all_.size() == 4 &&
                   countWith(focus_, 2) == 2 && position_.countIn(focus_) == 2;
        }
        return all_.size() == 3 && position_.countIn(all_) == 3 &&
               countWith(all_, 2) == (technique_ == XyWing ? 3 : 2);
    }

    [[nodiscard]] bool rectangle() const {
        Cells houses;
        Cells roof;
        for (const int cell : focus_) {
            houses.insert({position_.houseOf(cell, 0), position_.houseOf(cell, 1),
                           position_.houseOf(cell, 2)});
            if (position_.candidates[cell] != focusDigits_) {
                roof.insert(cell);
            }
        }
        if (focus_.size() != 4 || houses.size() != 6 || std::popcount(focusDigits_) != 2 ||
            roof.empty()) {
            return false;
        }
        const bool side = roof.size() == 2 && !position_.housesAround(roof).empty();
        const std::size_t links = step_.pattern.links.size();
        const bool oneExtra = position_.countIn(focus_) == 3;
        const std::map<Technique, bool> shapes{{UniqueRectangle1, roof.size() == 1},
                                               {UniqueRectangle2, side && oneExtra},
                                               {UniqueRectangle3, side && all_.size() > 4},
                                               {UniqueRectangle4, side && links == 1},
                                               {UniqueRectangle5, !side && oneExtra},
                                               {UniqueRectangle6, roof.size() == 2 && links == 4},
                                               {HiddenRectangle, roof.size() < 4 && links == 2}};
        return shapes.at(technique_);
    }

    [[nodiscard]] bool grave() const {
        SudokuPosition without = position_;
        without.candidates[move_.variable] &= ~digitBit(move_.value);
        for (int house = 0; house < 3 * without.size(); ++house) {
            for (int digit = 1; digit <= without.size(); ++digit) {
                const Cells places = without.places(digit, house);
                if (!places.empty() &&
                    (places.size() != 2 || without.countIn({*places.begin()}) != 2 ||
                     without.countIn({*places.rbegin()}) != 2)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool colouring() {
        const auto joins = [&](Link link, Role one, Role other) {
            const Cells ends{link.from.variable, link.to.variable};
            const auto touches = [&](Role role) {
                return std::ranges::find_first_of(ends, cells_[role]) != ends.end();
            };
            return touches(one) && touches(other);
        };
        const auto clusters =
            std::ssize(all_) - std::ranges::count(step_.pattern.links, true, &Link::strong);
        return clusters == (technique_ == MultiColouring ? 2 : 1) &&
               std::ranges::all_of(step_.pattern.links, [&](Link link) {
                   return !link.strong || joins(link, Role::Focus, Role::Cause) ||
                          joins(link, Role::Option, Role::Conflict);
               });
    }

    const SudokuPosition& position_;
    const sudoku::Step& step_;
    Technique technique_;
    /// The first placement, or else the first elimination.
    Choice move_;
    std::vector<int> houses_;
    std::vector<Choice> drawn_;
    std::map<Role, Cells> cells_;
    Cells all_;
    Cells focus_;
    sudoku::Digits focusDigits_ = 0;
};

} // namespace

bool patternHolds(const SudokuPosition& position, const sudoku::Step& step) {
    return PatternCheck(position, step).holds();
}

} // namespace tansaku::testing
