// The named techniques of the hints, simplest first. Only when none applies does it guess, and a
// guess that fails is taken back, so the method is complete.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/human/human_pictures.h"
#include "engine/sudoku/solutions.h"
#include "engine/sudoku/techniques/ladder.h"

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t {
    pencil,
    header,
    fail,
    single,
    subset,
    pattern,
    chain,
    forcing,
    guess,
    undo,
    report
};
enum Series : std::uint8_t { candidatesLeft, difficulty };
enum Panel : std::uint8_t { patternPanel, usesPanel };

Line lineOf(Technique technique) {
    if (technique <= Technique::HiddenQuad) {
        return technique <= Technique::NakedSingle ? single : subset;
    }
    if (technique <= Technique::MultiColouring ||
        (technique >= Technique::FrankenSwordfish &&
         technique <= Technique::FinnedFrankenJellyfish)) {
        return pattern;
    }
    return technique >= Technique::ForcingChain ? forcing : chain;
}

template <class Observer> class HumanSolver {
public:
    HumanSolver(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search) {}

    void run() {
        Board board(puzzle_);
        observer_.setAllCandidates(board.candidates());
        if (provedUnique()) {
            board.relyOnUniqueness(puzzle_);
            observer_.step(pencil, TANSAKU_TR("Pencil in the candidates. Another engine "
                                              "has proved the solution unique, so that "
                                              "may be used."));
        } else {
            observer_.step(pencil, TANSAKU_TR("Pencil in the candidates. Techniques "
                                              "that assume one solution are left out."));
        }
        solve(rootNode, board);
        search_.exhaust();
    }

private:
    /// A run that is to count the solutions cannot begin by being told their number.
    [[nodiscard]] bool provedUnique() const {
        constexpr std::uint64_t nodesToProve = 20'000;
        const Request& request = search_.request();
        return search_.flag("uniqueness") && search_.solutionsWanted() == 1 &&
               upToTwoSolutions(puzzle_, {request.stop, request.timeLimit, nodesToProve}).unique();
    }

    void solve(Node node, Board& board) {
        while (!board.blanks().empty()) {
            if (search_.done() || broken(node, board)) {
                return;
            }
            const std::optional<Step> step =
                simplestStep(board, [&] { return search_.interrupted(); });
            if (step) {
                search_.countNodes();
                apply(*step, board);
                narrate(*step, board);
            } else if (!search_.interrupted()) {
                branch(node, board);
                return;
            }
        }
        observer_.submit(node, board.digits());
        observer_.step(report, TANSAKU_TR("No blank is left: a solution."));
    }

    bool broken(Node node, const Board& board) {
        if (const CellSet empty = board.blanksWith(0); !empty.empty()) {
            observer_.prune(node);
            observer_.mark(Role::Conflict, empty.first());
            observer_.step(fail, TANSAKU_TR("No candidate is left for %1."),
                           Variable{empty.first()});
            return true;
        }
        for (int house = 0; house < board.houseCount(); ++house) {
            const Digits homeless = board.missing(house) & ~board.candidates(board.cellsOf(house));
            if (homeless != 0) {
                observer_.prune(node);
                observer_.mark(Role::Region, house);
                observer_.step(fail, TANSAKU_TR("No place is left for %1 in %2."),
                               Value{lowestDigit(homeless)}, Region{house});
                return true;
            }
        }
        return false;
    }

    void branch(Node node, const Board& board) {
        const int cell = cellToGuess(board);
        observer_.announce(node, board.candidateCount(cell));
        for (const int digit : DigitsIn{board.candidates(cell)}) {
            const Node child = observer_.open(node, {cell, digit});
            Board guessed = board;
            guessed.place(cell, digit);
            show(guessed);
            count(Technique::Guess);
            observer_.mark(Role::Focus, cell);
            observer_.step(guess,
                           TANSAKU_TR("No technique applies, so guess: %1 could be %2; "
                                      "try %3."),
                           Variable{cell}, anyOf(board.candidates(cell)), Value{digit});
            solve(child, guessed);
            if (search_.done()) {
                return;
            }
            observer_.backtrack(child);
            show(board);
            observer_.mark(Role::Focus, cell);
            observer_.step(undo, TANSAKU_TR("Take back the guess %1, and all that followed."),
                           Choice{cell, digit});
        }
    }

    void narrate(const Step& step, const Board& after) {
        if constexpr (Observer::watching) {
            const Line line = lineOf(step.technique);
            count(step.technique);
            observer_.draw(patternPanel, [&] { return patternGraph(puzzle_, step); });
            if (line != single) {
                mark(step.pattern);
                observer_.step(line, TANSAKU_TR("The simplest technique that applies: %1."),
                               techniqueName(step.technique));
            }
            for (std::size_t link = 0; link < step.proof.size(); ++link) {
                mark(step.inferences[link].drawn);
                observer_.step(line, step.proof[link]);
            }
            mark(step.pattern);
            for (const auto [cell, digit] : step.eliminations) {
                observer_.removeCandidate(cell, digit);
            }
            for (const Choice placed : step.placements) {
                observer_.mark(Role::Focus, placed.variable);
            }
            show(after);
            observer_.measure(difficulty, step.difficulty / 10.0);
            observer_.step(line, step.idea);
        }
    }

    void mark(const Highlight& drawn) {
        for (const Highlight::Outline& outline : drawn.outlines) {
            for (const int cell : outline.variables) {
                if (outline.kind == Highlight::Outline::Kind::Set) {
                    observer_.mark(outline.number % 2 == 0 ? Role::Cause : Role::Option, cell);
                }
            }
        }
        for (const auto& [role, variable, value] : drawn.spots) {
            observer_.mark(role, variable, value);
        }
    }

    void show(const Board& board) {
        if constexpr (Observer::watching) {
            observer_.setAll(board.digits());
            observer_.setAllCandidates(board.candidates());
            int candidates = 0;
            for (const int cell : board.blanks()) {
                candidates += board.candidateCount(cell);
            }
            observer_.measure(candidatesLeft, candidates);
        }
    }

    void count(Technique latest) {
        ++uses_[latest];
        observer_.draw(usesPanel, [&] {
            Table table{{TANSAKU_TR("Technique"), TANSAKU_TR("Uses")}};
            for (const auto& [technique, uses] : uses_) {
                table.rows.push_back({{techniqueName(technique), uses},
                                      technique == latest ? Tone::Active : Tone::Plain});
            }
            return table;
        });
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    /// The hardest first, as those are the ones worth seeing.
    std::map<Technique, std::int64_t, std::greater<>> uses_;
};

} // namespace

