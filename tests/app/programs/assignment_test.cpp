#include "app/marking/assignment.h"

#include <QBuffer>
#include <QStringEncoder>
#include <gmock/gmock.h>

namespace tansaku::marking {
namespace {

using ::testing::HasSubstr;

Assignment read(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readAssignment(buffer, "week.txt");
}

const QByteArray clean = R"(assignment: Week 3
kind: sudoku
time: 2.5
task: Small
size: 4, 6
seeds: 1-3
nodes: 10000
points: 1.5
task: Given
goal: unique
memory: 64
puzzle: .1....2..3....3.
)";

TEST(Assignment, SetsPuzzlesLimitsAndPoints) {
    const Assignment assignment = read(clean);
    ASSERT_EQ(assignment.tasks.size(), 2) << assignment.problem.toStdString();
    const Task& small = assignment.tasks[0];
    EXPECT_EQ(small.exercises.size(), 6);
    EXPECT_EQ(small.exercises[4].label, "size 6, seed 2");
    EXPECT_EQ(small.nodeLimit, 10'000);
    EXPECT_EQ(assignment.tasks[1].request.timeLimit, 2.5);
    EXPECT_EQ(assignment.tasks[1].request.goal, Goal::Unique);
    EXPECT_EQ(assignment.possible(), 10);
    EXPECT_NE(read(QByteArray(clean).replace("1.5", "2")).digest(), assignment.digest());
}

TEST(Assignment, ReadsTheSameAsPeopleTypeAndSaveIt) {
    const QByteArray typed =
        "Week 3\r\n\r\n# for Tuesday\r\nKind : Sudoku\r\nTIME: 2,5 seconds\r\n\r\nTask：Small\r\n"
        "  Size: 4 6\r\n  Seeds: 1 – 3\r\n  Nodes: 10,000\r\n  Points: 1,5 points each\r\n"
        "Task: Given\r\nGoal: Unique\r\nMemory: 64 MB\r\nPuzzle:\r\n  . 1 . .\r\n  . . 2 .\r\n"
        "  . 3 . .\r\n  . . 3 .\r\n\r\n";
    QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    for (const QByteArray& bytes :
         {typed, "\xEF\xBB\xBF" + typed, QByteArray(wide(QString(typed)))}) {
        EXPECT_EQ(read(bytes).problem, "");
        EXPECT_EQ(read(bytes).digest(), read(clean).digest());
    }
}

TEST(Assignment, ThatIsBrokenIsRefusedWithItsLineAndCause) {
    for (const auto& [from, to, problem] : std::vector<std::array<const char*, 3>>{
             {"kind: sudoku", "", "needs a “kind:” line"},
             {"time", "program", "line 3: “program” is not a key"},
             {"time: 2.5", "size: 4", "belongs after"},
             {"time: 2.5", "protocol: plain", "line 7: A plain program reports no nodes"},
             {"2.5", "2 ms", "line 3: “time:” takes a number"},
             {"2.5", "1,500", "line 3"},
             {"10000", "10.000", "whole number"},
             {"4, 6", "5", "no size 5"},
             {"1-3", "1-999999999", "at most 1000 puzzles"},
             {"1-3", "3-1", "such as 1-5"},
             {"size: 4, 6\n", "", "Seeds need"},
             {"memory: 64", "goal: first", "given twice"},
             {"unique", "most", "Choose from: first, unique, count"},
             {".1....2..3....3.", "board 8", "line 12: This puzzle cannot be read"},
             {"puzzle: .1....2..3....3.", "", "needs a “puzzle:”"},
             {"sudoku", "queens", "dimensions"},
         }) {
        EXPECT_THAT(read(QByteArray(clean).replace(from, to)).problem.toStdString(),
                    HasSubstr(problem));
    }
}

TEST(Assignment, TakesAKnapsackAsItIsTyped) {
    const Assignment assignment =
        read("kind: subset\ngoal: best\ntask: A\npuzzle:\n  weights: 2 4 6\n"
             "  values: 10 10 12\n  capacity: 7\n");
    EXPECT_EQ(assignment.tasks.at(0).exercises.at(0).puzzle,
              Puzzle(subset::Puzzle{{2, 4, 6}, 7, {10, 10, 12}}));
}

} // namespace
} // namespace tansaku::marking
