#include "app/studio/exercises/search_log.h"

#include "app/files/words.h"
#include "app/studio/watch/run.h"
#include "engine/search/recorder.h"

#include <algorithm>

namespace tansaku::exercises {
namespace {

/// Each step is kept with its whole board, so a very large board gets fewer steps.
constexpr std::size_t mostLoggedValues = 4'000'000;

QString goalRule(Goal goal) {
    if (goal == Goal::Unique) {
        return files::translate("Exercises", "The search stops at a second solution.");
    }
    if (goal == Goal::Count || goal == Goal::Routes) {
        return files::translate("Exercises", "After a solution the search goes on, to find all.");
    }
    return optimises(goal) && goal != Goal::Shortest
               ? files::translate("Exercises", "The record is the best solution so far. A new one "
                                               "must be better, not just as good.")
               : files::translate("Exercises", "The search stops at the first solution.");
}

/// Nothing for an option that only limits the run, or tunes its chances.
std::optional<QString> settingOf(const Option& option, const OptionValues& values) {
    const auto given = values.find(option.id);
    const double value = given == values.end() ? option.standard : given->second;
    QString shown = files::textOf(option.write(value));
    if (option.type == Option::Type::OneOf) {
        shown = files::words(option.alternatives.at(static_cast<std::size_t>(value)).label);
    } else if (option.type == Option::Type::Flag) {
        shown =
            value != 0 ? files::translate("Exercises", "on") : files::translate("Exercises", "off");
    } else if (!option.completeUpTo && value == option.standard) {
        return std::nullopt;
    }
    // The help speaks of every alternative, and the room's conventions of the usual one.
    const bool usual = option.type != Option::Type::Flag && value == option.standard;
    return files::fill(files::translate("Exercises", "%1: %2. %3"), files::words(option.label),
                       shown, usual ? QString() : files::words(option.help))
        .trimmed();
}

/// A frame does not tell a node that is taken from one that is only pointed at, so the events must.
class EventDigest {
public:
    void read(const Batch& batch) {
        for (const Event& event : batch.events) {
            SearchLog::Step& step = steps.back();
            kinds_ |= bitOf(event.kind);
            step.measures |= event.kind == Event::Kind::Measure && event.subject == 0;
            if (event.kind == Event::Kind::Step) {
                using enum Event::Kind;
                step.takes = has(Visit) && step.measures && !has(Open) && !has(Prune) &&
                             !has(Solution) && !has(Annotate);
                step.alters = has(Set) || has(Candidates);
                steps.emplace_back();
                kinds_ = 0;
            }
        }
    }

    /// From step 0, and with the one that is under way.
    std::vector<SearchLog::Step> steps{2};

private:
    static unsigned bitOf(Event::Kind kind) { return 1U << static_cast<unsigned>(kind); }
    [[nodiscard]] bool has(Event::Kind kind) const { return (kinds_ & bitOf(kind)) != 0; }

