#pragma once

#include "app/studio/play.h"
#include "engine/maze/board.h"
#include "tests/ui/window_test.h"

#include <QTest>

namespace tansaku {

class Playing : public WindowTest {
protected:
    void open(std::string_view id) const {
        load(id);
        press(Qt::Key_P, Qt::ControlModifier);
    }
    [[nodiscard]] Play& game() const { return *studio().play(); }
    [[nodiscard]] const Scene& scene() const { return game().scene(); }
    [[nodiscard]] bool says(const QString& words) const {
        return eventually([&] { return !game().busy(); }) && textOf("sentence").contains(words);
    }
    /// Presses a key that starts a search, and waits for the answer.
    void ask(Qt::Key key) const {
        press(key);
        ASSERT_TRUE(eventually([&] { return !game().busy(); }));
    }
    [[nodiscard]] bool wins() const {
        return eventually([&] { return game().won(); }) && shows("Well done");
    }
    void followHints() const {
        for (int stage = 0; stage < 300 && !game().won(); ++stage) {
            ask(Qt::Key_H);
        }
    }
    void walk(std::string_view ways) const {
        for (const char way : ways) {
            press(static_cast<Qt::Key>(Qt::Key_Left + std::string_view("LURD").find(way)));
        }
    }
    [[nodiscard]] std::vector<int> route() const {
        return maze::routeOf(std::get<maze::Puzzle>(*scene().puzzle), scene().values);
    }
    void drag(const std::vector<Target>& targets) const {
        QTest::mousePress(&window(), Qt::LeftButton, {}, centreOf(targets.front()).toPoint());
        for (const Target target : targets) {
            QTest::mouseMove(&window(), centreOf(target).toPoint());
        }
        QTest::mouseRelease(&window(), Qt::LeftButton, {}, centreOf(targets.back()).toPoint());
        settle();
    }
};

} // namespace tansaku
