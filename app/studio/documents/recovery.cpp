#include "app/studio/documents/recovery.h"

#include "app/files/reading.h"
#include "app/files/saving.h"
#include "app/files/writing.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/lesson_draft.h"

#include <QSysInfo>
#include <QUuid>

namespace tansaku {
namespace {

std::unique_ptr<QLockFile> takeLock(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + "/lock");
    // Age must not make a lock stale: only the death of its process does.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

QStringList copiesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& copy :
         QDir(folder).entryInfoList({"*.tansaku", "*.lesson"}, QDir::Files)) {
        paths << copy.filePath();
    }
    return paths;
}

/// Holds the name of the file that a copy is a change to.
QString labelOf(const QString& copy) {
    return copy + ".name";
}

QString contentOf(const QString& path) {
    constexpr int enough = 4096;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(enough)) : QString();
}

/// For a folder whose lock cannot be taken: nothing while a window on this computer holds it, else
/// the name of the other computer, which is empty when the lock itself is damaged.
std::optional<QString> otherHolderOf(const QString& folder) {
    // Qt writes the process, the program, the host's name and the machine's id, a line each.
    const QStringList lines = contentOf(folder + "/lock").split(u'\n');
    QString host = lines.value(2);
    const QString machine = lines.value(3);
    const QString ours = QSysInfo::machineUniqueId();
    if (host == QSysInfo::machineHostName() &&
        (machine.isEmpty() || ours.isEmpty() || machine == ours)) {
        return std::nullopt;
    }
    return host;
}

struct Copy {
    QString path;
    QString fileName;
    /// Empty when there is nothing unsaved.
    std::function<QString()> text;

    /// Returns the message on failure.
    [[nodiscard]] std::optional<QString> write() const {
        const QByteArray bytes = text().toUtf8();
        std::optional<QString> problem;
        if (files::digestOfFile(path) != files::digestOf(bytes)) {
            problem = files::saveAtomically(path, bytes);
        }
        if (!problem && contentOf(labelOf(path)) != fileName) {
            problem = files::saveAtomically(labelOf(path), fileName.toUtf8());
        }
        return problem;
    }
};

Orphan orphanAt(const QString& copy) {
    Orphan orphan{.path = copy,
                  .written = QFileInfo(copy).lastModified(),
                  .fileName = contentOf(labelOf(copy))};
    if (copy.endsWith(u".lesson")) {
        files::LessonText source = files::readLessonSource(copy, builtInPuzzlesById());
        source.name = orphan.fileName.isEmpty() ? source.lesson.title : orphan.fileName;
        orphan.problem = source.lesson.problem;
        orphan.lesson = orphan.problem.isEmpty() ? std::optional(std::move(source)) : std::nullopt;
    } else {
        const files::Reading reading = files::readFile(copy);
        orphan.problem = reading.problems.join(u' ');
        if (!reading.entries.empty()) {
            orphan.document = reading.entries.front().document;
        }
    }
    return orphan;
}

QStringList partsOf(const files::Document& document) {
    return {document.title.isEmpty()
                ? QString()
                : Recovery::tr("“%1”").arg(document.title.simplified().left(60)),
            roomOf(document.puzzle).summary(document.puzzle),
            document.game.played == 0 ? QString()
                                      : Recovery::tr("moves: %1").arg(document.game.played)};
}

} // namespace

QString Orphan::description() const {
    const QString time = written.toString("yyyy-MM-dd hh:mm");
    if (!sound()) {
        return Recovery::tr("A copy of unsaved work from %1 cannot be restored. %2 It is in %3.")
            .arg(time, problem, QFileInfo(path).path());
    }
    QStringList parts{fileName};
    parts += document
                 ? partsOf(*document)
                 : QStringList{Recovery::tr("the lesson “%1”").arg(lesson->lesson.title.left(60)),
                               Recovery::tr("slides: %1").arg(lesson->lesson.slides.size())};
    parts.removeAll(QString());
    return computer.isEmpty()
               ? Recovery::tr("Unsaved work from %1: %2.").arg(time, parts.join(", "))
               : Recovery::tr("Unsaved work from %1: %2. It was left by the computer %3, where it "
                              "may still be open.")
                     .arg(time, parts.join(", "), computer);
}

