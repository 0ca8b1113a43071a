#include "app/files/lesson.h"
#include "tests/support/random_puzzles.h"

#include <QBuffer>
#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace tansaku::files {
namespace {

using ::testing::HasSubstr;

const PuzzlesById builtIns{{"subset-textbook", {subset::Puzzle{{5, 9, 11, 20}, 25}}}};

const QString clean = R"(lesson: Two slides
about: A sample.

slide: First
puzzle:
  2...
  ..4.
  .2..
  ...1
engine: anneal
set: hot=2, moves=500
seed: 7
stop: second dead end + 3
show: board, plots
text: One paragraph,
  on two lines.
text: Another.
ask: Why?
answer: Because.

# The rest carries over.
slide: Second
stop: end
)";

Lesson read(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readLesson(buffer, "a.lesson", builtIns);
}

std::string written(const Lesson& lesson) {
    QString text = lesson.problem + lesson.title + '\n';
    for (const Slide& slide : lesson.slides) {
        text += writeSlide(slide, builtIns);
    }
    return text.toStdString();
}

TEST(Lesson, ReadsEveryKeyAndCarriesTheRunOver) {
    const Lesson lesson = read(clean.toUtf8());
    ASSERT_EQ(lesson.slides.size(), 2) << lesson.problem.toStdString();
    const Slide& first = lesson.slides[0];
    EXPECT_EQ(first.document.puzzle, Puzzle(sudoku::fromLine("2.....4..2.....1")));
    EXPECT_EQ(first.document.view->options.at("moves"), "500");
    EXPECT_EQ(first.document.view->seed, 7);
    EXPECT_EQ(first.anchor, (Anchor{hitDeadEnd, 2, 3}));
    EXPECT_EQ(first.text, (QStringList{"One paragraph, on two lines.", "Another."}));
    EXPECT_EQ(lesson.slides[1].document, first.document);
    EXPECT_EQ(lesson.slides[1].panels, first.panels);
    EXPECT_TRUE(lesson.slides[1].question.isEmpty());
}

TEST(Lesson, IsTheSameHoweverItWasSavedOrTyped) {
    const auto changed = [](const QString& from, const QString& to) {
        return QString(clean).replace(from, to).toUtf8();
    };
    QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    for (const QByteArray& bytes :
         {changed("\n", "\r\n"), changed("\n", "\n\n"), changed(": ", "："), changed("\n  ", "\n"),
          changed("engine: anneal", "  Engine : ANNEAL "), changed("lesson: ", ""),
          changed("board, plots", "Board;\tplots"), changed("hot=2", "hot = ２"),
          changed("second dead end + 3", "2nd dead-end+3"), "\xEF\xBB\xBF" + clean.toUtf8(),
          QByteArray(wide.encode(clean))}) {
        EXPECT_EQ(written(read(bytes)), written(read(clean.toUtf8())));
    }
}

TEST(Lesson, ABrokenOneNamesItsLineAndTheCause) {
    const std::vector<std::array<const char*, 3>> cases{
        {"engine: anneal", "engine: magic", "line 10: “magic” is not known"},
        {"engine: anneal", "engin: anneal", "line 10: “engin” is not a key"},
        {"hot=2", "hot=fiery", "line 11: In “hot=fiery”"},
        {"hot=2", "warm=2", "line 11: “warm”"},
        {"seed: 7", "seed: -7", "line 12: A seed"},
        {"seed: 7", "goal: best", "line 12: “best”"},
        {"seed: 7", "stop: end", "line 13: This slide already has"},
        {"second dead", "0th dead", "line 13"},
        {"board, plots", "board, movie", "line 14: “movie”"},
        {"  .2..", "  .2.", "line 5: This puzzle cannot be read"},
        {"puzzle:\n  2...\n  ..4.\n  .2..\n  ...1", "puzzle: /etc/hostname",
         "line 5: This puzzle cannot be read"},
        {"puzzle:\n  2...\n  ..4.\n  .2..\n  ...1", "", "line 4: The first slide needs"},
        {"about:", "text:", "line 2: “text:” belongs after"},
        {"ask: Why?", "", "line 4: This slide has an answer but no"},
    };
    for (const auto& [from, to, message] : cases) {
        const Lesson lesson = read(QString(clean).replace(from, to).toUtf8());
        EXPECT_THAT(lesson.problem.toStdString(), HasSubstr(std::string("a.lesson, ") + message));
        EXPECT_TRUE(lesson.slides.empty());
    }
    EXPECT_THAT(
        read(clean.toUtf8() + QByteArray("slide: More\n").repeated(499)).problem.toStdString(),
        HasSubstr("at most 500 slides"));
}

TEST(Lesson, AnyPuzzleAndAnyWordsSurviveARoundTrip) {
    Random random(5);
    for (int round = 0; round < 120; ++round) {
        const PuzzleKind kind = puzzleKinds.at(round % puzzleKinds.size());
        const Goal goal = goalsOf(kind).front().goal;
        const Slide slide{
            .title = "# slide: no",
            .text = {"puzzle: maze-3", "<b>%1</b> 探索"},
            .document = {.puzzle = testing::randomSmallPuzzle(random, kind),
                         .view = View{std::string(enginesOf(kind).front()->id), 1, goal}},
            .anchor = {static_cast<std::uint8_t>(1U << (round % 4)), round + 1,
                       static_cast<StepNumber>(round % 3)},
            .panels = {"tree"}};
        const Lesson back = read(writeSlide(slide, builtIns).toUtf8());
        ASSERT_EQ(back.slides.size(), 1) << back.problem.toStdString();
        EXPECT_EQ(back.slides[0].document.puzzle, slide.document.puzzle);
        EXPECT_EQ(back.slides[0].anchor, slide.anchor);
        EXPECT_EQ(back.slides[0].title, slide.title);
        EXPECT_EQ(back.slides[0].text, slide.text);
    }
}

TEST(Lesson, AddingASlideKeepsTheRestAndSparesOtherFiles) {
    const QTemporaryDir folder;
    const Slide slide = read(clean.toUtf8()).slides.back();
    const auto afterAdding = [&](const QByteArray& content) {
        QFile file(folder.filePath("a.lesson"));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
        file.close();
        const bool refused = appendSlide(file.fileName(), slide, builtIns).has_value();
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return std::pair(refused, file.readAll());
    };
    const QByteArray longer = afterAdding(clean.toUtf8()).second;
    EXPECT_TRUE(longer.startsWith(clean.toUtf8()));
    EXPECT_EQ(read(longer).slides.size(), 3);
    for (const QByteArray& other :
         {QByteArray("My thesis\n"), clean.toUtf8() + "text: caf\xE9 au lait\n"}) {
        EXPECT_EQ(afterAdding(other), std::pair(true, other));
    }
}

TEST(Lesson, AListingKeepsItsLinesWhateverTheyHold) {
    const QByteArray slide =
        "slide: A\npuzzle: subset-textbook\ntext: See the\n  listing: below.\n"
        "listing:\n\n  # sum\n  if a:\n  \ttext: int = 1\n\n  else:\n\nstop: end\n";
    const Slide first = read(slide).slides.at(0);
    EXPECT_EQ(first.listing, (QStringList{"# sum", "if a:", "    text: int = 1", "", "else:"}));
    // Before there were listings, an indented line that began so was prose, and it still is.
    EXPECT_EQ(first.text, QStringList("See the listing: below."));
    EXPECT_EQ(first.anchor.steps, Anchor::theEnd);
    EXPECT_EQ(read(writeSlide(first, builtIns).toUtf8()).slides.at(0).listing, first.listing);
}

} // namespace
} // namespace tansaku::files
