#include "app/cli/answer.h"

#include "app/cli/console.h"
#include "app/files/json.h"
#include "app/files/sudoku/writers.h"
#include "app/files/writing.h"
#include "engine/search/verdict.h"

#include <charconv>
#include <span>

namespace tansaku::cli {
namespace {

QString wordsOf(const Message& message, const Answer& answer) {
    return files::words(message, namerOf(answer.puzzle));
}

/// When givens clash, the reason names the first pair and the notes name the others.
bool notesAreReasons(const Outcome& outcome) {
    return outcome.status == Status::Unsat && !outcome.reason.empty();
}

QStringList notesOf(const Answer& answer) {
    QStringList notes;
    for (const Message& note : answer.outcome.notes) {
        notes.append(wordsOf(note, answer));
    }
    return notes;
}

QStringList reasonsOf(const Answer& answer) {
    QStringList reasons;
    if (!answer.outcome.reason.empty()) {
        reasons.append(wordsOf(answer.outcome.reason, answer));
    }
    return reasons + (notesAreReasons(answer.outcome) ? notesOf(answer) : QStringList()) +
           answer.remarks;
}

/// The claim, and then why no more is claimed.
QStringList sentencesOf(const Answer& answer) {
    QStringList sentences = reasonsOf(answer);
    if (!notesAreReasons(answer.outcome)) {
        sentences.prepend(
            wordsOf(verdictOf(answer.task.request.goal, answer.outcome).claim, answer));
    }
    if (const Text proviso = verdictOf(answer.task.request.goal, answer.outcome).proviso;
        !proviso.empty()) {
        sentences.append(files::words(proviso));
    }
    return sentences;
}

QString verdictLine(const Answer& answer) {
    return fill(translate("cli", "%1: %2"),
                files::words(verdictOf(answer.task.request.goal, answer.outcome).title),
                sentencesOf(answer).join(u' '));
}

std::string solutionJson(const Puzzle& puzzle, const Solution& solution) {
    if (std::holds_alternative<sudoku::Puzzle>(puzzle)) {
        return '"' + sudoku::toLine(solution) + '"';
    }
    if (const auto* board = std::get_if<queens::Puzzle>(&puzzle)) {
        return files::compact(files::cellsJson(*board, solution)).toStdString();
    }
    const auto* sum = std::get_if<subset::Puzzle>(&puzzle);
    std::string list;
    for (const int index : solution) {
        list +=
            (list.empty() ? "" : ",") + std::to_string(sum == nullptr ? index : sum->items[index]);
    }
    return '[' + list + ']';
}

/// Written by hand where nothing needs escaping: Qt's JSON would cost more than solving a sudoku.
void printAsJson(const Answer& answer) {
    constexpr std::array statuses{R"({"status":"solved")", R"({"status":"unsat")",
                                  R"({"status":"unknown")"};
    const Outcome& outcome = answer.outcome;
    std::string text = statuses.at(static_cast<std::size_t>(outcome.status));
    text.reserve(256);
    const auto add = [&](std::string_view key, std::string_view json) {
        text.append(",\"").append(key).append("\":").append(json);
    };
    const auto addCount = [&](std::string_view key, Count count) {
        add(key, files::isExactInJson(count) ? std::to_string(static_cast<std::uint64_t>(count))
                                             : '"' + toDecimal(count) + '"');
    };
    add("proven", outcome.proven ? "true" : "false");
    if (outcome.proven) {
        text.append(R"(,"basis":")").append(basisId(outcome.basis)).append(1, '"');
    }
    if (outcome.solution) {
        add("solution", solutionJson(answer.puzzle, *outcome.solution));
    }
    if (answer.task.request.listAll) {
        add("solutions", "[");
        for (const Solution& solution : outcome.solutions) {
            print(std::exchange(text, {}) + (&solution == outcome.solutions.data() ? "" : ",") +
                  solutionJson(answer.puzzle, solution));
        }
        text += ']';
    }
    for (const auto& [key, number] :
         {std::pair{"value", outcome.value}, {"bound", outcome.bound}}) {
        if (number) {
            add(key, std::to_string(*number));
        }
    }
    for (const auto& [key, count] :
         {std::pair{"count", outcome.count}, {"classes", outcome.classes}}) {
        if (count) {
            addCount(key, *count);
        }
    }
    if (const QStringList reasons = reasonsOf(answer); !reasons.isEmpty()) {
        add("reason", files::compact(reasons.join(u' ')).toStdString());
    }
    if (!outcome.notes.empty()) {
        add("notes", files::compact(QJsonArray::fromStringList(notesOf(answer))).toStdString());
    }
    for (auto member = answer.extra.begin(); member != answer.extra.end(); ++member) {
        add(member.key().toStdString(), files::compact(member.value()).toStdString());
    }
    if (!answer.title.isEmpty()) {
        add("title", files::compact(answer.title).toStdString());
    }
    if (answer.line > 0) {
        addCount("line", answer.line);
    }
    add("engine", '"' + std::string(answer.task.engine->id) + '"');
    add("seed", std::to_string(answer.task.request.seed));
    add("nodes", std::to_string(outcome.nodes));
    std::array<char, 32> seconds{};
    add("seconds", {seconds.data(), std::to_chars(seconds.data(), seconds.data() + seconds.size(),
                                                  outcome.seconds, std::chars_format::general, 6)
                                        .ptr});
    print(text.append("}\n"));
}

/// On one line.
std::string solutionText(const Puzzle& puzzle, const Solution& solution) {
    if (std::holds_alternative<sudoku::Puzzle>(puzzle)) {
        return sudoku::toLine(solution);
    }
    const auto* sum = std::get_if<subset::Puzzle>(&puzzle);
    const auto* board = std::get_if<queens::Puzzle>(&puzzle);
    std::string text;
    for (const int index : solution) {
        text += text.empty() ? "" : sum == nullptr ? " " : " + ";
        if (board == nullptr) {
            text += std::to_string(sum == nullptr ? index : sum->items[index]);
            continue;
        }
        const auto [x, y, z] = board->pointOf(index);
        text += (board->dimensions == 3 ? fill("(%1,%2,%3)", x, y, z) : fill("(%1,%2)", x, y))
                    .toStdString();
    }
    return sum == nullptr ? text
                          : (text.empty() ? "0" : text) + " = " + std::to_string(sum->target);
}

std::span<const Solution> solutionsOf(const Outcome& outcome) {
    if (!outcome.solutions.empty() || !outcome.solution) {
        return outcome.solutions;
    }
    return {&*outcome.solution, 1};
}

/// A picture of the solution, for a person at a terminal.
QString drawingOf(const Puzzle& puzzle, const Solution& solution) {
    if (const auto* grid = std::get_if<sudoku::Puzzle>(&puzzle)) {
        return files::boxedDigits(*grid, solution);
    }
    if (const auto* board = std::get_if<queens::Puzzle>(&puzzle)) {
        return files::write({.puzzle = queens::Puzzle{board->dimensions, board->size, solution,
                                                      board->forbidden}},
                            "layers")
            .text;
    }
    return {};
}

void printReport(const Answer& answer) {
    const Outcome& outcome = answer.outcome;
    if (printsToTerminal() && solutionsOf(outcome).size() == 1) {
        print(drawingOf(answer.puzzle, *outcome.solution).toStdString());
    }
    for (const Solution& solution : solutionsOf(outcome)) {
        print(solutionText(answer.puzzle, solution) + '\n');
    }
    printLine(verdictLine(answer));
    if (!answer.title.isEmpty()) {
        printLine(fill(translate("cli", "Title: %1"), harmless(answer.title)));
    }
    // The verdict leaves out a count of optimal solutions, and rounds a huge one.
    if (outcome.count &&
        (optimises(answer.task.request.goal) || !files::isExactInJson(*outcome.count))) {
        printLine(fill(outcome.proven ? translate("cli", "Count: %1")
                                      : translate("cli", "Count so far: %1"),
                       textOf(toDecimal(*outcome.count))));
    }
    if (outcome.classes) {
        printLine(
            fill(translate("cli", "Up to symmetry: %1"), textOf(toDecimal(*outcome.classes))));
    }
    for (const QString& note : notesAreReasons(outcome) ? QStringList() : notesOf(answer)) {
        printLine(note);
    }
    printLine(fill(translate("cli", "Engine %1, seed %2, nodes %3, %4 s"),
                   textOf(answer.task.engine->id), answer.task.request.seed,
                   textOf(groupDigits(outcome.nodes)), QString::number(outcome.seconds, 'f', 3)));
}

void printOneLine(const Answer& answer) {
    const Outcome& outcome = answer.outcome;
    std::string text;
    for (const Solution& solution : solutionsOf(outcome)) {
        text += (text.empty() ? "" : " ") + solutionText(answer.puzzle, solution);
    }
    if (outcome.solution && outcome.proven && outcome.count == 1 && outcome.basis == Basis::Exact) {
        // By far the commonest verdict in a list, so its words are made once.
        static const std::string unique = '\t' + verdictLine(answer).toStdString();
        text += unique;
    } else if (!outcome.solution || outcome.count) {
        text += (text.empty() ? "" : "\t") + verdictLine(answer).toStdString();
    }
    if (!answer.title.isEmpty() && (!outcome.solution || outcome.count)) {
        text += '\t' + harmless(answer.title).toStdString();
    }
    print(text.append("\n"));
}

void printGrids(const Answer& answer) {
    const int size = std::get<sudoku::Puzzle>(answer.puzzle).size();
    for (const Solution& solution : solutionsOf(answer.outcome)) {
        print(&solution == solutionsOf(answer.outcome).data() ? "" : "\n");
        print(files::numberRows(solution, size, u' ', "0").toStdString());
    }
    if (!answer.outcome.solution || answer.outcome.count) {
        complain(fill(translate("cli", "line %1: %2"), answer.line, verdictLine(answer)));
    }
}

} // namespace

void printAnswer(const Answer& answer, Style style) {
    constexpr std::array printers{printReport, printOneLine, printGrids, printAsJson};
    printers.at(static_cast<std::size_t>(style))(answer);
}

} // namespace tansaku::cli
