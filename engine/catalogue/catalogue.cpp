#include "engine/catalogue/catalogue.h"

#include "engine/catalogue/kinds.h"
#include "engine/maze/rules.h"
#include "engine/queens/rules.h"
#include "engine/search/recorder.h"
#include "engine/search/verdict.h"
#include "engine/subset/rules.h"
#include "engine/sudoku/rules.h"
#include "engine/tiles/rules.h"

#include <algorithm>
#include <tuple>

namespace tansaku {
namespace {

/// What one puzzle's folder gives the catalogue.
template <class Kind> struct Entry {
    std::string_view id;
    const Rules<Kind>& (*rules)() = nullptr;
    Sizing<Kind> (*sizing)() = nullptr;
    Claims (*claims)(Goal, const Outcome&) = [](Goal, const Outcome&) { return Claims{}; };
};

/// Looked up by type, so an alternative of `Puzzle` that has no entry does not compile.
constexpr std::tuple entries{
    Entry<sudoku::Puzzle>{"sudoku", sudoku::rules, sudoku::sizing},
    Entry<queens::Puzzle>{"queens", queens::rules, queens::sizing,
                          [](Goal goal, const Outcome&) { return queens::claims(goal); }},
    Entry<maze::Puzzle>{"maze", maze::rules, maze::sizing, maze::claimsAbout},
    Entry<subset::Puzzle>{"subset", subset::rules, subset::sizing, subset::claimsAbout},
    Entry<tiles::Puzzle>{"tiles", tiles::rules, tiles::sizing, tiles::claimsAbout},
};
static_assert(puzzleKinds.size() == std::variant_size_v<Puzzle>);

template <class Kind> constexpr const Entry<Kind>& entryOf = std::get<Entry<Kind>>(entries);

template <class Kind> const Rules<Kind>& rulesOf(const Kind& /*puzzle*/) {
    return entryOf<Kind>.rules();
}

/// Calls `use` with the entry of the variant's alternative that has this kind's index.
template <std::size_t Index = 0, class Use>
decltype(auto) withEntry(PuzzleKind kind, const Use& use) {
    if (kind == PuzzleKind{Index}) {
        return use(entryOf<std::variant_alternative_t<Index, Puzzle>>);
    }
    if constexpr (Index + 1 < std::variant_size_v<Puzzle>) {
        return withEntry<Index + 1>(kind, use);
    }
    throw std::out_of_range("there is no such kind of puzzle");
}

void validate(const Description& engine, const Request& request) {
    if (!engine.supports(request.goal)) {
        throw Refusal({TANSAKU_TR("“%1” does not take this goal."), {engine.name}});
    }
    if (request.part.count != 1 && !engine.splits) {
        throw Refusal({TANSAKU_TR("“%1” cannot be split into parts."), {engine.name}});
    }
    for (const auto& [id, value] : request.options) {
        const Option* option = engine.findOption(id);
        if (option == nullptr) {
            throw Refusal({TANSAKU_TR("“%1” has no such option."), {engine.name}});
        }
        if (!option->accepts(value)) {
            throw Refusal({TANSAKU_TR("“%1” cannot be %2."), {option->label, value}});
        }
    }
}

Outcome run(const Puzzle& puzzle, const RegisteredEngine& engine, const Request& request,
            Recorder* recorder) {
    const Description& description = *engine.description;
    validate(description, request);

    // Someone's own program has to find that out for itself.
    if (const std::vector<Message> broken = contradictionsUnder(puzzle, request.goal);
        !broken.empty() && !description.isProgram()) {
        Outcome outcome = refuted(request, broken.front());
        outcome.notes.assign(broken.begin() + 1, broken.end());
        return outcome;
    }
    const auto judge = [&](const auto& held) { return rulesOf(held).judge(held, request.goal); };
    Search search(description, request, std::visit(judge, puzzle), recorder);
    const auto variables = std::ssize(startingBoard(puzzle));
    if (variables > description.largest) {
        search.giveUp(
            {TANSAKU_TR("This puzzle has %1 variables, and this method takes at most %2."),
             {variables, description.largest}});
    } else {
        engine.run(puzzle, search);
    }
    return search.conclude();
}

void recordVerdict(const Puzzle& puzzle, Goal goal, const Outcome& outcome, Recorder& recorder) {
    if (outcome.solution) {
        const std::vector<int> board = solvedBoard(puzzle, *outcome.solution);
        for (int variable = 0; variable < std::ssize(board); ++variable) {
            recorder.set(variable, board[variable]);
        }
    }
    if (outcome.proven && recorder.onlyRootIsOpen()) {
        recorder.close(rootNode, false);
    }
    const Message claim = verdictOf(kindOf(puzzle), goal, outcome).claim;
    recorder.setExpanded(outcome.expanded.value_or(0));
    recorder.step(Recorder::noLine, claim.text, claim.arguments, outcome.nodes);
    recorder.flush();
}

} // namespace

std::string_view kindId(PuzzleKind kind) {
    return withEntry(kind, [](const auto& entry) { return entry.id; });
}

std::optional<PuzzleKind> kindFromId(std::string_view id) {
    const auto* found = std::ranges::find(puzzleKinds, id, kindId);
    return found == puzzleKinds.end() ? std::nullopt : std::optional(*found);
}

const std::vector<GoalInfo>& goalsOf(PuzzleKind kind) {
    return withEntry(kind, [](const auto& entry) -> const auto& { return entry.rules().goals; });
}

std::vector<RegisteredEngine> builtInEngines(PuzzleKind kind) {
    return withEntry(kind, []<class Kind>(const Entry<Kind>& entry) {
        std::vector<RegisteredEngine> engines;
        for (const Engine<Kind>& engine : entry.rules().engines) {
            const auto run = [&engine](const Puzzle& puzzle, Search& search) {
                engine.run(std::get<Kind>(puzzle), search);
            };
            engines.push_back({&engine.description, run});
        }
        return engines;
    });
}

const Description& fastestEngine(PuzzleKind kind) {
    const auto fastest = [](const auto& entry) { return entry.rules().fastest; };
    return *findEngine(kind, withEntry(kind, fastest));
}

Sizing<Puzzle> sizingOf(PuzzleKind kind) {
    return withEntry(kind, []<class Kind>(const Entry<Kind>& entry) {
        return Sizing<Puzzle>{
            entry.sizing().sizes,
            [](const Puzzle& puzzle) {
                return entryOf<Kind>.sizing().sizeOf(std::get<Kind>(puzzle));
            },
            [](int size, int dimensions, std::uint64_t seed, const std::stop_token& stop) {
                return std::optional<Puzzle>(
                    entryOf<Kind>.sizing().make(size, dimensions, seed, stop));
            }};
    });
}

Verdict verdictOf(PuzzleKind kind, Goal goal, const Outcome& outcome) {
    const auto claims = [&](const auto& entry) { return entry.claims(goal, outcome); };
    return verdictOf(goal, outcome, withEntry(kind, claims));
}

Verdict verdictOf(Goal goal, const Outcome& outcome) {
    for (const PuzzleKind kind : puzzleKinds) {
        if (std::ranges::count(goalsOf(kind), goal, &GoalInfo::goal) != 0) {
            return verdictOf(kind, goal, outcome);
        }
    }
    throw std::out_of_range("no puzzle has this goal");
}

void validate(const Puzzle& puzzle) {
    std::visit([](const auto& held) { validate(held); }, puzzle);
}

std::vector<Message> contradictionsOf(const Puzzle& puzzle) {
    return std::visit([](const auto& held) { return rulesOf(held).contradictions(held); }, puzzle);
}

std::vector<Message> contradictionsUnder(const Puzzle& puzzle, Goal goal) {
    const auto excused = [&](const auto& held) { return rulesOf(held).excusedUnder == goal; };
    return std::visit(excused, puzzle) ? std::vector<Message>{} : contradictionsOf(puzzle);
}

std::vector<int> startingBoard(const Puzzle& puzzle) {
    return std::visit([](const auto& held) { return rulesOf(held).startingBoard(held); }, puzzle);
}

std::vector<int> solvedBoard(const Puzzle& puzzle, const Solution& solution) {
    return std::visit([&](const auto& held) { return rulesOf(held).solvedBoard(held, solution); },
                      puzzle);
}

Namer namerOf(const Puzzle& puzzle) {
    return [puzzle](const Argument& argument, const Translate& translate) {
        return std::visit(
            [&](const auto& held) { return rulesOf(held).name(held, argument, translate); },
            puzzle);
    };
}

Outcome solve(const Puzzle& puzzle, std::string_view engineId, const Request& request,
              Recorder* recorder) {
    validate(puzzle);
    const RegisteredEngine* engine = findRegistered(kindOf(puzzle), engineId);
    if (engine == nullptr) {
        throw Refusal({TANSAKU_TR("This puzzle has no such engine.")});
    }
    Outcome outcome = run(puzzle, *engine, request, recorder);
    if (recorder != nullptr) {
        recordVerdict(puzzle, request.goal, outcome, *recorder);
    }
    return outcome;
}

} // namespace tansaku
