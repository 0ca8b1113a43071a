#pragma once

#include "app/views/panels/run_view.h"

#include <set>

namespace tansaku {

/// A series thinned to about one bucket a pixel.
std::vector<Series::Bucket> thinned(std::span<const Series::Bucket> buckets, StepNumber last,
                                    int columns);

/// The engine's series against steps, from the start to the cursor, one plot above the other.
class PlotsView : public tansaku::RunView {
    Q_OBJECT
    QML_ELEMENT

public:
    using RunView::RunView;

protected:
    void snapshot() override;
    void draw(QPainter& painter) override;

private:
    void drawPlot(QPainter& painter, const QRectF& area, const std::vector<int>& members,
                  bool lowest) const;
    void drawKey(QPainter& painter, const QRectF& area, const std::vector<int>& members) const;

    std::vector<std::vector<Series::Bucket>> series_;
    /// The plots that the run has measured anything for. Some serve only one of an engine's goals.
    std::set<int> fed_;
};

} // namespace tansaku
