#include "engine/sudoku/hints.h"

#include "engine/search/engine.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/solutions.h"
#include "engine/sudoku/techniques/finders.h"
#include "engine/sudoku/techniques/ladder.h"
#include "engine/sudoku/techniques/stages.h"

namespace tansaku::sudoku {
namespace {

/// For each search behind a hint or a check. Only the largest grids come near it.
constexpr double secondsToSettle = 5;

/// Which steps are wanted: the simplest, all of them, or all of one technique.
struct Wish {
    bool all = false;
    std::optional<Technique> technique = {};
};

/// With an entry for every cell, and the givens among the digits.
Attempt completed(const Puzzle& puzzle, Attempt attempt) {
    validate(puzzle);
    const std::size_t cells = puzzle.givens.size();
    const auto outOfRange = [&](int digit) { return digit < 0 || digit > puzzle.size(); };
    if ((!attempt.digits.empty() && attempt.digits.size() != cells) ||
        (!attempt.marks.empty() && attempt.marks.size() != cells) ||
        std::ranges::any_of(attempt.digits, outOfRange)) {
        throw Refusal({TANSAKU_TR("The position does not fit the puzzle.")});
    }
    attempt.digits.resize(cells);
    attempt.marks.resize(cells);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        attempt.digits[cell] =
            puzzle.givens[cell] != 0 ? puzzle.givens[cell] : attempt.digits[cell];
        attempt.marks[cell] &= puzzle.allDigits();
    }
    // Marks that the digits round them have all overtaken say nothing more about their cell.
    Puzzle position = puzzle;
    position.givens = attempt.digits;
    const std::vector<Digits> possible = directCandidates(position);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        if (attempt.digits[cell] == 0 && (attempt.marks[cell] & possible[cell]) == 0) {
            attempt.marks[cell] = 0;
        }
    }
    return attempt;
}

/// A player's attempt, as one restriction for each cell that they have touched.
class Review {
public:
    Review(const Puzzle& puzzle, const Attempt& attempt, const std::stop_token& stop)
        : puzzle_(puzzle), attempt_(completed(puzzle, attempt)), patience_{stop, secondsToSettle} {
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            if (puzzle.givens[cell] == 0 && attempt_.digits[cell] != 0) {
                entered_.insert(cell);
            } else if (puzzle.givens[cell] == 0 && attempt_.marks[cell] != 0) {
                marked_.insert(cell);
            }
        }
    }

    /// Says nothing of uniqueness.
    [[nodiscard]] Board board() const {
        Puzzle position = restrictedIn(marked_);
        position.givens = attempt_.digits;
        return Board(position);
    }

    [[nodiscard]] Solutions solve() const { return solveWith(entered_ | marked_); }

    [[nodiscard]] Check check() const {
        const Solutions left = solve();
        if (!left.found.empty()) {
            return {Check::Answer::Reachable,
                    {solved() ? TANSAKU_TR("The puzzle is solved.")
                              : TANSAKU_TR("Right so far: the puzzle can still be "
                                           "solved from here.")}};
        }
        if (!left.settled) {
            return {Check::Answer::Unsettled, unsettled()};
        }
        if (const Solutions own = anySolution(puzzle_, patience_); own.none()) {
            return {Check::Answer::Lost, describe(own)};
        }
        return {Check::Answer::Lost,
                {solveWith(entered_).found.empty()
                     ? TANSAKU_TR("Something has gone wrong: no solution is left from here.")
                     : TANSAKU_TR("The digits are right so far, but the pencil marks "
                                  "leave out a digit that is needed.")}};
    }

    [[nodiscard]] std::vector<Advice> advise(Wish wish) const {
        const Solutions own = upToTwoSolutions(puzzle_, patience_);
        std::vector<Advice> advice = own.found.empty() ? nothing(describe(own)) : advise(own, wish);
        if (patience_.stop.stop_requested()) {
            return nothing({TANSAKU_TR("The search for a hint was stopped.")});
        }
        for (Advice& piece : advice) {
            piece.severalSolutions = own.several();
        }
        return advice;
    }

