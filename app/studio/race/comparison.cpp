#include "app/studio/race/comparison.h"

#include "app/studio/race/race.h"

namespace tansaku {
namespace {

struct Entrant {
    std::string_view engine;
    Request request;
};

std::shared_ptr<Comparison::Result>
overlayRuns(const Puzzle& puzzle, std::array<Entrant, 2> entrants, const std::stop_token& stop) {
    auto result = std::make_shared<Comparison::Result>();
    for (int run = 0; Entrant& entrant : entrants) {
        entrant.request.stop = stop;
        Recorder recorder(startingBoard(puzzle),
                          [&](const Batch& batch) { result->overlay.append(run, batch); });
        const Outcome outcome = solve(puzzle, entrant.engine, entrant.request, &recorder);
        result->whole.at(run++) = outcome.nodes < entrant.request.nodeLimit;
    }
    result->overlay.finish();
    return result;
}

} // namespace

Comparison::Comparison(Race& race) : QObject(&race), race_(race) {
    onLanguageChange(this, &Comparison::changed);
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        failure_ = message;
        emit changed();
    });
}

std::vector<int> Comparison::lanesWithTrees() const {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(race_.lanes()); ++index) {
        if (race_.lanes()[index]->choice()->description().tree) {
            found.push_back(index);
        }
    }
    return found;
}

QStringList Comparison::choices() const {
    QStringList names;
    for (const int index : lanesWithTrees()) {
        names << tr("Lane %1: %2").arg(QString::number(index + 1), race_.lanes()[index]->name());
    }
    return names;
}

std::array<int, 2> Comparison::laneNumbers() const {
    const std::vector<int> lanes = lanesWithTrees();
    if (std::ranges::max(chosen_) >= std::ssize(lanes)) {
        return {1, 2};
    }
    return {lanes[chosen_[0]] + 1, lanes[chosen_[1]] + 1};
}

void Comparison::setWanted(bool wanted) {
    if (std::exchange(wanted_, wanted) != wanted) {
        restart();
    }
}

void Comparison::choose(int side, int choice) {
    if (chosen_.at(1 - side) == choice) {
        std::swap(chosen_[0], chosen_[1]);
    }
    chosen_.at(side) = choice;
    restart();
}

void Comparison::restart() {
    task_.cancel();
    destroyInBackground(std::move(result_));
    failure_.clear();
    const std::vector<int> lanes = lanesWithTrees();
    if (std::ranges::max(chosen_) >= std::ssize(lanes)) {
        chosen_ = {0, 1};
    }
    if (wanted_ && race_.ready() && lanes.size() >= 2) {
        std::array<Entrant, 2> entrants;
        for (int side = 0; side < 2; ++side) {
            Lane& lane = *race_.lanes()[lanes[chosen_.at(side)]];
            entrants.at(side) = {lane.choice()->description().id, lane.replayRequest()};
            std::uint64_t& limit = entrants.at(side).request.nodeLimit;
            limit = std::min(limit, mostNodes);
        }
        namer_ = namerOf(race_.puzzle());
        task_.start(
            [puzzle = race_.puzzle(), entrants](const std::stop_token& stop) {
                return overlayRuns(puzzle, entrants, stop);
            },
            [this](const std::shared_ptr<Result>& result) {
                result_ = result;
                emit replaced();
                emit changed();
            });
    }
    emit replaced();
    emit changed();
}

QString Comparison::summary() const {
    if (lanesWithTrees().size() < 2) {
        return tr("This takes two lanes whose engines grow a search tree.");
    }
    if (!ready()) {
        return failure_.isEmpty() ? tr("Laying the two trees over each other…") : failure_;
    }
    const std::array numbers = laneNumbers();
    const TreeOverlay::Split& split = overlay()[0].split;
    QStringList sentences{tr("Nodes tried by both: %1. Only by lane %2: %3. Only by lane %4: %5.")
                              .arg(grouped(split.both), QString::number(numbers[0]),
                                   grouped(split.only[0]), QString::number(numbers[1]),
                                   grouped(split.only[1]))};
    for (int side = 0; side < 2; ++side) {
        if (!result_->whole.at(side)) {
            sentences
                << tr("Lane %1 was cut short, and might have tried more.").arg(numbers.at(side));
        }
    }
    if (split.both * 2 < std::ranges::min(split.only)) {
        sentences << tr("They make their choices in different orders, so their trees soon part.");
    }
    return sentences.join(' ');
}

} // namespace tansaku
