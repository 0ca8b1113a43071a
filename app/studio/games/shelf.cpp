#include "app/studio/games/shelf.h"

#include "app/files/reading.h"
#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/files/writing.h"

#include <QSettings>
#include <QUuid>

#include <algorithm>

namespace tansaku {
namespace {

QString keyOf(const Workspace& workspace) {
    return files::textOf(kindId(workspace.room()->kind()));
}

/// Dealt, and then passed over for another.
bool untouched(const files::Document& document) {
    return document.deal && std::ssize(document.game.moves) <= document.deal->opening &&
           document.title.isEmpty() && document.notes.isEmpty();
}

} // namespace

Shelf::Shelf(std::vector<Workspace*> workspaces, QObject* parent)
    : QObject(parent), workspaces_(std::move(workspaces)) {
    writer_.setMaxThreadCount(1);
    for (const auto& [timer, milliseconds] : {std::pair(&soon_, 1000), {&later_, 15'000}}) {
        timer->setSingleShot(true);
        timer->setInterval(milliseconds);
        connect(timer, &QTimer::timeout, this, &Shelf::write);
    }
}

Shelf::~Shelf() {
    const QSignalBlocker quiet(this);
    flush();
}

Shelf::Found Shelf::read(const QStringList& paths) {
    Found found;
    for (const QString& path : paths) {
        const files::Reading reading = files::readFile(path);
        if (reading.entries.empty()) {
            found.problems += reading.problems;
        } else {
            found.entries.push_back({std::make_shared<ShelfPlace>(path, reading.digest),
                                     reading.entries.front().document,
                                     QFileInfo(path).lastModified()});
        }
    }
    return found;
}

void Shelf::start(const QString& folder, bool resume) {
    folder_.setPath(folder);
    const QSettings index(indexPath(), QSettings::IniFormat);
    for (Workspace* workspace : workspaces_) {
        const QString name = resume ? index.value(keyOf(*workspace)).toString() : QString();
        for (const Entry& entry :
             read(QStringList(name.isEmpty() ? 0 : 1, folder_.filePath(name))).entries) {
            if (kindOf(entry.document.puzzle) == workspace->room()->kind()) {
                entries_.push_back(entry);
                held_[keyOf(*workspace)] = entry.place;
                workspace->load(entry.document, {.place = entry.place});
            }
        }
        connect(workspace, &Workspace::changed, this, [=, this] { follow(*workspace, false); });
        connect(workspace, &Workspace::gameChanged, this, [=, this] { follow(*workspace, true); });
        connect(workspace, &Workspace::totalsChanged, this,
                [=, this] { followTotals(*workspace); });
    }
    readTheRest();
}

/// It goes ahead of every write, so it finds no file that this window has made.
void Shelf::readTheRest() {
    QStringList known;
    for (const Entry& entry : entries_) {
        known << entry.place->path;
    }
    writer_.start([this, known, folder = folder_.path()] {
        QStringList paths;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.tansaku"}, QDir::Files)) {
            paths << file.filePath();
        }
        paths.removeIf([&](const QString& path) { return known.contains(path); });
        QMetaObject::invokeMethod(this, [this, found = read(paths)] {
            entries_.insert(entries_.end(), found.entries.begin(), found.entries.end());
            std::ranges::stable_sort(entries_, std::greater{}, [](const Entry& entry) {
                return entry.played.toMSecsSinceEpoch();
            });
            problems_ = found.problems;
            emit listed();
        });
    });
}

void Shelf::follow(Workspace& workspace, bool moved) {
    const bool dealt = workspace.document().deal && workspace.fileName().isEmpty();
    if (!workspace.place() && (dealt || (moved && !workspace.game().moves.empty()))) {
        workspace.setPlace(std::make_shared<ShelfPlace>());
        return;
    }
    const std::shared_ptr<ShelfPlace> place = workspace.place();
    if (const auto before = std::exchange(held_[keyOf(workspace)], place); before != place) {
        unindexed_[keyOf(workspace)] = place;
        letGo(before);
    }
    if (place) {
        Entry entry{place, workspace.document(), QDateTime::currentDateTime(), true};
        entry.document.view = workspace.choice()->view();
        const auto old = std::ranges::find(entries_, place, &Entry::place);
        if (old == entries_.end() || old->document != entry.document) {
            std::erase_if(entries_, [&](const Entry& each) { return each.place == place; });
            entries_.insert(entries_.begin(), std::move(entry));
        }
    }
    // It is not restarted, or steady play would put the write off for ever.
    if (!soon_.isActive()) {
        soon_.start();
    }
}

void Shelf::followTotals(const Workspace& workspace) {
    const auto entry = std::ranges::find(entries_, workspace.place(), &Entry::place);
    if (entry != entries_.end()) {
        entry->document.game.seconds = workspace.game().seconds;
        entry->document.game.hints = workspace.game().hints;
        entry->unwritten = true;
        if (!later_.isActive()) {
            later_.start();
        }
    }
}

void Shelf::letGo(const std::shared_ptr<ShelfPlace>& place) {
    const auto entry = std::ranges::find(entries_, place, &Entry::place);
    if (entry != entries_.end() && untouched(entry->document)) {
        remove(place);
    }
}

void Shelf::remove(const std::shared_ptr<ShelfPlace>& place) {
    writer_.start([place] {
        // Another window may have played on in it.
        if (!place->path.isEmpty() && files::digestOfFile(place->path) == place->digest) {
            QFile::remove(place->path);
        }
        place->path.clear();
    });
    std::erase_if(entries_, [place](const Entry& entry) { return entry.place == place; });
    emit listed();
}

QString Shelf::newPath() const {
    return folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".tansaku");
}

std::optional<QString> Shelf::store(const Entry& entry) const {
    ShelfPlace& place = *entry.place;
    // If another window has played on in the same game, both are kept.
    if (place.path.isEmpty() || files::digestOfFile(place.path) != place.digest) {
        QDir().mkpath(folder_.path());
        place.path = newPath();
    }
    const QByteArray bytes = files::write(entry.document, "tansaku").text.toUtf8();
    std::optional<QString> problem = files::saveAtomically(place.path, bytes);
    place.digest = problem ? place.digest : files::digestOf(bytes);
    place.failed = problem.has_value();
    return problem;
}

void Shelf::write() {
    std::vector<Entry> due;
    for (Entry& entry : entries_) {
        if (std::exchange(entry.unwritten, false) || entry.place->failed) {
            due.push_back(entry);
        }
    }
    // A write may move a game to another file.
    for (const auto& [key, place] : held_) {
        if (std::ranges::count(due, place, &Entry::place) != 0) {
            unindexed_[key] = place;
        }
    }
    if (due.empty() && unindexed_.empty()) {
        return;
    }
    writer_.start([this, due, open = std::exchange(unindexed_, {})] {
        std::optional<QString> problem;
        for (const Entry& entry : due) {
            const std::optional<QString> own = store(entry);
            problem = own ? own : problem;
        }
        QSettings index(indexPath(), QSettings::IniFormat);
        for (const auto& [key, place] : open) {
            index.setValue(key, place ? QFileInfo(place->path).fileName() : QString());
        }
        if (!failing_.exchange(problem.has_value()) && problem) {
            emit failed(tr("Games cannot be kept, so save yours yourself. %1").arg(*problem));
        }
    });
}

void Shelf::flush() {
    write();
    writer_.waitForDone();
}

} // namespace tansaku
