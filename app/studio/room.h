#pragma once

#include "app/rooms.h"
#include "app/studio/documents/library.h"
#include "app/studio/miniature.h"
#include "app/studio/row_model.h"
#include "app/studio/view_state.h"

#include <QUrl>

namespace tansaku {

class BoardPainter;
class Dealer;
class Drawing;
class Play;
class WorksheetSettings;
class Workspace;
struct BoardFrame;
namespace exercises {
class Tutor;
}

/// All that the window knows of one puzzle. Each room defines a subclass, and shared code asks it
/// where it would otherwise name a kind. Any thread may call what makes no `QObject`.
class Room : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio lists the rooms.")
    Q_PROPERTY(int index READ index CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY retranslated)
    Q_PROPERTY(QUrl drawTools READ drawTools CONSTANT)
    Q_PROPERTY(QUrl playTools READ playTools CONSTANT)
    Q_PROPERTY(QUrl worksheetOptions READ worksheetOptions CONSTANT)
    Q_PROPERTY(bool hasDimensions READ hasDimensions CONSTANT)
    Q_PROPERTY(tansaku::RowModel* drawingKeys MEMBER drawingKeysModel_ CONSTANT)
    Q_PROPERTY(tansaku::RowModel* playingKeys MEMBER playingKeysModel_ CONSTANT)
    Q_PROPERTY(tansaku::RowModel* viewingKeys MEMBER viewingKeysModel_ CONSTANT)

public:
    /// The QML files go by their bare names, and a room without one leaves it empty.
    struct Traits {
        PuzzleKind kind;
        /// The cards beside the board.
        const char* drawTools;
        const char* playTools = "";
        /// The form for `makeWorksheetSettings`. Without it, a worksheet generates no such puzzle.
        const char* worksheetOptions = "";
        /// What the Open dialog offers, besides the files that any puzzle may come in.
        const char* filePatterns = "";
        /// Whether an experiment sweeps its sizes in two dimensions and in three.
        bool hasDimensions = false;
        /// For each size of an experiment.
        int usualSeeds = 5;
        /// Whether an exercise tells the pupil something of its solution, through `addTarget`.
        bool printsTarget = false;
    };

    /// The workspace owns them.
    struct Stages {
        Drawing* drawing;
        /// Null for a puzzle that is not played by hand.
        Play* play = nullptr;
    };

    /// The room's lines on the help sheet: the keys, and what they do.
    struct KeyHelp {
        struct Line {
            QString keys;
            QString action;

            void listRoles(auto role) const {
                role("keys", keys);
                role("action", action);
            }
        };
        using Lines = std::vector<Line>;

        Lines drawing;
        Lines playing = {};
        Lines viewing = {};
    };

    /// How a puzzle is put on screen.
    struct Board {
        /// Of its flat picture.
        QString name = Room::tr("Board");
        /// Whether that picture needs more width than height.
        bool wide = false;
        /// QML that takes the place of the plain view.
        QUrl component = {};
    };

    /// One exercise of a worksheet, or of its key.
    struct Printout {
        Scene scene;
        /// They head the page, once for all its exercises.
        QStringList rules;
        /// What to do, where the rules leave that open.
        QString task = {};
        /// The label of the line for the pupil's value, if the goal is the best of them.
        QString valueLabel = {};
        /// For a solution that the board alone does not tell.
        QString solutionText = {};
        /// How many short lines the pupil's working takes, and what stands before the first.
        int blanks = 0;
        QString firstWorking = {};
    };

    explicit Room(const Traits& traits);

    [[nodiscard]] PuzzleKind kind() const { return traits_.kind; }
    /// Its place among the `rooms`.
    [[nodiscard]] int index() const { return static_cast<int>(kind()); }
    [[nodiscard]] QUrl drawTools() const { return {traits_.drawTools}; }
    [[nodiscard]] QUrl playTools() const { return {traits_.playTools}; }
    [[nodiscard]] QUrl worksheetOptions() const { return {traits_.worksheetOptions}; }
    [[nodiscard]] QString filePatterns() const { return traits_.filePatterns; }
    [[nodiscard]] bool hasDimensions() const { return traits_.hasDimensions; }
    [[nodiscard]] int usualSeeds() const { return traits_.usualSeeds; }
    [[nodiscard]] bool printsTarget() const { return traits_.printsTarget; }

