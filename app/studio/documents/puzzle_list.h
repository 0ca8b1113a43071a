#pragma once

#include "app/files/reading.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// Puzzles to choose from: the library, or a file of many.
class PuzzleList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The document manager has them.")
    Q_PROPERTY(QString name READ name NOTIFY assigned)
    Q_PROPERTY(QString heading READ heading NOTIFY assigned)
    Q_PROPERTY(int count READ count NOTIFY assigned)
    Q_PROPERTY(QString problems READ problems NOTIFY assigned)

public:
    using QAbstractListModel::QAbstractListModel;

    void assign(const QString& name, std::shared_ptr<const files::Reading> reading);
    /// For the same puzzles in another language. A view keeps its place.
    void reword(const QString& name, std::shared_ptr<const files::Reading> reading);

    [[nodiscard]] QString name() const { return name_; }
    /// The name with the number of puzzles.
    [[nodiscard]] QString heading() const;
    [[nodiscard]] int count() const {
        return reading_ ? static_cast<int>(reading_->entries.size()) : 0;
    }
    /// The lines that could not be read.
    [[nodiscard]] QString problems() const;
    /// Null for a row that does not exist.
    [[nodiscard]] const files::Document* at(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return count(); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void assigned();

private:
    QString name_;
    std::shared_ptr<const files::Reading> reading_;
};

} // namespace tansaku
