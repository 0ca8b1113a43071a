#include "app/studio/row_model.h"

namespace tansaku {

RowModel::RowModel(QObject* owner, QByteArrayList roles, std::function<std::vector<Row>()> read)
    : QAbstractListModel(owner), roles_(std::move(roles)), read_(std::move(read)) {
    onLanguageChange(this, &RowModel::refresh);
}

const std::vector<RowModel::Row>& RowModel::rows() const {
    if (!rows_) {
        rows_ = read_();
    }
    return *rows_;
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return checkIndex(index, CheckIndexOption::IndexIsValid)
               ? rows()[index.row()].value(role - Qt::UserRole)
               : QVariant();
}

QHash<int, QByteArray> RowModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < roles_.size(); ++role) {
        names[Qt::UserRole + role] = roles_[role];
    }
    return names;
}

void RowModel::refresh() {
    if (!rows_) {
        return;
    }
    std::vector<Row> fresh = read_();
    const int before = count();
    const int after = static_cast<int>(fresh.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        rows_->resize(after);
        endRemoveRows();
    }
    for (int row = 0; row < std::min(before, after); ++row) {
        if ((*rows_)[row] != fresh[row]) {
            (*rows_)[row] = fresh[row];
            emit dataChanged(index(row), index(row));
        }
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        rows_ = std::move(fresh);
        endInsertRows();
    }
    if (after != before) {
        emit countChanged();
    }
}

} // namespace tansaku
