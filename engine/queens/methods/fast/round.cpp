#include "engine/queens/methods/fast/round.h"

#include "engine/queens/methods/fast/forecast.h"
#include "engine/search/threads.h"

namespace tansaku::queens::fast {
namespace {

class Round {
public:
    Round(const Graph& graph, const Request& request, int size, Coordinator& coordinator)
        : graph_(graph), top_(graph, request.goal, size, request.part.count), part_(request.part),
          coordinator_(coordinator), threads_(request.threads),
          forecast_(top_, request.countAll && !request.listAll,
                    [&] { return coordinator.goesOn(); }) {}

    void run() {
        if (threads_ > 1) {
            withThreads(threads_, [&] { explore(rootOf(graph_), {}, false); });
        } else {
            explore(rootOf(graph_), {}, false);
        }
    }

private:
    void explore(const Branch& branch, Stretch stretch, bool owned) {
        const bool settlesOwner = !owned && (top_.isSmall(stretch.share) || top_.isLast(branch));
        if (settlesOwner && ownerOf(branch, part_.count) != part_.index) {
            finish(stretch);
            return;
        }
        if (top_.endsAt(branch, stretch.share)) {
            runKernel(branch);
        } else if (checkIn(branch, 1, top_.workPerBranch()) &&
                   !top_.hopeless(branch, listenerFor(branch))) {
            split(branch, stretch, owned || settlesOwner);
            return;
        }
        finish(stretch);
    }

    void split(const Branch& branch, Stretch stretch, bool owned) {
        const std::vector<int> options = top_.optionsOf(branch);
        const auto exploreOption = [&](std::size_t option) {
            if (!coordinator_.open()) {
                return;
            }
            const std::vector<Branch> children = top_.childrenBy(branch, options, option);
            for (std::size_t index = 0; index < children.size(); ++index) {
                explore(children[index],
                        stretch.child(option, options.size(), index, children.size()), owned);
            }
        };
        if (options.empty()) {
            finish(stretch);
        } else if (threads_ > 1) {
            forEachBranch(options.size(), exploreOption);
        } else {
            for (std::size_t index = 0; index < options.size(); ++index) {
                exploreOption(index);
            }
        }
    }

    void finish(Stretch stretch) {
        coordinator_.finish(stretch.share);
        forecast_.close(stretch);
    }

    bool checkIn(const Subproblem& subproblem, std::uint64_t nodes, std::uint64_t work) {
        if (const std::optional<double> left = forecast_.advance(work)) {
            coordinator_.expect(*left / part_.count);
        }
        return coordinator_.checkIn(subproblem, nodes, work);
    }

    [[nodiscard]] Listener listenerFor(const Subproblem& subproblem) {
        return {[&](std::uint64_t nodes, std::uint64_t work) {
                    return checkIn(subproblem, nodes, work);
                },
                [&](const std::vector<int>& queens) {
                    // An example is counted, so a part may show only one of its own classes.
                    const bool leads = top_.byRows() || leadsClass(graph_, queens);
                    if (leads || part_.count == 1) {
                        coordinator_.addExample(queens);
                    }
                    return leads ? coordinator_.addClass(queens) : coordinator_.open();
                }};
    }

    void runKernel(const Branch& branch) {
        if (top_.toPlace(branch) < 0 || !coordinator_.open()) {
            return;
        }
        Listener listener = listenerFor(branch);
        if (!top_.countsInBulk(branch) || !coordinator_.onlyCounts()) {
            top_.searchBelow(branch, listener);
        } else if (const std::uint64_t classes = countFullBoards(graph_, branch, listener);
                   classes > 0) {
            if (!coordinator_.hasExample()) {
                listener.found = [&](const std::vector<int>& queens) {
                    coordinator_.addExample(queens);
                    return false;
                };
                top_.searchBelow(branch, listener);
            }
            if (coordinator_.hasExample()) {
                coordinator_.addPlainClasses(classes);
            }
        }
    }

    const Graph& graph_;
    Top top_;
    Part part_;
    Coordinator& coordinator_;
    int threads_;
    Forecast forecast_;
};

} // namespace

void searchRound(const Graph& graph, const Request& request, int size, Coordinator& coordinator) {
    Round(graph, request, size, coordinator).run();
}

} // namespace tansaku::queens::fast
