// The tour's stops at a teacher's desk: the editor, each kind of slide, and sending it home.

#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/lesson_editor.h"
#include "tests/tour/tour.h"

namespace tansaku {
namespace {

TEST_F(Tour, TheTeachersDesk) {
    Classroom& classroom = *studio().classroom();
    LessonEditor& editor = *studio().editor();
    const auto turnTo = [&](int index) {
        editor.draft()->take(files::readLessonSource(TANSAKU_DESK, builtInPuzzlesById()),
                             TANSAKU_DESK);
        classroom.turnTo(index);
        await([&] { return classroom.ready(); });
    };
    for (int index = 0; index < 4; ++index) {
        visitWithMenus(QString("desk-slide-%1").arg(index + 1), [&] { turnTo(index); });
        visitWithMenus(QString("desk-editor-%1").arg(index + 1), [&] {
            turnTo(index);
            press(Qt::Key_F2);
            await([&] { return classroom.ready(); });
        });
    }
    visit("desk-own-lessons", [&] {
        turnTo(0);
        press(Qt::Key_T, Qt::ControlModifier);
        click("Your own (1)");
    });
    visit("desk-send-lesson", [&] {
        turnTo(0);
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    });
    visit("desk-send-run", [&] {
        load("subset-eight");
        studio().setMode(Studio::WatchMode);
        await([&] { return studio().run()->finished(); });
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    });
    visit("desk-add-to-draft", [&] {
        turnTo(0);
        studio().setMode(Studio::WatchMode);
        press(Qt::Key_M, Qt::ControlModifier);
    });
}

} // namespace
} // namespace tansaku
