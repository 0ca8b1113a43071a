#include "engine/sudoku/methods/solver/diagrams/diagram_sketch.h"

#include "engine/sudoku/methods/shared/sheet.h"
#include "engine/sudoku/methods/solver/diagrams/diagram.h"

#include <cmath>

namespace tansaku::sudoku {
namespace {

constexpr int mostColumns = 16;
constexpr int mostInColumn = 12;
constexpr double height = 205;
constexpr double left = 12;
constexpr double right = Sheet::wide - 30;
constexpr double headerTop = 22;
constexpr double top = 54;
constexpr double middle = (top + height) / 2;

class DiagramLayout {
public:
    DiagramLayout(const DiagramSketch& sketch, const ExactCover& cover)
        : sketch_(sketch), cover_(cover), count_(std::ssize(cover.options)),
          end_(std::min(
              count_, std::max(mostColumns, sketch.shaded.empty() ? 0 : sketch.shaded.back() + 3))),
          first_(std::max(0, end_ - mostColumns)),
          pitch_((right - left) / std::max(end_ - first_, 1)), columns_(end_ - first_),
          heights_(sketch.nodes.size(), middle), places_(sketch.nodes.size(), -1),
          sheet_(Sheet::wide, height, sketch.key) {
        for (int node = Diagram::top + 1; node < std::ssize(sketch.nodes); ++node) {
            if (const int variable = variableOf(node); variable >= first_ && variable < end_) {
                columns_[variable - first_].push_back(node);
                fullest_ = std::max<int>(fullest_, std::ssize(columns_[variable - first_]));
            }
        }
    }

    std::optional<Graph> draw() {
        if (fullest_ > mostInColumn) {
            return std::nullopt;
        }
        addHeader();
        addNodes();
        addEdges();
        Graph graph = sheet_.take();
        if (beyond_ >= 0) {
            graph.key.push_back(
                {TANSAKU_TR("nodes further on"), Legend::Shape::Square, Tone::Faint});
        }
        return graph;
    }

private:
    [[nodiscard]] int variableOf(int node) const { return sketch_.nodes[node].variable; }
    [[nodiscard]] double leftOf(int variable) const {
        return left + (pitch_ * (variable - first_));
    }

    void addHeader() {
        sheet_.addBox(0, 0, 226, 18, {.words = sketch_.heading, .side = Box::Side::Left});
        sheet_.addBox(232, 0, 140, 18, {.words = sketch_.tally, .side = Box::Side::Right});
        for (int variable = first_, start = first_; variable < end_; ++variable) {
            const auto [cell, digit] = cover_.options[variable];
            const bool shaded = std::ranges::count(sketch_.shaded, variable) != 0;
            if (shaded) {
                sheet_.addBox(leftOf(variable) + 0.5, headerTop + 15, pitch_ - 1,
                              height - headerTop - 15, {.style = Box::Style::Shade});
            }
            sheet_.addBox(leftOf(variable), headerTop + 16, pitch_, 15,
                          {.label = {symbolOf(digit)}, .tone = shaded ? Tone::Plain : Tone::Faint});
            if (variable + 1 < end_ && cover_.options[variable + 1].variable == cell) {
                continue;
            }
            const double width = leftOf(variable + 1) - leftOf(start);
            sheet_.addBox(
                leftOf(start), headerTop, width, 14,
                {.words = {{"%1"}, {Variable{cell}}}, .tone = Tone::Faint, .size = 0.92F});
            sheet_.addLine(leftOf(start) + 2, headerTop + 14.5, leftOf(variable + 1) - 2,
                           headerTop + 14.5, {.tone = Tone::Faint});
            start = variable + 1;
        }
    }

