// Programs that are right are confirmed, on every puzzle.

#include "app/files/reading.h"
#include "app/files/writing.h"
#include "app/programs/check.h"
#include "app/programs/trial.h"
#include "engine/catalogue/experiment.h"
#include "tests/app/programs/solver_files.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/recording.h"

#include <QProcess>
#include <gmock/gmock.h>

namespace tansaku::programs {
namespace {

using namespace tansaku::testing;
using ::testing::HasSubstr;

const sudoku::Puzzle gentle = sudoku::fromLine(
    ".21..7.84....25...74.....23.1...3.5865.9.4.7247.8...6.26.....39...28....18.5..24.");

class EveryKind : public ::testing::TestWithParam<PuzzleKind> {
protected:
    SolverFolder folder;
};

void expectAsBruteForce(const Program& program, const Puzzle& puzzle, Goal goal, bool watched) {
    SCOPED_TRACE(files::wholeText(puzzle).toStdString() + std::string(goalId(goal)));
    const Truth truth = bruteForce(puzzle, goal);
    const Trial trial = tryProgram(program, puzzle, {.goal = goal}, watched);
    EXPECT_EQ(trial.outcome.claim, Claim::Confirmed) << trial.reason.toStdString();
    EXPECT_TRUE(trial.right && trial.outcome.proven);
    EXPECT_EQ(trial.outcome.status, truth.solutions.empty() ? Status::Unsat : Status::Solved);
    if (optimises(goal)) {
        EXPECT_EQ(trial.outcome.value, truth.value);
    } else if (goal == Goal::Count || goal == Goal::Routes) {
        EXPECT_EQ(trial.outcome.count, Count{truth.solutions.size()});
    }
}

TEST_P(EveryKind, ItsStartersAgreeWithBruteForce) {
    Random random(15);
    for (const Starter& starter : roomOf(GetParam()).starters) {
        const Program program = folder.python(starterText(GetParam(), starter));
        for (int round = 0; round < 8 && starter.id != "local-search"; ++round) {
            const Puzzle puzzle = randomSmallPuzzle(random, GetParam());
            if (contradictionsOf(puzzle).empty()) {
                expectAsBruteForce(program, puzzle, starter.goals[round % starter.goals.size()],
                                   round >= 4);
            }
        }
    }
}

TEST_P(EveryKind, ItsStartersPassTheCheckAndAreShort) {
    for (const Starter& starter : roomOf(GetParam()).starters) {
        const QByteArray text = starterText(GetParam(), starter);
        const CheckResult result =
            check({folder.python(text), GetParam(), {.goal = starter.goals.back()}});
        EXPECT_TRUE(result.succeeded()) << starter.id << ": " << result.reason.toStdString();
        EXPECT_GE(result.total, 20);
        EXPECT_LE(std::ranges::count_if(text.split('\n'), &QByteArray::size), 26) << starter.id;
    }
}

TEST_P(EveryKind, ItsExercisesAreValidAndAwkwardAndShrinkToValidOnes) {
    for (const GoalInfo& each : goalsOf(GetParam())) {
        int none = 0;
        int many = 0;
        for (const Puzzle& puzzle : roomOf(GetParam()).exercises({each.goal})) {
            const Outcome all = solve(puzzle, fastestEngine(GetParam()).id,
                                      {.goal = each.goal, .listAll = true, .limit = 5});
            none += all.status == Status::Unsat ? 1 : 0;
            many += all.solutions.size() > 1 ? 1 : 0;
            EXPECT_EQ(files::readText(files::wholeText(puzzle), {}).entries.at(0).document.puzzle,
                      puzzle);
            for (const Puzzle& simpler : roomOf(GetParam()).simpler(puzzle)) {
                EXPECT_NO_THROW(validate(simpler));
                EXPECT_NE(simpler, puzzle);
            }
        }
        // Some placement is always the fewest, the most or the best to pack.
        const bool alwaysSolvable = optimises(each.goal) && (GetParam() == PuzzleKind::Queens ||
                                                             GetParam() == PuzzleKind::Subset);
        EXPECT_TRUE(none > 0 || alwaysSolvable) << goalId(each.goal);
        EXPECT_GT(many, 0) << goalId(each.goal);
    }
}

TEST_P(EveryKind, ItsStartersRunAloneInATerminal) {
    for (const Starter& starter : roomOf(GetParam()).starters) {
        const Program program = folder.python(starterText(GetParam(), starter));
        QProcess process;
        process.start(program.command.front(), program.command.mid(1));
        ASSERT_TRUE(process.waitForFinished(60'000));
        EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
        EXPECT_THAT(process.readAllStandardOutput().toStdString(), HasSubstr("Solution: ["));
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryKind, ::testing::ValuesIn(puzzleKinds),
                         [](const auto& info) { return std::string(kindId(info.param)); });

TEST(Programs, InPythonAndCPlusPlusGrowTheTreeOfTheBuiltInBacktracking) {
    SolverFolder folder;
    const Recording builtIn(gentle, "backtrack", {.goal = Goal::Unique});
    const Effort effort = builtIn.trace.frameAt(builtIn.trace.lastStep()).effort;
    for (const Program& program : {folder.python(starterWith(PuzzleKind::Sudoku, "backtracking")),
                                   programFromFile(TANSAKU_EXAMPLE_SOLVER, false)}) {
        const std::string_view id = enlist(PuzzleKind::Sudoku, program).id;
        const Recording own(gentle, id, {.goal = Goal::Unique});
        const Frame last = own.trace.frameAt(own.trace.lastStep());
        EXPECT_EQ(own.outcome.claim, Claim::Confirmed);
        EXPECT_EQ(last.effort.nodesByDepth, effort.nodesByDepth);
        EXPECT_EQ(last.effort.deadEndsByDepth, effort.deadEndsByDepth);
        EXPECT_EQ(last.values, builtIn.outcome.solution);
        EXPECT_EQ(solve(gentle, id, {.goal = Goal::Unique}).nodes, builtIn.outcome.nodes);
    }
}

TEST(Programs, PrintsAndSentencesKeepTheirStepAndTheirLine) {
    SolverFolder folder;
    const QByteArray text = QByteArray(70, '\n') + R"(import sys, tansaku
puzzle = tansaku.sudoku()
print("<b>%1</b>", end="")
print(" 始め")
with tansaku.choose(0, 2):
    print('{"event":"prune","node":1}\nsecond', file=sys.stderr)
    tansaku.say("thinking")
tansaku.done(False)
)";
    const auto take = std::make_shared<Take>(true);
    const Recording run(sudoku::fromLine(".1....2..3....3."),
                        enlist(PuzzleKind::Sudoku, folder.python(text)).id, {.attachment = take});
    std::vector<std::pair<StepNumber, std::string>> printed;
    for (const Transcript::Line& line : take->transcript().printedBy(99, 99)) {
        printed.emplace_back(line.step, line.text.toStdString());
    }
    using ::testing::Pair;
    EXPECT_THAT(printed, ::testing::ElementsAre(Pair(1, "<b>%1</b> 始め"),
                                                Pair(3, R"({"event":"prune","node":1})"),
                                                Pair(3, "second")));
    EXPECT_EQ(take->transcript().saidAt(4), "thinking");
    EXPECT_EQ(run.trace.frameAt(3).line, lineOf(text, "second"));
    EXPECT_EQ(run.trace.find(0, 9, {.furtherLines = {lineOf(text, "thinking")}}), 4);
    // Lines 13 and 77 share a bit.
    EXPECT_EQ(run.trace.find(0, 9, {.lines = 1U << 13U, .furtherLines = {13}}), std::nullopt);
}

TEST(Programs, ForOnlineJudgesRunUnchangedAndAreTimed) {
    SolverFolder folder;
    const Program sudokus = folder.python(judgedSudoku, true);
    const Trial trial = tryProgram(sudokus, gentle, {}, false);
    EXPECT_EQ(trial.outcome.solution, solve(gentle, "dlx", {}).solution);
    EXPECT_EQ(trial.outcome.claim, Claim::Confirmed);
    EXPECT_GT(trial.outcome.seconds, 0);
    EXPECT_TRUE(check({sudokus, PuzzleKind::Sudoku}).succeeded());

    const Request counting{.goal = Goal::Classic, .countAll = true};
    const Outcome eight =
        tryProgram(folder.python(judgedQueens, true), queens::Puzzle{2, 8}, counting, false)
            .outcome;
    EXPECT_EQ(eight.count, Count{92});
    EXPECT_EQ(eight.classes, Count{12});
    EXPECT_TRUE(eight.proven);
}

TEST(Programs, ThatDoNotRepeatThemselvesAreReplayedFromOneRecording) {
    SolverFolder folder;
    const Program steady = folder.python(starterWith(PuzzleKind::Sudoku, "backtracking"));
    const Request request{.goal = Goal::First};
    EXPECT_TRUE(timeAndRecord(gentle, enlist(PuzzleKind::Sudoku, steady).id, request, 30).repeats);

    // It counts its runs in a file, and takes the digits in another order each time.
    const QByteArray turn = "import os\nopen(__file__ + '.runs', 'a').write('x')\n"
                            "turn = os.path.getsize(__file__ + '.runs')\ngrid =";
    const Program fickle = folder.python(starterWith(
        PuzzleKind::Sudoku, "backtracking",
        {{"grid =", turn}, {"puzzle.digits(cell)", "[(d + turn) % 9 + 1 for d in range(9)]"}}));
    const std::string_view id = enlist(PuzzleKind::Sudoku, fickle).id;
    const Entry entry = timeAndRecord(gentle, id, request, 30);
    EXPECT_FALSE(entry.repeats);
    for (int again = 0; again < 2; ++again) {
        const Recording replay(gentle, id, {.attachment = entry.take});
        EXPECT_EQ(replay.trace.frameAt(replay.trace.lastStep()).counters.nodes,
                  entry.timing.finish().nodes);
        EXPECT_EQ(replay.outcome.seconds, entry.timing.finish().seconds);
    }
    EXPECT_EQ(QFile(fickle.source + ".runs").size(), 2);
}

TEST(Programs, EnterExperimentsWithTheirOwnProcessorTime) {
    SolverFolder folder;
    const Program program =
        folder.python("import time\nwhile time.process_time() < 0.3: pass\ntime.sleep(0.2)\n" +
                      starterWith(PuzzleKind::Subset, "backtracking"));
    experiment::Plan plan{.kind = PuzzleKind::Subset,
                          .contenders = {{&enlist(PuzzleKind::Subset, program)}},
                          .timeLimit = 30,
                          .samples = {{subset::Puzzle{{5, 9, 11, 20}, 25}}}};
    std::vector<experiment::Trial> trials;
    experiment::run(plan, {},
                    [&](experiment::Trial&& trial) { trials.push_back(std::move(trial)); });
    ASSERT_EQ(trials.size(), 1);
    EXPECT_TRUE(trials[0].finished);
    EXPECT_GE(trials[0].seconds, 0.3);
    for (const Description* engine : experiment::usualEngines(PuzzleKind::Subset, Goal::First)) {
        EXPECT_FALSE(engine->isProgram());
    }
}

} // namespace
} // namespace tansaku::programs
