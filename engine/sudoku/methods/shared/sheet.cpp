#include "engine/sudoku/methods/shared/sheet.h"

#include <array>
#include <charconv>
#include <cmath>

namespace tansaku::sudoku {

Sheet::Sheet(double width, double height, std::vector<Legend> key)
    : graph_{.vertices = {},
             .key = std::move(key),
             .sheetWidth = static_cast<float>(width),
             .sheetHeight = static_cast<float>(height)} {}

Graph::Area Sheet::areaOf(double x, double y, double width, double height) const {
    return {static_cast<float>(x / graph_.sheetWidth), static_cast<float>(y / graph_.sheetHeight),
            static_cast<float>(width / graph_.sheetWidth),
            static_cast<float>(height / graph_.sheetHeight)};
}

int Sheet::addVertex(double x, double y, double radius, Graph::Vertex vertex) {
    const Graph::Area point = areaOf(x, y, 0, 0);
    vertex.x = point.x;
    vertex.y = point.y;
    vertex.size = static_cast<float>(radius / usualRadius);
    graph_.vertices.push_back(std::move(vertex));
    return static_cast<int>(graph_.vertices.size()) - 1;
}

void Sheet::addLine(double fromX, double fromY, double toX, double toY, Graph::Link style) {
    style.from = addVertex(fromX, fromY, 0);
    style.to = addVertex(toX, toY, 0);
    addLink(style);
}

void Sheet::addBox(double x, double y, double width, double height, Box box) {
    box.area = areaOf(x, y, width, height);
    graph_.boxes.push_back(std::move(box));
}

void Sheet::addInset(double x, double y, double width, double height, Graph::Inset inset) {
    inset.area = areaOf(x, y, width, height);
    graph_.insets.push_back(std::move(inset));
}

std::string numberLabel(double number) {
    std::array<char, 32> buffer{};
    const bool plain = number == 0 || (number >= 0.001 && number < 999);
    const int digits = number < 0.1 ? 2 : 3;
    const auto written = std::to_chars(
        buffer.data(), buffer.data() + buffer.size(), number,
        plain ? std::chars_format::general : std::chars_format::scientific, plain ? digits : 0);
    std::string label(buffer.data(), written.ptr);
    if (const std::size_t mark = label.find('e'); mark != std::string::npos) {
        const int power = std::stoi(label.substr(mark + 1));
        return label.substr(0, mark + 1) + groupDigits(power);
    }
    return label;
}

} // namespace tansaku::sudoku
