// Each picture is read back as a student would read it, and held against the rules.

#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/solver/diagrams/diagram.h"
#include "engine/sudoku/methods/solver/sat/replay.h"
#include "tests/engine/sudoku/method_checks.h"
#include "tests/support/random_puzzles.h"

#include <gmock/gmock.h>

#include <bit>
#include <map>
#include <numeric>
#include <set>

namespace tansaku::sudoku {
namespace {

using Style = Graph::Vertex::Style;

constexpr std::string_view tiny = "2.....4..2.....1";
constexpr std::string_view twoGivens = "1.........2.....";

/// The frames of the steps whose sentence holds these words.
std::vector<Frame> framesSaying(std::string_view words, const Puzzle& puzzle,
                                std::string_view engine, const Request& request = {}) {
    const testing::Recording recording(puzzle, engine, request);
    std::vector<Frame> frames;
    for (StepNumber step = 1; step < recording.trace.lastStep(); ++step) {
        if (Frame frame = recording.trace.frameAt(step);
            std::string_view(frame.sentence.text.source).find(words) != std::string_view::npos) {
            frames.push_back(std::move(frame));
        }
    }
    EXPECT_FALSE(frames.empty()) << words;
    return frames;
}

const Graph& graphOf(const Frame& frame) {
    return std::get<Graph>(*frame.pictures.at(0));
}

Digits coloursAround(const Puzzle& puzzle, const Frame& frame, int cell) {
    Digits colours = 0;
    for (const int peer : Geometry::of(puzzle).peers[cell]) {
        colours |= frame.values[peer] != 0 ? digitBit(frame.values[peer]) : 0;
    }
    return colours;
}

TEST(ColouringPicture, FillsEachVertexWithItsNeighboursColoursAndPointsAtThoseThatChanged) {
    Random random(3);
    const Puzzle puzzle = testing::randomSudoku(random, 6, 26);
    const std::vector<Frame> frames =
        framesSaying("", puzzle, "colouring", {.goal = Goal::Count, .nodeLimit = 60});
    int arrows = 0;
    for (std::size_t step = 1; step < frames.size(); ++step) {
        const Frame& frame = frames[step];
        const Graph& graph = graphOf(frame);
        std::set<int> changed;
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            ASSERT_EQ(graph.vertices[cell].colour, frame.values[cell]);
            ASSERT_EQ(std::get<Overlay>(*frame.pictures[1]).numbers[cell], frame.values[cell]);
            if (frame.values[cell] == 0 && frames[step - 1].values[cell] == 0) {
                ASSERT_EQ(graph.vertices[cell].wedges, coloursAround(puzzle, frame, cell));
                if (graph.vertices[cell].wedges != coloursAround(puzzle, frames[step - 1], cell)) {
                    changed.insert(cell);
                }
            }
        }
        std::set<int> pointedAt;
        for (const Graph::Link& link : graph.links) {
            if (link.arrow) {
                pointedAt.insert(link.to);
                ++arrows;
            }
        }
        if (frame.pictures[0] != frames[step - 1].pictures[0]) {
            ASSERT_EQ(pointedAt, changed) << "step " << frame.step;
        }
    }
    EXPECT_GT(arrows, 0);
}

/// A decision diagram of at most 16 variables, from its picture alone.
class DrawnDiagram {
public:
    DrawnDiagram(const Graph& graph, bool suppressed) : graph_(graph), suppressed_(suppressed) {
        for (const Graph::Box& box : graph.boxes) {
            if (box.label.size() == 1) {
                columns_.push_back(box.area.x + box.area.width);
            }
        }
    }

    /// Bit v says whether variable v is true.
    [[nodiscard]] bool accepts(unsigned choices) const {
        int vertex = std::ranges::find(graph_.links, true, &Graph::Link::arrow)->to;
        for (int variable = 0; variable < std::ssize(columns_); ++variable) {
            const bool high = ((choices >> variable) & 1U) != 0;
            if (variableOf(vertex) != variable) {
                if (high && suppressed_) {
                    return false;
                }
                continue;
            }
            const auto edge = std::ranges::find_if(graph_.links, [&](const Graph::Link& link) {
                return link.from == vertex && link.dashed != high && link.tone != Tone::Bad;
            });
            if (edge == graph_.links.end()) {
                return false;
            }
            vertex = edge->to;
        }
        return graph_.vertices[vertex].label == "⊤";
    }

