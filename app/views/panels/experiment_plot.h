#pragma once

#include "app/studio/experiments/experiment.h"
#include "app/views/painted_view.h"

namespace tansaku {

/// An experiment's results, drawn again as they come in.
class ExperimentPlot : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Experiment* experiment MEMBER experiment_ NOTIFY experimentChanged)
    Q_PROPERTY(Measure measure MEMBER measure_ NOTIFY changed)
    Q_PROPERTY(Scale axis MEMBER axis_ NOTIFY changed)
    Q_PROPERTY(qreal zoom MEMBER zoom_ NOTIFY changed)
    Q_PROPERTY(bool logarithmic READ logarithmic NOTIFY logarithmicChanged)

public:
    /// `experiment::Measure`, for QML. The answer is the optimum, or the count.
    enum Measure : std::uint8_t { Nodes, Time, Success, Answer };
    Q_ENUM(Measure)
    enum Scale : std::uint8_t { Automatic, Linear, Logarithmic };
    Q_ENUM(Scale)

    explicit ExperimentPlot(QQuickItem* parent = nullptr);

    [[nodiscard]] bool logarithmic() const { return logarithmic_; }
    /// Null until the experiment has started.
    [[nodiscard]] const experiment::Results* results() const;
    /// There must be results. A `portable` one names a font to fall back on, which Qt cannot read.
    [[nodiscard]] QByteArray svg(QSizeF size, bool portable, qreal scale = 1) const;

signals:
    void experimentChanged();
    void changed();
    void logarithmicChanged();

protected:
    void snapshot() override;
    void draw(QPainter& painter) override;

private:
    void refresh();

    QPointer<Experiment> experiment_;
    QMetaObject::Connection following_;
    Measure measure_ = Nodes;
    Scale axis_ = Automatic;
    /// Of the type and the marks, for a projector.
    qreal zoom_ = 1;
    bool logarithmic_ = false;
    QByteArray shown_;
};

} // namespace tansaku
