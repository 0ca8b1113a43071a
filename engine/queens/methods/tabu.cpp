// Takes the best of a sample of moves, even a bad one, and keeps a list of what it may not undo.
// The sample is drawn in tabu_list.cpp.

#include "engine/queens/methods/local_search.h"
#include "engine/queens/methods/tabu_list.h"
#include "engine/search/engine.h"

namespace tansaku::queens {
namespace {

enum Line : std::uint8_t { start, loop, record, resize, restart, choose, move, forbid };

template <class Observer> class TabuSearch {
public:
    using Move = Shift;
    using Rise = int;

    TabuSearch(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), local_(puzzle, search, observer_),
          arrangement_(local_.arrangement()),
          tabu_(puzzle, arrangement_, search.random(), search.integer("tenure")),
          patience_(search.integer("restart")) {}

    void run() {
        local_.placeAtRandom(start);
        algorithms::searchWithTabus(*this, search_.random());
    }

    bool goesOn() { return local_.goesOn(record, resize); }
    [[nodiscard]] bool isTabu(const Shift& shift) const { return tabu_.isTabu(shift); }
    [[nodiscard]] bool aspires(int change) const { return tabu_.aspires(change); }

    template <class Visit> void forEachMove(const Visit& visit) {
        search_.countNodes();
        tabu_.forEachMove(visit);
    }

    /// Counts one more move since the last record.
    bool stalled() {
        if (search_.best() != lastRecord_) {
            lastRecord_ = search_.best();
            stalled_ = 0;
        }
        return ++stalled_ > patience_;
    }

    void startAfresh() {
        search_.countNodes();
        stalled_ = 0;
        arrangement_.scatter(search_.random());
        local_.showAll();
        drawList();
        observer_.step(
            restart,
            TANSAKU_TR("The search has stalled, so put the queens down afresh. The cost is %1."),
            arrangement_.cost());
    }

    void pass() {
        remember({});
        observer_.step(choose,
                       TANSAKU_TR("Every sampled move is tabu, so wait for one to be freed."));
    }

    void make(const Shift& shift) {
        const Variable from{shift.from};
        const Variable to{shift.to};
        local_.markProposed(shift);
        observer_.step(
            choose, TANSAKU_TR("Of the sampled moves that are allowed, the best is from %1 to %2."),
            from, to);

        local_.apply(shift);
        observer_.step(
            move,
            shift.change > 0
                ? TANSAKU_TR("Move the queen from %1 to %2, though that raises the cost to %3.")
                : TANSAKU_TR(
                      "Move the queen from %1 to %2: that is no worse, and the cost is now %3."),
            from, to, arrangement_.cost());
    }

    void forbidUndoing(const Shift& shift) {
        remember(shift);
        observer_.mark(Role::Cause, shift.from);
        observer_.step(forbid,
                       TANSAKU_TR("Going back to %1 is now tabu. Moves until it is freed: %2."),
                       Variable{shift.from}, tabu_.movesLeft(shift.from));
    }

private:
    void remember(const Shift& shift) {
        tabu_.remember(shift);
        drawList();
    }

    void drawList() {
        observer_.draw(0, [&] {
            std::vector<int> cells = arrangement_.openCells();
            std::erase_if(cells, [&](int cell) { return tabu_.movesLeft(cell) == 0; });
            std::ranges::stable_sort(cells, std::greater{},
                                     [&](int cell) { return tabu_.movesLeft(cell); });
            Table table{{TANSAKU_TR("cell"), TANSAKU_TR("rule"), TANSAKU_TR("moves left")}};
            for (const int cell : cells) {
                const bool held = arrangement_.holdsQueen(cell);
                table.rows.push_back(
                    {{Variable{cell},
                      held ? TANSAKU_TR("keeps its queen") : TANSAKU_TR("stays empty"),
                      tabu_.movesLeft(cell)},
                     held ? Tone::Active : Tone::Plain});
            }
            return table;
        });
    }

    Search& search_;
    Observer observer_;
    LocalSearch<Observer> local_;
    Arrangement& arrangement_;
    TabuList tabu_;
    std::int64_t patience_;
    std::int64_t stalled_ = 0;
    std::optional<std::int64_t> lastRecord_;
};

} // namespace

Engine<Puzzle> tabuEngine() {
    return {
        {
            .id = "tabu",
            .name = TANSAKU_TR("Tabu search"),
            .family = Family::LocalSearch,
            .summary = TANSAKU_TR(
                "Makes the best of a sample of queen moves, and may not undo it for a while."),
            .card = localSearchCard(),
            .goals = {Goal::Fewest, Goal::Most, Goal::Classic, Goal::Cover},
            .revision = 2,
            .options =
                {{.id = "tenure",
                  .standard = TabuList::standardTenure,
                  .lowest = 1,
                  .highest = 100,
                  .label = TANSAKU_TR("Longest tenure"),
                  .help = TANSAKU_TR(
                      "A cell that loses its queen stays empty for up to this many moves.")},
                 {.id = "restart",
                  .standard = TabuList::standardRestart,
                  .lowest = 1,
                  .highest = 1e15,
                  .label = TANSAKU_TR("Moves before a restart"),
                  .help = TANSAKU_TR(
                      "After this many moves without a record, the queens are put down afresh.")},
                 // The 12-cube's best pattern forms by chance, once in 400,000 moves or so.
                 movesOption(5'000'000)},
            .code = {{start, 0, TANSAKU_TR("place k queens at random")},
                     {loop, 0, TANSAKU_TR("repeat:"), noStep},
                     {record, 1, TANSAKU_TR("if cost = 0: record the placement,")},
                     {resize, 2, TANSAKU_TR("and go on with k − 1 (or k + 1)")},
                     {restart, 1, TANSAKU_TR("if stalled: start afresh")},
                     {choose, 1, TANSAKU_TR("sample moves; pick the best not tabu"),
                      sinceRevision(2)},
                     {move, 1, TANSAKU_TR("make it, even if it is worse,")},
                     {forbid, 2, TANSAKU_TR("and make undoing it tabu"), sinceRevision(2)}},
            .series = {{TANSAKU_TR("cost")}, {TANSAKU_TR("queens")}},
            .pictures = {TANSAKU_TR("Tabu list")},
        },
        runObserved<TabuSearch>,
    };
}

} // namespace tansaku::queens
