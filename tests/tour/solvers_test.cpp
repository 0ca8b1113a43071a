// The tour's stops for someone's own program. They come last, since it stays among the engines.

#include "app/studio/documents/library.h"
#include "app/studio/solvers/solvers.h"
#include "tests/app/programs/solver_files.h"
#include "tests/tour/tour.h"

namespace tansaku {
namespace {

using namespace tansaku::testing;

class Solving : public Tour {
protected:
    void watch(std::string_view puzzle, const QByteArray& text, bool plain = false) {
        studio().setProperty("presenting", false);
        studio().load(builtInPuzzle(puzzle).value());
        studio().solvers()->choose(folder.python(text, plain));
        await([&] { return studio().run()->finished(); });
        settle();
    }
    void findBug() const {
        studio().solvers()->hunt()->start();
        await([&] { return studio().run()->program()->atMistake(); });
    }

    SolverFolder folder;
};

TEST_F(Solving, EachState) {
    const QByteArray forgetful =
        starterWith(PuzzleKind::Sudoku, "backtracking", {{"grid[cell] = 0", "print(cell)"}});
    visitWithMenus("solver-wrong", [&] { watch("sudoku-gentle", forgetful); });
    visit("solver-bug", [&] {
        watch("sudoku-gentle", forgetful);
        findBug();
    });
    visit("solver-bug-presented", [&] {
        watch("sudoku-gentle", forgetful);
        findBug();
        studio().preferences()->setProperty("presentedPanels",
                                            QStringList{"board", "tree", "code"});
        studio().setProperty("presenting", true);
    });
    visit("solver-cube-saved", [&] {
        watch("queens-cube-4", starterWith(PuzzleKind::Queens, "backtracking",
                                           {{"later[place:]", "later[place + 9:]"}}));
        folder.write(studio().run()->program()->name(), "");
        await([&] { return studio().solvers()->outdated(); });
    });
    visit("solver-overestimate", [&] {
        watch("tiles-eight",
              starterWith(PuzzleKind::Tiles, "best-first", {{"+ estimate", "+ 9 * estimate"}}));
        findBug();
    });
    visit("solver-crash", [&] {
        watch("maze-3",
              starterWith(PuzzleKind::Maze, "backtracking", {{"route[-1:]", "route[-1]"}}));
    });
    visit("solver-plain", [&] { watch("sudoku-gentle", judgedSudoku, true); });
    visit("solver-command", [&] {
        watch("sudoku-gentle", forgetful);
        click("solver");
        click("Run a command…");
    });
    visit("solver-check", [&] {
        watch("sudoku-gentle", forgetful);
        click("solver");
        click("Check on many puzzles…");
        await([&] { return studio().solvers()->check()->hasPuzzle(); });
    });
    visit("solver-gallery", [&] {
        watch("sudoku-gentle", forgetful);
        click("engine");
    });
}

} // namespace
} // namespace tansaku
