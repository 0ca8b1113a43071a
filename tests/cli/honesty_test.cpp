// The programs do what they were asked, or say what they did in its place.

#include "tests/cli/program.h"

#include <QTemporaryDir>

namespace tansaku::cli {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const QByteArray grid =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const QByteArray maze = "2 2\n+1\n+4 +2\n*2\n";

/// In a folder of its own, with the command line as $0 and the window as $1.
Ran runShell(const QString& script) {
    const QTemporaryDir folder;
    return runProgram("sh",
                      {"-ec", "cd \"$2\"; " + script, TANSAKU_CLI, TANSAKU_WINDOW, folder.path()});
}

TEST(Verdicts, GiveTheBasisOfAProof) {
    const auto keys = [](const QString& flags) {
        return runCli("solve sudoku - --json " + flags, grid).values("proven basis");
    };
    EXPECT_EQ(keys("--goal unique"), R"([true,"exact"])");
    EXPECT_EQ(keys("--goal unique --engine ilp"), R"([true,"floating-point"])");
    EXPECT_EQ(keys("--goal first --engine ilp"), R"([true,"exact"])");
    EXPECT_EQ(keys("--goal unique --engine lp"), "[false,null]");
    for (const QByteArray& input : QByteArrayList{grid, grid + '\n' + grid}) {
        EXPECT_THAT(runCli("solve sudoku - --goal unique --engine ilp", input).output,
                    HasSubstr("floating-point"));
    }
}

TEST(Verdicts, ShowTheTitleThatWasKept) {
    EXPECT_THAT(runCli("solve sudoku -", "Fortress \033[2J\n" + grid).output,
                HasSubstr("Title: Fortress \uFFFD[2J\n"));
    const QByteArray list = grid + " one\n" + grid + " two\n" + grid + '\n';
    const std::vector<QJsonObject> objects = runCli("solve sudoku - --json", list).objects();
    ASSERT_EQ(objects.size(), 3);
    EXPECT_EQ(objects[1]["title"].toString().toStdString(), "two");
    EXPECT_FALSE(objects[2].contains("title"));
    EXPECT_THAT(runCli("solve sudoku - --goal unique", list).output, HasSubstr("solution.\ttwo\n"));
}

TEST(Verdicts, StateThatFreeEndsMustDiffer) {
    const Ran loop = runCli("solve maze - --start 0 --end 0 --json", maze);
    EXPECT_EQ(loop.values("value notes"), "[13,null]");
    const Ran free = runCli("solve maze - --start 0 --end any --json", maze);
    EXPECT_THAT(free.values("value notes"),
                ::testing::AllOf(HasSubstr("[12,"), HasSubstr("may not end where it began")));
}

TEST(Mazes, AreMadeAsAskedOrSayWhyNot) {
    const Ran crowded = runCli("generate maze --multipliers 500");
    EXPECT_EQ(crowded.status, 2);
    EXPECT_THAT(crowded.errors, HasSubstr("Only 40 roads can multiply, not 500"));
    EXPECT_THAT(runCli("generate maze --size 10 --multipliers 100").errors, HasSubstr("overflow"));
    EXPECT_EQ(std::ranges::count(runCli("generate maze --multipliers 30").output, '*'), 30);
    EXPECT_THAT(runCli("generate maze --missing 90").errors,
                HasSubstr("Only 16 roads are left out, not 36"));
    EXPECT_THAT(runCli("convert - --to maze", "2 2\n+1\n. +2\n*2\n").errors,
                HasSubstr("challerunF cannot read"));
    EXPECT_EQ(runCli("convert - --to maze", maze).errors, "");
}

TEST(Flags, AreNotTakenForAMissingValue) {
    const Ran ran = runShell(
        R"("$0" split queens --size 4 --parts 2 --out --json || "$1" --screenshot --present || ls)");
    EXPECT_EQ(ran.output, "");
    EXPECT_THAT(ran.errors, HasSubstr("--out needs a value before --json"));
    EXPECT_THAT(ran.errors, HasSubstr("--screenshot needs a value before --present"));
}

TEST(Files, APlotGoesThroughAPipeAndLeavesIt) {
    const QString plot = R"("$0" experiment queens --sizes 1-2 --engine fast --plot )";
    const Ran named = runShell("mkfifo pipe; timeout 60 cat pipe >svg & " + plot +
                               "pipe; wait; test -p pipe; cat svg");
    EXPECT_EQ(named.status, 0) << named.errors;
    EXPECT_THAT(named.output, HasSubstr("</svg>"));
    EXPECT_THAT(runShell(plot + "/dev/stdout >both; cat both").output,
                ::testing::AllOf(HasSubstr("</svg>"), HasSubstr("Success rate")));
}

TEST(Files, NeedNoNameInUtf8) {
    // 数独 in Shift JIS. Qt cannot remove such a name, so the script does.
    const Ran ran = runShell(R"sh(name=$(printf '\220\224\223\306'); mkdir "$name"; cd "$name"
        echo ................ >"$name.txt"
        "$0" solve sudoku "$name.txt" --goal count
        "$0" experiment sudoku "$name.txt" --engine fast --plot "$name.svg"; test -s "$name.svg"
        "$0" split sudoku "$name.txt" --goal count --parts 1 --out "$name"
        SLURM_ARRAY_TASK_ID=0 sh "$name/slurm.sh"
        "$0" merge "$name" --json
        "$1" -platform offscreen "$name.txt" --screenshot "$name.png"; test -s "$name.png"
        test "$(ls -A | wc -l)" = 4
        cd ..; rm -r "$name")sh");
    EXPECT_EQ(ran.status, 0) << ran.errors;
    EXPECT_THAT(ran.output, HasSubstr("exactly 288 solutions"));
    EXPECT_THAT(ran.output, HasSubstr(R"("count":288)"));
}

TEST(Window, WithoutADisplayPointsToTheCommandLine) {
    const Ran ran = runShell(
        R"(env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM -u XDG_SESSION_TYPE "$1")");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.errors, ::testing::AllOf(HasSubstr("no display"), HasSubstr("tansaku-cli"),
                                             Not(HasSubstr("einstall"))));
}

