#include "engine/catalogue/experiment.h"

#include <algorithm>
#include <numeric>

namespace tansaku::experiment {
namespace {

/// More would not fit side by side.
constexpr std::size_t mostPoints = 100;

std::optional<double> valueOf(const Trial& trial, Measure measure, Goal goal) {
    const Outcome& outcome = trial.outcome;
    if (measure != Measure::Answer) {
        return measure == Measure::Nodes ? static_cast<double>(outcome.nodes) : trial.seconds;
    }
    if (optimises(goal)) {
        return outcome.value;
    }
    return outcome.count;
}

} // namespace

void Results::add(Trial trial) {
    if (trial.outcome.proven && trial.outcome.value && optimises(plan_->request.goal)) {
        provedOptima_[trial.puzzle] = *trial.outcome.value;
    }
    trials_.push_back(std::move(trial));
}

bool Results::succeeded(const Trial& trial) const {
    const auto optimum = provedOptima_.find(trial.puzzle);
    return trial.finished || (!plan_->request.countAll && optimum != provedOptima_.end() &&
                              trial.outcome.value == optimum->second);
}

Across Results::acrossFor(Measure measure) const {
    const auto spans = [](const Sweep& sweep) { return sweep.smallest != sweep.largest; };
    const auto differs = [&](const Sample& sample) {
        return sizeOf(sample.puzzle) != sizeOf(plan_->samples.front().puzzle);
    };
    if (std::ranges::any_of(plan_->sweeps, spans) || std::ranges::any_of(plan_->samples, differs)) {
        return Across::Size;
    }
    if (measure == Measure::Success) {
        return Across::Seconds;
    }
    return plan_->samples.size() > 1 ? Across::Puzzle : Across::Seed;
}

std::vector<const Trial*> Results::trialsOf(int line) const {
    std::vector<const Trial*> found;
    for (const Trial& trial : trials_) {
        if (trial.line == line) {
            found.push_back(&trial);
        }
    }
    return found;
}

Point Results::pointOf(std::vector<const Trial*> group, Measure measure) const {
    Point point;
    point.runs = static_cast<int>(group.size());
    point.unfinished = static_cast<int>(std::ranges::count(group, false, &Trial::finished));
    if (measure == Measure::Success && !group.empty()) {
        const auto successes =
            std::ranges::count_if(group, [&](const Trial* trial) { return succeeded(*trial); });
        point.middle = point.low = point.high = 100.0 * static_cast<double>(successes) / point.runs;
        return point;
    }
    const auto value = [&](const Trial* trial) {
        return valueOf(*trial, measure, plan_->request.goal);
    };
    std::erase_if(group, [&](const Trial* trial) { return !value(trial); });
    if (!group.empty()) {
        std::ranges::sort(group, {}, value);
        const auto upper = group.begin() + (std::ssize(group) / 2);
        point.median = group[(group.size() - 1) / 2];
        point.upperMedian = *upper;
        point.middle = std::midpoint(*value(point.median), *value(*upper));
        point.low = *value(group.front());
        point.high = *value(group.back());
        point.exact = measure == Measure::Answer
                          ? point.unfinished == 0
                          : std::all_of(group.begin(), upper + 1, std::mem_fn(&Trial::finished));
    }
    return point;
}

Point Results::overall(int line, Measure measure) const {
    return pointOf(trialsOf(line), measure);
}

/// The share of all runs that had succeeded by each time. Its last point stands for every run.
std::vector<Point> Results::successOverTime(int line) const {
    std::vector<const Trial*> trials = trialsOf(line);
    std::ranges::sort(trials, {}, &Trial::seconds);
    const std::size_t stride = 1 + (trials.size() / mostPoints);
    std::vector<Point> points;
    double successes = 0;
    for (std::size_t place = 0; place < trials.size(); ++place) {
        successes += static_cast<double>(succeeded(*trials[place]));
        const double rate = 100 * successes / static_cast<double>(trials.size());
        if (place % stride == 0 || place + 1 == trials.size()) {
            points.push_back({trials[place]->seconds, nullptr, rate, rate, rate});
        }
    }
    if (!points.empty()) {
        const double end = points.back().x;
        points.back() = pointOf(trials, Measure::Success);
        points.back().x = end;
    }
    return points;
}

std::vector<Point> Results::curve(int line, Measure measure, Across across) const {
    if (across == Across::Seconds) {
        return successOverTime(line);
    }
    const std::size_t places = across == Across::Puzzle ? plan_->samples.size() : plan_->seeds;
    const std::uint64_t stride = 1 + ((places - 1) / mostPoints);
    std::map<std::uint64_t, std::vector<const Trial*>> groups;
    for (const Trial* trial : trialsOf(line)) {
        const std::uint64_t place =
            across == Across::Puzzle ? trial->puzzle : trial->seed - plan_->request.seed;
        groups[across == Across::Size ? trial->size : 1 + (place / stride * stride)].push_back(
            trial);
    }
    std::vector<Point> points;
    for (auto& [place, group] : groups) {
        points.push_back(pointOf(std::move(group), measure));
        points.back().x = static_cast<double>(place);
    }
    return points;
}

} // namespace tansaku::experiment
