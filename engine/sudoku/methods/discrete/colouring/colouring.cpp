// DSATUR with backtracking, for list colouring. It sees vertices, edges and lists, and no houses.

#include "engine/sudoku/methods/discrete/colouring/colouring.h"

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/discrete/colouring/colouring_pictures.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { precolour, header, report, pick, fail, paint, recurse, undo };
enum Panel : std::uint8_t { graphPanel, boardPanel };

using Kind = ColouringStep::Kind;

template <class Observer> class Dsatur {
public:
    Dsatur(const ListGraph& graph, Search& search)
        : graph_(graph), search_(search), observer_(search), colours_(graph.vertexCount()),
          available_(graph.lists), uses_(graph.vertexCount() * (graph.colours + 1)) {
        for (const std::vector<int>& neighbours : graph.neighbours) {
            degrees_.push_back(std::ssize(neighbours));
        }
    }

    void run() {
        for (int vertex = 0; vertex < graph_.vertexCount(); ++vertex) {
            if (std::has_single_bit(graph_.lists[vertex]) && available_[vertex] != 0) {
                recolour(vertex, lowestDigit(available_[vertex]), +1);
            }
        }
        show({});
        observer_.step(precolour,
                       TANSAKU_TR("The graph has %1 vertices and %2 edges. Those with "
                                  "a one-colour list are coloured first."),
                       graph_.vertexCount(), graph_.edges().size());
        extend(rootNode);
        search_.exhaust();
    }

private:
    void extend(Node node) {
        const int vertex = mostSaturated();
        if (vertex < 0) {
            observer_.submit(node, colours_);
            show({});
            observer_.step(report, TANSAKU_TR("Every vertex has a colour, and no edge "
                                              "joins two alike: a solution."));
            return;
        }
        const Digits available = available_[vertex];
        if (available == 0) {
            observer_.prune(node);
            show({Kind::Fail, vertex});
            observer_.step(fail, TANSAKU_TR("The neighbours of %1 use up its whole list."),
                           Variable{vertex});
            return;
        }
        observer_.announce(node, std::popcount(available));
        show({Kind::Pick, vertex});
        observer_.step(pick,
                       TANSAKU_TR("%1 is the most saturated vertex: %2 of the %3 "
                                  "colours are closed to it."),
                       Variable{vertex}, graph_.colours - std::popcount(available), graph_.colours);
        for (const int colour : DigitsIn{available}) {
            const Node child = observer_.open(node, {vertex, colour});
            recolour(vertex, colour, +1);
            show({Kind::Paint, vertex, colour});
            observer_.step(paint, TANSAKU_TR("Give %1 colour %2, which no neighbour has."),
                           Variable{vertex}, Value{colour});
            observer_.mark(Role::Focus, vertex);
            observer_.step(recurse,
                           TANSAKU_TR("Extend this colouring. Vertices still uncoloured: %1."),
                           std::ranges::count(colours_, 0));
            extend(child);
            if (search_.done()) {
                return;
            }
            recolour(vertex, colour, -1);
            observer_.backtrack(child);
            show({Kind::Undo, vertex, colour});
            observer_.step(undo, TANSAKU_TR("Take colour %1 off %2."), Value{colour},
                           Variable{vertex});
        }
    }

    /// The uncoloured vertex with the fewest colours left, and then the most uncoloured neighbours.
    [[nodiscard]] int mostSaturated() const {
        int best = -1;
        std::pair bestRank(graph_.colours + 1, 0);
        for (int vertex = 0; vertex < graph_.vertexCount(); ++vertex) {
            if (colours_[vertex] == 0) {
                const std::pair rank(std::popcount(available_[vertex]), -degrees_[vertex]);
                best = rank < bestRank ? vertex : best;
                bestRank = std::min(rank, bestRank);
            }
        }
        return best;
    }

    /// Puts the colour on when `change` is +1, and takes it off when it is -1.
    void recolour(int vertex, int colour, int change) {
        colours_[vertex] = change > 0 ? colour : 0;
        for (const int neighbour : graph_.neighbours[vertex]) {
            degrees_[neighbour] -= change;
            int& uses = uses_[(colour * graph_.vertexCount()) + neighbour];
            uses += change;
            available_[neighbour] &= ~digitBit(colour);
            available_[neighbour] |= uses == 0 ? graph_.lists[neighbour] & digitBit(colour) : 0;
        }
    }

    void show(const ColouringStep& step) {
        if constexpr (Observer::watching) {
            observer_.setAll(colours_);
            for (int vertex = 0; vertex < graph_.vertexCount(); ++vertex) {
                observer_.setCandidates(vertex, colours_[vertex] == 0 ? available_[vertex] : 0);
            }
            observer_.draw(graphPanel,
                           [&] { return colouredGraph(graph_, colours_, available_, step); });
            observer_.draw(boardPanel, [&] {
                return Overlay{Overlay::Kind::Colours, {colours_.begin(), colours_.end()}};
            });
            if (step.vertex >= 0) {
                observer_.mark(step.kind == Kind::Fail ? Role::Conflict : Role::Focus, step.vertex);
            }
            if (step.kind == Kind::Pick || step.kind == Kind::Fail) {
                markOneNeighbourOfEachColour(step.vertex);
            }
        }
    }

    void markOneNeighbourOfEachColour(int vertex) {
        Digits marked = 0;
        for (const int neighbour : graph_.neighbours[vertex]) {
            if (colours_[neighbour] != 0 && (marked & digitBit(colours_[neighbour])) == 0) {
                marked |= digitBit(colours_[neighbour]);
                observer_.mark(Role::Cause, neighbour);
            }
        }
    }

    const ListGraph& graph_;
    Search& search_;
    Observer observer_;
    /// 0 while uncoloured.
    Solution colours_;
    /// Each list, without the colours of the neighbours.
    std::vector<Digits> available_;
    /// For each colour and vertex, how many neighbours have that colour.
    std::vector<int> uses_;
    /// Counts uncoloured neighbours only.
    std::vector<int> degrees_;
};

} // namespace

void colourGraph(const ListGraph& graph, Search& search) {
    runObserved<Dsatur>(graph, search);
}

Engine<Puzzle> colouringEngine() {
    return {
        {
            .id = "colouring",
            .name = TANSAKU_TR("Graph colouring"),
            .family = Family::Discrete,
            .summary = TANSAKU_TR("DSATUR colours the most saturated vertex first."),
            .card = {TANSAKU_TR("A cell is a vertex, and its digit a colour."),
                     TANSAKU_TR("An edge joins two cells that share a house."),
                     TANSAKU_TR("A colouring in which no edge joins two alike."),
                     TANSAKU_TR("The graph has no such colouring: there is no solution.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .revision = 2,
            .showcase = "sudoku-tiny",
            .code = {{precolour, 0, TANSAKU_TR("colour the one-colour vertices")},
                     {header, 0, TANSAKU_TR("extend():"), noStep},
                     {report, 1, TANSAKU_TR("if all are coloured: report it")},
                     {pick, 1, TANSAKU_TR("v = the most saturated vertex")},
                     {fail, 1, TANSAKU_TR("if v has no colour left: fail")},
                     {paint, 1, TANSAKU_TR("give v each colour left:")},
                     {recurse, 2, TANSAKU_TR("extend()"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("take the colour off")}},
            .tree = true,
            .pictures = {TANSAKU_TR("The graph"), TANSAKU_TR("The colours")},
        },
        [](const Puzzle& puzzle, Search& search) { colourGraph(graphOf(puzzle), search); },
    };
}

} // namespace tansaku::sudoku
