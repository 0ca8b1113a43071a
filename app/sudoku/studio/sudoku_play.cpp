#include "app/sudoku/studio/sudoku_play.h"

#include "app/files/words.h"
#include "app/studio/figures.h"
#include "app/sudoku/studio/sudoku_details.h"
#include "engine/sudoku/checker.h"

#include <algorithm>

namespace tansaku {

SudokuPlay::SudokuPlay(Workspace& workspace) : Play(workspace) {
    connect(this, &SudokuPlay::settingsChanged, this, [this] {
        if (active() && mood() == Neutral && !busy()) {
            sayWhatToDo();
        }
        redraw();
    });
    connect(&steps_, &StepGroups::shown, this, [this](const Hint& step) { offer(step, 2); });
    connect(&coach_, &SudokuCoach::studied, this, &SudokuPlay::settingsChanged);
}

void SudokuPlay::setLight(int light) {
    light_ = light;
    redraw();
}

QString SudokuPlay::hintedTechnique() const {
    for (const sudoku::Technique technique : sudoku::allTechniques()) {
        if (hintStage() > 0 && technique != sudoku::Technique::Guess &&
            sudoku::techniqueName(technique) == heldHint().title) {
            return files::textOf(sudoku::techniqueId(technique));
        }
    }
    return {};
}

QString SudokuPlay::practisedTechnique() const {
    return coach_.technique() ? files::textOf(sudoku::techniqueId(*coach_.technique())) : QString();
}

QString SudokuPlay::rating() const {
    return coach_.rating(!workspace().playsItsDeal());
}

void SudokuPlay::assess() {
    steps_.assign({}, {});
    coach_.study(workspace());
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
        sayWhatToDo();
    }
}

void SudokuPlay::sayWhatToDo() {
    if (const std::optional<sudoku::Technique> technique = coach_.technique()) {
        const bool done = coach_.practisedIn(attemptOf(position()));
        tell(
            [=] {
                const QString task =
                    technique <= sudoku::Technique::NakedSingle ||
                            technique == sudoku::Technique::BugPlusOne
                        ? tr("%1: find it, and type the digit that it places.")
                        : tr("%1: find it, and right-click each candidate that it removes.");
                return (done ? tr("%1: that is its move. Practise again, or play on.") : task)
                    .arg(files::words(sudoku::techniqueName(*technique)));
            },
            done ? Good : Neutral);
        return;
    }
    tell([tool = tool_, strikes = brush_ == 0] {
        const QStringList sentences{
            tr("Choose a cell and type a digit. With Shift it is a corner mark, and with Ctrl a "
               "centre mark."),
            tr("Corner marks note where a digit can go in its box. Hints never judge them."),
            tr("Centre marks list all that a cell may hold. Hints build on them."),
            tr("Choose some cells, and type a number from 1 to 9 to colour them."),
            strikes ? tr("Click a candidate to strike it out, or choose a colour for it.")
                    : tr("Click a candidate to colour it.")};
        return sentences[tool];
    });
}

bool SudokuPlay::hintShowsCandidates() const {
    if (hintStage() == 0 || heldHint().kind != Hint::Kind::Move) {
        return explainsMistake();
    }
    // A single is shown as on paper.
    return !heldHint().eliminations.empty();
}

PencilMarks SudokuPlay::marks() const {
    return {puzzle(),
            workspace().game(),
            position(),
            {automaticMarks_ || hintShowsCandidates(), hideImpossible_}};
}

std::vector<int> SudokuPlay::wrongCells() const {
    std::vector<int> cells;
    for (const Highlight::Spot& spot :
         mistaken() ? heldHint().look.highlight.spots : std::vector<Highlight::Spot>{}) {
        if (puzzle().givens[spot.variable] == 0) {
            cells.push_back(spot.variable);
        }
    }
    return cells;
}

