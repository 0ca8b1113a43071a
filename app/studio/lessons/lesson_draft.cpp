#include "app/studio/lessons/lesson_draft.h"

#include "app/files/paths.h"
#include "app/files/saving.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/studio.h"

namespace tansaku {

LessonDraft::LessonDraft(Studio& studio) : QObject(&studio), studio_(studio) {
    disk_.setMaxThreadCount(1);
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        // It is not restarted, or a busy folder would put the look off for ever.
        connect(&watcher_, signal, this, [this] {
            if (!settling_.isActive()) {
                settling_.start();
            }
        });
    }
    connect(&settling_, &QTimer::timeout, this, [this] {
        watch();
        onDisk([this, path = path_, builtIns = builtInPuzzlesById()] {
            return [this, found = files::readLessonSource(path, builtIns)] { followFile(found); };
        });
    });
    connect(&opening_, &BackgroundTask::failed, this,
            [this](const QString& message) { studio_.notify(message, Stage::Bad); });
    onLanguageChange(this, &LessonDraft::changed);
}

LessonDraft::~LessonDraft() {
    disk_.waitForDone();
}

QString LessonDraft::fileName() const {
    return path_.isEmpty() ? QString() : files::nameIn(path_);
}

void LessonDraft::onDisk(std::function<std::function<void()>()> work) {
    disk_.start([this, work = std::move(work), taken = taken_] {
        QMetaObject::invokeMethod(this, [this, taken, then = work()] {
            if (taken == taken_) {
                then();
            }
        });
    });
}

void LessonDraft::guard(std::function<void()> action) {
    if (!modified()) {
        action();
        return;
    }
    pending_ = std::move(action);
    question_ = Question::Unsaved;
    emit changed();
}

void LessonDraft::open(const QString& path) {
    const QString whole = files::absolutePathOf(path);
    if (whole == path_ && modified()) {
        emit opened();
        return;
    }
    opening_.start([path, builtIns = builtInPuzzlesById()](
                       const std::stop_token&) { return files::readLessonSource(path, builtIns); },
                   [this, whole](const files::LessonText& source) {
                       const auto adopt = [=, this] { take(source, whole); };
                       source.lesson.problem.isEmpty() ? guard(adopt) : adopt();
                   });
}

void LessonDraft::take(files::LessonText source, const QString& path, bool unsaved) {
    if (!source.lesson.problem.isEmpty()) {
        studio_.notify(source.lesson.problem, Stage::Bad);
        return;
    }
    ++taken_;
    source_ = std::move(source);
    path_ = path;
    savedText_ = unsaved ? QString() : source_.text;
    outside_.reset();
    fileProblem_.clear();
    earlier_.clear();
    later_.clear();
    topic_.clear();
    watch();
    if (!path_.isEmpty()) {
        studio_.preferences()->rememberLesson(path_);
    }
    emit changed();
    emit opened();
}

void LessonDraft::change(files::LessonText source, int slide, int shown, const QString& topic) {
    if (source.text == source_.text) {
        return;
    }
    if (std::exchange(topic_, topic) != topic || topic.isEmpty()) {
        earlier_.push_back({source_.text, slide, shown});
    }
    later_.clear();
    source_ = std::move(source);
    emit revised(shown, !topic.isEmpty());
    emit changed();
}

void LessonDraft::travel(std::vector<Version>& from, std::vector<Version>& to) {
    if (from.empty()) {
        return;
    }
    const Version version = from.back();
    from.pop_back();
    to.push_back({source_.text, version.leaving, version.arriving});
    topic_.clear();
    source_ = files::readLessonText(version.text, source_.name, builtInPuzzlesById());
    emit revised(version.arriving, false);
    emit changed();
}

void LessonDraft::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    // Most editors put a new file in the place of the old, which only the folder hears of.
    if (!path_.isEmpty() && files::isUtf8(path_)) {
        watcher_.addPaths({path_, QFileInfo(path_).path()});
    }
}

