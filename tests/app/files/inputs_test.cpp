// The corpus of forms in which people hold puzzles.

#include "tests/app/files/sudoku_samples.h"
#include "tests/support/corpus.h"

namespace tansaku::files {
namespace {

/// Under a name that gives nothing away.
Reading readInput(const std::string& name) {
    return readBytes(QByteArray::fromStdString(corpus::text("inputs/" + name)), "input");
}

/// As the corpus writes it.
QString summaryOf(const Document& document) {
    const auto* board = std::get_if<queens::Puzzle>(&document.puzzle);
    if (board == nullptr) {
        return givensOf(document);
    }
    const auto listOf = [&](const std::vector<int>& cells, bool byColumn) {
        QStringList points;
        for (const int cell : cells) {
            points << QString("(%1,%2)").arg(board->pointOf(cell)[0]).arg(board->pointOf(cell)[1]);
        }
        if (byColumn) {
            points.sort();
        }
        return points.join("");
    };
    return "board " + QString::number(board->size) +
           (board->fixed.empty() ? " forbidden " + listOf(board->forbidden, false)
                                 : ":" + listOf(board->fixed, true));
}

TEST(InputCorpus, EachFormIsReadOrRefusedByName) {
    TANSAKU_NEEDS_CORPUS();
    for (const std::vector<std::string>& row : corpus::table("inputs/expected.tsv")) {
        SCOPED_TRACE(row[0]);
        const Reading reading = readInput(row[0]);
        QStringList found;
        for (const Entry& entry : reading.entries) {
            found << summaryOf(entry.document);
        }
        if (row[3] == "refuse") {
            EXPECT_TRUE(found.isEmpty());
            EXPECT_THAT(reading.problems.join(u' ').toStdString(), ::testing::HasSubstr(row[4]));
            continue;
        }
        EXPECT_EQ(reading.problems.join(u' '), "");
        ASSERT_EQ(found.join(u',').toStdString(), row[4]);
        if (row.size() > 5 && !row[5].empty()) {
            const Outcome outcome =
                solve(reading.entries[0].document.puzzle, "dlx", {.goal = Goal::Unique});
            EXPECT_EQ(toDecimal(*outcome.count), row[5]);
        }
    }
}

TEST(InputCorpus, KeepsCentreNotesAndTakesAMazeWithNoBestYet) {
    TANSAKU_NEEDS_CORPUS();
    for (const char* name : {"opensudoku-centre-notes.xml", "opensudoku2.xml"}) {
        const Document document = onlyDocument(readInput(name));
        EXPECT_EQ(positionOf(document.puzzle, document.game).marks[1], 0b110) << name;
    }
    const Reading maze = readInput("maze-no-best-yet.txt");
    EXPECT_EQ(solve(onlyDocument(maze).puzzle, "backtrack", {.goal = Goal::Best}).value, 12);
    EXPECT_TRUE(maze.notices.isEmpty());
}

} // namespace
} // namespace tansaku::files
