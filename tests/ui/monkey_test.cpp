// Seeded random keys and clicks, begun in every mode and dialog. Any warning from Qt fails the
// test. The seed fixes the choices, but what they land on also depends on how far a worker has
// come.

#include "app/studio/games/games.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/lesson_editor.h"
#include "app/studio/solvers/solvers.h"
#include "engine/search/random.h"
#include "tests/app/programs/solver_files.h"
#include "tests/ui/window_test.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

namespace tansaku {
namespace {

constexpr std::array plainKeys{
    Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,  Qt::Key_Tab,    Qt::Key_Backtab,
    Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown,
    Qt::Key_Home,  Qt::Key_End,    Qt::Key_Delete, Qt::Key_Plus, Qt::Key_Minus,  Qt::Key_Insert,
    Qt::Key_1,     Qt::Key_2,      Qt::Key_4,      Qt::Key_9,    Qt::Key_B,      Qt::Key_D,
    Qt::Key_E,     Qt::Key_F,      Qt::Key_G,      Qt::Key_H,    Qt::Key_H,      Qt::Key_K,
    Qt::Key_P,     Qt::Key_Q,      Qt::Key_R,      Qt::Key_S,    Qt::Key_X,      Qt::Key_F5,
    Qt::Key_L,     Qt::Key_C,      Qt::Key_A,      Qt::Key_T,    Qt::Key_M};
constexpr std::array controlKeys{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_C,
                                 Qt::Key_D, Qt::Key_E, Qt::Key_L, Qt::Key_M, Qt::Key_O, Qt::Key_P,
                                 Qt::Key_R, Qt::Key_S, Qt::Key_T, Qt::Key_V, Qt::Key_W, Qt::Key_Y,
                                 Qt::Key_Z, Qt::Key_A, Qt::Key_G, Qt::Key_N};
constexpr std::array sizes{QSize(960, 600), QSize(1280, 720), QSize(1010, 780)};
constexpr std::array languages{"en", "ja", "ko"};
constexpr std::array themes{"light", "dark", "contrast"};

class Monkey : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        studio().games()->start(scratch("games"), false);
        resize(sizes.front());
    }

    /// Closes whatever the last romp left open.
    void calmDown() {
        // A deal or a file that arrives late may ask its question.
        EXPECT_TRUE(
            eventually([&] { return !studio().games()->busy() && !studio().documents()->busy(); }));
        studio().documents()->answerCancel();
        studio().editor()->draft()->answerCancel();
        studio().setProperty("presenting", false);
        for (QObject* popup : window().findChildren<QObject*>()) {
            if (popup->inherits("QQuickPopup") && popup->property("visible").toBool()) {
                QMetaObject::invokeMethod(popup, "close");
            }
        }
        settle();
    }

    void romp(const std::string& place, int actions) {
        for (int action = 0; action < actions && !HasFailure(); ++action) {
            SCOPED_TRACE("seed " + std::to_string(seed_) + ", " + place + ", after" + history_);
            act();
            settle();
            leaveFileDialogs();
            expectFlatLayouts();
        }
        history_.clear();
        calmDown();
    }

