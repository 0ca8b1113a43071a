// The window's command line.

#include "app/files/paths.h"
#include "app/files/reading.h"
#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/studio/games/games.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/lesson_editor.h"
#include "app/studio/race/race.h"
#include "app/studio/solvers/solvers.h"
#include "app/window/application.h"
#include "app/window/lesson_export.h"
#include "app/window/window.h"

#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <iostream>

namespace tansaku {
namespace {

constexpr int badUsage = 2;

struct UsageError {
    QString message;
};

QStringList puzzleIds() {
    QStringList ids;
    for (const PuzzleKind kind : puzzleKinds) {
        ids << files::textOf(kindId(kind));
    }
    return ids;
}

class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    explicit Launch(const QStringList& arguments) {
        parser_.setApplicationDescription(
            tr("A studio for drawing puzzles and watching them being solved."));
        parser_.addPositionalArgument("FILE", tr("A puzzle or a lesson to open."), "[FILE]");
        parser_.addOptions({
            {{"h", "help"}, tr("Show this help.")},
            {"version", tr("Show the version.")},
            {"puzzle", puzzleIds().join(", "), "PUZZLE"},
            {"mode", modes_.join(", "), "MODE"},
            {"engine", tr("An id from tansaku-cli engines."), "ID"},
            {"program", tr("Watch your own solver, such as 'python3 solver.py'."), "COMMAND"},
            {"plain", tr("It reads and prints bare numbers, as for an online judge.")},
            {"goal", tr("A goal, as for tansaku-cli solve."), "GOAL"},
            {"seed", tr("The seed of the run."), "N"},
            {"step", tr("Go to this step of the run."), "N"},
            {"lesson", tr("Open a built-in lesson, from 1."), "N"},
            {"slide", tr("Go to this slide of the lesson, from 1."), "N"},
            {"edit", tr("Open the lesson in the editor; a built-in one as a copy.")},
            {"present", tr("Fill the screen, with large type.")},
            {"lang", Language::codes().join(", "), "LANGUAGE"},
            {"theme", themes_.join(", "), "THEME"},
            {"window", tr("The size of the window."), "WxH"},
            {"screenshot", tr("Save the window once it shows the step, then exit."), "OUT.png"},
            {"export", tr("Write the lesson as a web page or a handout, then exit."),
             "OUT.html|OUT.pdf"},
        });
        if (!parser_.parse(arguments)) {
            throw UsageError{parser_.errorText()};
        }
        for (const QString& flag : parser_.optionNames()) {
            // The parser takes the next flag for a missing value.
            if (arguments.contains("--" + flag) &&
                !QStringList{"present", "plain", "edit"}.contains(flag) && !onlyAsks() &&
                parser_.value(flag).startsWith(u"--")) {
                throw UsageError{
                    tr("--%1 needs a value before %2.").arg(flag, parser_.value(flag))};
            }
        }
        if (parser_.positionalArguments().size() > 1) {
            throw UsageError{tr("Give at most one file.")};
        }
        if (exports()) {
            checkExport();
        }
    }

    /// Help and the version need no display.
    [[nodiscard]] bool onlyAsks() const {
        return parser_.isSet("help") || parser_.isSet("version");
    }
    [[nodiscard]] bool exports() const { return parser_.isSet("export"); }
    void answer() { parser_.isSet("help") ? parser_.showHelp() : parser_.showVersion(); }

    int run() {
        Window window;
        Studio& studio = window.studio();
        const QSize size = windowSize();
        if (!scripted()) {
            studio.preferences()->persist();
            studio.solvers()->listRemembered();
            const QString data =
                QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
            studio.documents()->recovery().start(data + "/recovery");
            studio.games()->start(data + "/games", resumes());
            if (!path().isEmpty()) {
                studio.setMode(Studio::WatchMode);
            }
        }
        if (parser_.isSet("theme")) {
            studio.preferences()->theme = themes_[oneOf("theme", themes_)];
        }
        if (parser_.isSet("lang")) {
            const QStringList codes = Language::codes();
            studio.preferences()->setProperty("language", codes[oneOf("lang", codes)]);
        }
        const std::shared_ptr<const files::Reading> reading = openFile(studio);
        applyFlags(studio);
        openLesson(studio);
        if (exports()) {
            const std::optional<QString> problem = exportLesson(studio, parser_.value("export"));
            if (problem) {
                std::cerr << "tansaku: " << qPrintable(*problem) << '\n';
            }
            return problem ? 1 : 0;
        }
        QQuickWindow* shown = window.open(size);
        if (shown == nullptr) {
            return 1;
        }
        if (parser_.isSet("present")) {
            studio.setProperty("presenting", true);
        }
        if (parser_.isSet("screenshot")) {
            scheduleScreenshot(studio, *shown);
        } else if (reading && reading->entries.size() > 1) {
            studio.documents()->take(reading, files::nameIn(path()), path());
        }
        return QGuiApplication::exec();
    }

private:
    [[nodiscard]] QString path() const { return parser_.positionalArguments().value(0); }

