#include "app/studio/experiments/experiment_slide.h"

#include "app/studio/engine_choice.h"
#include "app/studio/room.h"

namespace tansaku {

QStringList measureIds() {
    return {"nodes", "time", "success", "answer"};
}

files::Contest contestOf(const experiment::Plan& plan) {
    files::Contest contest{files::Contest::Kind::Experiment};
    for (const auto& [engine, options] : plan.contenders) {
        files::View& view = contest.entries.emplace_back(
            files::View{std::string(engine->id), engine->revision, plan.request.goal});
        for (const auto& [id, value] : options) {
            view.options[id] = engine->findOption(id)->write(value);
        }
    }
    files::Settings& terms = contest.terms;
    terms["seeds"] = QString::number(plan.seeds);
    terms["limit"] = QString::number(plan.timeLimit);
    if (!plan.sweeps.empty()) {
        const experiment::Sweep& sweep = plan.sweeps.front();
        terms["from"] = QString::number(sweep.smallest);
        terms["to"] = QString::number(sweep.largest);
        if (plan.sweeps.size() > 1) {
            terms["shape"] = "both";
            terms["to-3d"] = QString::number(plan.sweeps.back().largest);
        } else if (sweep.dimensions > 0) {
            terms["shape"] = QString("%1d").arg(sweep.dimensions);
        }
    }
    return contest;
}

experiment::Plan planOf(const files::Slide& slide) {
    const files::Settings& terms = slide.contest.terms;
    const files::View& view = *slide.document.view;
    experiment::Plan plan{.kind = kindOf(slide.document.puzzle),
                          .request = {.goal = view.goal, .seed = view.seed},
                          .timeLimit = terms.value("limit", "1").toDouble(),
                          .seeds = terms.value("seeds", "1").toInt()};
    for (const files::View& entry : slide.contest.entries) {
        EngineChoice choice(plan.kind);
        choice.restore(entry);
        plan.contenders.push_back({&choice.description(), choice.request().options});
    }
    if (!terms.contains("from")) {
        plan.samples.push_back({slide.document.puzzle, slide.document.title.toStdString()});
        return plan;
    }
    const int from = terms["from"].toInt();
    const QString shape = terms.value("shape", "2d");
    if (!roomOf(plan.kind).hasDimensions()) {
        plan.sweeps.push_back({from, terms["to"].toInt(), 0});
        return plan;
    }
    plan.sweeps.push_back({from, terms["to"].toInt(), shape == u"3d" ? 3 : 2});
    if (shape == u"both") {
        plan.sweeps.push_back({from, terms.value("to-3d", terms["to"]).toInt(), 3});
    }
    return plan;
}

} // namespace tansaku
