#pragma once

// What the pictures of several methods have in common.

#include "engine/search/picture.h"
#include "engine/sudoku/puzzle.h"

#include <array>
#include <numbers>
#include <span>

namespace tansaku::sudoku {

/// "r1c2".
std::string cellLabel(int size, int cell);
/// "{1,4,7}".
std::string digitSetLabel(Digits digits);

/// The middle of the `index`-th of `count` equal parts of the unit interval.
float spread(int index, int count);
/// Puts vertex i in layer `layers[i]`, and spaces the layers in use evenly from left to right.
void layOutInLayers(Graph& graph, std::span<const int> layers);

constexpr double fullTurn = 2 * std::numbers::pi;
/// A point of a round picture, at an angle clockwise from the top.
Graph::Vertex onCircle(double angle, double radius);
/// A digit's label on the rim of a round picture.
Graph::Vertex digitOnCircle(int digit, int size);

/// Adds a straight line that joins no vertices, such as an axis.
void addRule(Graph& graph, float fromX, float fromY, float toX, float toY, Tone tone = Tone::Faint);

/// Four empty frames, for cells, rows, columns and boxes in reading order, with these captions.
Graph quarterBoards(const std::array<Text, 4>& captions);
/// A point inside one of them. Whole rows and columns lie in the middle of their strips.
Graph::Vertex onQuarter(int quarter, float row, float column, int size);

} // namespace tansaku::sudoku
