#pragma once

#include "app/studio/documents/document_manager.h"
#include "app/studio/drawing.h"
#include "app/studio/language.h"
#include "app/studio/play.h"
#include "app/studio/preferences.h"
#include "app/studio/watch/transport.h"

#include <QQmlListProperty>

Q_MOC_INCLUDE("app/studio/games/games.h")
Q_MOC_INCLUDE("app/studio/lessons/classroom.h")
Q_MOC_INCLUDE("app/studio/lessons/lesson_editor.h")
Q_MOC_INCLUDE("app/studio/race/race.h")
Q_MOC_INCLUDE("app/studio/solvers/solvers.h")

namespace tansaku {

class Classroom;
class Games;
class LessonEditor;
class Race;
class Solvers;

/// The root of all that QML sees: which puzzle is open, in which mode, on which stage.
class Studio : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given one.")
    Q_PROPERTY(QQmlListProperty<tansaku::Room> rooms READ roomList CONSTANT)
    Q_PROPERTY(tansaku::Room* room READ room WRITE setRoom NOTIFY switched)
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY switched)
    Q_PROPERTY(tansaku::Workspace* workspace READ workspace NOTIFY switched)
    Q_PROPERTY(tansaku::Stage* stage READ stage NOTIFY switched)
    Q_PROPERTY(tansaku::Drawing* drawing READ drawing NOTIFY switched)
    Q_PROPERTY(tansaku::Play* play READ play NOTIFY switched)
    Q_PROPERTY(bool handedOver READ handedOver NOTIFY switched)
    Q_PROPERTY(tansaku::Run* run READ run CONSTANT)
    Q_PROPERTY(tansaku::Transport* transport READ transport CONSTANT)
    Q_PROPERTY(tansaku::Race* race READ race CONSTANT)
    Q_PROPERTY(tansaku::Classroom* classroom READ classroom CONSTANT)
    Q_PROPERTY(tansaku::LessonEditor* editor READ editor CONSTANT)
    Q_PROPERTY(tansaku::DocumentManager* documents READ documents CONSTANT)
    Q_PROPERTY(tansaku::Games* games READ games CONSTANT)
    Q_PROPERTY(tansaku::Solvers* solvers READ solvers CONSTANT)
    Q_PROPERTY(tansaku::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(QString language READ language NOTIFY languageChanged)
    Q_PROPERTY(bool presenting MEMBER presenting NOTIFY presentingChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY historyChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY historyChanged)
    Q_PROPERTY(QString notice READ notice NOTIFY noticeChanged)
    Q_PROPERTY(tansaku::Stage::Mood noticeMood READ noticeMood NOTIFY noticeChanged)

public:
    enum Mode : std::uint8_t { DrawMode, PlayMode, WatchMode, RaceMode, LessonMode };
    Q_ENUM(Mode)

    explicit Studio(QObject* parent = nullptr);

    [[nodiscard]] PuzzleKind kind() const { return kind_; }
    void setKind(PuzzleKind kind);
    [[nodiscard]] QQmlListProperty<Room> roomList() { return {this, &rooms_}; }
    [[nodiscard]] Room* room() const { return &roomOf(kind_); }
    void setRoom(Room* room) { setKind(room->kind()); }
    [[nodiscard]] Mode mode() const { return mode_; }
    void setMode(Mode mode);

    [[nodiscard]] const std::vector<Workspace*>& workspaces() const { return workspaces_; }
    [[nodiscard]] Workspace& workspaceOf(PuzzleKind kind) const {
        return *workspaces_[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] Workspace* workspace() const { return &workspaceOf(kind_); }
    [[nodiscard]] Stage* stage();
    [[nodiscard]] Drawing* drawing() const { return workspace()->drawingStage(); }
    [[nodiscard]] Play* play() const { return workspace()->playStage(); }
    /// Whether the run carries on from the player's position.
    [[nodiscard]] bool handedOver() const { return handedOver_.has_value(); }
    [[nodiscard]] Run* run() { return &run_; }
    [[nodiscard]] Transport* transport() { return &transport_; }
    [[nodiscard]] Race* race() const { return race_; }
    [[nodiscard]] Classroom* classroom() const { return classroom_; }
    [[nodiscard]] LessonEditor* editor() const { return editor_; }
    [[nodiscard]] DocumentManager* documents() const { return documents_; }
    [[nodiscard]] Games* games() const { return games_; }
    [[nodiscard]] Solvers* solvers() const { return solvers_; }
    [[nodiscard]] Preferences* preferences() { return &preferences_; }

    /// en, ja or ko: the one in use, whether chosen or the system's.
    [[nodiscard]] QString language() const { return language_.code(); }

    /// Replaces the workspace of its kind without asking, and shows it as it was saved.
    void load(const files::Document& document, Origin origin = {}, bool unsaved = false);
    /// The current document with the current view.
    [[nodiscard]] files::Document snapshot() const;

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void watchFromPosition();
    /// Starts the search anew, where coming back to Watch would find the old one.
    void watchAfresh();
    /// Leaves the lesson with its slide open as a document.
    Q_INVOKABLE void exploreSlide();

    [[nodiscard]] QString notice() const { return notice_; }
    [[nodiscard]] Stage::Mood noticeMood() const { return noticeMood_; }
    /// Shows a message over the window; an empty one takes it away.
    Q_INVOKABLE void notify(const QString& notice, tansaku::Stage::Mood mood);

    /// Full screen, with large type and few controls.
    bool presenting = false;

signals:
    void switched();
    void languageChanged();
    void presentingChanged();
    void historyChanged();
    void noticeChanged();

private:
    void enter(PuzzleKind kind, Mode mode);
    void invalidateRun();
    void followLanguage();
    void goToSavedStep(const files::View& view);
    void showSavedBoard(const files::View& view);
    [[nodiscard]] bool editingLesson() const;
    /// Whose history undo works on. Null on a slide that is only watched.
    [[nodiscard]] Workspace* edited() const;
    [[nodiscard]] Workspace::History history() const;

    Language language_;
    QList<Room*> rooms_ = rooms();
    std::vector<Workspace*> workspaces_;
    PuzzleKind kind_ = puzzleKinds.front();
    Mode mode_ = WatchMode;
    std::optional<Puzzle> handedOver_;
    /// The saved view that the run is on its way to.
    std::optional<files::View> awaited_;
    Run run_;
    Transport transport_;
    Preferences preferences_;
    Race* race_;
    Classroom* classroom_;
    LessonEditor* editor_ = nullptr;
    DocumentManager* documents_ = nullptr;
    Games* games_ = nullptr;
    Solvers* solvers_ = nullptr;
    QString notice_;
    Stage::Mood noticeMood_ = Stage::Neutral;
};

} // namespace tansaku
