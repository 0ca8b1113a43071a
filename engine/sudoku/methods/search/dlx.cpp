// Knuth's Algorithm X on dancing links. A row of the matrix is an option (a digit in a cell), and a
// column is a need: a cell that wants a digit, or a house that wants a certain digit.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/methods/search/dancing_links.h"
#include "engine/sudoku/methods/shared/narration.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { build, header, report, pick, fail, loop, take, cover, recurse, uncover };
enum Panel : std::uint8_t { tightestNeeds };

template <class Observer> class AlgorithmX {
public:
    AlgorithmX(const Puzzle& puzzle, Search& search)
        : geometry_(Geometry::of(puzzle)), search_(search), observer_(search), cover_(puzzle),
          links_(cover_), board_(puzzle.givens), candidates_(board_.size()) {}

    void run() {
        for (int option = 0; option < std::ssize(cover_.options); ++option) {
            showLinked(option);
        }
        observer_.step(build,
                       TANSAKU_TR("Link the matrix. Options (a digit in a cell): %1. "
                                  "Needs, each to be met exactly once: %2."),
                       cover_.options.size(), cover_.groups.size());
        expand(rootNode);
        search_.exhaust();
    }

private:
    void expand(Node node) {
        const int need = links_.shortestColumn();
        observer_.draw(tightestNeeds, [&] { return tabulate(need); });
        if (need == DancingLinks::none) {
            observer_.submit(node, board_);
            observer_.step(report, TANSAKU_TR("Every need is met once: a solution."));
            return;
        }
        if (links_.length(need) == 0) {
            explainFailure(node, cover_.groups[need]);
            return;
        }
        explainPick(need);
        observer_.announce(node, links_.length(need));
        for (int entry = links_.below(need); entry != need; entry = links_.below(entry)) {
            const Choice choice = cover_.options[links_.optionOf(entry)];
            const int cell = choice.variable;
            const Node child = observer_.open(node, choice);
            board_[cell] = choice.value;
            observer_.set(cell, choice.value);
            observer_.mark(Role::Focus, cell);
            observer_.step(take, TANSAKU_TR("Take the option %1."), choice);

            int rivals = -1;
            links_.coverRow(entry, [&](int option) {
                ++rivals;
                showUnlinked(option);
            });
            observer_.mark(Role::Cause, cell);
            observer_.draw(tightestNeeds, [&] { return tabulate(DancingLinks::none); });
            observer_.step(cover,
                           TANSAKU_TR("%1 meets four needs. Unlink them, and the other "
                                      "options that meet one of them: %2 in all."),
                           choice, rivals);

            if (!search_.done()) {
                tellDescent(observer_, recurse, board_, cell);
                expand(child);
            }
            if (search_.done()) {
                return;
            }

            links_.uncoverRow(entry, [&](int option) { showLinked(option); });
            board_[cell] = 0;
            observer_.set(cell, 0);
            observer_.backtrack(child);
            observer_.mark(Role::Focus, cell);
            observer_.step(uncover, TANSAKU_TR("Give up %1, and link back all that it unlinked."),
                           choice);
        }
    }

    // The pencil marks on the board are the options that are still linked.
    void showLinked(int option) {
        if constexpr (Observer::watching) {
            const auto [cell, digit] = cover_.options[option];
            candidates_[cell] |= digitBit(digit);
            observer_.setCandidates(cell, candidates_[cell]);
        }
    }

    void showUnlinked(int option) {
        if constexpr (Observer::watching) {
            const auto [cell, digit] = cover_.options[option];
            candidates_[cell] &= ~digitBit(digit);
            observer_.setCandidates(cell, candidates_[cell]);
            if (board_[cell] == 0) {
                observer_.mark(Role::Removed, cell, digit);
            }
        }
    }

    void explainPick(int need) {
        if constexpr (Observer::watching) {
            for (int entry = links_.below(need); entry != need; entry = links_.below(entry)) {
                const auto [cell, digit] = cover_.options[links_.optionOf(entry)];
                observer_.mark(Role::Option, cell, digit);
            }
            const ExactCover::Group& group = cover_.groups[need];
            if (group.isCell()) {
                observer_.mark(Role::Focus, group.cell);
                observer_.step(pick,
                               TANSAKU_TR("%1 needs a digit, and has the fewest options: %2."),
                               group.place(), links_.length(need));
            } else {
                observer_.mark(Role::Region, group.house);
                observer_.step(pick,
                               TANSAKU_TR("The need for %1 in %2 has the fewest options: %3."),
                               Value{group.digit}, group.place(), links_.length(need));
            }
        }
    }

    void explainFailure(Node node, const ExactCover::Group& group) {
        if constexpr (Observer::watching) {
            observer_.prune(node);
            if (group.isCell()) {
                markRuledOut(group.cell, ~Digits{0});
                observer_.step(fail, TANSAKU_TR("A dead end: %1 needs a digit, and has no option."),
                               group.place());
                return;
            }
            observer_.mark(Role::Region, group.house);
            for (const int cell : geometry_.houses[group.house]) {
                if (board_[cell] == 0) {
                    markRuledOut(cell, digitBit(group.digit));
                }
            }
            observer_.step(fail, TANSAKU_TR("A dead end: %1 has no place left in %2."),
                           Value{group.digit}, group.place());
        }
    }

    void markRuledOut(int cell, Digits digits) {
        observer_.mark(Role::Conflict, cell);
        markHolders(observer_, geometry_, board_, cell, digits);
    }

    [[nodiscard]] Table tabulate(int picked) const {
        constexpr std::ptrdiff_t rowsShown = 8;
        std::vector<int> needs = links_.columns();
        const auto shown = needs.begin() + std::min(rowsShown, std::ssize(needs));
        std::ranges::partial_sort(needs, shown, {}, [&](int need) {
            return std::tuple(need != picked, links_.length(need), need);
        });
        needs.erase(shown, needs.end());
        Table table{{TANSAKU_TR("Where"), TANSAKU_TR("Needs"), TANSAKU_TR("Options")}};
        for (const int need : needs) {
            const ExactCover::Group& group = cover_.groups[need];
            const Argument wanted =
                group.isCell() ? Argument(TANSAKU_TR("a digit")) : Argument(Value{group.digit});
            const Tone tone = need == picked ? Tone::Active : Tone::Plain;
            table.rows.push_back({{group.place(), wanted, links_.length(need)},
                                  links_.length(need) == 0 ? Tone::Bad : tone});
        }
        return table;
    }

    const Geometry& geometry_;
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    DancingLinks links_;
    std::vector<int> board_;
    std::vector<Digits> candidates_;
};

} // namespace

