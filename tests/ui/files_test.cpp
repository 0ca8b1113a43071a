// Opening and saving work in the real window.

#include "app/files/paths.h"
#include "app/files/saving.h"
#include "tests/ui/window_test.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QQuickItem>

#include <unistd.h>

namespace tansaku {
namespace {

const QByteArray small = ".1....2..3....3.\n";
const QByteArray large =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray savedGame() {
    files::Document document{.puzzle = sudoku::fromLine(large.trimmed().toStdString()),
                             .title = "Monday"};
    document.game.play({{Change::Layer::Values, 3, 6}});
    return files::write(document, "tansaku").text.toUtf8();
}

class Files : public WindowTest {
protected:
    [[nodiscard]] DocumentManager& documents() const { return *studio().documents(); }
    [[nodiscard]] Workspace& workspace() const { return *studio().workspace(); }
    [[nodiscard]] QByteArray line() const {
        return files::write(workspace().document(), "line").text.toUtf8();
    }
    [[nodiscard]] bool soonShows(const QString& words) const {
        return eventually([&] { return shows(words); });
    }

    /// Also makes the scratch folder the one where dialogs start.
    [[nodiscard]] QString fileWith(const QString& name, const QByteArray& content) const {
        EXPECT_FALSE(files::saveAtomically(scratch(name), content));
        studio().preferences()->remember(scratch(name));
        return scratch(name);
    }

    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
        ASSERT_TRUE(eventually([&] { return !documents().busy(); }));
    }

