// Sudokus in source code, JSON, markup, links and other programs' saves.

#include "tests/app/files/sudoku_samples.h"

#include <QRegularExpression>

namespace tansaku::files {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

QString trimmedRows(const QString& text) {
    return QString(text).remove(QRegularExpression(" +$", QRegularExpression::MultilineOption));
}

TEST(SudokuForms, SourceCodeInAnyLanguage) {
    for (const QString& cells : {line, dense}) {
        const QString braces = rows(cells, "{%, %, %, %, %, %, %, %, %},\n", "0");
        const QString all = zeros(cells);
        expectGivens(
            {
                "int start[N][N] = { " + braces + "};",
                "#include <stdio.h>\n#define N 9\nint main(void) {\n  /* it's\n easy */ int "
                "g[9][9] = {\n" +
                    braces +
                    "};\n  for (int i = 0; i < N; i++) { printf(\"%d\\n\", g[i][0]); }\n  return "
                    "0;\n}\n",
                "int[][] board = new int[][] {\n" +
                    rows(cells, "new int[] {%,%,%,%,%,%,%,%,%},\n", "0") + "};",
                "char[][] b = {" + rows(cells, "{'%','%','%','%','%','%','%','%','%'},") + "};",
                "board = [" +
                    rows(cells, R"(["%","%","%","%","%","%","%","%","%"],)"
                                "\n")
                        .chopped(2) +
                    "]",
                "Input: board = [" +
                    rows(cells, R"(["%","%","%","%","%","%","%","%","%"],)", "").chopped(1) + "]",
                "const g = [\n" + rows(cells, "  [%, %, %, %, %, %, %, %, %], // @\n", "null") +
                    "];",
                "digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\ngrid = (\n" +
                    rows(cells, "(%, %, %, %, %, %, %, %, %),  # row @\n", "None") +
                    ")\nprint(solve(grid))",
                "let g: [[u8; 9]; 9] = [" + rows(cells, "[%u8, %, %, %, %, %, %, %, %],\n", "0") +
                    "];",
                "let g = vec![" + rows(cells, "vec![%, %, %, %, %, %, %, %, %],\n", "0") + "];",
                "val g = arrayOf(\n" +
                    rows(cells, "intArrayOf(%, %, %, %, %, %, %, %, %),\n", "0") + ")",
                "(define g '(" + rows(cells, "(% % % % % % % % %)\n", "_") + "))",
                "(def g [" + rows(cells, "% % % % % % % % %\n", "0") + "])",
                "A = [" + rows(cells, "% % % % % % % % %;\n", "0") + "];",
                "start = [|" + rows(cells, "%, %, %, %, %, %, %, %, % |\n", "_") + "];",
                "g <- matrix(c(" + rows(cells, "%,", "NA").chopped(1) + "), 9, 9, byrow = TRUE)",
                "puzzle(1, " + matrix(cells, "_") + ").",
                "array(" + matrix(cells) + ", dtype=int8)",
                "tensor([" + rows(cells, "[%., %., %., %., %., %., %., %., %.],\n", "0") +
                    "], device='cuda:0')",
                "[" + rows(cells, "[%. %. %. %. %. %. %. %. %.]\n ", "0") + "]",
                rows(cells,
                     "%.000e+00 %.000e+00 %.000e+00 %.000e+00 %.000e+00 %.000e+00 %.000e+00 "
                     "%.000e+00 %.000e+00\n",
                     "0"),
                rows(cells, "[%, %, %, %, %, %, %, %, %]\n", "0"),
                rows(cells, "row@ = [%, %, %, %, %, %, %, %, %]\n", "-1"),
                rows(cells, "board.append([%, %, %, %, %, %, %, %, %])\n", "0"),
                rows(cells, "[%][%][%][%][%][%][%][%][%]\n", " "),
                "rows = [" + rows(cells, "'%%%%%%%%%',\n") + "]",
                "rows = [" + rows(cells, "\"%%%%%%%%%\", ", " ") + "]",
                "char in[82] = \"" + all.left(27) + "\"\n  \"" + all.mid(27, 27) + "\"\n  \"" +
                    all.mid(54) + "\";",
                "String s = " + rows(cells, "\"%%%%%%%%%\" +\n").chopped(3) + ";",
                "s = (" + rows(cells, "'%%%%%%%%%'\n") + ")",
                "grid = \"\"\"" + rows(cells, "%%% %%% %%%\n") + "\"\"\"",
                "const s = `\n" + rows(cells, "% % % | % % % | % % %\n") + "`;",
                "first='" + QString(cells).replace(u'.', u' ') + "'",
                "{'puzzle': " + matrix(cells) + ", 'rating': None,}",
                "let p = {id: 7, grid: " + matrix(cells) + ", diagonal: false};",
            },
            cells);
    }
    expectGivens({"% givens\n" + eachGiven(dense, "initial(%1,%2,%3).\n"),
                  eachGiven(dense, "x(%1,%2,%3). "), "30\n" + eachGiven(dense, "%1 %2 %3\n"),
                  eachGiven(dense, "%1,%2,%3\n", 0), eachGiven(dense, "%1%2%3\n"),
                  "value,col,row\n" + eachGiven(dense, "%3,%2,%1\n"),
                  "givens = {" + eachGiven(dense, "(%1, %2): %3, ", 0) + "}",
                  eachGiven(dense, "grid[%1][%2] = %3;\n", 0)},
                 dense);
}

TEST(SudokuForms, JsonAndMarkup) {
    const QString all = zeros(dense);
    const QString cellsRow = "<tr><td>%<td>%<td>%<td>%<td>%<td>%<td>%<td>%<td>%\n";
    QString boxes;
    for (int box = 0; box < 9; ++box) {
        boxes += box % 3 == 0 ? "<tr><td><table>" : "<td><table>";
        for (int cell = 0; cell < 9; ++cell) {
            const QChar digit = dense[(box / 3 * 27) + (box % 3 * 3) + (cell / 3 * 9) + (cell % 3)];
            boxes += QString(cell % 3 == 0 ? "<tr>" : "") + "<td>" +
                     (digit == u'.' ? QChar(u' ') : digit) + "</td>";
        }
        boxes += "</table></td>\n";
    }
    expectGivens(
        {
            R"({"newboard":{"grids":[{"value":)" + matrix(dense) + R"(,"solution":)" +
                matrix(solved) + R"(,"difficulty":"Hard"}],"results":1}})",
            "{\n \"solution\": \"" + solved +
                "\",\n \"id\": \"123456789\", \"date\": \"20240105\", \"puzzle\": \"" + all +
                "\"\n}",
            R"({"answer":)" + matrix(solved) + R"(,"board":)" + matrix(dense, "null") +
                R"(,"size":[9,9],"cages":[],"antiKnight":false})",
            matrix(dense).replace(",", ",\n"),
            R"({"cells":[)" + rows(dense, "%,", "0").chopped(1) + "]}",
            R"({"grid":")" + rows(dense, R"(%%%%%%%%%\n)") + "\"}",
            R"({"squares":[)" + eachGiven(dense, R"({"y":%1,"x":%2,"value":%3},)", 0).chopped(1) +
                "]}",
            R"({"cells":[)" + rows(dense, R"({"value":%},)", "null").chopped(1) + "]}",
            R"({"grid":")" + all + R"(","regions":")" +
                rows(QString("111222333").repeated(3) + QString("444555666").repeated(3) +
                         QString("777888999").repeated(3),
                     "%") +
                "\"}",
            "<table>" + rows(dense, cellsRow, " ") + "</table>",
            "<!DOCTYPE html><html><head><style>td{width:2em}</style></head><body><h1>Week "
            "1</h1><TABLE>" +
                rows(dense, cellsRow, "&nbsp;")
                    .replace("<td>", "</b></td><td class=c><b>")
                    .replace("\n", "</b></tr>") +
                "</TABLE>",
            "<table>" + rows(dense, QString(cellsRow).replace("%", "<input value='%'>"), "") +
                "</table>",
            "<table>" + boxes + "</table>",
            "<html><pre>\n" + rows(dense, boxedRow) + "</pre>",
            "<sudoku>" + rows(dense, "<row>%%%%%%%%%</row>\n", "0") + "</sudoku>",
            "Week 1\n<?xml version='1.0'?><sudoku>" + all + "</sudoku>",
            "<sudoku>" + eachGiven(dense, "<cell row='%1' col='%2' value='%3'/>\n") + "</sudoku>",
            "<puzzles><puzzle level='2' data='" + all + "' solution='" + solved + "'/></puzzles>",
            "\\begin{sudoku}\n" + rows(dense, "|%|%|%|%|%|%|%|%|%|.\n", " ") + "\\end{sudoku}",
            "\\begin{tabular}{|c|c|c|}\n\\hline\n" +
                rows(dense, "% & % & % & % & % & % & % & % & % \\\\ \\hline\n", "") +
                "\\end{tabular}",
            rows(dense,
                 "| **%** | **%** | **%** | **%** | **%** | **%** | **%** | **%** | **%** |\n", "")
                .remove("****"),
            rows(dense, "%%%%%%%%%-", "0").chopped(1),
        },
        dense);
}

