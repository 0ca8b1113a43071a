#include "app/files/saving.h"
#include "app/views/export/exporter.h"
#include "app/views/panels/experiment_plot.h"
#include "engine/sudoku/checker.h"
#include "tests/ui/window_test.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>
#include <QXmlStreamReader>

namespace tansaku {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// What another program prints, which must be content with its input.
std::string outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(120'000)) << program.toStdString();
    EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    return process.readAllStandardOutput().toStdString();
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll();
}

QStringList labelsOf(const QString& svg) {
    QStringList labels;
    QXmlStreamReader xml(bytesOf(svg));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            labels << xml.readElementText().trimmed();
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return labels;
}

int occurrences(const std::string& text, const QString& words) {
    return static_cast<int>(QString::fromStdString(text).count(words));
}

/// The share of pixels that differ from the corner's.
double inkOf(const QString& path) {
    const QImage image = QImage(path).scaled(200, 200);
    int inked = 0;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        inked += static_cast<int>(image.pixel(pixel % 200, pixel / 200) != image.pixel(0, 0));
    }
    return inked / 40'000.0;
}

class TakeAway : public WindowTest {
protected:
    void choose(const QString& entry) const {
        click("Menu");
        click("Share");
        click(entry);
        awaitPreview();
    }

    [[nodiscard]] QQuickItem& bar() const { return *find("exportBar"); }
    [[nodiscard]] Exporter& exporter() const {
        return *bar().property("exporter").value<Exporter*>();
    }

    void awaitPreview() const {
        ASSERT_TRUE(eventually([&] {
            return find("exportBar") != nullptr && !exporter().previewing() &&
                   (!exporter().preview().isEmpty() || !textOf("exportReport").isEmpty());
        }));
    }

    void pick(const QString& picker, const QString& entry) const {
        click(picker);
        click(entry);
    }

    /// Presses the button of the name's format, and answers the file dialog.
    void beginSaving(const QString& name) const {
        click("save-" + QFileInfo(name).suffix());
        answerFileDialog(scratch(name));
    }

    [[nodiscard]] QString save(const QString& name) const {
        beginSaving(name);
        EXPECT_TRUE(eventually([&] { return !exporter().busy(); }));
        EXPECT_TRUE(eventually([&] { return !exporter().previewing(); }));
        EXPECT_EQ(textOf("exportReport"), "Saved as " + name + '.');
        if (const QString folder = qEnvironmentVariable("TANSAKU_SCREENSHOTS"); !folder.isEmpty()) {
            EXPECT_FALSE(files::saveAtomically(folder + '/' + name, bytesOf(scratch(name))));
        }
        return scratch(name);
    }

    void runToEnd(std::string_view puzzle) const {
        load(puzzle);
        studio().transport()->toEnd();
        ASSERT_TRUE(eventually([&] { return studio().run()->atEnd(); }));
    }

    void runOn(const QString& engine, StepNumber step) const {
        studio().workspace()->choice()->setEngine(engine);
        settle();
        studio().transport()->goTo(step);
        ASSERT_TRUE(eventually([&] { return studio().run()->step() == step; }));
    }

    [[nodiscard]] Experiment& experiment() const {
        return *find("experimentPlot")->property("experiment").value<Experiment*>();
    }

    void runExperiment() const {
        click("runExperiment");
        ASSERT_TRUE(eventually([&] { return !experiment().running(); }));
    }
};

