// Writing a lesson in the window, and keeping its file.

#include "tests/ui/editor_test.h"

#include "app/studio/lessons/built_in_lessons.h"

#include <QTest>

namespace tansaku {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const QByteArray twoSlides = "lesson: Mine\n\n# Keep me.\nslide: A\npuzzle: subset-textbook\n"
                             "stop: step 2\n\nslide: B\nstop: end\ntext: {nodes} nodes\n";

TEST_F(Editor, ALessonIsWrittenReorderedSavedAndPresented) {
    load("queens-four");
    runOn("rows", 5);
    const Frame fifth = studio().run()->frame();
    press(Qt::Key_M, Qt::ControlModifier);
    type("First");
    press(Qt::Key_Return);
    type("One");
    press(Qt::Key_Return);
    type("Two");
    for (const char* words : {"What now?", "This.", "Wait for hands."}) {
        press(Qt::Key_Tab);
        type(words);
    }
    press(Qt::Key_Return, Qt::ControlModifier);
    awaitSlide();
    ASSERT_TRUE(editor().editing());
    EXPECT_EQ(textOf("slideText"), "One\n\nTwo");
    EXPECT_EQ(textOf("words-answer"), "This.");

    fill("lesson", "Week 3");
    press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    type("Second");
    fill("text", "It took {nodes}.");
    awaitSlide();
    click("To the end (End)");
    ASSERT_TRUE(eventually([&] { return classroom().run()->atEnd(); }));
    const QString nodes = grouped(classroom().run()->frame().counters.nodes);
    click("This run");
    EXPECT_TRUE(classroom().run()->atEnd()) << "a change of panels leaves the preview where it is";
    EXPECT_EQ(textOf("moment"), "The preview has moved on, and the slide has not.");
    click("keepPreview");
    awaitSlide();
    EXPECT_EQ(textOf("moment"), "The slide stops at: the end");
    EXPECT_EQ(textOf("slideText"), "It took " + nodes + '.');

    load("maze-3");
    press(Qt::Key_M, Qt::ControlModifier);
    type("Third");
    click("Add after slide 2");
    press(Qt::Key_F2);
    EXPECT_THAT(titles(), ElementsAre("First", "Second", "Third"));
    press(Qt::Key_Up, Qt::AltModifier);
    EXPECT_THAT(titles(), ElementsAre("First", "Third", "Second"));
    const QPoint top = find("slide1")->mapToScene({60, 40}).toPoint();
    QTest::mousePress(&window(), Qt::LeftButton, {}, top);
    QTest::mouseMove(&window(), top + QPoint(0, 100));
    QTest::mouseMove(&window(), top + QPoint(0, 210));
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, top + QPoint(0, 210));
    EXPECT_THAT(titles(), ElementsAre("Third", "First", "Second"));
    ASSERT_TRUE(eventually([&] {
        return std::ranges::count_if(items(), [](const QQuickItem* item) {
                   return item->inherits("tansaku::SlideThumbnail") &&
                          item->property("ready").toBool();
               }) == 3;
    }));
    screenshot("editor");
    saveLesson("week.lesson");

    relaunch();
    open(scratch("week.lesson"));
    EXPECT_EQ(studio().preferences()->recentFiles.value(0), scratch("week.lesson"));
    press(Qt::Key_F5);
    EXPECT_EQ(window().title(), "Week 3 – Tansaku");
    EXPECT_EQ(studio().stage()->room()->kind(), PuzzleKind::Maze);
    press(Qt::Key_PageDown);
    awaitSlide();
    EXPECT_EQ(classroom().run()->step(), 4);
    EXPECT_FALSE(shows("This."));
    EXPECT_FALSE(shows("Wait for hands."));
    press(Qt::Key_PageDown);
    EXPECT_EQ(textOf("answer"), "This.");
    EXPECT_EQ(classroom().run()->frame().values, fifth.values);
    press(Qt::Key_PageDown);
    awaitSlide();
    EXPECT_EQ(textOf("slideText"), "It took " + nodes + '.');
}

TEST_F(Editor, EveryChangeIsUndoneAndRedone) {
    ASSERT_FALSE(files::saveAtomically(scratch("a.lesson"), twoSlides));
    open(scratch("a.lesson"));
    press(Qt::Key_F2);
    QStringList texts{draft().source().text};
    const std::vector<std::function<void()>> changes{
        [&] { fill("text", "Several keys, one change. "); },
        [&] { click("Duplicate (Ctrl+Shift+D)"); },
        [&] { click("Move down (Alt+↓)"); },
        [&] { editor().choice()->setEngine("enumerate"); },
        [&] { click("This run"); },
        [&] { pick("slidePuzzle", editor().puzzleTitles().at(1)); },
        [&] { click("Played by hand"); },
        [&] {
            click("slide1");
            press(Qt::Key_Delete);
        }};
    for (const auto& change : changes) {
        change();
        ASSERT_NE(draft().source().text, texts.back()) << texts.size();
        texts << draft().source().text;
    }
    EXPECT_EQ(kindOf(classroom().slide().document.puzzle), PuzzleKind::Subset)
        << "B had its puzzle from the slide that has gone";
    find("words-text")->forceActiveFocus();
    for (qsizetype index = texts.size() - 2; index >= 0; --index) {
        press(Qt::Key_Z, Qt::ControlModifier);
        ASSERT_EQ(draft().source().text, texts[index]);
    }
    EXPECT_EQ(textOf("words-text"), "");
    EXPECT_FALSE(draft().modified());
    for (const QString& text : texts.mid(1)) {
        press(Qt::Key_Y, Qt::ControlModifier);
        ASSERT_EQ(draft().source().text, text);
    }
}

