#include "engine/queens/methods/fast/graph.h"

#include "engine/queens/geometry.h"
#include "engine/queens/rays.h"

namespace tansaku::queens::fast {

Graph::Graph(const Puzzle& drawn, Search& search)
    : puzzle(drawn), mayAttack(search.goal() == Goal::Cover),
      cells(allowedCells(drawn, search.goal(), drawn.fixed).cells()) {
    std::vector<int> vertexOf(puzzle.cellCount(), CellSet::none);
    for (int vertex = 0; vertex < size(); ++vertex) {
        vertexOf[cells[vertex]] = vertex;
    }
    for (const Symmetry& ofCells : symmetriesOf(puzzle)) {
        Symmetry& ofVertices = symmetries.emplace_back(size());
        std::ranges::transform(cells, ofVertices.begin(),
                               [&](int cell) { return vertexOf[ofCells[cell]]; });
    }
    // Where few cells are free, several symmetries can move them alike.
    std::ranges::sort(symmetries);
    symmetries.erase(std::unique(symmetries.begin(), symmetries.end()), symmetries.end());

    matrix.words = Matrix::wordsFor(size());
    free = CellSet(matrix.words * 64);
    for (const int cell : freeCells(puzzle, puzzle.fixed).cells()) {
        free.insert(vertexOf[cell]);
    }
    matrix.rows.resize((size() * matrix.words) + 1);
    for (int vertex = 0; vertex < size() && (vertex % 64 != 63 || !search.done()); ++vertex) {
        int covered = 0;
        const auto cover = [&](int cell) {
            if (const int other = vertexOf[cell]; other != CellSet::none) {
                ++covered;
                matrix.connect(vertex, other);
            }
        };
        cover(cells[vertex]);
        forEachAttacked(puzzle, cells[vertex], cover);
        matrix.widestCover = std::max(matrix.widestCover, covered);
    }
}

CellSet Graph::everything() const {
    CellSet all(matrix.words * 64);
    for (int vertex = 0; vertex < size(); ++vertex) {
        all.insert(vertex);
    }
    return all;
}

Solution Graph::placementOf(const std::vector<int>& vertices) const {
    std::vector<int> queens = puzzle.fixed;
    for (const int vertex : vertices) {
        queens.push_back(cells[vertex]);
    }
    return inOrder(std::move(queens));
}

} // namespace tansaku::queens::fast