TEST_F(TakeAway, ExperimentPlotsTheFewestQueensAndSavesThem) {
    load("queens-cube-4");
    press(Qt::Key_E, Qt::ControlModifier);
    screenshot("experiment-empty");
    click("remove-backtrack");
    click("2D and 3D");
    pick("largest", "8");
    pick("largestCubePicker", "4");
    runExperiment();
    EXPECT_EQ(textOf("experimentProgress"), "20 of 20 runs");
    // Sizes 2 to 8 on the board and 2 to 4 in the cube, under two engines.
    const QList<Experiment::SummaryLine> rows = experiment().summary();
    EXPECT_EQ(rows.size(), 20);
    const auto fastest = std::ranges::find_if(rows, [](const Experiment::SummaryLine& row) {
        return row.size == 8 && row.cells.front() == "Fast, 2D";
    });
    ASSERT_NE(fastest, rows.end());
    const QString nodes =
        grouped(solve(queens::Puzzle{2, 8}, "fast", {.goal = Goal::Fewest}).nodes);
    EXPECT_EQ(fastest->cells.mid(1, 3), QStringList({"1 / 1", "100%", nodes}));
    EXPECT_NE(find(nodes), nullptr);
    screenshot("experiment-nodes");
    click("Fewest queens");
    screenshot("experiment-fewest");

    const QStringList labels = labelsOf(save("fewest.svg"));
    EXPECT_THAT(labels, ::testing::IsSupersetOf({"Fast, 2D", "Fast, 3D", "Fewest queens"}));
    EXPECT_GT(inkOf(save("fewest.png")), 0.01);
    const QByteArray csv = bytesOf(save("fewest.csv"));
    EXPECT_EQ(csv.count("\r\n"), 21);
    EXPECT_THAT(csv.toStdString(), HasSubstr(",8,2,fewest,fast,,1,solved,true,true,true,5,5,"));
}

TEST_F(TakeAway, ExperimentIsCancelledAtOnceAndKeepsItsRuns) {
    load("queens-cube-4");
    press(Qt::Key_E, Qt::ControlModifier);
    click("remove-propagate");
    click("remove-fast");
    pick("timeLimitPicker", "300 s");
    click("runExperiment");
    ASSERT_TRUE(eventually([&] { return experiment().done() >= 3; }));
    screenshot("experiment-running");
    click("runExperiment");
    EXPECT_FALSE(experiment().running());
    EXPECT_THAT(textOf("experimentProgress").toStdString(),
                ::testing::MatchesRegex("Stopped after [34] of 5 runs"));

    click("remove-backtrack");
    click("runExperiment");
    EXPECT_EQ(textOf("experimentProblem"), "An experiment needs at least one engine.");
    EXPECT_GE(experiment().done(), 3);
}

TEST_F(TakeAway, ExperimentTakesAnOpenList) {
    studio().documents()->openText("2.....4..2.....1\n1.....4..1.....2\n11..............\n");
    ASSERT_TRUE(eventually([&] { return studio().documents()->list()->count() == 3; }));
    press(Qt::Key_Escape);
    press(Qt::Key_E, Qt::ControlModifier);
    click("Maze");
    click("This list");
    runExperiment();
    EXPECT_EQ(textOf("experimentProgress"), "45 of 45 runs");
    screenshot("experiment-list");
    EXPECT_TRUE(labelsOf(save("list.svg")).contains("Puzzle"));
}

TEST_F(TakeAway, SudokuWorksheetHasAKeyThatSolvesIt) {
    choose("Make a worksheet…");
    click("worksheetTitle");
    press(Qt::Key_A, Qt::ControlModifier);
    type("<b>Class %1 & co");
    awaitPreview();
    screenshot("worksheet");
    const QString pdf = save("sudoku.pdf");
    const std::string text = outputOf("pdftotext", {pdf, "-"});
    EXPECT_EQ(occurrences(text, "\f"), 2);
    EXPECT_EQ(occurrences(text, "<b>Class %1 & co"), 2);
    EXPECT_EQ(occurrences(text, "There is exactly one solution."), 4);

    // Each line of the key crosses two grids.
    const QString key =
        QString::fromStdString(outputOf("pdftotext", {"-layout", "-f", "2", pdf, "-"})).remove(' ');
    const QStringList rows = key.split('\n').filter(QRegularExpression("^[1-9]{18}$"));
    ASSERT_EQ(rows.size(), 18);
    std::set<QString> grids;
    for (int grid = 0; grid < 4; ++grid) {
        QString line;
        for (const QString& row : rows.mid(grid / 2 * 9, 9)) {
            line += row.mid(grid % 2 * 9, 9);
        }
        const sudoku::Puzzle full = sudoku::fromLine(line.toStdString());
        EXPECT_TRUE(sudoku::findClashes(full, full.givens).empty());
        grids.insert(line);
    }
    EXPECT_EQ(grids.size(), 4);

    click("Add an answer key");
    EXPECT_THAT(outputOf("pdftotext", {save("no-key.pdf"), "-"}), Not(HasSubstr("Answer key")));
}

