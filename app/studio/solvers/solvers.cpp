#include "app/studio/solvers/solvers.h"

#include "app/files/json.h"
#include "app/files/room.h"
#include "app/programs/starters.h"
#include "app/studio/studio.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace tansaku {
namespace {

struct StarterRow {
    QString name;

    void listRoles(auto role) const { role("name", name); }
};

struct RecentRow {
    QString engine;
    QString label;

    void listRoles(auto role) const {
        role("engine", engine);
        role("label", label);
    }
};

/// As the settings keep it.
QString storedForm(PuzzleKind kind, const programs::Program& program) {
    return files::compact(QJsonObject{{"kind", files::textOf(kindId(kind))},
                                      {"command", QJsonArray::fromStringList(program.command)},
                                      {"plain", program.plain},
                                      {"source", program.source}});
}

} // namespace

Solvers::Solvers(Studio& studio)
    : QObject(&studio), studio_(studio), hunt_(*studio.run(), *studio.transport(), this),
      check_(this) {
    const auto starters = [](const Solvers* solvers) {
        std::vector<StarterRow> rows;
        for (const programs::Starter& starter :
             programs::roomOf(solvers->studio_.kind()).starters) {
            rows.push_back({files::words(starter.name)});
        }
        return rows;
    };
    const auto recent = [](const Solvers* solvers) {
        std::vector<RecentRow> rows;
        for (const Description* engine : programs::offeredEngines(solvers->studio_.kind())) {
            if (const programs::Program* program = programs::programOf(*engine)) {
                const QString command = program->commandLine();
                rows.push_back({files::textOf(engine->id),
                                program->plain ? tr("%1 (plain)").arg(command) : command});
            }
        }
        return rows;
    };
    recentModel_ = modelOf(this, recent, &Solvers::changed);
    startersModel_ = modelOf(this, starters, &Solvers::changed);
    connect(&studio, &Studio::switched, this, &Solvers::changed);
    for (Workspace* workspace : studio.workspaces()) {
        connect(workspace->choice(), &EngineChoice::changed, this, &Solvers::changed);
    }
    connect(studio.run()->program(), &ProgramRun::begun, this, &Solvers::watchFiles);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Solvers::noteSave);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &Solvers::noteSave);
    connect(&hunt_, &BugHunt::foundNothing, this,
            [this](const QString& reason) { studio_.notify(reason, Stage::Neutral); });
}

const programs::Program* Solvers::chosenProgram() const {
    return programs::programOf(studio_.workspace()->choice()->description());
}

void Solvers::listRemembered() {
    for (const QString& stored : std::as_const(studio_.preferences()->recentSolvers)) {
        const QJsonObject object = QJsonDocument::fromJson(stored.toUtf8()).object();
        const programs::Program program{object["command"].toVariant().toStringList(),
                                        object["plain"].toBool(), object["source"].toString()};
        const std::optional<PuzzleKind> kind = kindFromId(object["kind"].toString().toStdString());
        const QString file = program.source.isEmpty() ? program.command.value(0) : program.source;
        if (kind && !program.command.isEmpty() && QFileInfo::exists(file)) {
            programs::enlist(*kind, program);
        }
    }
    emit changed();
}

void Solvers::remember(const programs::Program& program) {
    constexpr int mostRemembered = 12;
    // A relative name would mean another file at the next launch.
    if (std::ranges::any_of(program.command, [](const QString& word) {
            return QFileInfo(word).isRelative() && QFileInfo(word).isFile();
        })) {
        return;
    }
    const QString stored = storedForm(studio_.kind(), program);
    QStringList recent = studio_.preferences()->recentSolvers;
    recent.removeAll(stored);
    studio_.preferences()->setProperty("recentSolvers",
                                       (QStringList(stored) + recent).mid(0, mostRemembered));
}

void Solvers::choose(const programs::Program& program) {
    const Description& engine = programs::enlist(studio_.kind(), program);
    remember(program);
    EngineChoice& choice = *studio_.workspace()->choice();
    // What it prints is one solution, which says nothing of others.
    if (program.plain && choice.goal() == Goal::Unique) {
        choice.setGoal(Goal::First);
    }
    if (&choice.description() == &engine) {
        runAgain();
        return;
    }
    studio_.notify({}, Stage::Neutral);
    choice.setEngine(files::textOf(engine.id));
    if (studio_.mode() != Studio::WatchMode) {
        studio_.setMode(Studio::WatchMode);
    }
}

void Solvers::reopen(const QString& engine) {
    choose(*programs::programOf(*findEngine(studio_.kind(), engine.toStdString())));
}

