#include "app/studio/experiments/experiment.h"

#include "app/files/words.h"
#include "app/programs/program.h"
#include "app/reports/experiment_report.h"
#include "app/studio/documents/puzzle_list.h"
#include "app/studio/figures.h"
#include "app/studio/workspace.h"

#include <mutex>

namespace tansaku {

using namespace experiment;
using files::textOf;
using files::words;

/// Runs may end thousands of times a second, so they wait here to be collected together.
struct Experiment::Inbox {
    std::mutex mutex;
    std::vector<Trial> trials;
};

Experiment::Experiment(QObject* parent) : QObject(parent) {
    contendersModel_ = modelOf(this, &Experiment::contenders, &Experiment::planChanged);
    summaryModel_ = modelOf(this, &Experiment::summary, &Experiment::advanced);
    collector_.setInterval(200);
    connect(&collector_, &QTimer::timeout, this, [this] {
        if (collect()) {
            emit advanced();
        }
    });
    connect(&task_, &BackgroundTask::failed, this, &Experiment::finish);
    connect(this, &Experiment::planChanged, this, &Experiment::measuresChanged);
    onLanguageChange(this, &Experiment::planChanged);
}

Goal Experiment::chosenGoal() const {
    const std::vector<GoalInfo>& all = goalsOf(kind());
    const auto found = std::ranges::find(all, goalFromId(goal.toStdString()), &GoalInfo::goal);
    return found == all.end() ? all.front().goal : found->goal;
}

int Experiment::dimensions() const {
    if (!room->hasDimensions()) {
        return 0;
    }
    return shape == Only3D ? 3 : 2;
}

QStringList Experiment::goalNames() const {
    QStringList names;
    for (const GoalInfo& info : goalsOf(kind())) {
        names << words(info.label);
    }
    return names;
}

int Experiment::goalIndex() const {
    const std::vector<GoalInfo>& all = goalsOf(kind());
    return static_cast<int>(std::ranges::find(all, chosenGoal(), &GoalInfo::goal) - all.begin());
}

void Experiment::setGoalIndex(int index) {
    suggest(room, textOf(goalId(goalsOf(kind()).at(index).goal)));
}

EngineChoice* Experiment::spareChoice() {
    QList<EngineChoice*>& made = madeChoices_[kind()];
    for (EngineChoice* choice : made) {
        if (!choices_.contains(choice)) {
            return choice;
        }
    }
    auto* choice = made.emplace_back(new EngineChoice(kind(), this));
    connect(choice, &EngineChoice::changed, this, [this, choice] {
        if (choices_.contains(choice)) {
            emit planChanged();
        }
    });
    return choice;
}

void Experiment::enter(const Description& engine) {
    EngineChoice* choice = spareChoice();
    choice->setEngine(textOf(engine.id));
    choice->resetOptions();
    choices_ << choice;
}

std::vector<Contender> Experiment::entered() const {
    std::vector<Contender> all;
    for (const EngineChoice* choice : choices_) {
        all.push_back({&choice->description(), choice->request().options});
    }
    return all;
}

QList<Experiment::NamedEngine> Experiment::contenders() const {
    const std::vector<Contender> all = entered();
    QList<NamedEngine> rows;
    for (const Contender& each : all) {
        rows << NamedEngine{textOf(each.engine->id), reports::contenderName(all, each),
                            reports::settingsOf(all, each).join(u'\n'), choices_[rows.size()]};
    }
    return rows;
}

std::vector<const Description*> Experiment::otherEngines() const {
    const std::vector<Contender> all = entered();
    std::vector<const Description*> others = programs::offeredEngines(kind());
    std::erase_if(others, [&](const Description* engine) {
        return !engine->supports(chosenGoal()) ||
               (engine->options.empty() &&
                std::ranges::count(all, engine, &Contender::engine) != 0);
    });
    return others;
}

QStringList Experiment::otherEngineNames() const {
    QStringList names;
    for (const Description* engine : otherEngines()) {
        names << words(engine->name);
    }
    return names;
}

void Experiment::addOtherEngine(int index) {
    enter(*otherEngines().at(index));
    emit planChanged();
}

void Experiment::removeContender(int index) {
    if (index >= 0 && index < choices_.size()) {
        choices_.removeAt(index);
        emit planChanged();
    }
}

QList<int> Experiment::sizes() const {
    const std::vector<int> all = sizesOf(kind(), dimensions());
    return {all.begin(), all.end()};
}

QList<int> Experiment::sizes3D() const {
    const std::vector<int> all = room->hasDimensions() ? sizesOf(kind(), 3) : std::vector<int>();
    return {all.begin(), all.end()};
}

int Experiment::done() const {
    return results_ ? static_cast<int>(results_->trials().size()) : 0;
}

int Experiment::total() const {
    return results_ ? static_cast<int>(results_->plan().runCount()) : 0;
}

QList<Experiment::SummaryLine> Experiment::summary() const {
    QList<SummaryLine> rows;
    for (int line = 0; results_ && line < results_->plan().lineCount(); ++line) {
        const auto curve = [&](Measure measure) {
            return results_->curve(line, measure, experiment::Across::Size);
        };
        const auto successes = curve(Measure::Success);
        const auto nodes = curve(Measure::Nodes);
        const auto times = curve(Measure::Seconds);
        const Plan& plan = results_->plan();
        const QString settings = reports::settingsOf(plan.contenders, plan.contenderOf(line))
                                     .join(reports::settingSeparator);
        for (std::size_t place = 0; place < successes.size(); ++place) {
            const experiment::Point& all = successes[place];
            QStringList notes{settings,
                              reports::wrongAnswersText(*results_, line, static_cast<int>(all.x))};
            notes.removeAll(QString());
            rows << SummaryLine{{reports::lineTitle(plan, line),
                                 grouped(all.runs - all.unfinished) + " / " + grouped(all.runs),
                                 reports::figureText(plan, all, Measure::Success),
                                 reports::figureText(plan, nodes[place], Measure::Nodes),
                                 reports::figureText(plan, times[place], Measure::Seconds)},
                                line,
                                static_cast<int>(all.x),
                                false,
                                notes.join(reports::settingSeparator)};
        }
    }
    // The largest size tells engines apart, so it comes first.
    std::ranges::stable_sort(rows, std::greater{}, &SummaryLine::size);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        rows[row].leads = row == 0 || rows[row - 1].size != rows[row].size;
    }
    return rows;
}

