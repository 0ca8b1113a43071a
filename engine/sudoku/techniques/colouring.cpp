// Cells that must alternate take two colours, of which exactly one is true.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

struct Cluster {
    std::array<CellSet, 2> colours;
    /// For each colour, the cells that see it.
    std::array<CellSet, 2> seen;
    /// A tree that joins the cells.
    std::vector<std::pair<int, int>> joints;

    [[nodiscard]] CellSet cells() const { return colours[0] | colours[1]; }
};

/// Colours each connected part of a graph, given as every cell's neighbours.
template <class Neighbours>
std::vector<Cluster> colour(const Board& board, CellSet left, const Neighbours& neighbours) {
    std::vector<Cluster> clusters;
    while (!left.empty()) {
        Cluster cluster;
        std::vector<std::pair<int, int>> queue{{left.first(), 0}};
        left.erase(left.first());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const auto [cell, side] = queue[next];
            cluster.colours[side].insert(cell);
            cluster.seen[side] |= board.peersOf(cell);
            for (const int neighbour : neighbours(cell) & left) {
                left.erase(neighbour);
                queue.emplace_back(neighbour, 1 - side);
                cluster.joints.emplace_back(cell, neighbour);
            }
        }
        if (!cluster.joints.empty()) {
            clusters.push_back(std::move(cluster));
        }
    }
    return clusters;
}

std::vector<Cluster> conjugateClusters(const Board& board, int digit) {
    return colour(board, board.places(digit), [&](int cell) {
        CellSet conjugates;
        for (const int house : board.geometry().housesOf[cell]) {
            if (std::popcount(board.indices(digit, house)) == 2) {
                conjugates |= board.places(digit, house);
            }
        }
        return conjugates;
    });
}

void paint(Sketch& sketch, const Cluster& cluster, int digit, std::array<Role, 2> roles) {
    for (const int side : {0, 1}) {
        sketch.mark(roles[side], cluster.colours[side], digitBit(digit));
    }
    for (const auto& [from, to] : cluster.joints) {
        sketch.strongLink({from, digit}, {to, digit});
    }
    sketch.step.length += cluster.cells().count();
}

/// Draws a weak link between two sets of cells, of which some see each other.
void touch(const Board& board, Sketch& sketch, int digit, const CellSet& one,
           const CellSet& other) {
    for (const int cell : one) {
        if (const CellSet seen = board.peersOf(cell) & other; !seen.empty()) {
            sketch.weakLink({cell, digit}, {seen.first(), digit});
            return;
        }
    }
}

void useCluster(const Board& board, Findings& findings, int digit, const Cluster& cluster) {
    constexpr int difficulty = 68;
    const CellSet trapped =
        (board.places(digit) & cluster.seen[0] & cluster.seen[1]) - cluster.cells();
    // A lone pair is only a case of locked candidates.
    if (cluster.joints.size() > 1 && !trapped.empty()) {
        Sketch sketch(board, Technique::ColourTrap, difficulty);
        paint(sketch, cluster, digit, {Role::Focus, Role::Cause});
        sketch.remove(trapped, digitBit(digit));
        sketch.explain(TANSAKU_TR("Either %1 is in %2, or it is in %3; both colours "
                                  "rule it out of %4."),
                       Value{digit}, cluster.colours[0], cluster.colours[1], trapped);
        findings.add(sketch);
    }
    for (const int side : {0, 1}) {
        const CellSet& wrapped = cluster.colours[side];
        if (!wrapped.meets(cluster.seen[side])) {
            continue;
        }
        Sketch sketch(board, Technique::ColourWrap, difficulty);
        paint(sketch, cluster, digit, {Role::Focus, Role::Cause});
        touch(board, sketch, digit, wrapped, wrapped);
        sketch.remove(wrapped, digitBit(digit));
        const Highlight::Link clash = sketch.step.pattern.links.back();
        sketch.explain(TANSAKU_TR("Either all of %1 are %2 or none is, and %3 and %4 "
                                  "see each other; so none is."),
                       wrapped, Value{digit}, Variable{clash.from.variable},
                       Variable{clash.to.variable});
        findings.add(sketch);
    }
}