    /// The variable of each node in these styles.
    [[nodiscard]] std::multiset<int> nodes(Style first, Style second) const {
        std::multiset<int> variables;
        for (int index = 0; index < std::ssize(graph_.vertices); ++index) {
            const Graph::Vertex& vertex = graph_.vertices[index];
            if (vertex.size > 0 && !vertex.square &&
                (vertex.style == first || vertex.style == second)) {
                variables.insert(variableOf(index));
            }
        }
        return variables;
    }

    [[nodiscard]] bool marksAnything() const {
        return std::ranges::any_of(graph_.links,
                                   [](const Graph::Link& link) { return link.tone > Tone::Faint; });
    }

private:
    [[nodiscard]] int variableOf(int vertex) const {
        return static_cast<int>(std::ranges::lower_bound(columns_, graph_.vertices[vertex].x) -
                                columns_.begin());
    }

    const Graph& graph_;
    bool suppressed_;
    std::vector<float> columns_;
};

void expectTrueDiagrams(std::string_view line, std::string_view engine) {
    const Puzzle puzzle = fromLine(line);
    const ExactCover cover(puzzle);
    const std::vector<ExactCover::Group> rules = groupsByLastVariable(cover);
    const std::vector<Frame> frames = framesSaying("", puzzle, engine);
    std::vector<unsigned> kept(1U << cover.options.size());
    std::iota(kept.begin(), kept.end(), 0U);
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        SCOPED_TRACE(rule);
        const DrawnDiagram before(graphOf(frames[rule]), engine == "zdd");
        const DrawnDiagram after(graphOf(frames[rule + 1]), engine == "zdd");
        unsigned members = 0;
        for (const int option : rules[rule].options) {
            members |= 1U << option;
        }
        const auto breaks = [&](unsigned choices) { return std::popcount(choices & members) != 1; };
        for (std::size_t index = 0; index < kept.size(); index += 1 + (kept.size() / 257)) {
            ASSERT_EQ(after.accepts(kept[index]), !breaks(kept[index]));
        }
        EXPECT_EQ(after.marksAnything(), std::erase_if(kept, breaks) > 0);
        // Those not marked as new are just the nodes that there were, and those not struck out are
        // the nodes that the sentence counts.
        EXPECT_EQ(after.nodes(Style::Hollow, Style::Struck),
                  before.nodes(Style::Hollow, Style::Solid));
        EXPECT_EQ(after.nodes(Style::Hollow, Style::Solid).size(),
                  frames[rule + 1].sentence.arguments.back().payload);
    }
}

TEST(DiagramPicture, AcceptsWhatKeepsTheRulesAndMarksJustTheChange) {
    for (const std::string_view engine : {"bdd", "zdd"}) {
        SCOPED_TRACE(engine);
        expectTrueDiagrams("12..34..21..43..", engine);
        expectTrueDiagrams("1.3..4.22.4..3.1", engine);
    }
}

TEST(DiagramPicture, ShowsALargeOneAsWidthsBeforeAndAfter) {
    double sizeBefore = 0;
    int charts = 0;
    for (const Frame& frame :
         framesSaying("Require", fromLine(checks::toughLine), "bdd", {.nodeLimit = 25})) {
        if (const auto* bars = std::get_if<Bars>(frame.pictures[0].get())) {
            EXPECT_EQ(std::reduce(bars->before.begin(), bars->before.end()), sizeBefore);
            EXPECT_EQ(std::reduce(bars->heights.begin(), bars->heights.end()), frame.measures[0]);
            ++charts;
        }
        sizeBefore = frame.measures[0].value();
    }
    EXPECT_GT(charts, 0);
}

/// A digit for each column's name.
using Entry = std::map<std::string, std::string>;

Entry entryOf(const Graph::Inset& table, const Graph::Inset::Row& row) {
    Entry entry;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        entry[table.columns[column].name] = row.cells[column];
    }
    return entry;
}

