// A sudoku's marks, its harder hints, and the tools of a setter.

#include "app/studio/games/games.h"
#include "app/sudoku/studio/painter/link_route.h"
#include "app/sudoku/studio/painter/sudoku_layout.h"
#include "app/views/boards/board_view.h"
#include "engine/sudoku/hints.h"
#include "tests/ui/play_test.h"

#include <QClipboard>

#include <algorithm>

namespace tansaku {
namespace {

using sudoku::digitBit;

const sudoku::Puzzle classic = sudoku::fromLine(
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");

class Marks : public Playing {
protected:
    void SetUp() override {
        Playing::SetUp();
        studio().load({classic});
        press(Qt::Key_P, Qt::ControlModifier);
    }

    [[nodiscard]] const SudokuDetails& details() const {
        return studio().stage()->scene().detailsAs<SudokuDetails>();
    }
    void clickCandidate(Choice candidate, Qt::MouseButton button) const {
        const auto* board = qobject_cast<BoardView*>(find("board"));
        clickAt(board->mapToScene(SudokuLayout(board->frame()).anchorOf(candidate)), button);
    }
    /// As X11 sends a key of the number row.
    void pressNumberRow(int digit, Qt::Key arrivesAs, Qt::KeyboardModifiers modifiers) const {
        QKeyEvent event(QEvent::KeyPress, arrivesAs, modifiers, 9 + digit, 0, 0);
        QCoreApplication::sendEvent(&window(), &event);
    }
    void practise(const QString& technique) const {
        studio().games()->dealOther(technique, "9");
        ASSERT_TRUE(eventually([&] { return !studio().games()->busy(); }));
    }
};

TEST_F(Marks, OnlyCentreMarksAreReadAsACellsList) {
    // r1c3 is 4.
    clickOn({2});
    pressNumberRow(1, Qt::Key_Exclam, Qt::ShiftModifier);
    EXPECT_EQ(details().corners.at(2), digitBit(1));
    ask(Qt::Key_K);
    EXPECT_EQ(game().mood(), Stage::Good);

    press(Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(studio().kind(), PuzzleKind::Sudoku) << "with a cell chosen, Ctrl+2 is a mark";
    EXPECT_EQ(scene().candidates[2], digitBit(2));
    ask(Qt::Key_H);
    EXPECT_TRUE(shows("Wrong elimination"));
    click("Clear just the wrong marks");
    EXPECT_EQ(scene().candidates[2], 0U);
    EXPECT_TRUE(details().corners.contains(2));

    // A French keyboard needs Shift for a plain digit.
    pressNumberRow(4, Qt::Key_4, Qt::ShiftModifier);
    EXPECT_EQ(scene().values[2], 4);
    press(Qt::Key_Delete);
    EXPECT_TRUE(details().corners.contains(2));
    press(Qt::Key_Delete);
    EXPECT_TRUE(details().corners.empty());
    press(Qt::Key_Tab, Qt::ControlModifier);
    EXPECT_EQ(studio().kind(), PuzzleKind::Queens);
}

TEST_F(Marks, WhatIsTypedIsShownAndWhatIsHiddenIsNotBlamed) {
    clickOn({2});
    type("c25");
    EXPECT_EQ(scene().candidates[2], digitBit(2) | digitBit(5)) << "though the row has a 5";
    clickOn({11});
    type("z2");
    EXPECT_EQ(scene().candidates[2], digitBit(2) | digitBit(5));
    click("Hide impossible marks");
    EXPECT_EQ(scene().candidates[2], 0U);
    ask(Qt::Key_K);
    EXPECT_EQ(game().mood(), Stage::Good);
}

TEST_F(Marks, TheListsOfAReleasedFileLookAsTheyDid) {
    // Striking 1 out of the automatic marks stored every other digit.
    files::Document document{classic};
    document.game.play({{Change::Layer::Marks, 2, 510}});
    studio().load(document);
    EXPECT_EQ(scene().candidates[2], digitBit(2) | digitBit(4));
    clickOn({2});
    type("c5");
    EXPECT_EQ(scene().candidates[2], digitBit(2) | digitBit(4) | digitBit(5));
}

TEST_F(Marks, CandidatesAreLitColouredAndStruck) {
    const std::vector<sudoku::Digits> possible = sudoku::candidatesOf(classic, {});
    click("Automatic marks");
    click("light4");
    EXPECT_EQ(std::ssize(details().lit), std::ranges::count_if(possible, [](sudoku::Digits digits) {
                  return (digits & digitBit(4)) != 0;
              }));
    click("lightxy");
    EXPECT_EQ(std::ssize(details().lit),
              std::ranges::count(possible, 2, std::popcount<sudoku::Digits>));

    clickCandidate({2, 1}, Qt::RightButton);
    EXPECT_EQ(scene().candidates[2], digitBit(2) | digitBit(4));
    click("Candidate");
    clickCandidate({2, 1}, Qt::LeftButton);
    EXPECT_EQ(scene().candidates[2], possible[2]);
    click("colour3");
    clickCandidate({2, 4}, Qt::LeftButton);
    EXPECT_EQ(details().tints.at({2, 4}), 3);

    press(Qt::Key_A, Qt::ControlModifier);
    type("v7");
    EXPECT_EQ(std::ranges::count(scene().colours, 7), 81);
}

TEST_F(Marks, AfterAMistakeJustTheWrongEntriesGoAndTheReasonIsDrawn) {
    for (const auto& [cell, digit] : {std::pair(2, "1"), {3, "6"}, {10, "2"}}) {
        clickOn({cell});
        type(digit);
    }
    ask(Qt::Key_H);
    ask(Qt::Key_H);
    EXPECT_TRUE(says("If r1c3 were 1, the digits that it forces would leave"));
    ASSERT_GE(game().linkCount(), 2);
    press(Qt::Key_PageDown);
    EXPECT_TRUE(says("Suppose that r1c3 is 1."));
    click("Remove just the wrong entries");
    EXPECT_EQ(std::tuple(scene().values[2], scene().values[3], scene().values[10]),
              std::tuple(0, 6, 0));
}

TEST_F(Marks, AChainIsGoneThroughLinkByLinkAndThenPractised) {
    practise("xy-chain");
    EXPECT_FALSE(studio().canUndo());
    ask(Qt::Key_H);
    EXPECT_EQ(textOf("hintTitle"), "XY-Chain");
    ask(Qt::Key_H);
    const Highlight whole = scene().highlight;
    EXPECT_TRUE(shows("Remove ")) << "the move is told before it is made";
    press(Qt::Key_PageDown);
    EXPECT_TRUE(says("Suppose that"));
    EXPECT_EQ(scene().highlight.spots.at(0).role, Role::Cause);
    click("The next link (PgDn)");
    EXPECT_TRUE(says("its only other candidate"));
    EXPECT_EQ(scene().highlight.spots.at(0).role, Role::Option) << "true is green";
    EXPECT_EQ(scene().earlier.spots.size(), 1U);
    press(Qt::Key_PageUp);
    press(Qt::Key_PageUp);
    EXPECT_EQ(scene().highlight, whole);

    for (const Highlight::Spot& spot : whole.spots) {
        if (spot.role == Role::Removed) {
            clickCandidate({spot.variable, spot.value}, Qt::RightButton);
        }
    }
    EXPECT_TRUE(eventually([&] { return says("XY-Chain: that is its move."); }));
}

TEST_F(Marks, ALinkStaysOnTheGridAndEndsNearestToItsOwnCandidates) {
    for (const char* technique : {"alternating-inference-chain", "xy-chain", "grouped-x-chain"}) {
        practise(technique);
        ask(Qt::Key_H);
        ask(Qt::Key_H);
        const Highlight& drawn = scene().highlight;
        EXPECT_EQ(drawn.groups.empty(), !QString(technique).startsWith("grouped"));
        const SudokuLayout layout(qobject_cast<BoardView*>(find("board"))->frame());
        ASSERT_FALSE(drawn.links.empty());
        for (const Highlight::Link& link : drawn.links) {
            const QPainterPath path = LinkRouter(scene(), layout).route(link);
            EXPECT_TRUE(layout.grid().adjusted(-1, -1, 1, 1).contains(path.boundingRect()));
            const auto nearest = std::ranges::min(drawn.spots, {}, [&](const auto& spot) {
                return spot.value == 0 ? 1e9
                                       : QLineF(layout.anchorOf({spot.variable, spot.value}),
                                                path.currentPosition())
                                             .length();
            });
            EXPECT_EQ((Choice{nearest.variable, nearest.value}), link.to) << technique;
        }
        press(Qt::Key_PageUp);
        EXPECT_NE(std::ranges::count(drawn.spots, Role::Removed, &Highlight::Spot::role), 0)
            << "the last link shows what goes";
    }
}

TEST_F(Marks, ASelectionDoesNotOutliveItsPuzzle) {
    press(Qt::Key_A, Qt::ControlModifier);
    EXPECT_EQ(game().pointer().selection.size(), 80U);
    practise("x-wing");
    EXPECT_TRUE(game().pointer().selection.empty());
}

TEST_F(Marks, AHintShowsItsCandidatesWithMarksOffAndItsPageDealsAPractice) {
    click("Show all steps");
    ASSERT_TRUE(eventually([&] { return shows("Steps available: "); }));
    EXPECT_EQ(std::ranges::count(scene().candidates, 0U), 81);
    EXPECT_GT(find("steps")->height(), 350);
    click("Locked Candidates (Pointing)");
    EXPECT_EQ(scene().candidates, sudoku::candidatesOf(classic, {}));
    click("About it");
    EXPECT_EQ(textOf("techniqueName"), "Locked Candidates (Pointing)");
    press(Qt::Key_Down);
    ASSERT_TRUE(eventually([&] { return find("example") != nullptr; }));
    press(Qt::Key_Return);
    EXPECT_TRUE(eventually([&] { return shows("Practice: Locked Candidates (Claiming)"); }));
}

TEST_F(Marks, ASetterSeesCountsTrueCandidatesAndTechniquesButSharesTheBareGrid) {
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return shows("1.2  Hidden Single ×"); }));
    load("sudoku-several");
    EXPECT_TRUE(eventually([&] { return find("solutions")->property("value") == "7"; }));
    EXPECT_EQ(find("givens")->property("value"), "25");
    const auto picture = [&] {
        QGuiApplication::clipboard()->clear();
        click("Menu");
        click("Share");
        click("Copy as a picture");
        EXPECT_TRUE(eventually([] { return !QGuiApplication::clipboard()->image().isNull(); }));
        return QGuiApplication::clipboard()->image();
    };
    const QImage bare = picture();
    click("guide");
    click("Half turn");
    EXPECT_EQ(details().symmetry, sudoku::Symmetry::HalfTurn);
    click("Show on the grid");
    click("Show the digits that each blank can take");
    EXPECT_TRUE(eventually([&] { return !studio().stage()->scene().candidates.empty(); }));
    screenshot("draw-setter");
    EXPECT_EQ(picture(), bare);

    click("Menu");
    click("Share");
    click("Copy as a link");
    click("sudoku.coach");
    EXPECT_TRUE(eventually(
        [] { return QGuiApplication::clipboard()->text().contains("/play/060300010"); }));
}

} // namespace
} // namespace tansaku
