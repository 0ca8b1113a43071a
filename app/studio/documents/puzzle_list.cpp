#include "app/studio/documents/puzzle_list.h"

#include "app/studio/background_task.h"
#include "app/studio/figures.h"

namespace tansaku {

void PuzzleList::assign(const QString& name, std::shared_ptr<const files::Reading> reading) {
    beginResetModel();
    name_ = name;
    destroyInBackground(
        std::const_pointer_cast<files::Reading>(std::exchange(reading_, std::move(reading))));
    endResetModel();
    emit assigned();
}

void PuzzleList::reword(const QString& name, std::shared_ptr<const files::Reading> reading) {
    name_ = name;
    reading_ = std::move(reading);
    emit dataChanged(index(0), index(count() - 1));
    emit assigned();
}

QString PuzzleList::heading() const {
    return tr("%1: %2 puzzles").arg(name_, grouped(count()));
}

QString PuzzleList::problems() const {
    constexpr int shown = 3;
    QStringList lines = reading_ ? reading_->problems + reading_->notices : QStringList();
    if (const qsizetype more = lines.size() - shown; more > 0) {
        lines = lines.first(shown) << tr("Further messages: %1.").arg(grouped(more));
    }
    return lines.join('\n');
}

const files::Document* PuzzleList::at(int row) const {
    return row >= 0 && row < count() ? &reading_->entries[row].document : nullptr;
}

QVariant PuzzleList::data(const QModelIndex& index, int role) const {
    const files::Document* document = at(index.row());
    if (document == nullptr) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return document->title.isEmpty() ? tr("Puzzle %1").arg(grouped(index.row() + 1))
                                         : document->title;
    }
    return document->notes.isEmpty()
               ? tr("line %1").arg(grouped(reading_->entries[index.row()].line))
               : document->notes;
}

QHash<int, QByteArray> PuzzleList::roleNames() const {
    return {{Qt::DisplayRole, "title"}, {Qt::ToolTipRole, "notes"}};
}

} // namespace tansaku
