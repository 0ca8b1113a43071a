#include "app/files/writing.h"

#include "app/files/native.h"
#include "app/files/readers.h"
#include "app/files/sudoku/writers.h"
#include "engine/sudoku/encodings/exports.h"
#include "engine/sudoku/encodings/sql.h"

#include <algorithm>

namespace tansaku::files {
namespace {

/// What a format holds besides the bare puzzle.
enum Holds : std::uint8_t {
    nothingElse = 0,
    titleAndNotes = 1,
    /// Entries and pencil marks, apart from the givens.
    position = 2,
    /// Restricted candidates. Entries and pencil marks become such candidates.
    candidates = 4,
    boxShape = 8,
    /// The puzzle's own rules in full, with its boxes and candidates, for a solver to read.
    encoding = 16,
};

struct Writer {
    const char* id;
    PuzzleKind kind;
    const char* name;
    const char* extension;
    int holds;
    QString (*text)(const Document&);
};

const sudoku::Puzzle& sudokuOf(const Document& document) {
    return std::get<sudoku::Puzzle>(document.puzzle);
}

QString sudokuLine(const Document& document) {
    return QString::fromStdString(sudoku::toLine(sudokuOf(document).givens) + '\n');
}

QString sudokuGrid(const Document& document) {
    return numberRows(sudokuOf(document).givens, sudokuOf(document).size(), u' ', "0");
}

QString sudokuBoxed(const Document& document) {
    return boxedDigits(sudokuOf(document), sudokuOf(document).givens);
}

/// Numbers alone: with no title in it, nothing can pass for a formula.
QString sudokuSheet(const Document& document) {
    return numberRows(sudokuOf(document).givens, sudokuOf(document).size(), u',', {});
}

template <std::string (*Encode)(const sudoku::Puzzle&)> QString encoded(const Document& document) {
    return QString::fromStdString(Encode(sudokuOf(document)));
}

QString mazeFile(const Document& document) {
    const auto& puzzle = std::get<maze::Puzzle>(document.puzzle);
    QString text = fill("%1 %2\n", puzzle.width, puzzle.height);
    for (int road = 0; road < puzzle.roadCount(); ++road) {
        const int next = (road + 1) % ((2 * puzzle.width) - 1);
        text +=
            tokenOf(puzzle.roads[road]) + (next == 0 || next == puzzle.width - 1 ? u'\n' : u' ');
    }
    const std::vector<int> walked =
        puzzle.walked.empty() ? std::vector{puzzle.starts.front()} : puzzle.walked;
    text += QString::number(walked.size());
    for (const int junction : walked) {
        text += fill(" %1", junction);
    }
    return text + fill(" %1\n", puzzle.ends.back());
}

QString queensHeader(const queens::Puzzle& puzzle) {
    return fill(puzzle.dimensions == 3 ? "cube %1\n" : "board %1\n", puzzle.size);
}

QString queensList(const Document& document) {
    const auto& puzzle = std::get<queens::Puzzle>(document.puzzle);
    const auto listOf = [&](const char* heading, const std::vector<int>& cells) {
        QString text = cells.empty() ? "" : heading;
        for (const int cell : cells) {
            const auto [x, y, z] = puzzle.pointOf(cell);
            text += puzzle.dimensions == 3 ? fill("%1 %2 %3\n", x, y, z) : fill("%1 %2\n", x, y);
        }
        return text;
    };
    return queensHeader(puzzle) + listOf("queens\n", puzzle.fixed) +
           listOf("forbidden\n", puzzle.forbidden);
}

QString queensLayers(const Document& document) {
    const auto& puzzle = std::get<queens::Puzzle>(document.puzzle);
    QString text = queensHeader(puzzle);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const auto [x, y, z] = puzzle.pointOf(cell);
        if (puzzle.dimensions == 3 && x == 0 && y == 0) {
            text += fill("\nz=%1\n", z);
        }
        const char16_t empty = std::ranges::binary_search(puzzle.forbidden, cell) ? u'x' : u'.';
        text += std::ranges::binary_search(puzzle.fixed, cell) ? u'Q' : empty;
        text += x + 1 == puzzle.size ? u'\n' : u' ';
    }
    return text;
}

using enum PuzzleKind;
constexpr std::array writers{
    Writer{"line", Sudoku, QT_TRANSLATE_NOOP("files", "One line"), "txt", nothingElse, sudokuLine},
    Writer{"grid", Sudoku, QT_TRANSLATE_NOOP("files", "Rows of numbers"), "txt", nothingElse,
           sudokuGrid},
    Writer{"boxed", Sudoku, QT_TRANSLATE_NOOP("files", "Grid with borders"), "txt", boxShape,
           sudokuBoxed},
    Writer{"pencilmarks", Sudoku, QT_TRANSLATE_NOOP("files", "Pencil marks"), "txt",
           candidates | boxShape, pencilMarkGrid},
    Writer{"pencilmarks-line", Sudoku, QT_TRANSLATE_NOOP("files", "Pencil marks on one line"),
           "txt", candidates, pencilMarkLine},
    Writer{"sdk", Sudoku, QT_TRANSLATE_NOOP("files", "SadMan and SudoCue"), "sdk",
           titleAndNotes | position, sdkFile},
    Writer{"csv", Sudoku, QT_TRANSLATE_NOOP("files", "Spreadsheet"), "csv", nothingElse,
           sudokuSheet},
    Writer{"cnf", Sudoku, QT_TRANSLATE_NOOP("files", "DIMACS CNF, for SAT solvers"), "cnf",
           encoding, encoded<sudoku::cnfFile>},
    Writer{"wcnf", Sudoku, QT_TRANSLATE_NOOP("files", "Weighted CNF, for MaxSAT solvers"), "wcnf",
           encoding, encoded<sudoku::wcnfFile>},
    Writer{"wcnf-2022", Sudoku, QT_TRANSLATE_NOOP("files", "Weighted CNF of 2022, with no header"),
           "wcnf", encoding, encoded<sudoku::wcnf2022File>},
    Writer{"opb", Sudoku, QT_TRANSLATE_NOOP("files", "OPB, for pseudo-Boolean solvers"), "opb",
           encoding, encoded<sudoku::opbFile>},
    Writer{"lp", Sudoku, QT_TRANSLATE_NOOP("files", "CPLEX LP, for integer programming"), "lp",
           encoding, encoded<sudoku::lpFile>},
    Writer{"sql", Sudoku, QT_TRANSLATE_NOOP("files", "SQL script, for SQLite"), "sql", encoding,
           encoded<sudoku::sqlScript>},
    Writer{"col", Sudoku, QT_TRANSLATE_NOOP("files", "DIMACS graph, for colouring"), "col",
           encoding, encoded<sudoku::graphFile>},
    Writer{"qubo", Sudoku, QT_TRANSLATE_NOOP("files", "QUBO coefficients, for annealers"), "qubo",
           encoding, encoded<sudoku::quboFile>},
    Writer{"queens", Queens, QT_TRANSLATE_NOOP("files", "List of coordinates"), "txt", nothingElse,
           queensList},
    Writer{"layers", Queens, QT_TRANSLATE_NOOP("files", "Layers of Q and dots"), "txt", nothingElse,
           queensLayers},
    Writer{"maze", Maze, QT_TRANSLATE_NOOP("files", "challerunF maze"), "txt", nothingElse,
           mazeFile},
};

void addSudokuLosses(const Document& document, int holds, QStringList& dropped) {
    const sudoku::Puzzle& puzzle = sudokuOf(document);
    if ((holds & boxShape) == 0 && puzzle.boxRows > puzzle.boxColumns) {
        dropped.append(translate("files", "The shape of the boxes is left out: they will be read "
                                          "as wider than tall."));
    }
    if ((holds & candidates) == 0) {
        if (!puzzle.candidates.empty()) {
            dropped.append(translate("files", "The restricted candidates are left out."));
        }
        return;
    }
    const std::vector<sudoku::Digits> written = candidatesOf(document);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        if (puzzle.givens[cell] == 0 && std::popcount(written[cell]) <= 1) {
            dropped.append(translate("files",
                                     "A cell with one candidate cannot be told from a given, "
                                     "nor always one with none from a blank."));
            break;
        }
    }
}