Recovery::Recovery(std::vector<Workspace*> workspaces, const LessonDraft* draft)
    : workspaces_(std::move(workspaces)), draft_(draft) {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(1500);
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    watchdog_.setInterval(20'000);
    connect(&watchdog_, &QTimer::timeout, this, &Recovery::write);
}

Recovery::~Recovery() {
    writer_.waitForDone();
}

void Recovery::start(const QString& root) {
    root_.setPath(root);
    folder_ = root_.filePath(QUuid::createUuid().toString(QUuid::Id128));
    // The timer is not restarted, or steady typing would put the copy off for ever.
    const auto schedule = [this] {
        if (!timer_.isActive()) {
            timer_.start();
        }
    };
    for (const Workspace* workspace : workspaces_) {
        connect(workspace, &Workspace::changed, this, schedule);
    }
    if (draft_ != nullptr) {
        connect(draft_, &LessonDraft::changed, this, schedule);
    }
    findOrphans();
}

void Recovery::write() {
    std::vector<Copy> copies;
    for (const Workspace* workspace : workspaces_) {
        const QString name =
            QString::fromStdString(std::string(kindId(kindOf(workspace->puzzle()))));
        copies.push_back({folder_ + "/" + name + ".tansaku", workspace->fileName(), {}});
        if (workspace->modified()) {
            copies.back().text = [document = workspace->document()] {
                return files::write(document, "tansaku").text;
            };
        }
    }
    copies.push_back({folder_ + "/draft.lesson", {}, {}});
    if (draft_ != nullptr && draft_->modified()) {
        copies.back().fileName = draft_->fileName();
        copies.back().text = [text = draft_->source().text] { return text; };
    }
    if (lock_ && !QFile::exists(lock_->fileName())) {
        lock_.reset();
    }
    if (!lock_ && !folder_.isEmpty() && root_.mkpath(folder_)) {
        lock_ = takeLock(folder_);
    }
    std::ranges::any_of(copies, [](const Copy& copy) { return copy.text != nullptr; })
        ? watchdog_.start()
        : watchdog_.stop();
    writer_.start([this, copies] {
        std::optional<QString> problem;
        for (const Copy& copy : copies) {
            if (!copy.text) {
                QFile::remove(copy.path);
            } else if (!problem) {
                problem = copy.write();
            }
        }
        if (!failing_.exchange(problem.has_value()) && problem) {
            emit failed(
                tr("Autosave is not working, so save your work yourself. %1").arg(*problem));
        }
    });
}

void Recovery::finish() {
    timer_.stop();
    watchdog_.stop();
    writer_.waitForDone();
    if (lock_) {
        // The copies go while the lock still keeps other windows from offering them.
        for (const QString& copy : copiesIn(folder_)) {
            QFile::remove(copy);
        }
        lock_.reset();
        QDir(folder_).removeRecursively();
    }
}

void Recovery::drop(const QString& path, bool restored) {
    if (restored) {
        write();
        writer_.waitForDone();
    }
    if (!restored || !failing_) {
        QFile::remove(path);
    }
    std::erase_if(orphans_, [&](const Orphan& orphan) { return orphan.path == path; });
    if (QDir folder = QFileInfo(path).dir(); copiesIn(folder.path()).isEmpty()) {
        folder.removeRecursively();
    }
    emit orphansChanged();
}

void Recovery::postpone() {
    orphans_.clear();
    emit orphansChanged();
}

void Recovery::findOrphans() {
    for (const QFileInfo& entry : root_.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = entry.filePath();
        const QStringList copies = copiesIn(folder);
        // An empty folder may belong to a window that has made it but not yet locked it.
        if (copies.isEmpty()) {
            continue;
        }
        const std::optional<QString> holder = otherHolderOf(folder);
        // Another computer's lock is left alone, since its window may be living.
        const std::shared_ptr<QLockFile> lock =
            holder.value_or(QString()).isEmpty() ? takeLock(folder) : nullptr;
        for (const QString& copy : lock || holder ? copies : QStringList()) {
            Orphan& orphan = orphans_.emplace_back(orphanAt(copy));
            orphan.computer = holder.value_or(QString());
            orphan.lock = lock;
        }
    }
    std::ranges::stable_sort(orphans_, std::greater{}, [](const Orphan& orphan) {
        return std::pair(orphan.sound(), orphan.written.toMSecsSinceEpoch());
    });
    emit orphansChanged();
}

} // namespace tansaku
