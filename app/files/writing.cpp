#include "app/files/writing.h"

#include "app/files/native.h"
#include "app/files/room.h"

namespace tansaku::files {
namespace {

void addGameLosses(const Document& document, int holds, QStringList& dropped) {
    if (document.game == Game{}) {
        return;
    }
    if ((holds & (position | positionInPuzzle)) != 0 &&
        !positionOf(document.puzzle, document.game).corners.empty()) {
        dropped.append(translate("files", "The corner marks are left out."));
    }
    if ((holds & position) != 0) {
        dropped.append(
            translate("files", "The order of the moves, the colours and the clock are left out."));
    } else if ((holds & positionInPuzzle) != 0) {
        dropped.append(translate("files", "The player's entries and pencil marks become part of "
                                          "the puzzle, and the rest of the game is left out."));
    } else {
        dropped.append(translate("files", "The player's entries and marks are left out."));
    }
}

QStringList lossesOf(const Document& document, int holds, const QStringList& ofPuzzle) {
    QStringList dropped;
    if ((holds & titleAndNotes) == 0 && !document.title.isEmpty()) {
        dropped.append(translate("files", "The title is left out."));
    }
    if ((holds & titleAndNotes) == 0 && !document.notes.isEmpty()) {
        dropped.append(translate("files", "The notes are left out."));
    }
    dropped += ofPuzzle;
    addGameLosses(document, holds, dropped);
    if (document.view && (document.view->step > 0 || (holds & chosenGoal) == 0)) {
        dropped.append(translate("files", "The view of the search is left out."));
    }
    return dropped;
}

} // namespace

std::vector<Format> formatsFor(PuzzleKind kind) {
    std::vector<Format> formats;
    for (const Writer& writer : roomOf(kind).writers) {
        formats.push_back({writer.id, translate("files", writer.name), writer.extension,
                           (writer.holds & encoding) != 0, (writer.holds & link) != 0,
                           (writer.holds & chosenGoal) != 0});
    }
    formats.push_back({"tansaku", translate("files", "Tansaku file"), "tansaku"});
    return formats;
}

Written write(const Document& document, const QString& formatId) {
    if (formatId == u"tansaku") {
        return writeNative(document);
    }
    for (const Writer& writer : roomOf(kindOf(document.puzzle)).writers) {
        if (formatId == QLatin1String(writer.id)) {
            Written written = writer.write(document);
            written.dropped = lossesOf(document, writer.holds, written.dropped);
            return written;
        }
    }
    throw std::invalid_argument("this puzzle has no format " + formatId.toStdString());
}

std::optional<QString> usualText(const Puzzle& puzzle) {
    const QString text = write({puzzle}, formatsFor(kindOf(puzzle)).front().id).text;
    const Reading back = readText(text, {});
    const bool whole = back.entries.size() == 1 && back.entries.front().document.puzzle == puzzle;
    return whole ? std::optional(text) : std::nullopt;
}

QString wholeText(const Puzzle& puzzle) {
    return usualText(puzzle).value_or(write({puzzle}, "tansaku").text);
}

} // namespace tansaku::files
