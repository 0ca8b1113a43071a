// What stands around a sudoku's cells is accounted for: kept as a title, obeyed, or refused.

#include "tests/app/files/sudoku_samples.h"

namespace tansaku::files {
namespace {

using ::testing::HasSubstr;

TEST(SudokuSurroundings, VariantsAreRefusedHoweverTheyAreNamed) {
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

TEST(SudokuSurroundings, AVariantsHeadingCoversItsSectionAndNoMore) {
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

TEST(SudokuSurroundings, PlainPuzzlesKeepTitlesThatOnlySoundLikeVariants) {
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

TEST(SudokuSurroundings, EveryLineOfAHeadingIsKept) {
    EXPECT_EQ(onlyDocument(readSample("Fortress\nby Anon\n" + rows(dense, compactRow) +
                                      "Grey cells are larger"))
                  .title,
              "Fortress / by Anon / Grey cells are larger");
}

TEST(SudokuSurroundings, DataThatIsNotUnderstoodIsQuoted) {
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

TEST(SudokuSurroundings, BoxesFollowTheirHeading) {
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

} // namespace
} // namespace tansaku::files
