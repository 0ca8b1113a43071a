#pragma once

#include "app/studio/background_task.h"
#include "engine/sudoku/puzzle.h"

#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// The sudoku generator, off the GUI thread.
class SudokuMaker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The sudoku's drawing stage has one.")
    Q_PROPERTY(QList<QString> demands READ demands NOTIFY wordsChanged)
    Q_PROPERTY(QList<QString> symmetries READ symmetries NOTIFY wordsChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)

public:
    explicit SudokuMaker(QObject* parent = nullptr);

    /// The grades, then the techniques that a puzzle can be asked to need.
    [[nodiscard]] static QStringList demands();
    [[nodiscard]] static QStringList symmetries();
    [[nodiscard]] bool busy() const { return task_.busy(); }

    /// `demand` and `symmetry` are indices into those lists.
    Q_INVOKABLE void generate(int size, int demand, int symmetry, int seed);
    Q_INVOKABLE void cancel() { task_.cancel(); }

signals:
    void wordsChanged();
    void busyChanged();
    void made(const tansaku::sudoku::Puzzle& puzzle, const QString& caveat);
    void failed(const QString& reason);

private:
    BackgroundTask task_;
};

} // namespace tansaku
