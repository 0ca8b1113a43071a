#include "app/studio/lessons/classroom.h"

#include "app/studio/experiments/experiment.h"
#include "app/studio/experiments/experiment_slide.h"
#include "app/studio/figures.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/slide_capture.h"
#include "app/studio/race/race.h"

namespace tansaku {
namespace {

/// The figures that a slide's text can name. Those that the run lacks are dashes.
std::map<QString, QString> figuresOf(const Run& run) {
    const Counters& counters = run.frame().counters;
    const Outcome* outcome = run.atEnd() ? run.outcome() : nullptr;
    const bool counted = outcome != nullptr && outcome->count;
    return {{"{step}", grouped(run.step())},
            {"{nodes}", grouped(counters.nodes)},
            {"{depth}", grouped(run.toldDepth(counters.depth))},
            {"{dead ends}", grouped(counters.deadEnds)},
            {"{solutions}", counted ? grouped(*outcome->count) : grouped(counters.solutions)},
            {"{best}", counters.best ? grouped(*counters.best) : noFigure()}};
}

void startSearch(Run& run, const files::Document& document) {
    EngineChoice choice(kindOf(document.puzzle));
    choice.restore(*document.view);
    run.start(document.puzzle, choice.description(), choice.request());
}

} // namespace

Classroom::Classroom(QObject* parent)
    : QObject(parent), run_(this), transport_(run_), ahead_(this), study_(new Experiment(this)),
      race_(new Race(this)) {
    lessonsModel_ = modelOf(this, &Classroom::lessonCards, &Classroom::opened);
    connect(&transport_, &Transport::arrived, this, &Classroom::arrive);
    onLanguageChange(this, &Classroom::changed);
    connect(this, &Classroom::turned, this, &Classroom::changed);
    connect(this, &Classroom::changed, this, &Classroom::moved);
    connect(&run_, &Run::moved, this, &Classroom::moved);
    connect(race_, &Race::moved, this, &Classroom::moved);
    // Stepping on by hand gives the answer away just as well.
    connect(&run_, &Run::moved, this, [this] {
        if (asking() && anchorStep_ > 0 && run_.step() >= anchorStep_) {
            phase_ = Phase::Shown;
            emit changed();
        }
    });
}

QList<Classroom::LessonCard> Classroom::lessonCards() const {
    QList<LessonCard> cards;
    for (const files::Lesson& lesson : builtInLessons()) {
        cards << LessonCard{lessonWords(lesson.title), lessonWords(lesson.summary.value(0)),
                            static_cast<int>(lesson.slides.size())};
    }
    return cards;
}

void Classroom::openBuiltIn(int number) {
    take(builtInLessons().at(number), true);
}

void Classroom::openText(const QString& text, const QString& name) {
    take(files::readLessonText(text, name, builtInPuzzlesById()).lesson, false);
}

void Classroom::take(files::Lesson lesson, bool builtIn) {
    if (!lesson.problem.isEmpty()) {
        emit refused(lesson.problem);
        return;
    }
    lesson_ = std::move(lesson);
    builtIn_ = builtIn;
    // The editor's preview ends with its lesson.
    previewing_ = !std::exchange(own_, false) && previewing_;
    turnTo(0);
    emit opened();
}

void Classroom::takeOwn(files::Lesson lesson, int index, bool previewing) {
    lesson_ = std::move(lesson);
    builtIn_ = false;
    own_ = true;
    previewing_ = previewing;
    turnTo(index);
    emit opened();
}

void Classroom::revise(files::Lesson lesson, int index) {
    files::Slide before = pictureOf(slide());
    const files::Slide after = pictureOf(lesson.slides.at(index));
    before.panels = display() == displayOf(after) ? after.panels : before.panels;
    const bool same = index == index_ && before == after;
    lesson_ = std::move(lesson);
    index_ = index;
    if (same || left_) {
        stale_ = stale_ || !same;
        emit turned();
    } else {
        turnTo(index);
    }
}

void Classroom::setPreviewing(bool previewing) {
    if (std::exchange(previewing_, previewing) != previewing && !left_) {
        turnTo(index_);
    }
}

void Classroom::leave() {
    transport_.pause();
    run_.clear();
    ahead_.clear();
    study_->cancel();
    race_->enter(nullptr);
    running_ = prepared_ = std::nullopt;
    studied_.reset();
    left_ = true;
    if (play_ != nullptr) {
        play_->setActive(false);
    }
}

void Classroom::resume() {
    stale_ ? turnTo(index_) : goToAnchor(phase_ == Phase::Shown);
}

void Classroom::startRun(const files::Slide& slide) {
    // Folding keeps the records, but any other moment has to be found afresh.
    const bool kept =
        run_.firstKeptStep() == 0 ||
        (slide.anchor.event == setRecord && slide.anchor.steps == 0 && slide.question.isEmpty());
    if (running_ == slide.document && kept) {
        transport_.pause();
        run_.seek(0);
        return;
    }
    running_ = slide.document;
    if (std::exchange(prepared_, std::nullopt) == running_) {
        run_.takeOver(ahead_);
    } else {
        ahead_.clear();
        startSearch(run_, slide.document);
    }
}

void Classroom::startStudy(const files::Slide& slide) {
    const files::Document& document = slide.document;
    const files::Slide subject{.document = document, .contest = slide.contest};
    if (displayOf(slide) != Studied || std::exchange(studied_, subject) == subject) {
        return;
    }
    if (slide.contest.kind == files::Contest::Kind::Experiment) {
        study_->startWith(planOf(slide));
        return;
    }
    study_->suggestAlone(&roomOf(document.puzzle), *document.view);
    study_->timeLimit = 10;
    if (study_->room->hasDimensions()) {
        study_->shape = Experiment::Both;
        study_->smallest = 1;
        study_->largest = 14;
    }
    study_->start();
}

void Classroom::prepareAhead() {
    const auto later = std::span(lesson_.slides).subspan(index_ + 1);
    if (display() != Studied) {
        if (!later.empty() && displayOf(later.front()) == Studied) {
            startStudy(later.front());
        } else if (study_->running()) {
            study_->cancel();
            studied_.reset();
        }
    }
    const auto next = std::ranges::find_if(later, [&](const files::Slide& each) {
        return each.document != running_ && each.contest.entries.empty();
    });
    // A library that serves one search at a time could keep this slide waiting for the next.
    if (next != later.end() && prepared_ != next->document && run_.engine().reentrant) {
        prepared_ = next->document;
        startSearch(ahead_, next->document);
    }
}

void Classroom::turnTo(int index) {
    if (index < 0 || index >= count()) {
        return;
    }
    index_ = index;
    stale_ = false;
    race_->enter(nullptr);
    Workspace* const lastGame = std::exchange(game_, nullptr);
    play_ = nullptr;
    if (display() == Played || display() == Raced) {
        game_ = new Workspace(slide().document, this);
        connect(game_, &Workspace::gameChanged, this, &Classroom::moved);
        play_ = display() == Played ? game_->playStage() : nullptr;
    }
    goToAnchor(previewing_);
    if (play_ != nullptr) {
        play_->restoreLook(slide().look);
    } else if (const bool wanted = !slide().look.isEmpty();
               std::exchange(lookSet_, wanted) || wanted || previewing_) {
        run_.restoreLook(slide().look);
    }
    if (lastGame != nullptr) {
        lastGame->deleteLater();
    }
}

void Classroom::startContest() {
    // The run only holds the board, and must leave the processor to the contest.
    run_.requestStop();
    running_.reset();
    figures_.clear();
    anchorStep_ = 0;
    phase_ = slide().question.isEmpty() || answered_ ? Phase::Shown : Phase::Asking;
    if (display() == Raced) {
        race_->enter(*game_, slide().contest);
    }
    if (!asking()) {
        sendRaceOn();
    }
    emit turned();
}

void Classroom::sendRaceOn() {
    if (display() == Raced) {
        race_->pause();
        slide().anchor.steps == files::Anchor::theEnd
            ? race_->setShare(1)
            : race_->setReading(slide().contest.terms.value("at").toDouble());
    }
}

void Classroom::goToAnchor(bool answered) {
    answered_ = answered;
    left_ = false;
    if (play_ != nullptr) {
        play_->setActive(true);
    }
    startRun(slide());
    startStudy(slide());
    figures_ = figuresOf(run_);
    if (contested()) {
        startContest();
        return;
    }
    for (auto& figure : figures_) {
        figure.second = QStringLiteral("…");
    }
    const files::Anchor anchor = slide().anchor;
    phase_ = anchor.event != 0 ? Phase::ToEvent : Phase::ToStep;
    emit turned();
    anchor.event != 0 ? transport_.runToOccurrence(anchor.event, anchor.occurrence)
                      : transport_.goOn(anchor.steps, slide().revision);
}

void Classroom::arrive() {
    if (arrived()) {
        return;
    }
    if (phase_ == Phase::ToEvent && (run_.frame().happenings & slide().anchor.event) != 0) {
        phase_ = Phase::ToStep;
        transport_.goOn(slide().anchor.steps, slide().revision);
        return;
    }
    const bool reached =
        phase_ == Phase::ToStep &&
        (slide().anchor.steps == files::Anchor::theEnd ? run_.atEnd() : transport_.hasGoneOn());
    if (!reached && !run_.atEnd()) {
        // Someone took the transport over on the way.
        return;
    }
    figures_ = figuresOf(run_);
    anchorStep_ = run_.step();
    phase_ = reached ? Phase::Shown : Phase::Missed;
    if (reached && !slide().question.isEmpty() && !answered_) {
        run_.seek(std::max<StepNumber>(anchorStep_, 1) - 1);
        phase_ = Phase::Asking;
    }
    emit changed();
    prepareAhead();
}

Classroom::Display Classroom::displayOf(const files::Slide& slide) {
    if (slide.contest.kind != files::Contest::Kind::None) {
        return slide.contest.kind == files::Contest::Kind::Race ? Raced : Studied;
    }
    if (slide.panels.contains("play") && roomOf(slide.document.puzzle).dealer() != nullptr) {
        return Played;
    }
    return slide.panels.contains("sizes") ? Studied : Searched;
}

int Classroom::measure() const {
    const bool valued = count() > 0 && optimises(slide().document.view->goal);
    const QString usual = valued && !contested() ? "answer" : "nodes";
    const QString id = contested() ? slide().contest.terms.value("measure", usual) : usual;
    const experiment::Results* results = study_->results();
    const bool missing = id == u"answer" && results != nullptr && !results->plan().hasAnswer();
    return missing ? 0 : static_cast<int>(measureIds().indexOf(id));
}

int Classroom::axis() const {
    const QStringList scales{"", "linear", "log"};
    return contested() ? static_cast<int>(scales.indexOf(slide().contest.terms.value("axis"))) : 0;
}

bool Classroom::ready() const {
    return arrived() && (display() != Studied || !study_->running()) &&
           (display() != Raced || (race_->ready() && !race_->comparison()->busy()));
}

bool Classroom::strayed() const {
    if (left_ || count() == 0 || !arrived() || display() == Studied) {
        return false;
    }
    if (display() == Raced) {
        const double own = slide().anchor.steps == files::Anchor::theEnd
                               ? race_->latest()
                               : slide().contest.terms.value("at").toDouble();
        return race_->ready() && race_->reading() != std::min(own, race_->latest());
    }
    return play_ != nullptr ? game_->game().played != slide().document.game.played
                            : run_.step() != anchorStep_;
}

void Classroom::reveal() {
    if (anchorStep_ > 0) {
        transport_.goTo(anchorStep_);
        return;
    }
    phase_ = Phase::Shown;
    sendRaceOn();
    emit changed();
}

void Classroom::next() {
    asking() ? reveal() : turnTo(index_ + 1);
}

void Classroom::previous() {
    turnTo(index_ - 1);
}

files::Document Classroom::snapshot() const {
    if (game_ != nullptr) {
        return game_->document();
    }
    files::Document document = slide().document;
    document.view->step = run_.step();
    document.view->board = run_.frame().values;
    return document;
}

} // namespace tansaku
