#include "tests/cli/program.h"

namespace tansaku::cli {
namespace {

using ::testing::HasSubstr;

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

int cadicalOn(const QString& arguments, const QByteArray& input = {}) {
    const Ran encoded = runCli(arguments, input);
    EXPECT_EQ(encoded.status, 0) << encoded.errors;
    return runProgram("cadical", {"-q"}, QByteArray::fromStdString(encoded.output)).status;
}

TEST(Encode, AsksForANumberOfQueensOrOneBetterThanTheBest) {
    const QString board = "encode queens --dim 2 --size 6 --to cnf ";
    EXPECT_EQ(cadicalOn(board + "--goal cover --queens 3"), satisfiable);
    EXPECT_EQ(cadicalOn(board + "--goal fewest --queens 3"), unsatisfiable);
    EXPECT_EQ(cadicalOn(board + "--goal classic"), satisfiable);
    EXPECT_EQ(cadicalOn(board + "--goal most"), unsatisfiable);
    EXPECT_EQ(runCli(board + "--goal cover --json").values("goal queens"), R"(["cover",2])");
    EXPECT_EQ(runCli("encode queens --size 3 --to LP --json").values("goal queens"),
              R"(["fewest",null])");
}

TEST(Encode, IsAlsoAFormatThatKeepsAFilesGoal) {
    const Ran converted =
        runCli("convert \"" TANSAKU_FIXTURES "/../version-4/cover.tansaku\" --to cnf");
    EXPECT_THAT(converted.output, HasSubstr("Goal: cover."));
    EXPECT_THAT(converted.errors, ::testing::Not(HasSubstr("view")));
    EXPECT_EQ(cadicalOn("convert - --to cnf", "board 5\n"), unsatisfiable);
}

TEST(SavedGoal, IsMentionedWhenAnotherIsUsed) {
    const QString file = "queens \"" TANSAKU_FIXTURES "/../version-4/cover.tansaku\"";
    for (const QString& command :
         {"solve " + file, "hint " + file, "encode " + file + " --to lp"}) {
        EXPECT_THAT(runCli(command).errors, HasSubstr("add --goal cover"));
        EXPECT_EQ(runCli(command + " --goal fewest").errors, "");
    }
}

TEST(Encode, RefusesWhatItCannotAsk) {
    for (const auto& [arguments, cause] :
         {std::pair{"queens --size 4 --to cnf --goal classic --queens 3", "own number"},
          {"queens --size 4 --to cnf --queens 65", "--queens"},
          {"queens --size 4 --to sql", "cnf"},
          {"queens --size 20 --to cnf --queens 4000", "Ask for fewer"},
          {"sudoku --size 4 --to cnf", "convert"}}) {
        const Ran ran = runCli(QString("encode ") + arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_THAT(ran.errors, HasSubstr(cause));
        EXPECT_EQ(ran.output, "");
    }
}

} // namespace
} // namespace tansaku::cli
