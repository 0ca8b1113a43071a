// What a run tells QML about itself: its code, panels, counters and verdict.

#include "app/files/words.h"
#include "app/programs/trial.h"
#include "app/reports/estimate_words.h"
#include "app/reports/experiment_report.h"
#include "app/studio/background_task.h"
#include "app/studio/figures.h"
#include "app/studio/watch/run.h"
#include "engine/search/verdict.h"

namespace tansaku {

using files::words;

QList<Run::Line> Run::code() const {
    QList<Line> lines;
    if (engine_ != nullptr) {
        for (const CodeLine& line : engine_->code) {
            lines << Line{line.id, line.indent, words(line.text), line.stepped()};
        }
    }
    return lines;
}

qreal Run::codeColumns() const {
    qreal longest = 0;
    for (const Line& line : code()) {
        // A Japanese or Korean character is a whole em wide, and a Latin one 0.6.
        const auto wide =
            std::ranges::count_if(line.words, [](QChar each) { return each.unicode() >= 0x2e80; });
        longest = std::max(longest, (2 * line.indent) + line.words.size() + (0.65 * wide));
    }
    return longest;
}

QStringList Run::ofEachPanel(QString Panel::* member) const {
    QStringList list;
    for (const Panel& panel : panels()) {
        list << panel.*member;
    }
    return list;
}

QList<Run::Panel> Run::panels() const {
    QList<Panel> list;
    if (engine_ == nullptr) {
        return list;
    }
    for (const int index : panelPictures_) {
        list << Panel{"picture", words(engine_->pictures.at(index)), index};
    }
    if (engine_->tree) {
        // A method that recasts the puzzle is there for its own pictures, so those come first.
        const bool recasts = engine_->recasts() || engine_->family == Family::Human;
        list.insert(recasts ? list.size() : 0, {"tree", tr("Search tree")});
    }
    if (!engine_->series.empty()) {
        list.insert(engine_->tree ? list.size()
                                  : std::min<qsizetype>(list.size(), engine_->leadingPictures),
                    {"plots", tr("Progress")});
    }
    if (program_->active() && program_->hasPrints()) {
        // A traceback needs the wider place.
        list.insert(program_->crashed() ? 0 : std::min<qsizetype>(list.size(), 1),
                    {"prints", tr("Printed")});
    }
    return list;
}

QString Run::treeViewNamed(const QList<QString>& names) {
    for (const char* view : {"numbered", "icicle", "overview", "depths", "tree"}) {
        if (names.contains(view)) {
            return view;
        }
    }
    return {};
}

QList<int> Run::panelsNamed(const QList<QString>& names) const {
    QList<int> places;
    QStringList pictureNames{"main-picture", "second-picture"};
    const QStringList kinds = panelKinds();
    for (int place = 0; place < kinds.size(); ++place) {
        const QString& kind = kinds[place];
        const bool singled = kind == u"picture" && !pictureNames.isEmpty() &&
                             names.contains(pictureNames.takeFirst());
        if (singled || names.contains(kind == u"prints" ? "picture" : kind) ||
            (kind == u"tree" && !treeViewNamed(names).isEmpty())) {
            places << place;
        }
    }
    return places.mid(0, 2);
}

bool Run::ledByPicture() const {
    constexpr std::size_t fewCells = 36;
    return engine_ != nullptr && engine_->recasts() && !engine_->pictures.empty() &&
           frame_.values.size() <= fewCells;
}

QString Run::workName() const {
    if (!engine_->tree && (engine_->family == Family::LocalSearch || program_->active())) {
        return tr("moves");
    }
    if (!engine_->tree && engine_->recasts()) {
        return engine_->family >= Family::Relaxation ? tr("iterations") : tr("operations");
    }
    return tr("nodes");
}

void Run::addMeasures(QList<Figure>& list) const {
    // A tuned engine's first series is its record, which the last figure gives.
    const bool plotsRecord = engine_->splits && optimises(request_.goal);
    const std::size_t most = plotsRecord ? 2 : 3;
    for (std::size_t index = plotsRecord ? 1 : 0;
         index < engine_->series.size() && std::cmp_less(list.size(), most); ++index) {
        // The last figure counts these, and is more up to date.
        if (std::string_view(engine_->series[index].name.source) == "Solutions") {
            continue;
        }
        const bool measured = index < frame_.measures.size() && frame_.measures[index];
        list << Figure{measured ? words({{"%1"}, {*frame_.measures[index]}}) : noFigure(),
                       words(engine_->series[index].name)};
    }
}

QList<Figure> Run::figures() const {
    if (engine_ == nullptr) {
        return {};
    }
    const Counters& counters = frame_.counters;
    if (program_->plain()) {
        return {{outcome() != nullptr ? reports::durationText(outcome()->seconds) : noFigure(),
                 tr("processor time")}};
    }
    QList<Figure> list{Figure{grouped(counters.nodes), workName()}};
    if (engine_->tree) {
        list << (atEnd() ? Figure{grouped(toldDepth(counters.deepest)), tr("greatest depth")}
                         : Figure{grouped(toldDepth(counters.depth)), tr("depth")});
    }
    if (engine_->expands) {
        list << Figure{grouped(counters.expanded), tr("expanded")};
    } else if (engine_->tree) {
        list << Figure{grouped(counters.deadEnds), tr("dead ends")};
    }
    addMeasures(list);
    if (optimises(request_.goal)) {
        const bool proved = atEnd() && outcome() != nullptr && outcome()->proven;
        return list << Figure{counters.best ? grouped(*counters.best) : noFigure(),
                              proved ? tr("best") : tr("best so far")};
    }
    // A counting engine may add solutions in bulk, which only its outcome shows.
    const bool counted = atEnd() && outcome() != nullptr && outcome()->count;
    return list << Figure{counted ? words({{"%1"}, {countArgument(*outcome()->count)}})
                                  : grouped(counters.solutions),
                          tr("solutions")};
}

QString Run::heatNote() const {
    const std::vector<std::uint64_t>& counts = frame_.effort.deadEndsByVariable;
    if (!heatShown()) {
        const auto* weights = std::get_if<Overlay>(scene().overlay.get());
        if (weights != nullptr && weights->kind == Overlay::Kind::Arrows) {
            return tr("An arrow is the arc being revised.");
        }
        if (weights != nullptr && weights->kind == Overlay::Kind::CandidateCosts) {
            return tr("4:12 is “a 4 here costs 12”. The best are boxed.");
        }
        return weights != nullptr && weights->kind == Overlay::Kind::CandidateHeat
                   ? tr("A larger disc is a more favoured digit.")
                   : QString();
    }
    if (counts.empty()) {
        return tr("No dead end yet");
    }
    const auto worst = std::ranges::max_element(counts);
    return tr("Dead ends: up to %1, at %2")
        .arg(grouped(*worst), variableName(*puzzle_, static_cast<int>(worst - counts.begin())));
}

QString Run::progress() const {
    return (finished() ? tr("Step %1 of %2") : tr("Step %1 of %2 so far"))
        .arg(grouped(step()), grouped(lastStep_));
}

QString Run::estimate() const {
    if (!estimate_) {
        return {};
    }
    const QString text = reports::estimateText(*estimate_);
    return text.left(1).toUpper() + text.mid(1);
}

QString Run::foldNote() const {
    if (firstKeptStep_ == 0) {
        return {};
    }
    return tr("To save memory, steps before %1 are folded. Their records and first solutions "
              "remain.")
        .arg(grouped(firstKeptStep_));
}

QString Run::verdictTitle() const {
    if (engine_ == nullptr) {
        return {};
    }
    if (program_->active() && !finished()) {
        return tr("Running");
    }
    if (const auto report = program_->report(); report && outcome() != nullptr) {
        if (outcome()->claim == Claim::Confirmed && !report->mistake) {
            return tr("Right answer");
        }
        if (outcome()->claim != Claim::Wrong && (report->failed || report->mistake)) {
            return report->failed ? tr("The program failed") : tr("A repeated solution");
        }
    }
    if (!hasVerdict()) {
        return engine_->completeWith(request_.options) ? tr("Complete method")
                                                       : tr("Incomplete method");
    }
    return outcome() != nullptr
               ? words(verdictOf(kindOf(*puzzle_), request_.goal, *outcome()).title)
               : tr("No verdict");
}

QString Run::programVerdictText() const {
    if (!finished()) {
        return state_.waiting ? tr("It waits until more of its steps have been played.")
                              : tr("Its answer is checked when it ends. Esc stops it, and shows "
                                   "where it was.");
    }
    if (outcome() == nullptr) {
        return describeFailure(state_.failure);
    }
    const programs::Report& report = *program_->report();
    QStringList lines;
    if (!report.failed && outcome()->claim != Claim::Wrong) {
        lines << words(verdictOf(kindOf(*puzzle_), request_.goal, *outcome()).claim, namer_);
    }
    if (!outcome()->proven) {
        lines.prepend(reasonOf(*puzzle_, *outcome(), report));
    }
    return (lines + verdictNotes()).join('\n');
}

QString Run::verdictText() const {
    if (engine_ == nullptr) {
        return {};
    }
    if (program_->active()) {
        return programVerdictText();
    }
    if (!atEnd()) {
        if (engine_->complete && engine_->basis == Basis::FloatingPoint) {
            return tr("If it finishes, its answer is proved, within floating-point tolerances.");
        }
        return engine_->completeWith(request_.options)
                   ? tr("If it finishes, its answer is proved.")
                   : tr("It can find a solution, but prove nothing.");
    }
    if (outcome() == nullptr) {
        return describeFailure(state_.failure);
    }
    QStringList lines;
    if (outcome()->proven && optimises(request_.goal) && outcome()->count) {
        lines << tr("Solutions as good as this: %1.").arg(grouped(*outcome()->count));
    }
    if (outcome()->classes) {
        lines << tr("Up to symmetry: %1.").arg(grouped(*outcome()->classes));
    }
    if (!outcome()->proven) {
        lines << words(outcome()->reason, namer_);
    }
    lines << verdictNotes();
    return lines.isEmpty()
               ? words(verdictOf(kindOf(*puzzle_), request_.goal, *outcome()).claim, namer_)
               : lines.join('\n');
}

QStringList Run::verdictNotes() const {
    QStringList notes;
    if (engine_ != nullptr && hasVerdict() && outcome() != nullptr) {
        if (const Text proviso = verdictOf(kindOf(*puzzle_), request_.goal, *outcome()).proviso;
            !proviso.empty()) {
            notes << words(proviso);
        }
        for (const Message& note : outcome()->notes) {
            notes << words(note, namer_);
        }
    }
    return notes;
}

Stage::Mood Run::verdictMood() const {
    if (!hasVerdict()) {
        return Neutral;
    }
    const auto report = program_->report();
    if (outcome() == nullptr || outcome()->claim == Claim::Wrong || (report && report->failed)) {
        return Bad;
    }
    return outcome()->proven && !(report && report->mistake) ? Good : Active;
}

} // namespace tansaku
