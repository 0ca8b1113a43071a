#include "app/jobs/result.h"
#include "tests/cli/program.h"

#include <QTemporaryDir>

#include <csignal>
#include <filesystem>

namespace tansaku::cli {
namespace {

using ::testing::HasSubstr;

const QByteArray maze =
    "4 4\n+1 -2 +3\n+4 *2 +1 +5\n+2 +7 -3\n-1 +6 +2 *3\n+5 -4 +1\n+3 +2 +8 -2\n+6 +1 +4\n";
const QByteArray emptyGrid = "................";

class Jobs : public ::testing::Test {
protected:
    /// Returns what `split` prints.
    Ran split(const QString& task, int parts, const QByteArray& input = {}) {
        folder_ = scratch_.filePath("job " + QString::number(++jobs_) + awkward_);
        return runProgram(
            TANSAKU_CLI,
            QStringList{"split", "--parts", QString::number(parts), "--out", folder_} +
                task.split(u' '),
            input);
    }
    [[nodiscard]] Ran work(int part, const QStringList& flags = {}) const {
        return runProgram(TANSAKU_CLI,
                          QStringList{"work", folder_, QString::number(part), "--json"} + flags);
    }
    void workAll(int parts) const {
        // Backwards, so that each part meets the records of higher ones.
        for (int part = parts - 1; part >= 0; --part) {
            EXPECT_EQ(work(part).values("finished"), "[true]");
        }
    }
    [[nodiscard]] Ran merge() const {
        return runProgram(TANSAKU_CLI, {"merge", folder_, "--json"});
    }
    [[nodiscard]] QString folder() const { return folder_; }
    [[nodiscard]] QString resultOf(int part) const {
        return folder_ + "/results/" + QString::number(part) + ".json";
    }
    void copyFixture(const QString& name) {
        folder_ = scratch_.filePath(name.section(u'/', -1));
        std::filesystem::copy(TANSAKU_FIXTURES "/" + name.toStdString(), folder_.toStdString(),
                              std::filesystem::copy_options::recursive);
    }
    void useAwkwardNames(const QString& ending) { awkward_ = ending; }

private:
    QTemporaryDir scratch_;
    QString folder_;
    QString awkward_;
    int jobs_ = 0;
};

TEST_F(Jobs, MergeAsATeachingEngineSolves) {
    const std::vector<std::pair<QString, QByteArray>> tasks{
        {"sudoku - --goal count", emptyGrid},
        {"sudoku - --goal count --limit 100", emptyGrid},
        {"sudoku - --goal unique", emptyGrid},
        {"sudoku - --goal count", "11.............."},
        {"queens --size 4", {}},
        {"queens --size 4 --count", {}},
        {"queens --size 3 --goal most --all", {}},
        {"queens --size 8 --dim 2 --goal classic --count", {}},
        {"queens --size 3 --goal classic", {}},
        {"maze -", maze},
        {"maze - --start any --end any --all", maze},
        {"maze - --goal routes", maze},
    };
    for (const auto& [task, input] : tasks) {
        SCOPED_TRACE(task.toStdString());
        const Ran made = split(task, 3, input);
        ASSERT_EQ(made.status, 0) << made.errors;
        workAll(3);
        const Ran merged = merge();
        const Ran solved = runCli("solve " + task + " --engine propagate --json", input);
        const QString keys = "status proven value bound count classes";
        ASSERT_EQ(merged.values(keys), solved.values(keys));
        EXPECT_THAT(merged.objects()[0]["solutions"].toArray().toVariantList(),
                    ::testing::UnorderedElementsAreArray(
                        solved.objects()[0]["solutions"].toArray().toVariantList()));
    }
}

TEST_F(Jobs, CoverABoardWhoseFixedQueensClash) {
    const QByteArray board = "board 7\nqueens\n0 0\n1 1\n";
    ASSERT_EQ(split("queens - --goal cover --count", 3, board).status, 0);
    workAll(3);
    const QString keys = "status proven value bound count classes";
    EXPECT_EQ(merge().values(keys),
              runCli("solve queens - --goal cover --count --engine backtrack --json", board)
                  .values(keys));
    EXPECT_EQ(merge().values("status"), R"(["solved"])");
}

TEST_F(Jobs, SayWhatThePartsThatAreLeftWillTake) {
    split("queens --size 5", 4);
    EXPECT_EQ(merge().values("secondsLeft"), "[null]");
    const double seconds = work(0).objects().at(0)["seconds"].toDouble();
    EXPECT_NEAR(merge().objects().at(0)["secondsLeft"].toDouble(), 3 * seconds, 1e-6);
    EXPECT_THAT(runProgram(TANSAKU_CLI, {"merge", folder()}).output, HasSubstr("about 25% done"));
    workAll(4);
    EXPECT_EQ(merge().values("secondsLeft"), "[null]");
}

TEST_F(Jobs, FinishACubeThatAnEarlierRevisionBegan) {
    // 816 and 17 are also what one run of the whole search gives.
    copyFixture("../fast-revision-1/cube-job");
    EXPECT_EQ(merge().values("proven missing damaged foreign"), "[false,[1,3],[],[]]");
    workAll(5);
    EXPECT_EQ(merge().values("proven value count classes"), "[true,9,816,17]");
    // Splitting again, as for a new slurm.sh, finds the same job.
    EXPECT_EQ(runProgram(TANSAKU_CLI, {"split", "queens", "--size", "6", "--count", "--parts", "5",
                                       "--out", folder()})
                  .status,
              0);
}

TEST_F(Jobs, RunUnderGnuParallelAndFromTheSlurmScript) {
    for (const char* ending : {" it's $HOME", " {} `a`"}) {
        useAwkwardNames(ending);
        const QJsonObject job =
            split("sudoku - --goal count --time-limit 100 --json", 3, emptyGrid).objects().at(0);
        const Ran ran = runProgram("sh", {"-c", job["parallel"].toString()});
        EXPECT_EQ(ran.status, 0) << ran.errors;
        EXPECT_EQ(merge().values("proven count"), "[true,288]");

        QFile::remove(resultOf(1));
        EXPECT_EQ(
            runProgram("env", {"SLURM_ARRAY_TASK_ID=1", "sh", job["slurm"].toString()}).status, 0);
        EXPECT_EQ(merge().values("proven count"), "[true,288]");
    }
}

TEST_F(Jobs, NameThePartsThatAreNotIn) {
    split("sudoku - --goal unique", 5, emptyGrid);
    workAll(1);
    const QString foreign = resultOf(0);
    split("sudoku - --goal count", 5, emptyGrid);
    EXPECT_EQ(merge().values("status proven missing"), R"(["unknown",false,[0,1,2,3,4]])");
    workAll(5);
    EXPECT_EQ(work(4).values("finished searched"), "[true,false]");

    QFile::remove(resultOf(0));
    QFile::copy(foreign, resultOf(0));
    QFile::remove(resultOf(1));
    QFile::resize(resultOf(2), 40);
    // Sealed as it should be, so only the checker can tell.
    jobs::Result wrong{jobs::Result::State::Finished};
    wrong.outcome.solution = Solution(16, 1);
    jobs::saveResult(jobs::open(folder()), 3, wrong);
    EXPECT_EQ(merge().values("proven foreign missing damaged"), "[false,[0],[1],[2,3]]");
    EXPECT_THAT(merge().values("reason"),
                HasSubstr("Missing parts: 1. Damaged parts: 2, 3. Parts from another job: 0."));
    workAll(5);
    EXPECT_EQ(merge().values("proven count"), "[true,288]");
}

TEST_F(Jobs, LoseNoOptimumWithTheWorkersThatPostedIt) {
    split("queens --size 4", 4);
    workAll(4);
    ASSERT_FALSE(QDir(folder() + "/best").isEmpty());
    // As if every worker had been killed after posting its record.
    QDir(folder() + "/results").removeRecursively();
    workAll(4);
    EXPECT_EQ(merge().values("proven value"), "[true,4]");
}

TEST_F(Jobs, ProveNothingFromAValueThatNoSolutionBacks) {
    const QString hash = split("queens --size 4 --json", 2).objects().at(0)["hash"].toString();
    jobs::save(folder() + "/best/" + hash.left(16) + "_2_0", {});
    workAll(2);
    EXPECT_THAT(merge().values("proven reason"),
                ::testing::AllOf(HasSubstr("[false,"), HasSubstr("no solution backs: 1")));
}

TEST_F(Jobs, KeepTheBestOfAnUnfinishedPart) {
    split("queens --size 9", 1);
    EXPECT_EQ(work(0, {"--time-limit", "0.3"}).values("finished"), "[false]");
    EXPECT_EQ(work(0, {"--time-limit", "0"}).values("finished searched"), "[false,true]");
    EXPECT_EQ(merge().values("status proven unfinished"), R"(["solved",false,[0]])");
}

TEST_F(Jobs, RefuseWhatIsNoJob) {
    EXPECT_THAT(split("queens --size 4 --engine anneal", 2).errors, HasSubstr("cannot be split"));
    EXPECT_EQ(merge().status, 2);
    EXPECT_EQ(split("sudoku -", 2, emptyGrid + "\n" + emptyGrid).status, 2);
    split("sudoku -", 2, emptyGrid);
    EXPECT_EQ(work(2).status, 2);
    const Ran again = runProgram(
        TANSAKU_CLI, {"split", "sudoku", "-", "--parts", "3", "--out", folder()}, emptyGrid);
    EXPECT_THAT(again.errors, HasSubstr("already holds another job"));
    QFile::resize(folder() + "/job.json", 100);
    EXPECT_THAT(work(0).errors, HasSubstr("damaged"));
}

TEST_F(Jobs, FinishWhatRelease010LeftHalfDone) {
    // 724 is OEIS A000170, and there are 288 sudokus of size 4.
    for (const auto& [name, parts, answer] :
         {std::tuple{"queens-job", 4, QString("[true,10,724]")},
          {"sudoku-job", 3, "[true,null,288]"},
          {"maze-job", 3,
           QString::fromStdString(runCli("solve maze - --engine backtrack --json", maze)
                                      .values("proven value count"))}}) {
        copyFixture(name);
        EXPECT_EQ(merge().values("status proven damaged foreign"), R"(["solved",false,[],[]])");
        workAll(parts);
        EXPECT_EQ(merge().values("proven value count"), answer.toStdString());
    }
}

TEST_F(Jobs, OfOnePartOutliveTheirEnginesRevision) {
    for (const int parts : {1, 2}) {
        const QString engine = parts == 1 ? "backtrack" : "fast";
        ASSERT_EQ(split("sudoku - --goal count --engine " + engine, parts, emptyGrid).status, 0);
        QJsonObject job = jobs::unsealed(folder() + "/job.json").value();
        QJsonObject document = job["document"].toObject();
        QJsonObject view = document["view"].toObject();
        view["revision"] = parts == 1 ? 1 : 99;
        document["view"] = view;
        job["document"] = document;
        job.remove("checksum");
        QFile file(folder() + "/job.json");
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(jobs::sealed(job));
        file.close();
        EXPECT_EQ(work(0).status == 0, parts == 1);
    }
}

TEST_F(Jobs, KeepAPartsBestWhenTerminated) {
    for (const int signal : {SIGTERM, SIGHUP}) {
        ASSERT_EQ(split("queens --size 9", 1).status, 0);
        QProcess worker;
        worker.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
        worker.start(TANSAKU_CLI, {"work", folder(), "0", "--json"});
        while (worker.state() != QProcess::NotRunning && !QFile::exists(folder() + "/best")) {
            worker.waitForFinished(10);
        }
        // As GNU parallel does.
        for (int time = 0; time < 3 && worker.processId() > 0; ++time) {
            kill(static_cast<pid_t>(worker.processId()), signal);
        }
        EXPECT_EQ(finish(worker).values("finished"), "[false]");
        EXPECT_EQ(merge().values("status unfinished missing"), R"(["solved",[0],[]])");
    }
}

} // namespace
} // namespace tansaku::cli
