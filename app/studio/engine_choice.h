#pragma once

#include "app/files/document.h"
#include "app/studio/row_model.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

class Glimpses;

/// An engine with its goal, options and seed. The picker and the form are built from these lists,
/// so no QML names an engine.
class EngineChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A workspace has one.")
    Q_PROPERTY(tansaku::RowModel* families MEMBER familiesModel_ CONSTANT)
    Q_PROPERTY(QString engine READ engineId WRITE pickEngine NOTIFY changed)
    Q_PROPERTY(QString engineName READ engineName NOTIFY wordsChanged)
    Q_PROPERTY(bool complete READ complete NOTIFY changed)
    Q_PROPERTY(QList<QString> goals READ goalLabels NOTIFY wordsChanged)
    Q_PROPERTY(int goalIndex READ goalIndex WRITE setGoalIndex NOTIFY changed)
    Q_PROPERTY(tansaku::RowModel* options MEMBER optionsModel_ CONSTANT)
    Q_PROPERTY(QString seed READ seedText NOTIFY changed)
    Q_PROPERTY(bool canCount READ canCount NOTIFY changed)
    Q_PROPERTY(bool countAll READ countAll WRITE setCountAll NOTIFY changed)
    Q_PROPERTY(QString query MEMBER query_ NOTIFY queryChanged)
    Q_PROPERTY(QString bestMatch READ bestMatch NOTIFY wordsChanged)
    Q_PROPERTY(bool onExample READ onExample NOTIFY changed)
    Q_PROPERTY(QString smallExample READ smallExample NOTIFY wordsChanged)
    Q_PROPERTY(QString exampleTitle READ exampleTitle NOTIFY wordsChanged)

public:
    explicit EngineChoice(PuzzleKind kind, QObject* parent = nullptr);

    [[nodiscard]] PuzzleKind kind() const { return kind_; }
    [[nodiscard]] const Description& description() const { return *engine_; }
    [[nodiscard]] const Request& request() const { return request_; }
    [[nodiscard]] Goal goal() const { return request_.goal; }
    /// Moves to an engine that takes the goal, if this one does not.
    void setGoal(Goal goal);
    void setSeed(std::uint64_t seed);

    /// The engine's showcase, while it is watched in place of the open puzzle. The document is not
    /// touched, so nothing need be saved first.
    [[nodiscard]] const std::optional<Puzzle>& example() const { return example_; }
    [[nodiscard]] bool onExample() const { return example_.has_value(); }
    [[nodiscard]] QString exampleTitle() const;
    /// The title of the showcase, if the method is better met on that than on the open puzzle.
    [[nodiscard]] QString smallExample() const;
    /// Ends an example. Without an own puzzle, as in a race, none is offered.
    void setOwnPuzzle(const Puzzle& puzzle);
    /// Takes that engine on its showcase, with the goal that goes with it.
    Q_INVOKABLE void startExample(const QString& id);
    Q_INVOKABLE void leaveExample();

    /// The id of the engine that suits the query best. Empty if none does, or nothing is typed.
    [[nodiscard]] QString bestMatch() const;
    /// The pictures for the cards.
    [[nodiscard]] Glimpses& glimpses();

    /// Without a step or a board. A view names no program, so a built-in engine stands in for one.
    [[nodiscard]] files::View view() const;
    /// Takes over as much as still fits. Returns whether the run can be found again.
    bool restore(const files::View& view);

    [[nodiscard]] QString engineId() const;
    /// Moves to a goal that the engine takes, if it does not take this one.
    /// An engine that does not take the goal changes it. A person who picks one is told so.
    void setEngine(const QString& id);
    void pickEngine(const QString& id);
    [[nodiscard]] QString engineName() const;
    [[nodiscard]] bool complete() const { return engine_->complete; }
    [[nodiscard]] QStringList goalLabels() const;
    [[nodiscard]] int goalIndex() const;
    void setGoalIndex(int index);
    [[nodiscard]] QString seedText() const { return QString::number(request_.seed); }
    [[nodiscard]] bool canCount() const;
    [[nodiscard]] bool countAll() const { return request_.countAll; }
    void setCountAll(bool count);

    /// These return what is wrong with the text, or nothing once it is taken.
    Q_INVOKABLE QString setOption(const QString& id, const QString& typed);
    Q_INVOKABLE QString setSeedText(const QString& typed);
    Q_INVOKABLE void resetOptions();
    /// Takes in engines that were registered since the lists were made.
    Q_INVOKABLE void refreshLists();

signals:
    void changed();
    /// With `changed`, and with the language.
    void wordsChanged();
    void queryChanged();
    void goalDisplaced(const QString& notice);

private:
    /// Leaves it to the caller to signal.
    void dropExample();
    void adopt(const Description& engine);
    [[nodiscard]] QString valueOf(const Option& option) const;
    [[nodiscard]] RowModel* cardsOf(Family family);

    PuzzleKind kind_;
    const Description* engine_;
    Request request_;
    std::optional<Puzzle> own_;
    std::optional<Puzzle> example_;
    /// The goal to go back to after the example.
    Goal ownGoal_ = Goal::First;
    QString query_;
    Glimpses* glimpses_ = nullptr;
    std::map<Family, RowModel*> cardModels_;
    RowModel* familiesModel_;
    RowModel* optionsModel_;
};

} // namespace tansaku
