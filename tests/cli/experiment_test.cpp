#include "tests/cli/program.h"

#include <QFile>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace tansaku::cli {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::string> columnOf(const Ran& ran, const char* key) {
    EXPECT_EQ(ran.status, 0) << ran.errors;
    std::vector<std::string> values;
    for (const QJsonObject& object : ran.objects()) {
        values.push_back(object[key].toVariant().toString().toStdString());
    }
    return values;
}

/// Every label of the plot that these arguments draw.
std::vector<std::string> plotted(const QString& arguments) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("plot.svg"));
    const Ran ran = runCli("experiment " + arguments + " --plot " + file.fileName());
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << ran.errors;
    const QByteArray svg = file.readAll();
    EXPECT_THAT(svg.toStdString(), Not(::testing::ContainsRegex("nan|inf[^i]")));
    std::vector<std::string> labels;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            labels.push_back(xml.readElementText().toStdString());
        }
    }
    EXPECT_FALSE(xml.hasError());
    return labels;
}

TEST(Experiment, FindsThePublishedOptimaAndCounts) {
    // The boards are OEIS A075324.
    const Ran fewest = runCli("experiment queens --dim 2,3 --sizes 3-8,3-5 --engine fast --json");
    EXPECT_THAT(columnOf(fewest, "dimensions"),
                ElementsAre("2", "3", "2", "3", "2", "3", "2", "2", "2"));
    EXPECT_THAT(columnOf(fewest, "value"),
                ElementsAre("1", "1", "3", "4", "3", "6", "4", "4", "5"));
    // OEIS A013990.
    EXPECT_THAT(
        columnOf(runCli("experiment maze --goal routes --sizes 2-5 --engine fast --json"), "count"),
        ElementsAre("2", "16", "800", "323632"));
}

TEST(Experiment, RunsWhatGenerateAndSolveWould) {
    const Ran ran = runCli("experiment sudoku --sizes 6 --seed 7 --seeds 2 --engine anneal,mrv "
                           "--json");
    ASSERT_EQ(ran.objects().size(), 4) << ran.errors;
    for (const QJsonObject& run : ran.objects()) {
        const QString seed = " --seed " + QString::number(run["seed"].toInt());
        const Ran puzzle = runCli("generate sudoku --size 6" + seed);
        const Ran alone =
            runCli("solve sudoku - --json --engine " + run["engine"].toString() + seed,
                   QByteArray::fromStdString(puzzle.output));
        EXPECT_EQ(run["nodes"].toInt(), alone.objects().at(0)["nodes"].toInt());
        EXPECT_TRUE(run["finished"].toBool());
    }
    EXPECT_THAT(columnOf(ran, "seed"), ElementsAre("7", "7", "8", "8"));
}

TEST(Experiment, MarksUnfinishedRuns) {
    const QString cut = "queens --sizes 3-5 --engine backtrack --node-limit 5000";
    const Ran ran = runCli("experiment " + cut + " --json");
    EXPECT_THAT(columnOf(ran, "finished"), ElementsAre("true", "false", "false"));
    EXPECT_THAT(columnOf(ran, "reason").back(), HasSubstr("node limit"));
    EXPECT_THAT(runCli("experiment " + cut).output,
                ::testing::ContainsRegex("5 +0/1 +0% +≥ 5,[0-9]+ +≥ .*≤ [0-9]+\n"));
    EXPECT_THAT(plotted(cut), Contains(HasSubstr("Unfinished")));
    EXPECT_THAT(plotted(cut + " --measure answer"), Contains(HasSubstr("≤ ")));
    EXPECT_THAT(plotted("queens --sizes 1-3"), Not(Contains(HasSubstr("Unfinished"))));
    EXPECT_THAT(columnOf(runCli("experiment queens --sizes 6 --engine backtrack --time-limit 0.01 "
                                "--json"),
                         "reason"),
                ElementsAre("The time limit was reached."));
}

TEST(Experiment, CreditsAnIncompleteMethodOnlyWithAProvedOptimum) {
    const QString board = "experiment queens --dim 2 --sizes 5 --node-limit 20000 --json --engine ";
    EXPECT_THAT(columnOf(runCli(board + "tabu"), "success"), ElementsAre("false"));
    const Ran both = runCli(board + "tabu,fast");
    EXPECT_THAT(columnOf(both, "value"), ElementsAre("3", "3"));
    EXPECT_THAT(columnOf(both, "success"), ElementsAre("true", "true"));
    EXPECT_THAT(columnOf(both, "proven"), ElementsAre("false", "true"));
}