void LessonDraft::followFile(const files::LessonText& found) {
    // Any other file of the folder brings this here too, and a fault is told only once.
    const QString problem = found.text.isEmpty() ? QString() : found.lesson.problem;
    if (const QString told = std::exchange(fileProblem_, problem);
        told != problem && (!problem.isEmpty() || studio_.notice() == told)) {
        studio_.notify(problem, Stage::Bad);
    }
    if (!found.lesson.problem.isEmpty() || found.text == savedText_ ||
        (outside_ && outside_->text == found.text)) {
        return;
    }
    const bool own = modified() && found.text != source_.text;
    outside_ = found;
    if (own) {
        emit changed();
        return;
    }
    takeOutside();
    if (!studio_.presenting) {
        studio_.notify(tr("%1 was changed outside, and has been read again.").arg(fileName()),
                       Stage::Good);
    }
}

void LessonDraft::takeOutside() {
    if (const std::optional<files::LessonText> found = outside_) {
        keepOwn();
        change(*found, -1, -1);
    }
}

void LessonDraft::keepOwn() {
    if (outside_) {
        savedText_ = outside_->text;
        outside_.reset();
        emit changed();
    }
}

void LessonDraft::save() {
    if (!path_.isEmpty() && savedText_.contains(QChar::ReplacementCharacter)) {
        studio_.notify(
            tr("%1 is not in UTF-8, so saving over it would spoil its text.").arg(fileName()),
            Stage::Active);
        askForPath();
    } else {
        path_.isEmpty() ? askForPath() : saveTo(path_, true);
    }
}

void LessonDraft::askForPath() {
    // A restored draft has no file, but still has the name of the one that it came from.
    const QString name = path_.isEmpty() ? source_.name : fileName();
    emit needsPath(name.endsWith(u".lesson") || !path_.isEmpty()
                       ? QFileInfo(name).completeBaseName()
                       : title().left(60).replace(u'/', u'-'));
}

void LessonDraft::saveAs(const QUrl& url) {
    if (url.isLocalFile()) {
        saveTo(url.toLocalFile(), false);
    } else {
        answerCancel();
        studio_.notify(tr("Files can be saved only on this computer."), Stage::Bad);
    }
}

void LessonDraft::saveTo(const QString& path, bool checked) {
    topic_.clear();
    onDisk([=, this, text = source_.text, known = savedText_]() -> std::function<void()> {
        if (const QString found = checked ? files::readLessonSource(path, {}).text : QString();
            !found.isEmpty() && found != known && found != text) {
            return [this] {
                question_ = Question::ChangedOnDisk;
                emit changed();
            };
        }
        if (const std::optional<QString> problem = files::saveAtomically(path, text.toUtf8())) {
            return [this, problem] {
                studio_.notify(*problem, Stage::Bad);
                answerCancel();
            };
        }
        return [=, this] {
            path_ = path;
            savedText_ = text;
            outside_.reset();
            watch();
            studio_.preferences()->rememberLesson(path_);
            studio_.notify(tr("Saved as %1.").arg(fileName()), Stage::Good);
            emit changed();
            if (pending_) {
                guard(std::exchange(pending_, {}));
            }
        };
    });
}

Prompt LessonDraft::prompt() const {
    if (question_ == Question::ChangedOnDisk) {
        return {tr("The file has changed"),
                tr("Another window or program has changed “%1” since it was opened or saved here. "
                   "Replacing it loses those changes.")
                    .arg(fileName()),
                tr("Replace"), tr("Save a copy…")};
    }
    if (question_ == Question::Unsaved) {
        return {tr("Save your lesson?"), tr("“%1” has changes that are not saved.").arg(title()),
                tr("Discard changes"), tr("Save")};
    }
    return {};
}

void LessonDraft::answerSafely() {
    const Question question = std::exchange(question_, Question::None);
    emit changed();
    if (question == Question::Unsaved) {
        save();
    } else {
        emit needsPath(tr("%1 (copy)").arg(QFileInfo(fileName()).completeBaseName()));
    }
}

void LessonDraft::answerRiskily() {
    const Question question = std::exchange(question_, Question::None);
    emit changed();
    if (question == Question::ChangedOnDisk) {
        saveTo(path_, false);
    } else if (pending_) {
        std::exchange(pending_, {})();
    }
}

void LessonDraft::answerCancel() {
    question_ = Question::None;
    pending_ = {};
    emit changed();
}

} // namespace tansaku
