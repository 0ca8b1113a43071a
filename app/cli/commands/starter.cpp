#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/room.h"
#include "app/files/paths.h"
#include "app/programs/starters.h"

#include <filesystem>

namespace tansaku::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
    const PuzzleKind kind = *arguments.puzzle();
    const std::vector<programs::Starter>& starters = programs::roomOf(kind).starters;
    const programs::Starter starter =
        arguments.chosen("--method", starters, &programs::Starter::id).value_or(starters.front());
    const QString path = arguments.text("FILE");
    if (std::error_code unknown;
        std::filesystem::exists(files::bytesOf(path).toStdString(), unknown)) {
        throw UsageError(
            fill(translate("cli", "%1 is already there. Choose another name."), nameOf(path)));
    }
    if (const std::optional<QString> problem = programs::saveStarter(path, kind, starter)) {
        throw std::runtime_error(problem->toStdString());
    }
    const QStringList goals = idsOf(starter.goals, goalId);
    if (arguments.has("--json")) {
        printJson({{"method", textOf(starter.id)}, {"goals", QJsonArray::fromStringList(goals)}});
    } else {
        printLine(
            fill(translate("cli", "Saved %1, with tansaku.py beside it. It takes the goal %2."),
                 nameOf(path), listed(goals, "or")));
    }
    return success;
}

} // namespace

Command starterCommand() {
    QStringList methods;
    for (const PuzzleKind kind : puzzleKinds) {
        methods << labelled(
            {&kind, 1}, idsOf(programs::roomOf(kind).starters, &programs::Starter::id).join(u", "));
    }
    return {"starter",
            translate("cli", "Save a short Python solver to begin from"),
            {{"PUZZLE", "", listed(puzzleKinds, "or"), true},
             {"FILE", "", translate("cli", "The new file, such as solver.py"), true},
             {"--method", "ID", methods.join(u". ")}},
            run};
}

} // namespace tansaku::cli
