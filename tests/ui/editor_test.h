#pragma once

#include "app/studio/lessons/lesson_editor.h"
#include "tests/ui/takeaway_test.h"

namespace tansaku {

class Editor : public TakeAway {
protected:
    [[nodiscard]] LessonEditor& editor() const { return *studio().editor(); }
    [[nodiscard]] LessonDraft& draft() const { return *editor().draft(); }
    [[nodiscard]] Classroom& classroom() const { return *studio().classroom(); }

    [[nodiscard]] QStringList titles() const {
        QStringList all;
        for (const files::Slide& slide : draft().lesson().slides) {
            all << slide.title;
        }
        return all;
    }

    void awaitSlide() const {
        ASSERT_TRUE(eventually([&] { return classroom().ready(); }));
        settle();
    }

    void open(const QString& path) const {
        studio().documents()->openPath(path);
        ASSERT_TRUE(eventually([&] { return draft().path() == path && !draft().modified(); }));
        awaitSlide();
    }

    /// Puts that in place of whatever the box of that key holds.
    void fill(const QString& key, const QString& words) const {
        find("words-" + key)->forceActiveFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(words);
    }

    void saveLesson(const QString& name = {}) const {
        press(Qt::Key_S, Qt::ControlModifier);
        if (!name.isEmpty()) {
            answerFileDialog(scratch(name));
        }
        ASSERT_TRUE(eventually([&] { return !draft().modified() && !draft().path().isEmpty(); }));
    }
};

} // namespace tansaku
