#include "app/studio/documents/document_manager.h"

#include "app/files/paths.h"
#include "app/studio/documents/exports_under_way.h"
#include "app/studio/documents/library.h"
#include "app/studio/games/games.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/lesson_editor.h"
#include "app/studio/studio.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tansaku {
namespace {

struct FormatRow {
    QString format;
    QString name;
    QString extension;

    void listRoles(auto role) const {
        role("format", format);
        role("name", name);
        role("extension", extension);
    }
};

template <bool Link, bool ForSolvers> std::vector<FormatRow> exportFormats(const Studio* studio) {
    std::vector<FormatRow> rows;
    for (const files::Format& format : files::formatsFor(studio->kind())) {
        if (format.id != u"tansaku" && format.link == Link && format.forSolvers == ForSolvers) {
            rows.push_back({format.id, format.name, format.extension});
        }
    }
    return rows;
}

} // namespace

DocumentManager::DocumentManager(Studio& studio)
    : QObject(&studio), studio_(studio), recovery_(studio.workspaces(), studio.editor()->draft()) {
    const auto complain = [this](const QString& message) { studio_.notify(message, Stage::Bad); };
    writer_.setMaxThreadCount(1);
    connect(&task_, &BackgroundTask::busyChanged, this, &DocumentManager::changed);
    connect(&task_, &BackgroundTask::failed, this, complain);
    connect(&recovery_, &Recovery::orphansChanged, this, &DocumentManager::changed);
    connect(&recovery_, &Recovery::failed, this, complain);
    formatsModel_ = modelOf(&studio, exportFormats<false, false>, &Studio::switched);
    linksModel_ = modelOf(&studio, exportFormats<true, false>, &Studio::switched);
    encodingsModel_ = modelOf(&studio, exportFormats<false, true>, &Studio::switched);
    connect(&studio, &Studio::switched, this, &DocumentManager::changed);
    for (Workspace* workspace : studio.workspaces()) {
        connect(workspace, &Workspace::generated, this, [this, workspace](const Puzzle& puzzle) {
            // A generated puzzle is not asked about: people try many in a row, and undo has each.
            guard(workspace->hasManualEdits() ? std::vector{kindOf(puzzle)}
                                              : std::vector<PuzzleKind>(),
                  [this, workspace, puzzle] {
                      studio_.notify({}, Stage::Neutral);
                      workspace->begin(puzzle);
                  });
        });
    }
    connect(&ExportsUnderWay::instance(), &ExportsUnderWay::ended, this, [this](bool saved) {
        if (obstacle_ == Obstacle::AwaitingExport && saved) {
            requestClose();
        } else if (obstacle_ == Obstacle::AwaitingExport || obstacle_ == Obstacle::Export) {
            answerCancel();
        }
    });
    fillLibrary();
}

void DocumentManager::fillLibrary() {
    auto reading = std::make_shared<files::Reading>();
    for (BuiltIn& puzzle : builtInPuzzles()) {
        reading->entries.push_back({std::move(puzzle.document)});
    }
    library_.count() == 0 ? library_.assign(tr("Library"), reading)
                          : library_.reword(tr("Library"), reading);
}

void DocumentManager::read(std::function<files::Reading()> reader, const QString& name,
                           const QString& path) {
    task_.start(
        [reader = std::move(reader)](const std::stop_token&) {
            return std::make_shared<const files::Reading>(reader());
        },
        [this, name, path](const std::shared_ptr<const files::Reading>& reading) {
            take(reading, name, path);
        });
}

void DocumentManager::open(const QUrl& url) {
    if (url.isLocalFile()) {
        openPath(files::pathFrom(
            QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1())));
    } else {
        studio_.notify(tr("Only files on this computer can be opened."), Stage::Bad);
    }
}

void DocumentManager::openPath(const QString& path) {
    if (files::isLessonFile(path)) {
        studio_.editor()->draft()->open(path);
        return;
    }
    read([path] { return files::readFile(path); }, files::nameIn(path), path);
}

