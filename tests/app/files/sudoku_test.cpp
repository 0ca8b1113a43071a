#include "app/files/writing.h"
#include "tests/app/files/sudoku_samples.h"
#include "tests/support/corpus.h"

#include <QStringEncoder>

namespace tansaku::files {
namespace {

using ::testing::HasSubstr;

QString fullWidth(QString text) {
    for (QChar& symbol : text) {
        symbol = symbol == u'\n'  ? symbol
                 : symbol == u' ' ? QChar(u'　')
                                  : QChar(symbol.unicode() + 0xFEE0);
    }
    return text;
}

TEST(SudokuReading, GivesOneResultHoweverItIsTyped) {
    const QString cellNames = rows(QString("123456789").repeated(9), "r@c%,r@c%,r@c%,").chopped(1);
    for (const QString& cells : {line, dense}) {
        const QString sheet = rows(cells, sheetRow, "");
        const QString border = "+-------+-------+-------+\n";
        const QStringList forms{
            cells,
            "  " + cells + "  \n\n",
            "49151\n" + cells,
            "2024-01-05\n" + cells,
            "# 20 clues\n17;\"" + cells + "\";7.2",
            "123e4567-0000-1000-8000-426614174000," + cells,
            "https://example.org/solve?bd=" + QString(cells).replace(u'.', u'0'),
            rows(cells, "%%%%%%%%% ", "0"),
            rows(cells, "%%%%%%%%%/"),
            rows(cells, "%,", "0"),
            rows(cells, "%", " "),
            rows(cells, compactRow, "-"),
            rows(cells, compactRow, "*"),
            rows(cells, compactRow, "x"),
            rows(cells, "%%%%%%%%%\n\n", "_"),
            rows(cells, "%%%%%%%%%\r", "0"),
            rows(cells, "\t%%% %%% %%%\r\n"),
            rows(cells, "%%%,%%%,%%%\n", "0"),
            "Sudoku of the day\n=================\n" + rows(cells, "%%%|%%%|%%%\n") +
                "From a newspaper, page 12\n",
            "9 9\n" + rows(cells, "% % % % % % % % %\n", "0"),
            "[code]\n" + border + rows(cells, boxedRow) + border + "[/code]",
            border + rows(cells, boxedRow, " ") + border,
            rows(cells, "% % % | % % % | % % %\n", " "),
            rows(cells, "|%%%|%%%|%%%|\n", " "),
            rows(cells, "│ % % % │ % % % │ % % % │\n├───────┼───────┼───────┤\n", "·"),
            rows(cells, "|%|%|%|%|%|%|%|%|%|\n|-|-|-|-|-|-|-|-|-|\n", " "),
            rows(cells,
                 "| % | % | % | % | % | % | % | % | % |\n+---+---+---+---+---+---+---+---+---+\n",
                 " "),
            "    1 2 3   4 5 6   7 8 9\n" + rows(cells, "@ " + boxedRow),
            rows(cells, "r@: % % % % % % % % %\n"),
            "board = [" + rows(cells, "[%, %, %, %, %, %, %, %, %],\n", "0") + "]",
            "np.array([" + rows(cells, "[%, %, %, %, %, %, %, %, %],\n", "0").chopped(2) + "])",
            rows(cells, "> > %%%%%%%%%\n"),
            "id,puzzle,clues,difficulty\n7," + cells + ",30,2.2",
            cellNames + "\n" + rows(cells, "%,", "0").chopped(1),
            "id," + cellNames + "\n7," + rows(cells, "%,", "").chopped(1),
            ",1,2,,4,5,6,7,8,9\n" + rows(cells, "@," + sheetRow, ""),
            fullWidth(rows(cells, "% % % % % % % % %\n", "0")),
            sheet,
            QString(sheet).replace(u',', u';'),
            QString(sheet).replace(u',', u'\t'),
            "My sudoku,,,,,,,,\n" + sheet,
            "sep=;\n" +
                rows(cells, "\"%\";\"%\";\"%\";\"%\";\"%\";\"%\";\"%\";\"%\";\"%\"\r\n", ""),
            rows(cells, "%,%,%,%,%,%,%,%,%,\n", ""),
            rows(cells, "%.0,%.0,%.0,%.0,%.0,%.0,%.0,%.0,%.0\n", "0"),
            rows(cells, sheetRow, "NaN"),
            ",,,,,,,,\n" + rows(cells, sheetRow + ",,,,,,,,\n", "0"),
            "A,B,C,D,E,F,G,H,I\n" + sheet,
            "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + sheet,
            ",1,2,3,4,5,6,7,8,9\n" + rows(cells, "@," + sheetRow, ""),
            ",A,B,C,D,E,F,G,H,I\n" + rows(cells, "Row @," + sheetRow, ""),
            ",,,,,,,,,,,\n" + rows(cells, ",%,%,%,%,%,%,%,%,%,,\n", "0"),
            "<opensudoku><game data='" + QString(cells).replace(u'.', u'0') + "'/></opensudoku>",
        };
        for (const QString& form : forms) {
            SCOPED_TRACE(form.toStdString());
            EXPECT_EQ(givensOf(onlyDocument(readSample(form))), cells);
        }
    }
}

TEST(SudokuReading, SkipsASolutionBesideTheGrid) {
    EXPECT_EQ(givensOf(onlyDocument(
                  readSample(",2,3,4,,1,2,3,4\n,,,,,3,4,1,2\n2,1,,3,,2,1,4,3\n4,3,2,,,4,3,2,1"))),
              ".234....21.3432.");
    EXPECT_EQ(givensOf(onlyDocument(readSample(".234  1234\n....  3412\n21.3  2143\n432.  4321"))),
              ".234....21.3432.");
}

TEST(SudokuReading, TakesByteOrderMarks) {
    for (const auto encoding :
         {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
        QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
        const Document document = onlyDocument(
            readBytes(encoder("数独（初級）\r\n" + rows(dense, compactRow)), "sample"));
        EXPECT_EQ(givensOf(document), dense);
        EXPECT_EQ(document.title, "数独（初級）");
    }
}

TEST(SudokuReading, UsesAnEmptyRowOnlyWhereTheGridNeedsIt) {
    const QString empty = ",,,,,,,,\n";
    EXPECT_EQ(givensOf(onlyDocument(readSample(empty + rows(dense, sheetRow, "") + empty))), dense);
    EXPECT_THAT(refusalOf(rows(line, sheetRow, "") + empty),
                HasSubstr("unclear which of the empty rows"));
    const Reading two = readSample(rows(line, sheetRow, "") + "\n" + rows(dense, sheetRow, ""));
    ASSERT_EQ(two.entries.size(), 2);
    EXPECT_EQ(givensOf(two.entries[0].document), line);
    EXPECT_EQ(two.entries[1].line, 11);
}

TEST(SudokuReading, NamesABadLineAndKeepsTheRest) {
    const QString solved = QString(dense).replace(u'.', u'1');
    for (const QString& bad : {dense.left(80), dense + "1", dense.left(40), dense.left(9),
                               QString(dense).replace(4, 1, u'Z'), dense.left(80) + "," + solved,
                               QString("not a puzzle")}) {
        const Reading reading = readSample(line + "\n" + bad + "\n" + dense + "\n");
        ASSERT_EQ(reading.entries.size(), 2) << bad.toStdString();
        EXPECT_EQ(reading.entries[1].line, 3);
        ASSERT_EQ(reading.problems.size(), 1) << bad.toStdString();
        EXPECT_THAT(reading.problems[0].toStdString(), HasSubstr("sample, line 2: "));
    }
    const Reading grids =
        readSample(rows(dense, compactRow) + "\n" + rows(dense.left(72), compactRow) + "\n" +
                   rows(line, compactRow));
    EXPECT_EQ(grids.entries.size(), 2);
    EXPECT_THAT(grids.problems.join(u' ').toStdString(), HasSubstr("line 11: The number of rows"));
}

TEST(SudokuReading, ReadsLongListsOfGrids) {
    for (const QString& between : {QString(), QString("\n"), QString("Grid\n")}) {
        const Reading reading = readSample((between + rows(dense, compactRow)).repeated(450));
        EXPECT_EQ(reading.entries.size(), 450);
        EXPECT_TRUE(reading.problems.isEmpty());
    }
}

TEST(SudokuReading, SaysWhatIsWrongWithAGrid) {
    const QString grid = rows(dense, compactRow);
    EXPECT_THAT(refusalOf(QString(grid).remove(21, 1)),
                HasSubstr("line 3: The number of cells in this row is 8"));
    EXPECT_THAT(refusalOf(QString(grid).replace(21, 1, u'$')),
                HasSubstr("line 3: “$” in row 3, column 2"));
    EXPECT_THAT(refusalOf(grid + "123456789"), HasSubstr("rows in this grid is 10"));
    EXPECT_THAT(refusalOf(rows(dense, sheetRow, "").replace(0, 1, "12")),
                HasSubstr("“12” in row 1"));
    for (const QString stray : {"missing", "inf", "about 5", "#DIV/0!", "#N/A", "#NAME?"}) {
        EXPECT_THAT(refusalOf(rows(dense, sheetRow, "").replace(0, 1, stray)),
                    HasSubstr("line 1: “" + stray.toStdString() + "” in row 1, column 1"));
        EXPECT_THAT(refusalOf(rows(dense, sheetRow, "").replace(2, 1, stray)),
                    HasSubstr("line 1: “" + stray.toStdString() + "” in row 1, column 2"));
    }
    EXPECT_THAT(refusalOf(rows(dense, sheetRow, "").remove(4, 1)),
                HasSubstr("line 1: The number of cells"));
    EXPECT_THAT(refusalOf("quizzes,solutions\n4.30021E+78,8.64371E+80"),
                HasSubstr("line 2: A spreadsheet has rounded"));
    EXPECT_THAT(refusalOf(""), HasSubstr("No puzzle"));
    EXPECT_THAT(refusalOf("Dear all,\nhere it is.\n"), HasSubstr("No puzzle"));
    EXPECT_THAT(refusalOf(QString("PK\3\4") + QChar(0)), HasSubstr("not a text file"));
}

TEST(SudokuReading, RefusesVariantsByName) {
    const QString grid = rows(dense, compactRow);
    EXPECT_THAT(refusalOf("2x2x:a1d2b3d3a"), HasSubstr("X sudoku"));
    EXPECT_THAT(refusalOf("4j:a1d2b3d3a,abc"), HasSubstr("jigsaw"));
    EXPECT_THAT(refusalOf("Killer Sudoku 12\n" + grid), HasSubstr("killer"));
    EXPECT_THAT(refusalOf(dense + " # Sudoku-X"), HasSubstr("X sudoku"));
    EXPECT_THAT(refusalOf("[Puzzle]\n" + grid + "[Cages]\n3=r1c1,r1c2"), HasSubstr("killer"));
    EXPECT_THAT(refusalOf(R"({"size":9,"killercage":[]})"), HasSubstr("killer"));
    EXPECT_EQ(givensOf(onlyDocument(readSample(dense + " brute-force killer, diagonal symmetry"))),
              dense);
}

TEST(SudokuReading, KnowsTheAlphabets) {
    const QString rest(252, u'.');
    for (const char* start : {"1A.G", "1a.g", "AJ.P", "09.F"}) {
        EXPECT_EQ(givensOf(onlyDocument(readSample(start + rest))), "1A.G" + rest) << start;
    }
    EXPECT_EQ(givensOf(onlyDocument(readSample("ax.y" + QString(621, u'.')))),
              "1O.P" + QString(621, u'.'));
    EXPECT_EQ(readSample(".1....2..3....3.\n11..............\n").entries.size(), 2);
    const auto tall = std::get<sudoku::Puzzle>(onlyDocument(readSample("3x2:1zi")).puzzle);
    EXPECT_EQ(std::pair(tall.boxRows, tall.boxColumns), std::pair(3, 2));
}

TEST(SudokuReading, KeepsGivensEntriesAndMarksApart) {
    const QString state = QString(dense).replace(2, 1, u'4');
    QString openSudoku;
    QString sdx;
    for (int cell = 0; cell < 81; ++cell) {
        const QString value = state[cell] == u'.' ? "0" : QString(state[cell]);
        openSudoku += value + (cell == 3 ? "|2,6,|" : "|-|") + (dense[cell] == u'.' ? "1|" : "0|");
        sdx += (cell == 2      ? "u4"
                : cell == 3    ? "26"
                : value == "0" ? "1234"
                               : value) +
               (cell % 9 == 8 ? "\n" : " ");
    }
    const QStringList forms{
        "[Puzzle]\n" + rows(dense, compactRow) + "[State]\n" + rows(state, compactRow) +
            "[PencilMarks]\n,,,26,,,,,\n[Solution]\n" + rows(state, compactRow),
        "<opensudoku version='2'><folder name='a'><game data='version: 1&#10;" + openSudoku +
            "'/></folder></opensudoku>",
        rows(dense, compactRow) + "\nI024\nE03001\n",
        sdx,
        rows(dense, compactRow) + "\n" + rows(state, compactRow) + "\n" + QString(sdx).remove(u'u'),
    };
    for (const QString& form : forms) {
        SCOPED_TRACE(form.toStdString());
        const Document document = onlyDocument(readSample(form));
        const Position position = positionOf(document.puzzle, document.game);
        EXPECT_EQ(givensOf(document), dense);
        EXPECT_TRUE(std::get<sudoku::Puzzle>(document.puzzle).candidates.empty());
        EXPECT_EQ(position.values[2], 4);
        EXPECT_EQ(position.marks[3], 0b100010);
    }
    EXPECT_EQ(givensOf(onlyDocument(readSample(":0000:x:53+4" + dense.mid(3) + ":::"))), dense);
    EXPECT_EQ(readSample(rows(dense, compactRow) + "\n" + rows(state, compactRow)).entries.size(),
              2);
}

Reading readCorpus(const std::string& name) {
    return readFile(QString::fromStdString(corpus::pathOf("sudoku/" + name)));
}

TEST(SudokuCorpus, MeetsEveryExpectedFormat) {
    TANSAKU_NEEDS_CORPUS();
    for (const std::vector<std::string>& row : corpus::table("sudoku/formats/expected.tsv")) {
        SCOPED_TRACE(row[0]);
        const Reading reading = readCorpus("formats/" + row[0]);
        ASSERT_EQ(reading.entries.size(), std::stoul(row[1]));
        EXPECT_EQ(reading.problems.size(), reading.entries.empty() ? 1 : 0);
        if (reading.entries.empty()) {
            continue;
        }
        const Document& first = reading.entries.front().document;
        EXPECT_EQ(givensOf(first).toStdString(), row[2]);
        const auto countOf = [](const Puzzle& puzzle) {
            return static_cast<int>(
                *solve(puzzle, fastestEngine(PuzzleKind::Sudoku).id, {.goal = Goal::Unique}).count);
        };
        EXPECT_EQ(countOf(sudoku::fromLine(row[2])), std::stoi(row[3]));
        if (row[0].starts_with("pencilmarks")) {
            EXPECT_EQ(countOf(first.puzzle), 1);
        }
    }
}

TEST(SudokuCorpus, KeepsEveryCandidateThroughSaving) {
    TANSAKU_NEEDS_CORPUS();
    const Document document = onlyDocument(readCorpus("cases/pencilmark-round-trip.txt"));
    EXPECT_EQ(std::get<sudoku::Puzzle>(document.puzzle).candidates.at(2), 0b11111);
    for (const char* format : {"pencilmarks", "pencilmarks-line", "tansaku"}) {
        const Written written = write(document, format);
        EXPECT_TRUE(written.dropped.isEmpty());
        EXPECT_TRUE(onlyDocument(readSample(written.text)) == document) << format;
    }
}

TEST(SudokuCorpus, ReadsSavedGamesThatAgreeWithTheirSolutions) {
    TANSAKU_NEEDS_CORPUS();
    for (const std::string name : {"sadman-sections.sdk", "sudocue-progress.sdx",
                                   "simple-sudoku-moves.ss", "simple-sudoku-clipboard.txt"}) {
        const Document document = onlyDocument(readCorpus("formats/" + name));
        const Solution solution = *solve(document.puzzle, "dlx", {}).solution;
        const Position position = positionOf(document.puzzle, document.game);
        EXPECT_GT(document.game.played, 1) << name;
        for (int cell = 0; cell < 81; ++cell) {
            EXPECT_TRUE(position.values[cell] == 0 || position.values[cell] == solution[cell])
                << name;
            // Marks that an entry has since covered may be stale.
            EXPECT_TRUE(position.values[cell] != 0 || position.marks[cell] == 0 ||
                        (position.marks[cell] & sudoku::digitBit(solution[cell])) != 0)
                << name;
        }
    }
}

} // namespace
} // namespace tansaku::files
