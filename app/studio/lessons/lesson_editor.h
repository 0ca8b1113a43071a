#pragma once

#include "app/studio/lessons/classroom.h"
#include "app/studio/lessons/lesson_draft.h"

#include <QQuickItem>

namespace tansaku {

/// Changes the slides of the draft. The classroom plays it meanwhile, and is the preview.
class LessonEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(tansaku::LessonDraft* draft READ draft CONSTANT)
    Q_PROPERTY(bool editing READ editing NOTIFY editingChanged)
    Q_PROPERTY(int index READ index NOTIFY changed)
    Q_PROPERTY(QString moment READ moment NOTIFY changed)
    Q_PROPERTY(tansaku::EngineChoice* choice READ choice NOTIFY changed)
    Q_PROPERTY(QList<QString> puzzles READ puzzleTitles NOTIFY changed)
    Q_PROPERTY(int puzzle READ puzzleIndex WRITE setPuzzleIndex NOTIFY changed)
    Q_PROPERTY(tansaku::RowModel* slides MEMBER slidesModel_ CONSTANT)

public:
    explicit LessonEditor(Studio& studio);

    [[nodiscard]] LessonDraft* draft() const { return draft_; }
    [[nodiscard]] bool editing() const { return editing_; }
    /// The slide that is worked on.
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] QString moment() const;
    /// The slide's engine, goal, options and seed. A change to it changes the slide.
    [[nodiscard]] EngineChoice* choice() const { return choice_; }
    /// Of the library. The index is -1 for any other puzzle.
    [[nodiscard]] QStringList puzzleTitles() const;
    [[nodiscard]] int puzzleIndex() const;
    void setPuzzleIndex(int index);

    /// Edits the lesson on screen, or a copy if it is not the person's own.
    Q_INVOKABLE void edit();
    /// Comes back to the draft from anywhere.
    Q_INVOKABLE void resume();
    Q_INVOKABLE void finish();
    /// A new lesson, once unsaved changes have been answered for.
    void startWith(const files::Slide& slide);
    /// A draft that a crash left behind.
    void restore(const files::LessonText& source, const std::function<void()>& then);

    /// By the key in the file, with a line for each paragraph.
    Q_INVOKABLE [[nodiscard]] QString words(const QString& key) const;
    Q_INVOKABLE void setWords(const QString& key, const QString& typed);
    Q_INVOKABLE void setPanels(const QList<QString>& panels);
    /// Gives the slide the moment and the view that its preview has been brought to.
    Q_INVOKABLE void keepPreview(QQuickItem* preview);

    /// The same picture, with no words.
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void move(int from, int to);
    /// After the slide that is worked on. These two return what went wrong, or nothing.
    QString insert(const files::Slide& slide, int origin = -1);
    QString setPicture(const files::Slide& picture);

signals:
    void editingChanged();
    void changed();
    /// The form must show the words afresh.
    void reloaded();

private:
    [[nodiscard]] const files::Slide& slide() const { return draft_->lesson().slides[index_]; }
    [[nodiscard]] std::vector<int> sameOrder() const;
    void setEditing(bool editing);
    void resumeShowing();
    void follow(int index, bool typed);
    void followChoice();
    /// `topic` is for typing, as in `LessonDraft::change`.
    QString apply(const files::Lesson& wanted, std::span<const int> origins, int shown,
                  const QString& topic = {});

    Studio& studio_;
    Classroom& classroom_;
    LessonDraft* draft_;
    bool editing_ = false;
    int index_ = 0;
    std::vector<EngineChoice*> choices_;
    EngineChoice* choice_ = nullptr;
    /// The editor itself is moving the classroom or the choice.
    bool following_ = false;
    RowModel* slidesModel_ = nullptr;
};

/// One for each line that is not empty.
QStringList paragraphsOf(const QString& typed);
/// A sentence on what the slide opens with.
QString momentOf(const files::Slide& slide);

} // namespace tansaku