TEST(SudokuForms, SpacesForBlanks) {
    for (const QString& cells : {line, dense}) {
        expectGivens(
            {
                rows(cells, compactRow, " "),
                rows(cells, "% % % % % % % % %\n", " "),
                "+-----+-----+-----+\n" + rows(cells, "|% % %|% % %|% % %|\n", " ") +
                    "+-----+-----+-----+",
                rows(cells, "  | %  %  % | %  %  % | %  %  % |\n", " "),
                trimmedRows(rows(cells, "%%%|%%%|%%%\n", " ")),
            },
            cells);
    }
    const QString holed = dense.left(36) + QString(9, u'.') + dense.mid(45);
    expectGivens({trimmedRows(rows(holed, compactRow, " "))}, holed);
    expectGivens({trimmedRows(rows(dense, compactRow, " ")),
                  "Monday\n\n" + trimmedRows(rows(dense, "    %%% %%% %%%\n", " "))},
                 dense);
    EXPECT_EQ(
        readSample(trimmedRows(rows(dense, compactRow, " ") + "\n" + rows(dense, compactRow, " ")))
            .entries.size(),
        2);
    // Its first row is empty, and so might as well be its last.
    EXPECT_THAT(refusalOf(trimmedRows(rows(line, compactRow, " "))),
                AllOf(HasSubstr("Put a dot"), Not(HasSubstr("queens"))));
}