TEST_F(Editor, ACopyOfABuiltInLessonIsInTheReadersLanguageAndThenListed) {
    studio().preferences()->setProperty("language", "ko");
    const std::vector<files::Lesson> lessons = builtInLessons();
    for (const files::Lesson& lesson : lessons) {
        const files::Lesson copy = copyOfBuiltIn(lesson.title).lesson;
        ASSERT_EQ(copy.slides.size(), lesson.slides.size()) << copy.problem.toStdString();
        EXPECT_NE(copy.slides.back().text, lesson.slides.back().text);
        EXPECT_EQ(copy.slides.back().document, lesson.slides.back().document);
    }
    studio().preferences()->setProperty("language", "en");
    classroom().openBuiltIn(0);
    classroom().turnTo(2);
    click("This lesson");
    click("Edit a copy");
    EXPECT_EQ(textOf("words-slide"), lessons[0].slides[2].title);
    saveLesson("copy.lesson");
    classroom().openBuiltIn(1);
    EXPECT_FALSE(editor().editing());
    press(Qt::Key_T, Qt::ControlModifier);
    click("Your own (1)");
    click("State-space trees (copy)");
    ASSERT_TRUE(eventually([&] { return classroom().own(); }));
}

TEST_F(Editor, AnEditMadeOutsideIsPickedUpAndNeverLosesOneMadeHere) {
    const QString path = scratch("a.lesson");
    const auto change = [&](const QByteArray& more) {
        ASSERT_FALSE(files::saveAtomically(path, twoSlides + more));
    };
    change({});
    open(path);
    classroom().turnTo(1);
    change("text: Added.\n");
    ASSERT_TRUE(eventually([&] { return textOf("slideText").endsWith("Added."); }));
    change("stpo: end\n");
    ASSERT_TRUE(eventually([&] { return studio().notice().contains("line 11"); }));
    EXPECT_TRUE(textOf("slideText").endsWith("Added."));

    press(Qt::Key_F2);
    fill("slide", "Mine");
    change("text: Theirs.\n");
    ASSERT_TRUE(eventually([&] { return draft().outdated(); }));
    EXPECT_EQ(textOf("words-slide"), "Mine");
    press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return shows("The file has changed"); }));
    click("Cancel");
    click("Take the file's");
    EXPECT_EQ(textOf("words-slide"), "B");
    press(Qt::Key_Z, Qt::ControlModifier);
    saveLesson();
    EXPECT_THAT(bytesOf(path).toStdString(), HasSubstr("# Keep me.\nslide: A\n"));
    EXPECT_THAT(bytesOf(path).toStdString(), HasSubstr("slide: Mine\n"));
}

TEST_F(Editor, UnsavedWorkIsAskedAboutAndOutlivesACrash) {
    studio().documents()->recovery().start(scratch(""));
    press(Qt::Key_F2);
    fill("lesson", "Half done");
    studio().documents()->openText(twoSlides);
    click("Cancel");
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(shows("Save your lesson?"));
    click("Cancel");
    const QString text = draft().source().text;
    ASSERT_TRUE(eventually([&] {
        QFile copy(
            scratch(QDir(scratch("")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0, ".") +
                    "/draft.lesson"));
        return copy.open(QIODevice::ReadOnly) && copy.readAll() == text;
    }));
    relaunch();
    studio().documents()->recovery().start(scratch(""));
    ASSERT_TRUE(eventually([&] { return shows("the lesson “Half done”, slides: 1"); }));
    click("Restore");
    EXPECT_EQ(draft().source().text, text);
    EXPECT_TRUE(draft().modified());
    EXPECT_EQ(textOf("words-lesson"), "Half done");
}

TEST_F(Editor, AReleasedLessonIsSavedAsItWasAndOneInAnotherEncodingIsSpared) {
    const QByteArray released = bytesOf(TANSAKU_FIXTURES "/course.lesson");
    ASSERT_FALSE(files::saveAtomically(scratch("course.lesson"), released));
    open(scratch("course.lesson"));
    press(Qt::Key_F2);
    const QString title = textOf("words-slide");
    fill("slide", "Another");
    saveLesson();
    EXPECT_EQ(bytesOf(scratch("course.lesson")).replace("Another", title.toUtf8()), released);

    const QByteArray latin = twoSlides + "text: caf\xE9\n";
    ASSERT_FALSE(files::saveAtomically(scratch("latin.lesson"), latin));
    open(scratch("latin.lesson"));
    press(Qt::Key_F2);
    fill("slide", "Changed");
    saveLesson("new.lesson");
    EXPECT_EQ(bytesOf(scratch("latin.lesson")), latin);
}

} // namespace
} // namespace tansaku
