// What release 0.1.0 wrote must open, whole, in every later one.

#include "app/files/lesson.h"
#include "app/files/writing.h"
#include "tests/app/files/sudoku_samples.h"

namespace tansaku::files {
namespace {

using enum Change::Layer;
using enum maze::Operation;

const maze::Puzzle roads{
    3,
    2,
    {{Add, 1}, {Subtract, 2}, {Multiply, 3}, {}, {Add, 5}, {Subtract, 6}, {Multiply, 0}},
    {0},
    {2, 5}};
const queens::Puzzle cube{3, 4, {1}, {2, 63}};
const subset::Puzzle sum{{5, 9, 11, 20}, 25};

TEST(Release010, EachKindOfDocumentOpensWhole) {
    const std::map<QString, Document> expected{
        {"sudoku",
         {sudoku::fromLine(dense.toStdString()),
          "Killer week: 数独",
          "Two moves made,\none undone.",
          {{{{Values, 2, 4}}, {{Marks, 3, 34}, {Colours, 3, 2}}, {{Values, 5, 8}}}, 2, 95, 1},
          View{
              .engine = "anneal", .options = {{"moves", "500"}}, .seed = 7, .fromPosition = true}}},
        {"cube",
         {cube,
          "Cube",
          {},
          {{{{Values, 24, 1}}, {{Values, 40, 2}}}, 2, 12, 0},
          View{.engine = "fast", .goal = Goal::Most, .countAll = true}}},
        {"board",
         {queens::Puzzle{2, 6, {1}},
          {},
          {},
          {},
          View{.engine = "backtrack", .goal = Goal::Classic}}},
        {"maze",
         {roads,
          "Maze",
          {},
          {{{{Values, 0, 1}}, {{Values, 1, 2}}}, 2, 8, 2},
          View{.engine = "backtrack", .goal = Goal::Best}}},
        {"subset", {sum, "Sum", {}, {}, View{.engine = "enumerate", .goal = Goal::Count}}}};
    for (const auto& [name, document] : expected) {
        const Reading reading = readFile(TANSAKU_FIXTURES "/" + name + ".tansaku");
        EXPECT_TRUE(onlyDocument(reading) == document) << name.toStdString();
        EXPECT_TRUE(reading.notices.isEmpty());
    }
}

TEST(FormatVersion2, AGameWithCornerMarksAndColouredCandidatesOpensWhole) {
    const Document document =
        onlyDocument(readFile(TANSAKU_FIXTURES "/../version-2/sudoku.tansaku"));
    const Position position = positionOf(document.puzzle, document.game);
    EXPECT_TRUE(document.deal == (Deal{"easy", "4", 123'456}));
    EXPECT_EQ(position.marks[2], 12);
    EXPECT_EQ(position.corners, (std::map<int, int>{{3, 8}}));
    EXPECT_EQ(position.tints.at({2, 3}), 5);
    EXPECT_EQ(document.game.seconds, 41);
}

TEST(Release010, ALessonOpensWhole) {
    const Lesson lesson = readLessonFile(TANSAKU_FIXTURES "/course.lesson", {});
    ASSERT_EQ(lesson.problem, "");
    const std::vector<std::tuple<Puzzle, std::string, QString>> slides{
        {sudoku::fromLine(dense.toStdString()), "anneal", "step 12"},
        {cube, "fast", "end"},
        {roads, "backtrack", "first solution + 1"},
        {sum, "enumerate", "first solution + 1"}};
    ASSERT_EQ(lesson.slides.size(), slides.size());
    for (std::size_t index = 0; index < slides.size(); ++index) {
        const Slide& slide = lesson.slides[index];
        EXPECT_TRUE(std::tuple(slide.document.puzzle, slide.document.view->engine,
                               writeAnchor(slide.anchor)) == slides[index]);
        EXPECT_EQ(slide.text.join(u'|'), "After {nodes} nodes.|探索と 탐색");
        EXPECT_EQ(slide.panels.join(u'|'), "board|tree");
    }
    EXPECT_EQ(lesson.slides[0].document.view->seed, 7);
    EXPECT_TRUE(lesson.slides[1].document.view->countAll);
    EXPECT_EQ(lesson.slides[2].question.join(u'|'), "Where next?");
}

TEST(FormatVersion4, ACoverOpensWholeAndOnlyItNeedsThatVersion) {
    Document cover = onlyDocument(readFile(TANSAKU_FIXTURES "/../version-4/cover.tansaku"));
    EXPECT_EQ(cover.puzzle, Puzzle(queens::Puzzle{2, 8}));
    EXPECT_EQ(cover.view.value().goal, Goal::Cover);
    EXPECT_EQ(std::ranges::count(positionOf(cover.puzzle, cover.game).values, queens::queen), 2);
    EXPECT_TRUE(write(cover, "tansaku").text.contains("\"version\": 4"));
    cover.view->goal = Goal::Fewest;
    EXPECT_TRUE(write(cover, "tansaku").text.contains("\"version\": 1"));
}

} // namespace
} // namespace tansaku::files
