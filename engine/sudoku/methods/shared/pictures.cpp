#include "engine/sudoku/methods/shared/pictures.h"

#include "engine/sudoku/digits.h"

#include <array>
#include <cmath>
#include <map>

namespace tansaku::sudoku {

std::string cellLabel(int size, int cell) {
    return fillGaps("r%1c%2",
                    {std::to_string((cell / size) + 1), std::to_string((cell % size) + 1)});
}

std::string digitSetLabel(Digits digits) {
    std::string text = "{";
    for (const int digit : DigitsIn{digits}) {
        text += text.size() > 1 ? "," : "";
        text += symbolOf(digit);
    }
    return text + "}";
}

float spread(int index, int count) {
    return (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
}

void layOutInLayers(Graph& graph, std::span<const int> layers) {
    std::map<int, std::vector<int>> members;
    for (int vertex = 0; vertex < std::ssize(layers); ++vertex) {
        members[layers[vertex]].push_back(vertex);
    }
    int rank = 0;
    for (const auto& [layer, vertices] : members) {
        for (int index = 0; index < std::ssize(vertices); ++index) {
            Graph::Vertex& vertex = graph.vertices[vertices[index]];
            vertex.x = spread(rank, std::ssize(members));
            vertex.y = spread(index, std::ssize(vertices));
        }
        ++rank;
    }
}

Graph::Vertex onCircle(double angle, double radius) {
    return {.x = static_cast<float>(0.5 + (radius * std::sin(angle))),
            .y = static_cast<float>(0.5 - (radius * std::cos(angle)))};
}

Graph::Vertex digitOnCircle(int digit, int size) {
    Graph::Vertex vertex = onCircle(fullTurn * (digit - 1) / size, 0.5);
    vertex.size = 1.3F;
    vertex.colour = static_cast<std::uint8_t>(digit);
    vertex.label = symbolOf(digit);
    return vertex;
}

void addRule(Graph& graph, float fromX, float fromY, float toX, float toY, Tone tone) {
    const int first = std::ssize(graph.vertices);
    graph.vertices.push_back({.x = fromX, .y = fromY, .size = 0});
    graph.vertices.push_back({.x = toX, .y = toY, .size = 0});
    graph.links.push_back({first, first + 1, tone});
}

Graph quarterBoards(const std::array<Text, 4>& captions) {
    Graph graph;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Graph::Vertex low = onQuarter(quarter, -0.5F, -0.5F, 1);
        const Graph::Vertex high = onQuarter(quarter, 0.5F, 0.5F, 1);
        for (const Graph::Vertex& corner : {low, high}) {
            addRule(graph, low.x, corner.y, high.x, corner.y);
            addRule(graph, corner.x, low.y, corner.x, high.y);
        }
        graph.captions.push_back({{captions.at(quarter)}, (low.x + high.x) / 2, low.y - 0.045F});
    }
    return graph;
}

Graph::Vertex onQuarter(int quarter, float row, float column, int size) {
    const auto share = [&](float index) { return (index + 0.5F) / static_cast<float>(size); };
    return {.x = (quarter % 2 == 0 ? 0 : 0.53F) + (0.47F * share(column)),
            .y = (quarter < 2 ? 0.03F : 0.58F) + (0.45F * share(row))};
}

} // namespace tansaku::sudoku
