// Sudokus in source code, JSON, markup, links and other programs' saves, and the rule that a
// reader accounts for all of its input.

#include "tests/app/files/sudoku_samples.h"

#include <QRegularExpression>

namespace tansaku::files {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const QString solved =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const QString regions =
    "111222233111222233114452333144455663444555666774556669777856899777888999788888999";
const QString listRow = "[%,%,%,%,%,%,%,%,%],";

QString zeros(const QString& cells) {
    return QString(cells).replace(u'.', u'0');
}

QString matrix(const QString& cells, const QString& blank = "0") {
    return u'[' + rows(cells, listRow, blank).chopped(1) + u']';
}

/// Each given set into `pattern`, as its row, column and digit.
QString eachGiven(const QString& cells, const QString& pattern, int first = 1) {
    QString text;
    for (int cell = 0; cell < 81; ++cell) {
        text += cells[cell] == u'.'
                    ? ""
                    : pattern.arg((cell / 9) + first).arg((cell % 9) + first).arg(cells[cell]);
    }
    return text;
}

QString trimmedRows(const QString& text) {
    return QString(text).remove(QRegularExpression(" +$", QRegularExpression::MultilineOption));
}

void expectGivens(const QStringList& forms, const QString& cells) {
    for (const QString& form : forms) {
        SCOPED_TRACE(form.toStdString());
        const Document document = onlyDocument(readSample(form));
        ASSERT_EQ(kindOf(document.puzzle), PuzzleKind::Sudoku);
        EXPECT_EQ(givensOf(document), cells);
    }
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

TEST(SudokuForms, VariantsAreRefusedHoweverTheyAreNamed) {
    const QString grid = rows(dense, compactRow);
    const std::vector<std::pair<QString, const char*>> named{
        {"対角線ナンプレ", "diagonal"},
        {"キラー数独 問3", "killer"},
        {"ジグソーナンプレ", "jigsaw"},
        {"不等号ナンプレ", "greater-than"},
        {"ＸナンプレNo.5", "X"},
        {"대각선 스도쿠", "diagonal"},
        {"킬러 스도쿠", "killer"},
        {"직소 스도쿠", "jigsaw"},
        {"Anti-Knight puzzle, rated", "anti-knight"},
        {"Latin Square", "Latin square"},
        {"Diagonals (X)", "diagonal"},
        {"Both main diagonals hold 1 to 9", "diagonal"},
        {"Non-consecutive", "non-consecutive"},
        {"Windoku 4", "windoku"},
        {"Times Killer 1234", "killer"},
        {"Hyper", "windoku"},
        {"variant: fortress", "fortress"},
        {"knight's move", "anti-knight"}};
    for (const auto& [words, name] : named) {
        for (const QString& form : QStringList{
                 words + "\n" + grid, words + "\nby Anon\n\n" + dense, "# " + words + "\n" + dense,
                 dense + " " + words, grid + words, "// " + words + "\ng = " + matrix(dense),
                 "{\"title\":\"" + words + "\",\"grid\":" + matrix(dense) + "}",
                 "<h1>" + words + "</h1><pre>" + grid + "</pre>"}) {
            EXPECT_THAT(refusalOf(form), HasSubstr("variant “" + std::string(name) + " sudoku”"))
                << form.toStdString();
        }
    }
    const std::vector<std::pair<QString, const char*>> implied{
        {"diag_sudoku_grid = '" + dense + "'", "diagonal"},
        {"antiKingBoard = " + matrix(dense), "anti-king"},
        {"SUDOKU_X = " + matrix(dense), "X"},
        {"--givens=" + dense + " -c=knight", "anti-knight"},
        {"solve --diagonal " + dense, "diagonal"},
        {"solve -x " + dense, "X"},
        {"https://example.org/SudokuX.aspx?bd=" + zeros(dense), "X"},
        {"https://example.org/play?bd=" + zeros(dense) + "&antiknight=1", "anti-knight"},
        {"https://example.org/jigsaw.aspx?shape=4&bd=" + zeros(dense), "jigsaw"},
        {dense + " " + regions, "jigsaw"},
        {regions + "," + dense, "jigsaw"},
        {dense + "\n" + regions, "jigsaw"},
        {grid + "\n" + rows(regions, compactRow), "jigsaw"},
        {rows(regions, compactRow) + "\n" + grid, "jigsaw"},
        {dense + ";" + QString("AAABBBCCC").repeated(2) + "AAABBCCCB" +
             QString("DDDEEEFFF").repeated(3) + QString("GGGHHHIII").repeated(3),
         "jigsaw"},
        {R"({"grid":)" + matrix(dense) + R"(,"areas":)" + matrix(regions) + "}", "jigsaw"},
        {R"({"grid":)" + matrix(dense) + R"(,"diagonal+":true})", "diagonal"},
        {R"({"meta":{"type":"killer"},"grid":")" + dense + "\"}", "killer"},
        {"g = " + matrix(dense) + "\ncages = [(3, [(0,0),(0,1)])]", "killer"},
        {"3x3::k:" + QString("2304:").repeated(81), "killer"},
        {"3k:zzzc,___", "killer"},
        {"<ksudoku><game><puzzle><graph type='custom' "
         "specific-type='XSudoku'/></puzzle></game></ksudoku>",
         "X"}};
    for (const auto& [form, name] : implied) {
        EXPECT_THAT(refusalOf(form), HasSubstr("variant “" + std::string(name) + " sudoku”"))
            << form.toStdString();
    }
}

TEST(SudokuForms, AVariantsHeadingCoversItsSectionAndNoMore) {
    const QString grid = rows(dense, compactRow);
    EXPECT_THAT(refusalOf("Diagonal sudokus\nGrid 1\n" + grid + "Grid 2\n" + grid),
                HasSubstr("diagonal"));
    EXPECT_THAT(refusalOf("Killer\n" + dense + "\n" + line), HasSubstr("killer"));
    for (const QString& form :
         QStringList{"Jigsaw 1\n" + grid + "Monday\n" + rows(line, compactRow),
                     "Monday\n" + line + "\nJigsaw\n" + dense,
                     "Diagonal\nGrid 1\n" + grid + "Classic\nGrid 1\n" + line,
                     dense + " killer\n" + line}) {
        const Reading reading = readSample(form);
        ASSERT_EQ(reading.entries.size(), 1) << form.toStdString();
        EXPECT_EQ(givensOf(reading.entries[0].document), line);
        EXPECT_EQ(reading.problems.size(), 1);
    }
}

TEST(SudokuForms, PlainPuzzlesKeepTitlesThatOnlySoundLikeVariants) {
    for (const QString title :
         {"X-Wing example", "brute-force killer", "Symmetry: diagonal", "diagonal symmetry",
          "The king of hard puzzles", "Sudoku x 9", "not a killer", "Nightmare (hard)",
          "対角線対称の問題", "ナイトメア", "Stephen King", "No. 12, 2024-01-05", "Arrowhead",
          "Problem 3:easy"}) {
        SCOPED_TRACE(title.toStdString());
        EXPECT_EQ(onlyDocument(readSample(dense + "\t" + title)).title, title);
        EXPECT_EQ(onlyDocument(readSample(title + "\n" + rows(dense, compactRow))).title, title);
    }
}

TEST(SudokuForms, EveryLineOfAHeadingIsKept) {
    EXPECT_EQ(onlyDocument(readSample("Fortress\nby Anon\n" + rows(dense, compactRow) +
                                      "Grey cells are larger"))
                  .title,
              "Fortress / by Anon / Grey cells are larger");
}

TEST(SudokuForms, DataThatIsNotUnderstoodIsQuoted) {
    const QString grid = rows(dense, compactRow);
    const std::vector<std::pair<QString, const char*>> forms{
        {grid + "12 = r1c1 r1c2\n9 = r1c3 r2c3\n", "12 = r1c1 r1c2"},
        {dense + " r1c3=4", "r1c3=4"},
        {grid + "Sums: 3 15 22 4 16 15 25 17 9", "Sums: 3 15"},
        {grid + "Lines through (0,1) (1,2)", "Lines through"},
        {grid + QString("aabbccddz\n").repeated(9), "aabbccddz"},
        {dense + " " + QString("17 9 ").repeated(15), "17 9 17"},
        {dense + " N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54x1p7rjtn", "N4Igz"},
        {R"({"grid":)" + matrix(dense) + R"(,"lines":[[0,1],[0,2],[0,3]]})", "lines: [[0, 1]"},
        {R"({"grid":)" + matrix(dense) + R"(,"sums":[11,12,13,14,15]})", "sums: [11"},
        {R"({"cells":[)" + rows(dense, R"({"value":%,"shade":2},)", "0").chopped(1) + "]}",
         "shade: 2"},
        {R"({"grid":")" + dense + R"(","solution":")" + QString(solved).replace(0, 2, "35") + "\"}",
         "“solution” does not solve"},
        {R"({"solution":)" + matrix(solved) + R"(,"value":)" +
             matrix(dense).replace("[6,0,", R"([6,"inf",)") + "}",
         "“inf” in row 2, column 2"},
        {dense + "," + QString(solved).replace(0, 2, "35"), "does not solve"},
        {"[Puzzle]\n" + grid + "[Dots]\n1,2,white", "1,2,white"},
        {eachGiven(dense, "given(%1,%2,%3).\n") + "less(1,3,4).", "less(1,3,4)"},
        {eachGiven(dense, "given(%1,%2,%3).\n").replace("(5,1,", "(5,"), "given(5,4)"},
        {rows(dense, "% % % % % % % % %\n").replace("5 3", "5> 3"), "5>"},
        {"g = " + matrix(dense).chopped(1), "never closed"},
        {"g = " + matrix(dense).replace("[6,0,", "[6,"), "in this row is 8"},
        {"g = " + matrix(dense).replace("[6,0,", "[6,oops,"), "“oops” in row 2, column 2"},
        {"https://f-puzzles.com/?load=N4Igzg", "f-puzzles"},
        {"https://sudokupad.app/abc123", "SudokuPad"},
        {"SCv7_32_f2eamlia", "sudoku.coach"},
        {"https://example.org/puzzle/12", "fetches nothing"},
        {"https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "“nurikabe”, not a sudoku"},
        {R"({"name":"Ada","age":36})", "No sudoku was found"}};
    for (const auto& [form, quoted] : forms) {
        EXPECT_THAT(refusalOf(form), HasSubstr(quoted)) << form.toStdString();
    }
    expectGivens({grid + "Naked single: r5c5 => r5c5=5", "# r1c3=4\n" + grid,
                  "Source: https://sudokupad.app/abc123\n" + grid,
                  "da39a3ee5e6b4b0d3255bfef95601890afd80709," + dense},
                 dense);
}

TEST(SudokuForms, BoxesFollowTheirHeading) {
    // It has one solution with tall boxes, and its givens clash in wide ones.
    const QString cells = "14253625361436142541526352634163415.";
    const auto shapeOf = [](const QString& text) {
        const auto puzzle = std::get<sudoku::Puzzle>(onlyDocument(readSample(text)).puzzle);
        return std::pair(puzzle.boxRows, puzzle.boxColumns);
    };
    for (const QString& form :
         QStringList{"3Rx2C\n" + cells, "2Cx3R\n" + cells, cells + " 3R x 2C",
                     "Boxes of 3 rows by 2 columns\n" + cells, "縦3×横2\n" + cells, "3x2\n" + cells,
                     R"({"boxWidth":2,"boxHeight":3,"grid":")" + cells + "\"}",
                     rows(cells, "%% %% %%\n")}) {
        EXPECT_EQ(shapeOf(form), std::pair(3, 2)) << form.toStdString();
    }
    EXPECT_EQ(shapeOf("2Rx3C\n" + cells), std::pair(2, 3));
    EXPECT_THAT(readSample("3x2\n" + cells).notices.join(u' ').toStdString(),
                HasSubstr("3 rows by 2 columns"));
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
                          .arg(cell == 3 ? 2 : 0)
                          .arg(cell == 3 ? 32 : 0)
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