bool Experiment::hasSettings() const {
    return results_ && std::ranges::any_of(results_->plan().contenders, [&](const Contender& each) {
               return each.engine->isProgram() ||
                      !reports::notableOptions(results_->plan().contenders, each).empty();
           });
}

QStringList Experiment::measures() const {
    const Plan coming{.kind = kind(), .request = {.goal = chosenGoal()}};
    const Plan& shown = results_ ? results_->plan() : coming;
    QStringList names;
    for (const Measure measure :
         {Measure::Nodes, Measure::Seconds, Measure::Success, Measure::Answer}) {
        if (measure != Measure::Answer || shown.hasAnswer()) {
            names << reports::measureName(shown, measure);
        }
    }
    return names;
}

void Experiment::suggest(Room* chosen, const QString& goalName) {
    const bool otherPuzzle = std::exchange(room, chosen) != chosen || choices_.isEmpty();
    goal = goalName;
    goal = textOf(goalId(chosenGoal()));
    choices_.removeIf([&](const EngineChoice* choice) {
        return otherPuzzle || !choice->description().supports(chosenGoal());
    });
    if (choices_.isEmpty()) {
        for (const Description* engine : usualEngines(kind(), chosenGoal())) {
            enter(*engine);
        }
    }
    if (otherPuzzle) {
        seeds = room->usualSeeds();
        suggestSizes();
    }
    emit planChanged();
}

void Experiment::suggestAlone(Room* chosen, const files::View& view) {
    choices_.clear();
    suggest(chosen, textOf(goalId(view.goal)));
    choices_.clear();
    if (const Description* engine = files::engineFromFile(kind(), view.engine)) {
        enter(*engine);
        choices_.front()->restore(view);
    }
}

void Experiment::suggestSizes() {
    const Sweep usual = usualSweep(kind(), dimensions());
    smallest = usual.smallest;
    largest = usual.largest;
    emit planChanged();
}

void Experiment::takeFrom(Source chosen) {
    source = chosen;
    const files::Document* held = source == OpenList ? list->at(0) : &workspace->document();
    suggest(source == Sizes || held == nullptr ? room : &roomOf(held->puzzle), goal);
}

std::vector<Sample> Experiment::samples() const {
    std::vector<Sample> found;
    const auto take = [&](const files::Document& document) {
        if (kindOf(document.puzzle) == kind()) {
            found.push_back({document.puzzle, document.title.toStdString()});
        }
    };
    if (source == OpenPuzzle && workspace != nullptr) {
        take(workspace->document());
    }
    const int rows = source == OpenList && list != nullptr ? list->count() : 0;
    for (int row = 0; row < rows && std::ssize(found) < first; ++row) {
        take(*list->at(row));
    }
    return found;
}

Plan Experiment::plan() const {
    Plan made{.kind = kind(),
              .contenders = entered(),
              .request = {.goal = chosenGoal()},
              .timeLimit = timeLimit,
              .seeds = seeds,
              .samples = samples()};
    if (source == Sizes) {
        made.sweeps.push_back({smallest, largest, dimensions()});
        if (room->hasDimensions() && shape == Both) {
            made.sweeps.push_back({smallest, largest3D, 3});
        }
    }
    return made;
}

void Experiment::start() {
    startWith(plan());
}

void Experiment::startWith(const Plan& wanted) {
    cancel();
    const auto planned = std::make_shared<const Plan>(wanted);
    try {
        validate(wanted);
    } catch (const Refusal& refusal) {
        finish(words(refusal.message()));
        return;
    }
    problem_.clear();
    results_.emplace(planned);
    inbox_ = std::make_shared<Inbox>();
    task_.start(
        [planned, inbox = inbox_](const std::stop_token& stop) {
            run(*planned, stop, [&](Trial&& trial) {
                const std::scoped_lock lock(inbox->mutex);
                inbox->trials.push_back(std::move(trial));
            });
            return true;
        },
        [this](bool /*ended*/) { finish({}); });
    collector_.start();
    emit measuresChanged();
    emit advanced();
}

void Experiment::cancel() {
    if (running()) {
        task_.cancel();
        finish({});
    }
}

bool Experiment::collect() {
    std::vector<Trial> arrived;
    if (inbox_) {
        const std::scoped_lock lock(inbox_->mutex);
        arrived.swap(inbox_->trials);
    }
    for (Trial& trial : arrived) {
        results_->add(std::move(trial));
    }
    return !arrived.empty();
}

void Experiment::finish(const QString& problem) {
    collector_.stop();
    collect();
    inbox_.reset();
    problem_ = problem;
    emit advanced();
}

} // namespace tansaku
