// Alternating chains. If the first claim is false, strong and weak links in turn make the last one
// true; so one of the two is true, and whatever rules out both is false. A breadth-first search
// from each claim finds the shortest chain to every other.

#include "engine/sudoku/techniques/link_graph.h"

namespace tansaku::sudoku {
namespace {

using enum Technique;
using Vertex = LinkGraph::Vertex;
constexpr int none = LinkGraph::none;

/// Claims in order. Those at even places are supposed false, and those at odd places follow true.
using Path = std::vector<const Vertex*>;

Choice anchorOf(const Vertex& vertex) {
    return {vertex.cells.first(), vertex.digit};
}

bool repeatsCandidate(const Path& path) {
    for (std::size_t later = 1; later < path.size(); ++later) {
        const bool closes = later + 1 == path.size() && path.front() == path.back();
        for (std::size_t earlier = closes ? 1 : 0; earlier < later; ++earlier) {
            if (path[earlier]->digit == path[later]->digit &&
                path[earlier]->cells.meets(path[later]->cells)) {
                return true;
            }
        }
    }
    return false;
}

class ChainSearch {
public:
    ChainSearch(const Board& board, Findings& findings, Links links)
        : board_(board), findings_(findings), links_(links), graph_(board, links) {}

    void run() {
        for (int start = 0; start < std::ssize(graph_.vertices) && !findings_.finished(); ++start) {
            searchFrom(start);
        }
    }

private:
    [[nodiscard]] bool grouped() const {
        return links_ == Links::OneDigitGrouped || links_ == Links::Grouped ||
               links_ == Links::Sets;
    }
    /// Whether loops and the like are told apart, or every find is simply a chain.
    [[nodiscard]] bool mixed() const { return links_ >= Links::Plain; }

    /// For an open chain of that many claims.
    [[nodiscard]] int difficultyOf(int length) const {
        const int surcharge = lengthSurcharge(length);
        switch (links_) {
        case Links::OneDigit:
            return length <= 6 ? 54 : 66 + surcharge;
        case Links::OneDigitGrouped:
            return length <= 6 ? 56 : 75 + surcharge;
        case Links::Grouped:
            return 81 + surcharge;
        case Links::Sets:
            return 82 + surcharge;
        default:
            return 70 + surcharge;
        }
    }

    /// Sudoku Explainer rates a loop lower than a chain, most of all one of a single kind of link.
    [[nodiscard]] int loopDifficulty(int length, bool oneKind) const {
        return grouped() ? difficultyOf(length) : (oneKind ? 65 : 70) + lengthSurcharge(length - 2);
    }

    void searchFrom(int start) {
        madeTrueBy_.assign(graph_.vertices.size(), none);
        madeFalseBy_.assign(graph_.vertices.size(), none);
        madeFalseBy_[start] = start;
        std::vector<int> falsified{start};
        for (int length = 2; !falsified.empty(); length += 2) {
            if (!findings_.wants(mixed() ? loopDifficulty(length, true) : difficultyOf(length),
                                 length)) {
                return;
            }
            std::vector<int> next;
            for (const int from : falsified) {
                for (const LinkGraph::Strong& link : graph_.vertices[from].strong) {
                    if (madeTrueBy_[link.to] == none) {
                        madeTrueBy_[link.to] = from;
                        conclude(start, link.to, length);
                        falsifyFrom(link.to, next);
                    }
                }
            }
            falsified = std::move(next);
        }
    }

    void falsifyFrom(int vertex, std::vector<int>& falsified) {
        for (const int to : graph_.vertices[vertex].weak) {
            if (madeFalseBy_[to] == none) {
                madeFalseBy_[to] = vertex;
                falsified.push_back(to);
            }
        }
    }

    [[nodiscard]] Path pathTo(int end, int length) const {
        Path path(length);
        for (int place = length - 1, vertex = end; place >= 0; --place) {
            path[place] = &graph_.vertices[vertex];
            vertex = place % 2 == 1 ? madeTrueBy_[vertex] : madeFalseBy_[vertex];
        }
        return path;
    }

    [[nodiscard]] const LinkGraph::Strong& reasonFor(const Vertex& from, const Vertex& to) const {
        return *std::ranges::find(from.strong, &to - graph_.vertices.data(),
                                  &LinkGraph::Strong::to);
    }

    /// The candidates that would rule out both claims.
    [[nodiscard]] std::vector<Choice> victimsOf(const Vertex& one, const Vertex& other) const {
        std::vector<Choice> victims;
        if (one.digit == other.digit) {
            for (const int cell : one.seen & other.seen) {
                victims.push_back({cell, one.digit});
            }
        } else if (one.cell != none && one.cell == other.cell) {
            const Digits both = digitBit(one.digit) | digitBit(other.digit);
            for (const int digit : DigitsIn{board_.candidates(one.cell) & ~both}) {
                victims.push_back({one.cell, digit});
            }
        } else {
            for (const auto& [single, rival] : {std::pair(&one, &other), {&other, &one}}) {
                if (single->cell != none && rival->seen.contains(single->cell)) {
                    victims.push_back({single->cell, rival->digit});
                }
            }
        }
        return victims;
    }

