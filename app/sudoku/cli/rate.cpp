#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/search_setup.h"
#include "app/sudoku/cli/advice.h"
#include "app/sudoku/cli/commands.h"
#include "engine/sudoku/rating.h"
#include "engine/sudoku/techniques/stages.h"

#include <QJsonArray>

namespace tansaku::cli {
namespace {

using namespace sudoku;

struct Rated {
    sudoku::Puzzle puzzle;
    int line = 0;
    Solutions solutions;
    std::optional<Rating> rating = {};
    QString title = {};
};

QString whyUnrated(const Rated& rated) {
    return rated.solutions.unique()
               ? translate("cli", "This puzzle has one solution, but its rating was cut short.")
               : files::words(describe(rated.solutions), namerOf(rated.puzzle));
}

std::vector<Advice> stepsOf(const Rated& rated) {
    const Board board(rated.puzzle);
    std::vector<Advice> steps;
    steps.reserve(rated.rating->steps.size());
    for (const Step& step : rated.rating->steps) {
        steps.push_back({stagesOf(board, step), step});
    }
    return steps;
}

void printAsJson(const Rated& rated) {
    const Solutions& solutions = rated.solutions;
    const char* unsolved = solutions.none() ? "unsat" : "unknown";
    QJsonObject object{{"status", solutions.found.empty() ? unsolved : "solved"},
                       {"proven", solutions.settled},
                       {"count", static_cast<int>(solutions.found.size())},
                       {"line", rated.line}};
    if (solutions.settled) {
        object["basis"] = textOf(basisId(Basis::Exact));
    }
    if (!rated.title.isEmpty()) {
        object["title"] = rated.title;
    }
    if (rated.rating) {
        const Namer namer = namerOf(rated.puzzle);
        QJsonArray steps;
        for (const Advice& step : stepsOf(rated)) {
            steps.append(adviceJson(step, rated.puzzle, namer));
        }
        object["rating"] = rated.rating->value();
        object["grade"] = textOf(gradeId(rated.rating->grade()));
        object["guesses"] = rated.rating->guesses;
        object["steps"] = steps;
    } else {
        object["reason"] = whyUnrated(rated);
    }
    printJson(object);
}

QString summaryOf(const Rated& rated) {
    if (!rated.rating) {
        return whyUnrated(rated);
    }
    const Rating& rating = *rated.rating;
    QStringList fields{QString::number(rating.value(), 'f', 1), textOf(gradeId(rating.grade()))};
    if (rating.guesses > 0) {
        fields.append(fill(translate("cli", "Guesses: %1"), rating.guesses));
    } else if (!rating.steps.empty()) {
        const Step& hardest = *std::ranges::max_element(rating.steps, {}, &Step::difficulty);
        fields.append(files::words(techniqueName(hardest.technique)));
    }
    return fields.join(u'\t');
}

void printReport(const Rated& rated) {
    printLine(summaryOf(rated));
    if (!rated.title.isEmpty()) {
        printLine(fill(translate("cli", "Title: %1"), harmless(rated.title)));
    }
    const Namer namer = namerOf(rated.puzzle);
    for (const Advice& step : rated.rating ? stepsOf(rated) : std::vector<Advice>{}) {
        printLine(QString::number(step.step->difficulty / 10.0, 'f', 1) + u' ' +
                  adviceLines(step, namer));
    }
}

ExitStatus run(const Arguments& arguments) {
    Request limits;
    readResources(arguments, limits);
    // A lone puzzle gets its steps and a list one line each, so the first waits for a second.
    std::optional<Rated> lone;
    std::int64_t seen = 0;
    const auto visit = [&](files::Entry&& entry) {
        const Patience patience{interruption(), limits.timeLimit};
        const auto& puzzle = std::get<sudoku::Puzzle>(entry.document.puzzle);
        if (lone) {
            printLine(summaryOf(*std::exchange(lone, std::nullopt)));
        }
        Rated rated{
            puzzle, entry.line, upToTwoSolutions(puzzle, patience), {}, entry.document.title};
        if (rated.solutions.unique()) {
            rated.rating = rate(puzzle, rated.solutions.found.front(), patience);
        }
        if (arguments.has("--json")) {
            printAsJson(rated);
        } else if (seen == 0) {
            lone = std::move(rated);
        } else {
            printLine(summaryOf(rated));
        }
        flushOutput();
        showStatus(fill(translate("cli", "puzzles done: %1"), textOf(groupDigits(++seen))));
        return !patience.stop.stop_requested();
    };
    const ExitStatus status = forEachEntry(arguments.text("FILE"), {PuzzleKind::Sudoku}, visit);
    if (lone) {
        printReport(*lone);
    }
    return status;
}

} // namespace

Command rateCommand() {
    return {"rate",
            translate("cli", "Rate a sudoku, with the steps that solve it"),
            {fileFlag(),
             {"--time-limit", "SECONDS",
              translate("cli", "For each puzzle's proof of uniqueness, and again for its steps")}},
            run};
}

} // namespace tansaku::cli