Engine<Puzzle> humanEngine() {
    return {
        {
            .id = "human",
            .name = TANSAKU_TR("Human techniques"),
            .family = Family::Human,
            .summary = TANSAKU_TR("Takes the simplest named technique that applies, "
                                  "and guesses only when none does."),
            .card = {TANSAKU_TR("Each cell: its pencil marks."),
                     TANSAKU_TR("Patterns that place a digit or strike candidates out."),
                     TANSAKU_TR("A solution, with a reason for every step."),
                     TANSAKU_TR("A cell or a digit is left with no room, whatever is "
                                "guessed.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .revision = 2,
            .showcase = "sudoku-tough",
            .options = {{.id = "uniqueness",
                         .type = Option::Type::Flag,
                         .standard = 1,
                         .label = TANSAKU_TR("Uniqueness techniques"),
                         .help = TANSAKU_TR(
                             "When one solution is asked for, first have the fastest engine prove "
                             "it unique, and then use rectangles, BUG+1 and nested chains.")}},
            .code = {{pencil, 0, TANSAKU_TR("pencil in the candidates")},
                     {header, 0, TANSAKU_TR("while a blank is left:"), noStep},
                     {fail, 1, TANSAKU_TR("if something has no room: fail")},
                     {single, 1, TANSAKU_TR("place a single")},
                     {subset, 1, TANSAKU_TR("or use locked candidates, a subset")},
                     {pattern, 1, TANSAKU_TR("or a fish, wing, rectangle, colour")},
                     {chain, 1, TANSAKU_TR("or a chain, almost locked sets")},
                     {forcing, 1, TANSAKU_TR("or a forcing chain")},
                     {guess, 1, TANSAKU_TR("or guess, and solve from there")},
                     {undo, 2, TANSAKU_TR("take the guess back")},
                     {report, 0, TANSAKU_TR("report the solution")}},
            .tree = true,
            .series = {{TANSAKU_TR("Candidates left"), 0},
                       {TANSAKU_TR("Difficulty of the step"), 1}},
            .pictures = {TANSAKU_TR("The pattern and its links"), TANSAKU_TR("Techniques used")},
        },
        runObserved<HumanSolver>,
    };
}

} // namespace tansaku::sudoku