    [[nodiscard]] bool dialogIsOpen() const {
        return std::ranges::any_of(
            items(), [](const QQuickItem* item) { return item->inherits("QQuickPopupItem"); });
    }

private:
    void leaveFileDialogs() {
        while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            const auto* chooser = qobject_cast<QFileDialog*>(dialog);
            if (chooser != nullptr && chooser->acceptMode() == QFileDialog::AcceptSave &&
                chance(50)) {
                dialog->findChild<QLineEdit*>("fileNameEdit")
                    ->setText(scratch(QString::number(++files_)));
                QMetaObject::invokeMethod(dialog, "accept");
            } else {
                dialog->reject();
            }
            settle();
            // The tests' screen has no window manager to hand the keyboard back.
            window().requestActivate();
            EXPECT_TRUE(eventually([&] {
                return window().isActive() || QApplication::activeModalWidget() != nullptr;
            }));
        }
    }

    void resize(QSize size) {
        window().resize(size);
        EXPECT_TRUE(eventually([&] { return window().contentItem()->size() == window().size(); }));
    }
    bool chance(int percent) { return random_.below(100) < percent; }
    QPoint somewhere() {
        return {random_.below(window().width()), random_.below(window().height())};
    }

    void act() {
        const int roll = random_.below(100);
        if (roll < 42) {
            clickAButton();
        } else if (roll < 78) {
            pressKey(random_.pick(plainKeys), chance(10) ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (roll < 83) {
            pressKey(random_.pick(controlKeys), Qt::ControlModifier);
        } else if (roll < 97) {
            useThePointer();
        } else if (roll < 98) {
            history_ += " [resize]";
            resize(random_.pick(sizes));
        } else {
            history_ += " [look]";
            studio().preferences()->setProperty("language", random_.pick(languages));
            studio().preferences()->setProperty("theme", random_.pick(themes));
        }
    }

    void pressKey(Qt::Key key, Qt::KeyboardModifier modifier) {
        history_ += ' ' + QKeySequence(modifier | key).toString().toStdString();
        // The keyboard can reach Quit too, and random letters could spell some real command.
        if (const QQuickItem* focused = window().activeFocusItem();
            focused == nullptr ||
            (!quits(*focused) && (focused->objectName() != "command" || key == Qt::Key_Escape))) {
            QTest::keyClick(&window(), key, modifier);
        }
    }

    void useThePointer() {
        const QPoint from = somewhere();
        const QPoint to = chance(30) ? somewhere() : from;
        const Qt::MouseButton button = chance(20) ? Qt::RightButton : Qt::LeftButton;
        history_ += QString(" (%1,%2)").arg(from.x()).arg(from.y()).toStdString();
        if (std::ranges::none_of(items(), [](const QQuickItem* item) { return quits(*item); })) {
            QTest::mousePress(&window(), button, {}, from);
            QTest::mouseMove(&window(), to);
            QTest::mouseRelease(&window(), button, {}, to);
        }
    }

    /// In the frontmost dialog or menu, if there is one.
    void clickAButton() {
        std::vector<QQuickItem*> buttons;
        for (QQuickItem* item : items()) {
            if (item->inherits("QQuickPopupItem")) {
                buttons.clear();
            } else if (item->inherits("QQuickAbstractButton") && item->isEnabled() &&
                       !quits(*item) && QRect({}, window().size()).contains(middleOf(*item))) {
                buttons.push_back(item);
            }
        }
        if (!buttons.empty()) {
            const QQuickItem* button = random_.pick(buttons);
            history_ += " “" + button->property("text").toString().toStdString() + "”";
            QTest::mouseClick(&window(), Qt::LeftButton, {}, middleOf(*button));
        }
    }

    static bool quits(const QQuickItem& item) { return item.property("keys") == "Ctrl+Q"; }
    static QPoint middleOf(const QQuickItem& item) {
        return item.mapToScene(item.boundingRect().center()).toPoint();
    }

    const int seed_ = qEnvironmentVariableIntValue("TANSAKU_MONKEY_SEED");
    Random random_{static_cast<std::uint64_t>(seed_)};
    std::string history_;
    int files_ = 0;
};

TEST_F(Monkey, RompsThroughEveryModeOfEveryPuzzle) {
    for (const PuzzleKind kind : puzzleKinds) {
        for (const Studio::Mode mode :
             {Studio::DrawMode, Studio::PlayMode, Studio::WatchMode, Studio::RaceMode}) {
            studio().setKind(kind);
            studio().setMode(mode);
            romp(std::string(kindId(kind)) + " in mode " + std::to_string(mode), 80);
        }
    }
}

TEST_F(Monkey, RompsThroughPracticeAndChallenges) {
    for (const char* technique : {"als-chain", "xy-chain", "nested-forcing-chain"}) {
        studio().setKind(PuzzleKind::Sudoku);
        studio().games()->dealOther(technique, "9");
        ASSERT_TRUE(eventually([&] { return !studio().games()->busy(); }));
        studio().documents()->answerRiskily();
        romp(technique, 40);
        studio().setKind(PuzzleKind::Sudoku);
        studio().setMode(Studio::PlayMode);
        studio().play()->cancel();
        click("techniques");
        romp("the techniques", 15);
    }
    for (const PuzzleKind kind : {PuzzleKind::Queens, PuzzleKind::Maze}) {
        studio().setKind(kind);
        studio().setMode(Studio::PlayMode);
        click(QCoreApplication::translate("PlayScreen", "Challenges"));
        romp("the challenges", 50);
    }
}

TEST_F(Monkey, RompsThroughOwnSolvers) {
    testing::SolverFolder folder;
    for (const PuzzleKind kind : puzzleKinds) {
        // It prints, and hands in none of its solutions.
        const QByteArray text = programs::starterText(kind, programs::roomOf(kind).starters.front())
                                    .replace("import tansaku\n", "import tansaku\nprint('hello')\n")
                                    .replace("tansaku.solution(", "print(");
        studio().setKind(kind);
        studio().solvers()->choose(folder.python(text));
        romp("a solver for " + std::string(kindId(kind)), 70);
    }
}

TEST_F(Monkey, RompsThroughEveryLesson) {
    for (int lesson = 0; lesson < std::ssize(studio().classroom()->lessonCards()); ++lesson) {
        studio().classroom()->openBuiltIn(lesson);
        studio().setProperty("presenting", lesson % 2 == 1);
        romp("lesson " + std::to_string(lesson + 1), 80);
    }
}

TEST_F(Monkey, RompsThroughTheEditor) {
    for (int visit = 0; visit < 12; ++visit) {
        if (visit % 4 == 0) {
            // From its text, so that no Save can reach the fixture.
            files::LessonText source = files::readLessonSource(
                TANSAKU_FIXTURES "/../lesson-2/desk.lesson", builtInPuzzlesById());
            studio().editor()->draft()->take(std::move(source));
        }
        studio().editor()->resume();
        studio().classroom()->turnTo(visit % 4);
        romp("the editor, visit " + std::to_string(visit), 30);
    }
}

TEST_F(Monkey, RompsThroughEveryDialog) {
    const auto words = [](const char* context, const char* source) {
        return QCoreApplication::translate(context, source);
    };
    const auto exporting = [&](const char* entry) {
        click(words("Header", "Menu"));
        click(words("ShareMenu", "Share"));
        click(words("ShareMenu", entry));
    };
    const std::map<std::string, std::function<void()>> dialogs{
        {"library", [&] { press(Qt::Key_L, Qt::ControlModifier); }},
        {"lessons", [&] { press(Qt::Key_T, Qt::ControlModifier); }},
        {"experiments", [&] { press(Qt::Key_E, Qt::ControlModifier); }},
        {"slide", [&] { press(Qt::Key_M, Qt::ControlModifier); }},
        {"home", [&] { press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier); }},
        {"shortcuts", [&] { type("?"); }},
        {"manual", [&] { press(Qt::Key_F1); }},
        {"games", [&] { press(Qt::Key_G, Qt::ControlModifier); }},
        {"gallery", [&] { click("engine"); }},
        {"options", [&] { click(words("EngineBar", "Options")); }},
        {"menu", [&] { click(words("Header", "Menu")); }},
        {"worksheet", [&] { exporting("Make a worksheet…"); }},
        {"picture", [&] { exporting("Save a picture…"); }},
        {"film", [&] { exporting("Save a video or GIF of the run…"); }}};
    // Short visits, since Escape or a click outside soon ends one.
    for (const PuzzleKind kind : puzzleKinds) {
        for (const auto& [name, open] : dialogs) {
            studio().setKind(kind);
            studio().setMode(Studio::WatchMode);
            // An earlier romp may have made a solver, of which no slide can be made.
            studio().solvers()->forget();
            settle();
            open();
            ASSERT_TRUE(dialogIsOpen()) << name;
            romp(name + " over " + std::string(kindId(kind)), 20);
        }
    }
}

} // namespace
} // namespace tansaku
