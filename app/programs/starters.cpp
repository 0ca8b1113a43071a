#include "app/programs/starters.h"

#include "app/files/paths.h"
#include "app/files/saving.h"
#include "app/files/words.h"

#include <QDir>
#include <QStandardPaths>

namespace tansaku::programs {
namespace {

QByteArray resource(const QString& name) {
    QFile file(":/solvers/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QByteArray libraryText() {
    return resource(libraryName.toString());
}

QByteArray starterText(PuzzleKind kind, const Starter& starter) {
    return resource(
        files::fill("%1-%2.py", files::textOf(kindId(kind)), files::textOf(starter.id)));
}

QStringList libraryEnvironment() {
    static const QString folder = [] {
        const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                         "/tansaku/python-" + files::digestOf(libraryText()).toHex().left(12));
        const QString path = cache.filePath(libraryName.toString());
        const bool there = files::digestOfFile(path) == files::digestOf(libraryText()) ||
                           (cache.mkpath(".") && !files::saveAtomically(path, libraryText()));
        return there ? cache.absolutePath() : QString();
    }();
    const QString own = files::pathFrom(qgetenv("PYTHONPATH"));
    return folder.isEmpty()
               ? QStringList()
               : QStringList("PYTHONPATH=" + (own.isEmpty() ? own : own + u':') + folder);
}

std::optional<QString> saveStarter(const QString& path, PuzzleKind kind, const Starter& starter) {
    const QString absolute = files::absolutePathOf(path);
    const QString library = absolute.left(absolute.lastIndexOf(u'/') + 1) + libraryName.toString();
    if (absolute == library) {
        return files::words(TANSAKU_TR("A solver cannot be called tansaku.py, which is the file "
                                       "that it imports."));
    }
    // A later library runs every earlier starter, so only a stranger's file is in the way.
    const QByteArray text = libraryText();
    if (QFile existing;
        !files::openToRead(existing, library) && !text.startsWith(existing.readLine(text.size()))) {
        return files::words(TANSAKU_TR("That folder has a tansaku.py that is not Tansaku’s. Choose "
                                       "another folder."));
    }
    const std::optional<QString> problem = files::saveAtomically(library, text);
    return problem ? problem : files::saveAtomically(path, starterText(kind, starter));
}

} // namespace tansaku::programs
