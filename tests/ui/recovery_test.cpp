// The copies of unsaved work, and their offer after a crash.

#include "app/files/saving.h"
#include "tests/ui/window_test.h"

namespace tansaku {
namespace {

class Copies : public WindowTest {
protected:
    [[nodiscard]] DocumentManager& documents() const { return *studio().documents(); }

    [[nodiscard]] int copies() const {
        int found = 0;
        for (const QFileInfo& folder :
             QDir(scratch("")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            found += static_cast<int>(QDir(folder.filePath()).entryList({"*.tansaku"}).size());
        }
        return found;
    }

    void leave(const QString& name, const QByteArray& content) const {
        QDir(scratch("")).mkpath(QFileInfo(name).path());
        EXPECT_FALSE(files::saveAtomically(scratch(name), content));
    }

    static QByteArray copyOf(const files::Document& document) {
        return files::write(document, "tansaku").text.toUtf8();
    }
};

TEST_F(Copies, OfALostWindowAreOfferedButNotOfALivingOne) {
    Workspace living({.puzzle = {}, .title = "Living"});
    Recovery livingCopies({&living});
    livingCopies.start(scratch(""));
    living.setNotes("unsaved");
    Workspace lost({.puzzle = {}});
    lost.load({.puzzle = {}, .title = "Lost"}, {.name = "week 1.tansaku"});
    {
        Recovery lostCopies({&lost});
        lostCopies.start(scratch(""));
        lost.play({{Change::Layer::Values, 3, 7}});
        ASSERT_TRUE(eventually([&] { return copies() == 2; }));
    }
    documents().recovery().start(scratch(""));
    ASSERT_EQ(documents().recoverable().size(), 1);
    ASSERT_TRUE(eventually([&] { return shows("week 1.tansaku, “Lost”, 9×9 sudoku, moves: 1."); }));
    click("Restore");
    EXPECT_TRUE(studio().workspace()->game() == lost.game());
    EXPECT_TRUE(studio().workspace()->modified());
    EXPECT_TRUE(documents().recoverable().isEmpty());
    EXPECT_EQ(copies(), 2) << "the restored work has a copy again, beside the living window's";
    livingCopies.finish();
    EXPECT_EQ(copies(), 1);
}

TEST_F(Copies, ADamagedOneOrAnotherComputersLockHidesNone) {
    leave("a/sudoku.tansaku", copyOf({}).left(60));
    leave("a/queens.tansaku", copyOf({.puzzle = queens::Puzzle{3, 5}}));
    leave("a/lock", "");
    leave("b/maze.tansaku",
          copyOf({.puzzle = maze::uniformPuzzle(3, 2, {maze::Operation::Add, 1})}));
    leave("b/lock", "1\ntansaku\nlab-7\n0123456789abcdef0123456789abcdef\n1-2-3\n");
    documents().recovery().start(scratch(""));
    ASSERT_TRUE(eventually([&] { return shows("queens in a cube of 5."); }));
    EXPECT_TRUE(shows("3×2 maze. It was left by the computer lab-7"));
    EXPECT_TRUE(shows("cannot be restored. sudoku.tansaku, line "));
    screenshot("recovery");
    click("Restore");
    click("Restore");
    EXPECT_TRUE(studio().workspaceOf(PuzzleKind::Queens).puzzle() == Puzzle(queens::Puzzle{3, 5}));
    EXPECT_EQ(std::get<maze::Puzzle>(studio().workspaceOf(PuzzleKind::Maze).puzzle()).width, 3);
    click("Later");
    EXPECT_FALSE(shows("cannot be restored"));
    EXPECT_TRUE(QFile::exists(scratch("a/sudoku.tansaku")));
    EXPECT_FALSE(QFile::exists(scratch("b")));
}

} // namespace
} // namespace tansaku