TEST(Experiment, SummarisesByTheMedian) {
    const QString seeds = "experiment subset --sizes 12 --seeds 9 --engine backtrack";
    std::vector<int> nodes;
    for (const std::string& each : columnOf(runCli(seeds + " --json"), "nodes")) {
        nodes.push_back(std::stoi(each));
    }
    std::ranges::sort(nodes);
    EXPECT_THAT(runCli(seeds).output,
                ::testing::ContainsRegex("9/9 +100% +" + std::to_string(nodes.at(4)) + " "));
}

TEST(Experiment, TakesTheMedianOfAnEvenNumberOfRunsHalfWayBetweenTwo) {
    for (const QString size : {"6", "7", "8"}) {
        const QString seeds = "experiment subset --seeds 2 --engine backtrack --sizes " + size;
        const std::vector<std::string> nodes = columnOf(runCli(seeds + " --json"), "nodes");
        const QString mean = QString::number((std::stod(nodes.at(0)) + std::stod(nodes.at(1))) / 2);
        EXPECT_THAT(runCli(seeds).output,
                    ::testing::ContainsRegex("2/2 +100% +" + mean.toStdString() + " "));
    }
}

TEST(Experiment, ChoosesAxesThatFit) {
    const QString growth = "subset --goal count --sizes 2-14 --engine enumerate";
    EXPECT_THAT(plotted(growth), Contains("Nodes (log scale)"));
    EXPECT_THAT(plotted(growth + " --axis linear"), Contains("Nodes"));
    EXPECT_THAT(plotted("queens --sizes 1-4 --measure answer"), Contains("Fewest queens"));
    EXPECT_THAT(plotted("subset --sizes 6 --seeds 250"), Contains("Run"));
    EXPECT_THAT(plotted("subset --sizes 6 --seeds 3 --measure success"),
                Contains("Time (log scale)"));
    EXPECT_THAT(plotted("sudoku --sizes 4 --engine fast --axis log"), Contains("Nodes"));
}

TEST(Experiment, KeepsTitlesAsTextInCsv) {
    const std::string native = runCli("convert - --to tansaku", "2.....4..2.....1").output;
    for (const auto& [title, expected] : {std::pair{"=1+1", "'=1+1"},
                                          {"@SUM(A1)", "'@SUM(A1)"},
                                          {"-2", "'-2"},
                                          {"a;+1", "a;'+1"},
                                          {"x-wing, \"数独\"", "x-wing, \"数独\""}}) {
        QJsonObject document = QJsonDocument::fromJson(native.c_str()).object();
        document["title"] = title;
        const Ran csv =
            runCli("experiment sudoku - --engine dlx --csv", QJsonDocument(document).toJson());
        const Ran read = runProgram("python3",
                                    {"-X", "utf8", "-c",
                                     "import csv, sys\n"
                                     "for row in csv.DictReader(sys.stdin, strict=True):\n"
                                     "    print(row['title'], row['engine'], row['finished'])"},
                                    csv.output.c_str());
        EXPECT_EQ(read.output, std::string(expected) + " dlx true\n") << csv.errors << read.errors;
    }
}

TEST(Experiment, TakesTheFirstPuzzlesOfAList) {
    const QByteArray list = runCli("generate sudoku --size 4 --number 5").output.c_str();
    EXPECT_THAT(
        columnOf(runCli("experiment sudoku - --first 3 --engine dlx --json", list), "number"),
        ElementsAre("1", "2", "3"));
}

TEST(Experiment, RefusesWhatCannotBeRun) {
    for (const auto& [arguments, cause] :
         {std::pair{"queens --sizes 4-21", "from 1 to 20"},
          {"sudoku --sizes 7-8", "no size from 7 to 8"},
          {"maze --sizes big", "such as 4-8"},
          {"maze --dim 2", "--dim is for queens"},
          {"queens --dim 4", "--dim takes"},
          {"queens --engine fast,warp", "warp"},
          {"maze --goal routes --engine anneal", "does not take the goal"},
          {"queens --set warp=9", "warp=9"},
          {"subset --seeds 100000", "at most 100,000 runs"},
          {"sudoku --measure answer", "answer"},
          {"queens --dim 2,3 --engine backtrack,propagate,anneal,tabu,fast", "at most 8"},
          {"sudoku - --sizes 9", "not both"},
          {"sudoku -", "standard input"}}) {
        const Ran ran = runCli(QString("experiment ") + arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_THAT(ran.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(ran.errors, '\n'), 1) << ran.errors;
    }
}

} // namespace
} // namespace tansaku::cli