void DocumentManager::openText(const QString& text) {
    const QString name = tr("pasted text");
    if (files::isLesson(text)) {
        LessonDraft* draft = studio_.editor()->draft();
        draft->guard([=] { draft->take(files::readLessonText(text, name, builtInPuzzlesById())); });
        return;
    }
    read([text, name] { return files::readText(text, name); }, name, {});
}

void DocumentManager::paste() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (const QUrl url = content != nullptr ? content->urls().value(0) : QUrl();
        url.isLocalFile()) {
        open(url);
    } else {
        openText(QGuiApplication::clipboard()->text());
    }
}

void DocumentManager::take(std::shared_ptr<const files::Reading> reading, const QString& name,
                           const QString& path) {
    if (reading->entries.empty()) {
        studio_.notify(reading->problems.join('\n'), Stage::Bad);
        return;
    }
    if (!path.isEmpty()) {
        studio_.preferences()->remember(files::absolutePathOf(path));
    }
    if (reading->entries.size() > 1) {
        list_.assign(name, std::move(reading));
        emit listOpened();
        return;
    }
    // Save never writes over a file of another format.
    const Origin origin{.name = path.isEmpty() ? QString() : name,
                        .path = reading->digest.isEmpty() ? QString() : files::absolutePathOf(path),
                        .digest = reading->digest};
    replace(reading->entries.front().document, origin, [this, reading] {
        if (const QStringList remarks = reading->problems + reading->notices; !remarks.isEmpty()) {
            studio_.notify(remarks.mid(0, 3).join('\n'), Stage::Active);
        }
    });
}

void DocumentManager::replace(files::Document document, Origin origin, std::function<void()> then) {
    const PuzzleKind kind = kindOf(document.puzzle);
    guard({kind}, [this, document = std::move(document), origin = std::move(origin),
                   then = std::move(then)] {
        studio_.load(document, origin);
        if (then) {
            then();
        }
    });
}

void DocumentManager::choose(PuzzleList* from, int row) {
    if (const files::Document* document = from->at(row)) {
        replace(*document);
    }
}

int DocumentManager::firstOfRoom(PuzzleList* list) const {
    for (int row = 0; list == &library_ && row < list->count(); ++row) {
        if (kindOf(list->at(row)->puzzle) == studio_.kind()) {
            return row;
        }
    }
    return 0;
}

QString DocumentManager::usualFolder() const {
    const QString own = studio_.workspace()->path();
    const QDir folder =
        QFileInfo(own.isEmpty() ? studio_.preferences()->recentFiles.value(0) : own).dir();
    return folder.exists() ? folder.absolutePath() : QDir::currentPath();
}

void DocumentManager::guard(std::vector<PuzzleKind> kinds, std::function<void()> action) {
    obstacle_ = Obstacle::None;
    unanswered_ = std::move(kinds);
    pending_ = std::move(action);
    proceed();
}

void DocumentManager::proceed() {
    // A save under way decides whether there is anything left to ask about.
    if (writing_ > 0 || obstacle_ != Obstacle::None) {
        emit changed();
        return;
    }
    std::erase_if(unanswered_,
                  [&](PuzzleKind kind) { return !studio_.workspaceOf(kind).modified(); });
    if (!unanswered_.empty()) {
        // The work in question is shown behind the question.
        lessonInterrupted_ = lessonInterrupted_ || studio_.mode() == Studio::LessonMode;
        studio_.setKind(unanswered_.front());
    } else if (pending_) {
        lessonInterrupted_ = false;
        std::exchange(pending_, {})();
    }
    emit changed();
}