private:
    static Message unsettled() {
        return {TANSAKU_TR("Whether the puzzle can still be solved from here was not "
                           "settled in time.")};
    }

    static std::vector<Advice> nothing(Message why) {
        return {{{.title = TANSAKU_TR("No hint"), .look = {std::move(why)}}}};
    }

    [[nodiscard]] bool solved() const { return std::ranges::count(attempt_.digits, 0) == 0; }

    [[nodiscard]] Digits leftIn(int cell) const {
        return entered_.contains(cell) ? digitBit(attempt_.digits[cell]) : attempt_.marks[cell];
    }

    [[nodiscard]] Puzzle restrictedIn(const CellSet& cells) const {
        Puzzle restricted = puzzle_;
        restricted.candidates.resize(puzzle_.cellCount(), puzzle_.allDigits());
        for (const int cell : cells) {
            restricted.candidates[cell] &= leftIn(cell);
        }
        return restricted;
    }

    [[nodiscard]] Solutions solveWith(const CellSet& cells) const {
        return anySolution(restrictedIn(cells), patience_);
    }

    [[nodiscard]] CellSet atOddsWith(const Solution& solution) const {
        CellSet cells;
        for (const int cell : entered_ | marked_) {
            if ((leftIn(cell) & digitBit(solution[cell])) == 0) {
                cells.insert(cell);
            }
        }
        return cells;
    }

    [[nodiscard]] std::vector<Advice> advise(const Solutions& own, Wish wish) const {
        const std::vector<Clash> clashes = findClashes(puzzle_, attempt_.digits);
        Solution solution = own.found.front();
        if (const CellSet odd = atOddsWith(solution); own.unique() && !odd.empty()) {
            // A wrong entry can make the marks round it look wrong, so entries are blamed alone.
            const CellSet wrong = odd.meets(entered_) ? odd & entered_ : odd;
            return {{wrongCell(wrong.first(), wrong, clashes)}};
        }
        if (!clashes.empty()) {
            return {{clashing(clashes.front())}};
        }
        if (!atOddsWith(solution).empty()) {
            const Solutions left = solve();
            if (left.found.empty()) {
                return left.settled ? std::vector<Advice>{{deadEnd()}} : nothing(unsettled());
            }
            solution = left.found.front();
        }
        return solved() ? nothing({TANSAKU_TR("The puzzle is solved.")})
                        : moves(own, solution, wish);
    }

    [[nodiscard]] std::vector<Advice> moves(const Solutions& own, const Solution& solution,
                                            Wish wish) const {
        Board position = board();
        if (own.unique()) {
            position.relyOnUniqueness(loosestUnique(puzzle_, patience_));
        }
        const Cancelled cancelled = [&] { return patience_.stop.stop_requested(); };
        std::vector<Step> steps;
        if (wish.technique) {
            steps = stepsOf(position, *wish.technique, cancelled);
        } else if (wish.all) {
            steps = everyStep(position, cancelled);
        } else if (std::optional<Step> step = simplestStep(position, cancelled)) {
            steps.push_back(std::move(*step));
        }
        if (steps.empty() && !wish.technique) {
            steps.push_back(guessFrom(position, solution));
            if (own.several()) {
                steps.back().idea.text =
                    TANSAKU_TR("The puzzle has more than one solution and no technique applies, so "
                               "this is a guess: %1 could be %2, and %3 leads to a solution.");
            }
        }
        std::vector<Advice> advice;
        advice.reserve(steps.size());
        for (Step& step : steps) {
            advice.push_back({stagesOf(position, step), std::move(step)});
        }
        return advice;
    }

    static Hint mistake(Text title, const CellSet& cells, Message look, Message idea,
                        Message move) {
        Highlight wrong;
        for (const int cell : cells) {
            wrong.spots.push_back({Role::Conflict, cell});
        }
        return {.kind = Hint::Kind::Mistake,
                .title = title,
                .look = {std::move(look), wrong},
                .idea = {std::move(idea), wrong},
                .move = {std::move(move), wrong}};
    }

    /// No solution fits what the player has in `cell`. All of `wrong` are shown.
    [[nodiscard]] Hint wrongCell(int cell, const CellSet& wrong,
                                 const std::vector<Clash>& clashes = {}) const {
        const Variable name{cell};
        if (!entered_.contains(cell)) {
            return mistake(
                TANSAKU_TR("Wrong elimination"), wrong,
                {TANSAKU_TR("The pencil marks of %1 are wrong."), {name}},
                {TANSAKU_TR("No solution has %1 in %2: its true digit has been left "
                            "out of its pencil marks."),
                 {anyOf(board().candidates(cell)), name}},
                {TANSAKU_TR("Mark the candidates of %1 again, or go back to before the mistake."),
                 {name}});
        }
        const Value digit{attempt_.digits[cell]};
        Hint hint = mistake(TANSAKU_TR("Wrong entry"), wrong,
                            {TANSAKU_TR("The %1 in %2 is wrong."), {digit, name}},
                            {TANSAKU_TR("No solution has %1 in %2."), {digit, name}},
                            {TANSAKU_TR("Clear %1, or go back to before the mistake."), {name}});
        for (const Clash& clash : clashes) {
            if (clash.first == cell || clash.second == cell) {
                hint.idea = clashing(clash).idea;
                return hint;
            }
        }
        showWhy(hint, {cell, digit.value}, wrong);
        return hint;
    }

    /// Reasons from the other entries, which must be right, and from no marks.
    void showWhy(Hint& hint, Choice entry, const CellSet& wrong) const {
        Puzzle right = puzzle_;
        for (const int cell : entered_ - wrong) {
            right.givens[cell] = attempt_.digits[cell];
        }
        const Board position(right);
        if (!position.has(entry.variable, entry.value)) {
            return;
        }
        const auto deadline =
            std::chrono::steady_clock::now() + std::chrono::duration<double>(secondsToSettle);
        const std::optional<Step> step = chainAgainst(position, entry, [&] {
            return patience_.stop.stop_requested() || std::chrono::steady_clock::now() > deadline;
        });
        if (step) {
            hint.idea = stagesOf(position, *step).idea;
            hint.proof = step->proof;
            hint.inferences = step->inferences;
        }
    }

    [[nodiscard]] Hint clashing(const Clash& clash) const {
        const CellSet cells{clash.first, clash.second};
        return mistake(TANSAKU_TR("Wrong entry"), cells,
                       {TANSAKU_TR("There is a repeated %1 in %2."),
                        {Value{clash.digit}, Region{clash.house}}},
                       {TANSAKU_TR("The cells %1 and %2 clash: both are %3 in %4."),
                        {Variable{clash.first}, Variable{clash.second}, Value{clash.digit},
                         Region{clash.house}}},
                       {TANSAKU_TR("Clear %1, or go back to before the mistake."),
                        {anyOf(board(), cells & entered_)}});
    }

    /// With several solutions no one cell need be at fault, so this finds a set that has none to
    /// spare. Marks are let off first, so that entries take the blame where they can.
    [[nodiscard]] Hint deadEnd() const {
        const auto started = std::chrono::steady_clock::now();
        CellSet blamed = entered_ | marked_;
        for (const CellSet& suspects : {marked_, entered_}) {
            for (const int cell : suspects) {
                const std::chrono::duration<double> spent =
                    std::chrono::steady_clock::now() - started;
                if (spent.count() < secondsToSettle && !patience_.stop.stop_requested() &&
                    solveWith(blamed - CellSet{cell}).none()) {
                    blamed.erase(cell);
                }
            }
        }
        if (blamed.count() == 1) {
            return wrongCell(blamed.first(), blamed);
        }
        const Argument cells = allOf(board(), blamed);
        return mistake(
            TANSAKU_TR("Dead end"), blamed,
            {TANSAKU_TR("Something has gone wrong: no solution is left from here.")},
            {TANSAKU_TR("No solution fits all that is written in %1."), {cells}},
            {TANSAKU_TR("Change one of %1, or go back to before the mistake."), {cells}});
    }

    const Puzzle& puzzle_;
    Attempt attempt_;
    Patience patience_;
    CellSet entered_;
    /// The blanks with pencil marks.
    CellSet marked_;
};

} // namespace

