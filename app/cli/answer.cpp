#include "app/cli/answer.h"

#include "app/cli/console.h"
#include "app/cli/room.h"
#include "app/files/json.h"
#include "engine/search/verdict.h"

#include <charconv>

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
        sentences.prepend(wordsOf(
            verdictOf(answer.setup.kind, answer.setup.request.goal, answer.outcome).claim, answer));
    }
    if (const Text proviso =
            verdictOf(answer.setup.kind, answer.setup.request.goal, answer.outcome).proviso;
        !proviso.empty()) {
        sentences.append(files::words(proviso));
    }
    return sentences;
}

QJsonObject detailsOf(const Answer& answer) {
    const auto details = roomOf(answer.setup.kind).details;
    return details != nullptr && answer.outcome.solution
               ? details(answer.puzzle, answer.setup.request.goal, *answer.outcome.solution)
               : QJsonObject();
}

void appendProof(std::string& json, const Outcome& outcome) {
    json.append(R"(,"proven":)").append(outcome.proven ? "true" : "false");
    if (outcome.proven) {
        json.append(R"(,"basis":")").append(basisId(outcome.basis)).append(1, '"');
    }
    if (outcome.claim) {
        json.append(R"(,"claim":")").append(claimId(*outcome.claim)).append(1, '"');
    }
}

} // namespace

QString verdictLine(const Answer& answer) {
    return fill(
        translate("cli", "%1: %2"),
        files::words(verdictOf(answer.setup.kind, answer.setup.request.goal, answer.outcome).title),
        sentencesOf(answer).join(u' '));
}

/// Written by hand where nothing needs escaping: Qt's JSON would cost more than many a search.
void printAsJson(const Answer& answer) {
    constexpr std::array statuses{R"({"status":"solved")", R"({"status":"unsat")",
                                  R"({"status":"unknown")"};
    const Outcome& outcome = answer.outcome;
    const CommandRoom& room = roomOf(answer.setup.kind);
    std::string text = statuses.at(static_cast<std::size_t>(outcome.status));
    text.reserve(256);
    const auto add = [&](std::string_view key, std::string_view json) {
        text.append(",\"").append(key).append("\":").append(json);
    };
    const auto addCount = [&](std::string_view key, Count count) {
        add(key, files::isExactInJson(count) ? std::to_string(static_cast<std::uint64_t>(count))
                                             : '"' + toDecimal(count) + '"');
    };
    appendProof(text, outcome);
    if (outcome.solution) {
        add("solution", room.solutionJson(answer.puzzle, *outcome.solution));
    }
    if (answer.setup.request.listAll) {
        add("solutions", "[");
        for (const Solution& solution : outcome.solutions) {
            print(std::exchange(text, {}) + (&solution == outcome.solutions.data() ? "" : ",") +
                  room.solutionJson(answer.puzzle, solution));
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
    for (const QJsonObject& more : {detailsOf(answer), answer.extra}) {
        for (auto member = more.begin(); member != more.end(); ++member) {
            add(member.key().toStdString(), files::compact(member.value()).toStdString());
        }
    }
    if (!answer.title.isEmpty()) {
        add("title", files::compact(answer.title).toStdString());
    }
    if (answer.line > 0) {
        addCount("line", answer.line);
    }
    add("engine", '"' + std::string(answer.setup.engine->id) + '"');
    add("seed", std::to_string(answer.setup.request.seed));
    add("nodes", std::to_string(outcome.nodes));
    if (outcome.expanded) {
        add("expanded", std::to_string(*outcome.expanded));
    }
    std::array<char, 32> seconds{};
    add("seconds", {seconds.data(), std::to_chars(seconds.data(), seconds.data() + seconds.size(),
                                                  outcome.seconds, std::chars_format::general, 6)
                                        .ptr});
    print(text.append("}\n"));
}

std::span<const Solution> solutionsOf(const Outcome& outcome) {
    if (!outcome.solutions.empty() || !outcome.solution) {
        return outcome.solutions;
    }
    return {&*outcome.solution, 1};
}

void printReport(const Answer& answer) {
    const Outcome& outcome = answer.outcome;
    const CommandRoom& room = roomOf(answer.setup.kind);
    if (room.drawing != nullptr && printsToTerminal() && solutionsOf(outcome).size() == 1) {
        print(room.drawing(answer.puzzle, *outcome.solution).toStdString());
    }
    for (const Solution& solution : solutionsOf(outcome)) {
        print(room.solutionText(answer.puzzle, solution) + '\n');
    }
    printLine(verdictLine(answer));
    if (!answer.title.isEmpty()) {
        printLine(fill(translate("cli", "Title: %1"), harmless(answer.title)));
    }
    // The verdict leaves out a count of optimal solutions, and rounds a huge one.
    if (outcome.count &&
        (optimises(answer.setup.request.goal) || !files::isExactInJson(*outcome.count))) {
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
    if (outcome.claim) {
        printLine(fill(translate("cli", "Claim: %1"), textOf(claimId(*outcome.claim))));
    }
    printLine(fill(translate("cli", "Engine %1, seed %2, nodes %3, %4 s"),
                   textOf(answer.setup.engine->id), answer.setup.request.seed,
                   textOf(groupDigits(outcome.nodes)), QString::number(outcome.seconds, 'f', 3)));
}

} // namespace tansaku::cli
