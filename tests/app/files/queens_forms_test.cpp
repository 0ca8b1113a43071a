// Queens as chess players and programmers write them.

#include "tests/app/files/sudoku_samples.h"

#include <QBuffer>

namespace tansaku::files {
namespace {

using ::testing::HasSubstr;

TEST(QueensForms, GiveOnePlacement) {
    const Puzzle six = queens::Puzzle{2, 6, {1, 9, 17, 18, 26, 34}};
    for (
        const char* form :
        {"[1, 3, 5, 0, 2, 4]",
         "1 3 5 0 2 4",
         "(2,4,6,1,3,5)",
         "n = 6;\nq = [2, 4, 6, 1, 3, 5];",
         "Solution 1: [1, 3, 5, 0, 2, 4]",
         "b6 d5 f4 a3 c2 e1",
         "board 6\nQb6, Qd5, Qf4,\nQa3, Qc2, Qe1",
         "Queens: B6 D5 F4 A3 C2 E1",
         "size 6\nb6\nd5\nf4\na3\nc2\ne1",
         R"(["b6", "d5", "f4", "a3", "c2", "e1"])",
         "1Q4/3Q2/5Q/Q5/2Q3/4Q1",
         "board 6\n1q4/3q2/5q/q5/2q3/4q1 w - - 0 1",
         R"([".Q....","...Q..",".....Q","Q.....","..Q...","....Q."])",
         "Out: [[\n\".Q....\",\n\"...Q..\",\n\".....Q\",\n\"Q.....\",\n\"..Q...\",\n\"....Q.\"]]",
         "0 1 0 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 1\n1 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 1 0",
         "[[0,1,0,0,0,0],[0,0,0,1,0,0],[0,0,0,0,0,1],[1,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,0,1,0]]",
         "010000\n000100\n000001\n100000\n001000\n000010",
         "[[0,1,0,0,0,0],\n[0,0,0,1,0,0],[0,0,0,0,0,1],[1,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,0,1,0]]",
         "| |Q| | | | |\n| | | |Q| | |\n| | | | | |Q|\n|Q| | | | | |\n| | |Q| | | |\n| | | | |Q| |",
         ("  a b c d e f\n6 . Q . . . .\n5 . . . Q . .\n4 . . . . . Q\n"
          "3 Q . . . . .\n2 . . Q . . .\n1 . . . . Q ."),
         "* Q * * * *\n* * * Q * *\n* * * * * Q\nQ * * * * *\n* * Q * * *\n* * * * Q *",
         R"({"n": 6, "queens": [[1,0],[3,1],[5,2],[0,3],[2,4],[4,5]]})",
         R"({"queens": [{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":5},{"row":3,"col":0},{"row":4,"col":2},{"row":5,"col":4}]})"}) {
        SCOPED_TRACE(form);
        EXPECT_TRUE(onlyDocument(readSample(form)).puzzle == six);
    }
}

TEST(QueensForms, KeepPartialBoardsListsAndTitles) {
    EXPECT_TRUE(onlyDocument(readSample("a4 b6")).puzzle == Puzzle(queens::Puzzle{2, 8, {17, 32}}));
    EXPECT_TRUE(onlyDocument(readSample("board 4\n[1, -1, -1, 2]")).puzzle ==
                Puzzle(queens::Puzzle{2, 4, {1, 14}}));
    EXPECT_TRUE(onlyDocument(readSample("....\n.**.\n....\n...*")).puzzle ==
                Puzzle(queens::Puzzle{2, 4, {}, {5, 6, 15}}));
    EXPECT_EQ(onlyDocument(readSample("Week 3\nboard 4\n0 1")).title, "Week 3");
    for (const char* form :
         {R"([[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]])", "1 3 0 2\n2 0 3 1"}) {
        const Reading reading = readSample(form);
        ASSERT_EQ(reading.entries.size(), 2) << form;
        EXPECT_TRUE(reading.entries[1].document.puzzle ==
                    Puzzle(queens::Puzzle{2, 4, {2, 4, 11, 13}}));
    }
}

TEST(QueensForms, DropNothing) {
    EXPECT_THAT(refusalOf("board 8\nQueen 1 is in row 2, column 5"),
                HasSubstr("line 2: “Queen 1 is"));
    EXPECT_THAT(refusalOf("board 8\n2-5 3-7"), HasSubstr("line 2: “2-5"));
    EXPECT_THAT(refusalOf("board 4\n..#.\n....\n....\n...."), HasSubstr("line 2: “.."));
    EXPECT_THAT(refusalOf("board 4\ne5"), HasSubstr("outside a board of size 4"));
    EXPECT_THAT(refusalOf("board 8\n2Q5/5K2/8/8/8/8/8/8"), HasSubstr("not a queen"));
    EXPECT_THAT(refusalOf("board 6\n2Q5/5Q2/8/8/8/8/8/8"), HasSubstr("The size here is 8"));
    EXPECT_THAT(refusalOf("z=1\nQ.\n..\nz=0\n..\n.."), HasSubstr("out of order"));
    EXPECT_THAT(refusalOf(".*..\n...*\n*...\n..*."), HasSubstr("whether a star"));
}

TEST(Kinds, AreNamedOnlyWhenThatReaderTakesTheText) {
    const auto problemAs = [](PuzzleKind kind, const QString& text) {
        QByteArray bytes = text.toUtf8();
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        QString said;
        readStream(buffer, "sample",
                   {.entry = [](Entry&&) { return true; },
                    .problem = [&](const QString& problem) { said += problem; },
                    .notice = [](const QString&) {}},
                   {.kind = kind});
        return said.toStdString();
    };
    EXPECT_THAT(problemAs(PuzzleKind::Sudoku, "board 8\na4 b6"),
                HasSubstr("This is a queens puzzle"));
    EXPECT_THAT(problemAs(PuzzleKind::Queens, dense), HasSubstr("This is a sudoku puzzle"));
    EXPECT_THAT(problemAs(PuzzleKind::Sudoku, "    6  4\n 9   2  8\n 82  53 9\n  195\n 2     3\n"),
                HasSubstr("spaces for blanks"));
}

} // namespace
} // namespace tansaku::files
