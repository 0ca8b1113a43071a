// The tour's stops: every mode of every puzzle, every engine, every dialog and every slide.

#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/studio/documents/library.h"
#include "app/studio/experiments/experiment.h"
#include "app/studio/games/games.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/classroom.h"
#include "app/studio/race/race.h"
#include "tests/tour/tour.h"

namespace tansaku {
namespace {

/// One of each shape of board, small enough to be raced at once.
constexpr std::array puzzles{"sudoku-gentle", "queens-eight", "queens-cube-4",
                             "maze-4",        "subset-eight", "subset-knapsack-ten",
                             "tiles-near",    "tiles-fifteen"};

class Screens : public Tour {
protected:
    void open(std::string_view id, Studio::Mode mode, bool presenting = false) const {
        studio().setMode(Studio::DrawMode);
        studio().load(builtInPuzzle(id).value());
        studio().setMode(mode);
        studio().setProperty("presenting", presenting);
        settle();
    }

    /// A limit of nodes ends the run at the same step on any machine.
    void watch(double share) const {
        const EngineChoice& choice = *studio().workspace()->choice();
        Request request = choice.request();
        request.nodeLimit = 300;
        tansaku::Run& run = *studio().run();
        run.start(studio().workspace()->puzzle(), choice.description(), request);
        await([&] { return run.finished(); });
        run.seek(static_cast<StepNumber>(share * static_cast<double>(run.lastStep())));
    }

    void race() const {
        Race& race = *studio().race();
        await([&] { return race.atRest(); });
        race.setByNodes(true);
        race.setShare(1);
        await([&] { return race.atRest(); });
    }

    void hint() const {
        studio().play()->hint();
        await([&] { return !studio().play()->busy(); });
    }

