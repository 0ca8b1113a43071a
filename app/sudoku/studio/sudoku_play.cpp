#include "app/sudoku/studio/sudoku_play.h"

#include "app/files/words.h"
#include "app/studio/figures.h"
#include "app/sudoku/studio/sudoku_drawing.h"
#include "engine/sudoku/checker.h"
#include "engine/sudoku/hints.h"

namespace tansaku {
namespace {

sudoku::Attempt attemptOf(const Position& position) {
    return {position.values, {position.marks.begin(), position.marks.end()}};
}

Hint withProof(const sudoku::Advice& advice) {
    Hint hint = static_cast<const Hint&>(advice);
    if (advice.step) {
        hint.proof = advice.step->proof;
    }
    return hint;
}

} // namespace

SudokuPlay::SudokuPlay(Workspace& workspace) : Play(workspace) {
    stepsModel_ = modelOf(this, &SudokuPlay::steps, &SudokuPlay::stepsChanged);
}

void SudokuPlay::setPencil(bool pencil) {
    pencil_ = pencil;
    emit changed();
}

void SudokuPlay::setAutomaticMarks(bool automatic) {
    automaticMarks_ = automatic;
    redraw();
}

std::vector<int> SudokuPlay::selectedBlanks() {
    std::vector<int> cells = selected();
    std::erase_if(cells, [&](int cell) { return puzzle().givens[cell] != 0; });
    if (cells.empty()) {
        tell(
            [none = selected().empty()] {
                return none ? tr("Choose a cell first.")
                            : tr("A given cannot be changed here. Draw changes the puzzle.");
            },
            Active);
    }
    return cells;
}

void SudokuPlay::enter(int digit) {
    if (pencil_ && digit != 0) {
        toggleMark(digit);
    } else {
        fill(digit);
    }
}

void SudokuPlay::fill(int digit) {
    Position next = position();
    for (const int cell : selectedBlanks()) {
        // Erasing takes the digit first, and the marks under it only when asked again.
        if (digit == 0 && next.values[cell] == 0) {
            next.marks[cell] = 0;
        }
        next.values[cell] = digit;
    }
    commit(next);
}

void SudokuPlay::toggleMark(int digit) {
    Position next = position();
    const std::vector<int> cells = selectedBlanks();
    const std::vector<sudoku::Digits> possible = sudoku::candidatesOf(puzzle(), {next.values});
    const auto bit = static_cast<int>(sudoku::digitBit(digit));
    // Only what the player strikes out is kept, so that erasing a peer brings its digit back.
    const auto marksOf = [&](int cell) {
        return next.marks[cell] == 0 && automaticMarks_ ? static_cast<int>(puzzle().allowed(cell))
                                                        : next.marks[cell];
    };
    const auto takes = [&](int cell) {
        return next.values[cell] == 0 && (possible[cell] & bit) != 0;
    };
    const bool add = std::ranges::any_of(
        cells, [&](int cell) { return takes(cell) && (marksOf(cell) & bit) == 0; });
    for (const int cell : cells) {
        if (takes(cell)) {
            next.marks[cell] = add ? marksOf(cell) | bit : marksOf(cell) & ~bit;
        }
    }
    if (!cells.empty() && std::ranges::none_of(cells, takes)) {
        tell([this,
              digit] { return tr("%1 cannot be a candidate there.").arg(nameOf(Value{digit})); },
             Active);
    }
    commit(next);
}

void SudokuPlay::paint(int colour) {
    Position next = position();
    if (selected().empty()) {
        tell([] { return tr("Choose a cell first."); }, Active);
    }
    for (const int cell : selected()) {
        next.colours[cell] = colour;
    }
    commit(next);
}

bool SudokuPlay::key(const QKeyEvent& event) {
    if (const int colour = event.key() - Qt::Key_0;
        event.modifiers().testFlag(Qt::AltModifier) && colour >= 0 && colour <= colourCount) {
        paint(colour);
        return true;
    }
    if (event.key() == Qt::Key_Space) {
        setPencil(!pencil_);
        return true;
    }
    const std::optional<int> digit = digitForKey(event, size());
    if (digit) {
        enter(*digit);
    }
    return digit.has_value();
}

void SudokuPlay::assess() {
    steps_.clear();
    emit stepsChanged();
    const std::vector<sudoku::Clash> clashes = sudoku::findClashes(puzzle(), position().values);
    if (!clashes.empty()) {
        tell(
            [this, clash = clashes.back()] {
                return tr("%1 and %2 clash: both are %3 in %4.")
                    .arg(nameOf(Variable{clash.first}), nameOf(Variable{clash.second}),
                         nameOf(Value{clash.digit}), nameOf(Region{clash.house}));
            },
            Bad);
    } else if (sudoku::isSolution(puzzle(), position().values)) {
        win([] { return tr("Solved: every row, column and box holds each digit once."); });
    } else {
        tell([] {
            return tr("Choose a cell and type a digit. Space switches to pencil marks and back.");
        });
    }
}

void SudokuPlay::decorate(Scene& scene) const {
    // A hint that reasons about candidates shows them all, whether or not the player has them on.
    const bool all = automaticMarks_ || std::ranges::count(scene.highlight.spots, Role::Removed,
                                                           &Highlight::Spot::role) > 0;
    scene.candidates = sudoku::candidatesOf(puzzle(), attemptOf(position()));
    for (int cell = 0; cell < puzzle().cellCount(); ++cell) {
        const bool restricted = puzzle().allowed(cell) != puzzle().allDigits();
        if (!all && position().marks[cell] == 0 && !restricted) {
            scene.candidates[cell] = 0;
        }
    }
}

QList<Figure> SudokuPlay::figures() const {
    const auto empty = std::ranges::count(position().values, 0);
    const auto blanks = std::ranges::count(puzzle().givens, 0);
    return {Figure{grouped(blanks - empty), tr("filled")}, Figure{grouped(empty), tr("to go")}};
}

Puzzle SudokuPlay::handOver() const {
    sudoku::Puzzle carried = puzzle();
    carried.givens = position().values;
    if (std::ranges::any_of(position().marks, [](int marks) { return marks != 0; })) {
        carried.candidates = sudoku::candidatesOf(puzzle(), attemptOf(position()));
    }
    return carried;
}

Play::Job<Hint> SudokuPlay::hintJob(const Puzzle& basis) const {
    return [puzzle = std::get<sudoku::Puzzle>(basis),
            game = workspace().game()](const std::stop_token& stop) {
        Position position = positionOf(puzzle, {});
        std::vector<sudoku::Attempt> history{attemptOf(position)};
        for (std::size_t move = 0; move < game.played; ++move) {
            tansaku::apply(game.moves[move], position);
            history.push_back(attemptOf(position));
        }
        Hint hint = withProof(sudoku::hint(puzzle, history.back(), stop));
        if (hint.kind == Hint::Kind::Mistake) {
            hint.goodPrefix = sudoku::lastGoodPosition(puzzle, history, stop);
        }
        return hint;
    };
}

Play::Job<Check> SudokuPlay::checkJob() const {
    return [puzzle = puzzle(), attempt = attemptOf(position())](const std::stop_token& stop) {
        return sudoku::check(puzzle, attempt, stop);
    };
}

Position SudokuPlay::after(const Hint& hint) const {
    const sudoku::Attempt followed = sudoku::follow(puzzle(), attemptOf(position()), hint);
    return {followed.digits, {followed.marks.begin(), followed.marks.end()}, position().colours};
}

Position SudokuPlay::before(const Hint& mistake) const {
    Game earlier = workspace().game();
    earlier.played = mistake.goodPrefix.value_or(0);
    return positionOf(puzzle(), earlier);
}

void SudokuPlay::findAllSteps() {
    setPaused(false);
    tell([] { return tr("Looking for every step…"); });
    task().start(
        [puzzle = puzzle(), attempt = attemptOf(position())](const std::stop_token& stop) {
            return sudoku::allHints(puzzle, attempt, stop);
        },
        [this](const std::vector<sudoku::Advice>& found) {
            if (found.empty() || found.front().kind != Hint::Kind::Move) {
                refuse({});
                hint();
                return;
            }
            steps_.clear();
            std::ranges::transform(found, std::back_inserter(steps_), withProof);
            workspace().setGameTotals(workspace().game().seconds, hintsUsed() + 1);
            emit stepsChanged();
            showStep(0);
        });
}

void SudokuPlay::showStep(int index) {
    if (index >= 0 && index < std::ssize(steps_)) {
        shownStep_ = index;
        offer(steps_[index], 2);
    }
}

QList<SudokuPlay::StepRow> SudokuPlay::steps() const {
    QList<StepRow> list;
    const Namer namer = namerOf(puzzle());
    for (const Hint& step : steps_) {
        list << StepRow{files::words(step.title), files::words(step.move.message, namer)};
    }
    return list;
}

} // namespace tansaku