TEST_F(TakeAway, WorksheetsOfQueensAndMazesStateWhatWasProved) {
    load("queens-cube-4");
    choose("Make a worksheet…");
    EXPECT_EQ(occurrences(outputOf("pdftotext", {save("boards.pdf"), "-"}), "The fewest is"), 4);
    pick("kindPicker", "Queens");
    click("Cube");
    pick("queensGoal", "classic: a queen in every row");
    awaitPreview();
    EXPECT_THAT(textOf("exportReport").toStdString(), HasSubstr("Choose another size"));
    pick("queensGoal", "fewest queens that leave no free cell");
    pick("kindPicker", "Maze");
    pick("perPagePicker", "6");
    const std::string mazes = outputOf("pdftotext", {save("mazes.pdf"), "-"});
    EXPECT_EQ(occurrences(mazes, "Totals: 1"), 6);
    EXPECT_EQ(occurrences(mazes, "Can you score "), 6);
    click("This puzzle");
    EXPECT_EQ(occurrences(outputOf("pdftotext", {save("once.pdf"), "-"}), "The fewest is 4"), 1);
    click("Increase: Copies");
    pick("perPagePicker", "2");
    EXPECT_EQ(occurrences(outputOf("pdftotext", {save("cube.pdf"), "-"}), "The fewest is 4"), 2);
}

