#pragma once

#include "app/cli/search_setup.h"

#include <QJsonObject>

#include <charconv>
#include <span>

namespace tansaku::cli {

/// An outcome, with what it takes to print it.
struct Answer {
    const Puzzle& puzzle;
    const SearchSetup& setup;
    const Outcome& outcome;
    /// Where the puzzle starts in its file. 0 without a file.
    int line = 0;
    /// Sentences that follow the outcome's own reason.
    QStringList remarks = {};
    /// Further keys for --json.
    QJsonObject extra = {};
    /// What the file calls the puzzle. It may name rules that no reader knows.
    QString title = {};
};

/// A few lines for people.
void printReport(const Answer& answer);
void printAsJson(const Answer& answer);

/// In decimal, with the separator between them.
template <class Numbers> std::string joined(const Numbers& numbers, std::string_view separator) {
    // A list can hold a million solutions, and printing them should not outlast the search.
    constexpr std::size_t mostDigits = 20;
    std::string text(std::size(numbers) * (mostDigits + separator.size()), ' ');
    char* next = text.data();
    for (const auto number : numbers) {
        next = next == text.data() ? next : std::ranges::copy(separator, next).out;
        next = std::to_chars(next, next + mostDigits, number).ptr;
    }
    text.resize(next - text.data());
    return text;
}

/// The verdict with its reasons.
QString verdictLine(const Answer& answer);
/// Those that were listed, or else the one that was found.
std::span<const Solution> solutionsOf(const Outcome& outcome);

} // namespace tansaku::cli
