#pragma once

#include "engine/sudoku/methods/decomposition/tree_dp/decomposition.h"
#include "engine/sudoku/methods/shared/pictures.h"

#include <algorithm>
#include <utility>

namespace tansaku::sudoku {

/// The blanks on a circle, with the one being eliminated and the clique of its neighbours.
inline Graph eliminationGraph(int size, const std::vector<int>& blanks,
                              const std::vector<bool>& gone, int eliminated,
                              const std::vector<int>& neighbours) {
    Graph picture{.vertices = {},
                  .round = true,
                  .key = {{TANSAKU_TR("the blank to eliminate"), Legend::Shape::Dot, Tone::Active},
                          {TANSAKU_TR("its neighbours, which become a clique"), Legend::Shape::Dot,
                           Tone::Good},
                          {TANSAKU_TR("eliminated"), Legend::Shape::Dot, Tone::Faint}}};
    const auto placeOf = [&](int cell) {
        return static_cast<int>(std::ranges::lower_bound(blanks, cell) - blanks.begin());
    };
    for (const int cell : blanks) {
        Graph::Vertex vertex = onCircle(fullTurn * spread(placeOf(cell), std::ssize(blanks)), 0.5);
        vertex.size = gone[cell] ? 0.3F : 0.7F;
        vertex.tone = gone[cell] ? Tone::Faint : Tone::Plain;
        picture.vertices.push_back(vertex);
    }
    picture.vertices[placeOf(eliminated)].tone = Tone::Active;
    picture.vertices[placeOf(eliminated)].label = cellLabel(size, eliminated);
    for (std::size_t index = 0; index < neighbours.size(); ++index) {
        const int place = placeOf(neighbours[index]);
        picture.vertices[place].tone = Tone::Good;
        picture.links.push_back({placeOf(eliminated), place, Tone::Active});
        // A larger clique would be a grey disc.
        for (std::size_t other = 0; other < index && neighbours.size() <= 40; ++other) {
            picture.links.push_back({placeOf(neighbours[other]), place});
        }
    }
    return picture;
}

/// The bags before `joined` have their tables.
inline Graph bagTree(const std::vector<Bag>& bags, int active, int joined) {
    const int root = std::ssize(bags) - 1;
    Graph picture{.vertices = std::vector<Graph::Vertex>(bags.size()),
                  .directed = true,
                  .key = {{TANSAKU_TR("has its table"), Legend::Shape::Dot, Tone::Good},
                          {TANSAKU_TR("at work"), Legend::Shape::Dot, Tone::Active},
                          {TANSAKU_TR("waiting"), Legend::Shape::Dot, Tone::Faint},
                          {TANSAKU_TR("The root is on the right.")}}};
    std::vector<int> depths(bags.size());
    std::vector<int> leaves(bags.size());
    for (int bag = 0; bag <= root; ++bag) {
        for (const int child : bags[bag].children) {
            leaves[bag] += leaves[child];
        }
        leaves[bag] = std::max(leaves[bag], 1);
    }
    // Each subtree gets a strip as wide as its leaves, so that no links cross.
    std::vector<int> lefts(bags.size());
    for (int bag = root; bag >= 0; --bag) {
        int left = lefts[bag];
        for (const int child : bags[bag].children) {
            depths[child] = depths[bag] + 1;
            lefts[child] = std::exchange(left, left + leaves[child]);
            picture.links.push_back({child, bag, child < joined ? Tone::Good : Tone::Plain});
        }
    }
    const int levels = std::ranges::max(depths) + 1;
    for (int bag = 0; bag <= root; ++bag) {
        const Tone resting = bag < joined ? Tone::Good : Tone::Faint;
        const auto cells = static_cast<float>(bags[bag].vertices().size());
        picture.vertices[bag] = {.x = 1 - spread(depths[bag], levels),
                                 .y =
                                     spread((2 * lefts[bag]) + leaves[bag], (2 * leaves[root]) + 1),
                                 .size = std::min(0.9F + (cells / 60), 1.5F),
                                 .tone = bag == active ? Tone::Active : resting,
                                 .label = std::to_string(bag + 1)};
    }
    return picture;
}

} // namespace tansaku::sudoku
