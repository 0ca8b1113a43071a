#include "app/studio/solvers/program_run.h"

#include "app/files/paths.h"
#include "app/files/words.h"
#include "app/programs/events/limits.h"
#include "app/programs/trial.h"
#include "app/studio/background_task.h"
#include "engine/catalogue/registry.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace tansaku {
namespace {

constexpr std::size_t printsShown = 200;

struct SourceLine {
    QString words;

    void listRoles(auto role) const { role("words", words); }
};

struct PrintedLine {
    QString words;
    /// Whether the step at the cursor printed it.
    bool fresh;
    bool errors;

    void listRoles(auto role) const {
        role("words", words);
        role("fresh", fresh);
        role("errors", errors);
    }
};

QStringList linesOfSource(const QString& path) {
    constexpr qint64 longest = 500'000;
    QFile file;
    if (!QFileInfo(path).isFile() || files::openToRead(file, path)) {
        return {};
    }
    QStringList lines;
    QTextStream stream(file.read(longest));
    for (QString line; stream.readLineInto(&line);) {
        lines << line.replace(u'\t', QStringLiteral("    ")).left(programs::limits::wordsShown);
    }
    return lines;
}

} // namespace

ProgramRun::ProgramRun(QObject* parent) : QObject(parent) {
    const auto source = [](const ProgramRun* run) {
        std::vector<SourceLine> lines;
        lines.reserve(run->source_.size());
        for (const QString& line : run->source_) {
            lines.push_back({line});
        }
        return lines;
    };
    const auto prints = [](const ProgramRun* run) {
        std::vector<PrintedLine> lines;
        if (run->take_) {
            // Python's ^^^ under a line points nowhere once it has wrapped.
            static const QRegularExpression longPointer(QStringLiteral(R"(^(?=.{48})\s*[~^]+$)"));
            // A traceback repeats the folder on every other line.
            const QString folder = u'"' + QFileInfo(run->program_->source).path() + u'/';
            for (auto& line : run->take_->transcript().printedBy(run->step_, printsShown)) {
                line.text.replace("  File " + folder, "  File \"");
                if (!line.errors || !line.text.contains(longPointer)) {
                    lines.push_back({line.text, line.step == run->step_, line.errors});
                }
            }
        }
        return lines;
    };
    sourceModel_ = modelOf(this, source, &ProgramRun::begun);
    printsModel_ = modelOf(this, prints, &ProgramRun::moved);
}

void ProgramRun::begin(const Description& engine, Request& request) {
    if (!active() && !engine.isProgram()) {
        return;
    }
    program_ = programs::programOf(engine);
    destroyInBackground(std::exchange(take_, programs::Take::of(request)));
    if (active() && !take_) {
        take_ = std::make_shared<programs::Take>(true);
        request.attachment = take_;
    }
    description_ = engine;
    shape_ = {};
    crashed_ = false;
    mistake_.reset();
    earlierSource_ =
        std::exchange(source_, active() ? linesOfSource(program_->source) : QStringList());
    adapt();
    emit begun();
    emit reshaped();
    moveTo(0, false);
    emit moved();
}

bool ProgramRun::poll() {
    if (!active()) {
        return false;
    }
    const programs::Transcript::Shape before = std::exchange(shape_, take_->transcript().shape());
    const bool crashes =
        report() && report()->line != programs::noLine && !report()->detail.isEmpty();
    const bool hasJustCrashed = !std::exchange(crashed_, crashes) && crashes;
    if (before == shape_) {
        return hasJustCrashed;
    }
    adapt();
    emit reshaped();
    return hasJustCrashed || std::tie(before.tree, before.bounds, before.prints, before.series) !=
                                 std::tie(shape_.tree, shape_.bounds, shape_.prints, shape_.series);
}

void ProgramRun::adapt() {
    // Until it is known to be a local search, a tree is what most programs will grow.
    description_.tree = shape_.tree || (!plain() && shape_.series.isEmpty());
    description_.annotation = shape_.bounds ? TANSAKU_TR("program’s bound") : Text{};
    description_.series.clear();
    for (const QString& name : std::as_const(shape_.series)) {
        description_.series.push_back(
            {name == u"cost" ? TANSAKU_TR("cost") : intern(name.toStdString()),
             static_cast<int>(description_.series.size())});
    }
}

void ProgramRun::moveTo(StepNumber step, bool atEnd) {
    step_ = step;
    atEnd_ = atEnd;
    if (active()) {
        emit moved();
    }
}

std::shared_ptr<const programs::Report> ProgramRun::report() const {
    return take_ ? take_->report() : nullptr;
}

bool ProgramRun::atFailure() const {
    return atEnd_ && report() && (report()->failed || report()->line != programs::noLine);
}

bool ProgramRun::atMistake() const {
    return mistake_ && (mistake_->place.step == 0 ? atEnd_ : mistake_->place.step == step_);
}

bool ProgramRun::hasLostBoard() const {
    return atMistake() && !mistake_->board.empty() && mistake_->lostSolution() &&
           mistake_->moves.empty();
}

void ProgramRun::setShowsLostBoard(bool shows) {
    showsLostBoard_ = shows;
    emit retold();
}

void ProgramRun::setMistake(const programs::Mistake& mistake) {
    mistake_ = mistake;
    // What was left behind can only be seen on the program's own board.
    setShowsLostBoard(mistake.kind != programs::Mistake::Kind::NotUndone);
}

int ProgramRun::lineNow(int earlier) const {
    const QString words = earlierSource_.value(earlier - 1).trimmed();
    const auto same = [&](const QString& line) { return line.trimmed() == words; };
    // Among lines that read the same, it keeps its place.
    auto skipped = std::ranges::count_if(earlierSource_.mid(0, earlier - 1), same);
    const auto found = std::ranges::find_if(
        source_, [&](const QString& line) { return same(line) && skipped-- == 0; });
    return found == source_.end() ? 0 : static_cast<int>(found - source_.begin()) + 1;
}

int ProgramRun::line(int traced) const {
    if (atMistake()) {
        return mistake_->place.line;
    }
    return atFailure() ? report()->line : traced;
}

QString ProgramRun::sentence(const QString& traced, const Puzzle& puzzle,
                             const Outcome* outcome) const {
    if (atMistake()) {
        return wordsOf(*mistake_, puzzle) +
               (showsLostBoard() ? u' ' + tr("The board shows that solution.") : QString());
    }
    if (atEnd_ && outcome != nullptr && report() &&
        (atFailure() || outcome->claim == Claim::Wrong)) {
        return reasonOf(puzzle, *outcome, *report());
    }
    if (const QString said = take_->transcript().saidAt(step_); !said.isEmpty()) {
        return tr("The program says: “%1”").arg(said);
    }
    const auto printed = take_->transcript().printedBy(step_, 2);
    const auto fresh = std::ranges::count(printed, step_, &programs::Transcript::Line::step);
    return fresh == 1 ? tr("The program prints: “%1”").arg(printed.back().text.left(120)) : traced;
}

} // namespace tansaku