    // What every room must say.

    [[nodiscard]] virtual QString name() const = 0;
    /// A few words that tell one puzzle from others, such as its size and its kind.
    [[nodiscard]] virtual QString summary(const Puzzle& puzzle) const = 0;
    /// The first is the one that a first launch opens.
    [[nodiscard]] virtual std::vector<BuiltIn> builtIns() const = 0;
    [[nodiscard]] virtual KeyHelp keyHelp() const = 0;
    [[nodiscard]] virtual Stages makeStages(Workspace& workspace) const = 0;
    [[nodiscard]] virtual std::unique_ptr<BoardPainter>
    makePainter(const BoardFrame& frame) const = 0;
    /// Where the place is and what it holds, for a screen reader.
    [[nodiscard]] virtual QString placeName(const Scene& scene, Target place) const = 0;
    [[nodiscard]] virtual std::unique_ptr<WorksheetSettings> makeWorksheetSettings() const = 0;
    /// For exercises about search, and the quiz.
    [[nodiscard]] virtual const exercises::Tutor& tutor() const = 0;
    /// `scene` is still. It shows `solution`, or else the bare puzzle.
    [[nodiscard]] virtual Printout printout(Scene scene, Goal goal,
                                            const std::optional<Solution>& solution) const = 0;

    // What a plain board of variables need not say.

    /// Null for a puzzle that is not played by hand.
    [[nodiscard]] virtual const Dealer* dealer() const { return nullptr; }
    virtual void addTarget(Printout& /*printout*/, const Outcome& /*best*/) const {}
    [[nodiscard]] virtual Board board(const Puzzle& /*puzzle*/) const { return {}; }
    [[nodiscard]] virtual Miniature miniature(const Puzzle& /*puzzle*/) const { return {}; }
    [[nodiscard]] virtual std::unique_ptr<ViewState> makeViewState() const {
        return std::make_unique<ViewState>();
    }
    /// How many variables, or regions, can be pointed at.
    [[nodiscard]] virtual int placeCount(const Scene& scene, bool regions) const {
        return regions ? 0 : static_cast<int>(scene.values.size());
    }
    /// Where the player stands, in a game that moves one about. It outranks cursor and hint.
    [[nodiscard]] virtual std::optional<Target> playersPlace(const Scene& /*scene*/,
                                                             Target /*cursor*/) const {
        return std::nullopt;
    }
    /// The value of a finished game, for the engines of a race to beat.
    [[nodiscard]] virtual std::optional<std::int64_t>
    playedValue(const Puzzle& /*puzzle*/, const Position& /*position*/) const {
        return std::nullopt;
    }

signals:
    void retranslated();

private:
    RowModel* keyModel(KeyHelp::Lines KeyHelp::* part);

    Traits traits_;
    RowModel* drawingKeysModel_ = keyModel(&KeyHelp::drawing);
    RowModel* playingKeysModel_ = keyModel(&KeyHelp::playing);
    RowModel* viewingKeysModel_ = keyModel(&KeyHelp::viewing);
};

#define TANSAKU_DECLARE_ROOM(puzzle)                                                               \
    namespace puzzle {                                                                             \
    Room& studioRoom();                                                                            \
    }
TANSAKU_ROOMS(TANSAKU_DECLARE_ROOM)
#undef TANSAKU_DECLARE_ROOM

/// In the order of `PuzzleKind`. The GUI thread must be the first to ask.
const QList<Room*>& rooms();

inline Room& roomOf(PuzzleKind kind) {
    return *rooms()[static_cast<int>(kind)];
}
inline Room& roomOf(const Puzzle& puzzle) {
    return roomOf(kindOf(puzzle));
}

/// Such as "r1c2".
QString variableName(const Puzzle& puzzle, int variable);

} // namespace tansaku
