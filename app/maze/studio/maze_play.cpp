#include "app/maze/studio/maze_play.h"

#include "app/files/words.h"
#include "app/maze/studio/maze_details.h"
#include "app/studio/figures.h"
#include "engine/maze/board.h"
#include "engine/maze/checker.h"
#include "engine/maze/hints.h"

#include <algorithm>

namespace tansaku {
namespace {

/// Such as "8 × 2".
QString sumOf(std::int64_t score, const maze::Road& road) {
    const QString label = QString::fromStdString(maze::labelOf(road));
    return grouped(score) + " " + label.left(1) + " " + label.mid(1);
}

} // namespace

MazePlay::MazePlay(Workspace& workspace) : Play(workspace) {
    connect(&answer_, &MazeAnswer::changed, this, &MazePlay::narrateAnswer);
    // A hint has its own bands to draw, and another screen its own things to say.
    connect(this, &Play::changed, this, [this] {
        if (answer_.showing() && (!active() || busy() || hintStage() > 0)) {
            answer_.close();
        }
    });
}

std::vector<int> MazePlay::route() const {
    return active() ? maze::routeOf(puzzle(), position().values) : std::vector<int>{};
}

std::int64_t MazePlay::score() const {
    return maze::replay(puzzle(), route()).value_or(maze::startingScore);
}

bool MazePlay::atGoal() const {
    return maze::scoreOf(puzzle(), route()).has_value();
}

bool MazePlay::arrived() const {
    return route().size() > 1 && atGoal() && std::ssize(puzzle().ends) < puzzle().junctionCount();
}

std::size_t MazePlay::fixedLength() const {
    return std::max<std::size_t>(puzzle().walked.size(), puzzle().starts.size() == 1 ? 1 : 0);
}

Position MazePlay::positionWith(const std::vector<int>& route) const {
    return {maze::boardOf(puzzle(), route), position().marks, position().colours};
}

QStringList MazePlay::sums() const {
    QStringList lines;
    const std::vector<int> walked = answer_.showing() ? answer_.route() : route();
    std::int64_t total = maze::startingScore;
    for (std::size_t place = 1; place < walked.size(); ++place) {
        const maze::Road& road =
            puzzle().roads[puzzle().roadBetween(walked[place - 1], walked[place])];
        lines << sumOf(total, road) + " = " + grouped(road.apply(total));
        total = road.apply(total);
    }
    return lines;
}

QList<Figure> MazePlay::figures() const {
    return {Figure{grouped(score()), tr("score")},
            Figure{grouped(std::max<std::size_t>(route().size(), 1) - 1), tr("roads")}};
}

void MazePlay::setArithmetic(bool arithmetic) {
    arithmetic_ = arithmetic;
    if (awaited_) {
        assess();
        point({});
    }
    emit changed();
}

QString MazePlay::question() const {
    if (!active() || !awaited_) {
        return {};
    }
    const maze::Road& road = puzzle().roads[puzzle().roadBetween(route().back(), *awaited_)];
    return sumOf(score(), road) + " = " + (typed_.isEmpty() ? "?" : typed_);
}

void MazePlay::ask(const QString& refused) {
    refused_ = refused;
    const bool again = !refused.isEmpty();
    tell(
        [again, sum = question()] {
            return (again ? tr("Not quite. Try again: %1")
                          : tr("Type the new total and press Enter: %1"))
                .arg(sum);
        },
        again ? Bad : Active);
    redraw();
}

bool MazePlay::leadsOn() const {
    return !maze::isCutOff(puzzle(), route());
}

void MazePlay::assess() {
    awaited_.reset();
    finished_ = false;
    improvable_ = false;
    answer_.close();
    if (maze::isCutOff(puzzle(), puzzle().walked)) {
        tell([] { return tr("No roads lead from the start to the goal. Draw changes the maze."); },
             Bad);
    } else if (route().empty()) {
        tell([] { return tr("Choose a junction to start from."); });
    } else if (!leadsOn()) {
        tell(
            [] {
                return tr("This route is cut off: no unused roads lead to the goal. Retrace it to "
                          "go back.");
            },
            Bad);
    } else if (atGoal()) {
        tell(
            [total = grouped(score())] {
                return tr("You may end here with %1. Press Enter to finish, or walk on.")
                    .arg(total);
            },
            Active);
        judge();
    } else if (const QStringList lines = sums(); !lines.isEmpty()) {
        tell([sum = lines.back()] { return tr("Your score so far: %1").arg(sum); });
    } else {
        tell([] {
            return tr("Drag from S to G, or use the arrows, for the highest score. You may pass a "
                      "junction again, but use no road twice.");
        });
    }
}

bool MazePlay::conclude() {
    if (!atGoal()) {
        tell([] { return tr("A route can only end on a goal."); }, Active);
        return false;
    }
    if (!won()) {
        finished_ = true;
        awaited_.reset();
        answer_.close();
        refuse({});
        runClock();
        tell([] { return tr("Looking for the best route…"); }, Active);
        judge();
    }
    return true;
}

void MazePlay::judge() {
    if (searched_ != puzzle()) {
        searched_ = puzzle();
        best_.reset();
        bestSearch_.start(
            [puzzle = puzzle()](const std::stop_token& stop) {
                return maze::bestCompletion(puzzle, puzzle.walked, timeLimitSeconds, stop);
            },
            [this](const Outcome& found) {
                best_ = found;
                if (atGoal()) {
                    judge();
                }
            });
    } else if (best_ && best_->proven && best_->value == score()) {
        win([total = grouped(score())] {
            return tr("%1 is the best score there is: no route beats yours.").arg(total);
        });
    } else if (best_ && best_->value > score() && resting()) {
        improvable_ = true;
        tell(
            [total = grouped(score())] {
                return tr("You reached the goal with %1. You can do better!").arg(total);
            },
            Active);
        emit changed();
    } else if (best_ && finished_) {
        win([total = grouped(score())] {
            return tr("You scored %1, and no better route was found in time. That does not prove "
                      "yours best.")
                .arg(total);
        });
    }
}

void MazePlay::tryAgain() {
    std::vector<int> walked = route();
    walked.resize(std::min(fixedLength(), walked.size()));
    commit(positionWith(walked));
}

void MazePlay::showAnswer() {
    if (improvable_) {
        if (!answer_.showing()) {
            countHint();
        }
        awaited_.reset();
        refuse({});
        answer_.replay(*best_->solution);
    }
}

void MazePlay::narrateAnswer() {
    if (!answer_.showing()) {
        return;
    }
    tell(
        [walked = answer_.walked(), roads = answer_.roads(),
         sum = sums().value(answer_.walked() - 1), best = grouped(*best_->value),
         own = grouped(score()), proven = best_->proven] {
            if (walked == roads) {
                return (proven ? tr("The best route scores %1. Yours, the broad band, scored %2.")
                               : tr("The best route found in time scores %1. Yours, the broad "
                                    "band, scored %2."))
                    .arg(best, own);
            }
            return walked == 0
                       ? tr("The answer starts with 1 point. The broad band is your route.")
                       : tr("The answer, road %1 of %2: %3").arg(walked).arg(roads).arg(sum);
        },
        Active);
    redraw();
}

void MazePlay::decorate(Scene& scene) const {
    MazeDetails details{.totals = true, .question = question()};
    if (awaited_) {
        details.askedRoad = puzzle().roadBetween(route().back(), *awaited_);
        details.wrong = !refused_.isEmpty();
        if (details.wrong) {
            details.question = sumOf(score(), puzzle().roads[details.askedRoad]) + " ≠ " + refused_;
        }
    }
    if (answer_.showing()) {
        const std::vector<int> shown = answer_.route();
        scene.comparison = std::exchange(scene.values, maze::boardOf(puzzle(), shown));
        if (shown.size() > 1) {
            scene.fresh = {puzzle().roadBetween(shown[shown.size() - 2], shown.back())};
        }
    }
    scene.details = details;
}

/// A road goes by its label and the way that it is walked, since junctions show no numbers.
Namer MazePlay::namer() const {
    return [plain = Play::namer(), puzzle = puzzle(),
            walked = route()](const Argument& argument, const Translate& translate) {
        if (argument.kind != Argument::Kind::Variable || argument.index() >= puzzle.roadCount() ||
            walked.empty()) {
            return plain(argument, translate);
        }
        const auto [low, high] = puzzle.endsOf(argument.index());
        const auto used = std::ranges::adjacent_find(walked, [&](int from, int to) {
            return puzzle.roadBetween(from, to) == argument.index();
        });
        const int from = used == walked.end() ? walked.back() : *used;
        return tr("“%1”")
            .arg(
                files::textOf(plain(Choice{argument.index(), from == low ? high : low}, translate)))
            .toStdString();
    };
}

void MazePlay::follow(const Hint& hint) {
    // The hint chooses the road, and the total is still the player's to find.
    if (arithmetic_ && !route().empty()) {
        goTo(hint.placements.at(0).value);
    } else {
        Play::follow(hint);
    }
}

Puzzle MazePlay::handOver() const {
    return maze::continuing(puzzle(), route()).value_or(puzzle());
}

Play::Job<Hint> MazePlay::hintJob(const Puzzle& basis) const {
    return [puzzle = std::get<maze::Puzzle>(basis), route = route()](const std::stop_token& stop) {
        return maze::hintOnBoard(puzzle, route, timeLimitSeconds, stop);
    };
}

Play::Job<Check> MazePlay::checkJob() const {
    return [puzzle = puzzle(), route = route()](const std::stop_token& stop) {
        return maze::checkRoute(puzzle, route, timeLimitSeconds, stop);
    };
}

Position MazePlay::after(const Hint& hint) const {
    std::vector<int> walked = route();
    for (const Choice choice : hint.placements) {
        walked.push_back(choice.value);
    }
    return positionWith(walked);
}

Position MazePlay::before(const Hint& mistake) const {
    std::vector<int> walked = route();
    walked.resize(
        std::clamp<std::size_t>(mistake.goodPrefix.value_or(0), fixedLength(), walked.size()));
    return positionWith(walked);
}

} // namespace tansaku
