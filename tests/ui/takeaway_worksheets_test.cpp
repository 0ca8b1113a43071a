#include "engine/sudoku/checker.h"
#include "tests/ui/takeaway_test.h"
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QRegularExpression>

namespace tansaku {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST_F(TakeAway, SudokuWorksheetHasAKeyThatSolvesIt) {
    choose("Make a worksheet…");
    click("worksheetTitle");
    press(Qt::Key_A, Qt::ControlModifier);
    type("<b>Class %1 & co");
    awaitPreview();
    screenshot("worksheet");
    const QString pdf = save("sudoku.pdf");
    const std::string text = outputOf("pdftotext", {pdf, "-"});
    EXPECT_EQ(occurrences(text, "\f"), 2);
    EXPECT_EQ(occurrences(text, "<b>Class %1 & co"), 2);
    EXPECT_EQ(occurrences(text, "There is exactly one solution."), 4);

    // Each line of the key crosses two grids.
    const QString key =
        QString::fromStdString(outputOf("pdftotext", {"-layout", "-f", "2", pdf, "-"})).remove(' ');
    const QStringList rows = key.split('\n').filter(QRegularExpression("^[1-9]{18}$"));
    ASSERT_EQ(rows.size(), 18);
    std::set<QString> grids;
    for (int grid = 0; grid < 4; ++grid) {
        QString line;
        for (const QString& row : rows.mid(grid / 2 * 9, 9)) {
            line += row.mid(grid % 2 * 9, 9);
        }
        const sudoku::Puzzle full = sudoku::fromLine(line.toStdString());
        EXPECT_TRUE(sudoku::findClashes(full, full.givens).empty());
        grids.insert(line);
    }
    EXPECT_EQ(grids.size(), 4);

    click("Add an answer key");
    EXPECT_THAT(outputOf("pdftotext", {save("no-key.pdf"), "-"}), Not(HasSubstr("Answer key")));
}

TEST_F(TakeAway, WorksheetsOfQueensAndMazesStateWhatWasProved) {
    load("queens-cube-4");
    choose("Make a worksheet…");
    EXPECT_EQ(occurrences(outputOf("pdftotext", {save("boards.pdf"), "-"}), "The fewest is"), 4);
    pick("kindPicker", "Queens");
    click("Cube");
    pick("queensGoal", "classic: a queen in every row");
    awaitPreview();
    EXPECT_THAT(textOf("exportReport").toStdString(), HasSubstr("Choose another size"));
    pick("queensGoal", "fewest that cover, with no attacks");
    pick("kindPicker", "Maze");
    pick("perPagePicker", "6");
    const std::string mazes = outputOf("pdftotext", {save("mazes.pdf"), "-"});
    EXPECT_EQ(occurrences(mazes, "Totals: 1"), 6);
    EXPECT_EQ(occurrences(mazes, "Can you score "), 6);
    click("This puzzle");
    EXPECT_EQ(occurrences(outputOf("pdftotext", {save("once.pdf"), "-"}), "The fewest is 4"), 1);
    click("Increase: Copies");
    pick("perPagePicker", "2");
    EXPECT_EQ(occurrences(outputOf("pdftotext", {save("cube.pdf"), "-"}), "The fewest is 4"), 2);
}

TEST_F(TakeAway, WorksheetsOfTilesAndOfAKnapsackHaveTheirAnswers) {
    load("tiles-near");
    choose("Make a worksheet…");
    screenshot("worksheet-tiles");
    EXPECT_EQ(occurrences(outputOf("pdftotext", {save("tiles.pdf"), "-"}), "Tiles to slide"), 4);
    click("This puzzle");
    const std::string own = outputOf("pdftotext", {save("near.pdf"), "-"});
    EXPECT_THAT(own, HasSubstr("Moves to aim for: 5."));
    EXPECT_THAT(own, HasSubstr("Tiles to slide: 6, 8, 2, 1, 8"));
    press(Qt::Key_Escape);

    load("subset-knapsack");
    choose("Make a worksheet…");
    click("This puzzle");
    const std::string knapsack = outputOf("pdftotext", {save("knapsack.pdf"), "-"});
    screenshot("worksheet-knapsack");
    EXPECT_THAT(knapsack, HasSubstr("room for 15"));
    EXPECT_THAT(knapsack, HasSubstr("is 38"));
}

TEST_F(TakeAway, ThisPuzzleIsPrintedOnceAndWithoutItsKey) {
    load("sudoku-tiny");
    choose("Print this puzzle…");
    click("Print…");
    ASSERT_TRUE(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // The last of the printers is a file, so that no paper is used.
    auto* printers = dialog->findChild<QComboBox*>("printers");
    printers->setCurrentIndex(printers->count() - 1);
    dialog->findChild<QLineEdit*>("filename")->setText(scratch("printed.pdf"));
    dialog->accept();
    ASSERT_TRUE(eventually([&] { return textOf("exportReport") == "Printed."; }));
    const std::string text = outputOf("pdftotext", {scratch("printed.pdf"), "-"});
    EXPECT_EQ(occurrences(text, "Tiny"), 1);
    EXPECT_THAT(text, Not(HasSubstr("Answer key")));
}

TEST_F(TakeAway, AMazeWorksheetKeepsToItsCap) {
    load("maze-4");
    choose("Make a worksheet…");
    pick("totalCap", "Totals 0 to 50");
    const QString text = QString::fromStdString(outputOf("pdftotext", {save("capped.pdf"), "-"}));
    int targets = 0;
    for (const auto& target : QRegularExpression(R"(Can you score (\d+))").globalMatch(text)) {
        EXPECT_LE(target.captured(1).toInt(), 50);
        ++targets;
    }
    EXPECT_EQ(targets, 4);
}

TEST_F(TakeAway, WorksheetOfAListSaysWhichPuzzlesAreFaulty) {
    studio().documents()->openText("2.....4..2.....1\n2...............\n11..............\n");
    ASSERT_TRUE(eventually([&] { return studio().documents()->list()->count() == 3; }));
    press(Qt::Key_Escape);
    choose("Make a worksheet…");
    click("This list");
    const std::string text = outputOf("pdftotext", {save("list.pdf"), "-"});
    for (const char* words : {"exactly one solution", "more than one solution", "clash"}) {
        EXPECT_EQ(occurrences(text, words), 1) << words;
    }

    // Not even root can make a file there.
    ASSERT_TRUE(QFile::link("/proc", scratch("closed")));
    beginSaving("closed/list.pdf");
    ASSERT_TRUE(eventually([&] { return !exporter().busy(); }));
    EXPECT_THAT(textOf("exportReport").toStdString(), HasSubstr("could not be saved"));
}

} // namespace
} // namespace tansaku
