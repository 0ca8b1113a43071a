#include "app/studio/documents/recovery.h"

#include "app/files/reading.h"
#include "app/files/saving.h"
#include "app/files/writing.h"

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
    for (const QFileInfo& copy : QDir(folder).entryInfoList({"*.tansaku"}, QDir::Files)) {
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

} // namespace

QString Orphan::description() const {
    const QString time = written.toString("yyyy-MM-dd hh:mm");
    if (!document) {
        return Recovery::tr("A copy of unsaved work from %1 cannot be restored. %2 It is in %3.")
            .arg(time, problem, QFileInfo(path).path());
    }
    QStringList parts{
        fileName,
        document->title.isEmpty() ? QString()
                                  : Recovery::tr("“%1”").arg(document->title.simplified().left(60)),
        roomOf(document->puzzle).summary(document->puzzle),
        document->game.played == 0 ? QString()
                                   : Recovery::tr("moves: %1").arg(document->game.played)};
    parts.removeAll(QString());
    return computer.isEmpty()
               ? Recovery::tr("Unsaved work from %1: %2.").arg(time, parts.join(", "))
               : Recovery::tr("Unsaved work from %1: %2. It was left by the computer %3, where it "
                              "may still be open.")
                     .arg(time, parts.join(", "), computer);
}

Recovery::Recovery(std::vector<Workspace*> workspaces, QObject* parent)
    : QObject(parent), workspaces_(std::move(workspaces)) {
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
    for (const Workspace* workspace : workspaces_) {
        // The timer is not restarted, or steady typing would put the copy off for ever.
        connect(workspace, &Workspace::changed, this, [this] {
            if (!timer_.isActive()) {
                timer_.start();
            }
        });
    }
    findOrphans();
}

void Recovery::write() {
    struct Copy {
        QString path;
        QString fileName;
        std::optional<files::Document> document;
    };
    std::vector<Copy> copies;
    for (const Workspace* workspace : workspaces_) {
        const QString name =
            QString::fromStdString(std::string(kindId(kindOf(workspace->puzzle()))));
        copies.push_back(
            {folder_ + "/" + name + ".tansaku", workspace->fileName(),
             workspace->modified() ? std::optional(workspace->document()) : std::nullopt});
    }
    if (lock_ && !QFile::exists(lock_->fileName())) {
        lock_.reset();
    }
    if (!lock_ && !folder_.isEmpty() && root_.mkpath(folder_)) {
        lock_ = takeLock(folder_);
    }
    std::ranges::any_of(workspaces_, &Workspace::modified) ? watchdog_.start() : watchdog_.stop();
    writer_.start([this, copies] {
        std::optional<QString> problem;
        for (const auto& [path, fileName, document] : copies) {
            const QByteArray bytes =
                document ? files::write(*document, "tansaku").text.toUtf8() : QByteArray();
            if (!document) {
                QFile::remove(path);
            } else if (!problem && files::digestOfFile(path) != files::digestOf(bytes)) {
                problem = files::saveAtomically(path, bytes);
            }
            if (document && !problem && contentOf(labelOf(path)) != fileName) {
                problem = files::saveAtomically(labelOf(path), fileName.toUtf8());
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
            const files::Reading reading = files::readFile(copy);
            orphans_.push_back({copy, QFileInfo(copy).lastModified(),
                                reading.entries.empty()
                                    ? std::nullopt
                                    : std::optional(reading.entries.front().document),
                                reading.problems.join(u' '), contentOf(labelOf(copy)),
                                holder.value_or(QString()), lock});
        }
    }
    std::ranges::stable_sort(orphans_, std::greater{}, [](const Orphan& orphan) {
        return std::pair(orphan.document.has_value(), orphan.written.toMSecsSinceEpoch());
    });
    emit orphansChanged();
}

} // namespace tansaku