/// That colour of `one` sees that colour of `other`, so they are not both true.
void useTwoClusters(const Board& board, Findings& findings, int digit, const Cluster& one, int side,
                    const Cluster& other, int otherSide) {
    const bool seesBoth = one.colours[side].meets(other.seen[1 - otherSide]);
    const CellSet victims =
        seesBoth ? one.colours[side]
                 : board.places(digit) & one.seen[1 - side] & other.seen[1 - otherSide];
    if (victims.empty()) {
        return;
    }
    Sketch sketch(board, Technique::MultiColouring, 69);
    paint(sketch, one, digit, {Role::Focus, Role::Cause});
    paint(sketch, other, digit, {Role::Option, Role::Conflict});
    touch(board, sketch, digit, one.colours[side], other.colours[otherSide]);
    sketch.remove(victims, digitBit(digit));
    if (seesBoth) {
        touch(board, sketch, digit, one.colours[side], other.colours[1 - otherSide]);
        sketch.explain(TANSAKU_TR("Either %1 is in %2, or it is in %3; both colours "
                                  "clash with the colour of %4, which is false."),
                       Value{digit}, other.colours[0], other.colours[1], victims);
    } else {
        sketch.explain(TANSAKU_TR("Two colours clash, so %1 is in the opposite of one "
                                  "of them: in %2, or else in %3; both rule it out of "
                                  "%4."),
                       Value{digit}, one.colours[1 - side], other.colours[1 - otherSide], victims);
    }
    findings.add(sketch);
}

void usePairCluster(const Board& board, Findings& findings, Digits pair, const Cluster& cluster) {
    const CellSet victims = (cluster.seen[0] & cluster.seen[1]) - cluster.cells();
    if (cluster.cells().count() < 4 || (board.candidates(victims) & pair) == 0) {
        return;
    }
    Sketch sketch(board, Technique::RemotePairs, 72);
    sketch.mark(Role::Focus, cluster.colours[0], pair);
    sketch.mark(Role::Cause, cluster.colours[1], pair);
    for (const auto& [from, to] : cluster.joints) {
        sketch.strongLink({from, lowestDigit(pair)}, {to, lowestDigit(pair)});
    }
    sketch.remove(victims, pair);
    sketch.explain(TANSAKU_TR("The digits %1 alternate along the chain: one is in %2, "
                              "the other in %3; so a cell that sees both colours holds "
                              "neither."),
                   allOf(pair), cluster.colours[0], cluster.colours[1]);
    findings.add(sketch);
}

} // namespace

void findRemotePairs(const Board& board, Findings& findings) {
    std::map<Digits, CellSet> cellsByPair;
    for (const int cell : board.blanksWith(2)) {
        cellsByPair[board.candidates(cell)].insert(cell);
    }
    for (const auto& [pair, cells] : cellsByPair) {
        for (const Cluster& cluster :
             colour(board, cells, [&](int cell) { return board.peersOf(cell); })) {
            usePairCluster(board, findings, pair, cluster);
        }
    }
}

void findSimpleColouring(const Board& board, Findings& findings) {
    for (const int digit : DigitsIn{board.allDigits()}) {
        for (const Cluster& cluster : conjugateClusters(board, digit)) {
            useCluster(board, findings, digit, cluster);
        }
    }
}

void findMultiColouring(const Board& board, Findings& findings) {
    for (const int digit : DigitsIn{board.allDigits()}) {
        const std::vector<Cluster> clusters = conjugateClusters(board, digit);
        for (const Cluster& one : clusters) {
            for (const Cluster& other : clusters) {
                for (const auto& [side, otherSide] : {std::pair(0, 0), {0, 1}, {1, 0}, {1, 1}}) {
                    if (&one != &other && one.colours[side].meets(other.seen[otherSide])) {
                        useTwoClusters(board, findings, digit, one, side, other, otherSide);
                    }
                }
            }
        }
    }
}

} // namespace tansaku::sudoku
