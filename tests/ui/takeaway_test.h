#pragma once

#include "app/files/saving.h"
#include "app/views/export/exporter.h"
#include "app/views/panels/experiment_plot.h"
#include "tests/ui/window_test.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace tansaku {

/// What another program prints, which must be content with its input.
inline std::string outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(120'000)) << program.toStdString();
    EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    return process.readAllStandardOutput().toStdString();
}

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll();
}

inline QStringList labelsOf(const QString& svg) {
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

inline int occurrences(const std::string& text, const QString& words) {
    return static_cast<int>(QString::fromStdString(text).count(words));
}

/// The share of pixels that differ from the corner's.
inline double inkOf(const QString& path) {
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

} // namespace tansaku
