// A slide that is a race or an experiment: its engines, and its terms.

#include "app/files/fault.h"
#include "app/files/lesson_format.h"
#include "engine/catalogue/experiment.h"

namespace tansaku::files {
namespace {

std::vector<Option> termsOf(Contest::Kind kind) {
    constexpr double largest = 1e15;
    if (kind == Contest::Kind::Race) {
        return {namedSetting("clock", {"time", "nodes"}),
                wholeSetting("limit", 1, 120),
                realSetting("at", 0, largest),
                namedSetting("lanes", {"boards", "trees", "overlaid"}),
                wholeSetting("first", 1, Contest::mostLanes),
                wholeSetting("second", 1, Contest::mostLanes),
                wholeSetting("beat", -largest, largest)};
    }
    return {wholeSetting("from", 0, 1000),
            wholeSetting("to", 0, 1000),
            namedSetting("shape", {"2d", "3d", "both"}),
            wholeSetting("to-3d", 0, 1000),
            wholeSetting("seeds", 1, experiment::mostRuns),
            realSetting("limit", 0.001, 3600),
            namedSetting("measure", {"nodes", "time", "success", "answer"}),
            namedSetting("axis", {"linear", "log"})};
}

View entryOf(const KeyedValue& field, const QString& typed, const Document& document) {
    const PuzzleKind kind = kindOf(document.puzzle);
    QStringList items = typed.split(':');
    const QString id = items.takeFirst();
    if (!engineIds(kind).contains(id)) {
        failChoice(field, id, engineIds(kind));
    }
    const Description& engine = *findEngine(kind, id.toStdString());
    View view{id.toStdString(), engine.revision, document.view->goal};
    if (!engine.supports(view.goal)) {
        fail(field.line, translate("files", "“%1” does not take this slide's goal, “%2”."), id,
             textOf(goalId(view.goal)));
    }
    items.removeIf([&](const QString& item) {
        bool isSeed = item.startsWith("seed=");
        const qulonglong seed = isSeed ? item.section('=', 1).toULongLong(&isSeed) : 0;
        view.seed = isSeed ? seed : view.seed;
        return isSeed;
    });
    readOptions(field, items, engine, view);
    return view;
}

} // namespace

Contest readContest(std::span<const KeyedValue> fields, const Document& document) {
    const auto find = [&](const QString& key) {
        return findOnce(fields, key, translate("files", "This slide already has a “%1:” line."));
    };
    const KeyedValue* race = find("race");
    const KeyedValue* field = race != nullptr ? race : find("experiment");
    const KeyedValue* terms = find("terms");
    if (field == nullptr && terms == nullptr) {
        return {};
    }
    if (field == nullptr || (race != nullptr && find("experiment") != nullptr)) {
        fail((field != nullptr ? field : terms)->line,
             translate("files", "This slide needs one “race:” or “experiment:” line."));
    }
    Contest contest{race != nullptr ? Contest::Kind::Race : Contest::Kind::Experiment};
    const QStringList entries = listOf(*field);
    const int fewest = race != nullptr ? 2 : 1;
    const int most = race != nullptr ? Contest::mostLanes : experiment::mostLines;
    if (entries.size() < fewest || entries.size() > most) {
        fail(field->line, translate("files", "“%1:” takes from %2 to %3 engines."), field->key,
             fewest, most);
    }
    for (const QString& entry : entries) {
        contest.entries.push_back(entryOf(*field, entry, document));
    }
    if (terms != nullptr) {
        contest.terms = readSettings(*terms, listOf(*terms), termsOf(contest.kind));
        if (contest.terms.contains("from") != contest.terms.contains("to")) {
            fail(terms->line, translate("files", "A range of sizes needs both “from” and “to”."));
        }
    }
    return contest;
}

QString writeEntries(const Contest& contest) {
    QStringList entries;
    for (const View& view : contest.entries) {
        QStringList items = QStringList(textOf(view.engine)) + optionItems(view);
        if (view.seed != Request{}.seed) {
            items << "seed=" + QString::number(view.seed);
        }
        entries << items.join(':');
    }
    return entries.join(", ");
}

} // namespace tansaku::files
