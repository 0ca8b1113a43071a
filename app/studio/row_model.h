#pragma once

#include "app/studio/language.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <ranges>

namespace tansaku {

/// A list for a `Repeater` or a view. When it changes, the delegates of the rows that remain are
/// kept and given their new values, so a counter or a change of language makes no new items.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by `modelOf`.")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    /// A value for each role.
    using Row = QVarLengthArray<QVariant, 4>;

    /// `read` is first called when the rows are wanted, and again after a change of language.
    RowModel(QObject* owner, QByteArrayList roles, std::function<std::vector<Row>()> read);

    [[nodiscard]] int count() const { return static_cast<int>(rows().size()); }
    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return count(); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    void refresh();

signals:
    void countChanged();

private:
    [[nodiscard]] const std::vector<Row>& rows() const;

    QByteArrayList roles_;
    std::function<std::vector<Row>()> read_;
    /// Empty until someone looks, so that a list which is never shown costs nothing.
    mutable std::optional<std::vector<Row>> rows_;
};

/// The model of the structs that `read(owner)` lists, which is read again at each `changed`. The
/// struct's `listRoles` gives each member under the name by which a delegate requires it.
template <class Owner, class Read, class Signal>
RowModel* modelOf(Owner* owner, Read read, Signal changed) {
    using Entry = std::ranges::range_value_t<std::invoke_result_t<Read, Owner*>>;
    QByteArrayList roles;
    Entry{}.listRoles([&](const char* name, const auto& /*value*/) { roles << name; });
    auto* model = new RowModel(owner, roles, [owner, read] {
        std::vector<RowModel::Row> rows;
        for (const Entry& entry : std::invoke(read, owner)) {
            RowModel::Row& row = rows.emplace_back();
            entry.listRoles([&](const char* /*name*/, const auto& value) {
                row << QVariant::fromValue(value);
            });
        }
        return rows;
    });
    QObject::connect(owner, changed, model, &RowModel::refresh);
    return model;
}

} // namespace tansaku
