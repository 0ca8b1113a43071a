#pragma once

#include "engine/maze/generator.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// The numbers that a generated maze is to have, for a class that has come only so far.
class MazeNumbers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whatever generates mazes has them.")
    Q_PROPERTY(int smallest MEMBER smallest NOTIFY changed)
    Q_PROPERTY(int largest MEMBER largest NOTIFY changed)
    Q_PROPERTY(int cap MEMBER cap NOTIFY changed)

public:
    using QObject::QObject;

    void applyTo(maze::Recipe& recipe) const {
        if (largest != 0) {
            recipe.setNumbers(smallest, largest);
        }
        if (cap != 0) {
            recipe.highestTotal = cap;
        }
    }

    int smallest = 1;
    /// 0 leaves the generator its usual numbers.
    int largest = 0;
    /// On totals. 0 for none.
    int cap = 0;

signals:
    void changed();
};

} // namespace tansaku
