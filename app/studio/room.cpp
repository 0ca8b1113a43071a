#include "app/studio/room.h"

#include "app/maze/studio/maze_drawing.h"
#include "app/queens/studio/queens_drawing.h"
#include "app/subset/studio/subset_drawing.h"
#include "app/sudoku/studio/sudoku_drawing.h"
#include "app/maze/studio/maze_play.h"
#include "app/queens/studio/queens_play.h"
#include "app/sudoku/studio/sudoku_play.h"

namespace tansaku {

Stages makeStages(Workspace& workspace) {
    switch (kindOf(workspace.puzzle())) {
    case PuzzleKind::Sudoku:
        return {new SudokuDrawing(workspace), new SudokuPlay(workspace)};
    case PuzzleKind::Queens:
        return {new QueensDrawing(workspace), new QueensPlay(workspace)};
    case PuzzleKind::Maze:
        return {new MazeDrawing(workspace), new MazePlay(workspace)};
    case PuzzleKind::Subset:
        break;
    }
    return {new SubsetDrawing(workspace)};
}

} // namespace tansaku
