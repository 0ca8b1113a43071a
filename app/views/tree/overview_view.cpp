#include "app/views/tree/overview_view.h"

#include "app/views/tree/depth_chart.h"
#include "app/views/tree/tree_marks.h"

#include <cmath>
#include <numeric>

namespace tansaku {
namespace {

/// Even one node in a million shows, since a rare visit to a shallow level is a turning point.
constexpr float palest = 0.2F;

} // namespace

OverviewView::OverviewView(QQuickItem* parent) : RunView(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
}

void OverviewView::snapshot() {
    pixels_ = {};
    finds_.clear();
    nodes_ = 0;
    if (!ready() || run().frame().counters.deepest == 0) {
        return;
    }
    const Frame& frame = run().frame();
    const int rows = frame.counters.deepest;
    nodes_ = std::reduce(frame.effort.nodesByDepth.begin(), frame.effort.nodesByDepth.end());
    const auto across = static_cast<int>(
        std::min<std::uint64_t>(nodes_, std::max(static_cast<int>(width() * 0.8), 1)));
    const double perNode = across / static_cast<double>(nodes_);
    std::vector<float> weights(static_cast<std::size_t>(across) * rows);
    run().read([&](const Trace& trace) {
        const std::span<const Overview::Column> columns = trace.overview().upTo(frame.step);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const Overview::Column& column = columns[index];
            const auto from = static_cast<double>(column.nodesBefore);
            const auto to = static_cast<double>(
                index + 1 < columns.size() ? columns[index + 1].nodesBefore : nodes_);
            const int first = std::min(static_cast<int>((from + 0.5) * perNode), across - 1);
            const int end = std::clamp(static_cast<int>((to + 0.5) * perNode), first + 1, across);
            const int levels = std::min<int>(column.nodes.size(), rows + 1 - column.top);
            for (int x = first; x < end; ++x) {
                for (int level = 0; level < levels; ++level) {
                    weights[(x * rows) + column.top - 1 + level] += column.nodes[level];
                }
            }
            if (column.solvedAt != 0 && column.solvedAt <= frame.step) {
                finds_.push_back({(from + to) / 2 / static_cast<double>(nodes_),
                                  column.solutionDepth, column.record});
            }
        }
    });

    pixels_ = QImage(across, rows, QImage::Format_ARGB32);
    const QRgb colour = look().accent.rgb();
    for (int x = 0; x < across; ++x) {
        const auto column = std::span(weights).subspan(static_cast<std::size_t>(x) * rows, rows);
        const float most = std::ranges::max(column);
        for (int row = 0; row < rows; ++row) {
            const float depth = column[row] > 0 ? std::lerp(palest, 1, column[row] / most) : 0;
            pixels_.setPixel(
                x, row,
                qRgba(qRed(colour), qGreen(colour), qBlue(colour), static_cast<int>(255 * depth)));
        }
    }
}

void OverviewView::draw(QPainter& painter) {
    if (!ready()) {
        return;
    }
    const bool ranked = optimises(run().recording().goal);
    const KeyRow key({KeyRow::swatch(tr("most of the nodes"), look().accent),
                      KeyRow::swatch(tr("a few"), withAlpha(look().accent, palest)),
                      {stateName(NodeState::Solution, ranked),
                       [](QPainter& onKey, const Look& style, QPointF centre) {
                           paintNodeMark(onKey, centre, style.scaled(4.5), NodeState::Solution,
                                         style.good);
                       }}},
                     look(), width());
    key.paint(painter, look(), {0, height() - key.height()});
    const DepthChart chart(painter, look(), boundingRect().adjusted(0, 0, 0, -key.height()),
                           pixels_.height(), static_cast<double>(nodes_),
                           tr("nodes, in the order tried"));
    plot_ = chart.inner();
    painter.drawImage(plot_, pixels_);
    for (const Find& find : finds_) {
        if (find.record || !ranked) {
            const QPointF centre(plot_.left() + (find.share * plot_.width()),
                                 chart.topOf(find.depth) + (chart.rowHeight() / 2));
            const qreal radius = look().scaled(finds_.size() > 120 ? 2 : 4.5);
            paintNodeMark(painter, centre, radius + 1.2, NodeState::Solution, look().card);
            paintNodeMark(painter, centre, radius, NodeState::Solution, look().good);
        }
    }
}

void OverviewView::mousePressEvent(QMouseEvent* event) {
    if (ready() && plot_.contains(event->position())) {
        emit chosen();
        const double share = (event->position().x() - plot_.left()) / plot_.width();
        const auto nodes =
            static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(nodes_)));
        run().seek(run().read([&](const Trace& trace) { return trace.stepWithin(nodes); }));
    }
}

} // namespace tansaku
