// The rules of sudoku as data for the matcher in store.h. The code here only narrates what fired,
// and branches when nothing can.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/rules/chr/chr_pictures.h"
#include "engine/sudoku/methods/rules/chr/store.h"
#include "engine/sudoku/methods/shared/domains.h"

namespace tansaku::sudoku {
namespace {

using namespace chr;

enum Line : std::uint8_t { fill, header, loop, strike, fail, fix, report, stall, branch, undo };
enum Panel : std::uint8_t { rulePanel, storePanel };
enum Symbol : std::uint8_t { row, column, box, digit, candidate, fixed };

/// The arguments of `candidate` and `fixed` are a row, a column, a box and a digit.
const Program& program() {
    // Rules come in fours: for a cell, a row, a column and a box.
    constexpr auto clear = [](std::string_view name, std::string_view rival) {
        return Rule{.name = name, .kept = {{fixed, "RCBV"}}, .removed = {{candidate, rival}}};
    };
    constexpr auto starve = [](std::string_view name, Pattern first, Pattern second,
                               std::string_view place) {
        return Rule{.name = name,
                    .kept = {first, second},
                    .absent = {{fixed, place}, {candidate, place}},
                    .fails = true};
    };
    constexpr auto single = [](std::string_view name, std::string_view rival,
                               std::string_view guard) {
        return Rule{.name = name,
                    .removed = {{candidate, "RCBV"}},
                    .absent = {{candidate, rival}},
                    .guard = guard,
                    .body = {{fixed, "RCBV"}}};
    };
    static const Program sudoku{.symbols = {"row", "column", "box", "digit", "candidate", "fixed"},
                                .rules = {
                                    clear("same_cell", "RC__"),
                                    clear("same_row", "R__V"),
                                    clear("same_column", "_C_V"),
                                    clear("same_box", "__BV"),
                                    starve("empty_cell", {row, "R"}, {column, "C"}, "RC__"),
                                    starve("lost_in_row", {row, "R"}, {digit, "V"}, "R__V"),
                                    starve("lost_in_column", {column, "C"}, {digit, "V"}, "_C_V"),
                                    starve("lost_in_box", {box, "B"}, {digit, "V"}, "__BV"),
                                    single("last_in_cell", "RC_X", "XV"),
                                    single("last_in_row", "RX_V", "XC"),
                                    single("last_in_column", "XC_V", "XR"),
                                    single("last_in_box", "XYBV", "XRYC"),
                                }};
    return sudoku;
}

template <class Observer> class RuleHandling {
public:
    RuleHandling(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), geometry_(Geometry::of(puzzle)), search_(search), observer_(search),
          store_(program()) {}

    void run() {
        for (int value = 1; value <= puzzle_.size(); ++value) {
            for (const int symbol : {row, column, box, digit}) {
                store_.add({symbol, {value}});
            }
        }
        const std::vector<Digits> candidates = directCandidates(puzzle_);
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            for (const int value : DigitsIn{candidates[cell]}) {
                store_.add(about(puzzle_.givens[cell] == 0 ? candidate : fixed, cell, value));
            }
        }
        showStore(0);
        observer_.step(fill, TANSAKU_TR("The store starts with “fixed” for each given, "
                                        "and “candidate” for each digit left open."));
        solve(rootNode);
        search_.exhaust();
    }

private:
    void solve(Node node) {
        if (!fireRules(node)) {
            return;
        }
        const std::vector<Digits> open = digitsBy(candidate);
        const int cell = smallestOpenDomain(open);
        if (cell < 0) {
            observer_.submit(node, board());
            observer_.step(report, TANSAKU_TR("Every cell is fixed: a solution."));
            return;
        }
        if (!search_.flag("branching")) {
            const Message stalled{
                TANSAKU_TR("No rule can fire and branching is off, so the open cells stay open.")};
            observer_.step(stall, stalled);
            search_.giveUp(stalled);
            return;
        }
        observer_.announce(node, std::popcount(open[cell]));
        const std::size_t moment = store_.moment();
        for (const int value : DigitsIn{open[cell]}) {
            const Node child = observer_.open(node, {cell, value});
            store_.add(about(fixed, cell, value));
            showStore(cell);
            observer_.mark(Role::Focus, cell, value);
            observer_.step(branch, TANSAKU_TR("No rule can fire. Branch: add “fixed” for %1."),
                           Choice{cell, value});
            solve(child);
            if (search_.done()) {
                return;
            }
            store_.undo(moment);
            observer_.backtrack(child);
            showStore(cell);
            observer_.mark(Role::Focus, cell);
            observer_.step(undo, TANSAKU_TR("Put the store back as it was before %1."),
                           Choice{cell, value});
        }
    }

    /// Returns whether the store came to rest without failing.
    bool fireRules(Node node) {
        while (!search_.done()) {
            const std::optional<Firing> firing = store_.fire();
            if (!firing) {
                return true;
            }
            observer_.draw(rulePanel, [&] { return firingListing(program(), *firing); });
            if (program().rules[firing->rule].fails) {
                observer_.prune(node);
                narrateFailure(firing->matched[0], firing->matched[1]);
                return false;
            }
            if constexpr (Observer::watching) {
                narrate(*firing);
            }
        }
        return false;
    }

    void narrateFailure(const Constraint& first, const Constraint& second) {
        if (second.symbol == column) {
            const int cell = cellOf({fixed, {first.arguments[0], second.arguments[0]}});
            observer_.mark(Role::Conflict, cell);
            observer_.step(fail, TANSAKU_TR("%1 has no candidate left: the store fails."),
                           Variable{cell});
            return;
        }
        const int house = (first.symbol * puzzle_.size()) + first.arguments[0] - 1;
        observer_.mark(Role::Region, house);
        observer_.step(fail, TANSAKU_TR("%1 has no place left in %2: the store fails."),
                       Value{second.arguments[0]}, Region{house});
    }