Engine<Puzzle> dlxEngine() {
    return {
        {
            .id = "dlx",
            .name = TANSAKU_TR("Dancing links"),
            .family = Family::Search,
            .summary = TANSAKU_TR("Solves the grid as an exact cover, always meeting "
                                  "the need with the fewest options."),
            .card = {TANSAKU_TR("Options: each a digit in a cell, taken or not."),
                     TANSAKU_TR("Each cell needs one digit, and each house needs each digit once."),
                     TANSAKU_TR("Every solution, one after another."),
                     TANSAKU_TR("No solution: every branch left a need without an option.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .revision = 2,
            .showcase = "sudoku-tough",
            .code = {{build, 0, TANSAKU_TR("link the options and their needs")},
                     {header, 0, TANSAKU_TR("search():"), noStep},
                     {report, 1, TANSAKU_TR("if no need is left: report it")},
                     {pick, 1, TANSAKU_TR("need ← the one with fewest options")},
                     {fail, 1, TANSAKU_TR("if it has none: fail")},
                     {loop, 1, TANSAKU_TR("for each option of the need:"), noStep},
                     {take, 2, TANSAKU_TR("take the option")},
                     {cover, 2, TANSAKU_TR("unlink its needs and their options")},
                     {recurse, 2, TANSAKU_TR("search()"), sinceRevision(2)},
                     {uncover, 2, TANSAKU_TR("link them back, in reverse")}},
            .tree = true,
            .pictures = {TANSAKU_TR("Tightest needs")},
        },
        runObserved<AlgorithmX>,
    };
}

} // namespace tansaku::sudoku
