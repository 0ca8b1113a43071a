#include "app/studio/lessons/classroom.h"

#include "app/files/words.h"
#include "app/studio/experiments/experiment.h"
#include "app/studio/figures.h"
#include "app/studio/lessons/built_in_lessons.h"

#include <QBuffer>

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
    : QObject(parent), run_(this), transport_(run_), ahead_(this), study_(new Experiment(this)) {
    lessonsModel_ = modelOf(this, &Classroom::lessonCards, &Classroom::opened);
    connect(&transport_, &Transport::arrived, this, &Classroom::arrive);
    connect(&task_, &BackgroundTask::failed, this, &Classroom::refused);
    onLanguageChange(this, &Classroom::changed);
    connect(this, &Classroom::turned, this, &Classroom::changed);
    // Stepping on by hand gives the answer away just as well.
    connect(&run_, &Run::moved, this, [this] {
        if (asking() && run_.step() >= anchorStep_) {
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

void Classroom::openFile(const QString& path) {
    task_.start([path, builtIns = builtInPuzzlesById()](
                    const std::stop_token&) { return files::readLessonFile(path, builtIns); },
                [this](const files::Lesson& lesson) { take(lesson, false); });
}

void Classroom::openText(const QString& text, const QString& name) {
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    take(files::readLesson(buffer, name, builtInPuzzlesById()), false);
}

void Classroom::take(files::Lesson lesson, bool builtIn) {
    if (!lesson.problem.isEmpty()) {
        emit refused(lesson.problem);
        return;
    }
    lesson_ = std::move(lesson);
    builtIn_ = builtIn;
    turnTo(0);
    emit opened();
}

void Classroom::leave() {
    transport_.pause();
    run_.clear();
    ahead_.clear();
    study_->cancel();
    running_ = prepared_ = studied_ = std::nullopt;
    if (play_ != nullptr) {
        play_->setActive(false);
    }
}

void Classroom::resume() {
    goToAnchor(phase_ == Phase::Shown);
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
    if (!slide.panels.contains("sizes") || std::exchange(studied_, document) == document) {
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
    if (!slide().panels.contains("sizes")) {
        if (!later.empty() && later.front().panels.contains("sizes")) {
            startStudy(later.front());
        } else if (study_->running()) {
            study_->cancel();
            studied_.reset();
        }
    }
    const auto next = std::ranges::find_if(
        later, [&](const files::Slide& each) { return each.document != running_; });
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
    Workspace* const lastGame = std::exchange(game_, nullptr);
    play_ = nullptr;
    if (slide().panels.contains("play")) {
        game_ = new Workspace(slide().document, this);
        play_ = game_->playStage();
    }
    goToAnchor(false);
    if (lastGame != nullptr) {
        lastGame->deleteLater();
    }
}

void Classroom::goToAnchor(bool answered) {
    answered_ = answered;
    if (play_ != nullptr) {
        play_->setActive(true);
    }
    startRun(slide());
    startStudy(slide());
    figures_ = figuresOf(run_);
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
        run_.seek(anchorStep_ - 1);
        phase_ = Phase::Asking;
    }
    emit changed();
    prepareAhead();
}

bool Classroom::ready() const {
    return arrived() && !(panels().contains("sizes") && study_->running());
}

void Classroom::next() {
    asking() ? transport_.goTo(anchorStep_) : turnTo(index_ + 1);
}

void Classroom::previous() {
    turnTo(index_ - 1);
}

QString Classroom::worded(const QStringList& paragraphs) const {
    QStringList lines;
    for (const QString& paragraph : paragraphs) {
        lines << (builtIn_ ? lessonWords(paragraph) : paragraph);
    }
    QString text = lines.join("\n\n");
    for (const auto& [name, figure] : figures_) {
        text.replace(name, figure, Qt::CaseInsensitive);
    }
    return text;
}

QString Classroom::engineName() const {
    return run_.exists() ? files::words(run_.engine().name) : QString();
}

QList<int> Classroom::newLines() const {
    QList<int> places;
    QStringList earlier =
        index_ > 0 && count() > 0 ? lesson_.slides[index_ - 1].listing : QStringList();
    const QStringList lines = earlier.isEmpty() ? QStringList() : listing();
    for (int place = 0; place < lines.size(); ++place) {
        if (!lines[place].trimmed().isEmpty() && !earlier.removeOne(lines[place])) {
            places << place;
        }
    }
    return places;
}

QString Classroom::text() const {
    return count() > 0 ? worded(slide().text) : QString();
}

QString Classroom::question() const {
    return count() > 0 ? worded(slide().question) : QString();
}

QString Classroom::answer() const {
    return phase_ == Phase::Shown ? comingAnswer() : QString();
}

QString Classroom::comingAnswer() const {
    return count() > 0 ? worded(slide().answer) : QString();
}

QString Classroom::note() const {
    if (phase_ == Phase::Missed) {
        return tr("The run ended before it reached “%1”.").arg(files::writeAnchor(slide().anchor));
    }
    return arrived() ? QString() : tr("The search is running on to this slide's moment…");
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