/// Nothing if they disagree. The columns under a Σ are left out.
std::optional<Entry> joined(Entry left, const Entry& right) {
    for (const auto& [name, digit] : right) {
        if (left.emplace(name, digit).first->second != digit) {
            return std::nullopt;
        }
    }
    std::erase_if(left, [](const auto& each) { return each.first.starts_with("Σ"); });
    return left;
}

/// With `everyTerm`, the marked rows must make up the whole of the marked entry.
void expectProduct(const std::vector<Graph::Inset>& tables, bool everyTerm) {
    std::map<Entry, int> product;
    std::set<const Graph::Inset::Row*> partnered;
    int markedSum = 0;
    for (const Graph::Inset::Row& left : tables[0].rows) {
        for (const Graph::Inset::Row& right : tables[1].rows) {
            if (const auto entry = joined(entryOf(tables[0], left), entryOf(tables[1], right))) {
                const int term = std::stoi(left.value) * std::stoi(right.value);
                product[*entry] += term;
                markedSum += left.tone == Tone::Good && right.tone == Tone::Good ? term : 0;
                partnered.insert({&left, &right});
            }
        }
    }
    std::map<Entry, int> shown;
    for (const Graph::Inset::Row& row : tables[2].rows) {
        shown[entryOf(tables[2], row)] = std::stoi(row.value);
        if (row.tone == Tone::Good) {
            EXPECT_GE(markedSum, everyTerm ? std::stoi(row.value) : 1);
            EXPECT_LE(markedSum, std::stoi(row.value));
        }
    }
    EXPECT_EQ(shown, product);
    for (const int side : {0, 1}) {
        for (const Graph::Inset::Row& row : tables[side].rows) {
            EXPECT_EQ(row.tone == Tone::Faint, !partnered.contains(&row));
        }
    }
}