void addGameLosses(const Document& document, int holds, QStringList& dropped) {
    if (document.game == Game{}) {
        return;
    }
    if ((holds & position) != 0) {
        dropped.append(
            translate("files", "The order of the moves, the colours and the clock are left out."));
    } else if ((holds & candidates) != 0) {
        dropped.append(translate("files", "The player's entries and pencil marks become part of "
                                          "the puzzle, and the rest of the game is left out."));
    } else {
        dropped.append(translate("files", "The player's entries and marks are left out."));
    }
}

QStringList lossesOf(const Document& document, int holds) {
    QStringList dropped;
    if ((holds & titleAndNotes) == 0 && !document.title.isEmpty()) {
        dropped.append(translate("files", "The title is left out."));
    }
    if ((holds & titleAndNotes) == 0 && !document.notes.isEmpty()) {
        dropped.append(translate("files", "The notes are left out."));
    }
    if (kindOf(document.puzzle) == Sudoku && (holds & encoding) == 0) {
        addSudokuLosses(document, holds, dropped);
    }
    if (const auto* roads = std::get_if<maze::Puzzle>(&document.puzzle);
        roads != nullptr && roads->endsMustDiffer()) {
        dropped.append(translate(
            "files", "The choice of starts and goals is left out: only one of each is kept."));
    }
    addGameLosses(document, holds, dropped);
    if (document.view) {
        dropped.append(translate("files", "The view of the search is left out."));
    }
    return dropped;
}