    /// Such a launch neither depends on what was stored nor changes it.
    [[nodiscard]] bool scripted() const { return parser_.isSet("screenshot") || exports(); }

    void checkExport() const {
        if (!QStringList{"html", "pdf"}.contains(
                QFileInfo(parser_.value("export")).suffix().toLower())) {
            throw UsageError{tr("--export needs a name that ends in .html or .pdf.")};
        }
        if (parser_.isSet("lesson") != path().isEmpty()) {
            throw UsageError{tr("--export needs either --lesson or a lesson file.")};
        }
        for (const QString& flag : parser_.optionNames()) {
            if (!QStringList{"export", "lesson", "lang", "theme"}.contains(flag)) {
                throw UsageError{
                    tr("--export writes the whole lesson, and does not go with --%1.").arg(flag)};
            }
        }
    }

    /// Flags that describe a run mean the same puzzle at every launch.
    [[nodiscard]] bool resumes() const {
        return std::ranges::none_of(QStringList{"engine", "program", "goal", "seed", "step"},
                                    [&](const QString& flag) { return parser_.isSet(flag); });
    }

    [[nodiscard]] int oneOf(const QString& flag, const QStringList& allowed) const {
        const qsizetype index = allowed.indexOf(parser_.value(flag).toLower());
        if (index < 0) {
            throw UsageError{tr("--%1 must be one of: %2.").arg(flag, allowed.join(", "))};
        }
        return static_cast<int>(index);
    }

    [[nodiscard]] quint64 number(const QString& flag) const {
        bool valid = false;
        const qulonglong value = parser_.value(flag).toULongLong(&valid);
        if (!valid) {
            throw UsageError{tr("--%1 must be a whole number from 0 up.").arg(flag)};
        }
        return value;
    }

    [[nodiscard]] QSize windowSize() const {
        const auto match =
            QRegularExpression(R"(^(\d{3,4})[xX×](\d{3,4})$)").match(parser_.value("window"));
        if (parser_.isSet("window") && !match.hasMatch()) {
            throw UsageError{tr("--window must be a size such as 1280x720.")};
        }
        return {match.captured(1).toInt(), match.captured(2).toInt()};
    }

    std::shared_ptr<const files::Reading> openFile(Studio& studio) const {
        if (parser_.isSet("puzzle")) {
            studio.setKind(puzzleKinds.at(oneOf("puzzle", puzzleIds())));
        }
        if (path().isEmpty()) {
            return nullptr;
        }
        if (exports() || files::isLessonFile(path())) {
            const files::LessonText source = files::readLessonSource(path(), builtInPuzzlesById());
            if (!source.lesson.problem.isEmpty() && scripted()) {
                throw UsageError{source.lesson.problem};
            }
            studio.editor()->draft()->take(source, files::absolutePathOf(path()));
            return nullptr;
        }
        auto reading = std::make_shared<const files::Reading>(files::readFile(path()));
        if (reading->entries.empty() && parser_.isSet("screenshot")) {
            throw UsageError{reading->problems.join('\n')};
        }
        if (!reading->entries.empty() && parser_.isSet("puzzle") &&
            kindOf(reading->entries[0].document.puzzle) != studio.kind()) {
            throw UsageError{
                tr("%1 holds another kind of puzzle than --puzzle names.").arg(path())};
        }
        if (reading->entries.size() > 1) {
            studio.load(reading->entries.front().document);
        } else {
            studio.documents()->take(reading, files::nameIn(path()), path());
        }
        return reading;
    }