    unsigned kinds_ = 0;
};

std::vector<SearchLog::Node> nodesOf(const Tree& tree, StepNumber last) {
    std::vector<SearchLog::Node> nodes;
    for (NodeIndex index = 0; index < tree.nodeCount() && tree[index].opened <= last; ++index) {
        nodes.push_back({tree[index]});
        nodes.back().number = tree.annotations().numberAt(index, last);
        if (index > 0) {
            nodes[tree[index].parent].children.push_back(index);
        }
    }
    return nodes;
}

} // namespace

const Tutor& Setup::tutor() const {
    return roomOf(kind).tutor();
}

const Description& Setup::engine() const {
    return findEngine(kind, method->engine)->under(request.goal);
}

QStringList Setup::rules() const {
    QStringList all = tutor().conventions(*method, request);
    if (!method->growsTree()) {
        return all;
    }
    for (const Option& option : engine().options) {
        if (const auto setting = settingOf(option, request.options)) {
            all << *setting;
        }
    }
    return all << goalRule(request.goal);
}

SearchLog::SearchLog(const Puzzle& puzzle, Setup setup, StepNumber mostSteps,
                     const std::stop_token& stop)
    : puzzle_(std::make_shared<const Puzzle>(puzzle)), setup_(std::move(setup)),
      namer_(namerOf(puzzle)) {
    const std::vector<int> board = startingBoard(puzzle);
    mostSteps = std::min<StepNumber>(mostSteps, mostLoggedValues / (board.size() + 1));
    std::stop_source enough;
    const std::stop_callback relay(stop, [&] { enough.request_stop(); });
    Trace trace(board);
    EventDigest digest;
    Recorder recorder(board, [&](const Batch& batch) {
        if (trace.lastStep() <= mostSteps) {
            trace.append(batch);
            digest.read(batch);
        }
        if (trace.lastStep() > mostSteps) {
            enough.request_stop();
        }
    });
    Request request = setup_.request;
    request.stop = enough.get_token();
    solve(puzzle, setup_.method->engine, request, &recorder);

    whole_ = !enough.stop_requested();
    steps_ = std::move(digest.steps);
    steps_.resize(std::clamp<StepNumber>(trace.lastStep(), 1, mostSteps + 1));
    nodes_ = nodesOf(trace.tree(), lastStep());
    for (NodeIndex index = 1; index < nodes_.size(); ++index) {
        steps_[nodes_[index].opened].opened = index;
    }
    for (StepNumber number = 0; number <= lastStep(); ++number) {
        Step& step = steps_[number];
        step.frame = trace.frameAt(number);
        std::erase_if(step.frame.pictures, [](const auto& picture) {
            return !picture || !std::holds_alternative<Overlay>(*picture);
        });
        step.takes = step.takes && setup_.method->growsTree();
        if (step.takes) {
            nodes_[step.frame.node].taken = number;
        }
    }
}

std::vector<NodeIndex> SearchLog::frontierBefore(StepNumber step) const {
    std::vector<NodeIndex> waiting;
    for (NodeIndex index = 0; index < nodes_.size() && nodes_[index].opened < step; ++index) {
        const Node& node = nodes_[index];
        const bool spent = node.taken < step || node.closed <= step || node.failsBy(step) ||
                           (!node.children.empty() && nodes_[node.children.front()].opened < step);
        if (node.taken == step || !spent) {
            waiting.push_back(index);
        }
    }
    return waiting;
}

std::optional<StepNumber> SearchLog::endOfPropagation(StepNumber step) const {
    StepNumber end = step;
    for (StepNumber next = step + 1; next <= lastStep(); ++next) {
        if (steps_[next].decides()) {
            const bool fails = (steps_[next].frame.happenings & (hitDeadEnd | backtracked)) != 0;
            return fails || end == step ? std::nullopt : std::optional(end);
        }
        end = steps_[next].alters ? next : end;
    }
    return std::nullopt;
}

QStringList SearchLog::reasonsAt(StepNumber step) const {
    const std::vector<CodeLine>& code = setup_.engine().code;
    const auto placeOf = [&](StepNumber at) {
        return std::ranges::find(code, steps_[at].frame.line, &CodeLine::id);
    };
    const Step& before = steps_[step - 1];
    // A line further down the code is the end of the call before, and explains nothing here.
    if (step > 1 && !before.decides() && !before.alters && placeOf(step - 1) < placeOf(step)) {
        return {sentenceAt(step - 1), sentenceAt(step)};
    }
    return {sentenceAt(step)};
}

QString SearchLog::sentenceAt(StepNumber step) const {
    return files::words(steps_[step].frame.sentence, namer_);
}

QString SearchLog::nameOf(const Argument& argument) const {
    return files::words({{"%1"}, {argument}}, namer_);
}

std::vector<Choice> SearchLog::choicesTo(NodeIndex node) const {
    std::vector<Choice> path;
    for (; node != 0; node = nodes_[node].parent) {
        path.insert(path.begin(), nodes_[node].choice());
    }
    return path;
}

QString SearchLog::pathTo(NodeIndex node) const {
    QStringList choices;
    for (const Choice choice : choicesTo(node)) {
        choices << nameOf(choice);
    }
    return choices.isEmpty() ? files::translate("Exercises", "root") : choices.join(", ");
}

QString SearchLog::numberOf(NodeIndex node) const {
    const std::optional<double> number = nodes_[node].number;
    return number ? files::words(setup_.engine().annotation) + " = " + nameOf(*number) : QString();
}

Scene SearchLog::sceneAt(StepNumber step) const {
    return Recording{nullptr, puzzle_, setup_.request.goal}.sceneAt(steps_[step].frame, false);
}

Scene SearchLog::bareSceneAt(StepNumber step) const {
    Scene scene = sceneAt(step);
    scene.highlight = {};
    scene.overlay = nullptr;
    scene.solved = false;
    return scene;
}

} // namespace tansaku::exercises
