#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/search_setup.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tansaku::cli {
namespace {

QJsonObject jsonOf(const Option& option) {
    constexpr std::array types{"integer", "real", "flag", "choice"};
    QJsonObject object{{"id", textOf(option.id)},
                       {"type", types.at(static_cast<std::size_t>(option.type))},
                       {"name", files::words(option.label)},
                       {"help", files::words(option.help)}};
    if (option.type == Option::Type::OneOf) {
        object["choices"] =
            QJsonArray::fromStringList(idsOf(option.alternatives, &Option::Alternative::id));
        object["default"] = textOf(option.write(option.standard));
    } else if (option.type == Option::Type::Flag) {
        object["default"] = option.standard != 0;
    } else {
        object["default"] = option.standard;
        object["min"] = option.lowest;
        object["max"] = option.highest;
    }
    return object;
}

QJsonObject jsonOf(PuzzleKind kind, const Description& engine) {
    QJsonArray options;
    for (const Option& option : engine.options) {
        options.append(jsonOf(option));
    }
    return {{"puzzle", textOf(kindId(kind))},
            {"id", textOf(engine.id)},
            {"name", files::words(engine.name)},
            {"family", textOf(familyId(engine.family))},
            {"summary", files::words(engine.summary)},
            {"complete", engine.complete},
            {"splits", engine.splits},
            {"revision", engine.revision},
            {"default", &engine == &fastestEngine(kind)},
            {"goals", QJsonArray::fromStringList(idsOf(engine.goals, goalId))},
            {"options", options}};
}

void printForPeople(PuzzleKind kind, const Description& engine, bool withOptions) {
    const QString guarantee =
        engine.complete ? translate("cli", "complete") : translate("cli", "incomplete");
    printLine(textOf(kindId(kind)).leftJustified(8) + (textOf(engine.id) + u' ').leftJustified(20) +
              guarantee.leftJustified(12) +
              (idsOf(engine.goals, goalId).join(u',') + u' ').leftJustified(27) +
              files::words(engine.name));
    for (const Option& option : withOptions ? engine.options : std::vector<Option>()) {
        printLine(fill("          --set %1=%2 (%3)  %4", textOf(option.id),
                       textOf(option.write(option.standard)), rangeOf(option),
                       files::words(option.help)));
    }
}

ExitStatus run(const Arguments& arguments) {
    const std::optional<PuzzleKind> only = arguments.puzzle();
    for (const PuzzleKind kind : puzzleKinds) {
        if (only.value_or(kind) != kind) {
            continue;
        }
        for (const Description* engine : enginesOf(kind)) {
            if (arguments.has("--json")) {
                printJson(jsonOf(kind, *engine));
            } else {
                printForPeople(kind, *engine, only.has_value());
            }
        }
    }
    return success;
}

} // namespace

Command enginesCommand() {
    return {"engines",
            translate("cli", "List the engines"),
            {{"PUZZLE", "", translate("cli", "Only this puzzle's engines, with their options")}},
            run};
}

} // namespace tansaku::cli
