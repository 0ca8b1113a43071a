#include "app/studio/engine_choice.h"

#include "app/files/words.h"
#include "app/programs/program.h"
#include "app/studio/gallery/engine_search.h"
#include "app/studio/gallery/glimpses.h"
#include "app/studio/gallery/showcase.h"

#include <algorithm>
#include <ranges>

namespace tansaku {
namespace {

using files::textOf;
using files::words;

struct EngineCard {
    QString engine;
    QString name;
    QString summary;
    QStringList facts;
    bool complete;
    QString showcase;
    bool startsSmall;
    bool matches;

    void listRoles(auto role) const {
        role("engine", engine);
        role("name", name);
        role("summary", summary);
        role("facts", facts);
        role("complete", complete);
        role("showcase", showcase);
        role("startsSmall", startsSmall);
        role("matches", matches);
    }
};

struct FamilyRow {
    QString name;
    RowModel* engines;
    bool matches;

    void listRoles(auto role) const {
        role("name", name);
        role("engines", engines);
        role("matches", matches);
    }
};

struct OptionRow {
    QString option;
    QString label;
    QString help;
    QString value;
    bool flag;
    QStringList ids = {};
    QStringList labels = {};

    void listRoles(auto role) const {
        role("option", option);
        role("label", label);
        role("help", help);
        role("value", value);
        role("flag", flag);
        role("ids", ids);
        role("labels", labels);
    }
};

/// Two programs may have one name.
QString summaryOf(const Description& engine) {
    const programs::Program* program = programs::programOf(engine);
    return words(engine.summary) +
           (program != nullptr ? u'\n' + program->commandLine() : QString());
}

} // namespace

EngineChoice::EngineChoice(PuzzleKind kind, QObject* parent)
    : QObject(parent), kind_(kind), engine_(enginesOf(kind).front()),
      request_{.goal = goalsOf(kind).front().goal} {
    connect(this, &EngineChoice::changed, this, &EngineChoice::wordsChanged);
    connect(this, &EngineChoice::queryChanged, this, &EngineChoice::wordsChanged);
    onLanguageChange(this, &EngineChoice::wordsChanged);
    const auto families = [](EngineChoice* choice) {
        std::map<Family, FamilyRow> rows;
        for (const Description* engine : programs::offeredEngines(choice->kind_)) {
            FamilyRow& row = rows[engine->family];
            row = {words(familyName(engine->family)), choice->cardsOf(engine->family),
                   row.matches || relevanceOf(*engine, choice->query_) > 0};
        }
        const auto inOrder = std::views::values(rows);
        std::vector all(inOrder.begin(), inOrder.end());
        if (rows.contains(Family::Program)) {
            std::ranges::rotate(all, all.end() - 1);
        }
        return all;
    };
    const auto options = [](const EngineChoice* choice) {
        std::vector<OptionRow> rows;
        for (const Option& option : choice->engine_->options) {
            rows.push_back({textOf(option.id), words(option.label), words(option.help),
                            choice->valueOf(option), option.type == Option::Type::Flag});
            for (const Option::Alternative& alternative : option.alternatives) {
                rows.back().ids << textOf(alternative.id);
                rows.back().labels << words(alternative.label);
            }
        }
        return rows;
    };
    familiesModel_ = modelOf(this, families, &EngineChoice::wordsChanged);
    optionsModel_ = modelOf(this, options, &EngineChoice::changed);
}

RowModel* EngineChoice::cardsOf(Family family) {
    const auto cards = [family](const EngineChoice* choice) {
        std::vector<EngineCard> rows;
        for (const Description* engine : programs::offeredEngines(choice->kind_)) {
            const Card& card = engine->under(choice->goal()).card;
            if (engine->family == family) {
                const std::optional<Showcase> showcase = showcaseOf(*engine, choice->own_);
                rows.push_back({textOf(engine->id),
                                words(engine->name),
                                summaryOf(engine->under(choice->goal())),
                                {words(card.variables), words(card.rules), words(card.result),
                                 words(card.failure)},
                                engine->complete,
                                showcase ? showcase->title : QString(),
                                showcase && showcase->small,
                                relevanceOf(*engine, choice->query_) > 0});
            }
        }
        return rows;
    };
    RowModel*& model = cardModels_[family];
    if (model == nullptr) {
        model = modelOf(this, cards, &EngineChoice::wordsChanged);
    }
    return model;
}

QString EngineChoice::bestMatch() const {
    const std::vector<const Description*> engines = programs::offeredEngines(kind_);
    const auto relevance = [&](const Description* engine) { return relevanceOf(*engine, query_); };
    const Description* best = *std::ranges::max_element(engines, {}, relevance);
    return query_.trimmed().isEmpty() || relevance(best) == 0 ? QString() : textOf(best->id);
}

Glimpses& EngineChoice::glimpses() {
    if (glimpses_ == nullptr) {
        glimpses_ = new Glimpses(kind_, this);
    }
    return *glimpses_;
}

void EngineChoice::refreshLists() {
    glimpses().forgetThoseCutShort();
    emit wordsChanged();
}

QString EngineChoice::exampleTitle() const {
    const std::optional<Showcase> showcase = showcaseOf(*engine_, own_);
    return showcase && example_ ? showcase->title : QString();
}

QString EngineChoice::smallExample() const {
    const std::optional<Showcase> showcase = showcaseOf(*engine_, own_);
    return showcase && showcase->small ? showcase->title : QString();
}

void EngineChoice::setOwnPuzzle(const Puzzle& puzzle) {
    own_ = puzzle;
    leaveExample();
    emit wordsChanged();
}

void EngineChoice::startExample(const QString& id) {
    const Description* engine = findEngine(kind_, id.toStdString());
    const std::optional<Showcase> showcase =
        engine != nullptr ? showcaseOf(*engine, own_) : std::nullopt;
    if (!showcase) {
        return;
    }
    dropExample();
    adopt(*engine);
    example_ = showcase->puzzle;
    ownGoal_ = std::exchange(request_.goal, showcase->goal);
    request_.countAll = request_.countAll && canCount();
    emit changed();
}

void EngineChoice::leaveExample() {
    if (example_) {
        dropExample();
        emit changed();
    }
}

void EngineChoice::dropExample() {
    if (std::exchange(example_, std::nullopt) && engine_->supports(ownGoal_)) {
        request_.goal = ownGoal_;
    }
}

void EngineChoice::adopt(const Description& engine) {
    if (&engine != engine_) {
        example_.reset();
        engine_ = &engine;
        request_.options.clear();
    }
}

void EngineChoice::setEngine(const QString& id) {
    const Description* engine = findEngine(kind_, id.toStdString());
    if (engine == nullptr || engine == engine_) {
        return;
    }
    dropExample();
    adopt(*engine);
    if (!engine->supports(request_.goal)) {
        request_.goal = engine->goals.front();
    }
    request_.countAll = request_.countAll && canCount();
    emit changed();
}

void EngineChoice::pickEngine(const QString& id) {
    const Goal before = goal();
    setEngine(id);
    if (goal() != before) {
        emit goalDisplaced(tr("“%1” does not take that goal. It is now: %2.")
                               .arg(engineName(), goalLabels().at(goalIndex())));
    }
}

void EngineChoice::setGoal(Goal goal) {
    const std::vector<const Description*> engines = enginesOf(kind_);
    const auto able =
        std::ranges::find_if(engines, [&](const auto* engine) { return engine->supports(goal); });
    if (goal == request_.goal || able == engines.end()) {
        return;
    }
    request_.goal = goal;
    adopt(engine_->supports(goal) ? *engine_ : **able);
    request_.countAll = request_.countAll && canCount();
    emit changed();
}

void EngineChoice::setSeed(std::uint64_t seed) {
    if (seed != request_.seed) {
        request_.seed = seed;
        emit changed();
    }
}

files::View EngineChoice::view() const {
    if (engine_->isProgram()) {
        return files::plainViewOf(kind_, request_);
    }
    files::View view{.engine = std::string(engine_->id),
                     .revision = engine_->revision,
                     .goal = request_.goal,
                     .seed = request_.seed,
                     .countAll = request_.countAll};
    for (const auto& [id, value] : request_.options) {
        view.options[id] = engine_->findOption(id)->write(value);
    }
    return view;
}

bool EngineChoice::restore(const files::View& view) {
    const Description* engine = files::engineFromFile(kind_, view.engine);
    if (engine == nullptr || !engine->supports(view.goal)) {
        setGoal(view.goal);
        return false;
    }
    dropExample();
    adopt(*engine);
    request_ = {.goal = view.goal, .seed = view.seed, .countAll = view.countAll};
    bool same = view.revision <= engine->revision;
    for (const auto& [id, typed] : view.options) {
        const Option* option = engine->findOption(id);
        if (const auto value = option != nullptr ? option->parse(typed) : std::nullopt) {
            request_.options[id] = *value;
        } else {
            same = false;
        }
    }
    emit changed();
    return same;
}

QString EngineChoice::engineId() const {
    return textOf(engine_->id);
}

QString EngineChoice::engineName() const {
    return words(engine_->name);
}

QStringList EngineChoice::goalLabels() const {
    QStringList labels;
    for (const GoalInfo& goal : goalsOf(kind_)) {
        labels.append(words(goal.label));
    }
    return labels;
}

int EngineChoice::goalIndex() const {
    const std::vector<GoalInfo>& goals = goalsOf(kind_);
    return static_cast<int>(std::ranges::find(goals, request_.goal, &GoalInfo::goal) -
                            goals.begin());
}

void EngineChoice::setGoalIndex(int index) {
    if (index >= 0 && index < std::ssize(goalsOf(kind_))) {
        setGoal(goalsOf(kind_)[index].goal);
    }
}

bool EngineChoice::canCount() const {
    return engine_->complete && (optimises(request_.goal) || request_.goal == Goal::Classic);
}

void EngineChoice::setCountAll(bool count) {
    if (count != request_.countAll) {
        request_.countAll = count;
        emit changed();
    }
}

QString EngineChoice::valueOf(const Option& option) const {
    const auto chosen = request_.options.find(option.id);
    return textOf(
        option.write(chosen == request_.options.end() ? option.standard : chosen->second));
}

QString EngineChoice::setOption(const QString& id, const QString& typed) {
    const Option* option = engine_->findOption(id.toStdString());
    if (option == nullptr) {
        return tr("This engine has no such option.");
    }
    const std::optional<double> value = option->parse(typed.trimmed().toStdString());
    if (!value) {
        return (option->type == Option::Type::Real ? tr("Type a number from %1 to %2.")
                                                   : tr("Type a whole number from %1 to %2."))
            .arg(textOf(option->write(option->lowest)), textOf(option->write(option->highest)));
    }
    if (textOf(option->write(*value)) != valueOf(*option)) {
        request_.options[id.toStdString()] = *value;
        emit changed();
    }
    return {};
}

QString EngineChoice::setSeedText(const QString& typed) {
    bool valid = false;
    const qulonglong seed = typed.toULongLong(&valid);
    if (!valid) {
        return tr("A seed is a whole number from 0 up.");
    }
    setSeed(seed);
    return {};
}

void EngineChoice::resetOptions() {
    request_.options.clear();
    request_.seed = Request{}.seed;
    emit changed();
}

} // namespace tansaku
