#include "app/studio/lessons/lesson_editor.h"

#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/slide_capture.h"
#include "app/studio/studio.h"

#include <QScopedValueRollback>

#include <numeric>

namespace tansaku {
namespace {

struct SlideRow {
    QString title;
    bool asks;

    void listRoles(auto role) const {
        role("title", title);
        role("asks", asks);
    }
};

QStringList files::Slide::* proseOf(const QString& key) {
    static const QMap<QString, QStringList files::Slide::*> members{
        {"text", &files::Slide::text},
        {"ask", &files::Slide::question},
        {"answer", &files::Slide::answer},
        {"notes", &files::Slide::notes},
        {"listing", &files::Slide::listing}};
    return members.value(key, &files::Slide::text);
}

files::LessonText writtenAfresh(const files::Lesson& lesson) {
    return files::rewriteLesson({.lesson = {}, .name = lesson.title}, lesson,
                                std::vector(lesson.slides.size(), -1), builtInPuzzlesById());
}

} // namespace

QStringList paragraphsOf(const QString& typed) {
    QStringList paragraphs = typed.split('\n');
    for (QString& paragraph : paragraphs) {
        paragraph = paragraph.simplified();
    }
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString momentOf(const files::Slide& slide) {
    switch (Classroom::displayOf(slide)) {
    case Classroom::Played:
        return slide.document.game.played > 0
                   ? LessonEditor::tr("The class will play on from this position.")
                   : LessonEditor::tr("The class will play this puzzle by hand.");
    case Classroom::Studied:
        return LessonEditor::tr("The experiment is run again whenever the slide is shown.");
    case Classroom::Raced:
        return slide.contest.terms.contains("at") && slide.contest.terms.value("clock") != u"nodes"
                   ? LessonEditor::tr("The race is timed again, so the standing at this time can "
                                      "differ. The clock of nodes repeats.")
                   : LessonEditor::tr("The race is timed again whenever the slide is shown.");
    default:
        return LessonEditor::tr("The slide stops at: %1").arg(anchorWords(slide.anchor));
    }
}

LessonEditor::LessonEditor(Studio& studio)
    : QObject(&studio), studio_(studio), classroom_(*studio.classroom()),
      draft_(new LessonDraft(studio)) {
    const auto rows = [](const LessonEditor* editor) {
        QList<SlideRow> all;
        for (const files::Slide& each : editor->draft_->lesson().slides) {
            all << SlideRow{each.title, !each.question.isEmpty()};
        }
        return all;
    };
    slidesModel_ = modelOf(this, rows, &LessonEditor::changed);
    for (const PuzzleKind kind : puzzleKinds) {
        choice_ = choices_.emplace_back(new EngineChoice(kind, this));
        connect(choice_, &EngineChoice::changed, this, &LessonEditor::followChoice);
    }
    connect(draft_, &LessonDraft::opened, this, [this] {
        setEditing(false);
        index_ = 0;
        resumeShowing();
    });
    connect(draft_, &LessonDraft::revised, this, &LessonEditor::follow);
    connect(&classroom_, &Classroom::turned, this, [this] {
        if (!classroom_.own()) {
            setEditing(false);
        } else if (!following_ && classroom_.index() != index_) {
            follow(classroom_.index(), false);
        }
    });
    onLanguageChange(this, &LessonEditor::changed);
}

void LessonEditor::setEditing(bool editing) {
    if (std::exchange(editing_, editing) != editing) {
        emit editingChanged();
    }
}

void LessonEditor::follow(int index, bool typed) {
    const QScopedValueRollback guard(following_, true);
    const int last = static_cast<int>(draft_->lesson().slides.size()) - 1;
    index_ = std::min(index < 0 ? index_ : index, last);
    if (classroom_.own()) {
        classroom_.revise(draft_->lesson(), index_);
    }
    choice_ = choices_[static_cast<std::size_t>(kindOf(slide().document.puzzle))];
    if (choice_->view() != *slide().document.view) {
        choice_->restore(*slide().document.view);
    }
    emit changed();
    if (!typed) {
        emit reloaded();
    }
}

void LessonEditor::resumeShowing() {
    const QScopedValueRollback guard(following_, true);
    classroom_.takeOwn(draft_->lesson(), index_, editing_);
    follow(index_, false);
}

void LessonEditor::resume() {
    if (draft_->exists()) {
        // The screen that this makes must find the draft in the classroom, so it is told last.
        editing_ = true;
        resumeShowing();
        emit editingChanged();
    }
}

void LessonEditor::finish() {
    setEditing(false);
    classroom_.setPreviewing(false);
}

void LessonEditor::edit() {
    if (classroom_.own()) {
        resume();
        return;
    }
    const files::LessonText copy = classroom_.builtIn() ? copyOfBuiltIn(classroom_.lesson().title)
                                                        : writtenAfresh(classroom_.lesson());
    draft_->guard([this, copy, index = classroom_.index()] {
        draft_->take(copy);
        index_ = index;
        resume();
    });
}

void LessonEditor::startWith(const files::Slide& slide) {
    restore(writtenAfresh({.title = tr("My lesson"), .slides = {slide}}), {});
}

void LessonEditor::restore(const files::LessonText& source, const std::function<void()>& then) {
    draft_->guard([=, this] {
        draft_->take(source, {}, true);
        if (source.lesson.problem.isEmpty()) {
            resume();
        }
        if (then) {
            then();
        }
    });
}

QString LessonEditor::moment() const {
    return draft_->exists() ? momentOf(slide()) : QString();
}

QStringList LessonEditor::puzzleTitles() const {
    QStringList titles;
    for (const BuiltIn& puzzle : builtInPuzzles()) {
        titles << tr("%1: %2").arg(roomOf(puzzle.document.puzzle).name(), puzzle.document.title);
    }
    return titles;
}

int LessonEditor::puzzleIndex() const {
    const std::vector<BuiltIn> all = builtInPuzzles();
    const auto found = std::ranges::find_if(all, [&](const BuiltIn& puzzle) {
        return draft_->exists() && puzzle.document.puzzle == slide().document.puzzle;
    });
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

void LessonEditor::setPuzzleIndex(int index) {
    files::Slide picture{.document = builtInPuzzles().at(index).document, .panels = slide().panels};
    if (kindOf(picture.document.puzzle) == kindOf(slide().document.puzzle)) {
        picture.document.view = slide().document.view;
        picture.contest = slide().contest;
    }
    if (roomOf(picture.document.puzzle).dealer() == nullptr && picture.panels.contains("play")) {
        picture.panels = files::Slide::usualPanels();
    }
    setPicture(picture);
}

void LessonEditor::followChoice() {
    if (!following_ && editing_) {
        files::Slide picture = slide();
        picture.document.view = choice_->view();
        if (picture.document.view->engine != slide().document.view->engine) {
            picture.revision = choice_->description().revision;
            // A step's number means nothing in another engine's run.
            if (picture.anchor.steps != files::Anchor::theEnd) {
                picture.anchor.steps = 0;
            }
        }
        setPicture(picture);
    }
}

QString LessonEditor::words(const QString& key) const {
    const files::Lesson& lesson = draft_->lesson();
    if (!draft_->exists() || key == u"lesson") {
        return lesson.title;
    }
    if (key == u"about") {
        return lesson.summary.join('\n');
    }
    return key == u"slide" ? slide().title : (slide().*proseOf(key)).join('\n');
}

void LessonEditor::setWords(const QString& key, const QString& typed) {
    files::Lesson wanted = draft_->lesson();
    files::Slide& changed = wanted.slides[index_];
    if (key == u"lesson") {
        wanted.title = typed.simplified();
    } else if (key == u"about") {
        wanted.summary = paragraphsOf(typed);
    } else if (key == u"slide") {
        changed.title = typed.simplified();
    } else if (key == u"listing") {
        changed.listing = typed.trimmed().isEmpty() ? QStringList() : typed.split('\n');
    } else {
        changed.*proseOf(key) = paragraphsOf(typed);
    }
    if (!apply(wanted, sameOrder(), index_, key + QString::number(index_)).isEmpty()) {
        emit reloaded();
    }
}

void LessonEditor::setPanels(const QList<QString>& panels) {
    files::Slide picture = slide();
    picture.panels = panels;
    setPicture(picture);
}

void LessonEditor::keepPreview(QQuickItem* preview) {
    files::Slide picture = slide();
    if (classroom_.display() == Classroom::Raced) {
        keepRace(picture, *classroom_.race());
    } else if (classroom_.display() == Classroom::Played) {
        keepGame(picture, *classroom_.game());
    } else if (classroom_.display() == Classroom::Searched) {
        keepMoment(picture, *classroom_.run());
        for (const QString& panel : panelsOnScreen(*preview)) {
            if (isTreeView(panel)) {
                std::ranges::replace_if(picture.panels, isTreeView, panel);
            }
        }
        picture.panels.removeDuplicates();
    }
    if (setPicture(picture).isEmpty()) {
        studio_.notify(tr("The slide now opens as the preview is."), Stage::Good);
    }
}

QString LessonEditor::setPicture(const files::Slide& picture) {
    files::Lesson wanted = draft_->lesson();
    wanted.slides[index_] = withPicture(slide(), picture);
    return apply(wanted, sameOrder(), index_);
}

void LessonEditor::add() {
    insert(pictureOf(slide()));
}

void LessonEditor::duplicate() {
    insert(slide(), index_);
}

QString LessonEditor::insert(const files::Slide& slide, int origin) {
    files::Lesson wanted = draft_->lesson();
    std::vector<int> origins = sameOrder();
    wanted.slides.insert(wanted.slides.begin() + index_ + 1, slide);
    origins.insert(origins.begin() + index_ + 1, origin);
    return apply(wanted, origins, index_ + 1);
}

void LessonEditor::remove() {
    files::Lesson wanted = draft_->lesson();
    if (wanted.slides.size() > 1) {
        std::vector<int> origins = sameOrder();
        wanted.slides.erase(wanted.slides.begin() + index_);
        origins.erase(origins.begin() + index_);
        apply(wanted, origins, index_);
    }
}

void LessonEditor::move(int from, int to) {
    std::vector<int> origins = sameOrder();
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(origins)) {
        return;
    }
    origins.erase(origins.begin() + from);
    origins.insert(origins.begin() + to, from);
    files::Lesson wanted = draft_->lesson();
    std::ranges::transform(origins, wanted.slides.begin(),
                           [&](int origin) { return draft_->lesson().slides[origin]; });
    apply(wanted, origins, to);
}

std::vector<int> LessonEditor::sameOrder() const {
    std::vector<int> origins(draft_->lesson().slides.size());
    std::iota(origins.begin(), origins.end(), 0);
    return origins;
}

QString LessonEditor::apply(const files::Lesson& wanted, std::span<const int> origins, int shown,
                            const QString& topic) {
    files::LessonText after =
        files::rewriteLesson(draft_->source(), wanted, origins, builtInPuzzlesById());
    if (!after.lesson.problem.isEmpty()) {
        studio_.notify(after.lesson.problem, Stage::Bad);
        return after.lesson.problem;
    }
    draft_->change(std::move(after), index_, shown, topic);
    return {};
}

} // namespace tansaku
