#include "app/studio/room.h"

#include "app/files/words.h"

namespace tansaku {
namespace {

void fill(QStandardItemModel& model, const Room::KeyHelp::Lines& lines) {
    model.setItemRoleNames({{Qt::DisplayRole, "keys"}, {Qt::ToolTipRole, "action"}});
    model.clear();
    for (const auto& [keys, action] : lines) {
        auto* item = new QStandardItem(keys);
        item->setToolTip(action);
        model.appendRow(item);
    }
}

} // namespace

QString Room::id() const {
    return files::textOf(kindId(kind()));
}

void Room::retranslate() {
    const KeyHelp help = keyHelp();
    fill(drawingKeys_, help.drawing);
    fill(playingKeys_, help.playing);
    fill(viewingKeys_, help.viewing);
    emit retranslated();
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