    /// Whether the path is a proper chain, and needs what this search adds to the simpler ones.
    [[nodiscard]] bool belongsHere(const Path& path) const {
        bool needed = !grouped();
        for (std::size_t place = 0; place < path.size() && !needed; place += 2) {
            needed = links_ == Links::Sets
                         ? reasonFor(*path[place], *path[place + 1]).set != none
                         : path[place]->cell == none || path[place + 1]->cell == none;
        }
        return needed && !repeatsCandidate(path);
    }

    void conclude(int start, int end, int length) {
        const Vertex& first = graph_.vertices[start];
        const Vertex& last = graph_.vertices[end];
        const bool loop = mixed() && LinkGraph::weaklyLinked(first, last);
        if (length < (links_ == Links::PairCells ? 6 : 4) ||
            (!mixed() && (first.digit != last.digit || start == end))) {
            return;
        }
        const std::vector<Choice> victims = victimsOf(first, last);
        if (victims.empty() && !loop) {
            return;
        }
        const Path path = pathTo(end, length);
        if (!belongsHere(path)) {
            return;
        }
        if (loop) {
            addLoop(path);
        }
        if (victims.empty() || !findings_.wants(difficultyOf(length), length)) {
            return;
        }
        if (!mixed()) {
            addChain(path, victims);
        } else if (start == end && first.cell != none) {
            addProof(path);
        } else {
            addChain(path, victims);
            for (const Choice victim : victims) {
                addRefutation(path, victim);
            }
        }
    }

    /// Draws and narrates the path, but for its first claim.
    void trace(Sketch& sketch, const Path& path) const {
        sketch.step.length = static_cast<int>(path.size());
        for (std::size_t place = 0; place < path.size(); ++place) {
            const Vertex& vertex = *path[place];
            sketch.step.chain.push_back({vertex.digit, vertex.cells.listed()});
            if (place % 2 == 1) {
                traceStrong(sketch, *path[place - 1], vertex);
            } else if (place > 0) {
                ruleOut(sketch, anchorOf(*path[place - 1]), vertex.digit, vertex.cells);
            }
        }
    }

    void ruleOut(Sketch& sketch, Choice cause, int digit, const CellSet& cells) const {
        sketch.markClaim(falseRole, cells, digit);
        sketch.weakLink(cause, {cells.first(), digit});
        sketch.prove(TANSAKU_TR("So %1 is not in %2."), Value{digit}, anyOf(board_, cells));
    }

    void traceStrong(Sketch& sketch, const Vertex& from, const Vertex& to) const {
        const LinkGraph::Strong& link = reasonFor(from, to);
        sketch.markClaim(trueRole, to.cells, to.digit);
        sketch.strongLink(anchorOf(from), anchorOf(to));
        if (link.house != none) {
            sketch
                .prove(TANSAKU_TR("Then %1 is in %2, as %3 has no other place for it."),
                       Value{to.digit}, anyOf(board_, to.cells), Region{link.house})
                .drawn.spots.push_back({Role::Region, link.house});
        } else if (link.set != none) {
            const AlmostLockedSet& set = graph_.sets[link.set];
            sketch.outlineSet(set.cells);
            sketch.prove(TANSAKU_TR("Then %1 is in %2, as %3 have no more digits to spare."),
                         Value{to.digit}, anyOf(board_, to.cells), set.cells);
        } else {
            sketch.prove(TANSAKU_TR("Then %1 is %2, its only other candidate."), Variable{to.cell},
                         Value{to.digit});
        }
    }

    [[nodiscard]] Sketch supposing(Technique technique, int difficulty, const Path& path) const {
        Sketch sketch(board_, technique, difficulty);
        sketch.markClaim(falseRole, path.front()->cells, path.front()->digit);
        sketch.prove(TANSAKU_TR("Suppose that %1 is not in %2."), Value{path.front()->digit},
                     anyOf(board_, path.front()->cells));
        trace(sketch, path);
        return sketch;
    }

    void addChain(const Path& path, const std::vector<Choice>& victims) {
        constexpr std::array names{XChain, GroupedXChain, XyChain, Aic, GroupedAic, GroupedAic};
        const Technique technique = names.at(static_cast<std::size_t>(links_));
        const auto length = static_cast<int>(path.size());
        // With one victim, a mixed chain is better seen as a loop through it.
        if ((mixed() && victims.size() == 1) || !effects_.fresh(technique, victims, length)) {
            return;
        }
        const Vertex& first = *path.front();
        const Vertex& last = *path.back();
        Sketch sketch = supposing(technique, difficultyOf(length), path);
        sketch.step.eliminations = victims;
        if (first.digit == last.digit) {
            sketch.explain(TANSAKU_TR("If %1 is not in %2, the chain puts it in %3; so "
                                      "no cell that sees both ends is %1."),
                           Value{first.digit}, anyOf(board_, first.cells),
                           anyOf(board_, last.cells));
        } else {
            sketch.explain(TANSAKU_TR("If %1 is not in %2, the chain puts %3 in %4; so "
                                      "a candidate that rules out both is false."),
                           Value{first.digit}, anyOf(board_, first.cells), Value{last.digit},
                           anyOf(board_, last.cells));
        }
        findings_.add(sketch);
    }

