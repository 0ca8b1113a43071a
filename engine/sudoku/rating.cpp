#include "engine/sudoku/rating.h"

#include "engine/sudoku/techniques/ladder.h"

#include <chrono>

namespace tansaku::sudoku {
namespace {

struct Band {
    Grade grade;
    std::string_view id;
    Text name;
    int ceiling;
};

constexpr std::array bands{
    Band{Grade::Easy, "easy", TANSAKU_TR("Easy"), 15},
    Band{Grade::Medium, "medium", TANSAKU_TR("Medium"), 29},
    Band{Grade::Hard, "hard", TANSAKU_TR("Hard"), 49},
    Band{Grade::Expert, "expert", TANSAKU_TR("Expert"), 74},
    Band{Grade::Extreme, "extreme", TANSAKU_TR("Extreme"), Findings::anyDifficulty}};

const Band& bandOf(Grade grade) {
    return bands.at(static_cast<std::size_t>(grade));
}

} // namespace

std::string_view gradeId(Grade grade) {
    return bandOf(grade).id;
}

std::optional<Grade> gradeFromId(std::string_view id) {
    const auto* found = std::ranges::find(bands, id, &Band::id);
    return found == bands.end() ? std::nullopt : std::optional(found->grade);
}

Text gradeName(Grade grade) {
    return bandOf(grade).name;
}

Grade gradeOf(int difficulty) {
    return std::ranges::lower_bound(bands, difficulty, {}, &Band::ceiling)->grade;
}

int ceilingOf(Grade grade) {
    return bandOf(grade).ceiling;
}

std::optional<Rating> rate(const Puzzle& puzzle, const Solution& solution, const Patience& patience,
                           int ceiling) {
    using Clock = std::chrono::steady_clock;
    const Cancelled cancelled = [&, started = Clock::now()] {
        return patience.stop.stop_requested() ||
               (patience.seconds &&
                Clock::now() - started > std::chrono::duration<double>(*patience.seconds));
    };
    Board board(puzzle);
    board.relyOnUniqueness(loosestUnique(puzzle, patience));
    Rating rating;
    while (!board.blanks().empty()) {
        std::optional<Step> step = cheapestStep(board, cancelled, rating.difficulty, ceiling);
        if (!step) {
            step = guessFrom(board, solution);
            ++rating.guesses;
        }
        if (cancelled() || step->difficulty > ceiling) {
            return std::nullopt;
        }
        apply(*step, board);
        rating.difficulty = std::max(rating.difficulty, step->difficulty);
        rating.steps.push_back(std::move(*step));
    }
    return rating;
}

} // namespace tansaku::sudoku