TEST(SudokuForms, EveryBoardOnALineOrInAList) {
    const QString record = R"({"puzzle":"%1","solution":"%2"})";
    for (const QString& form :
         QStringList{"[" + matrix(dense) + "," + matrix(line) + "]", dense + " " + line,
                     rows(dense + line, "%,", "0").chopped(1),
                     "a = " + matrix(dense) + "; b = " + matrix(line),
                     "[\"" + dense + "\", \"" + line + "\"]",
                     "{\"puzzle\":\"" + dense + "\"}\n{\"puzzle\":\"" + line + "\"}\n",
                     "[" + record.arg(dense, solved) + ",\n{\"puzzle\":\"" + line + "\"}]",
                     "1\n" + rows(dense, compactRow) + "2\n" + rows(line, compactRow)}) {
        SCOPED_TRACE(form.toStdString());
        const Reading reading = readSample(form);
        EXPECT_EQ(reading.problems.join(u' '), "");
        ASSERT_EQ(reading.entries.size(), 2);
        EXPECT_EQ(givensOf(reading.entries[0].document), dense);
        EXPECT_EQ(givensOf(reading.entries[1].document), line);
    }
    const Reading many = readSample("[\n" + ("\"" + dense + "\",\n").repeated(30'000) + "]");
    EXPECT_EQ(many.entries.size(), 30'000);
    EXPECT_EQ(many.problems.join(u' '), "");
}

TEST(SudokuForms, SavesAndLinksKeepTheGame) {
    QString openSudoku;
    QString packed;
    QString older;
    QString letters;
    for (int cell = 0; cell < 81; ++cell) {
        const int given = dense[cell].digitValue();
        const int entry = cell == 2 ? 4 : 0;
        openSudoku += QString("%1|%2|%3|%4|")
                          .arg(std::max(given, entry))
                          .arg(cell == 3 ? 1 : 0)
                          .arg(cell == 3 ? 34 : 0)
                          .arg(given > 0 ? 0 : 1);
        const auto code = [&](int ofGiven, int ofEntry, int ofMarks, int base) {
            const int played = (cell == 2 ? ofEntry : 0) + (cell == 3 ? ofMarks : 0);
            return QString::number(given > 0 ? ofGiven : played, base).rightJustified(2, u'0');
        };
        packed += code(given, 9 + 4, 18 + 34, 36);
        older += code((1 << std::max(given, 0)) + 1, 16, 68, 32);
        letters += given > 0 ? QChar(u'a' + given) : u'_';
    }
    const QString solo = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";
    const QStringList forms{
        "<opensudoku version='2'><folder name='a'><game data='version: 4&#10;" + openSudoku +
            "'/></folder></opensudoku>",
        "<opensudoku2 version='3'><folder name='a'><game cells_data='version: 4&#10;" + openSudoku +
            "'/></folder></opensudoku2>",
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + packed,
        "https://www.sudokuwiki.org/sudoku.htm?bd=" + older,
        "<!DOCTYPE ksudoku><ksudoku><game><puzzle><graph order='9' type='sudoku'/><values>" +
            letters +
            "</values></puzzle><history><simple-event index='2' value='4'/><simple-event index='3' "
            "markers='010001000'/></history></game></ksudoku>",
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo \nCPARAMS "
        ":3:3x3\nDESC    :59:" +
            solo +
            "\nNSTATES :1:5\nSTATEPOS:1:4\nMOVE    :6:R2,0,4\nMOVE    :6:P3,0,2\nMOVE    "
            ":6:P3,0,6\nMOVE    :6:R3,0,9\n",
        R"({"time_elapsed":4.5,"cells":[)" +
            eachGiven(dense, R"({"position":[%1,%2],"value":%3,"fixed":true,"earmarks":[]},)", 0) +
            R"({"position":[0,2],"value":4,"fixed":false,"earmarks":[]},{"position":[0,3],"value":0,"fixed":false,"earmarks":[2,6]}]})",
        "pzprv3\nsudoku\n9\n" + rows(dense, "% % % % % % % % % \n") +
            ". . 4 .[2,6,,] . . . . . \n" + QString(". . . . . . . . . \n").repeated(8),
    };
    for (const QString& form : forms) {
        SCOPED_TRACE(form.toStdString());
        const Document document = onlyDocument(readSample(form));
        const Position position = positionOf(document.puzzle, document.game);
        EXPECT_EQ(givensOf(document), dense);
        EXPECT_EQ(position.values[2], 4);
        EXPECT_EQ(position.values[3], 0);
        EXPECT_EQ(position.marks[3], 0b100010);
        EXPECT_EQ(position.corners, (form.startsWith("<opensudoku") ? std::map<int, int>{{3, 1}}
                                                                    : std::map<int, int>{}));
    }
    expectGivens(
        {"3:" + solo, "3du:" + solo, "https://example.org/js/solo.html#3x3:" + solo,
         "https://puzz.link/p?sudoku/9/9/53h7j6h195j98j6g8i6i34h8g3h17i2i6g6j28j419h5j8h79"},
        dense);
}

TEST(SudokuForms, DeletedCandidatesBindTheSolution) {
    const auto solutionsWithout = [](const QString& deleted) {
        const Document document =
            onlyDocument(readSample(":0000:x:" + dense + ":" + deleted + "::"));
        return static_cast<int>(*solve(document.puzzle, "dlx", {.goal = Goal::Unique}).count);
    };
    // The only solution has a 4 in row 1, column 3.
    EXPECT_EQ(solutionsWithout("113 213"), 1);
    EXPECT_EQ(solutionsWithout("113 413"), 0);
}

} // namespace
} // namespace tansaku::files
