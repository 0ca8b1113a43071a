// The solutions as a family of sets of candidates, in a zero-suppressed diagram. BuDDy has no such
// diagrams, and one operation is enough: keep the sets with exactly one member of a group.

#include "engine/search/engine.h"
#include "engine/sudoku/methods/shared/memory_budget.h"
#include "engine/sudoku/methods/solver/diagrams/diagram_steps.h"

#include <algorithm>
#include <array>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { start, loop, conjoin, contradiction, count, walk, report };
enum Series : std::uint8_t { zddNodes, bddNodes };

/// The size of the ordinary diagram with the same solutions. It needs a node for each variable that
/// an edge skips, to say that it is false, and edges into one vertex share those nodes. It needs
/// none where both edges agree.
std::int64_t ordinarySize(const Diagram& suppressed) {
    const std::vector<Diagram::Vertex>& vertices = suppressed.vertices;
    std::vector<int> highestParents(vertices.size(), suppressed.variableCount());
    highestParents[suppressed.root] = -1;
    std::int64_t size = 0;
    for (int index = suppressed.root; index >= Diagram::top; --index) {
        const auto [variable, low, high] = vertices[index];
        size += variable - highestParents[index] - 1 + (low != high ? 1 : 0);
        highestParents[low] = std::min(highestParents[low], variable);
        highestParents[high] = std::min(highestParents[high], variable);
    }
    return size;
}

/// Each rule copies what survives into a new diagram, so there is never garbage to collect.
class SetFamily {
public:
    SetFamily(const Puzzle& puzzle, int variables, Search& search)
        : search_(search), budget_(search), family_(variables), next_(variables) {
        budget_.foresee([&puzzle] { return bytesPerVertex * likelyWidth(puzzle); });
        family_.root = Diagram::top;
        for (int variable = variables - 1; variable >= 0; --variable) {
            family_.vertices.push_back({variable, family_.root, family_.root});
            ++family_.root;
        }
    }

    /// Keeps the sets with exactly one of these ascending variables. False when the run ends
    /// meanwhile.
    bool requireOne(const std::vector<int>& variables) {
        // A vertex is copied at most twice: for sets that have their member, and for the others.
        const std::size_t count = family_.vertices.size();
        const std::size_t slots = std::bit_ceil(3 * count);
        if (!budget_.fits(static_cast<double>((3 * count * sizeof(Diagram::Vertex)) +
                                              (((2 * count) + slots) * sizeof(int))))) {
            return false;
        }
        inGroup_.assign(family_.variableCount(), false);
        for (const int variable : variables) {
            inGroup_[variable] = true;
        }
        last_ = variables.empty() ? -1 : variables.back();
        copies_.assign(count, {unknown, unknown});
        slots_.assign(slots, Diagram::bottom);
        next_.vertices.resize(2);
        next_.vertices.reserve(2 * count);
        next_.root = filter(family_.root, false);
        std::swap(family_, next_);
        return !search_.done();
    }

    [[nodiscard]] bool empty() const { return family_.root == Diagram::bottom; }
    [[nodiscard]] const Diagram& diagram() const { return family_; }

private:
    static constexpr int unknown = -1;
    /// With its copies, and its share of the tables.
    static constexpr double bytesPerVertex = 60;

    /// The sets below this vertex with one member of the group, or with none if one is `taken`.
    int filter(int index, bool taken) {
        const auto [variable, low, high] = family_.vertices[index];
        if (variable > last_ && !taken) {
            return Diagram::bottom;
        }
        if (index <= Diagram::top) {
            return index;
        }
        int& copy = copies_[index][taken ? 1 : 0];
        if (copy == unknown) {
            if (search_.done()) {
                return Diagram::bottom;
            }
            const bool member = inGroup_[variable];
            const int without = filter(low, taken);
            const int with = member && taken ? Diagram::bottom : filter(high, taken || member);
            copy = make({variable, without, with});
        }
        return copy;
    }

