#include "app/files/json.h"
#include "app/files/room.h"
#include "app/files/words.h"
#include "app/reports/csv.h"
#include "app/reports/experiment_report.h"

namespace tansaku::reports {
namespace {

using namespace experiment;
using files::textOf;
using files::translate;
using files::words;

using Row = std::vector<std::pair<const char*, QJsonValue>>;

/// A default is written out where another entry of the engine departs from it.
QString optionsText(const Plan& plan, const Contender& contender) {
    OptionValues options = notableOptions(plan.contenders, contender);
    options.insert(contender.options.begin(), contender.options.end());
    QStringList settings;
    for (const auto& [id, value] : options) {
        settings << textOf(id + '=' + contender.engine->findOption(id)->write(value));
    }
    return settings.join(u' ');
}

QJsonValue scoreJson(std::optional<std::int64_t> score) {
    if (!score) {
        return {};
    }
    return files::isExactInJson(std::abs(*score)) ? QJsonValue(qint64{*score})
                                                  : QJsonValue(QString::number(*score));
}

QJsonValue unlessEmpty(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

Row rowOf(const Results& results, const Trial& trial) {
    constexpr std::array statuses{"solved", "unsat", "unknown"};
    const Plan& plan = results.plan();
    const Outcome& outcome = trial.outcome;
    const Sample* sample = plan.samples.empty() ? nullptr : &plan.samples[trial.puzzle];
    const auto dimensionsOf = files::roomOf(plan.kind).dimensions;
    const int dimensions = sample != nullptr && dimensionsOf != nullptr
                               ? dimensionsOf(sample->puzzle)
                               : plan.dimensionsOf(trial.line);
    return {{"puzzle", textOf(kindId(plan.kind))},
            {"number", trial.puzzle + 1},
            {"title", unlessEmpty(sample != nullptr ? textOf(sample->title) : QString())},
            {"size", trial.size},
            {"dimensions", dimensions != 0 ? dimensions : QJsonValue()},
            {"goal", textOf(goalId(plan.request.goal))},
            {"engine", textOf(plan.contenderOf(trial.line).engine->id)},
            {"options", unlessEmpty(optionsText(plan, plan.contenderOf(trial.line)))},
            {"seed", files::exactJson(trial.seed)},
            {"status", statuses.at(static_cast<std::size_t>(outcome.status))},
            {"proven", outcome.proven},
            {"finished", trial.finished},
            {"success", results.succeeded(trial)},
            {"value", scoreJson(outcome.value)},
            {"bound", scoreJson(outcome.bound)},
            {"count", outcome.count ? files::exactJson(*outcome.count) : QJsonValue()},
            {"nodes", files::exactJson(outcome.nodes)},
            {"seconds", std::round(trial.seconds * 1e9) / 1e9},
            {"reason", unlessEmpty(trial.finished ? QString() : words(outcome.reason))},
            {"basis", unlessEmpty(outcome.proven ? textOf(basisId(outcome.basis)) : QString())}};
}

QString csvCell(std::string_view column, const QJsonValue& value) {
    if (!value.isString()) {
        return value.isNull() ? QString() : QString::fromUtf8(files::compact(value));
    }
    return csvQuoted(column == "title" ? defused(value.toString()) : value.toString());
}

QString countText(Count count) {
    return count > std::numeric_limits<std::int64_t>::max()
               ? textOf(toDecimal(count))
               : textOf(groupDigits(static_cast<std::int64_t>(count)));
}

/// Half way between two whole numbers, with no digit lost.
QString meanText(Count low, Count high) {
    return countText(low + ((high - low) / 2)) + ((high - low) % 2 == 0 ? "" : ".5");
}

QString meanScoreText(std::int64_t low, std::int64_t high) {
    // A `Count` is wide enough for the sum, whose sign is then its top bit.
    const Count sum = static_cast<Count>(low) + static_cast<Count>(high);
    return sum >> 127U != 0 ? "−" + meanText(0, -sum) : meanText(0, sum);
}

} // namespace

QString measureName(const Plan& plan, Measure measure) {
    if (measure != Measure::Answer) {
        const std::array names{translate("Experiment", "Nodes"), translate("Experiment", "Time"),
                               translate("Experiment", "Success rate")};
        return names.at(static_cast<std::size_t>(measure));
    }
    const Goal goal = plan.request.goal;
    if (optimises(goal)) {
        const auto ownName = files::roomOf(plan.kind).optimumName;
        return ownName != nullptr ? ownName(goal) : translate("Experiment", "Best score");
    }
    return goal == Goal::Routes ? translate("Experiment", "Routes")
                                : translate("Experiment", "Solutions");
}

QString durationText(double seconds) {
    for (const auto& [unit, symbol] : {std::pair{1e-6, u" µs"}, {1e-3, u" ms"}, {1.0, u" s"}}) {
        if (seconds > 0 && seconds < unit * 999.5) {
            return QString::number(seconds / unit, 'g', 3) + QString::fromUtf16(symbol);
        }
    }
    return QString::number(seconds, 'f', 0) + " s";
}

QString figureText(const Plan& plan, const Point& point, Measure measure) {
    if (!point.middle) {
        return QStringLiteral("–");
    }
    if (measure == Measure::Success) {
        // Rounded down, so that 100% means every run.
        return QString::number(std::floor(*point.middle)) + '%';
    }
    const Outcome& low = point.median->outcome;
    const Outcome& high = point.upperMedian->outcome;
    const Goal goal = plan.request.goal;
    QString figure = durationText(*point.middle);
    if (measure == Measure::Nodes) {
        figure = meanText(low.nodes, high.nodes);
    } else if (measure == Measure::Answer) {
        figure = optimises(goal) ? meanScoreText(*low.value, *high.value)
                                 : meanText(std::min(*low.count, *high.count),
                                            std::max(*low.count, *high.count));
    }
    const bool upper = measure == Measure::Answer && minimises(goal);
    return point.exact ? figure : (upper ? "≤ " : "≥ ") + figure;
}

QJsonObject jsonOf(const Results& results, const Trial& trial) {
    QJsonObject object;
    for (const auto& [key, value] : rowOf(results, trial)) {
        if (!value.isNull()) {
            object[key] = value;
        }
    }
    return object;
}

QString wrongAnswersText(const Results& results, int line, int size) {
    const auto count = std::ranges::count_if(results.trials(), [&](const Trial& trial) {
        return trial.line == line && trial.size == size && trial.outcome.claim == Claim::Wrong;
    });
    return count == 0 ? QString()
                      : files::fill(files::translate("Experiment", "wrong answers: %1"), count);
}

QByteArray csvOf(const Results& results) {
    QStringList cells;
    for (const auto& [column, value] : rowOf(results, {})) {
        cells << column;
    }
    QByteArray csv = csvLine(cells);
    for (const Trial& trial : results.trials()) {
        cells.clear();
        for (const auto& [column, value] : rowOf(results, trial)) {
            cells << csvCell(column, value);
        }
        csv += csvLine(cells);
    }
    return csv;
}

} // namespace tansaku::reports