    void drop(const QString& path) const {
        QMimeData content;
        content.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QDropEvent release({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &release);
        ASSERT_TRUE(eventually([&] { return !documents().busy(); }));
    }
};

TEST_F(Files, OpenByDialogDropPasteAndTheRecentList) {
    const QString path = fileWith("a maze #1.sdk", "2 2\n+1\n+4 +2\n×2\n");
    press(Qt::Key_O, Qt::ControlModifier);
    EXPECT_EQ(fileDialog().directory(), QDir(scratch("")));
    answerFileDialog("a maze #1.sdk");
    ASSERT_TRUE(eventually([&] { return studio().kind() == PuzzleKind::Maze; }));

    paste("Q . . .\n. . . .\n. . . .\n. . . .");
    EXPECT_TRUE(workspace().puzzle() == Puzzle(queens::Puzzle{2, 4, {0}}));
    drop(fileWith("grid", small));
    EXPECT_EQ(line(), small);
    EXPECT_TRUE(workspace().path().isEmpty());

    click("Menu");
    click("Open recent");
    screenshot("recent");
    click(path);
    EXPECT_TRUE(eventually([&] { return studio().kind() == PuzzleKind::Maze; }));
}

TEST_F(Files, LeaveThePuzzleAloneAfterBadInput) {
    const files::Document before = workspace().document();
    paste(large.mid(1));
    EXPECT_TRUE(shows("pasted text, line 1: The number of cells here is 80"));
    const QByteArray newer = R"({"format": "tansaku", "version": 99})";
    drop(fileWith("next.tansaku", newer));
    EXPECT_TRUE(shows("next.tansaku, line 1: This file is from a newer Tansaku"));
    screenshot("bad-input");
    EXPECT_TRUE(workspace().document() == before);
    EXPECT_TRUE(workspace().path().isEmpty());
    EXPECT_EQ(contentOf(scratch("next.tansaku")), newer);
}

TEST_F(Files, SayWhatCopyAndExportDropAndAskBeforeOverwriting) {
    const QString path = fileWith("sheet.csv", "precious");
    paste("=A1\n" + small);
    press(Qt::Key_C, Qt::ControlModifier);
    ASSERT_TRUE(soonShows("Copied.\nThe title is left out."));
    EXPECT_EQ(QGuiApplication::clipboard()->text(), small);

    click("Menu");
    click("Share");
    click("Save as text");
    screenshot("export-menu");
    click("Spreadsheet");
    EXPECT_EQ(fileDialog().selectedFiles(), QStringList{scratch("=A1.csv")});
    EXPECT_EQ(fileDialog().selectedNameFilter(), "CSV files (*.csv)");
    answerFileDialog("sheet");
    ASSERT_TRUE(soonShows("“sheet.csv” already exists."));
    screenshot("overwrite");
    EXPECT_EQ(contentOf(path), "precious");
    click("Replace");
    ASSERT_TRUE(soonShows("Exported as sheet.csv.\nThe title is left out."));
    screenshot("exported");
    EXPECT_EQ(contentOf(path), ",1,,\n,,2,\n,3,,\n,,3,\n");
}

TEST_F(Files, ReopenAtTheSavedStep) {
    for (const bool fromPosition : {false, true}) {
        load("sudoku-gentle");
        workspace().choice()->setSeed(7);
        workspace().play({{Change::Layer::Values, 0, 5}});
        studio().setMode(Studio::WatchMode);
        if (fromPosition) {
            studio().watchFromPosition();
        }
        studio().transport()->goTo(40);
        ASSERT_TRUE(eventually([&] { return studio().run()->step() == 40; }));
        const files::Document saved = studio().snapshot();
        const QString sentence = textOf("sentence");
        documents().saveAs(QUrl::fromLocalFile(scratch("step.tansaku")));
        ASSERT_TRUE(soonShows("Saved as step.tansaku."));

        load("sudoku-tiny");
        studio().setMode(Studio::DrawMode);
        drop(scratch("step.tansaku"));
        ASSERT_TRUE(eventually([&] { return studio().run()->step() == 40; }));
        EXPECT_EQ(studio().handedOver(), fromPosition);
        EXPECT_TRUE(studio().snapshot() == saved);
        EXPECT_EQ(textOf("sentence"), sentence);
    }
}

TEST_F(Files, AskBeforeUnsavedWorkIsReplacedOrClosed) {
    studio().preferences()->remember(scratch("earlier"));
    workspace().setTitle("Mine");
    paste(small);
    ASSERT_TRUE(shows("“Mine” is not saved in any file."));
    screenshot("unsaved");
    press(Qt::Key_Escape);
    EXPECT_EQ(workspace().title(), "Mine");

    paste(small);
    click("Save");
    answerFileDialog("");
    EXPECT_EQ(documents().prompt().text, "");
    EXPECT_EQ(workspace().title(), "Mine");

    paste(small);
    click("Save");
    answerFileDialog("week 1.2");
    ASSERT_TRUE(eventually([&] { return line() == small; }));
    EXPECT_EQ(files::readFile(scratch("week 1.2.tansaku")).entries.at(0).document.title, "Mine");

    workspace().setTitle("First");
    studio().workspaceOf(PuzzleKind::Maze).setTitle("Second");
    window().close();
    click("Discard changes");
    EXPECT_TRUE(shows("“Second” is not saved"));
    click("Cancel");
    EXPECT_TRUE(window().isVisible());
    window().close();
    click("Discard changes");
    click("Discard changes");
    EXPECT_TRUE(eventually([&] { return !window().isVisible(); }));
}

TEST_F(Files, KeepTheOldFileAndTheWorkInAReadOnlyFolder) {
    const QByteArray old = files::write({.puzzle = {}, .title = "Old"}, "tansaku").text.toUtf8();
    const QString path = fileWith("kept.tansaku", old);
    drop(path);
    workspace().setTitle("New");
    const QFile::Permissions usual = QFile::permissions(scratch(""));
    QFile::setPermissions(scratch(""), QFile::Permissions(0x5555));
    // Root may write anywhere, so it saves as nobody.
    const uid_t user = geteuid();
    ASSERT_EQ(seteuid(user == 0 ? 65534 : user), 0);
    window().close();
    click("Save");
    const bool told = soonShows("kept.tansaku could not be saved: Permission denied");
    ASSERT_EQ(seteuid(user), 0);
    QFile::setPermissions(scratch(""), usual);
    EXPECT_TRUE(told);
    screenshot("read-only");
    EXPECT_TRUE(window().isVisible());
    EXPECT_TRUE(workspace().modified());
    EXPECT_EQ(contentOf(path), old);
}

TEST_F(Files, StayUnsavedWhenEditedDuringASave) {
    workspace().setTitle("Saved");
    documents().saveAs(QUrl::fromLocalFile(scratch("race.tansaku")));
    workspace().setTitle("Later");
    ASSERT_TRUE(soonShows("Saved as"));
    EXPECT_TRUE(workspace().modified());
    press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return !workspace().modified(); }));
    EXPECT_TRUE(contentOf(scratch("race.tansaku")).contains("Later"));
}

