#pragma once

#include "app/files/settings.h"
#include "app/studio/scene.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <any>

class QPainter;

namespace tansaku {

struct BoardFrame;

/// How a person has chosen to look at a board. Every stage keeps one for each room that it has
/// shown. A room whose board offers such choices derives from it, with properties for its QML.
class ViewState : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A stage has one.")

public:
    /// One way to draw the board on a page, where nobody can steer it.
    struct Angle {
        QString name;
        std::function<void(QPainter&, const BoardFrame&)> paint;
    };

    /// The choices for a slide's `view:` line, and the way back. What is left out is as usual.
    [[nodiscard]] virtual files::Settings kept() const { return {}; }
    virtual void restore(const files::Settings& /*kept*/) {}
    /// The first is the nearest to the screen. With none, the room's painter draws all there is.
    [[nodiscard]] virtual std::vector<Angle> angles() const { return {}; }

    /// A copy of the choices, in a type of the room's own, for its painter on any thread.
    [[nodiscard]] virtual std::any settings() const { return {}; }
    /// The stage has a board of another shape.
    virtual void forgetBoard() {}
    virtual void followScene(const Scene& /*scene*/, const Pointer& /*pointer*/) {}
    virtual void followCursor(const Scene& /*scene*/, Target /*cursor*/) {}
    /// A click on a target that is not in reach only moves the cursor there.
    [[nodiscard]] virtual bool inReach(const Scene& /*scene*/, Target /*target*/) const {
        return true;
    }

signals:
    /// A person has changed a choice, so the board is drawn again.
    void changed();
};

} // namespace tansaku
