// The questions of the quiz and of "Weigh the moves", against costs counted from the printed rules.

#include "engine/maze/board.h"
#include "engine/maze/checker.h"
#include "tests/app/studio/exercise_cases.h"

#include <QRegularExpression>

namespace tansaku::exercises {
namespace {

bool inLine(const queens::Puzzle& puzzle, int one, int other) {
    std::set<int> distances;
    for (int axis = 0; axis < 3; ++axis) {
        distances.insert(std::abs(puzzle.pointOf(one).at(axis) - puzzle.pointOf(other).at(axis)));
    }
    distances.erase(0);
    return distances.size() == 1;
}

std::int64_t gridCost(const sudoku::Puzzle& grid, const std::vector<int>& values, bool pairs) {
    const int size = grid.size();
    std::int64_t cost = 0;
    std::set<std::pair<int, int>> held;
    for (int one = 0; one < grid.cellCount(); ++one) {
        held.insert({{one / size, values[one]}, {size + (one % size), values[one]}});
        for (int other = 0; other < one; ++other) {
            const bool box = one / size / grid.boxRows == other / size / grid.boxRows &&
                             one % size / grid.boxColumns == other % size / grid.boxColumns;
            if (values[one] == values[other] &&
                (box || one / size == other / size || one % size == other % size)) {
                const bool given = grid.givens[one] != 0 || grid.givens[other] != 0;
                cost += pairs ? 1 : 2 * static_cast<int>(given);
            }
        }
    }
    return pairs ? cost : cost + (2 * grid.cellCount()) - std::ssize(held);
}

std::int64_t worthOf(const SearchLog& log, const std::vector<int>& values) {
    if (const auto* grid = std::get_if<sudoku::Puzzle>(&log.puzzle())) {
        return gridCost(*grid, values, log.setup().method->style == Style::BestNeighbour);
    }
    if (const auto* roads = std::get_if<maze::Puzzle>(&log.puzzle())) {
        return *maze::replay(*roads, maze::routeOf(*roads, values));
    }
    std::int64_t pairs = 0;
    for (int one = 0; one < std::ssize(values); ++one) {
        for (int other = 0; other < one; ++other) {
            pairs +=
                static_cast<int>(values[one] == queens::queen && values[other] == queens::queen &&
                                 inLine(std::get<queens::Puzzle>(log.puzzle()), one, other));
        }
    }
    return pairs;
}

/// The board after the move that an option names, such as "r1c2=3" or "Move to (1,2)".
std::vector<int> afterMove(const SearchLog& log, std::vector<int> values, const QString& option) {
    if (const auto* grid = std::get_if<sudoku::Puzzle>(&log.puzzle())) {
        values[((option[1].digitValue() - 1) * grid->size()) + option[3].digitValue() - 1] =
            option[5].digitValue();
        return values;
    }
    const int size = std::get<queens::Puzzle>(log.puzzle()).size;
    const QString cell = option.section('(', 1);
    const int first = cell[2].digitValue() * size;
    std::fill_n(values.begin() + first, size, queens::nothing);
    values[first + cell[0].digitValue()] = queens::queen;
    return values;
}

void forEachQuestion(const std::function<void(const SearchLog&, const Question&)>& check) {
    forEachSetup([&](Setup setup) {
        std::size_t asked = 0;
        for (setup.request.seed = 1; setup.request.seed <= 4; ++setup.request.seed) {
            const SearchLog log(setup.tutor().smallPuzzle(*setup.method, {}, setup.request.seed),
                                setup, 500, {});
            for (const Question& question : questionsOf(log, 40)) {
                SCOPED_TRACE((question.premise + ' ' + question.prompt + ' ' +
                              question.options.join(" | ") + ' ' + question.reasons.join(' '))
                                 .toStdString());
                check(log, question);
                ++asked;
            }
        }
        EXPECT_GE(asked, 4);
    });
}

TEST(ExerciseQuestions, EachHasOneAnswerAndTheEnginesOwnReason) {
    forEachQuestion([](const SearchLog& log, const Question& question) {
        EXPECT_LE(question.options.size(), 4);
        EXPECT_EQ(std::set(question.options.begin(), question.options.end()).size(),
                  question.options.size());
        for (int option = 0; option < question.options.size(); ++option) {
            EXPECT_EQ(question.answers.contains(question.options[option]),
                      option == question.right);
        }
        EXPECT_LT(question.shown, question.answered);
        EXPECT_TRUE(question.reasons.contains(log.sentenceAt(question.answered)));
        EXPECT_EQ(question.scene.overlay, nullptr);
    });
}

void expectAsCounted(const SearchLog& log, const Question& question) {
    const Counters& before = log[question.shown].frame.counters;
    const Frame& after = log[question.answered].frame;
    const QString answer = question.options[question.right];
    const bool solved = after.counters.solutions > before.solutions;
    if (question.topic == Question::Topic::Next) {
        EXPECT_EQ(answer.startsWith("Try "), after.counters.nodes > before.nodes);
        EXPECT_EQ(answer.startsWith("Report "), solved);
        if (answer.startsWith("Try ")) {
            EXPECT_TRUE(log.pathTo(after.node).endsWith(answer.mid(5).chopped(1)));
        }
    } else if (question.topic == Question::Topic::Fate) {
        EXPECT_EQ(question.right == 0, after.counters.deadEnds > before.deadEnds);
        EXPECT_EQ(question.right == 1, solved);
    } else if (question.topic == Question::Topic::Number) {
        EXPECT_TRUE(question.reasons.back().contains(log.nameOf(*question.number)));
    }
}

TEST(ExerciseQuestions, TheRightOptionIsWhatTheRunsCountersShow) {
    forEachQuestion(expectAsCounted);
}

TEST(ExerciseQuestions, SoItIsOnEveryBuiltInPuzzleAndUnderEveryGoal) {
    forEachSetup([](exercises::Setup setup) {
        for (const BuiltIn& builtIn : roomOf(setup.kind).builtIns()) {
            for (const Goal goal : findEngine(setup.kind, setup.method->engine)->goals) {
                if (setup.tutor().find(setup.method->engine, goal) != setup.method) {
                    continue;
                }
                setup.request.goal = goal;
                const SearchLog log(builtIn.document.puzzle, setup, 120, {});
                for (const Question& question : questionsOf(log, 40)) {
                    SCOPED_TRACE(
                        (builtIn.document.title + ' ' + question.reasons.join(' ')).toStdString());
                    expectAsCounted(log, question);
                }
            }
        }
    });
}

TEST(ExerciseQuestions, SoItIsUnderEverySwitchOfAConstraintSearch) {
    for (const PuzzleKind kind : {PuzzleKind::Sudoku, PuzzleKind::Queens}) {
        exercises::Setup setup = setupOf(kind, "csp", Goal::Classic);
        for (int switches = 0; switches < 18; ++switches) {
            const auto [rest, inference] = std::div(switches, 3);
            const auto [backjump, variable] = std::div(rest, 3);
            setup.request = {.goal = setup.method->goal,
                             .options = {{"inference", inference},
                                         {"variable", variable},
                                         {"backjump", backjump}}};
            const SearchLog log(setup.tutor().smallPuzzle(*setup.method, {}, switches), setup, 500,
                                {});
            for (const Question& question : questionsOf(log, 40)) {
                expectAsCounted(log, question);
            }
        }
    }
}

TEST(ExerciseQuestions, CostsAndScoresAreThoseOfThePrintedRules) {
    forEachQuestion([](const SearchLog& log, const Question& question) {
        if (question.topic != Question::Topic::Worth) {
            return;
        }
        std::vector<int> values = question.scene.values;
        const Method& method = *log.setup().method;
        if (method.style == Style::Annealing && !log.setup().tutor().scores()) {
            const std::vector<Argument>& cells = log[question.shown].frame.sentence.arguments;
            std::swap(values[cells[0].index()], values[cells[1].index()]);
        }
        EXPECT_EQ(*question.number, worthOf(log, values));
        const QString answer = question.options[question.right];
        const int line = log[question.answered].frame.line;
        if (method.style == Style::Annealing) {
            EXPECT_EQ(answer.contains("for certain"), line == method.line + 1);
        } else if (method.style == Style::Breeding) {
            EXPECT_EQ(answer.contains("replaces"), question.reasons.front().contains("replaces"));
        }
    });
}

TEST(ExerciseQuestions, EveryMoveOfTheKeyIsAsGoodAndEveryOtherOptionWorse) {
    forEachQuestion([](const SearchLog& log, const Question& question) {
        if (question.topic != Question::Topic::Move) {
            return;
        }
        EXPECT_EQ(afterMove(log, question.scene.values, question.options[question.right]),
                  log[question.answered].frame.values);
        EXPECT_EQ(question.workedScene(log).values, question.scene.values);
        for (const QString& move : question.options + question.answers) {
            const std::int64_t cost = worthOf(log, afterMove(log, question.scene.values, move));
            EXPECT_GE(cost, *question.number);
            EXPECT_EQ(cost == *question.number, question.answers.contains(move));
        }
    });
}

TEST(ExerciseQuestions, TheRouteThatTheBeamDropsPromisesLeastByThePrintedFormula) {
    forEachQuestion([](const SearchLog&, const Question& question) {
        if (question.topic != Question::Topic::Cull) {
            return;
        }
        std::vector<double> promises;
        for (QString option : question.options) {
            const auto numbers = QRegularExpression(R"(score (\S+), with \+(\d+) and ×(\d+))")
                                     .match(option.replace(u'−', u'-'));
            const double sum = numbers.captured(1).toInt() + (0.5 * numbers.captured(2).toInt());
            promises.push_back(sum < 0 ? sum : sum * numbers.captured(3).toInt());
        }
        EXPECT_EQ(
            std::ranges::count_if(
                promises, [&](double promise) { return promise <= promises[question.right]; }),
            1);
    });
}

TEST(ExerciseQuestions, EachStudentGetsAnotherTaskAndASeedTheSameAgain) {
    const auto printed = [](const Task& task) {
        QStringList all;
        for (const Passage& passage : task.worked) {
            all << passage.words;
            for (const int value :
                 passage.board ? passage.board->scene.values : std::vector<int>()) {
                all << QString::number(value);
            }
            for (const Passage::Line& line : passage.lines) {
                all << line.words;
            }
        }
        return all.join(' ');
    };
    forEachSetup([&](const exercises::Setup& setup) {
        for (const Kind kind : setup.method->kinds()) {
            const std::vector<Task> tasks = tasksOf(setup, kind);
            ASSERT_EQ(tasks.size(), 4);
            EXPECT_TRUE(printed(*TaskSetter(setup).set(kind, 1, {})) == printed(tasks[0]));
            for (std::size_t other = 1; other < tasks.size(); ++other) {
                EXPECT_TRUE(printed(tasks[0]) != printed(tasks[other]) ||
                            (tasks[0].log && tasks[0].log->puzzle() != tasks[other].log->puzzle()));
            }
        }
    });
}

TEST(ExerciseQuestions, TheKeyOfTheCubeListsTheCellsInLineWithTheQueen) {
    for (const Task& task : tasksOf(setupOf(PuzzleKind::Queens, "csp", Goal::Classic), Kind::Own)) {
        const Scene& scene = task.asked.front().board->scene;
        const auto& cube = std::get<queens::Puzzle>(*scene.puzzle);
        const auto queen =
            static_cast<int>(std::ranges::find(scene.values, queens::queen) - scene.values.begin());
        const QString key = task.worked.front().words.join(' ');
        int attacked = 0;
        for (int cell = 0; cell < cube.cellCount(); ++cell) {
            attacked += static_cast<int>(inLine(cube, queen, cell));
            EXPECT_EQ(key.contains(variableName(cube, cell)), inLine(cube, queen, cell));
        }
        EXPECT_TRUE(key.startsWith(QString("She attacks %1 cells.").arg(attacked)));
    }
}

TEST(ExerciseQuestions, EveryStepwiseTreeOrLocalSearchIsTaught) {
    for (const PuzzleKind kind : puzzleKinds) {
        for (const Description* engine : enginesOf(kind)) {
            const bool searches = engine->family <= Family::LocalSearch && !engine->coarse;
            for (const Goal goal : engine->goals) {
                EXPECT_EQ(roomOf(kind).tutor().find(engine->id, goal) != nullptr, searches)
                    << kindId(kind) << ' ' << engine->id;
            }
        }
    }
}

} // namespace
} // namespace tansaku::exercises
