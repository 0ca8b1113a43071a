#include "app/studio/gallery/glimpses.h"

#include "app/files/words.h"
#include "app/studio/room.h"
#include "app/studio/watch/run.h"
#include "engine/search/recorder.h"

namespace tansaku {
namespace {

constexpr StepNumber stepsGlimpsed = 400;
constexpr std::size_t nodesGlimpsed = 70;

files::Document puzzleToGlimpse(PuzzleKind kind, const Description& engine) {
    const std::vector<BuiltIn> builtIns = roomOf(kind).builtIns();
    auto found = std::ranges::find(builtIns, engine.showcase, &BuiltIn::id);
    if (found == builtIns.end()) {
        found = std::ranges::find_if(builtIns, [&](const BuiltIn& each) {
            return engine.supports(each.document.view->goal) &&
                   std::ssize(startingBoard(each.document.puzzle)) <= engine.largest;
        });
    }
    return (found == builtIns.end() ? builtIns.front() : *found).document;
}

/// Follows the events for the tree and the first series.
class GlimpseCollector {
public:
    explicit GlimpseCollector(Glimpse& glimpse) : glimpse_(glimpse) { glimpse.tree.resize(1); }

    void read(const Event& event) {
        using Fate = Glimpse::TreeNode::Fate;
        std::vector<Glimpse::TreeNode>& tree = glimpse_.tree;
        steps_ += event.kind == Event::Kind::Step ? 1 : 0;
        if (event.kind == Event::Kind::Measure && event.subject == 0 && steps_ < stepsGlimpsed) {
            glimpse_.curve.push_back(std::bit_cast<double>(event.payload));
        } else if (event.kind == Event::Kind::Open) {
            const auto parent = places_.find(static_cast<Node>(event.payload));
            places_.erase(event.subject);
            if (tree.size() < nodesGlimpsed && parent != places_.end()) {
                places_[event.subject] = static_cast<int>(tree.size());
                tree.push_back({parent->second});
            }
        } else if (event.kind == Event::Kind::Prune || event.kind == Event::Kind::Solution) {
            if (const auto place = places_.find(event.subject); place != places_.end()) {
                tree[place->second].fate =
                    event.kind == Event::Kind::Prune ? Fate::DeadEnd : Fate::Solution;
            }
        }
    }

private:
    Glimpse& glimpse_;
    StepNumber steps_ = 0;
    /// By the engine's handle.
    std::map<Node, int> places_{{rootNode, 0}};
};

std::shared_ptr<const Picture> firstPanelOf(const Frame& frame) {
    const auto found = std::ranges::find_if(frame.pictures, [](const auto& picture) {
        return picture && !std::holds_alternative<Overlay>(*picture);
    });
    return found == frame.pictures.end() ? nullptr : *found;
}

/// Of some steps in the thick of the run, the last of those with most to see.
Frame fullestFrame(const Trace& trace) {
    const StepNumber last = std::min(trace.lastStep(), stepsGlimpsed);
    const auto fullness = [](const Frame& frame) {
        const std::shared_ptr<const Picture> picture = firstPanelOf(frame);
        return picture ? bytesOf(*picture) : 0;
    };
    Frame best = trace.frameAt(last / 2);
    for (StepNumber percent = 20; percent <= 70; percent += 3) {
        if (Frame frame = trace.frameAt(last * percent / 100);
            frame.step > 0 && fullness(frame) >= fullness(best)) {
            best = std::move(frame);
        }
    }
    return best;
}

} // namespace

Glimpse glimpseOf(PuzzleKind kind, const Description& engine, const std::stop_token& stop) {
    const files::Document document = puzzleToGlimpse(kind, engine);
    const Goal goal =
        engine.supports(document.view->goal) ? document.view->goal : engine.goals.front();
    Glimpse glimpse{Scene::of(document.puzzle)};
    if (engine.isProgram()) {
        return glimpse;
    }
    GlimpseCollector collector(glimpse);
    Trace trace(glimpse.scene.values);
    std::stop_source enough;
    const std::stop_callback passOn(stop, [&] { enough.request_stop(); });
    Recorder recorder(glimpse.scene.values, [&](const Batch& batch) {
        if (trace.lastStep() >= stepsGlimpsed) {
            enough.request_stop();
            return;
        }
        trace.append(batch);
        for (const Event& event : batch.events) {
            collector.read(event);
        }
    });
    // One that cannot run twice at once may only be waiting for the run in the window.
    const double patience = engine.reentrant ? 2 : 0.5;
    try {
        const Request request{.goal = goal, .timeLimit = patience, .stop = enough.get_token()};
        glimpse.cutShort =
            solve(document.puzzle, engine.id, request, &recorder).seconds >= patience;
    } catch (...) {
        // The card is no place for the fault, which a run of the engine will report.
        glimpse.curve.clear();
    }
    const Frame frame = fullestFrame(trace);
    glimpse.scene = Recording{nullptr, glimpse.scene.puzzle, goal}.sceneAt(frame, false);
    glimpse.scene.use = Scene::Use::Still;
    glimpse.picture = firstPanelOf(frame);
    return glimpse;
}

std::shared_ptr<const Glimpse> Glimpses::of(const QString& engine) {
    const Description* description = findEngine(kind_, engine.toStdString());
    if (description == nullptr) {
        return nullptr;
    }
    const auto [place, added] = made_.try_emplace(engine);
    if (added) {
        waiting_.push_back(description);
        makeNext();
    }
    return place->second;
}

void Glimpses::forgetThoseCutShort() {
    std::erase_if(made_, [](const auto& each) { return each.second && each.second->cutShort; });
}

void Glimpses::makeNext() {
    if (waiting_.empty() || task_.busy()) {
        return;
    }
    const Description* engine = waiting_.front();
    waiting_.pop_front();
    task_.start(
        [kind = kind_, engine](const std::stop_token& stop) {
            return std::make_shared<const Glimpse>(glimpseOf(kind, *engine, stop));
        },
        [this, id = files::textOf(engine->id)](const std::shared_ptr<const Glimpse>& glimpse) {
            made_[id] = glimpse;
            emit arrived(id);
            makeNext();
        });
}

} // namespace tansaku