QStringList warningsFor(const Document& document) {
    const auto* puzzle = std::get_if<maze::Puzzle>(&document.puzzle);
    const auto anyRoad = [&](const auto& test) {
        return puzzle != nullptr && std::ranges::any_of(puzzle->roads, test);
    };
    QStringList warnings;
    if (anyRoad([](const maze::Road& road) { return !road.exists(); })) {
        warnings.append(
            translate("files", "challerunF cannot read a maze with a missing road. Such roads are "
                               "written as dots, which only Tansaku reads."));
    }
    if (anyRoad([](const maze::Road& road) {
            return road == maze::Road{maze::Operation::Multiply, 0} ||
                   road.operand > std::numeric_limits<std::int32_t>::max();
        })) {
        warnings.append(translate("files", "challerunF cannot solve this maze: it takes no ×0, and "
                                           "no number above 2,147,483,647."));
    }
    return warnings;
}

} // namespace

std::vector<Format> formatsFor(PuzzleKind kind) {
    std::vector<Format> formats;
    for (const Writer& writer : writers) {
        if (writer.kind == kind) {
            formats.push_back({writer.id, translate("files", writer.name), writer.extension,
                               (writer.holds & encoding) != 0});
        }
    }
    formats.push_back({"tansaku", translate("files", "Tansaku file"), "tansaku"});
    return formats;
}

Written write(const Document& document, const QString& formatId) {
    if (formatId == u"tansaku") {
        return writeNative(document);
    }
    for (const Writer& writer : writers) {
        if (writer.kind == kindOf(document.puzzle) && formatId == QLatin1String(writer.id)) {
            return {writer.text(document), lossesOf(document, writer.holds), warningsFor(document)};
        }
    }
    throw std::invalid_argument("this puzzle has no format " + formatId.toStdString());
}

} // namespace tansaku::files
