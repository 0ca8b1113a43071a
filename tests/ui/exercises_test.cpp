#include "app/studio/exercises/quiz.h"
#include "app/views/exercises/exercise_maker.h"
#include "tests/ui/takeaway_test.h"

#include <QRegularExpression>

namespace tansaku {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Exercises : public TakeAway {
protected:
    [[nodiscard]] static std::string wordsIn(const QString& pdf) {
        return QString::fromStdString(outputOf("pdftotext", {"-layout", pdf, "-"}))
            .simplified()
            .toStdString();
    }
    [[nodiscard]] QString saveKey(const QString& name) const {
        click("saveKey");
        answerFileDialog(scratch(name));
        EXPECT_TRUE(eventually([&] { return textOf("exportReport") == "Saved as " + name + '.'; }));
        return scratch(name);
    }

    [[nodiscard]] Quiz& quiz() const { return *find("quizCard")->property("quiz").value<Quiz*>(); }
    void awaitQuiz() const {
        ASSERT_TRUE(eventually(
            [&] { return find("quizCard") != nullptr && quiz().phase() != Quiz::Preparing; }));
        settle();
    }
    void openQuiz() const {
        press(Qt::Key_B, Qt::ControlModifier);
        awaitQuiz();
    }
    void pressOption(int option) const { press(static_cast<Qt::Key>(Qt::Key_1 + option)); }
};

TEST_F(Exercises, EachStudentGetsASheetAndTheKeyCanGoApart) {
    load("tiles-near");
    choose("Make exercises about search…");
    EXPECT_EQ(textOf("methodPicker"), "A* search");
    EXPECT_FALSE(shows("Weigh the moves"));
    click("Increase: Students");
    click("exerciseTitle");
    press(Qt::Key_A, Qt::ControlModifier);
    type("<b>%1 & co");
    awaitPreview();
    screenshot("exercises");
    const std::string both = wordsIn(save("both.pdf"));
    EXPECT_THAT(both, HasSubstr("<b>%1 & co Sheet 2 · seed 1 Name"));
    EXPECT_THAT(both, HasSubstr("Sheet 2 · seed 1 Answer key"));
    EXPECT_EQ(occurrences(both, "The frontier and the next node"), 4);

    click("Keep the key in a file of its own");
    const std::string sheets = wordsIn(save("sheets.pdf"));
    EXPECT_THAT(sheets, HasSubstr("Estimate: Manhattan distance."));
    EXPECT_THAT(sheets, Not(HasSubstr("Answer key")));
    EXPECT_THAT(sheets, Not(HasSubstr("It joins the frontier")));
    const std::string key = wordsIn(saveKey("key.pdf"));
    EXPECT_THAT(key, HasSubstr("Take the node with the lowest f"));
    EXPECT_EQ(sheets + ' ' + key, both);
}

TEST_F(Exercises, OnlyKindsThatSuitTheEngineAreOffered) {
    load("sudoku-six-tough");
    choose("Make exercises about search…");
    EXPECT_TRUE(shows("There are no questions about “SAT solver”"));
    pick("kindPicker", "Queens");
    pick("methodPicker", "Hill climbing");
    EXPECT_FALSE(shows("Draw the tree"));
    const std::string text = wordsIn(save("climb.pdf"));
    EXPECT_EQ(occurrences(text, "Which move does the search take?"), 3);
    EXPECT_THAT(text, HasSubstr("She attacks "));
    click("Weigh the moves");
    click("A queen in the cube");
    EXPECT_TRUE(eventually(
        [&] { return textOf("exportReport") == "Choose at least one kind of exercise."; }));
}

TEST_F(Exercises, NewSumsComeWithAKeyThatAddsUp) {
    load("subset-eight");
    choose("Make a worksheet…");
    pick("perPagePicker", "1");
    click("Keep the key in a file of its own");
    EXPECT_THAT(wordsIn(save("sums.pdf")), Not(HasSubstr("Take ")));
    const QString key = QString::fromStdString(wordsIn(saveKey("sums-key.pdf")));
    int sum = 0;
    for (const QString& item :
         key.section("Take ", 1).section('.', 0, 0).split(QRegularExpression("[^0-9]+"))) {
        sum += item.toInt();
    }
    EXPECT_GT(sum, 0);
    EXPECT_THAT(wordsIn(scratch("sums.pdf")), HasSubstr("target " + std::to_string(sum)));

    click("Keep the key in a file of its own");
    click("Fill a knapsack");
    pick("perPagePicker", "4");
    const std::string bags = wordsIn(save("bags.pdf"));
    EXPECT_EQ(occurrences(bags, "Take "), 4);
    EXPECT_EQ(occurrences(bags, "room for"), 8);
}

TEST_F(Exercises, TheQuizExplainsAWrongStepAndKeepsTheScore) {
    load("queens-four");
    openQuiz();
    EXPECT_EQ(textOf("quizPrompt"), "What does the engine do next?");
    EXPECT_FALSE(shows("Try a queen on (0,0)."));
    const int first = static_cast<int>(quiz().options().indexOf("Try “(0,0)”"));
    ASSERT_GE(first, 0);
    pressOption(first == 0 ? 1 : 0);
    EXPECT_EQ(textOf("quizVerdict"), "Not so. The engine says:");
    EXPECT_EQ(textOf("quizExplanation"), "Try a queen on (0,0).");
    pressOption(first);
    EXPECT_EQ(textOf("quizScore"), "Score 0 / 1");
    screenshot("quiz-wrong");

    press(Qt::Key_Return);
    press(Qt::Key_Return);
    ASSERT_EQ(quiz().phase(), Quiz::Asking);
    for (qsizetype down = quiz().options().indexOf("Try “(0,1)”"); down >= 0; --down) {
        press(Qt::Key_Down);
    }
    press(Qt::Key_Return);
    EXPECT_EQ(textOf("quizScore"), "Score 1 / 2");
    click("quizNext");
    click("Give up this node");
    EXPECT_EQ(textOf("quizExplanation"), "A dead end: the queen on (0,0) attacks (0,1).");

    for (press(Qt::Key_Return); quiz().phase() == Quiz::Asking; press(Qt::Key_Return)) {
        EXPECT_TRUE(eventually([&] { return quiz().run()->step() == quiz().question()->shown; }));
        pressOption(quiz().question()->right);
    }
    EXPECT_EQ(textOf("quizTotal"), "9 / 10");
    screenshot("quiz-finished");
    click("Keep going");
    EXPECT_EQ(textOf("quizScore"), "Score 9 / 10");
    EXPECT_EQ(studio().run()->step(), 0);
    press(Qt::Key_Escape);
    EXPECT_TRUE(eventually([&] { return find("quizCard") == nullptr; }));
}

TEST_F(Exercises, ARunWithNothingToAskOffersASmallPuzzle) {
    load("queens-cube-4");
    studio().workspace()->choice()->setEngine("rows");
    openQuiz();
    EXPECT_EQ(quiz().phase(), Quiz::Empty);
    press(Qt::Key_Return);
    awaitQuiz();
    ASSERT_EQ(quiz().phase(), Quiz::Asking);
    const Puzzle first = *quiz().board()->scene().puzzle;
    click("quizSmall");
    awaitQuiz();
    EXPECT_NE(*quiz().board()->scene().puzzle, first);
    click("quizSeed");
    press(Qt::Key_A, Qt::ControlModifier);
    type("1");
    press(Qt::Key_Return);
    awaitQuiz();
    EXPECT_EQ(*quiz().board()->scene().puzzle, first);
}

} // namespace
} // namespace tansaku