    /// A loop in which two strong links meet.
    void addProof(const Path& path) {
        const Vertex& meeting = *path.front();
        Sketch sketch = supposing(grouped() ? GroupedDiscontinuousLoop : DiscontinuousLoop,
                                  difficultyOf(static_cast<int>(path.size())), path);
        sketch.settle(meeting.cell, meeting.digit);
        sketch.explain(TANSAKU_TR("If %1 were not %2, the loop would come round to "
                                  "make it %2; so it is %2."),
                       Variable{meeting.cell}, Value{meeting.digit});
        findings_.add(sketch);
    }

    /// A loop in which two weak links meet, at the victim.
    void addRefutation(const Path& path, Choice victim) {
        const Technique technique = grouped() ? GroupedDiscontinuousLoop : DiscontinuousLoop;
        const auto length = static_cast<int>(path.size());
        if (!effects_.fresh(technique, {victim}, length)) {
            return;
        }
        Sketch sketch(board_, technique, difficultyOf(length));
        sketch.mark(supposedRole, {victim.variable}, digitBit(victim.value));
        sketch.prove(TANSAKU_TR("Suppose that %1 is %2."), Variable{victim.variable},
                     Value{victim.value});
        ruleOut(sketch, victim, path.front()->digit, path.front()->cells);
        trace(sketch, path);
        ruleOut(sketch, anchorOf(*path.back()), victim.value, {victim.variable});
        sketch.step.eliminations = {victim};
        sketch.explain(TANSAKU_TR("If %1 were %2, the loop would come round to put %3 "
                                  "in %4, which rules that out."),
                       Variable{victim.variable}, Value{victim.value}, Value{path.back()->digit},
                       anyOf(board_, path.back()->cells));
        findings_.add(sketch);
    }

    /// In a loop that alternates all the way round, exactly one end of every link is true.
    void addLoop(const Path& path) {
        std::vector<Choice> victims;
        bool oneDigit = true;
        bool pairCells = true;
        for (std::size_t place = 0; place < path.size(); place += 2) {
            const Vertex& from = *path[place];
            const Vertex& to = *path[place + 1];
            const Vertex& next = *path[(place + 2) % path.size()];
            std::ranges::copy(victimsOf(to, next), std::back_inserter(victims));
            addLocked(victims, from, to);
            oneDigit = oneDigit && from.digit == to.digit && to.digit == next.digit;
            pairCells = pairCells && from.cell == to.cell && to.digit == next.digit;
        }
        const Technique technique = grouped() ? GroupedContinuousLoop : ContinuousLoop;
        const auto length = static_cast<int>(path.size());
        const int difficulty = loopDifficulty(length, oneDigit || pairCells);
        if (victims.empty() || !findings_.wants(difficulty, length) ||
            !effects_.fresh(technique, victims,
                            (difficulty * board_.size() * board_.size()) + length)) {
            return;
        }
        Sketch sketch = supposing(technique, difficulty, path);
        ruleOut(sketch, anchorOf(*path.back()), path.front()->digit, path.front()->cells);
        sketch.step.eliminations = victims;
        CellSet cells;
        for (const Vertex* vertex : path) {
            cells |= vertex->cells;
        }
        sketch.explain(TANSAKU_TR("The links through %1 alternate all the way round, "
                                  "so one end of each weak link is true, and a "
                                  "candidate that rules out both ends is false."),
                       cells);
        findings_.add(sketch);
    }

    /// A set on a loop loses one of its two linked digits, and so holds all of the others.
    void addLocked(std::vector<Choice>& victims, const Vertex& from, const Vertex& to) const {
        const int index = reasonFor(from, to).set;
        if (index == none) {
            return;
        }
        const AlmostLockedSet& set = graph_.sets[index];
        for (const int digit : DigitsIn{set.digits ^ digitBit(from.digit) ^ digitBit(to.digit)}) {
            for (const int cell : board_.placesSeeing(digit, set.cells & board_.places(digit))) {
                victims.push_back({cell, digit});
            }
        }
    }

    const Board& board_;
    Findings& findings_;
    Links links_;
    LinkGraph graph_;
    std::vector<int> madeTrueBy_;
    std::vector<int> madeFalseBy_;
    EffectsSeen effects_;
};

} // namespace

void findChains(const Board& board, Findings& findings, Links links) {
    ChainSearch(board, findings, links).run();
}

} // namespace tansaku::sudoku