TEST(Window, ExportsALessonWithoutADisplayOrSaysWhyNot) {
    const auto exporting = [](const QString& flags) {
        return runShell(R"(echo "slide: A" >bad.lesson; env -u DISPLAY "$1" --lang en )" + flags);
    };
    EXPECT_THAT(exporting("--lesson 1 --export a.PDF && pdftotext a.PDF -").output,
                HasSubstr("State-space trees"));
    for (const auto& [flags, status, cause] :
         {std::tuple{"--export a.html", 2, "either --lesson or a lesson file"},
          {"--lesson 1 --export a.png", 2, ".html or .pdf"},
          {"--lesson 1 --slide 2 --export a.pdf", 2, "--slide"},
          {"--lesson 99 --export a.pdf", 2, "from 1 to"},
          {"bad.lesson --export a.html", 2, "bad.lesson, line 1"},
          {"--lesson 1 --export nowhere/a.pdf", 1, "nowhere"}}) {
        const Ran ran = exporting(flags);
        EXPECT_EQ(ran.status, status) << flags;
        EXPECT_THAT(ran.errors, HasSubstr(cause));
    }
}

TEST(Window, NeverLoadsTheQmlThatAnotherBuildCompiled) {
    const Ran ran = runShell(R"(export XDG_CACHE_HOME=$PWD/cache && cp "$1" studio &&
        for day in 2020-01-01 2020-01-02; do
            touch -d "${day}T00:00:00Z" studio && xvfb-run -a ./studio --screenshot window.png &&
            find cache -name '*.qmlc' -printf '%h\n' | sort -u | xargs basename
        done)");
    EXPECT_EQ(ran.output, "1577836800000\n1577923200000\n") << ran.errors;
}

TEST(Window, WithoutOpenGlShowsACubeAsFlatLayers) {
    const Ran ran = runShell(R"(xvfb-run -a env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb \
        QT_XCB_GL_INTEGRATION=none "$1" --puzzle queens --screenshot cube.png 2>&1 &&
        test -s cube.png)");
    EXPECT_EQ(ran.status, 0) << ran.output;
    EXPECT_THAT(ran.output, HasSubstr("flat layers"));
}

} // namespace
} // namespace tansaku::cli
