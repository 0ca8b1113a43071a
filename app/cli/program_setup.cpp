#include "app/cli/program_setup.h"

#include "app/cli/console.h"
#include "app/files/json.h"

#include <cstdio>

namespace tansaku::cli {

std::vector<Flag> programFlags(bool required) {
    return {{"--program", "COMMAND",
             translate("cli", "Your own solver, such as 'python3 solver.py'. No shell reads it"),
             required},
            {"--plain", "",
             translate("cli", "The program reads and prints bare numbers, as for an online judge")},
            {"--memory-limit", "MB",
             translate("cli", "End the program when it holds more; 1024 unless given")}};
}

std::optional<programs::Program> programFrom(const Arguments& arguments) {
    if (arguments.has("--program")) {
        return programs::programFromCommand(arguments.text("--program"), arguments.has("--plain"));
    }
    for (const char* flag : {"--plain", "--memory-limit", "--find-bug"}) {
        if (arguments.has(flag)) {
            throw UsageError(fill(translate("cli", "%1 goes only with --program."), flag));
        }
    }
    return std::nullopt;
}

OptionValues programOptionsFrom(const Arguments& arguments) {
    const Option& option =
        *programs::programDescription(puzzleKinds.front()).findOption(programs::megabytesOption);
    const auto megabytes =
        arguments.number("--memory-limit", static_cast<std::uint64_t>(option.lowest),
                         static_cast<std::uint64_t>(option.highest));
    return megabytes ? OptionValues{{std::string(option.id), *megabytes}} : OptionValues{};
}

QJsonObject jsonOf(const programs::Mistake& mistake, const Puzzle& puzzle) {
    constexpr std::array kinds{"broken",    "repeated",   "failed",    "pruned",     "skipped",
                               "abandoned", "unreported", "misjudged", "not-undone", "untraced"};
    QJsonObject object{{"kind", kinds.at(static_cast<std::size_t>(mistake.kind))},
                       {"text", wordsOf(mistake, puzzle)}};
    if (mistake.place.step > 0) {
        object["step"] = static_cast<qint64>(mistake.place.step);
    }
    if (mistake.place.line != programs::noLine) {
        object["line"] = mistake.place.line;
    }
    if (!mistake.moves.empty()) {
        object["moves"] = files::numbersJson(mistake.moves);
    }
    return object;
}

void echoOutput(const QStringList& lines) {
    flushOutput();
    for (const QString& line : lines) {
        std::fprintf(stderr, "| %s\n", qUtf8Printable(line));
    }
}

} // namespace tansaku::cli