    void applyFlags(Studio& studio) const {
        EngineChoice& choice = *studio.workspace()->choice();
        if (parser_.isSet("goal")) {
            QStringList ids;
            for (const GoalInfo& goal : goalsOf(studio.kind())) {
                ids << files::textOf(goalId(goal.goal));
            }
            choice.setGoalIndex(oneOf("goal", ids));
        }
        if (parser_.isSet("engine")) {
            QStringList ids;
            for (const Description* engine : enginesOf(studio.kind())) {
                ids += engine->isProgram() ? QStringList() : QStringList(files::textOf(engine->id));
            }
            choice.setEngine(ids[oneOf("engine", ids)]);
        }
        if (parser_.isSet("seed")) {
            choice.setSeed(number("seed"));
        }
        chooseProgram(*studio.solvers());
        if (parser_.isSet("mode")) {
            studio.setMode(static_cast<Studio::Mode>(oneOf("mode", modes_)));
        } else if (parser_.isSet("step") || parser_.isSet("engine")) {
            studio.setMode(Studio::WatchMode);
        }
        if (parser_.isSet("step") && studio.mode() == Studio::RaceMode) {
            studio.race()->setByNodes(true);
            studio.race()->setReading(static_cast<double>(number("step")));
        } else if (parser_.isSet("step")) {
            studio.transport()->goTo(number("step"));
        }
    }

    void chooseProgram(Solvers& solvers) const {
        if (parser_.isSet("program") ? parser_.isSet("engine") : parser_.isSet("plain")) {
            throw UsageError{tr("--program goes with --plain, and not with --engine.")};
        }
        if (parser_.isSet("program")) {
            const QString problem =
                solvers.runCommand(parser_.value("program"), parser_.isSet("plain"));
            if (!problem.isEmpty()) {
                throw UsageError{problem};
            }
        }
    }

    void openLesson(Studio& studio) const {
        Classroom& classroom = *studio.classroom();
        const auto index = [&](const QString& flag, qsizetype count) {
            if (number(flag) < 1 || number(flag) > static_cast<quint64>(count)) {
                throw UsageError{tr("--%1 must be from 1 to %2.").arg(flag).arg(count)};
            }
            return static_cast<int>(number(flag)) - 1;
        };
        if (parser_.isSet("lesson")) {
            classroom.openBuiltIn(index("lesson", classroom.lessonCards().size()));
        }
        if (parser_.isSet("slide") && classroom.count() == 0) {
            throw UsageError{tr("--slide needs a lesson.")};
        }
        if (parser_.isSet("slide")) {
            classroom.turnTo(index("slide", classroom.count()));
        }
        if (parser_.isSet("edit") && classroom.count() == 0) {
            throw UsageError{tr("--edit needs a lesson.")};
        }
        if (parser_.isSet("edit")) {
            studio.editor()->edit();
        }
    }

    void scheduleScreenshot(Studio& studio, QQuickWindow& window) const {
        studio.preferences()->setProperty("reducedMotion", true);
        auto* timer = new QTimer(&window);
        // A short run is given a moment to finish, so that the picture has its whole timeline.
        QObject::connect(timer, &QTimer::timeout, &window, [&, waits = 0]() mutable {
            const bool moving = (studio.transport()->playing() && studio.run()->exists()) ||
                                !studio.classroom()->ready() || !studio.race()->atRest();
            if (!window.isExposed() || moving || ++waits < (studio.run()->searching() ? 20 : 3)) {
                return;
            }
            const QString path = parser_.value("screenshot");
            const QString format = path.section(u'.', -1);
            QBuffer picture;
            const bool saved =
                window.grabWindow().save(&picture, format == path ? "png" : qPrintable(format)) &&
                !files::saveAtomically(path, picture.data());
            if (!saved) {
                std::cerr << qPrintable(
                                 tr("%1 could not be written.").arg(parser_.value("screenshot")))
                          << '\n';
            }
            QCoreApplication::exit(saved ? 0 : 1);
        });
        timer->start(80);
    }

    /// In the order of `Studio::Mode`.
    QStringList modes_{"draw", "play", "watch", "race"};
    QStringList themes_{"light", "dark", "contrast"};
    QCommandLineParser parser_;
};

} // namespace
} // namespace tansaku

int main(int argc, char** argv) {
    tansaku::Window::prepare();
    try {
        tansaku::Launch launch(tansaku::ownArguments(argc, argv));
        if (launch.onlyAsks()) {
            const QCoreApplication application(argc, argv);
            launch.answer();
        }
        if (launch.exports()) {
            // A script may have no display, and an export needs none.
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME");
        }
        const auto application = tansaku::startApplication(argc, argv);
        return launch.run();
    } catch (const tansaku::UsageError& error) {
        std::cerr << "tansaku: " << qPrintable(error.message) << '\n';
        return tansaku::badUsage;
    } catch (const std::exception& failure) {
        std::cerr << "tansaku: " << failure.what() << '\n';
        return 1;
    }
}
