// New games, and how they keep themselves from one launch to the next.

#include "app/files/saving.h"
#include "app/maze/studio/maze_details.h"
#include "app/studio/games/games.h"
#include "engine/sudoku/generator.h"
#include "tests/ui/play_test.h"

#include <algorithm>

namespace tansaku {
namespace {

class Gaming : public Playing {
protected:
    void SetUp() override {
        Playing::SetUp();
        keepGames();
    }

    void keepGames() const {
        games().start(scratch("games"), true);
        settle();
    }
    [[nodiscard]] Games& games() const { return *studio().games(); }
    [[nodiscard]] const files::Document& document() const {
        return studio().workspace()->document();
    }
    [[nodiscard]] QStringList files() const {
        return QDir(scratch("games")).entryList({"*.tansaku"});
    }

    void awaitDeal() const {
        ASSERT_TRUE(eventually([&] { return !games().busy(); }));
    }
    void newGame() const {
        press(Qt::Key_N, Qt::ControlModifier);
        awaitDeal();
    }
    void choose(const QString& picker, const QString& label) const {
        click(picker);
        click(label);
    }
    /// It must close without a question.
    void quitAndComeBack() {
        press(Qt::Key_Q, Qt::ControlModifier);
        ASSERT_EQ(studio().documents()->prompt().text, "");
        ASSERT_TRUE(eventually([&] { return !window().isVisible(); }));
        relaunch();
        keepGames();
    }
    /// One move by hints, a restart, and the rest by hints. The win is then listed after another.
    void finishAcrossARestart() {
        for (int stage = 0; stage < 3; ++stage) {
            ask(Qt::Key_H);
        }
        const files::Document before = document();
        const Goal goal = studio().workspace()->choice()->goal();
        quitAndComeBack();
        EXPECT_EQ(studio().mode(), Studio::PlayMode);
        EXPECT_TRUE(document().puzzle == before.puzzle &&
                    document().game.moves == before.game.moves && document().deal == before.deal);
        EXPECT_EQ(studio().workspace()->choice()->goal(), goal);
        followHints();
        ASSERT_TRUE(wins());
        quitAndComeBack();
        click("Games");
        EXPECT_TRUE(shows("No game is under way"));
        click("Finished");
        EXPECT_EQ(find("games")->property("count"), 1);
        EXPECT_TRUE(shows(clockOf(document().game.seconds)));
        press(Qt::Key_Escape);
    }
};

TEST_F(Gaming, ASudokuFromNewGameKeepsItsMarksAndSettingsAcrossARestart) {
    press(Qt::Key_P, Qt::ControlModifier);
    choose("grade", "Hard");
    choose("gameSize", "6×6");
    click("New game");
    awaitDeal();
    const std::uint64_t seed = document().deal.value().seed;
    EXPECT_TRUE(
        document().puzzle ==
        Puzzle(*sudoku::generate({.size = 6, .grade = sudoku::Grade::Hard, .seed = seed}).puzzle));
    EXPECT_TRUE(
        eventually([&] { return shows(QString("Hard · 6×6 · seed %1 · rated ").arg(seed)); }));

    const auto blank =
        static_cast<int>(std::ranges::find(scene().values, 0) - scene().values.begin());
    clickOn({blank});
    press(Qt::Key_5, Qt::ShiftModifier);
    click("Hide impossible marks");
    finishAcrossARestart();
    EXPECT_EQ(positionOf(document().puzzle, document().game).corners.at(blank), 16);
    EXPECT_TRUE(game().property("hideImpossible").toBool());
    EXPECT_EQ(textOf("grade") + textOf("gameSize"), "Hard6×6");

    newGame();
    EXPECT_NE(document().deal->seed, seed);
    click("Games");
    click("sharedSeed");
    type(QString::number(seed) + '\r');
    awaitDeal();
    EXPECT_EQ(document().deal->seed, seed);
    games().shelf().flush();
    EXPECT_EQ(files().size(), 2) << "the game that was passed over is not kept";
}

TEST_F(Gaming, QueensFromNewGameAcrossARestart) {
    click("Queens");
    newGame();
    EXPECT_TRUE(shows("Place queens until there are 8."));
    finishAcrossARestart();
    EXPECT_EQ(studio().kind(), PuzzleKind::Queens);
}

TEST_F(Gaming, AMazeFromNewGameAcrossARestart) {
    click("Maze");
    newGame();
    finishAcrossARestart();
    click("Play again");
    walk("R");
    games().shelf().flush();
    EXPECT_EQ(files().size(), 2) << "the win stays beside the new try";
}

TEST_F(Gaming, EveryChallengeHasAProvedAimAndAWinIsRemembered) {
    for (const PuzzleKind kind : {PuzzleKind::Queens, PuzzleKind::Maze}) {
        const Dealer& dealer = *roomOf(kind).dealer();
        for (const files::Deal& deal : dealer.ladder()) {
            const Outcome best = solve(dealer.make(deal, {}).puzzle, "fast",
                                       {.goal = dealer.goalOf(deal).value_or(Goal::Best)});
            EXPECT_TRUE(best.proven && best.solution) << dealer.describe(deal).toStdString();
        }
        studio().setKind(kind);
        studio().setMode(Studio::PlayMode);
        click("Challenges");
        click("Challenge 1");
        awaitDeal();
        followHints();
        ASSERT_TRUE(wins());
        click("Next challenge");
        awaitDeal();
        EXPECT_TRUE(shows("Challenge 2 · "));
        quitAndComeBack();
        click("Challenges");
        EXPECT_EQ(std::ranges::count(games().ladder(), QString(), &Games::Rung::best), 11);
        EXPECT_TRUE(shows("Won in 0:"));
        press(Qt::Key_Escape);
    }
}

TEST_F(Gaming, AnEarlierGameIsTakenUpAgainOrRemovedOnASecondPress) {
    open("maze-3");
    walk("R");
    newGame();
    EXPECT_EQ(studio().documents()->prompt().text, "");
    walk("D");
    press(Qt::Key_G, Qt::ControlModifier);
    click("Maze · 3×3 maze");
    EXPECT_EQ(route(), (std::vector{0, 1}));
    press(Qt::Key_G, Qt::ControlModifier);
    click("Remove");
    EXPECT_EQ(games().shelf().entries().size(), 2U);
    click("Remove for good?");
    games().shelf().flush();
    EXPECT_EQ(files().size(), 1);
}

TEST_F(Gaming, EditingAPuzzleLeavesItsGameOnTheShelfAndIsAskedAbout) {
    open("sudoku-tiny");
    studio().workspace()->play({{Change::Layer::Values, 1, 4}});
    const files::Document played = document();
    studio().workspace()->draw(*sudoku::emptyPuzzle(6));
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(shows("Save your work?"));
    ASSERT_EQ(files().size(), 1);
    EXPECT_TRUE(files::readFile(scratch("games/" + files()[0])).entries.at(0).document.game ==
                played.game);
}

TEST_F(Gaming, TwoWindowsOnOneGameKeepBothAndADamagedFileIsNamed) {
    open("maze-3");
    walk("R");
    games().shelf().flush();
    const QString path = scratch("games/" + files().at(0));
    files::Document theirs = document();
    theirs.title = "Theirs";
    ASSERT_FALSE(files::saveAtomically(path, files::write(theirs, "tansaku").text.toUtf8()));
    ASSERT_FALSE(
        files::saveAtomically(scratch("games/bad.tansaku"), R"({"format": "tansaku", "ver)"));
    walk("R");
    quitAndComeBack();
    EXPECT_EQ(route(), (std::vector{0, 1, 2}));
    click("Games");
    EXPECT_TRUE(eventually([&] { return shows("Maze · Theirs") && shows("bad.tansaku"); }));
    EXPECT_EQ(files().size(), 3);
}

TEST_F(Playing, AGameThatCannotBeKeptIsAskedAbout) {
    // Not even root can make a file there.
    studio().games()->start("/proc/games", false);
    open("maze-3");
    walk("R");
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return shows("Games cannot be kept"); }));
    EXPECT_TRUE(shows("Save your work?"));
}