TEST_F(Files, GiveAGeneratedPuzzleNoPathAndNoOldTitle) {
    const QByteArray game = savedGame();
    const QString path = fileWith("game.tansaku", game);
    drop(path);
    EXPECT_EQ(window().title(), "game.tansaku – Monday – Tansaku");
    click("Draw");
    click("New puzzle");
    ASSERT_TRUE(eventually([&] { return workspace().modified(); }));
    EXPECT_EQ(window().title(), "• Untitled – Tansaku");
    press(Qt::Key_S, Qt::ControlModifier);
    answerFileDialog("");
    EXPECT_EQ(contentOf(path), game);

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(window().title(), "game.tansaku – Monday – Tansaku");
    EXPECT_EQ(workspace().game().played, 1);
    workspace().play({{Change::Layer::Values, 2, 4}});
    click("New puzzle");
    ASSERT_TRUE(soonShows("“game.tansaku” has changes that are not saved."));
    click("Save");
    ASSERT_TRUE(eventually([&] { return workspace().fileName().isEmpty(); }));
    EXPECT_EQ(files::readFile(path).entries.at(0).document.game.played, 2);

    for (const bool pasted : {true, false}) {
        documents().answerCancel();
        load("sudoku-tiny");
        drop(path);
        pasted ? paste(large) : documents().choose(documents().library(), 0);
        EXPECT_EQ(workspace().path() + workspace().fileName(), "");
        EXPECT_NE(workspace().title(), "Monday");
    }
}

TEST_F(Files, AskBeforeAnEditedPuzzleReplacesASavedGame) {
    const QString path = fileWith("game.tansaku", savedGame());
    drop(path);
    workspace().draw(*sudoku::emptyPuzzle(4));
    press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(soonShows("“game.tansaku” holds a game"));
    EXPECT_EQ(contentOf(path), savedGame());
    click("Replace");
    ASSERT_TRUE(soonShows("Saved as game.tansaku."));
    EXPECT_NE(contentOf(path), savedGame());
}

TEST_F(Files, AskBeforeARestartedGameReplacesASavedOne) {
    const QString path = fileWith("game.tansaku", savedGame());
    drop(path);
    workspace().rewindGame(0);
    workspace().play({{Change::Layer::Colours, 2, 1}});
    press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(soonShows("“game.tansaku” holds the game as it was before you started again."));
    EXPECT_EQ(contentOf(path), savedGame());
}

TEST_F(Files, AskBeforeANewPuzzleReplacesADrawingButNotAGeneratedOne) {
    click("Draw");
    for (int round = 0; round < 2; ++round) {
        click("Clear");
        const std::shared_ptr<Origin> before = workspace().origin();
        click("New puzzle");
        ASSERT_TRUE(eventually([&] { return workspace().origin() != before; }));
    }
    click("Clear");
    clickOn({0});
    type("1");
    click("New puzzle");
    ASSERT_TRUE(soonShows("This puzzle is not saved in any file."));
    EXPECT_EQ(std::get<sudoku::Puzzle>(workspace().puzzle()).givens[0], 1);
}

