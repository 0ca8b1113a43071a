#include "app/controls/colours.h"
#include "app/views/export/recorded.h"
#include "tests/ui/takeaway_test.h"
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

#include <set>

namespace tansaku {
namespace {

using ::testing::HasSubstr;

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

TEST_F(TakeAway, ARecordedLabelKeepsOneBaselineInEveryScript) {
    const auto label = [](QPainter& painter) {
        painter.setFont(Colours().font(20));
        painter.drawText(QPointF(5, 30), "E-노드 探索");
    };
    const QSizeF size(200, 50);
    const QImage played = paintedImage(
        size, 1, Qt::white, [&](QPainter& painter) { Recorded(size, label).play(painter); });
    const QImage direct = paintedImage(size, 1, Qt::white, label);
    const auto inkedRows = [](const QImage& image) {
        std::set<int> rows;
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
            if (qGray(image.pixel(pixel % image.width(), pixel / image.width())) < 128) {
                rows.insert(pixel / image.width());
            }
        }
        return rows;
    };
    EXPECT_EQ(inkedRows(played), inkedRows(direct));
}

} // namespace
} // namespace tansaku