TEST(TensorPicture, TheThirdTableIsTheProductOfTheFirstTwo) {
    const auto isWhole = [](const Graph::Inset& table) {
        return table.omitted == 0 &&
               (table.columns.empty() || !table.columns.back().name.starts_with('+'));
    };
    int checked = 0;
    for (const std::string_view line : {tiny, twoGivens, std::string_view("12..34..21..43..")}) {
        for (const Frame& frame : framesSaying("ontract", fromLine(line), "tensor")) {
            if (const auto& tables = graphOf(frame).insets; std::ranges::all_of(tables, isWhole)) {
                expectProduct(tables, !frame.sentence.arguments.empty());
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 20);
}

TEST(BeliefPicture, EachMessageIsOneOverTheRivalsOddsAndTheyMultiplyToTheBelief) {
    // After two sweeps the odds are still plain decimals.
    std::vector<Frame> frames = framesSaying("Sweep", fromLine(twoGivens), "belief");
    frames.resize(2);
    for (const Frame& frame : frames) {
        double rivals = 0;
        double odds = 1;
        int messages = 0;
        const std::vector<Graph::Box>& boxes = graphOf(frame).boxes;
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const std::string& label = boxes[index].label;
            if (const std::size_t line = label.find('\n'); line != std::string::npos) {
                rivals += std::stod(label.substr(line + 1));
            } else if (label.starts_with("Σ")) {
                const double message = std::stod(boxes[index + 1].label);
                EXPECT_NEAR(std::stod(label.substr(label.find('=') + 1)) / rivals, 1, 0.02);
                EXPECT_NEAR(message * std::exchange(rivals, 0), 1, 0.02);
                odds *= message;
                ++messages;
            }
        }
        EXPECT_EQ(messages, 4);
        const auto [cell, digit] = frame.sentence.arguments.back().choice();
        EXPECT_NEAR(std::get<Overlay>(*frame.pictures[1]).numbers[(4 * cell) + digit - 1],
                    odds / (1 + odds), 0.01);
    }
}

TEST(FlowPicture, FollowsAClauseUntilItsSpinsSatisfyIt) {
    std::vector<Mark> unfinished;
    int mended = 0;
    for (const Frame& frame : framesSaying("Time", fromLine(tiny), "ct-sat")) {
        EXPECT_TRUE(unfinished.empty() || unfinished == frame.marks);
        const Graph& graph = graphOf(frame);
        std::vector<float> spins;
        spins.reserve(frame.marks.size());
        for (const Mark& mark : frame.marks) {
            spins.push_back(std::get<Overlay>(*frame.pictures[2])
                                .numbers[(4 * mark.variable) + mark.value - 1]);
        }
        const bool pair = graph.boxes[0].words.text == TANSAKU_TR("not both %1 and %2");
        const bool holds = pair ? std::ranges::min(spins) <= 0.5 : std::ranges::max(spins) > 0.5;
        EXPECT_EQ(graph.boxes[1].tone, holds ? Tone::Good : Tone::Bad);
        // The key says that the end of one path in the shade is enough.
        const Graph::Area shade = graph.boxes[2].area;
        EXPECT_EQ(holds, std::ranges::any_of(graph.vertices, [&](const Graph::Vertex& end) {
                      return end.size > 0 && end.colour != 0 && end.y > shade.y - 1e-5 &&
                             end.y < shade.y + shade.height + 1e-5;
                  }));
        unfinished = holds ? std::vector<Mark>{} : frame.marks;
        mended += holds ? 1 : 0;
    }
    EXPECT_GT(mended, 1);
}

/// Plain unit propagation. True if it breaks a clause.
bool propagatesToConflict(const std::vector<std::vector<int>>& clauses, std::set<int> holding) {
    for (std::size_t round = 0; round <= clauses.size(); ++round) {
        for (std::vector<int> open : clauses) {
            std::erase_if(open, [&](int literal) { return holding.contains(-literal); });
            if (open.empty()) {
                return true;
            }
            if (open.size() == 1) {
                holding.insert(open.front());
            }
        }
    }
    return false;
}

TEST(ClauseReplay, GivesAChainOfUnitClausesWheneverThereIsOne) {
    constexpr int variables = 9;
    Random random(5);
    const auto randomClause = [&](int length) {
        std::map<int, int> signs;
        while (std::ssize(signs) < length) {
            signs[1 + random.below(variables)] = random.chance(0.5) ? 1 : -1;
        }
        std::vector<int> clause;
        std::ranges::transform(signs, std::back_inserter(clause),
                               [](const auto& each) { return each.first * each.second; });
        return clause;
    };
    int deductions = 0;
    for (int round = 0; round < 40; ++round) {
        Replay replay(variables);
        std::vector<std::vector<int>> clauses;
        for (int count = 0; count < 18; ++count) {
            replay.add(clauses.emplace_back(randomClause(2 + random.below(2))));
            const std::vector<int> claim = randomClause(2);
            std::set<int> holding{-claim[0], -claim[1]};
            const std::optional<Replay::Cause> cause = replay.explain(claim);
            ASSERT_EQ(cause.has_value(), propagatesToConflict(clauses, holding));
            if (!cause) {
                continue;
            }
            for (const Replay::Deduction& fact : replay.facts()) {
                holding.insert(fact.literal);
            }
            for (const auto [literal, clause] : cause->deductions) {
                ASSERT_TRUE(std::ranges::all_of(clauses[clause], [&, own = literal](int other) {
                    return other == own || holding.contains(-other);
                }));
                holding.insert(literal);
                ++deductions;
            }
            ASSERT_TRUE(std::ranges::all_of(clauses[cause->broken],
                                            [&](int each) { return holding.contains(-each); }));
        }
    }
    EXPECT_GT(deductions, 100);
}

TEST(ClausePicture, RetracesWhatTheSolverLearns) {
    const std::vector<Frame> frames = framesSaying("teaches", fromLine(checks::toughLine), "sat");
    for (const Frame& frame : frames) {
        const Listing::Line& newest = std::get<Listing>(*frame.pictures[1]).lines.at(1);
        EXPECT_TRUE(newest.text.starts_with("#" + std::to_string(frame.counters.nodes) + ' '));
        EXPECT_NE(newest.cause.text, TANSAKU_TR("not known")) << newest.text;
        const auto conflict = std::ranges::find(graphOf(frame).boxes, Tone::Bad, &Graph::Box::tone);
        EXPECT_EQ(conflict->words, newest.cause);
    }
}

} // namespace
} // namespace tansaku::sudoku
