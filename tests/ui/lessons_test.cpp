#include "app/studio/figures.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/classroom.h"
#include "tests/ui/window_test.h"

#include <QRegularExpression>
#include <QTest>

namespace tansaku {
namespace {

/// The numbers above 10 in a text, sorted. Smaller ones may be spelled out in one language only.
QStringList numbersIn(const QString& text) {
    QStringList numbers;
    for (const auto& match : QRegularExpression(R"(\d+(,\d{3})*)").globalMatch(text)) {
        if (match.captured().remove(',').toLongLong() > 10) {
            numbers << match.captured();
        }
    }
    numbers.sort();
    numbers.removeDuplicates();
    return numbers;
}

class Lessons : public WindowTest {
protected:
    [[nodiscard]] Classroom& classroom() const { return *studio().classroom(); }
    void await() const {
        ASSERT_TRUE(eventually([&] { return classroom().arrived(); }));
    }
    [[nodiscard]] QString words() const {
        return classroom().text() + '\n' + classroom().question() + '\n' + classroom().answer();
    }

    /// A silent run with the same limit of nodes must have reached the same figures.
    void checkAgainstASilentRun() const {
        const files::Slide& slide = classroom().slide();
        const Counters& shown = classroom().run()->frame().counters;
        EngineChoice choice(kindOf(slide.document.puzzle));
        ASSERT_TRUE(choice.restore(*slide.document.view));
        Request request = choice.request();
        const bool whole = classroom().run()->atEnd();
        request.nodeLimit = whole ? request.nodeLimit : shown.nodes + 1;
        std::optional<std::int64_t> bestByThen;
        request.onRecord = [&](const Progress& record) {
            bestByThen = record.nodes <= shown.nodes ? record.value : bestByThen;
        };
        const Outcome outcome = solve(slide.document.puzzle, choice.description().id, request);
        const QString source = (slide.text + slide.answer).join(' ');
        if (source.contains("{nodes}") && whole) {
            EXPECT_TRUE(words().contains(grouped(outcome.nodes)));
        }
        if (source.contains("{best}")) {
            EXPECT_EQ(shown.best, bestByThen);
        }
        if (source.contains("{solutions}")) {
            EXPECT_TRUE(outcome.proven && words().contains(grouped(outcome.count.value())));
        }
        if (source.contains("prove") && source.contains("{") && whole) {
            EXPECT_TRUE(outcome.proven);
        }
    }