TEST_F(Playing, AtAMazesGoalTheClockStopsAndTheAnswerWaitsForItsButton) {
    open("maze-3");
    walk("RRDD");
    ASSERT_TRUE(
        eventually([&] { return says("You reached the goal with 15. You can do better!"); }));
    const auto clockRuns = [&] { return game().findChild<QTimer*>("clock")->isActive(); };
    EXPECT_FALSE(clockRuns());
    EXPECT_EQ(game().hintsUsed(), 0);
    type("t");
    EXPECT_EQ(route(), std::vector{0});
    EXPECT_TRUE(clockRuns());

    walk("RRDD");
    type("a");
    walk("LL");
    EXPECT_EQ(route(), std::vector{0});
    const Outcome best = solve(*scene().puzzle, "backtrack", {.goal = Goal::Best});
    walk("R");
    EXPECT_TRUE(says("road 1 of"));
    EXPECT_EQ(route().size(), 2U);
    walk("RRRRRRRRRRRR");
    EXPECT_TRUE(says(QString("The best route scores %1.").arg(*best.value)));
    EXPECT_EQ(game().hintsUsed(), 1);
    press(Qt::Key_Escape);
    EXPECT_EQ(route(), (std::vector{0, 1, 2, 5, 8}));
}

TEST_F(Playing, AMazeHintChoosesTheRoadAndLeavesTheSum) {
    open("maze-3");
    click("Ask me for each total");
    ask(Qt::Key_H);
    ask(Qt::Key_H);
    EXPECT_THAT(textOf("sentence").toStdString(),
                ::testing::ContainsRegex("“\\+[34] (right|down)”"));
    EXPECT_EQ(std::ranges::count(scene().highlight.spots, Role::Option, &Highlight::Spot::role), 0)
        << "no worse road is green";
    ask(Qt::Key_H);
    EXPECT_EQ(route(), std::vector{0});
    EXPECT_TRUE(says(" = ?"));
    type("99\r");
    const auto asked = [&] { return scene().detailsAs<MazeDetails>(); };
    EXPECT_TRUE(asked().wrong && asked().question.endsWith(" ≠ 99"));
    type("4");
    EXPECT_TRUE(!asked().wrong && asked().question.endsWith(" = 4"));
}

} // namespace
} // namespace tansaku
