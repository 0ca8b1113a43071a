// Everything that takes a document out: saving, copying and exporting.

#include "app/files/paths.h"
#include "app/files/saving.h"
#include "app/studio/studio.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tansaku {
namespace {

void announce(Studio& studio, const QString& success, const files::Written& written) {
    // A warning waits to be read.
    studio.notify((QStringList(success) + written.warnings + written.dropped).join('\n'),
                  written.warnings.isEmpty() ? Stage::Good : Stage::Active);
}

/// Whether nothing of the saved game is left, not even to redo.
bool losesGame(const files::Document& saved, const files::Document& current) {
    const std::vector<Move>& moves = saved.game.moves;
    return !moves.empty() && (saved.puzzle != current.puzzle || current.game.moves.empty() ||
                              current.game.moves.front() != moves.front());
}

} // namespace

void DocumentManager::inBackground(std::function<std::optional<QString>()> work,
                                   std::function<void(bool)> done) {
    ++writing_;
    writer_.start([this, work = std::move(work), done = std::move(done)] {
        std::optional<QString> problem;
        try {
            problem = work();
        } catch (...) {
            problem = describeFailure(std::current_exception());
        }
        QMetaObject::invokeMethod(this, [this, problem, done] {
            --writing_;
            if (problem) {
                studio_.notify(*problem, Stage::Bad);
            }
            done(!problem);
            proceed();
        });
    });
    emit changed();
}

void DocumentManager::askForPath(const QString& name) {
    obstacle_ = Obstacle::ChoosingPath;
    emit changed();
    emit needsPath(name);
}

void DocumentManager::save() {
    const Workspace& workspace = *studio_.workspace();
    const std::optional<files::Document>& kept = workspace.origin()->kept;
    if (workspace.path().isEmpty()) {
        askForPath(workspace.suggestedName());
    } else if (kept && losesGame(*kept, workspace.document())) {
        obstacle_ = Obstacle::GameInFile;
        emit changed();
    } else {
        saveTo(workspace.path(), true);
    }
}

void DocumentManager::saveAs(const QUrl& url) {
    obstacle_ = Obstacle::None;
    if (url.isLocalFile()) {
        saveTo(url.toLocalFile(), false);
    } else {
        answerCancel();
        studio_.notify(tr("Files can be saved only on this computer."), Stage::Bad);
    }
}

void DocumentManager::saveTo(const QString& path, bool checked) {
    const files::Document document = studio_.snapshot();
    const std::shared_ptr<Origin> origin = studio_.workspace()->origin();
    // It stays empty when the file turns out to have changed.
    const auto written = std::make_shared<std::optional<files::Written>>();
    const auto work = [=]() -> std::optional<QString> {
        if (const QByteArray found = checked ? files::digestOfFile(path) : QByteArray();
            !found.isEmpty() && found != origin->digest) {
            return std::nullopt;
        }
        const QByteArray bytes = written->emplace(files::write(document, "tansaku")).text.toUtf8();
        std::optional<QString> problem = files::saveAtomically(path, bytes);
        origin->digest = problem ? origin->digest : files::digestOf(bytes);
        return problem;
    };
    inBackground(work, [=, this](bool succeeded) {
        Workspace& workspace = studio_.workspaceOf(kindOf(document.puzzle));
        if (!succeeded) {
            // Forgetting the path makes the next Save ask for another place.
            origin->path.clear();
            answerCancel();
        } else if (*written) {
            origin->kept = document;
            origin->path = path;
            origin->name = files::nameIn(path);
            studio_.preferences()->remember(path);
            announce(studio_, tr("Saved as %1.").arg(origin->name), **written);
        } else if (workspace.origin() == origin) {
            studio_.notify({}, Stage::Neutral);
            studio_.setKind(kindOf(document.puzzle));
            obstacle_ = Obstacle::ChangedOnDisk;
        } else {
            studio_.notify(
                tr("“%1” was not saved, because it has changed on disk.").arg(origin->name),
                Stage::Bad);
        }
        emit workspace.changed();
    });
}

void DocumentManager::writeAs(const QString& format, const QString& path,
                              std::function<void(const files::Written&)> done) {
    files::Document document = studio_.snapshot();
    // A run that has not begun is nothing that a format could be said to drop.
    const bool holdsGoal =
        std::ranges::any_of(files::formatsFor(studio_.kind()), [&](const files::Format& listed) {
            return listed.id == format && listed.holdsGoal;
        });
    if (document.view->step == 0 && !holdsGoal) {
        document.view.reset();
    }
    const auto written = std::make_shared<files::Written>();
    inBackground(
        [=] {
            *written = files::write(document, format);
            return path.isEmpty() ? std::nullopt
                                  : files::saveAtomically(path, written->text.toUtf8());
        },
        [written, done = std::move(done)](bool succeeded) {
            if (succeeded) {
                done(*written);
            }
        });
}

void DocumentManager::copy(const QString& format) {
    writeAs(format, {}, [this](const files::Written& written) {
        QGuiApplication::clipboard()->setText(written.text);
        announce(studio_, tr("Copied."), written);
    });
}

void DocumentManager::copyUsual() {
    copy(files::formatsFor(studio_.kind()).front().id);
}

void DocumentManager::exportTo(const QUrl& url, const QString& format) {
    if (!url.isLocalFile()) {
        studio_.notify(tr("Files can be saved only on this computer."), Stage::Bad);
        return;
    }
    writeAs(format, url.toLocalFile(), [this, url](const files::Written& written) {
        announce(studio_, tr("Exported as %1.").arg(url.fileName()), written);
    });
}

} // namespace tansaku
