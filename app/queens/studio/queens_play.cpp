#include "app/queens/studio/queens_play.h"

#include "app/files/words.h"
#include "app/queens/studio/queens_stage.h"
#include "app/queens/studio/queens_view_state.h"
#include "app/studio/figures.h"
#include "engine/queens/checker.h"
#include "engine/queens/geometry.h"
#include "engine/queens/hints.h"

namespace tansaku {

QueensPlay::QueensPlay(Workspace& workspace) : Play(workspace) {
    connect(this, &Stage::sceneChanged, this, &QueensPlay::keepCursorInLayer);
}

/// A hint or an undo turns a cube to its own layer, and the cursor goes along.
void QueensPlay::keepCursorInLayer() {
    const CubeSettings settings = cubeSettingsOf(*this);
    const Target cursor = pointer().cursor;
    const Target cell = cellOfInterest(scene());
    if (cursor.valid() && cell.valid() &&
        settings.layerOf(puzzle(), cursor.index) != settings.layer) {
        Play::moveCursor(cell, false);
        if (describing_ && scene().highlight.spots.empty()) {
            describe(cell);
        }
    }
}

std::vector<int> QueensPlay::placed() const {
    std::vector<int> cells;
    const Game& game = workspace().game();
    for (std::size_t move = 0; move < game.played; ++move) {
        for (const Change& change : game.moves[move]) {
            if (change.layer == Change::Layer::Values) {
                std::erase(cells, change.variable);
                cells.insert(cells.end(), change.value == queens::queen ? 1 : 0, change.variable);
            }
        }
    }
    return cells;
}

Position QueensPlay::positionWith(const std::vector<int>& placed) const {
    return {queens::boardWith(puzzle(), queens::continuing(puzzle(), placed).fixed),
            position().marks, position().colours};
}

QString QueensPlay::aim() const {
    return best_ ? files::words(best_->message) : tr("Looking for the best value…");
}

QString QueensPlay::taskWords() const {
    return workspace().room()->printout(Scene::of(puzzle()), goal(), {}).task;
}

QList<Figure> QueensPlay::figures() const {
    const Figure target =
        goal() == Goal::Classic
            ? Figure{grouped(puzzle().classicCount()), tr("needed")}
            : Figure{best_ && best_->value ? grouped(*best_->value) : noFigure(), tr("best known")};
    return {Figure{grouped(queens_.size()), tr("queens")}, Figure{grouped(free_), tr("free cells")},
            target};
}

void QueensPlay::lift(int cell) {
    if (std::ranges::binary_search(puzzle().fixed, cell)) {
        tell([] { return tr("This queen is part of the puzzle. Draw can lift her."); }, Active);
        return;
    }
    Position next = position();
    next.values[cell] = queens::nothing;
    commit(next);
}

void QueensPlay::place(int cell) {
    const std::vector<int> attackers = attackersOf(puzzle(), queens_, cell);
    const bool forbidden = std::ranges::binary_search(puzzle().forbidden, cell);
    if ((attackers.empty() || goal() == Goal::Cover) && !forbidden) {
        Position next = position();
        next.values[cell] = queens::queen;
        commit(next);
        return;
    }
    Highlight refusal{{{Role::Conflict, cell}}};
    for (const int queen : forbidden ? std::vector<int>{} : attackers) {
        refusal.spots.push_back({Role::Cause, queen});
        refusal.links.push_back({{queen}, {cell}});
    }
    tell([this, cell] { return describeCell(puzzle(), goal(), queens_, cell); }, Bad);
    refuse(refusal);
}

void QueensPlay::press(Target target, Qt::MouseButton button) {
    if (std::ranges::binary_search(queens_, target.index)) {
        lift(target.index);
    } else if (button == Qt::LeftButton) {
        place(target.index);
    }
}

bool QueensPlay::key(const QKeyEvent& event) {
    // A resting mouse must not hide what the keyboard points at.
    hover({});
    if (!togglesQueen(event) && !emptiesCell(event)) {
        return false;
    }
    if (!pointer().cursor.valid()) {
        moveCursor(firstCellOf(*this), false);
    }
    press(pointer().cursor, emptiesCell(event) ? Qt::RightButton : Qt::LeftButton);
    return true;
}

void QueensPlay::hover(Target target) {
    Play::hover(target);
    if (describing_ && mood() == Neutral && !busy()) {
        describe(target.valid() ? target : pointer().cursor);
    }
}

void QueensPlay::moveCursor(Target target, bool /*extend*/) {
    Play::moveCursor(target, false);
    if (hintStage() != 1 && hintStage() != 2 && !busy()) {
        point({});
        if (describing_) {
            describe(target);
        }
    }
}

void QueensPlay::describe(Target target) {
    tell([this, target] {
        if (target.valid() && target.index < puzzle().cellCount()) {
            return describeCell(puzzle(), goal(), queens_, target.index);
        }
        if (queens_ != puzzle().fixed) {
            return describeFreeCells(puzzle(), queens_);
        }
        return goal() == Goal::Cover
                   ? tr("Click a cell to place a queen, and click her to lift her. In a cover, "
                        "queens may attack each other.")
                   : tr("Click a cell to place a queen, and click her to lift her. No two queens "
                        "may attack each other.");
    });
}

void QueensPlay::assess() {
    queens_ = queensIn(position().values);
    free_ = queens::freeCells(puzzle(), queens_).size();
    describing_ = false;
    findBest();
    if (const auto pair = queens::findAttack(puzzle(), queens_); pair && goal() != Goal::Cover) {
        tell(
            [this, pair] {
                return tr("The queens at %1 and %2 attack each other.")
                    .arg(nameOf(Variable{pair->first}), nameOf(Variable{pair->second}));
            },
            Bad);
    } else if (!conclude()) {
        describing_ = true;
        describe(pointer().cursor);
    }
}

void QueensPlay::findBest() {
    if (asked_ == std::pair(puzzle(), goal())) {
        return;
    }
    asked_ = {puzzle(), goal()};
    best_.reset();
    bestSearch_.start(
        [asked = *asked_](const std::stop_token& stop) {
            return queens::bestKnown(asked.first, asked.second, timeLimitSeconds, stop);
        },
        [this](const queens::BestKnown& found) {
            best_ = found;
            if (active() && !won()) {
                conclude();
            }
            emit changed();
        });
}

bool QueensPlay::conclude() {
    // A legal placement with no free cell is finished, even one that falls short of `classic`.
    if (free_ > 0 ||
        !queens::isSolution(puzzle(), goal() == Goal::Classic ? Goal::Most : goal(), queens_)) {
        return false;
    }
    const int count = std::ssize(queens_);
    const int needed = puzzle().classicCount();
    if (goal() != Goal::Classic) {
        judge();
    } else if (count == needed) {
        win([=] { return tr("Every row has its queen, and no two attack each other."); });
    } else {
        tell(
            [=] {
                return tr("No cell is free, and the queens number %1 of the %2 needed. Lift one "
                          "and try another cell.")
                    .arg(count)
                    .arg(needed);
            },
            Bad);
    }
    return true;
}

void QueensPlay::judge() {
    const int count = std::ssize(queens_);
    const bool fewest = minimises(goal());
    if (!best_) {
        tell([] { return tr("No cell is free. Looking for the best value…"); }, Active);
    } else if (best_->value && isBetter(goal(), *best_->value, count)) {
        tell(
            [=, best = *best_->value] {
                return (fewest ? tr("No cell is free, but your %1 queens are more than it takes: "
                                    "it can be done with %2.")
                               : tr("No cell is free, but there is room for more than your %1: %2 "
                                    "queens can fit."))
                    .arg(count)
                    .arg(best);
            },
            Active);
    } else if (best_->proven) {
        win([=] {
            return (fewest
                        ? tr("No cell is free, and no placement needs fewer queens than your %1.")
                        : tr("No placement has room for more queens than your %1."))
                .arg(count);
        });
    } else {
        win([=, equal = count == best_->value] {
            return (equal ? tr("Your %1 queens equal the best known, which is not proved best.")
                          : tr("Your %1 queens beat every placement that Tansaku knows of."))
                .arg(count);
        });
    }
}

bool QueensPlay::leadsOn() const {
    return describing_ && goal() != Goal::Classic;
}

Puzzle QueensPlay::handOver() const {
    return queens::continuing(puzzle(), placed());
}

Play::Job<Hint> QueensPlay::hintJob(const Puzzle& basis) const {
    return [puzzle = std::get<queens::Puzzle>(basis), goal = goal(),
            placed = placed()](const std::stop_token& stop) {
        return queens::hint(puzzle, goal, placed, timeLimitSeconds, stop);
    };
}

Play::Job<Check> QueensPlay::checkJob() const {
    return [puzzle = puzzle(), goal = goal(), placed = placed()](const std::stop_token& stop) {
        return queens::check(puzzle, goal, placed, timeLimitSeconds, stop);
    };
}

Position QueensPlay::after(const Hint& hint) const {
    std::vector<int> cells = placed();
    std::ranges::transform(hint.placements, std::back_inserter(cells), &Choice::variable);
    return positionWith(cells);
}

Position QueensPlay::before(const Hint& mistake) const {
    std::vector<int> cells = placed();
    cells.resize(std::min<std::size_t>(mistake.goodPrefix.value_or(0), cells.size()));
    return positionWith(cells);
}

} // namespace tansaku