Prompt DocumentManager::prompt() const {
    const Workspace& workspace = *studio_.workspace();
    const QString name = workspace.fileName();
    switch (obstacle_) {
    case Obstacle::ChangedOnDisk:
        return {tr("The file has changed"),
                tr("Another window or program has changed “%1” since it was opened or saved here. "
                   "Replacing it loses those changes.")
                    .arg(name),
                tr("Replace"), tr("Save a copy…")};
    case Obstacle::GameInFile:
        return {
            tr("Replace the saved game?"),
            (workspace.origin()->kept->puzzle == workspace.puzzle()
                 ? tr("“%1” holds the game as it was before you started again. Replacing it loses "
                      "that game.")
                 : tr("“%1” holds a game on the puzzle as it was before your changes. Replacing it "
                      "loses that game."))
                .arg(name),
            tr("Replace"), tr("Save a copy…")};
    case Obstacle::Export:
        return {tr("An export is not finished"),
                tr("“%1” is still being made. If you quit now, it will not be saved.")
                    .arg(ExportsUnderWay::instance().names().join(", ")),
                tr("Quit now"), tr("Finish it, then quit")};
    default:
        break;
    }
    if (unanswered_.empty() || writing_ > 0 || obstacle_ != Obstacle::None) {
        return {};
    }
    QString text = tr("“%1” has changes that are not saved.").arg(name);
    if (name.isEmpty()) {
        text = workspace.title().isEmpty()
                   ? tr("This puzzle is not saved in any file.")
                   : tr("“%1” is not saved in any file.").arg(workspace.title());
    }
    return {tr("Save your work?"), text, tr("Discard changes"), tr("Save")};
}

void DocumentManager::requestClose() {
    if (!ExportsUnderWay::instance().names().isEmpty()) {
        obstacle_ = Obstacle::Export;
        emit changed();
        return;
    }
    closeOnceAnswered();
}

void DocumentManager::closeOnceAnswered() {
    // Only a game that could not be kept is asked about.
    studio_.games()->shelf().flush();
    obstacle_ = Obstacle::None;
    emit changed();
    studio_.editor()->draft()->guard([this] {
        guard({puzzleKinds.begin(), puzzleKinds.end()}, [this] {
            recovery_.finish();
            emit mayClose();
        });
    });
}

void DocumentManager::answerSafely() {
    if (obstacle_ == Obstacle::Export) {
        obstacle_ = Obstacle::AwaitingExport;
        emit changed();
    } else if (obstacle_ == Obstacle::None) {
        save();
    } else {
        askForPath(tr("%1 (copy)").arg(studio_.workspace()->suggestedName()));
    }
}

void DocumentManager::answerRiskily() {
    const Obstacle obstacle = std::exchange(obstacle_, Obstacle::None);
    if (obstacle == Obstacle::Export) {
        closeOnceAnswered();
    } else if (obstacle != Obstacle::None) {
        saveTo(studio_.workspace()->path(), obstacle == Obstacle::GameInFile);
    } else if (!unanswered_.empty()) {
        unanswered_.erase(unanswered_.begin());
        proceed();
    }
}

void DocumentManager::answerCancel() {
    obstacle_ = Obstacle::None;
    unanswered_.clear();
    pending_ = {};
    if (std::exchange(lessonInterrupted_, false)) {
        studio_.setMode(Studio::LessonMode);
    }
    emit changed();
}

QStringList DocumentManager::recoverable() const {
    QStringList descriptions;
    for (const Orphan& orphan : recovery_.orphans()) {
        descriptions << orphan.description();
    }
    return descriptions;
}

bool DocumentManager::canRecover(int index) const {
    return index < std::ssize(recovery_.orphans()) && recovery_.orphans()[index].sound();
}

void DocumentManager::recover(int index) {
    if (canRecover(index)) {
        const Orphan& orphan = recovery_.orphans()[index];
        if (orphan.lesson) {
            studio_.editor()->restore(*orphan.lesson,
                                      [this, path = orphan.path] { recovery_.drop(path, true); });
            return;
        }
        // The file may have moved on since, so Save asks where the work should go.
        guard({kindOf(orphan.document->puzzle)},
              [this, document = *orphan.document, name = orphan.fileName, path = orphan.path] {
                  studio_.load(document, {.name = name}, true);
                  recovery_.drop(path, true);
              });
    }
}

void DocumentManager::discardRecoverable(int index) {
    if (index < std::ssize(recovery_.orphans())) {
        recovery_.drop(QString(recovery_.orphans()[index].path), false);
    }
}

} // namespace tansaku
