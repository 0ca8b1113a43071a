#include "engine/catalogue/registry.h"

#include "engine/catalogue/experiment.h"
#include "engine/catalogue/timing.h"
#include "engine/search/observer.h"
#include "engine/subset/rules.h"
#include "tests/support/recording.h"

#include <gmock/gmock.h>

#include <deque>

namespace tansaku {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const subset::Puzzle sum{{1, 2, 3, 4, 5, 6}, 9};

/// Nothing leaves the registry, so each engine of these tests gets an id of its own.
Description fresh() {
    static int serial = 0;
    Description engine;
    engine.id = intern("added-" + std::to_string(++serial)).source;
    engine.name = {"Added"};
    engine.goals = {Goal::First, Goal::Count};
    engine.complete = true;
    engine.code = {{0, 0, {"try"}}};
    return engine;
}

void doNothing(const Puzzle& /*puzzle*/, Search& /*search*/) {}

TEST(Registry, ListsAnAddedEngineLastAndMovesNoOther) {
    const std::vector<const Description*> before = enginesOf(PuzzleKind::Subset);
    EXPECT_EQ(before.front(), &subset::rules().engines.front().description);
    std::vector<const Description*> expected = before;
    for (int count = 0; count < 200; ++count) {
        expected.push_back(&addEngine(PuzzleKind::Subset, fresh(), doNothing));
    }
    EXPECT_EQ(enginesOf(PuzzleKind::Subset), expected);
    for (const Description* engine : expected) {
        EXPECT_EQ(findEngine(PuzzleKind::Subset, engine->id), engine);
    }
    EXPECT_EQ(findEngine(PuzzleKind::Sudoku, expected.back()->id), nullptr);
}

TEST(Registry, KeepsEveryStringWhenTheCallersAreOverwritten) {
    std::deque<std::string> strings;
    const auto id = [&]() -> std::string_view { return strings.emplace_back(fresh().id); };
    const auto text = [&] { return Text{strings.emplace_back(id()).c_str()}; };
    const Description given{
        .id = id(),
        .name = text(),
        .summary = text(),
        .card = {text(), text(), text(), text()},
        .goals = {Goal::First},
        .showcase = id(),
        .options = {{id(), Option::Type::OneOf, 0, 0, 1, text(), text(), {{id(), text()}}}},
        .code = {{0, 0, text()}},
        .series = {{text()}},
        .pictures = {text()},
    };
    const auto wordsOf = [](const Description& engine) {
        const Option& option = engine.options.at(0);
        std::vector<std::string> words;
        for (const std::string_view each : std::initializer_list<std::string_view>{
                 engine.id, engine.name.source, engine.summary.source, engine.card.variables.source,
                 engine.card.rules.source, engine.card.result.source, engine.card.failure.source,
                 engine.showcase, option.id, option.label.source, option.help.source,
                 option.alternatives.at(0).id, option.alternatives.at(0).label.source,
                 engine.code.at(0).text.source, engine.series.at(0).name.source,
                 engine.pictures.at(0).source}) {
            words.emplace_back(each);
        }
        return words;
    };
    const std::vector<std::string> expected = wordsOf(given);
    const Description* added = &addEngine(PuzzleKind::Subset, given, doNothing);
    const Description& kept = *added;
    for (std::string& string : strings) {
        std::ranges::fill(string, '#');
    }
    EXPECT_NE(wordsOf(given), expected);
    EXPECT_EQ(wordsOf(kept), expected);
}

TEST(Registry, WouldTakeEveryBuiltInDescription) {
    for (const PuzzleKind kind : puzzleKinds) {
        for (const Description* engine : enginesOf(kind)) {
            Description copy = *engine;
            copy.id = fresh().id;
            EXPECT_NO_THROW(addEngine(kind, copy, doNothing)) << engine->id;
        }
    }
}

TEST(Registry, RefusesWhatIsMalformedAndListsNothing) {
    const std::vector<const Description*> before = enginesOf(PuzzleKind::Subset);
    const auto expectRefused = [](auto member, const auto& value, const char* reason) {
        Description engine = fresh();
        engine.*member = value;
        EXPECT_THAT([&] { addEngine(PuzzleKind::Subset, engine, doNothing); },
                    ThrowsMessage<Refusal>(HasSubstr(reason)));
    };
    const std::string tooLong(65, 'a');
    for (const char* id : {"", "Mine", "my engine", "a,b", "../up", "-flag", tooLong.c_str()}) {
        expectRefused(&Description::id, id, "cannot be an id");
    }
    expectRefused(&Description::id, "backtrack", "“backtrack” is already in use");
    expectRefused(&Description::name, Text{}, "needs a name");
    expectRefused(&Description::goals, std::vector<Goal>{}, "a goal");
    expectRefused(&Description::goals, std::vector{Goal::First, Goal::Most}, "no goal “most”");

    for (const CodeLine& line : {CodeLine{-1, 0, {}}, {64, 0, {}}, {1, -1, {}}}) {
        expectRefused(&Description::code, std::vector{CodeLine{63, 0, {}}, line}, "Line 2 of");
    }
    expectRefused(&Description::code, std::vector(2, CodeLine{5, 0, {}}), "an id of its own");

    using enum Option::Type;
    const auto expectOptionRefused = [&](const Option& option, const char* reason) {
        expectRefused(&Description::options,
                      std::vector{Option{"width", Flag, 0, 0, 1, {}, {}}, option}, reason);
    };
    expectOptionRefused({"width", Real, 0, 0, 1, {}, {}}, "“width” is already in use");
    expectOptionRefused({"a=b", Real, 0, 0, 1, {}, {}}, "“a=b” cannot be an id");
    expectOptionRefused({"heat", Real, 2, 0, 1, {}, {}}, "“heat” does not accept its own default");
    expectOptionRefused({"order", OneOf, 0, 0, 1, {}, {}}, "its own default");
    expectOptionRefused({"order", OneOf, 0, 0, 1, {}, {}, {{"up", {}}, {"up", {}}}}, "“up” is");

    EXPECT_THROW(addEngine(PuzzleKind::Subset, fresh(), nullptr), Refusal);
    EXPECT_THROW(addEngine<subset::Puzzle>(fresh(), nullptr), Refusal);
    EXPECT_EQ(enginesOf(PuzzleKind::Subset), before);
}

TEST(AddedEngine, KeepsItsStateFromRunToRun) {
    const Description* added = &addEngine<subset::Puzzle>(
        fresh(),
        [runs = 0](const subset::Puzzle&, Search& search) mutable { search.countNodes(++runs); });
    const Description& engine = *added;
    EXPECT_EQ(solve(sum, engine.id, {}).nodes, 1U);
    EXPECT_EQ(solve(sum, engine.id, {}).nodes, 2U);
}

TEST(AddedEngine, AnswersToTheCheckerAndToItsDescription) {
    Description given = fresh();
    given.goals = {Goal::First};
    given.complete = false;
    given.largest = 6;
    given.options = {{"item", Option::Type::Integer, 5, 0, 5, {"Item"}, {}}};
    addEngine(PuzzleKind::Subset, given, [](const Puzzle&, Search& search) {
        search.submit({2, static_cast<int>(search.integer("item"))});
        search.exhaust();
    });
    const Outcome outcome = solve(sum, given.id, {});
    EXPECT_EQ(outcome.solution, (Solution{2, 5}));
    EXPECT_FALSE(outcome.proven);
    EXPECT_THAT([&] { solve(sum, given.id, {.options = {{"item", 4}}}); },
                ThrowsMessage<std::logic_error>(HasSubstr("the checker rejected")));
    EXPECT_THROW(solve(sum, given.id, {.options = {{"item", 6}}}), Refusal);
    EXPECT_THROW(solve(sum, given.id, {.goal = Goal::Count}), Refusal);
    EXPECT_THROW(solve(sudoku::Puzzle{}, given.id, {}), Refusal);
    EXPECT_EQ(solve(subset::Puzzle{{1, 2, 3, 4, 5, 6, 7}, 9}, given.id, {}).status,
              Status::Unknown);
}

TEST(AddedEngine, TellsStepsInWordsMadeAtRunTime) {
    const Description* added =
        &addEngine(PuzzleKind::Subset, fresh(), [](const Puzzle&, Search& search) {
            Observer<true> observer(search);
            // One buffer for both, so that only a copy can keep them apart.
            for (std::string words = "A takes %1."; words[0] != 'C'; ++words[0]) {
                observer.step(0, intern(words), Variable{3});
            }
        });
    const Description& engine = *added;
    const testing::Recording recording(sum, engine.id, {});
    EXPECT_EQ(render(recording.trace.frameAt(1).sentence, namerOf(sum)), "A takes 4.");
    EXPECT_EQ(render(recording.trace.frameAt(2).sentence, namerOf(sum)), "B takes 4.");
    EXPECT_EQ(recording.trace.frameAt(1).sentence.text.source, intern("A takes %1.").source);
}

TEST(AddedEngine, IsTimedAndEntersExperimentsAsABuiltInOneDoes) {
    const Engine<subset::Puzzle>& original = subset::rules().engines.front();
    Description given = original.description;
    given.id = fresh().id;
    const Description* added = &addEngine<subset::Puzzle>(given, original.run);
    const Description& copy = *added;
    EXPECT_TRUE(timeRun(sum, copy.id, {.goal = Goal::Count}, 600).outcome.count == 5U);

    const experiment::Plan plan{.kind = PuzzleKind::Subset,
                                .contenders = {{&original.description}, {&copy}},
                                .request = {.goal = Goal::Count},
                                .timeLimit = 600,
                                .sweeps = {{4, 8}}};
    experiment::validate(plan);
    std::array<std::vector<std::uint64_t>, 2> nodes;
    experiment::run(plan, {}, [&](const experiment::Trial& trial) {
        EXPECT_TRUE(trial.finished);
        nodes.at(trial.line).push_back(trial.outcome.nodes);
    });
    EXPECT_EQ(nodes[0].size(), 5U);
    EXPECT_EQ(nodes[1], nodes[0]);
}

} // namespace
} // namespace tansaku
