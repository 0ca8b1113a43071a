#include "engine/sudoku/solutions.h"
#include "tests/ui/window_test.h"

#include <QAccessible>
#include <QQuickItem>
#include <QTest>

namespace tansaku {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Draw : public WindowTest {
protected:
    void open(std::string_view id) const {
        load(id);
        press(Qt::Key_D, Qt::ControlModifier);
    }
    template <class Kind> [[nodiscard]] Kind drawn() const {
        return std::get<Kind>(studio().workspace()->puzzle());
    }
    void undo() const { press(Qt::Key_Z, Qt::ControlModifier); }
    void redo() const { press(Qt::Key_Y, Qt::ControlModifier); }
    [[nodiscard]] bool comesToShow(const QString& words) const {
        return eventually([&] { return shows(words); });
    }
    [[nodiscard]] QString sheet() const {
        QStringList labels;
        for (const maze::Road& road : drawn<maze::Puzzle>().roads) {
            labels << (road.exists() ? QString::fromStdString(maze::labelOf(road)) : ".");
        }
        return labels.join(' ');
    }
    [[nodiscard]] QStringList cellNames() const {
        QStringList names;
        for (QQuickItem* item : find("board")->childItems()) {
            const QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(item);
            if (cell != nullptr && cell->role() == QAccessible::Cell) {
                names << cell->text(QAccessible::Name);
            }
        }
        return names;
    }
};

TEST_F(Draw, TypesASudokuAndHearsOfClashesAndSolutions) {
    open("sudoku-gentle");
    screenshot("draw-sudoku");
    click("4×4");
    EXPECT_EQ(textOf("title"), "");
    type("22");
    EXPECT_EQ(studio().stage()->mood(), Stage::Bad);
    EXPECT_TRUE(textOf("sentence").contains("r1c2"));
    screenshot("draw-sudoku-clash");
    press(Qt::Key_Backspace);
    type("     4  2");
    ASSERT_TRUE(comesToShow("two of the solutions differ"));
    click("Show on the grid");
    EXPECT_FALSE(studio().stage()->scene().highlight.spots.empty());
    screenshot("draw-sudoku-several");
    clickOn({15});
    click("digit1");
    EXPECT_EQ(drawn<sudoku::Puzzle>(), sudoku::fromLine("2.....4..2.....1"));
    ASSERT_TRUE(comesToShow("Sudoku Explainer"));
    EXPECT_TRUE(shows("Every given is needed."));
    ASSERT_EQ(cellNames().size(), 16);
    EXPECT_EQ(cellNames().mid(14), QStringList({"r4c3, empty", "r4c4, given 1"}));

    click("Undo");
    EXPECT_EQ(drawn<sudoku::Puzzle>().givens[15], 0);
    click("Redo");
    EXPECT_EQ(drawn<sudoku::Puzzle>().givens[15], 1);
    while (studio().canUndo()) {
        undo();
    }
    EXPECT_FALSE(studio().workspace()->modified());
    EXPECT_EQ(textOf("title"), "Gentle");

    click("New puzzle");
    ASSERT_TRUE(eventually([&] { return studio().workspace()->modified(); }));
    EXPECT_TRUE(sudoku::upToTwoSolutions(drawn<sudoku::Puzzle>(), {}).unique());
    ASSERT_TRUE(comesToShow("Sudoku Explainer"));
    screenshot("draw-sudoku-generated");
}

TEST_F(Draw, FixesQueensAndForbidsCells) {
    open("queens-eight");
    clickOn({9});
    clickOn({3}, Qt::RightButton);
    press(Qt::Key_Right);
    type("x");
    EXPECT_THAT(drawn<queens::Puzzle>().forbidden, ElementsAre(3, 4));
    EXPECT_EQ(cellNames().mid(2, 4), QStringList({"(2,0), attacked", "(3,0), forbidden",
                                                  "(4,0), forbidden", "(5,0), free"}));
    press(Qt::Key_Down);
    type("q");
    EXPECT_THAT(drawn<queens::Puzzle>().fixed, ElementsAre(9, 12));
    EXPECT_EQ(studio().stage()->mood(), Stage::Bad);
    screenshot("draw-queens");
    undo();
    EXPECT_NE(studio().stage()->mood(), Stage::Bad);

    click("Decrease: Cells along a side");
    click("Cube");
    EXPECT_EQ(drawn<queens::Puzzle>(), (queens::Puzzle{3, 7, {8}, {3, 4}}));
    screenshot("draw-cube");
    undo();
    undo();
    EXPECT_EQ(drawn<queens::Puzzle>(), (queens::Puzzle{2, 8, {9}, {3, 4}}));
    redo();
    EXPECT_EQ(drawn<queens::Puzzle>().size, 7);
    click("Clear");
    EXPECT_THAT(drawn<queens::Puzzle>().fixed, IsEmpty());
}

TEST_F(Draw, TypesAMazeRowByRowAndEditsItByMouse) {
    open("maze-3");
    click("Decrease: Junctions down");
    type("+12-3 x2 . 4 +5*0");
    EXPECT_EQ(sheet(), "+12 −3 ×2 . +4 +5 ×0");
    clickOn({3});
    click("7");
    click("−");
    clickOn({0}, Qt::RightButton);
    EXPECT_EQ(sheet(), ". −3 ×2 −7 +4 +5 ×0");
    EXPECT_EQ(cellNames().at(1), "Road −3 between junctions 1 and 2");
    clickOn({2, true});
    click("Start here");
    press(Qt::Key_Left);
    press(Qt::Key_Left);
    press(Qt::Key_G, Qt::ShiftModifier);
    EXPECT_THAT(drawn<maze::Puzzle>().starts, ElementsAre(2));
    EXPECT_THAT(drawn<maze::Puzzle>().ends, ElementsAre(1, 5));
    screenshot("draw-maze");
    for (int edit = 0; edit < 3; ++edit) {
        undo();
    }
    EXPECT_EQ(sheet(), "+12 −3 ×2 −7 +4 +5 ×0");
    redo();
    const QString typed = sheet();
    EXPECT_TRUE(typed.startsWith(". "));

    click("New puzzle");
    click("Discard changes");
    ASSERT_TRUE(eventually([&] { return sheet() != typed; }));
    EXPECT_EQ(sheet().count("×"), 2);
    undo();
    EXPECT_EQ(sheet(), typed);
}

TEST_F(Draw, RefusesARoadThatDivides) {
    studio().load({.puzzle = maze::uniformPuzzle(2, 2, {maze::Operation::Subtract, 7})});
    studio().setMode(Studio::DrawMode);
    settle();
    clickOn({0});
    type("/2");
    EXPECT_TRUE(shows("“/” is no operation."));
    type(" +3^2 x4");
    EXPECT_FALSE(shows("is no operation"));
    QStringList labels;
    for (const maze::Road& road : drawn<maze::Puzzle>().roads) {
        labels << QString::fromStdString(maze::labelOf(road));
    }
    EXPECT_EQ(labels.join(u' '), "−7 +3 ×4 −7");
}

TEST_F(Draw, EditsTheItemsOfASubsetSum) {
    open("subset-textbook");
    clickOn({1});
    type("14+7");
    EXPECT_THAT(drawn<subset::Puzzle>().items, ElementsAre(5, 14, 11, 20, 7));
    screenshot("draw-subset");
    press(Qt::Key_Left);
    press(Qt::Key_Delete);
    EXPECT_EQ(textOf("items"), "5, 14, 11, 7");
    undo();
    EXPECT_EQ(textOf("items"), "5, 14, 11, 20, 7");
    redo();
    click("target");
    press(Qt::Key_End);
    type("x\r");
    EXPECT_TRUE(textOf("sentence").contains("“25x” is not a whole number"));
    press(Qt::Key_Backspace);
    type("0\r");
    EXPECT_EQ(drawn<subset::Puzzle>(), (subset::Puzzle{{5, 14, 11, 7}, 250}));
}

TEST_F(Draw, MagnifiesALargeBoardAndFollowsTheCursor) {
    open("sudoku-gentle");
    EXPECT_EQ(find("magnify"), nullptr);
    click("25×25");
    clickOn({0});
    const auto pitch = [&] { return centreOf({1}).x() - centreOf({0}).x(); };
    const qreal whole = pitch();
    click("magnify");
    press(Qt::Key_Plus, Qt::ControlModifier);
    EXPECT_GT(pitch(), 2 * whole);
    press(Qt::Key_Left);
    press(Qt::Key_Up);
    type("p");
    EXPECT_EQ(drawn<sudoku::Puzzle>().givens.back(), 25);
    EXPECT_TRUE(find("board")->contains(find("board")->mapFromScene(centreOf({624}))));
    screenshot("draw-magnified");
}

} // namespace
} // namespace tansaku
