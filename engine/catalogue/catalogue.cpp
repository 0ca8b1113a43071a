#include "engine/catalogue/catalogue.h"

#include "engine/maze/rules.h"
#include "engine/queens/rules.h"
#include "engine/search/recorder.h"
#include "engine/search/verdict.h"
#include "engine/subset/rules.h"
#include "engine/sudoku/rules.h"

#include <algorithm>

namespace tansaku {
namespace {

constexpr std::array<std::string_view, 4> kindIds{"sudoku", "queens", "maze", "subset"};

const auto& rulesOf(const sudoku::Puzzle& /*puzzle*/) {
    return sudoku::rules();
}
const auto& rulesOf(const queens::Puzzle& /*puzzle*/) {
    return queens::rules();
}
const auto& rulesOf(const maze::Puzzle& /*puzzle*/) {
    return maze::rules();
}
const auto& rulesOf(const subset::Puzzle& /*puzzle*/) {
    return subset::rules();
}

template <class Use> decltype(auto) withRules(PuzzleKind kind, const Use& use) {
    switch (kind) {
    case PuzzleKind::Sudoku:
        return use(sudoku::rules());
    case PuzzleKind::Queens:
        return use(queens::rules());
    case PuzzleKind::Maze:
        return use(maze::rules());
    case PuzzleKind::Subset:
        break;
    }
    return use(subset::rules());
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

template <class Kind>
Outcome run(const Kind& puzzle, std::string_view engineId, const Request& request,
            Recorder* recorder) {
    const Rules<Kind>& rules = rulesOf(puzzle);
    const auto engine = std::ranges::find(rules.engines, engineId,
                                          [](const auto& listed) { return listed.description.id; });
    if (engine == rules.engines.end()) {
        throw Refusal({TANSAKU_TR("This puzzle has no such engine.")});
    }
    validate(engine->description, request);

    if (const std::vector<Message> broken = rules.contradictions(puzzle); !broken.empty()) {
        Outcome outcome = refuted(request, broken.front());
        outcome.notes.assign(broken.begin() + 1, broken.end());
        return outcome;
    }
    Search search(engine->description, request, rules.judge(puzzle, request.goal), recorder);
    const auto variables = std::ssize(rules.startingBoard(puzzle));
    if (variables > engine->description.largest) {
        search.giveUp(
            {TANSAKU_TR("This puzzle has %1 variables, and this method takes at most %2."),
             {variables, engine->description.largest}});
    } else {
        engine->run(puzzle, search);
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
    const Message claim = verdictOf(goal, outcome).claim;
    recorder.step(Recorder::noLine, claim.text, claim.arguments, outcome.nodes);
    recorder.flush();
}

} // namespace

std::string_view kindId(PuzzleKind kind) {
    return kindIds.at(static_cast<std::size_t>(kind));
}

std::optional<PuzzleKind> kindFromId(std::string_view id) {
    const auto* found = std::ranges::find(puzzleKinds, id, kindId);
    return found == puzzleKinds.end() ? std::nullopt : std::optional(*found);
}

const std::vector<GoalInfo>& goalsOf(PuzzleKind kind) {
    return withRules(kind, [](const auto& rules) -> const auto& { return rules.goals; });
}

std::vector<const Description*> enginesOf(PuzzleKind kind) {
    return withRules(kind, [](const auto& rules) {
        std::vector<const Description*> descriptions;
        descriptions.reserve(rules.engines.size());
        for (const auto& engine : rules.engines) {
            descriptions.push_back(&engine.description);
        }
        return descriptions;
    });
}

const Description* findEngine(PuzzleKind kind, std::string_view id) {
    const std::vector<const Description*> engines = enginesOf(kind);
    const auto found = std::ranges::find(engines, id, &Description::id);
    return found == engines.end() ? nullptr : *found;
}

const Description& fastestEngine(PuzzleKind kind) {
    return *findEngine(kind, withRules(kind, [](const auto& rules) { return rules.fastest; }));
}

void validate(const Puzzle& puzzle) {
    std::visit([](const auto& held) { validate(held); }, puzzle);
}

std::vector<Message> contradictionsOf(const Puzzle& puzzle) {
    return std::visit([](const auto& held) { return rulesOf(held).contradictions(held); }, puzzle);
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
    Outcome outcome = std::visit(
        [&](const auto& held) { return run(held, engineId, request, recorder); }, puzzle);
    if (recorder != nullptr) {
        recordVerdict(puzzle, request.goal, outcome, *recorder);
    }
    return outcome;
}

} // namespace tansaku