TEST_F(Files, WarnWithoutCoveringTheBoard) {
    click("Draw");
    paste("a1 b5 c8");
    ASSERT_TRUE(soonShows("No size is given"));
    const QQuickItem* words = find(studio().notice());
    EXPECT_TRUE(eventually([&] {
        return words->mapToScene({0, words->height()}).y() < find("board")->mapToScene({}).y();
    }));
    screenshot("warning");
    click("Maze");
    EXPECT_FALSE(shows("No size is given"));
}

TEST_F(Files, AskWhenTheFileChangedOnDiskAndOfferACopy) {
    const QString path = fileWith("game.tansaku", savedGame());
    drop(path);
    // Two saves in a row are no change by anyone else.
    for (const char* title : {"One", "Two"}) {
        workspace().setTitle(title);
        documents().save();
    }
    ASSERT_TRUE(eventually([&] { return !workspace().modified(); }));

    const QByteArray theirs = contentOf(path).replace("Two", "Six");
    ASSERT_FALSE(files::saveAtomically(path, theirs));
    workspace().setTitle("Mine");
    window().close();
    click("Save");
    ASSERT_TRUE(soonShows("has changed “game.tansaku”"));
    screenshot("changed-on-disk");
    click("Cancel");
    EXPECT_TRUE(window().isVisible());
    press(Qt::Key_S, Qt::ControlModifier);
    click("Save a copy…");
    answerFileDialog(fileDialog().selectedFiles().at(0));
    ASSERT_TRUE(soonShows("Saved as game (copy).tansaku."));
    EXPECT_EQ(contentOf(path), theirs);

    const QString copy = scratch("game (copy).tansaku");
    ASSERT_FALSE(files::saveAtomically(copy, theirs));
    press(Qt::Key_S, Qt::ControlModifier);
    click("Replace");
    EXPECT_TRUE(eventually([&] { return contentOf(copy).contains("Mine"); }));
}

TEST_F(Files, OpenAndSaveUnderANameThatIsNotUtf8) {
    const QString path = files::pathFrom(scratch("").toUtf8() + "/\x90\x94.tansaku");
    ASSERT_FALSE(files::saveAtomically(path, savedGame()));
    documents().open(QUrl::fromEncoded("file://" + scratch("").toUtf8() + "/%90%94.tansaku"));
    ASSERT_TRUE(eventually([&] { return workspace().title() == "Monday"; }));
    workspace().setTitle("Tuesday");
    press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(soonShows("Saved as"));
    EXPECT_EQ(files::readFile(path).entries.at(0).document.title, "Tuesday");
    EXPECT_EQ(unlink(files::bytesOf(path).constData()), 0) << "Qt could not clear it away";
}

TEST_F(Files, ListFiftyThousandAndNameTheBadLine) {
    drop(fileWith("many.sdm", large.repeated(2) + large.mid(1) + large.repeated(49'997) + small));
    ASSERT_TRUE(soonShows("many.sdm: 50,000 puzzles"));
    EXPECT_TRUE(shows("many.sdm, line 3: The number of cells here is 80"));
    screenshot("list");
    press(Qt::Key_End);
    ASSERT_TRUE(soonShows("line 50,001"));
    const auto isThumbnail = [](const QQuickItem* item) {
        return item->inherits("tansaku::Thumbnail");
    };
    EXPECT_THAT(std::ranges::count_if(items(), isThumbnail),
                ::testing::AllOf(::testing::Gt(5), ::testing::Lt(100)));
    press(Qt::Key_Return);
    EXPECT_EQ(line(), small);
}

TEST(Preferences, ComeBackAtTheNextLaunch) {
    Preferences first;
    Preferences second;
    first.persist();
    second.persist();
    first.setProperty("theme", "dark");
    first.setProperty("window", QRect(10, 20, 1000, 700));
    second.remember("/puzzles/one, two.sdk");
    Preferences next;
    next.persist();
    EXPECT_EQ(next.theme, "dark");
    EXPECT_EQ(next.window, QRect(10, 20, 1000, 700));
    EXPECT_EQ(next.recentFiles, QStringList{"/puzzles/one, two.sdk"});
}

} // namespace
} // namespace tansaku