    void checkInEveryLanguage(const QString& name) const {
        const QString english = words();
        EXPECT_FALSE(english.contains(QRegularExpression(R"(\{[a-z ]+\}|…|–)")))
            << english.toStdString();
        for (const QString language : {"ja", "ko", "en"}) {
            studio().preferences()->setProperty("language", language);
            settle();
            screenshot(name + '-' + language);
            EXPECT_EQ(words() == english, language == "en") << "untranslated";
            for (const QString& number : numbersIn(english)) {
                EXPECT_THAT(numbersIn(words()), ::testing::Contains(number))
                    << words().toStdString();
            }
            EXPECT_EQ(textOf("slideText"), classroom().text());
            EXPECT_FALSE(find("slideText")->property("truncated").toBool());
        }
    }
};

struct Published {
    int lesson;
    /// What the slides must come to say, in order.
    std::vector<const char*> figures;
};

void PrintTo(const Published& published, std::ostream* stream) {
    *stream << "lesson " << published.lesson + 1;
}

class EveryLesson : public Lessons, public ::testing::WithParamInterface<Published> {};

TEST_P(EveryLesson, PlaysInEveryLanguageWithTheEnginesFigures) {
    ASSERT_EQ(builtInLessons().at(GetParam().lesson).problem, "");
    classroom().openBuiltIn(GetParam().lesson);
    QString said;
    for (int index = 0; index < classroom().count(); ++index) {
        SCOPED_TRACE(classroom().slideTitle().toStdString());
        ASSERT_EQ(classroom().index(), index);
        await();
        if (classroom().asking()) {
            press(Qt::Key_PageDown);
        }
        EXPECT_EQ(classroom().note(), "");
        checkAgainstASilentRun();
        checkInEveryLanguage(
            QString("lesson-%1-%2").arg(GetParam().lesson + 1).arg(index + 1, 2, 10, QChar('0')));
        said += words() + textOf("sentence");
        press(Qt::Key_PageDown);
    }
    qsizetype place = 0;
    for (const char* figure : GetParam().figures) {
        place = said.indexOf(figure, place);
        ASSERT_GE(place, 0) << figure;
    }
}

INSTANTIATE_TEST_SUITE_P(
    , EveryLesson,
    ::testing::Values(
        Published{0, {"30 nodes", "2 answers", "14 + 20 is above 25", "0 + 20 falls short"}},
        Published{1,
                  {"has no candidate left", "must be 3: it has no other place in row 2",
                   "exactly one solution"}},
        Published{2, {"The cost is 0", "does not prove", "does not prove", "There is no solution"}},
        Published{3,
                  {"all 92 ways", "fewest queens: 5", "placement of 4 turns up at node 12,787",
                   "is 4 proved", "find 6 and prove it", "6-cube is 9"}},
        Published{
            4, {"just 16 routes", "1,262,816 paths", "repeat no junction", "1,086,297,184 routes"}},
        Published{5, {"16 vertices and 56 edges", "exactly one solution"}},
        Published{6,
                  {"At g = 1.", "lies at g = 1", "After 33 nodes", "already reached at g = 6",
                   "At g = 4.", "lies at g = 4", "95 moves", "only 21 nodes", "Parity"}},
        Published{7,
                  {"f, which is 5", "After 11 nodes", "18,928 nodes", "1,264 nodes", "47 moves",
                   "27 moves"}},
        Published{8,
                  {"3/9 of the next adds 6", "bound is 32", "bound of 32, which cannot beat",
                   "after 10 nodes", "76 nodes", "34 nodes", "24 nodes"}},
        Published{9, {"needs 26", "18 of them clash", "Strike out (2,1)", "Jump back to (1,3)"}},
        Published{10, {"56 in all", "A plateau", "local minimum", "in 126 moves"}},
        Published{11, {"The first blank is r1c1", "1 cannot go in r1c2", "took 44 nodes"}}));

TEST_F(Lessons, AQuestionHoldsBackItsStepUntilItIsRevealed) {
    click("Lessons");
    click("State-space trees");
    ASSERT_TRUE(eventually([&] { return studio().mode() == Studio::LessonMode; }));
    classroom().turnTo(4);
    await();
    EXPECT_EQ(textOf("sentence"), "Search on, with a sum of 14. Items left to decide: 1.");
    EXPECT_EQ(find("answer"), nullptr);
    click("Reveal");
    EXPECT_TRUE(textOf("sentence").contains("overshoots"));
    EXPECT_TRUE(textOf("question").endsWith('?'));
    EXPECT_TRUE(textOf("answer").startsWith("No."));
    EXPECT_EQ(classroom().index(), 4);

    const StepNumber step = classroom().run()->step();
    click("Try it yourself");
    EXPECT_EQ(studio().mode(), Studio::WatchMode);
    EXPECT_TRUE(eventually([&] { return studio().run()->step() == step; }));
}

TEST_F(Lessons, ASlideIsPlayedByHandWithoutTouchingTheOpenMaze) {
    const files::Document before = studio().workspaceOf(PuzzleKind::Maze).document();
    classroom().openBuiltIn(4);
    settle();
    clickOn({1, true});
    EXPECT_EQ(classroom().game()->game().played, 1);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(classroom().game()->game().played, 0);
    EXPECT_EQ(studio().workspaceOf(PuzzleKind::Maze).document(), before);
}

TEST_F(Lessons, AClickerTurnsTheSlideWhateverHasTheFocus) {
    // The last slide's moment is never reached, so it is always being prepared.
    classroom().openText("slide: Cube\npuzzle: queens-cube-4\nshow: play\n"
                         "slide: Tree\nstop: end\nshow: board, tree\n"
                         "slide: Far\npuzzle: cube 9\nengine: fast\nstop: end\n",
                         "mine");
    settle();
    clickOn({5});
    press(Qt::Key_PageUp, Qt::ShiftModifier);
    EXPECT_EQ(studio().stage()->pointer().cursor.index, 5 + 16) << "with Shift, it changes layer";
    press(Qt::Key_PageDown);
    ASSERT_EQ(classroom().index(), 1);
    for (const char* name : {"tree", "board", "next"}) {
        await();
        find(name)->forceActiveFocus();
        press(Qt::Key_PageDown);
        EXPECT_EQ(classroom().index(), 2) << name;
        EXPECT_FALSE(classroom().arrived());
        press(Qt::Key_PageUp);
        EXPECT_EQ(classroom().index(), 1) << name;
    }
    click("Menu");
    press(Qt::Key_PageUp);
    EXPECT_EQ(classroom().index(), 0);
    EXPECT_FALSE(shows("Quit"));

    press(Qt::Key_L, Qt::ControlModifier);
    press(Qt::Key_PageDown);
    EXPECT_EQ(classroom().index(), 0) << "a dialog keeps the keys for its list";
}

TEST_F(Lessons, TheNextSlideIsSearchedAhead) {
    classroom().openText("slide: A\npuzzle: maze-3\nslide: The same run\nstop: end\n"
                         "slide: B\npuzzle: subset-eight\nstop: end\ntext: {nodes}\n",
                         "mine");
    await();
    ASSERT_TRUE(classroom().runAhead()->exists());
    const std::shared_ptr<const Worker> ahead = classroom().runAhead()->recording().worker;
    ASSERT_TRUE(eventually([&] { return ahead->state().finished; }));
    classroom().next();
    await();
    classroom().next();
    EXPECT_EQ(classroom().run()->recording().worker, ahead);
    EXPECT_EQ(classroom().text(), "166") << "with no event in between";
}

TEST_F(Lessons, GoOnAsTheyWereWhenQuittingIsCancelled) {
    studio().workspaceOf(PuzzleKind::Maze).setNotes("unsaved");
    classroom().openBuiltIn(0);
    classroom().turnTo(4);
    await();
    click("Reveal");
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_EQ(studio().kind(), PuzzleKind::Maze);
    click("Cancel");
    await();
    EXPECT_EQ(studio().mode(), Studio::LessonMode);
    EXPECT_EQ(classroom().index(), 4);
    EXPECT_TRUE(textOf("answer").startsWith("No."));
}

// The engines have gained steps since. The words are those that the first release shows.
TEST_F(Lessons, OfTheFirstReleaseStopAtTheSameMoments) {
    studio().documents()->openPath(TANSAKU_FIXTURES "/course.lesson");
    ASSERT_TRUE(eventually([&] { return studio().mode() == Studio::LessonMode; }));
    for (const auto& [slide, nodes, sentence] :
         {std::tuple{0, "After 11 nodes.", "Swap r5c8 and r6c7: the cost falls to 108."},
          {2, "After 3 nodes.", "Junction 2 is a goal, and 0 is the best score so far."},
          {3, "After 5 nodes.", "Undo the decision about 20."}}) {
        classroom().turnTo(slide);
        await();
        EXPECT_TRUE(classroom().text().startsWith(nodes)) << slide;
        EXPECT_EQ(textOf("sentence"), sentence);
    }
}

TEST_F(Lessons, AStepNumberCountsInTheSlidesRevision) {
    classroom().openText("slide: Old\npuzzle: subset-textbook\nengine: enumerate\nstop: step 3\n"
                         "slide: New\nrevision: 2\nstop: step 3\nslide: Same\nstop: step 4\n",
                         "mine");
    // Revision 2 puts a call between each two decisions.
    for (const StepNumber step : {5, 3, 4}) {
        await();
        EXPECT_EQ(classroom().run()->step(), step);
        classroom().next();
    }
    classroom().openText("slide: A\npuzzle: subset-textbook\nrevision: 99\n", "later");
    EXPECT_TRUE(studio().notice().contains("“99” is not known here"));
}

TEST_F(Lessons, AViewOfAnEarlierRevisionFindsItsStepAgain) {
    const subset::Puzzle sum{{5, 9, 11, 20}, 25};
    studio().load({.puzzle = sum,
                   .view = files::View{.engine = "enumerate", .step = 3, .board = {1, 1, 1, 0}}});
    ASSERT_TRUE(eventually([&] { return !studio().transport()->playing(); }));
    EXPECT_EQ(textOf("sentence"), "Take 11. The sum is now 25.");
}

TEST_F(Lessons, AreChosenWithTheArrows) {
    press(Qt::Key_T, Qt::ControlModifier);
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    ASSERT_EQ(studio().mode(), Studio::LessonMode);
    EXPECT_EQ(window().title(), "From backtracking to propagation – Tansaku");
}

TEST_F(Lessons, ACapturedViewComesBackAsASlide) {
    studio().load(
        {.puzzle = sudoku::fromLine("1..............2"), .view = files::View{"backtrack"}});
    studio().transport()->runToOccurrence(hitDeadEnd, 2);
    ASSERT_TRUE(eventually([&] { return !studio().transport()->playing(); }));
    const Frame frame = studio().run()->frame();
    const QString path = scratch("mine.lesson");
    press(Qt::Key_M, Qt::ControlModifier);
    EXPECT_TRUE(shows("The slide stops at: dead end no. 2"));
    type("<b>Bold</b>");
    click("slideTextField");
    type("<img src='x.png'> {nodes}");
    screenshot("add-slide");
    click("Add to a file…");
    answerFileDialog(path);
    ASSERT_TRUE(eventually([&] { return !shows("Add this as a slide"); }));
    press(Qt::Key_M, Qt::ControlModifier);
    type("Second");
    click("Add to mine.lesson");

    studio().documents()->openPath(path);
    ASSERT_TRUE(eventually([&] { return studio().mode() == Studio::LessonMode; }));
    await();
    EXPECT_TRUE(shows("1 / 2"));
    EXPECT_EQ(classroom().run()->step(), frame.step);
    EXPECT_EQ(classroom().run()->frame().values, frame.values);
    // An image that was looked for would warn, and so fail the test.
    EXPECT_EQ(textOf("slideText"), "<img src='x.png'> " + grouped(frame.counters.nodes));
    EXPECT_EQ(find("slideTitle")->property("textFormat").toInt(), Qt::PlainText);
}

TEST_F(Lessons, ABrokenLessonNamesItsLineAndAMissedMomentSaysSo) {
    studio().documents()->openText("slide: A\npuzzle: maze-3\nstop: soon");
    EXPECT_TRUE(studio().notice().contains("line 3"));
    EXPECT_EQ(studio().mode(), Studio::WatchMode);

    studio().documents()->openText("slide: A\npuzzle: subset-textbook\nstop: third solution");
    await();
    EXPECT_TRUE(shows("The run ended before it reached “solution no. 3”."));
}

TEST_F(Lessons, PresentingHidesTheControlsAndAnswersToAClicker) {
    const qreal usual = find("sentence")->property("font").value<QFont>().pixelSize();
    studio().preferences()->setProperty("presentedPanels", QStringList{"board", "code"});
    press(Qt::Key_F5);
    EXPECT_EQ(window().visibility(), QWindow::FullScreen);
    EXPECT_EQ(find("Library"), nullptr);
    EXPECT_EQ(find("tree"), nullptr);
    EXPECT_TRUE(shows("Algorithm"));
    EXPECT_GT(find("sentence")->property("font").value<QFont>().pixelSize(), usual * 1.15);
    press(Qt::Key_PageDown);
    EXPECT_TRUE(eventually([&] { return studio().run()->step() == 1; }));

    QTest::mouseMove(&window(), {290, 290});
    QTest::mouseMove(&window(), {300, 300});
    ASSERT_TRUE(eventually([&] { return find("pointerRing") != nullptr; }));
    EXPECT_EQ(find("pointerRing")->mapToScene(find("pointerRing")->boundingRect().center()),
              QPointF(300, 300));
    EXPECT_TRUE(studio().stage()->pointer().hover.valid()) << "the ring hides the board's hover";
    screenshot("present");

    press(Qt::Key_Period);
    EXPECT_NE(find("blank"), nullptr);
    press(Qt::Key_Period);
    EXPECT_EQ(find("blank"), nullptr);
    press(Qt::Key_Escape);
    EXPECT_NE(find("Library"), nullptr);
}

} // namespace
} // namespace tansaku
