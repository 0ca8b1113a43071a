#pragma once

#include "engine/search/picture.h"

namespace tansaku::sudoku {

using Box = Graph::Box;

/// Lays out a graph in the pixels of the smallest panel that it must be read in, so that what has
/// room here has room in any.
class Sheet {
public:
    /// The radius of a vertex of size 1.
    static constexpr double usualRadius = 9;
    /// Of the first panel, in a window of 1280×720, and of the one beside it.
    static constexpr double wide = 372;
    static constexpr double narrow = 262;

    Sheet(double width, double height, std::vector<Legend> key);

    /// Returns its index, for links.
    int addVertex(double x, double y, double radius, Graph::Vertex vertex = {});
    void addLink(const Graph::Link& link) { graph_.links.push_back(link); }
    /// A link in this style that joins no vertices.
    void addLine(double fromX, double fromY, double toX, double toY, Graph::Link style = {});
    void addBox(double x, double y, double width, double height, Box box);
    void addInset(double x, double y, double width, double height, Graph::Inset inset);

    [[nodiscard]] Graph take() { return std::move(graph_); }

private:
    [[nodiscard]] Graph::Area areaOf(double x, double y, double width, double height) const;

    Graph graph_;
};

/// Three digits at most, or a power of ten: "0.25", "130", "2e−7".
std::string numberLabel(double number);

} // namespace tansaku::sudoku