TEST_F(TakeAway, ThisPuzzleIsPrintedOnceAndWithoutItsKey) {
    load("sudoku-tiny");
    choose("Print this puzzle…");
    click("Print…");
    ASSERT_TRUE(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // The last of the printers is a file, so that no paper is used.
    auto* printers = dialog->findChild<QComboBox*>("printers");
    printers->setCurrentIndex(printers->count() - 1);
    dialog->findChild<QLineEdit*>("filename")->setText(scratch("printed.pdf"));
    dialog->accept();
    ASSERT_TRUE(eventually([&] { return textOf("exportReport") == "Printed."; }));
    const std::string text = outputOf("pdftotext", {scratch("printed.pdf"), "-"});
    EXPECT_EQ(occurrences(text, "Tiny"), 1);
    EXPECT_THAT(text, Not(HasSubstr("Answer key")));
}

TEST_F(TakeAway, AMazeWorksheetKeepsToItsCap) {
    load("maze-4");
    choose("Make a worksheet…");
    pick("totalCap", "Totals 0 to 50");
    const QString text = QString::fromStdString(outputOf("pdftotext", {save("capped.pdf"), "-"}));
    int targets = 0;
    for (const auto& target : QRegularExpression(R"(Can you score (\d+))").globalMatch(text)) {
        EXPECT_LE(target.captured(1).toInt(), 50);
        ++targets;
    }
    EXPECT_EQ(targets, 4);
}

TEST_F(TakeAway, WorksheetOfAListSaysWhichPuzzlesAreFaulty) {
    studio().documents()->openText("2.....4..2.....1\n2...............\n11..............\n");
    ASSERT_TRUE(eventually([&] { return studio().documents()->list()->count() == 3; }));
    press(Qt::Key_Escape);
    choose("Make a worksheet…");
    click("This list");
    const std::string text = outputOf("pdftotext", {save("list.pdf"), "-"});
    for (const char* words : {"exactly one solution", "more than one solution", "clash"}) {
        EXPECT_EQ(occurrences(text, words), 1) << words;
    }

    // Not even root can make a file there.
    ASSERT_TRUE(QFile::link("/proc", scratch("closed")));
    beginSaving("closed/list.pdf");
    ASSERT_TRUE(eventually([&] { return !exporter().busy(); }));
    EXPECT_THAT(textOf("exportReport").toStdString(), HasSubstr("could not be saved"));
}

TEST_F(TakeAway, SavesTheBoardAndTheTree) {
    runToEnd("subset-textbook");
    const Counters counters = studio().run()->frame().counters;
    choose("Save a picture…");
    EXPECT_THAT(labelsOf(save("items.svg")), ::testing::IsSupersetOf({"5", "9", "11", "20"}));
    click("subject Search tree");
    awaitPreview();
    screenshot("picture");
    EXPECT_TRUE(labelsOf(save("tree.svg")).contains("take 20"));
    EXPECT_GT(inkOf(save("tree.png")), 0.01);
    const std::string plain = outputOf("dot", {"-Tplain", save("tree.dot")});
    EXPECT_EQ(occurrences(plain, "\nnode "), counters.nodes + 1);
    EXPECT_EQ(occurrences(plain, "\nedge "), counters.nodes);
    EXPECT_EQ(occurrences(plain, " diamond "), 2);
}

TEST_F(TakeAway, GraphvizCountsTheNodesThatItFolds) {
    load("sudoku-tough");
    runOn("backtrack", 20'000);
    choose("Save a picture…");
    EXPECT_GT(inkOf(save("grid.png")), 0.1);
    click("subject Search tree");

    const QString dot = QString::fromUtf8(bytesOf(save("large-tree.dot")));
    qsizetype nodes = dot.count("label=");
    EXPECT_LT(nodes, 5100);
    for (const auto& fold : QRegularExpression("n([0-9,]+) nodes").globalMatch(dot)) {
        nodes += fold.captured(1).remove(',').toInt() - 1;
    }
    EXPECT_GT(nodes, 5100);
    EXPECT_EQ(nodes, studio().run()->frame().counters.nodes + 1);
}

TEST_F(TakeAway, SavesPlotsAndTheCube) {
    load("queens-cube-4");
    runOn("anneal", 300);
    choose("Save a picture…");
    EXPECT_TRUE(labelsOf(save("layers.svg")).contains("z = 3"));
    click("subject Progress");
    EXPECT_TRUE(labelsOf(save("plots.svg")).contains("300"));
    EXPECT_GT(inkOf(save("plots.png")), 0.02);
    click("subject Cube in 3D");
    const QString cube = save("cube.png");
    screenshot("picture-cube");
    EXPECT_GT(inkOf(cube), 0.1);
    EXPECT_GT(QImage(cube).height(), 800);
}

TEST_F(TakeAway, APictureOfTheCubeCanBeDroppedWhileItIsBeingDrawn) {
    load("queens-cube-4");
    ASSERT_TRUE(eventually([&] { return find("cubeView") != nullptr; }));
    choose("Save a picture…");
    const auto cube = exporter().property("subjects").toStringList().indexOf("Cube in 3D");
    ASSERT_GT(cube, 0);
    for (int delay = 0; delay <= 400; delay += 40) {
        QMetaObject::invokeMethod(&exporter(), "choose", Q_ARG(int, cube));
        QTest::qWait(delay);
        QMetaObject::invokeMethod(&exporter(), "choose", Q_ARG(int, 0));
    }
    click("subject Cube in 3D");
    EXPECT_GT(inkOf(save("cube-again.png")), 0.1);
}

TEST_F(TakeAway, SavesAnEnginesPanelAndEachLaneOfARace) {
    load("sudoku-tiny");
    runOn("dlx", 12);
    choose("Save a picture…");
    const int last = static_cast<int>(exporter().property("subjects").toStringList().size()) - 1;
    ASSERT_EQ(last, 2);
    QMetaObject::invokeMethod(&exporter(), "choose", Q_ARG(int, last));
    EXPECT_GT(labelsOf(save("panel.svg")).size(), 5);
    press(Qt::Key_Escape);

    load("maze-3");
    click("Race");
    choose("Save a picture…");
    EXPECT_THAT(exporter().property("subjects").toStringList(),
                ::testing::IsSupersetOf({"Board (1)", "Board (2)", "Progress"}));
    EXPECT_TRUE(labelsOf(save("lane.svg")).contains("×2"));
    screenshot("picture-race");
}

TEST_F(TakeAway, FilmsAStretchOfTheRun) {
    if (QStandardPaths::findExecutable("ffprobe").isEmpty()) {
        GTEST_SKIP() << "ffmpeg is not installed";
    }
    runToEnd("sudoku-tiny");
    choose("Save a video or GIF of the run…");
    screenshot("film");
    for (const auto& [field, step] : {std::pair{"fromField", "20"}, {"toField", "9"}}) {
        click(field);
        press(Qt::Key_A, Qt::ControlModifier);
        type(step);
    }
    EXPECT_EQ(textOf("exportReport"), "The last step must come after the first.");
    press(Qt::Key_Backspace);
    type("25");
    exporter().setProperty("seconds", 1);
    const auto probe = [](const QString& film) {
        return outputOf("ffprobe",
                        {"-count_frames", "-of", "flat", "-show_entries",
                         "stream=codec_name,width,nb_read_frames:format=duration", film});
    };
    const auto threeSeconds = ::testing::ContainsRegex("duration=.(2.9|3.0)");
    const std::string gif = probe(save("-run; $(x).gif"));
    EXPECT_THAT(gif, HasSubstr("nb_read_frames=\"6\""));
    EXPECT_THAT(gif, threeSeconds);
    const std::string video = probe(save("run.mp4"));
    EXPECT_THAT(video, HasSubstr("codec_name=\"h264\""));
    EXPECT_THAT(video, HasSubstr("width=1920"));
    EXPECT_THAT(video, threeSeconds);
}

TEST_F(TakeAway, FilmSaysWhatBecameOfFfmpeg) {
    runToEnd("sudoku-tiny");
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", scratch("").toUtf8());
    choose("Save a video or GIF of the run…");
    EXPECT_THAT(textOf("exportReport").toStdString(), HasSubstr("ffmpeg, which was not found"));
    EXPECT_FALSE(find("save-mp4")->isEnabled());
    press(Qt::Key_Escape);

    const auto install = [&](const QByteArray& script) {
        EXPECT_FALSE(files::saveAtomically(scratch("ffmpeg"), "#!/bin/sh\n" + script));
        QFile::setPermissions(scratch("ffmpeg"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    };
    install("echo No space left >&2; exit 1");
    choose("Save a video or GIF of the run…");
    beginSaving("run.mp4");
    ASSERT_TRUE(eventually([&] { return !exporter().busy(); }));
    EXPECT_EQ(textOf("exportReport"), "ffmpeg failed: No space left");

    install("echo ' V..... mpeg4  MPEG-4 part 2'");
    beginSaving("run.mp4");
    ASSERT_TRUE(eventually([&] { return !exporter().busy(); }));
    EXPECT_THAT(textOf("exportReport").toStdString(), HasSubstr("no H.264 encoder"));

    install("exec /bin/sleep 600");
    beginSaving("run.mp4");
    screenshot("film-busy");
    press(Qt::Key_Escape);
    window().close();
    ASSERT_TRUE(eventually([&] { return shows("“run.mp4” is still being made."); }));
    screenshot("export-unfinished");
    press(Qt::Key_Escape);
    click("cancelExport");
    EXPECT_FALSE(exporter().busy());
    waitForDestruction();
    EXPECT_FALSE(QFile::exists(scratch("run.mp4")));
    EXPECT_TRUE(window().isVisible());
}

TEST_F(TakeAway, ClosingCanWaitForAnExport) {
    runToEnd("sudoku-tiny");
    choose("Save a picture…");
    // Its end is not heard of before the next event.
    exporter().save(QUrl::fromLocalFile(scratch("board.svg")), "svg");
    studio().documents()->requestClose();
    EXPECT_EQ(studio().documents()->prompt().safe, "Finish it, then quit");
    studio().documents()->answerSafely();
    EXPECT_TRUE(QTest::qWaitFor([&] { return !window().isVisible(); }, 60'000));
    EXPECT_FALSE(labelsOf(scratch("board.svg")).isEmpty());
}

} // namespace
} // namespace tansaku