    void narrate(const Firing& firing) {
        const int cell = cellOf(firing.matched.back());
        const int value = firing.matched.back().arguments[3];
        const int houseKind = (firing.rule % 4) - 1;
        showStore(cell);
        if (houseKind >= 0) {
            observer_.mark(Role::Region, geometry_.housesOf[cell][houseKind]);
        }
        if (firing.added.empty()) {
            const Choice cause{cellOf(firing.matched[0]), firing.matched[0].arguments[3]};
            observer_.mark(Role::Cause, cause.variable);
            observer_.removeCandidate(cell, value);
            observer_.step(strike, TANSAKU_TR("%1 is fixed, so the candidate %2 goes."), cause,
                           Choice{cell, value});
            return;
        }
        observer_.mark(Role::Focus, cell, value);
        if (houseKind < 0) {
            observer_.step(fix, TANSAKU_TR("%1 is the last candidate of %2: fix it."), Value{value},
                           Variable{cell});
        } else {
            observer_.step(fix, TANSAKU_TR("%1 is the last place for %2 in %3: fix it."),
                           Variable{cell}, Value{value},
                           Region{geometry_.housesOf[cell][houseKind]});
        }
    }

    /// Shows the store on the board, and lists its constraints from that cell on.
    void showStore(int from) {
        if constexpr (Observer::watching) {
            const std::vector<int> digits = board();
            const std::vector<Digits> open = digitsBy(candidate);
            observer_.setAll(digits);
            observer_.setAllCandidates(open);
            observer_.measure(0, std::ssize(store_.all(candidate)));
            observer_.measure(1, std::ssize(store_.all(fixed)));
            Listing listing;
            for (int cell = from; cell < puzzle_.cellCount() && listing.lines.size() < 12; ++cell) {
                const Tone tone = cell == from ? Tone::Active : Tone::Plain;
                if (digits[cell] != 0) {
                    listing.lines.push_back(
                        {program().write(about(fixed, cell, digits[cell])), tone});
                }
                for (const int value : DigitsIn{open[cell]}) {
                    listing.lines.push_back({program().write(about(candidate, cell, value)), tone});
                }
            }
            observer_.draw(storePanel, [&] { return listing; });
        }
    }

    [[nodiscard]] Constraint about(int symbol, int cell, int value) const {
        const auto [inRow, inColumn, inBox] = geometry_.housesOf[cell];
        const int size = puzzle_.size();
        return {symbol, {inRow + 1, (inColumn % size) + 1, (inBox % size) + 1, value}};
    }

    [[nodiscard]] int cellOf(const Constraint& constraint) const {
        return ((constraint.arguments[0] - 1) * puzzle_.size()) + constraint.arguments[1] - 1;
    }

    [[nodiscard]] std::vector<Digits> digitsBy(int symbol) const {
        std::vector<Digits> digits(puzzle_.cellCount());
        for (const Constraint& constraint : store_.all(symbol)) {
            digits[cellOf(constraint)] |= digitBit(constraint.arguments[3]);
        }
        return digits;
    }

    [[nodiscard]] std::vector<int> board() const {
        std::vector<int> digits(puzzle_.cellCount());
        for (const Constraint& constraint : store_.all(fixed)) {
            digits[cellOf(constraint)] = constraint.arguments[3];
        }
        return digits;
    }

    const Puzzle& puzzle_;
    const Geometry& geometry_;
    Search& search_;
    Observer observer_;
    Store store_;
};

} // namespace

Engine<Puzzle> chrEngine() {
    return {
        {
            .id = "chr",
            .name = TANSAKU_TR("Constraint Handling Rules"),
            .family = Family::Rules,
            .summary = TANSAKU_TR("Twelve rules rewrite a store of constraints."),
            .card = {TANSAKU_TR("A “candidate” or “fixed” constraint in a store."),
                     TANSAKU_TR("Heads, a guard and a body, which a matcher fires."),
                     TANSAKU_TR("A store in which every cell is fixed."),
                     TANSAKU_TR("Every branch fails: there is no solution. Without "
                                "branching, a stall proves nothing.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-nearly",
            .options = {{.id = "branching",
                         .type = Option::Type::Flag,
                         .standard = 1,
                         .label = TANSAKU_TR("Branching"),
                         .help = TANSAKU_TR("Try each candidate of a cell when no rule "
                                            "can fire. Without it, the run stalls.")}},
            .code = {{fill, 0, TANSAKU_TR("fill the store from the givens")},
                     {header, 0, TANSAKU_TR("solve(store):"), noStep},
                     {loop, 1, TANSAKU_TR("fire the first rule that matches:"), noStep},
                     {strike, 2, TANSAKU_TR("fixed \\ candidate <=> true")},
                     {fail, 2, TANSAKU_TR("no candidate, no fixed <=> fail")},
                     {fix, 2, TANSAKU_TR("last candidate <=> fixed")},
                     {report, 1, TANSAKU_TR("if all are fixed: report it")},
                     {stall, 1, TANSAKU_TR("if branching is off: give up")},
                     {branch, 1, TANSAKU_TR("fix each candidate of a cell:")},
                     {undo, 2, TANSAKU_TR("solve(store), then undo")}},
            .tree = true,
            .series = {{TANSAKU_TR("“candidate” constraints")},
                       {TANSAKU_TR("“fixed” constraints")}},
            .pictures = {TANSAKU_TR("The rule, and what it matched"), TANSAKU_TR("The store")},
        },
        runObserved<RuleHandling>,
    };
}

} // namespace tansaku::sudoku