Advice hint(const Puzzle& puzzle, const Attempt& attempt, const std::stop_token& stop) {
    return Review(puzzle, attempt, stop).advise({}).front();
}

std::vector<Advice> allHints(const Puzzle& puzzle, const Attempt& attempt,
                             const std::stop_token& stop) {
    return Review(puzzle, attempt, stop).advise({.all = true});
}

std::vector<Advice> hintsUsing(const Puzzle& puzzle, const Attempt& attempt, Technique technique,
                               const std::stop_token& stop) {
    std::vector<Advice> advice = Review(puzzle, attempt, stop).advise({.technique = technique});
    std::erase_if(advice, [](const Advice& piece) { return !piece.step; });
    return advice;
}

Check check(const Puzzle& puzzle, const Attempt& attempt, const std::stop_token& stop) {
    return Review(puzzle, attempt, stop).check();
}

std::optional<int> lastGoodPosition(const Puzzle& puzzle, const std::vector<Attempt>& history,
                                    const std::stop_token& stop) {
    for (auto index = std::ssize(history) - 1; index >= 0 && !stop.stop_requested(); --index) {
        if (!Review(puzzle, history[index], stop).solve().found.empty()) {
            return static_cast<int>(index);
        }
    }
    return std::nullopt;
}

std::vector<Digits> candidatesOf(const Puzzle& puzzle, const Attempt& attempt) {
    return Review(puzzle, attempt, {}).board().candidates();
}

Attempt follow(const Puzzle& puzzle, const Attempt& attempt, const Hint& hint) {
    Attempt next = completed(puzzle, attempt);
    std::vector<Digits> candidates = candidatesOf(puzzle, next);
    for (const auto [cell, digit] : hint.eliminations) {
        next.marks[cell] = candidates[cell] &= ~digitBit(digit);
    }
    for (const auto [cell, digit] : hint.placements) {
        next.digits[cell] = digit;
        next.marks[cell] = 0;
        for (const int peer : Geometry::of(puzzle).peers[cell]) {
            next.marks[peer] &= ~digitBit(digit);
        }
    }
    return next;
}

} // namespace tansaku::sudoku