    int make(const Diagram::Vertex& vertex) {
        // The zero-suppression rule: a variable that no set has needs no vertex.
        if (vertex.high == Diagram::bottom) {
            return vertex.low;
        }
        std::uint64_t hash = 0;
        for (const int part : {vertex.variable, vertex.low, vertex.high}) {
            hash = (hash + part) * 0x9e3779b97f4a7c15U;
        }
        for (std::size_t place = hash >> 32U;; ++place) {
            int& slot = slots_[place & (slots_.size() - 1)];
            if (slot == Diagram::bottom) {
                slot = std::ssize(next_.vertices);
                next_.vertices.push_back(vertex);
            }
            if (next_.vertices[slot] == vertex) {
                return slot;
            }
        }
    }

    Search& search_;
    MemoryBudget budget_;
    Diagram family_;
    Diagram next_;
    std::vector<bool> inGroup_;
    int last_ = -1;
    std::vector<std::array<int, 2>> copies_;
    /// The unique table of `next_`. A library's is slower here: see docs/performance.md.
    std::vector<int> slots_;
};

template <class Observer> class ZddCompiler {
public:
    ZddCompiler(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), cover_(puzzle),
          family_(puzzle, std::ssize(cover_.options), search),
          steps_(puzzle, cover_, search, Reduction::ZeroSuppressed) {}

    void run() {
        if constexpr (Observer::watching) {
            steps_.tellStart(start, &family_.diagram());
        }
        for (const ExactCover::Group& group : groupsByLastVariable(cover_)) {
            observer_.flush();
            if (search_.done() || !family_.requireOne(group.options)) {
                return;
            }
            search_.countNodes();
            if constexpr (Observer::watching) {
                observer_.measure(bddNodes, static_cast<double>(ordinarySize(family_.diagram())));
                steps_.tellRule(conjoin, group, &family_.diagram());
            }
            if (family_.empty()) {
                steps_.tellEmpty(contradiction);
                search_.exhaust();
                return;
            }
        }
        const Ways total = steps_.countPaths(count, family_.diagram());
        if (wantsAnother(search_)) {
            steps_.followEachPath(walk, family_.diagram().root, [&] { steps_.submit(report); });
        } else {
            steps_.followRandomPath(walk);
            steps_.submit(report);
        }
        settleCount(search_, total);
    }

private:
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    SetFamily family_;
    DiagramSteps<Observer> steps_;
};

} // namespace

Engine<Puzzle> zddEngine() {
    return {
        {
            .id = "zdd",
            .name = TANSAKU_TR("Zero-suppressed diagram"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("Holds all solutions at once, to count, list or sample."),
            .card = {TANSAKU_TR("A candidate is an element; a board is a set of them."),
                     TANSAKU_TR("Filters that keep the sets with one member of a group."),
                     TANSAKU_TR("The family of all solutions. The seed picks one evenly."),
                     TANSAKU_TR("The empty family means no solution. A diagram that "
                                "outgrows the memory proves nothing.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-four-ways",
            .options = {memoryOption()},
            .code = {{start, 0, TANSAKU_TR("F = all sets of candidates")},
                     {loop, 0, TANSAKU_TR("for each group, by last variable:"), noStep},
                     {conjoin, 1, TANSAKU_TR("keep the sets with one member")},
                     {contradiction, 1, TANSAKU_TR("if F is empty: stop")},
                     {count, 0, TANSAKU_TR("count the paths to ⊤")},
                     {walk, 0, TANSAKU_TR("follow a random path, or each")},
                     {report, 0, TANSAKU_TR("report its set")}},
            .series = {{TANSAKU_TR("ZDD nodes"), 0, true}, {TANSAKU_TR("BDD nodes"), 0, true}},
            .pictures = {TANSAKU_TR("The diagram")},
        },
        runObserved<ZddCompiler>,
    };
}

} // namespace tansaku::sudoku
