#include "app/studio/studio.h"

#include "app/studio/documents/library.h"
#include "app/studio/figures.h"
#include "app/studio/games/games.h"
#include "app/studio/lessons/lesson_editor.h"
#include "app/studio/race/race.h"
#include "app/studio/solvers/solvers.h"

#include <QThread>

namespace tansaku {

Studio::Studio(QObject* parent)
    : QObject(parent), run_(this), transport_(run_), race_(new Race(this)),
      classroom_(new Classroom(this)) {
    for (Room* room : rooms_) {
        auto* workspace = new Workspace(room->builtIns().front().document, this);
        workspaces_.push_back(workspace);
        const auto outdated = [this, kind = room->kind()] {
            if (kind == kind_) {
                invalidateRun();
            }
        };
        connect(workspace, &Workspace::puzzleChanged, this, [this] { handedOver_.reset(); });
        connect(workspace, &Workspace::puzzleChanged, this, outdated);
        connect(workspace->choice(), &EngineChoice::changed, this, outdated);
        connect(workspace->choice(), &EngineChoice::goalDisplaced, this,
                [this](const QString& notice) { notify(notice, Stage::Active); });
        connect(workspace, &Workspace::changed, this, &Studio::historyChanged);
    }
    editor_ = new LessonEditor(*this);
    connect(editor_->draft(), &LessonDraft::changed, this, &Studio::historyChanged);
    connect(editor_, &LessonEditor::editingChanged, this, &Studio::switched);
    connect(this, &Studio::presentingChanged, this, [this] {
        if (editor_->editing()) {
            classroom_->setPreviewing(!presenting);
        }
    });
    documents_ = new DocumentManager(*this);
    games_ = new Games(*this);
    solvers_ = new Solvers(*this);
    connect(this, &Studio::switched, this, &Studio::historyChanged);
    connect(&preferences_, &Preferences::changed, this, [this] {
        transport_.setSpeed(preferences_.speed);
        classroom_->transport()->setSpeed(preferences_.speed);
    });
    connect(classroom_, &Classroom::opened, this, [this] {
        notify({}, Stage::Neutral);
        enter(kind_, LessonMode);
    });
    connect(classroom_, &Classroom::refused, this,
            [this](const QString& problem) { notify(problem, Stage::Bad); });
    connect(classroom_, &Classroom::turned, this, &Studio::historyChanged);
    connect(&preferences_, &Preferences::changed, this, &Studio::followLanguage);
    connect(&transport_, &Transport::arrived, this, [this] {
        const std::optional<files::View> view = std::exchange(awaited_, std::nullopt);
        if (view && (transport_.hasGoneOn() || run_.atEnd()) &&
            run_.frame().values != view->board) {
            showSavedBoard(*view);
        }
    });
    enter(kind_, mode_);
}

Stage* Studio::stage() {
    if (mode_ == LessonMode) {
        return classroom_->play() != nullptr ? static_cast<Stage*>(classroom_->play())
                                             : classroom_->run();
    }
    if (mode_ == DrawMode || mode_ == RaceMode) {
        return drawing();
    }
    return mode_ == PlayMode ? static_cast<Stage*>(play()) : &run_;
}

void Studio::setKind(PuzzleKind kind) {
    if (kind != kind_ || mode_ == LessonMode) {
        notify({}, Stage::Neutral);
        enter(kind, mode_ == LessonMode ? WatchMode : mode_);
    }
}

void Studio::setMode(Mode mode) {
    if (mode == LessonMode && mode_ != LessonMode) {
        if (classroom_->count() == 0) {
            return;
        }
        classroom_->resume();
    }
    if (mode != mode_ || handedOver_) {
        enter(kind_, mode);
    }
}

void Studio::enter(PuzzleKind kind, Mode mode) {
    transport_.pause();
    // A run is kept while one only looks at another mode, so that coming back finds the same step.
    if (kind != kind_ || handedOver_) {
        run_.clear();
    }
    handedOver_.reset();
    kind_ = kind;
    mode_ = mode == PlayMode && play() == nullptr ? DrawMode : mode;
    for (const Workspace* each : workspaces_) {
        each->drawingStage()->setActive(each->drawingStage() == stage());
        if (Play* played = each->playStage()) {
            played->setActive(played == stage());
        }
    }
    if (mode_ != WatchMode) {
        workspace()->choice()->leaveExample();
    }
    race_->enter(mode_ == RaceMode ? workspace() : nullptr);
    if (mode_ != LessonMode) {
        classroom_->leave();
    }
    if (!run_.exists()) {
        invalidateRun();
    }
    emit switched();
}

void Studio::invalidateRun() {
    awaited_.reset();
    run_.clear();
    if (mode_ == WatchMode) {
        const EngineChoice& choice = *workspace()->choice();
        Request request = choice.request();
        if (choice.description().family == Family::Fast) {
            request.threads = QThread::idealThreadCount();
        }
        run_.start(choice.example().value_or(handedOver_.value_or(workspace()->puzzle())),
                   choice.description(), request);
    }
}

void Studio::followLanguage() {
    if (Language::resolve(preferences_.language) == language_.code()) {
        return;
    }
    const std::vector<BuiltIn> before = builtInPuzzles();
    language_.use(preferences_.language);
    const std::vector<BuiltIn> after = builtInPuzzles();
    for (std::size_t index = 0; index < before.size(); ++index) {
        const files::Document& old = before[index].document;
        Workspace& workspace = workspaceOf(kindOf(old.puzzle));
        if (workspace.title() == old.title && workspace.notes() == old.notes) {
            workspace.reword(after[index].document.title, after[index].document.notes);
        }
    }
    documents_->fillLibrary();
    emit documents_->list()->assigned();
    for (Workspace* workspace : workspaces_) {
        emit workspace->changed();
    }
    emit LanguageNotifier::instance().changed();
    notify({}, Stage::Neutral);
    emit languageChanged();
    emit switched();
}

void Studio::watchFromPosition() {
    if (play() != nullptr) {
        const Puzzle position = play()->handOver();
        enter(kind_, WatchMode);
        handedOver_ = position;
        invalidateRun();
        emit switched();
    }
}

void Studio::watchAfresh() {
    invalidateRun();
    if (mode_ != WatchMode) {
        enter(kind_, WatchMode);
    }
}

void Studio::exploreSlide() {
    const Classroom::Display display = classroom_->display();
    const files::Settings look = stage()->keptLook();
    const files::Contest contest =
        display == Classroom::Raced ? classroom_->race()->contest() : files::Contest();
    documents_->replace(classroom_->snapshot(), {}, [=, this] {
        if (display == Classroom::Raced) {
            setMode(RaceMode);
            race_->enter(*workspace(), contest);
        } else {
            setMode(display == Classroom::Played ? PlayMode : WatchMode);
            stage()->restoreLook(look);
        }
    });
}

void Studio::load(const files::Document& document, Origin origin, bool unsaved) {
    const PuzzleKind kind = kindOf(document.puzzle);
    const bool watched = document.view && (document.view->step > 0 || document.view->fromPosition);
    notify({}, Stage::Neutral);
    workspaceOf(kind).load(document, std::move(origin), unsaved);
    if (watched) {
        enter(kind, WatchMode);
        if (document.view->fromPosition) {
            watchFromPosition();
        }
        goToSavedStep(*document.view);
    } else {
        const Mode same = mode_ == LessonMode ? WatchMode : mode_;
        enter(kind, document.game.moves.empty() ? same : PlayMode);
    }
}

void Studio::goToSavedStep(const files::View& view) {
    if (workspace()->choice()->restore(view)) {
        awaited_ = view;
        run_.seek(0);
        transport_.goOn(view.step, view.revision);
    } else {
        showSavedBoard(view);
    }
}

void Studio::showSavedBoard(const files::View& view) {
    Scene scene = Scene::of(handedOver_.value_or(workspace()->puzzle()), Scene::Use::Watch);
    scene.goal = view.goal;
    if (view.board.size() == scene.values.size()) {
        scene.values = view.board;
    }
    run_.seek(0);
    run_.show(std::move(scene));
    run_.say(tr("This is the board as saved at step %1. The engine now runs differently, so "
                "playing starts afresh.")
                 .arg(grouped(view.step)),
             Stage::Active);
}

files::Document Studio::snapshot() const {
    files::Document document = workspace()->document();
    document.view = workspace()->choice()->view();
    document.view->fromPosition = handedOver();
    // A saved view cannot name a program, and so none of its steps.
    if (mode_ == WatchMode && run_.step() > 0 && !workspace()->choice()->example() &&
        !run_.program()->active()) {
        document.view->step = run_.step();
        document.view->board = run_.frame().values;
    }
    return document;
}

bool Studio::editingLesson() const {
    return mode_ == LessonMode && editor_->editing() && !presenting;
}

Workspace* Studio::edited() const {
    return mode_ == LessonMode ? classroom_->game() : workspace();
}

Workspace::History Studio::history() const {
    return mode_ == PlayMode || mode_ == LessonMode ? Workspace::History::Playing
                                                    : Workspace::History::Drawing;
}

bool Studio::canUndo() const {
    return editingLesson() ? editor_->draft()->canUndo()
                           : edited() != nullptr && edited()->canUndo(history());
}

bool Studio::canRedo() const {
    return editingLesson() ? editor_->draft()->canRedo()
                           : edited() != nullptr && edited()->canRedo(history());
}

void Studio::undo() {
    if (canUndo()) {
        editingLesson() ? editor_->draft()->undo() : edited()->undo(history());
    }
}

void Studio::redo() {
    if (canRedo()) {
        editingLesson() ? editor_->draft()->redo() : edited()->redo(history());
    }
}

void Studio::notify(const QString& notice, Stage::Mood mood) {
    notice_ = notice;
    noticeMood_ = mood;
    emit noticeChanged();
}

} // namespace tansaku
