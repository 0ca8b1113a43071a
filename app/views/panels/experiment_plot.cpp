#include "app/views/panels/experiment_plot.h"

#include "app/reports/experiment_report.h"

#include <QSvgRenderer>

namespace tansaku {

ExperimentPlot::ExperimentPlot(QQuickItem* parent) : PaintedView(parent) {
    connect(this, &ExperimentPlot::changed, this, &ExperimentPlot::refresh);
    connect(this, &ExperimentPlot::experimentChanged, this, [this] {
        disconnect(following_);
        if (experiment_ != nullptr) {
            following_ =
                connect(experiment_, &Experiment::advanced, this, &ExperimentPlot::refresh);
        }
        refresh();
    });
}

const experiment::Results* ExperimentPlot::results() const {
    return experiment_ != nullptr ? experiment_->results() : nullptr;
}

void ExperimentPlot::refresh() {
    const bool wanted =
        axis_ == Logarithmic || (axis_ == Automatic && results() != nullptr &&
                                 reports::suitsLogAxis(*results(), experiment::Measure{measure_}));
    if (std::exchange(logarithmic_, wanted) != wanted) {
        emit logarithmicChanged();
    }
    invalidate();
}

QByteArray ExperimentPlot::svg(QSizeF size, bool portable, qreal scale) const {
    return reports::svgOf(*results(), experiment::Measure{measure_}, logarithmic_,
                          {size, scale, look().fontFamily + (portable ? ", sans-serif" : ""),
                           look().card.name(), look().line.name(), look().muted.name(),
                           look().ink.name(), look().distinct});
}

void ExperimentPlot::snapshot() {
    shown_ = results() != nullptr && !size().isEmpty() ? svg(size(), false, look().scaled(zoom_))
                                                       : QByteArray();
}

void ExperimentPlot::draw(QPainter& painter) {
    if (!shown_.isEmpty()) {
        QSvgRenderer(shown_).render(&painter, boundingRect());
    }
}

} // namespace tansaku