    void deal(PuzzleKind kind, const QString& grade, const QString& size) const {
        studio().setProperty("presenting", false);
        studio().setKind(kind);
        // A fixed seed, so that every tour sees the same screens.
        files::Deal wanted{grade, size, 123'456};
        files::Document document = studio().room()->dealer()->make(wanted, {});
        wanted.opening = static_cast<int>(document.game.played);
        document.deal = wanted;
        studio().load(document);
        studio().setMode(Studio::PlayMode);
        studio().workspace()->choice()->setGoal(studio().room()->dealer()->goalOf(wanted).value_or(
            studio().workspace()->choice()->goal()));
        settle();
    }

    void exportAs(const QString& entry) const {
        click("Menu");
        click("Share");
        click(entry);
        await([&] { return find("previewing") == nullptr; });
    }
};

TEST_F(Screens, OfEachMode) {
    for (const char* id : puzzles) {
        const QString name = id;
        visitWithMenus(name + "-draw", [&] { open(id, Studio::DrawMode); });
        if (!name.startsWith("subset")) {
            visitWithMenus(name + "-play", [&] { open(id, Studio::PlayMode); });
            visit(name + "-hint", [&] {
                open(id, Studio::PlayMode);
                hint();
                hint();
            });
        }
        visitWithMenus(name + "-watch", [&] {
            open(id, Studio::WatchMode);
            watch(1);
        });
        visitWithMenus(name + "-watch-presented", [&] {
            open(id, Studio::WatchMode, true);
            watch(0.5);
        });
        visitWithMenus(name + "-race", [&] {
            open(id, Studio::RaceMode);
            race();
        });
    }
    for (const char* id : {"sudoku-gentle", "queens-cube-4"}) {
        for (const char* view : {"Icicle", "Depths", "Overview"}) {
            visit(QString(id) + '-' + QString(view).toLower(), [&] {
                open(id, Studio::WatchMode);
                watch(0.5);
                click("treeOptions");
                click(view);
            });
        }
        visit(QString(id) + "-draw-presented", [&] { open(id, Studio::DrawMode, true); });
        visit(QString(id) + "-play-presented", [&] { open(id, Studio::PlayMode, true); });
    }
    for (const auto& [name, view] : {std::pair{"maze-4-race-trees", "Trees, on one scale"},
                                     {"maze-4-race-overlaid", "Two trees overlaid"}}) {
        visitWithMenus(name, [&, view = view] {
            open("maze-4", Studio::RaceMode);
            race();
            click(view);
        });
    }
    visit("maze-4-race-presented", [&] {
        open("maze-4", Studio::RaceMode, true);
        race();
    });
    visit("sudoku-gentle-paused", [&] {
        open("sudoku-gentle", Studio::PlayMode);
        studio().play()->setPaused(true);
    });
    visit("sudoku-four-ways-won", [&] {
        open("sudoku-four-ways", Studio::PlayMode);
        for (int asked = 0; asked < 100 && !studio().play()->won(); ++asked) {
            hint();
        }
        ASSERT_TRUE(studio().play()->won());
    });
}

TEST_F(Screens, OfGames) {
    studio().games()->start(scratch("games"), false);
    for (const char* technique : {"finned-franken-jellyfish", "sue-de-coq", "death-blossom",
                                  "multi-colouring", "grouped-discontinuous-nice-loop",
                                  "alternating-inference-chain", "nested-forcing-chain"}) {
        const auto reach = [&] {
            deal(PuzzleKind::Sudoku, technique, "9");
            hint();
            hint();
        };
        visit(QString("practice-") + technique, reach);
        if (studio().play()->linkCount() > 0) {
            visit(QString("link-") + technique, [&] {
                reach();
                studio().play()->showLink(studio().play()->linkCount() / 2);
            });
        }
    }
    visit("practice", [&] { deal(PuzzleKind::Sudoku, "x-wing", "9"); });
    visit("sudoku-marks", [&] {
        deal(PuzzleKind::Sudoku, "hard", "9");
        studio().play()->moveCursor({0}, false);
        press(Qt::Key_A, Qt::ControlModifier);
        type("x159c237lb");
        await([&] { return !studio().play()->rating().isEmpty(); });
    });
    visit("sudoku-mistake", [&] {
        open("sudoku-gentle", Studio::PlayMode);
        studio().workspace()->play({{Change::Layer::Values, 0, 9}});
        hint();
        hint();
    });
    visit("sudoku-steps", [&] {
        open("sudoku-tough", Studio::PlayMode);
        click("Show all steps");
        await([&] { return shows("Steps available"); });
    });
    visit("sudoku-sixteen-play", [&] { open("sudoku-sixteen", Studio::PlayMode); });
    for (const char* technique :
         {"x-wing", "als-xz", "avoidable-rectangle-2", "finned-franken-jellyfish"}) {
        visit(QString("page-") + technique, [&] {
            deal(PuzzleKind::Sudoku, technique, "9");
            click("techniques");
            await([&] { return find("example") != nullptr; });
        });
    }
    visit("maze-question", [&] {
        deal(PuzzleKind::Maze, "hard", "4");
        studio().play()->setProperty("arithmetic", true);
        press(Qt::Key_Down);
    });
    visit("maze-answer", [&] {
        deal(PuzzleKind::Maze, "hard", "4");
        studio().play()->setProperty("arithmetic", false);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down}) {
            for (int road = 0; road < 3; ++road) {
                press(key);
            }
        }
        click("Show the answer");
        studio().play()->property("answer").value<QObject*>()->setProperty("walked", 99);
    });
    visitWithMenus("queens-dealt", [&] { deal(PuzzleKind::Queens, "expert", "cube-4"); });
    visit("challenges", [&] {
        deal(PuzzleKind::Queens, "hard", "board-10");
        click("Challenges");
    });
    visitWithMenus("games", [&] {
        deal(PuzzleKind::Queens, "easy", "board-12");
        click("Games");
    });
    visit("manual", [&] { press(Qt::Key_F1); });
    visit("print", [&] {
        deal(PuzzleKind::Maze, "easy", "3");
        exportAs("Print this puzzle…");
    });
}

TEST_F(Screens, OfEachEngine) {
    const std::map<PuzzleKind, std::string_view> usual{{PuzzleKind::Sudoku, "sudoku-gentle"},
                                                       {PuzzleKind::Queens, "queens-cube-4"},
                                                       {PuzzleKind::Maze, "maze-4"},
                                                       {PuzzleKind::Subset, "subset-eight"}};
    for (const PuzzleKind kind : puzzleKinds) {
        for (const Description* engine : enginesOf(kind)) {
            const QString name =
                "engine-" + files::textOf(kindId(kind)) + '-' + files::textOf(engine->id);
            const auto choose = [&] {
                open(engine->showcase.empty() ? usual.at(kind) : engine->showcase,
                     Studio::WatchMode);
                studio().workspace()->choice()->setEngine(files::textOf(engine->id));
                watch(0.5);
            };
            visit(name, choose);
            if (!engine->options.empty()) {
                visit(name + "-options", [&] {
                    choose();
                    click("Options");
                });
            }
        }
    }
    // Its chance of success starts so low that the axis has the longest numbers of any plot.
    visit("engine-sudoku-grover-early", [&] {
        open("sudoku-tiny", Studio::WatchMode);
        studio().workspace()->choice()->setEngine("grover");
        watch(0);
        studio().run()->seek(5);
    });
}

TEST_F(Screens, OfEachDialog) {
    const auto over = [&](const char* id) {
        open(id, Studio::WatchMode);
        watch(0.5);
    };
    for (const auto& [name, key] : {std::pair{"library", Qt::Key_L},
                                    {"lessons", Qt::Key_T},
                                    {"add-slide", Qt::Key_M},
                                    {"experiments", Qt::Key_E}}) {
        visitWithMenus(name, [&, key = key] {
            over("sudoku-gentle");
            press(key, Qt::ControlModifier);
        });
    }
    visit("experiments-done", [&] {
        over("queens-cube-4");
        press(Qt::Key_E, Qt::ControlModifier);
        auto& study = *find("experimentPlot")->property("experiment").value<Experiment*>();
        study.shape = Experiment::Both;
        study.smallest = 2;
        study.largest = 6;
        study.largest3D = 3;
        emit study.planChanged();
        study.start();
        await([&] { return !study.running(); });
    });
    const auto enterTwoThatDifferInEverything = [&]() -> Experiment& {
        over("sudoku-gentle");
        press(Qt::Key_E, Qt::ControlModifier);
        auto& study = *find("experimentPlot")->property("experiment").value<Experiment*>();
        study.suggestAlone(studio().room(), {.engine = "csp",
                                             .options = {{"variable", "mrv-degree"},
                                                         {"value", "lcv"},
                                                         {"inference", "forward"},
                                                         {"backjump", "false"}}});
        study.addOtherEngine(study.otherEngineNames().indexOf(study.contenders().front().name));
        study.largest = 6;
        return study;
    };
    visit("experiments-options", [&] {
        enterTwoThatDifferInEverything();
        click("options-0");
    });
    visit("experiments-options-done", [&] {
        Experiment& study = enterTwoThatDifferInEverything();
        study.start();
        await([&] { return !study.running(); });
    });
    visit("shortcuts", [&] { type("?"); });
    for (const char* id : {"sudoku-gentle", "queens-cube-4", "maze-4", "subset-eight"}) {
        visit(QString(id) + "-gallery", [&] {
            over(id);
            click("engine");
        });
        visitWithMenus(QString(id) + "-worksheet", [&] {
            over(id);
            exportAs("Make a worksheet…");
        });
    }
    visitWithMenus("picture", [&] {
        over("maze-4");
        exportAs("Save a picture…");
    });
    visitWithMenus("film", [&] {
        over("maze-4");
        exportAs("Save a video or GIF of the run…");
    });
    visit("list", [&] {
        studio().documents()->openText("2.....4..2.....1\n12..34..21..43..\n");
        await([&] { return !studio().documents()->busy(); });
    });
    visit("unsaved", [&] {
        over("maze-4");
        studio().workspace()->setNotes("changed");
        studio().documents()->requestClose();
    });
    visit("recovery", [&] {
        over("maze-4");
        QDir(scratch("")).mkpath("lost");
        ASSERT_FALSE(files::saveAtomically(
            scratch("lost/maze.tansaku"),
            files::write(builtInPuzzle("maze-3").value(), "tansaku").text.toUtf8()));
        ASSERT_FALSE(files::saveAtomically(scratch("lost/lock"), ""));
        studio().documents()->recovery().start(scratch(""));
        await([&] { return shows("Restore"); });
    });
}

class Slides : public Tour, public ::testing::WithParamInterface<int> {};

TEST_P(Slides, PresentedAndNot) {
    Classroom& classroom = *studio().classroom();
    const files::Lesson lesson = builtInLessons().at(GetParam() - 1);
    classroom.take(lesson, true);
    for (int index = 0; index < std::ssize(lesson.slides); ++index) {
        for (const bool presenting : {false, true}) {
            const auto turn = [&] {
                studio().setProperty("presenting", presenting);
                if (classroom.index() != index || !classroom.asking()) {
                    classroom.turnTo(index);
                }
                await([&] { return classroom.ready(); });
            };
            const QString name = QString("slide-%1.%2").arg(GetParam()).arg(index + 1) +
                                 (presenting ? "-presented" : "");
            visit(name, turn);
            if (!lesson.slides[index].question.isEmpty()) {
                visit(name + "-answered", [&] {
                    turn();
                    classroom.next();
                });
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, Slides, ::testing::Range(1, 13), ::testing::PrintToStringParamName());

} // namespace
} // namespace tansaku
