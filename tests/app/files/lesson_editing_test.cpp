// The keys that keep a view or a contest, and changing a lesson's text.

#include "app/files/lesson.h"
#include "engine/search/random.h"

#include <gmock/gmock.h>

#include <numeric>

namespace tansaku::files {
namespace {

using ::testing::HasSubstr;

const PuzzlesById library{{"subset-textbook", {subset::Puzzle{{5, 9, 11, 20}, 25}}},
                          {"queens-cube", {queens::Puzzle{3, 4}}}};

const QString commented = R"(# About the file.
lesson: Four slides

# Above one.
slide: One
puzzle:
  2...
  ..4.
  .2..
  ...1
# Inside one.
Engine : ANNEAL
set: hot=2
seed: 7
show: plots
text: A paragraph,
  # Amid the text.
  on two lines.
# Below one.

slide: Two
stop: step 3
listing:
  # Part of the code.
  pass

# Above three.
slide: Three
puzzle: queens-cube
engine: backtrack
revision: 2
show: board, icicle
view: Cube = Layers; yaw=20
notes: Slowly.

slide: Four
race: backtrack, anneal:seed=3
terms: clock=nodes, at=50
# At the end.
)";

LessonText lessonIn(const QString& text) {
    return readLessonText(text, "a.lesson", library);
}

/// All that the slides mean, with nothing carried over.
std::string meaningOf(const Lesson& lesson) {
    QString text = lesson.problem + lesson.title + '\n';
    for (const Slide& slide : lesson.slides) {
        text += writeSlide(slide, library);
    }
    return text.toStdString();
}

TEST(LessonEditing, ReadsViewsNotesAndContests) {
    const Lesson lesson = lessonIn(commented).lesson;
    ASSERT_EQ(lesson.slides.size(), 4) << lesson.problem.toStdString();
    EXPECT_EQ(lesson.slides[2].look, (Settings{{"cube", "layers"}, {"yaw", "20"}}));
    EXPECT_EQ(lesson.slides[2].notes, QStringList("Slowly."));
    const Slide& race = lesson.slides[3];
    EXPECT_TRUE(race.look.isEmpty());
    ASSERT_EQ(race.contest.entries.size(), 2);
    EXPECT_EQ(race.contest.entries[1].engine, "anneal");
    EXPECT_EQ(race.contest.entries[1].seed, 3);
    EXPECT_EQ(race.contest.terms.value("at"), "50");
    EXPECT_EQ(lessonIn(writeSlide(race, library)).lesson.slides.at(0).contest, race.contest);
}

TEST(LessonEditing, ProseThatBeganWithALaterKeyIsStillProse) {
    const Lesson lesson = lessonIn("slide: A\npuzzle: queens-cube\ntext: See my\n  notes: a\n"
                                   "  race: b\n  view: c\n  terms: d\n  experiment: e\n")
                              .lesson;
    EXPECT_EQ(lesson.slides.at(0).text,
              QStringList("See my notes: a race: b view: c terms: d experiment: e"));
}

TEST(LessonEditing, AWrongViewOrContestNamesItsLineAndTheCause) {
    const std::vector<std::array<const char*, 3>> cases{
        {"yaw=20", "yaw=200", "line 33: In “yaw=200”"},
        {"yaw=20", "roll=20", "line 33: “roll” is not known"},
        {"yaw=20", "cursor=64", "line 33: In “cursor=64”"},
        {"anneal:seed=3", "magic", "line 37: “magic” is not known"},
        {"anneal:seed=3", "anneal:seed=x", "line 37: “seed” is not known"},
        {"anneal:seed=3", "rows", "line 37: “rows” does not take this slide's goal"},
        {", anneal:seed=3", "", "line 37: “race:” takes from 2 to 4"},
        {"race: backtrack, anneal:seed=3\n", "", "line 37: This slide needs one"},
        {"at=50", "seeds=3", "line 38: “seeds” is not known"},
        {"# At the end.", "stop: step 3", "line 39: “step 3” is not known"},
    };
    for (const auto& [from, to, message] : cases) {
        EXPECT_THAT(lessonIn(QString(commented).replace(from, to)).lesson.problem.toStdString(),
                    HasSubstr(message));
    }
}

TEST(LessonEditing, OneChangeTouchesOnlyItsOwnLines) {
    const std::array same{0, 1, 2, 3};
    for (const char* lineEnd : {"\n", "\r\n"}) {
        const auto saved = [&](QString text) { return text.replace("\n", lineEnd); };
        const LessonText before = lessonIn(saved(commented));
        EXPECT_EQ(rewriteLesson(before, before.lesson, same, library).text, before.text);
        Lesson wanted = before.lesson;
        wanted.slides[0].text = QStringList{"New.", "slide: no key"};
        EXPECT_EQ(rewriteLesson(before, wanted, same, library).text.toStdString(),
                  saved(QString(commented).replace(
                            "text: A paragraph,\n  # Amid the text.\n  on two lines.",
                            "  # Amid the text.\ntext: New.\ntext: slide: no key"))
                      .toStdString());
    }
}

TEST(LessonEditing, AMovedSlideTakesItsCommentsAlong) {
    const LessonText before = lessonIn(commented);
    Lesson wanted = before.lesson;
    std::ranges::rotate(wanted.slides, wanted.slides.begin() + 2);
    const std::string text =
        rewriteLesson(before, wanted, std::array{2, 3, 0, 1}, library).text.toStdString();
    EXPECT_THAT(text, HasSubstr("lesson: Four slides\n\n# Above three.\nslide: Three\n"));
    EXPECT_THAT(text, HasSubstr("\n\n# Above one.\nslide: One\n"));
    EXPECT_THAT(text, HasSubstr("two lines.\n# Below one.\n\nslide: Two\nstop: step 3\n"));
}

// The slides lean on each other for their puzzles, engines and panels.
TEST(LessonEditing, NoRunOfChangesAltersASlideThatItDidNotTouch) {
    Random random(16);
    const std::vector<Slide> pictures = lessonIn(commented).lesson.slides;
    for (int round = 0; round < 40; ++round) {
        LessonText source = lessonIn(commented);
        bool deleted = false;
        for (int change = 0; change < 8; ++change) {
            Lesson wanted = source.lesson;
            std::vector<Slide>& slides = wanted.slides;
            std::vector<int> origins(slides.size());
            std::iota(origins.begin(), origins.end(), 0);
            const int one = random.below(static_cast<int>(slides.size()));
            const int other = random.below(static_cast<int>(slides.size()));
            const int kind = random.below(5);
            if (kind == 0) {
                std::swap(slides[one], slides[other]);
                std::swap(origins[one], origins[other]);
            } else if (kind == 1 && slides.size() > 1) {
                slides.erase(slides.begin() + one);
                origins.erase(origins.begin() + one);
                deleted = true;
            } else if (kind == 2) {
                slides.insert(slides.begin() + one, Slide(slides[other]));
                origins.insert(origins.begin() + one, change % 2 == 0 ? other : -1);
            } else if (kind == 3) {
                slides[one] = random.pick(pictures);
            } else {
                slides[one].question = QStringList(change % 2, "Why?");
                slides[one].answer = QStringList("# Because.");
            }
            source = rewriteLesson(source, wanted, origins, library);
            ASSERT_EQ(meaningOf(source.lesson), meaningOf(wanted)) << source.text.toStdString();
        }
        for (const char* comment : {"About the file", "Above one", "Inside one", "Amid the text",
                                    "Below one", "Above three", "At the end"}) {
            EXPECT_TRUE(deleted || source.text.contains(comment)) << comment;
        }
    }
}

} // namespace
} // namespace tansaku::files
