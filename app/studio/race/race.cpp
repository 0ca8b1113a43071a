// Setting a race up: its lanes, and their timing.

#include "app/studio/race/race.h"

#include "app/files/words.h"

namespace tansaku {
namespace {

/// The engines that take the goal, those most worth comparing first: the plainest, the one in
/// use, a local search, then the rest.
std::vector<const Description*> contenders(const EngineChoice& choice, PuzzleKind kind) {
    std::vector<const Description*> engines = enginesOf(kind);
    std::erase_if(engines, [&](const auto* engine) {
        return !engine->supports(choice.goal()) ||
               (engine->isProgram() && engine != &choice.description());
    });
    const auto local = std::ranges::find(engines, Family::LocalSearch, &Description::family);
    const std::array first{engines.front(), &choice.description(),
                           local == engines.end() ? nullptr : *local};
    std::ranges::stable_sort(engines, {}, [&](const auto* engine) {
        return std::ranges::find(first, engine) - first.begin();
    });
    return engines;
}

std::optional<std::int64_t> playedValue(const Workspace& workspace) {
    if (workspace.game().played == 0) {
        return std::nullopt;
    }
    return workspace.room()->playedValue(workspace.puzzle(),
                                         positionOf(workspace.puzzle(), workspace.game()));
}

struct LaneRow {
    Lane* lane;

    void listRoles(auto role) const { role("lane", lane); }
};

} // namespace

Race::Race(QObject* parent) : QObject(parent) {
    const auto rows = [](const Race* race) {
        QList<LaneRow> all;
        for (Lane* lane : race->lanes_) {
            all << LaneRow{lane};
        }
        return all;
    };
    lanesModel_ = modelOf(this, rows, &Race::lanesChanged);
    onLanguageChange(this, &Race::moved);
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Race::tick);
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        failure_ = message;
        pause();
        emit moved();
    });
}

void Race::enter(Workspace* workspace) {
    if (workspace == workspace_) {
        return;
    }
    if (workspace_ != nullptr) {
        workspace_->disconnect(this);
        workspace_->choice()->disconnect(this);
    }
    workspace_ = workspace;
    if (workspace == nullptr) {
        restart();
        return;
    }
    connect(workspace, &Workspace::puzzleChanged, this, &Race::followWorkspace);
    connect(workspace->choice(), &EngineChoice::changed, this, &Race::followWorkspace);
    followWorkspace();
}

void Race::followWorkspace() {
    const std::optional<Puzzle> before = std::exchange(puzzle_, workspace_->puzzle());
    const Goal goalBefore = std::exchange(goal_, workspace_->choice()->goal());
    const auto able = [&](Lane* lane) { return lane->choice()->description().supports(goal_); };
    const bool otherKind = before && kindOf(*before) != kindOf(*puzzle_);
    if (otherKind) {
        std::vector<files::View>& kept = keptLanes_[kindOf(*before)] = {};
        std::ranges::transform(lanes_, std::back_inserter(kept), [](Lane* lane) {
            const Description& engine = lane->choice()->description();
            return engine.isProgram()
                       ? files::View{std::string(engine.id), 1, lane->choice()->goal()}
                       : lane->choice()->view();
        });
    }
    if (!before || otherKind || !std::ranges::all_of(lanes_, able)) {
        chooseLanes();
    }
    for (Lane* lane : lanes_) {
        lane->choice()->setGoal(goal_);
    }
    admit(workspace_->choice()->description());
    if (before != puzzle_ || goalBefore != goal_) {
        toBeat_.reset();
    }
    if (const auto played = playedValue(*workspace_); played && scored()) {
        toBeat_ = toBeat_ && isBetter(goal_, *toBeat_, *played) ? toBeat_ : played;
    }
    restart();
}

void Race::chooseLanes() {
    std::vector<const Description*> engines = contenders(*workspace_->choice(), kindOf(*puzzle_));
    engines.resize(std::clamp<std::size_t>(engines.size(), 2, 3), engines.front());
    const std::vector<Lane*> replaced = std::exchange(lanes_, {});
    std::vector<files::View> views = std::exchange(keptLanes_[kindOf(*puzzle_)], {});
    if (views.empty() || views.front().goal != goal_) {
        views.clear();
        std::ranges::transform(engines, std::back_inserter(views),
                               [this](const Description* engine) { return viewOf(*engine); });
    }
    for (const files::View& view : views) {
        append(view);
    }
    emit lanesChanged();
    // After the signal, so that no card is left with one.
    for (Lane* lane : replaced) {
        lane->choice()->disconnect(this);
        lane->deleteLater();
    }
}

