// Contracts the network of network.h to one number, Z, which counts the solutions. Going back
// through the contractions then fixes each summed index to a value whose term is not zero.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/decomposition/tensor/network.h"
#include "engine/sudoku/methods/decomposition/tensor/tensor_pictures.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { build, loop, choose, contract, total, backwards, fix, report };
enum Panel : std::uint8_t { tablesPanel, networkPanel, sizesPanel };
enum class Order : std::uint8_t { Greedy, Naive };

template <class Observer> class Contraction {
public:
    Contraction(const Puzzle& puzzle, Search& search)
        : geometry_(Geometry::of(puzzle)), search_(search), observer_(search), budget_(search),
          network_(puzzle, budget_), board_(puzzle.givens), pictures_(puzzle.size(), network_) {}

    void run() {
        for (int house = 0; house < std::ssize(geometry_.houses); ++house) {
            if (search_.done() || !network_.addHouse(house)) {
                return;
            }
            show({house});
            observer_.mark(Role::Region, house);
            observer_.draw(tablesPanel, [&] { return pictures_.house(house); });
            observer_.measure(0, static_cast<double>(network_.tensors().back().entries.size()));
            observer_.step(build,
                           TANSAKU_TR("The tensor of %1 is 1 wherever its blanks all "
                                      "differ and fit the givens. Entries that are not zero: %2."),
                           Region{house}, network_.tensors().back().entries.size());
        }
        while (network_.live().size() > 1) {
            if (search_.done() || !contractOnce()) {
                return;
            }
        }
        const Ways z = network_.value();
        observer_.step(total,
                       TANSAKU_TR("No index is left. The network's value is the "
                                  "number of solutions: Z = %1."),
                       shown(z));
        if (z != 0) {
            fixIndices(network_.live().front());
        }
        settleCount(search_, z);
    }

private:
    bool contractOnce() {
        const bool greedy = static_cast<Order>(search_.integer("order")) == Order::Greedy;
        const Network::Pair pair = greedy ? network_.cheapestPair() : network_.nextPair();
        show({pair.first, pair.second});
        observer_.draw(tablesPanel, [&] { return pictures_.operands(pair); });
        observer_.step(choose,
                       greedy ? TANSAKU_TR("These two tensors promise the smallest "
                                           "product. Estimated entries: %1.")
                              : TANSAKU_TR("These two tensors are next in turn. "
                                           "Estimated entries of their product: %1."),
                       std::round(network_.estimate(pair)));
        observer_.flush();
        if (!network_.contract(pair)) {
            return false;
        }
        const Tensor& product = network_.tensors().back();
        show({network_.live().back()});
        observer_.draw(tablesPanel, [&] { return pictures_.contraction(network_.live().back()); });
        for (const int cell : product.summed) {
            observer_.mark(Role::Focus, cell);
        }
        observer_.measure(0, static_cast<double>(product.entries.size()));
        observer_.step(contract,
                       TANSAKU_TR("Contract them. Indices summed: %1. Indices still "
                                  "open: %2. Entries: %3."),
                       product.summed.size(), product.indices.size(), product.entries.size());
        return true;
    }

    /// Fixes what this tensor and the older ones summed. False when no more is wanted.
    bool fixIndices(int index) {
        if (index < 0) {
            observer_.submit(rootNode, board_);
            observer_.step(report, TANSAKU_TR("Every index is fixed: a solution."));
            return wantsAnother(search_);
        }
        const Tensor& tensor = network_.tensors()[index];
        if (tensor.summed.empty()) {
            return fixIndices(index - 1);
        }
        for (const std::string& term : network_.terms(tensor, board_)) {
            for (std::size_t column = 0; column < term.size(); ++column) {
                board_[tensor.summed[column]] = digitIn(term, column);
                observer_.mark(Role::Focus, tensor.summed[column]);
            }
            observer_.setAll(board_);
            observer_.draw(tablesPanel, [&] { return pictures_.contraction(index, board_); });
            observer_.draw(networkPanel,
                           [&] { return pictures_.ring(unfolded(index), tensor.operands); });
            observer_.step(fix, TANSAKU_TR("Undo a contraction, and fix the indices that "
                                           "it summed so that their term is not zero."));
            if (search_.done() || !fixIndices(index - 1)) {
                return false;
            }
        }
        for (const int cell : tensor.summed) {
            board_[cell] = 0;
        }
        return !search_.done();
    }

    /// The tensors that were live just before this one was made.
    [[nodiscard]] std::vector<int> unfolded(int index) const {
        std::vector<int> live;
        for (int older = 0; older < index; ++older) {
            live.push_back(older);
            for (const int operand : network_.tensors()[older].operands) {
                std::erase(live, operand);
            }
        }
        return live;
    }

    void show(const std::vector<int>& active) {
        if constexpr (Observer::watching) {
            for (const int index : active) {
                for (const int cell : network_.tensors()[index].indices) {
                    observer_.mark(Role::Option, cell);
                }
            }
            observer_.draw(sizesPanel, [&] { return pictures_.sizes(active); });
            observer_.draw(networkPanel, [&] { return pictures_.ring(network_.live(), active); });
        }
    }

    const Geometry& geometry_;
    Search& search_;
    Observer observer_;
    MemoryBudget budget_;
    Network network_;
    std::vector<int> board_;
    TensorPictures pictures_;
};

} // namespace

Engine<Puzzle> tensorEngine() {
    return {
        {
            .id = "tensor",
            .name = TANSAKU_TR("Tensor network"),
            .family = Family::Decomposition,
            .summary = TANSAKU_TR("Contracts a network to the number of solutions."),
            .card = {TANSAKU_TR("A blank is an index, which a COPY tensor shares out."),
                     TANSAKU_TR("An all-different tensor for each house."),
                     TANSAKU_TR("Z, the exact count, and a solution by fixing indices."),
                     TANSAKU_TR("Z = 0 means no solution. A tensor that outgrows the "
                                "memory proves nothing.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-two-givens",
            .options = {{.id = "order",
                         .type = Option::Type::OneOf,
                         .label = TANSAKU_TR("Contraction order"),
                         .help = TANSAKU_TR("The smallest estimated product first, or "
                                            "the houses in turn. Z is the same; the "
                                            "sizes are not."),
                         .alternatives = {{"greedy", TANSAKU_TR("Greedy")},
                                          {"naive", TANSAKU_TR("Naive")}}},
                        memoryOption()},
            .code = {{build, 0, TANSAKU_TR("make a tensor for each house")},
                     {loop, 0, TANSAKU_TR("while two tensors are left:"), noStep},
                     {choose, 1, TANSAKU_TR("choose a pair")},
                     {contract, 1, TANSAKU_TR("multiply, and sum closed indices")},
                     {total, 0, TANSAKU_TR("Z = the number that is left")},
                     {backwards, 0, TANSAKU_TR("for each contraction, last first:"), noStep},
                     {fix, 1, TANSAKU_TR("fix its summed indices")},
                     {report, 0, TANSAKU_TR("report the solution")}},
            .series = {{TANSAKU_TR("Entries"), 0, true}},
            .pictures = {TANSAKU_TR("The tensors as tables"), TANSAKU_TR("The network"),
                         TANSAKU_TR("Each tensor's size")},
            .leadingPictures = 2,
        },
        runObserved<Contraction>,
    };
}

} // namespace tansaku::sudoku
