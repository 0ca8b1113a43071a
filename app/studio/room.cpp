#include "app/studio/room.h"

#include "app/files/words.h"

namespace tansaku {

Room::Room(const Traits& traits) : traits_(traits) {
    onLanguageChange(this, &Room::retranslated);
}

RowModel* Room::keyModel(KeyHelp::Lines KeyHelp::* part) {
    return modelOf(
        this, [part](const Room* room) { return room->keyHelp().*part; }, &Room::retranslated);
}

const QList<Room*>& rooms() {
#define TANSAKU_LIST_ROOM(puzzle) &puzzle::studioRoom(),
    static const std::array table{TANSAKU_ROOMS(TANSAKU_LIST_ROOM)};
#undef TANSAKU_LIST_ROOM
    static_assert(table.size() == puzzleKinds.size(), "Every kind of puzzle needs a room.");
    static const QList<Room*> list(table.begin(), table.end());
    return list;
}

QString variableName(const Puzzle& puzzle, int variable) {
    return files::words({{"%1"}, {Variable{variable}}}, namerOf(puzzle));
}

} // namespace tansaku