void Race::admit(const Description& chosen) {
    const auto runsIt = [&](Lane* lane) { return &lane->choice()->description() == &chosen; };
    if (chosen.isProgram() && std::exchange(admitted_, &chosen) != &chosen &&
        std::ranges::none_of(lanes_, runsIt)) {
        lanes_[1]->choice()->setEngine(files::textOf(chosen.id));
    }
}

files::View Race::viewOf(const Description& engine) const {
    return {.engine = std::string(engine.id), .goal = goal_};
}

void Race::append(const files::View& view) {
    auto* lane = new Lane(kindOf(*puzzle_), this);
    lane->choice()->restore(view);
    // That leaves out a program, which no view can name but the workspace may have chosen.
    lane->choice()->setEngine(files::textOf(view.engine));
    lane->reset(*puzzle_);
    lanes_.push_back(lane);
    onLanguageChange(lane, &Lane::changed);
    connect(lane->choice(), &EngineChoice::changed, this, [this, lane] {
        // An engine that does not take the goal brings its own, and the others follow.
        if (workspace_ != nullptr && lane->choice()->goal() != goal_) {
            workspace_->choice()->setGoal(lane->choice()->goal());
        } else {
            restart();
        }
    });
}

void Race::addLane() {
    if (workspace_ == nullptr || !canAdd()) {
        return;
    }
    const auto engines = contenders(*workspace_->choice(), kindOf(*puzzle_));
    const auto idle = std::ranges::find_if(engines, [&](const Description* engine) {
        return std::ranges::none_of(
            lanes_, [&](Lane* lane) { return &lane->choice()->description() == engine; });
    });
    append(viewOf(idle == engines.end() ? *engines.back() : **idle));
    emit lanesChanged();
    restart();
}

void Race::removeLane(int index) {
    if (canRemove() && index >= 0 && index < std::ssize(lanes_)) {
        Lane* const removed = lanes_[index];
        lanes_.erase(lanes_.begin() + index);
        emit lanesChanged();
        removed->deleteLater();
        restart();
    }
}

void Race::setLimit(int seconds) {
    if (seconds > 0 && std::exchange(limit_, seconds) != seconds) {
        restart();
    }
}

QString Race::toBeatText() const {
    return toBeat_ ? QString::number(*toBeat_) : QString();
}

bool Race::setToBeat(const QString& typed) {
    QString digits = typed.normalized(QString::NormalizationForm_KC).trimmed();
    bool valid = false;
    const qlonglong value = digits.remove(',').replace(u'−', '-').toLongLong(&valid);
    if (valid || digits.isEmpty()) {
        toBeat_ = valid ? std::optional<std::int64_t>(value) : std::nullopt;
        emit changed();
        emit moved();
    }
    return valid || digits.isEmpty();
}

bool Race::ready() const {
    return !lanes_.empty() && lanes_.back()->timing() != nullptr;
}

void Race::restart() {
    task_.cancel();
    timer_.stop();
    failure_.clear();
    playing_ = false;
    reading_ = 0;
    awaitedShare_.reset();
    for (Lane* lane : lanes_) {
        lane->reset(*puzzle_);
    }
    comparison_->restart();
    if (workspace_ != nullptr) {
        timeNextLane();
    }
}

void Race::timeNextLane() {
    const auto next = std::ranges::find(lanes_, nullptr, &Lane::timing);
    if (next == lanes_.end()) {
        sinceTick_.start();
        awaitedShare_ ? setShare(*std::exchange(awaitedShare_, {})) : setReading(reading_);
        comparison_->restart();
    } else {
        const EngineChoice& choice = *(*next)->choice();
        task_.start(
            [puzzle = *puzzle_, engine = &choice.description(), request = choice.request(),
             limit = limit_](const std::stop_token& stop) {
                Request stoppable = request;
                stoppable.stop = stop;
                return std::make_shared<const programs::Entry>(
                    engine->isProgram()
                        ? programs::timeAndRecord(puzzle, engine->id, stoppable, limit)
                        : programs::Entry{timeRun(puzzle, engine->id, stoppable, limit), nullptr});
            },
            [this, lane = *next](const std::shared_ptr<const programs::Entry>& entry) {
                lane->setEntry(entry);
                timeNextLane();
            });
    }
    emit changed();
    emit moved();
}

} // namespace tansaku