    /// A node stands near its parents, and above them if a high edge leads to it.
    void addNodes() {
        std::vector<std::vector<const Graph::Link*>> arriving(sketch_.nodes.size());
        for (const Graph::Link& edge : sketch_.edges) {
            arriving[edge.to].push_back(&edge);
        }
        const double gap = std::min((height - top) / fullest_, 44.0);
        const double radius = std::min({gap * 0.42, pitch_ * 0.31, 9.0});
        for (std::vector<int>& column : columns_) {
            for (const int node : column) {
                double sum = middle;
                for (const Graph::Link* edge : arriving[node]) {
                    sum += 100 * (heights_[edge->from] + (edge->dashed ? 1 : -1));
                }
                heights_[node] = sum / (1 + (100 * static_cast<double>(arriving[node].size())));
            }
            std::ranges::stable_sort(column, {}, [&](int node) { return heights_[node]; });
            double y = middle - (gap * (static_cast<double>(column.size()) - 1) / 2);
            for (const int node : column) {
                heights_[node] = y;
                places_[node] = sheet_.addVertex(leftOf(variableOf(node)) + (pitch_ / 2), y, radius,
                                                 sketch_.nodes[node].look);
                y += gap;
            }
        }
    }

    /// The vertex for a node that is in view or beyond it. The terminals come only when needed.
    int placeOf(int node) {
        if (places_[node] >= 0) {
            return places_[node];
        }
        if (node <= Diagram::top) {
            const double y = end_ < count_ ? middle - 26 : middle;
            return places_[node] = sheet_.addVertex(right + 18, y, 9, sketch_.nodes[node].look);
        }
        if (beyond_ < 0) {
            beyond_ = sheet_.addVertex(right + 18, middle + 26, 9,
                                       {.tone = Tone::Faint, .square = true, .label = "…"});
        }
        return beyond_;
    }

    void addEdges() {
        if (variableOf(sketch_.root) >= first_) {
            const int start = sheet_.addVertex(0, middle, 0);
            sheet_.addLink({.from = start, .to = placeOf(sketch_.root), .arrow = true});
        }
        for (const Graph::Link& edge : sketch_.edges) {
            const int from = variableOf(edge.from);
            const int to = variableOf(edge.to);
            if (from >= end_ || to < first_ || (from < first_ && to >= end_)) {
                continue;
            }
            Graph::Link link = edge;
            link.from =
                from < first_ ? sheet_.addVertex(0, heights_[edge.to], 0) : places_[edge.from];
            link.to = placeOf(edge.to);
            link.bend = from < first_ ? 0 : bendOf(edge, std::min(to, end_) - from);
            sheet_.addLink(link);
        }
    }

    /// High edges bow upwards and low ones downwards, clear of each other and of what they skip.
    [[nodiscard]] float bendOf(const Graph::Link& edge, int span) const {
        const bool level = std::abs(heights_[edge.from] - heights_[edge.to]) < 12;
        const bool twinned = std::ranges::any_of(sketch_.edges, [&](const Graph::Link& other) {
            return other.from == edge.from && other.to == edge.to && other.dashed != edge.dashed;
        });
        // Between neighbours, only a bow is long enough to show whether it is dashed.
        const bool roomy = fullest_ <= 6;
        float bend = twinned || (level && roomy) ? 9 : 0;
        if (span > 1) {
            bend = level ? std::min(12.0F + (2.5F * static_cast<float>(span)), 26.0F) : 6;
        }
        return edge.dashed ? -bend : bend;
    }

    const DiagramSketch& sketch_;
    const ExactCover& cover_;
    int count_;
    /// The variables in view.
    int end_;
    int first_;
    double pitch_;
    std::vector<std::vector<int>> columns_;
    int fullest_ = 1;
    std::vector<double> heights_;
    std::vector<int> places_;
    /// The vertex that stands for all nodes to the right of the view.
    int beyond_ = -1;
    Sheet sheet_;
};

} // namespace

std::optional<Graph> layOut(const DiagramSketch& sketch, const ExactCover& cover) {
    return DiagramLayout(sketch, cover).draw();
}

} // namespace tansaku::sudoku