void SudokuPlay::decorate(Scene& scene) const {
    const PencilMarks shown = marks();
    SudokuDetails details{.tints = position().tints, .litDigit = light() > size() ? 0 : light()};
    for (int cell = 0; cell < puzzle().cellCount(); ++cell) {
        scene.candidates[cell] = shown.centre(cell);
        details.centred.push_back(shown.typedOnly(cell));
        if (shown.corners(cell) != 0) {
            details.corners[cell] = static_cast<int>(shown.corners(cell));
        }
        const sudoku::Digits candidates = shown.candidates(cell);
        if (details.litDigit != 0 ? (candidates & sudoku::digitBit(light())) != 0
                                  : light() != 0 && std::popcount(candidates) == 2) {
            details.lit.push_back(cell);
        }
    }
    if (explainsMistake()) {
        for (const int cell : wrongCells()) {
            scene.values[cell] = 0;
        }
        scene.candidates = sudoku::candidatesOf(puzzle(), {scene.values});
    }
    // The player's own signs would be taken for the hint's.
    if (hintStage() == 2 && hintShowsCandidates()) {
        details = {};
        scene.colours.clear();
    }
    scene.details = std::move(details);
}

Scene SudokuPlay::portrait() const {
    Scene scene = Play::portrait();
    SudokuDetails details = scene.detailsAs<SudokuDetails>();
    details.lit.clear();
    details.litDigit = 0;
    scene.details = details;
    return scene;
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
    const bool practising = !coach_.practisedIn(attemptOf(position()));
    return
        [puzzle = std::get<sudoku::Puzzle>(basis), game = workspace().game(),
         technique = practising ? coach_.technique() : std::nullopt](const std::stop_token& stop) {
            Position position = positionOf(puzzle, {});
            std::vector<sudoku::Attempt> history{attemptOf(position)};
            for (std::size_t move = 0; move < game.played; ++move) {
                tansaku::apply(game.moves[move], position);
                history.push_back(attemptOf(position));
            }
            const std::vector<sudoku::Advice> practised =
                technique ? sudoku::hintsUsing(puzzle, history.back(), *technique, stop)
                          : std::vector<sudoku::Advice>{};
            Hint hint = withProof(practised.empty() ? sudoku::hint(puzzle, history.back(), stop)
                                                    : practised.front());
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
    Position next = position();
    next.values = followed.digits;
    next.marks.assign(followed.marks.begin(), followed.marks.end());
    return next;
}

Position SudokuPlay::before(const Hint& mistake) const {
    Game earlier = workspace().game();
    earlier.played = mistake.goodPrefix.value_or(0);
    return positionOf(puzzle(), earlier);
}

QString SudokuPlay::mendLabel() const {
    const std::vector<int> cells = wrongCells();
    if (cells.empty()) {
        return {};
    }
    return std::ranges::any_of(cells, [&](int cell) { return position().values[cell] != 0; })
               ? tr("Remove just the wrong entries")
               : tr("Clear just the wrong marks");
}

void SudokuPlay::mend() {
    Position next = position();
    for (const int cell : wrongCells()) {
        (next.values[cell] != 0 ? next.values : next.marks)[cell] = 0;
    }
    if (next != position()) {
        commit(next);
        tell([] { return tr("What was wrong is gone, and the rest stays. Undo brings it back."); },
             Good);
    }
}

void SudokuPlay::findAllSteps() {
    setPaused(false);
    tell([] { return tr("Looking for every step…"); });
    task().start(
        [puzzle = puzzle(), attempt = attemptOf(position())](const std::stop_token& stop) {
            std::vector<Hint> steps;
            std::ranges::transform(sudoku::allHints(puzzle, attempt, stop),
                                   std::back_inserter(steps), withProof);
            return steps;
        },
        [this](const std::vector<Hint>& found) {
            if (found.empty() || found.front().kind != Hint::Kind::Move) {
                refuse({});
                hint();
                return;
            }
            countHint();
            steps_.assign(found, namer());
        });
}

} // namespace tansaku
