#pragma once

#include "app/studio/documents/origin.h"
#include "app/studio/engine_choice.h"
#include "app/studio/room.h"

Q_MOC_INCLUDE("app/studio/drawing.h")
Q_MOC_INCLUDE("app/studio/play.h")

namespace tansaku {

/// One open document with its history. The studio keeps one for each kind of puzzle, so that
/// switching between them loses nothing.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one for each puzzle.")
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString notes READ notes WRITE setNotes NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed)
    Q_PROPERTY(QString dealName READ dealName NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(tansaku::EngineChoice* choice READ choice CONSTANT)
    Q_PROPERTY(tansaku::Room* room READ room CONSTANT)
    Q_PROPERTY(tansaku::Drawing* drawing READ drawingStage CONSTANT)
    Q_PROPERTY(tansaku::Play* play READ playStage CONSTANT)

public:
    /// The two histories: edits of the puzzle, and the moves of the game on it.
    enum class History : std::uint8_t { Drawing, Playing };

    /// What a step of drawing does: only cells that were set by hand are work to ask about.
    enum class Edit : std::uint8_t { Cells, Shape, Blank };

    explicit Workspace(files::Document document, QObject* parent = nullptr);

    [[nodiscard]] const files::Document& document() const { return document_; }
    [[nodiscard]] const Puzzle& puzzle() const { return document_.puzzle; }
    [[nodiscard]] const Game& game() const { return document_.game; }
    [[nodiscard]] EngineChoice* choice() { return &choice_; }
    [[nodiscard]] Room* room() const { return &roomOf(puzzle()); }
    [[nodiscard]] Drawing* drawingStage() const { return stages_.drawing; }
    /// Null for a puzzle that is not played by hand.
    [[nodiscard]] Play* playStage() const { return stages_.play; }
    [[nodiscard]] QString title() const { return document_.title; }
    [[nodiscard]] QString notes() const { return document_.notes; }
    /// Empty until it has been opened from, or saved as, a `.tansaku` file.
    [[nodiscard]] QString path() const { return origin_->path; }
    [[nodiscard]] QString fileName() const { return origin_->name; }
    /// The file and the title, for the title bar.
    [[nodiscard]] QString caption() const;
    /// For a new file, without an extension.
    [[nodiscard]] QString suggestedName() const;
    /// A save holds on to it, since another document may be open by the time that it ends.
    [[nodiscard]] std::shared_ptr<Origin> origin() const { return origin_; }
    /// Where the shelf keeps its game. Null if it does not.
    [[nodiscard]] std::shared_ptr<ShelfPlace> place() const { return place_; }
    void setPlace(std::shared_ptr<ShelfPlace> place);
    /// Whether the game was dealt, and still has the goal that it was dealt with.
    [[nodiscard]] bool playsItsDeal() const;
    /// Its grade, size and seed, or else nothing.
    [[nodiscard]] QString dealName() const;
    /// How many moves came with the game.
    [[nodiscard]] std::size_t opening() const;
    /// Whether it holds work that is in no file, or that its own file lacks.
    [[nodiscard]] bool modified() const;
    /// Whether that work is more than a puzzle that was only generated, resized or cleared.
    [[nodiscard]] bool hasManualEdits() const;

    void setTitle(const QString& title);
    void setNotes(const QString& notes);
    /// Puts a built-in puzzle's words into another language, which is no change to be saved.
    void reword(const QString& title, const QString& notes);
    /// Starts afresh with another document of the same kind.
    void load(files::Document document, Origin origin = {}, bool unsaved = false);
    /// Puts a new puzzle in the place of the document, which undo brings back with its file.
    void begin(const Puzzle& puzzle);

    /// One step of drawing. It clears the game, which undo brings back. A puzzle out of range is
    /// `refused`, and nothing changes.
    bool draw(const Puzzle& puzzle, Edit edit = Edit::Cells);
    void play(Move move);
    /// Undoes or redoes moves until that many are played.
    void rewindGame(std::size_t played);
    void setGameTotals(std::int64_t seconds, int hints);
    /// Until the next change of the game.
    void markWon();

    [[nodiscard]] bool canUndo(History history) const;
    [[nodiscard]] bool canRedo(History history) const;
    void undo(History history);
    void redo(History history);

signals:
    void puzzleChanged();
    void gameChanged();
    /// The clock, or the count of hints.
    void totalsChanged();
    void won();
    /// Anything in the document, or where it is saved.
    void changed();
    void refused(const QString& reason);
    /// A generator has made a puzzle, to `begin` once unsaved work has been answered for.
    void generated(const tansaku::Puzzle& puzzle);

private:
    struct Draft {
        Puzzle puzzle;
        Game game;
        bool drawn;
        /// The rest matters only where the step leads to another document.
        std::shared_ptr<Origin> origin;
        QString title = {};
        QString notes = {};
        /// These go with the game.
        std::optional<files::Deal> deal = {};
        bool won = false;
        std::shared_ptr<ShelfPlace> place = {};
    };

    void switchDraft(std::vector<Draft>& from, std::vector<Draft>& to);

    files::Document document_;
    std::shared_ptr<Origin> origin_;
    std::shared_ptr<ShelfPlace> place_;
    bool drawn_ = false;
    std::vector<Draft> earlier_;
    std::vector<Draft> later_;
    EngineChoice choice_;
    Room::Stages stages_{};
};

} // namespace tansaku
