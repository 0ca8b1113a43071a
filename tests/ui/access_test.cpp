#include "app/controls/look.h"
#include "app/studio/lessons/classroom.h"
#include "tests/ui/window_test.h"

#include <QAccessible>
#include <QRegularExpression>

namespace tansaku {
namespace {

/// As WCAG 2.1 defines them.
double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
           (0.0722 * linear(colour.blueF()));
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

class Access : public WindowTest {
protected:
    /// Calls `check` on every screen of every puzzle, and on each dialog.
    void tour(const std::function<void()>& check) const {
        for (const PuzzleKind kind : puzzleKinds) {
            for (const auto mode :
                 {Studio::DrawMode, Studio::PlayMode, Studio::WatchMode, Studio::RaceMode}) {
                SCOPED_TRACE(std::string(kindId(kind)) + " in mode " + std::to_string(mode));
                studio().setKind(kind);
                studio().setMode(mode);
                settle();
                check();
            }
        }
        studio().setMode(Studio::WatchMode);
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_T, Qt::Key_E, Qt::Key_M, Qt::Key_G,
                                  Qt::Key_Question, Qt::Key_F1}) {
            SCOPED_TRACE(QKeySequence(key).toString().toStdString());
            press(key, key == Qt::Key_F1 || key == Qt::Key_Question ? Qt::NoModifier
                                                                    : Qt::ControlModifier);
            check();
            press(Qt::Key_Escape);
        }
        studio().classroom()->openBuiltIn(0);
        settle();
        check();
    }

    void expectNoEnglish() const {
        const QRegularExpression keys("Tansaku|Ctrl|Shift|Alt|Tab|Enter|Esc|Home|End|Space|Insert|"
                                      "Delete|Backspace|(?<=P, )Pause|Page ?(Up|Down)");
        const QRegularExpression englishOnly(
            R"(^[^\p{Han}\p{Katakana}\p{Hiragana}\p{Hangul}]*[a-z]{3}[^\p{Han}\p{Katakana}\p{Hiragana}\p{Hangul}]*$)");
        for (const QQuickItem* item : items()) {
            const QString text = item->property("text").toString().remove(keys);
            // Pseudo-code may be all symbols and names.
            const bool code = item->property("font").value<QFont>().family().contains("Mono") ||
                              item->property("stops").isValid();
            EXPECT_TRUE(code || !text.contains(englishOnly)) << qPrintable(text);
        }
    }
};

TEST_F(Access, EveryThemeMeetsWcagAa) {
    EXPECT_NEAR(contrast(Qt::black, Qt::white), 21, 1e-6);
    EXPECT_NEAR(contrast(QColor("#767676"), Qt::white), 4.54, 0.01);
    const auto* look = find("board")->property("look").value<Look*>();
    const auto expect = [&](double least, const QStringList& fronts, const QStringList& backs) {
        for (const QString& front : fronts) {
            for (const QString& back : backs) {
                EXPECT_GE(contrast(look->property(qPrintable(front)).value<QColor>(),
                                   look->property(qPrintable(back)).value<QColor>()),
                          least)
                    << qPrintable(front) << " on " << qPrintable(back);
            }
        }
    };
    for (const char* theme : {"light", "dark", "contrast"}) {
        SCOPED_TRACE(theme);
        studio().preferences()->setProperty("theme", theme);
        expect(4.5, {"ink", "muted", "accent", "good", "bad", "cause"},
               {"card", "paper", "accentSoft", "activeSoft", "goodSoft", "badSoft", "causeSoft"});
        // These draw outlines and marks, for which the standard asks 3 to 1.
        expect(3, {"active", "faint"}, {"card", "paper"});
        for (const QString& colour : look->distinct) {
            EXPECT_GE(contrast(QColor(colour), look->card), 4.5) << qPrintable(colour);
        }
    }
}

TEST_F(Access, EveryControlHasANameAndTabReachesIt) {
    tour([&] {
        for (QQuickItem* item : items()) {
            const bool control = item->inherits("QQuickAbstractButton") ||
                                 item->inherits("QQuickSlider") ||
                                 item->inherits("QQuickTextField");
            if (!control || !item->isEnabled()) {
                continue;
            }
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
            const QString name = face != nullptr ? face->text(QAccessible::Name) : QString();
            EXPECT_FALSE(name.isEmpty() && item->property("text").toString().isEmpty())
                << item->metaObject()->className();
            // The keypad only repeats the keyboard's own digits.
            const bool keypad =
                QByteArray(item->parentItem()->metaObject()->className()).startsWith("Keypad");
            // Tab reaches a list as a whole, and the arrows its entries.
            const QQuickItem* view = item->parentItem()->parentItem();
            const bool listed = view->inherits("QQuickItemView") && view->activeFocusOnTab();
            EXPECT_TRUE(keypad || listed || item->activeFocusOnTab()) << qPrintable(name);
        }
    });
}

TEST_F(Access, TheNarrationIsTheFocusedBoardsDescription) {
    press(Qt::Key_Right);
    ASSERT_TRUE(eventually([&] { return studio().run()->step() == 1; }));
    const QAccessibleInterface* focused =
        QAccessible::queryAccessibleInterface(window().activeFocusItem());
    ASSERT_NE(focused, nullptr);
    EXPECT_EQ(focused->text(QAccessible::Description), textOf("sentence"));
}

TEST_F(Access, NoEnglishIsLeftOnAnyScreenInAnotherLanguage) {
    for (const char* language : {"ja", "ko"}) {
        studio().preferences()->setProperty("language", language);
        tour([&] { expectNoEnglish(); });
    }
}

TEST_F(Access, SwitchingLanguageRewordsTheItemsThatAreOnScreen) {
    tour([&] {
        const std::vector<QQuickItem*> shown = items();
        const QList<QPointer<QQuickItem>> before(shown.begin(), shown.end());
        studio().preferences()->setProperty("language", "ja");
        settle();
        expectNoEnglish();
        EXPECT_EQ(before.count(nullptr), 0);
        studio().preferences()->setProperty("language", "en");
    });
}

TEST_F(Access, SwitchingLanguageKeepsTheStepAndChangesNoDocument) {
    studio().transport()->goTo(5);
    ASSERT_TRUE(eventually([&] { return studio().run()->step() == 5; }));
    const QString english = textOf("sentence");
    click("Menu");
    click("Language");
    click("한국어");
    ASSERT_TRUE(eventually([&] { return studio().language() == "ko"; }));
    EXPECT_EQ(studio().run()->step(), 5);
    EXPECT_NE(textOf("sentence"), english);
    EXPECT_TRUE(shows("스도쿠"));
    EXPECT_FALSE(studio().workspace()->modified());
}

} // namespace
} // namespace tansaku
