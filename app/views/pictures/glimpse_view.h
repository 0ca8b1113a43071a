#pragma once

#include "app/studio/engine_choice.h"
#include "app/views/painted_view.h"

namespace tansaku {

struct Glimpse;

/// An engine at work, small and still: its board, beside its own picture, its tree or its curve.
class GlimpseView : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::EngineChoice* choice MEMBER choice_ NOTIFY changed)
    Q_PROPERTY(QString engine MEMBER engine_ NOTIFY changed)

public:
    explicit GlimpseView(QQuickItem* parent = nullptr);

    /// Null until it has been made.
    [[nodiscard]] const Glimpse* glimpse() const { return glimpse_.get(); }

signals:
    void changed();

protected:
    void snapshot() override;
    void draw(QPainter& painter) override;

private:
    void takeArrival(const QString& engine);

    EngineChoice* choice_ = nullptr;
    QString engine_;
    std::shared_ptr<const Glimpse> glimpse_;
};

} // namespace tansaku
