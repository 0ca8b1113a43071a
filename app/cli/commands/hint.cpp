#include "app/cli/commands/hint.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/room.h"
#include "app/cli/search_setup.h"

namespace tansaku::cli {
namespace {

constexpr int standardSeconds = 10;

QString sentencesOf(const Hint& hint, const Namer& namer, bool withLook) {
    QStringList sentences;
    for (const Hint::Stage* stage : {&hint.look, &hint.idea, &hint.move}) {
        if (!stage->message.empty() && (withLook || stage != &hint.look)) {
            sentences.append(files::words(stage->message, namer));
        }
    }
    return sentences.join(u' ');
}

QString titled(const Hint& hint, const QString& sentences) {
    return hint.title.empty()
               ? sentences
               : fill(translate("cli", "%1: %2"), files::words(hint.title), sentences);
}

QStringList proofOf(const Hint& hint, const Namer& namer) {
    QStringList sentences;
    for (const Message& inference : hint.proof) {
        sentences.append(files::words(inference, namer));
    }
    return sentences;
}

ExitStatus run(const Arguments& arguments) {
    const SearchSetup setup = setupFrom(arguments);
    const auto hints = roomOf(setup.kind).hints;
    if (hints == nullptr) {
        throw UsageError(fill(translate("cli", "Only %1 have hints."),
                              listed(kindsWith(&CommandRoom::hints), "and")));
    }
    const double seconds = setup.request.timeLimit.value_or(standardSeconds);
    const bool all = arguments.has("--all");
    const bool json = arguments.has("--json");
    bool first = true;
    return forEachPuzzle(arguments, setup.kind, [&](files::Entry&& entry) {
        if (!std::exchange(first, false) && all && !json) {
            print("\n");
        }
        for (HintOutput& output : hints({entry.document, setup.request.goal, seconds, all})) {
            output.json["line"] = entry.line;
            if (json) {
                printJson(output.json);
            } else {
                printLine(output.text);
            }
        }
        flushOutput();
        return !interruption().stop_requested();
    });
}

} // namespace

Flag allHintsFlag() {
    return {"--all", "", translate("cli", "list every step available now")};
}

Flag hintSecondsFlag() {
    return {"--time-limit", "SECONDS",
            fill(translate("cli", "how long to search; %1 unless given"), standardSeconds)};
}

QString hintLines(const Hint& hint, const Namer& namer, bool withLook) {
    return (QStringList(titled(hint, sentencesOf(hint, namer, withLook))) + proofOf(hint, namer))
        .join("\n    ");
}

QJsonObject hintJson(const Hint& hint, const Namer& namer, bool withLook) {
    constexpr std::array kinds{"move", "mistake", "nothing"};
    QJsonObject object{{"kind", kinds.at(static_cast<std::size_t>(hint.kind))},
                       {"name", files::words(hint.title)},
                       {"text", sentencesOf(hint, namer, withLook)}};
    if (!hint.proof.empty()) {
        object["proof"] = QJsonArray::fromStringList(proofOf(hint, namer));
    }
    return object;
}

HintOutput outputOf(const Hint& hint, const Namer& namer, const QJsonArray& placements) {
    HintOutput output{hintJson(hint, namer), hintLines(hint, namer)};
    output.json["placements"] = placements;
    if (hint.goodPrefix) {
        output.json["keep"] = *hint.goodPrefix;
    }
    return output;
}

Command hintCommand() {
    const std::vector<PuzzleKind> kinds = kindsWith(&CommandRoom::hints);
    std::vector<Flag> flags{{"PUZZLE", "", listed(kinds, "or"), true}, fileFlag(false)};
    addRoomFlags(flags, &CommandRoom::hintFlags, kinds);
    addRoomFlags(flags, &CommandRoom::puzzleFlags, kinds);
    return {"hint", translate("cli", "Explain the next step"), flags, run};
}

} // namespace tansaku::cli
