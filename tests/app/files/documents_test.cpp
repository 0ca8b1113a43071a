// Mazes, queens, the native file, round trips, limits and saving.

#include "app/files/limits.h"
#include "app/files/saving.h"
#include "app/files/writing.h"
#include "tests/app/files/samples.h"
#include "tests/support/random_puzzles.h"

#include <QFile>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tansaku::files {
namespace {

using ::testing::HasSubstr;

const QString roads = "+1 -2\n*3 +4 +5\n-6 *0\n";

maze::Puzzle smallMaze() {
    using enum maze::Operation;
    return {
        3,
        2,
        {{Add, 1}, {Subtract, 2}, {Multiply, 3}, {Add, 4}, {Add, 5}, {Subtract, 6}, {Multiply, 0}},
        {0},
        {5}};
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

TEST(MazeReading, GivesOneResultHoweverItIsTyped) {
    const QStringList forms{
        "3 2\n" + roads,
        "3 2\n" + roads + "1 0 5\n4 0 1 4 5 0\n",
        "Sheet 7, 2024\n-----\n\n3x2\n\n" + roads + "# the end",
        "3 2\n" + roads + "1 0 5\n3 0 1 4 5 0\n",
        "3 2\n" + roads + "1 0 5\n1 0 5 -2147483648\n",
        roads,
        "3 2 +1 -2 *3 +4 +5 -6 *0 1 0 5",
        "３　２\r\n＋１　−２\r\n×３　＋４　＋５\r\n－６　ｘ０\r\n",
        "3 2\n+ 1  - 2\nx 3  + 4  + 5\n- 6  X0\n",
        "3,2,\n1,-2,\n*3,4,5\n,,\n-6,*0,\n1,0,5\n",
        "3;2;;;\n;+1;;-2;\n*3;;+4;;+5\n;-6;;*0;\n",
        "3\t2\n\"+1\"\t\"-2\"\n*3\t'+4\t'+5\n-6\t*0\n",
    };
    for (const QString& form : forms) {
        SCOPED_TRACE(form.toStdString());
        const Reading reading = readSample(form);
        EXPECT_TRUE(onlyDocument(reading).puzzle == Puzzle(smallMaze()));
        EXPECT_TRUE(reading.notices.isEmpty());
    }
    EXPECT_EQ(readSample(forms[0] + forms[1] + "\n" + forms[2]).entries.size(), 3);
}

TEST(MazeReading, SaysWhatIsWrong) {
    EXPECT_THAT(refusalOf("3 2\n+1 -2\n*2+1 +4 +5\n-6 *0\n"),
                HasSubstr("line 3: “*2+1” is not a road"));
    EXPECT_THAT(refusalOf("3 2\n+1 /2\n*2 +4 +5\n-6 *0\n"), HasSubstr("line 2: “/2”"));
    EXPECT_THAT(refusalOf("3 2\n+1 -2\n+4 +5\n-6 *0\n1 0 5"),
                HasSubstr("line 3: The number of roads"));
    EXPECT_THAT(refusalOf("4 2\n+1 +1 +1\n+1 +1 +1 +1\n1 0 7"),
                HasSubstr("line 4: “1” is not a road"));
    EXPECT_THAT(refusalOf("3,2\n1,-2\n#NAME?,4,5\n-6,*0\n"), HasSubstr("line 3: “#NAME?”"));
    EXPECT_THAT(refusalOf("3;2\n1;-2\n*2;4;#REF!\n-6;*0\n"), HasSubstr("line 3: “#REF!”"));
    EXPECT_THAT(refusalOf("3 3\n" + roads), HasSubstr("needs 12 roads"));
    EXPECT_THAT(refusalOf("3 2\n" + roads + "+1 +1 +1"), HasSubstr("line 5: “+1” comes after"));
    EXPECT_THAT(refusalOf("3 2\n" + roads + "1 0 6"), HasSubstr("line 5: There is no junction 6"));
    EXPECT_THAT(refusalOf("3 2\n" + roads + "0 5 7 7 7"), HasSubstr("line 5: A route line"));
    EXPECT_THAT(refusalOf("3 2\n" + roads + "2 0 4 5"), HasSubstr("line 5: The route walked"));
    EXPECT_THAT(refusalOf("start: 1, goal: 4\n3 2\n" + roads),
                HasSubstr("line 1: “start: 1, goal: 4”"));
    EXPECT_THAT(refusalOf("3 2\n" + roads + "start 1, goal 4"),
                HasSubstr("line 5: “start 1, goal 4”"));
    EXPECT_THAT(refusalOf("99999 99999\n" + roads), HasSubstr("1 to 30"));
    EXPECT_THAT(refusalOf("2 1\n+99999999999999999999"), HasSubstr("overflow"));
    EXPECT_THAT(refusalOf("3 1\n*4000000000 *4000000000"), HasSubstr("overflow"));
}

TEST(MazeReading, ReplaysAClaim) {
    for (const auto& [claim, cause] : {std::pair{"4 0 1 2 5 9", "scores 5, not 9"},
                                       {"2 0 5 1", "leaves the roads"},
                                       {"2 0 1 2", "start to the goal"}}) {
        const Reading reading = readSample("3 2\n" + roads + "1 0 5\n" + claim);
        EXPECT_EQ(reading.entries.size(), 1);
        EXPECT_THAT(reading.notices.join(u' ').toStdString(),
                    ::testing::AllOf(HasSubstr("line 6"), HasSubstr(cause)));
    }
}

TEST(QueensReading, TakesListsAndLayers) {
    for (const char* form :
         {"[[1,0],[3,1]]", "(1, 0) (3, 1)", "x,y\n1,0\n,\n3,1\n", "row;col\n0;1\n1;3",
          "4\n1 0\n3 1", "Two queens\nsize 4\n3\t1\n1\t0\n", "[\n [\n 1,\n 0\n ],\n [3, 1]\n]",
          ".Q..\n...Q\n....\n....",
          "| . q . . |\n| . . . ♛ |\n+---------+\n| . . . . |\n| . . . . |",
          ",Q,,\n,,,Q\n,,,\n,,,\n", ",Q,,,\n,,,Q,\n,,,,\n,,,,\n",
          "name,y,x\nfirst,0.0,1.0\nsecond,1.0,3.0", "y x\n0 1\n1 3", "(row, col)\n(0,1) (1,3)"}) {
        SCOPED_TRACE(form);
        EXPECT_TRUE(onlyDocument(readSample(form)).puzzle == Puzzle(queens::Puzzle{2, 4, {1, 7}}));
    }
    for (const char* form : {"cube 2\n1 0 1\nforbidden: (0,1,0)", "z,x,y\n1,1,0\nforbidden\n0,0,1",
                             "size 2\n[[1,0,1],[1,0,1]]\nforbidden\n0 1 0",
                             "z=0\n..\nx.\n\nz=1\n.Q\n..", ".. .Q\nx. .."}) {
        SCOPED_TRACE(form);
        EXPECT_TRUE(onlyDocument(readSample(form)).puzzle ==
                    Puzzle(queens::Puzzle{3, 2, {5}, {2}}));
    }
    EXPECT_TRUE(onlyDocument(readSample("cube 2\n" + QString("(1,0,1) ").repeated(9000))).puzzle ==
                Puzzle(queens::Puzzle{3, 2, {5}}));
    EXPECT_THAT(readSample("(1,0) (3,1)").notices.join(u' ').toStdString(),
                HasSubstr("taken as 4"));
}

TEST(QueensReading, SaysWhatIsWrong) {
    EXPECT_THAT(refusalOf("size 4\n0 1\n4 0"), HasSubstr("line 3: This cell lies outside"));
    EXPECT_THAT(refusalOf("(0,1)\n(1,2,3)"), HasSubstr("line 2: The number of dimensions"));
    EXPECT_THAT(refusalOf("Q...\n...\n....\n...."), HasSubstr("line 2: The number of cells"));
    EXPECT_THAT(refusalOf("Q...\n....\n...."), HasSubstr("number of rows is 3"));
    for (const QString bad : {"NaN", "#REF!", "", "about 1"}) {
        EXPECT_THAT(refusalOf("x,y\n" + bad + ",0\n3,1"), HasSubstr("line 2: “"));
    }
    EXPECT_THAT(refusalOf("cube 100000"), HasSubstr("1 to 20"));
}

const QString fixture = QString::fromUtf8(contentOf(TANSAKU_FIXTURES "/edited.tansaku"));

TEST(NativeFile, ReadsVersion1) {
    using enum Change::Layer;
    sudoku::Puzzle puzzle = sudoku::fromLine(".1....2..3....3.");
    puzzle.candidates.assign(16, 0b1111);
    puzzle.candidates.front() = 0b1110;
    puzzle.candidates.back() = 0b1001;
    const Document expected{
        .puzzle = puzzle,
        .title = "Lesson <b>1</b>",
        .notes = "Watch r1c1.\n次の一手は？",
        .game = {{{{Values, 0, 2}}, {{Marks, 2, 12}, {Colours, 2, 1}}, {{Values, 3, 3}}}, 2, 75, 1},
        .view = View{.engine = "backtrack",
                     .goal = Goal::Unique,
                     .seed = ~std::uint64_t{0},
                     .step = 3,
                     .board = {2, 1, 3, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 3, 0}}};
    EXPECT_TRUE(onlyDocument(readSample(fixture)) == expected);
    EXPECT_TRUE(onlyDocument(readSample(write(expected, "tansaku").text)) == expected);
    EXPECT_TRUE(onlyDocument(readSample("Try this:\n```json\n" + fixture + "```")) == expected);
    EXPECT_EQ(write(expected, "line").dropped.size(), 5);
}

QString fixtureWith(const char* before, const char* after) {
    EXPECT_TRUE(fixture.contains(before));
    return QString(fixture).replace(before, after);
}

TEST(NativeFile, RefusesWhatDoesNotFit) {
    EXPECT_THAT(refusalOf(fixtureWith(R"("version": 1)", R"("version": 5)")),
                HasSubstr("line 3: This file is from a newer Tansaku: its format is version 5"));
    EXPECT_THAT(refusalOf(fixture.left(fixture.indexOf("boxRows"))),
                HasSubstr("line 6: This file is damaged"));
    for (const auto& [before, after] : {std::pair{R"("value", 0, 2)", R"("value", 16, 2)"},
                                        {R"("value", 0, 2)", R"("value", 0, 5)"},
                                        {"2, 12", "2, 16"},
                                        {R"("colour", 2, 1)", R"("colour", 2, -1)"},
                                        {R"("played": 2)", R"("played": 4)"},
                                        {"[2, 1, 3, ", "[2, 1, "},
                                        {"[2, 1, 3, ", "[2, 1, 9, "},
                                        {R"("unique")", R"("fewest")"},
                                        {R"("step": 3)", R"("step": 0.5)"},
                                        {R"("boxRows": 2)", R"("boxRows": 2000000000)"},
                                        {R"("234")", R"("9")"},
                                        {R"("sudoku")", "7"}}) {
        EXPECT_THAT(refusalOf(fixtureWith(before, after)), HasSubstr("sample, line ")) << after;
    }
}

TEST(NativeFile, KeepsThePuzzleWhenTheRestCannotBeUsed) {
    const Reading unknown = readSample(fixtureWith("backtrack", "oracle"));
    EXPECT_FALSE(onlyDocument(unknown).view);
    EXPECT_THAT(unknown.notices.join(u' ').toStdString(), HasSubstr("oracle"));
    EXPECT_EQ(onlyDocument(readSample(fixtureWith(R"("marks", 2, 12)", R"("value", 1, 4)")))
                  .game.moves.size(),
              1);

    // Junction 0 does not touch road 6.
    Document document{.puzzle = smallMaze()};
    document.game.play({{Change::Layer::Values, 0, 1}});
    document.game.play({{Change::Layer::Values, 6, 2}});
    EXPECT_EQ(onlyDocument(readSample(write(document, "tansaku").text)).game.played, 1);
}

TEST(NativeFile, OpensAGameOfAnyLength) {
    Document document;
    for (int move = 0; move < 100'000; ++move) {
        document.game.play({{Change::Layer::Values, move % 81, move % 10}});
    }
    const Written written = write(document, "tansaku");
    EXPECT_EQ(written.dropped.size(), 1);
    EXPECT_TRUE(positionOf(document.puzzle, onlyDocument(readSample(written.text)).game) ==
                positionOf(document.puzzle, document.game));
}

Puzzle randomPuzzle(Random& random, int round) {
    constexpr std::array sizes{4, 6, 8, 9, 9, 10, 12, 15, 16, 20, 25};
    const int size = sizes.at(round / 4 % sizes.size());
    const int side = 1 + (round / 4 % 6);
    if (round % 4 == 1) {
        return testing::randomQueens(random, 2 + (round / 24 % 2), side);
    }
    if (round % 4 == 2) {
        return testing::randomMaze(random, side, 1 + (round / 24 % 5));
    }
    if (round % 4 == 3) {
        return testing::randomSubset(random, side);
    }
    sudoku::Puzzle puzzle = testing::randomSudoku(random, size, size * size * (round / 44 % 6) / 5);
    if (round % 28 == 0) {
        std::swap(puzzle.boxRows, puzzle.boxColumns);
    }
    for (int cell = 0; round % 20 == 0 && cell < puzzle.cellCount(); ++cell) {
        puzzle.candidates.push_back(
            puzzle.allDigits() &
            ~(puzzle.givens[cell] == 0 ? sudoku::digitBit(1 + (cell % size)) : 0));
    }
    if (std::ranges::count(puzzle.givens, 0) == 0) {
        puzzle.candidates.clear();
    }
    return puzzle;
}

TEST(Writing, EveryFormatReadsBackOrSaysWhatItDrops) {
    Random random(3);
    for (int round = 0; round < 4 * 11 * 6; ++round) {
        const Document document{.puzzle = randomPuzzle(random, round)};
        for (const Format& format : formatsFor(kindOf(document.puzzle))) {
            if (format.forSolvers) {
                continue;
            }
            if (format.link && startingBoard(document.puzzle).size() != 81) {
                EXPECT_THROW(write(document, format.id), Refusal);
                continue;
            }
            const Written written = write(document, format.id);
            SCOPED_TRACE((format.id + "\n" + written.text.left(1500)).toStdString());
            const Document back = onlyDocument(readSample(written.text));
            ASSERT_EQ(back.puzzle == document.puzzle, written.dropped.isEmpty());
            ASSERT_EQ(startingBoard(back.puzzle).size(), startingBoard(document.puzzle).size());
        }
    }
}

TEST(Writing, LinksHoldTheGivensWithZeroForABlank) {
    const std::string cells =
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    const Document document{sudoku::fromLine(cells)};
    EXPECT_EQ(write(document, "sudokuwiki").text.toStdString(),
              "https://www.sudokuwiki.org/sudoku.htm?bd=" + cells + '\n');
    EXPECT_EQ(write(document, "sudoku-coach").text.toStdString(),
              "https://sudoku.coach/en/play/" + cells + '\n');
}

TEST(Writing, AFileIsOfVersion2OnlyIfItsGameNeedsThat) {
    Document document{.puzzle = sudoku::fromLine(".1....2..3....3."), .deal = Deal{"easy", "4", 7}};
    document.game.play({{Change::Layer::Marks, 2, 12}});
    EXPECT_TRUE(write(document, "tansaku").text.contains("\"version\": 1"));
    document.game.play(
        {{Change::Layer::Corners, 2, 4}, {Change::Layer::Tints, 2, Tint{3, 9}.packed()}});
    const QString text = write(document, "tansaku").text;
    EXPECT_TRUE(text.contains("\"version\": 2"));
    EXPECT_TRUE(onlyDocument(readSample(text)) == document);
    EXPECT_THAT(refusalOf(QString(text).replace("2,3,9]", "2,5,9]")), HasSubstr("does not fit"));
    EXPECT_TRUE(write(document, "sdk").dropped.contains("The corner marks are left out."));
}

TEST(Writing, TitlesStayText) {
    Document document{.puzzle = sudoku::fromLine(".1....2..3....3."),
                      .title = "=SUM(A1) %1",
                      .notes = "1234\n[State]"};
    document.game.play({{Change::Layer::Values, 0, 2}});
    document.game.play({{Change::Layer::Marks, 2, 12}});
    EXPECT_EQ(write(document, "csv").text, ",1,,\n,,2,\n,3,,\n,,3,\n");
    EXPECT_TRUE(onlyDocument(readSample(write(document, "sdk").text)) == document);
}

TEST(Limits, AreNamedWhenPassed) {
    EXPECT_THAT(refusalOf(QString(limits::lineLength + 1, u'1')),
                HasSubstr("limit of 200000 characters"));
    EXPECT_THAT(refusalOf(QString(limits::barrenLines + 1, u'\n')),
                HasSubstr("limit of 50000 lines"));
    EXPECT_THAT(refusalOf("{\"a\":" + QString(5000, u'[')), HasSubstr("nested"));
    EXPECT_THAT(refusalOf("{\"a\":[" + QString("[],").repeated(300'000)),
                HasSubstr("limit of 500000 values"));
    EXPECT_THAT(refusalOf("{\"a\":\"" + QString(limits::jsonCharacters, u'a')),
                HasSubstr("limit of 4000000"));
    EXPECT_THAT(refusalOf("<opensudoku>" + QString("<a>").repeated(100)), HasSubstr("limit of 64"));
    EXPECT_THAT(refusalOf("<opensudoku>\n<game" + QString(" a=''").repeated(201)),
                HasSubstr("line 2: This element is over the limit"));
    EXPECT_THAT(refusalOf("<!DOCTYPE a [<!ENTITY b 'c'>]><opensudoku/>"), HasSubstr("Entities"));

    const QTemporaryDir folder;
    QFile file(folder.filePath("huge.txt"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.resize(limits::fileBytes + 1));
    EXPECT_THAT(readFile(file.fileName()).problems.join(u' ').toStdString(),
                HasSubstr("limit of 256 MB"));
    EXPECT_THAT(readFile(folder.path()).problems.join(u' ').toStdString(),
                HasSubstr("could not be opened"));
}

TEST(Saving, SurvivesTwoHundredKills) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("work.tansaku");
    const std::array versions{QByteArray(300'000, 'a'), QByteArray(200'000, 'b')};
    ASSERT_FALSE(saveAtomically(path, versions[0]));
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        std::array<int, 2> started{};
        ASSERT_EQ(pipe(started.data()), 0);
        const pid_t saver = fork();
        ASSERT_GE(saver, 0);
        close(started[1]);
        if (saver == 0) {
            for (int turn = round; !saveAtomically(path, versions.at(turn % 2)); ++turn) {
            }
            _exit(1);
        }
        // The pipe ends once the child too has closed it, just before its first save.
        char nothing = 0;
        ASSERT_EQ(::read(started[0], &nothing, 1), 0);
        close(started[0]);
        usleep(random.below(3000));
        int status = 0;
        kill(saver, SIGKILL);
        waitpid(saver, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
        ASSERT_EQ(std::ranges::count(versions, contentOf(path)), 1) << round;
    }
}

TEST(Saving, KeepsTheOldFileWhenTheDiskIsFull) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("work.tansaku");
    ASSERT_FALSE(saveAtomically(path, "old"));
    // A limit on file size fails a write part of the way through, as a full disk does.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{10, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::array failures{saveAtomically(path, QByteArray(100, 'n')),
                              saveAtomically(path, QByteArray(100'000, 'n'))};
    setrlimit(RLIMIT_FSIZE, &usual);
    for (const std::optional<QString>& failure : failures) {
        EXPECT_THAT(failure.value_or("").toStdString(),
                    HasSubstr("work.tansaku could not be saved: File too large"));
    }
    EXPECT_EQ(contentOf(path), "old");
    EXPECT_TRUE(saveAtomically(folder.filePath("no/such/folder"), "new"));
}

} // namespace
} // namespace tansaku::files
