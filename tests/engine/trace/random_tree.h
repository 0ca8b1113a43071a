#pragma once

#include "engine/search/random.h"
#include "engine/search/recorder.h"
#include "engine/trace/trace.h"

#include <map>

namespace tansaku {

/// A lopsided tree, searched depth first. The seed and a node's choices alone decide its children,
/// so two searches of one seed meet the same nodes.
class RandomTree {
public:
    using Path = std::vector<int>;

    /// With `pruning`, one node in that many loses its subtree.
    RandomTree(std::uint64_t seed, int depth, int pruning = 0)
        : seed_(seed), depth_(depth), pruning_(pruning) {}

    void search(const Recorder::Sink& sink) {
        Recorder recorder(std::vector<int>(depth_), sink);
        expand(recorder, rootNode, seed_);
        recorder.close(rootNode, false);
        recorder.step(0, {"end"}, {}, 0);
        recorder.flush();
    }
    [[nodiscard]] Trace trace() {
        Trace trace{std::vector<int>(depth_)};
        search([&](const Batch& batch) { trace.append(batch); });
        return trace;
    }

    /// The number of children of every node met, the root included, in the order of the search.
    std::map<Path, int> children;

private:
    void expand(Recorder& recorder, Node node, std::uint64_t key) {
        Random random(key);
        const auto level = static_cast<int>(path_.size());
        int count = level == depth_ ? 0 : random.between(level < 2 ? 2 : 0, level == 1 ? 12 : 4);
        const bool solved = count == 0 && random.below(300) == 0;
        if (const int lot = random.below(1000); pruning_ > 0 && level > 1 && lot % pruning_ == 0) {
            count = 0;
        }
        children[path_] = count;
        const Event::Kind fate = solved ? Event::Kind::Solution : Event::Kind::Prune;
        recorder.add(count > 0 ? Event::Kind::Announce : fate, node, count);
        recorder.step(0, {"expand"}, {}, 0);
        for (int value = 1; value <= count; ++value) {
            const Node child = recorder.open(node, {level, value});
            path_.push_back(value);
            expand(recorder, child, Random((key * 31) + value).next());
            path_.pop_back();
            recorder.close(child, true);
            recorder.step(0, {"undo"}, {}, 0);
        }
    }

    std::uint64_t seed_;
    int depth_;
    int pruning_;
    Path path_;
};

} // namespace tansaku