void Solvers::forget() {
    if (const programs::Program* program = chosenProgram()) {
        EngineChoice& choice = *studio_.workspace()->choice();
        QStringList recent = studio_.preferences()->recentSolvers;
        recent.removeAll(storedForm(studio_.kind(), *program));
        studio_.preferences()->setProperty("recentSolvers", recent);
        programs::withdraw(choice.description());
        choice.restore(choice.view());
    }
}

QString Solvers::freeName() const {
    const QDir folder(usualFolder());
    QString name = "solver";
    for (int number = 2; folder.exists(name + ".py"); ++number) {
        name = "solver" + QString::number(number);
    }
    return name;
}

void Solvers::runAgain() {
    if (chosen()) {
        studio_.notify({}, Stage::Neutral);
        studio_.watchAfresh();
    }
}

QString Solvers::usualFolder() const {
    const programs::Program* program = chosenProgram();
    return program != nullptr && !program->source.isEmpty() ? QFileInfo(program->source).path()
                                                            : studio_.documents()->usualFolder();
}

void Solvers::create(int starter, const QUrl& file) {
    const programs::Starter& chosen = programs::roomOf(studio_.kind()).starters.at(starter);
    const QString path = file.toLocalFile();
    if (const std::optional<QString> problem =
            programs::saveStarter(path, studio_.kind(), chosen)) {
        studio_.notify(*problem, Stage::Bad);
        return;
    }
    EngineChoice& choice = *studio_.workspace()->choice();
    choice.leaveExample();
    if (std::ranges::count(chosen.goals, choice.goal()) == 0) {
        choice.setGoal(chosen.goals.front());
    }
    choose({{"python3", path}, false, path});
    studio_.notify(
        tr("Saved %1. Change it in any text editor: saving it there offers to run it again.")
            .arg(path),
        Stage::Neutral);
}

void Solvers::open(const QUrl& file, bool plain) {
    const programs::Program program = programs::programFromFile(file.toLocalFile(), plain);
    if (program.command.size() == 1 && !QFileInfo(program.command.front()).isExecutable()) {
        studio_.notify(tr("%1 is neither a Python file nor an executable. Compile it and open the "
                          "result, or choose “Run a command”.")
                           .arg(file.fileName()),
                       Stage::Bad);
    } else if (file.fileName() == programs::libraryName) {
        studio_.notify(
            tr("tansaku.py is the file that a solver imports. Open the solver beside it."),
            Stage::Bad);
    } else {
        choose(program);
    }
}

QString Solvers::runCommand(const QString& typed, bool plain) {
    try {
        const programs::Program program = programs::programFromCommand(typed, plain);
        const QString first = program.command.front();
        if (QStandardPaths::findExecutable(
                first.contains(u'/') ? QFileInfo(first).absoluteFilePath() : first)
                .isEmpty()) {
            return tr("“%1” is no program that can be started. Before a Python file, write "
                      "python3.")
                .arg(first);
        }
        choose(program);
        return {};
    } catch (const Refusal& refusal) {
        return files::words(refusal.message());
    }
}

void Solvers::startCheck() {
    if (const programs::Program* program = chosenProgram()) {
        const auto dimensions = files::roomOf(studio_.kind()).dimensions;
        check_.start({*program, studio_.kind(), studio_.workspace()->choice()->request(),
                      dimensions != nullptr ? dimensions(studio_.workspace()->puzzle()) : 0});
    }
}

void Solvers::openFailure() {
    if (check_.hasPuzzle()) {
        studio_.documents()->replace(*check_.puzzles()->at(0), {}, [this] {
            studio_.setMode(Studio::WatchMode);
            hunt_.start();
        });
    }
}

void Solvers::watchFiles() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    files_.clear();
    outdated_ = false;
    const programs::Program* program = studio_.run()->program()->program();
    // A compiled program changes when it is built, and not when its source is saved.
    for (const QString& word : program != nullptr ? program->command : QStringList()) {
        if (const QFileInfo file(word); file.isFile()) {
            files_[file.absoluteFilePath()] = file.lastModified();
            // Many editors save by putting a new file in the old one's place.
            watcher_.addPaths({file.absoluteFilePath(), file.absolutePath()});
        }
    }
    emit changed();
}

void Solvers::noteSave() {
    const bool saved = std::ranges::any_of(files_, [](const auto& each) {
        const QFileInfo file(each.first);
        return file.exists() && file.lastModified() != each.second;
    });
    if (saved && !std::exchange(outdated_, true)) {
        // It could cover the offer.
        studio_.notify({}, Stage::Neutral);
        emit changed();
    }
}

} // namespace tansaku
