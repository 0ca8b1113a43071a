#pragma once

#include "app/studio/room.h"

#include <QKeyEvent>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// A board with a sentence under it. Each way of using a puzzle is a subclass, which says what
/// the board shows and what a click or a key does. Views draw any stage, and know no mode.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(QString sentence READ sentence NOTIFY sentenceChanged)
    Q_PROPERTY(Mood mood READ mood NOTIFY sentenceChanged)
    Q_PROPERTY(QString cursorDescription READ cursorDescription NOTIFY pointerChanged)
    Q_PROPERTY(tansaku::Room* room READ room NOTIFY sceneChanged)
    Q_PROPERTY(tansaku::ViewState* viewState READ viewState NOTIFY sceneChanged)
    Q_PROPERTY(QUrl boardComponent READ boardComponent NOTIFY sceneChanged)
    Q_PROPERTY(bool wide READ wide NOTIFY sceneChanged)

public:
    enum Mood : std::uint8_t { Neutral, Active, Good, Bad };
    Q_ENUM(Mood)

    explicit Stage(QObject* parent = nullptr);

    /// Its puzzle is null until the first `show`.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Pointer& pointer() const { return pointer_; }
    [[nodiscard]] QString sentence() const { return sentence_; }
    [[nodiscard]] Mood mood() const { return mood_; }
    /// The cursor's place and content, for a screen reader.
    [[nodiscard]] QString cursorDescription() const;
    /// These two are null until the first `show`.
    [[nodiscard]] Room* room() const { return scene_.puzzle ? &roomOf(*scene_.puzzle) : nullptr; }
    [[nodiscard]] ViewState* viewState() const { return viewState_; }
    /// As in `Room::Board`.
    [[nodiscard]] QUrl boardComponent() const;
    [[nodiscard]] bool wide() const;

    /// The scene for a picture that is taken away, without what is there only to work with.
    [[nodiscard]] virtual Scene portrait() const;

    /// How the board is looked at, as a slide keeps it. There must be a scene.
    [[nodiscard]] files::Settings keptLook() const;
    void restoreLook(const files::Settings& look);

    void show(Scene scene);
    void say(const QString& sentence, Mood mood = Neutral);
    virtual void hover(Target target);
    /// With `extend`, the place that the cursor leaves stays selected.
    virtual void moveCursor(Target target, bool extend);
    /// Moves the cursor and presses there. If the target is out of reach, it only moves.
    void click(Target target, Qt::MouseButton button, bool extend);

    /// The cursor has already moved to the target.
    virtual void press(Target /*target*/, Qt::MouseButton /*button*/) {}
    /// A click on a part of a target, as its painter numbers them. Returns whether it was used.
    virtual bool pressPart(Target /*target*/, int /*part*/, Qt::MouseButton /*button*/) {
        return false;
    }
    /// Whether it wants a key that would otherwise be one of the window's shortcuts.
    [[nodiscard]] virtual bool claims(const QKeyEvent& /*event*/) const { return false; }
    /// The held button has reached another target.
    virtual void drag(Target /*target*/) {}
    /// Returns whether the key was used. An arrow that is not used moves the cursor.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
    /// The language has changed, so whatever was said is said again.
    virtual void retranslate() {}

signals:
    void sceneChanged();
    /// The pointer, or the view state.
    void pointerChanged();
    void sentenceChanged();

protected:
    void setPointer(Pointer pointer);
    /// Selects every variable if the key asks for that, and says whether it did.
    bool selectAllOn(const QKeyEvent& event);
    /// The cursor's variable and the rest of the selection.
    [[nodiscard]] std::vector<int> selected() const;

private:
    Scene scene_;
    Pointer pointer_;
    std::map<const Room*, std::unique_ptr<ViewState>> viewStates_;
    ViewState* viewState_ = nullptr;
    QString sentence_;
    Mood mood_ = Neutral;
};

} // namespace tansaku
