#include "engine/catalogue/catalogue.h"
#include "engine/search/random.h"
#include "engine/sudoku/analysis.h"
#include "engine/sudoku/hints.h"
#include "tests/support/corpus.h"
#include "tests/support/rank_correlation.h"
#include "tests/support/sudoku_position.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace tansaku::sudoku {
namespace {

using enum Technique;

/// The techniques that meet each code. This is stricter than a family: a Swordfish must be one.
const std::map<std::string, std::set<Technique>> techniquesByCode{
    {"0000", {FullHouse}},
    {"0002", {HiddenSingle}},
    {"0003", {NakedSingle}},
    {"0100", {Pointing}},
    {"0101", {Claiming}},
    {"0110", {LockedPair}},
    {"0111", {LockedTriple}},
    {"0200", {NakedPair}},
    {"0201", {NakedTriple}},
    {"0202", {NakedQuad}},
    {"0210", {HiddenPair}},
    {"0211", {HiddenTriple}},
    {"0212", {HiddenQuad}},
    {"0300", {XWing}},
    {"0301", {Swordfish}},
    {"0302", {Jellyfish}},
    {"0310", {FinnedXWing, SiameseXWing}},
    {"0311", {FinnedSwordfish, SiameseSwordfish}},
    {"0312", {FinnedJellyfish, SiameseJellyfish}},
    {"0320", {SashimiXWing, SiameseXWing}},
    {"0321", {SashimiSwordfish, SiameseSwordfish}},
    {"0322", {SashimiJellyfish, SiameseJellyfish}},
    {"0400", {Skyscraper}},
    {"0401", {Kite}},
    {"0402", {EmptyRectangle}},
    {"0403", {TurbotFish}},
    {"0404", {DualKite}},
    {"0405", {DualEmptyRectangle}},
    {"0500", {ColourTrap}},
    {"0501", {ColourWrap}},
    {"0502", {MultiColouring}},
    {"0600", {UniqueRectangle1}},
    {"0601", {UniqueRectangle2}},
    {"0602", {UniqueRectangle3}},
    {"0603", {UniqueRectangle4}},
    {"0604", {UniqueRectangle5}},
    {"0605", {UniqueRectangle6}},
    {"0606", {HiddenRectangle}},
    {"0610", {BugPlusOne}},
    {"0701", {XChain}},
    {"0702", {XyChain}},
    {"0703", {RemotePairs}},
    {"0706", {ContinuousLoop}},
    {"0707", {DiscontinuousLoop}},
    {"0708", {Aic}},
    {"0709", {GroupedContinuousLoop}},
    {"0710", {GroupedDiscontinuousLoop}},
    {"0711", {GroupedAic}},
    {"0800", {XyWing}},
    {"0801", {XyzWing}},
    {"0803", {WWing}},
    {"0901", {AlsXz}}};

/// Each of these must be met nearly always on its own account.
const std::map<std::string, std::map<std::string, Technique>> harderFamilies{
    {"Franken fish",
     {{"0331", FrankenSwordfish},
      {"0332", FrankenJellyfish},
      {"0340", FinnedFrankenXWing},
      {"0341", FinnedFrankenSwordfish},
      {"0342", FinnedFrankenJellyfish}}},
    {"avoidable rectangles", {{"0607", AvoidableRectangle1}, {"0608", AvoidableRectangle2}}},
    {"ALS-XY-Wing", {{"0902", AlsXyWing}}},
    {"ALS chain", {{"0903", AlsChain}}},
    {"Death Blossom", {{"0904", DeathBlossom}}},
    {"Sue de Coq", {{"1101", SueDeCoq}}}};

struct Case {
    explicit Case(const std::string& line) {
        std::istringstream stream(line);
        std::array<std::string, 7> fields;
        for (std::string& field : fields) {
            std::getline(stream, field, ':');
        }
        code = fields[1];
        attempt.digits.resize(81);
        int cell = 0;
        bool placed = false;
        for (const char symbol : fields[3]) {
            if (symbol != '+') {
                (placed ? attempt.digits : puzzle.givens).at(cell++) = digitOf(symbol).value();
            }
            placed = symbol == '+';
        }
        attempt.marks.assign(81, puzzle.allDigits());
        for (const Choice deleted : choicesIn(fields[4])) {
            attempt.marks[deleted.variable] &= ~digitBit(deleted.value);
        }
        eliminations = choicesIn(fields[5]);
        placements = choicesIn(fields[6]);
    }

    static std::vector<Choice> choicesIn(const std::string& list) {
        std::vector<Choice> choices;
        std::istringstream stream(list);
        for (int item = 0; stream >> item;) {
            choices.push_back({(((item / 10 % 10) - 1) * 9) + (item % 10) - 1, item / 100});
        }
        return choices;
    }

    [[nodiscard]] bool madeBy(const Hint& hint) const {
        const auto covers = [](const std::vector<Choice>& made, const std::vector<Choice>& wanted) {
            return std::ranges::all_of(
                wanted, [&](Choice choice) { return std::ranges::count(made, choice) != 0; });
        };
        return covers(hint.eliminations, eliminations) && covers(hint.placements, placements);
    }

    std::string code;
    Puzzle puzzle;
    Attempt attempt;
    std::vector<Choice> eliminations;
    std::vector<Choice> placements;
};

/// The grid on a line of one of the cases, without the words after it.
Puzzle caseNamed(const std::string& name, int line = 0) {
    return fromLine(corpus::lines("sudoku/cases/" + name).at(line).substr(0, 81));
}

bool assumesUniqueness(const Advice& advice) {
    return advice.step && advice.step->technique >= UniqueRectangle1 &&
           advice.step->technique <= AvoidableRectangle2;
}

/// Checks every step of the case's own techniques, and says whether one of them meets it.
bool meets(const Case& known, const std::set<Technique>& techniques) {
    const testing::SudokuPosition position(known.puzzle, known.attempt);
    const Solution solution = anySolution(known.puzzle).found.at(0);
    bool met = false;
    for (const Advice& advice : allHints(known.puzzle, known.attempt)) {
        EXPECT_TRUE(testing::agrees(advice, solution)) << advice.title.source;
        if (techniques.contains(advice.step.value().technique)) {
            EXPECT_FALSE(known.code.ends_with("-x")) << advice.title.source;
            EXPECT_TRUE(testing::patternHolds(position, *advice.step)) << advice.title.source;
            met = met || known.madeBy(advice);
        }
    }
    return met;
}

TEST(SudokuTechniques, MeetTheRegressionLibrary) {
    TANSAKU_NEEDS_CORPUS();
    int cases = 0;
    int met = 0;
    for (const std::string& line : corpus::lines("sudoku/techniques/steps.txt")) {
        SCOPED_TRACE(line);
        const Case known(line);
        const auto techniques = techniquesByCode.find(known.code.substr(0, 4));
        if (techniques != techniquesByCode.end()) {
            met += meets(known, techniques->second) ? 1 : 0;
            cases += known.code.ends_with("-x") ? 0 : 1;
        }
    }
    RecordProperty("met", std::to_string(met) + " of " + std::to_string(cases));
    EXPECT_GT(cases, 600);
    EXPECT_GE(met, 0.98 * cases);
}

TEST(SudokuTechniques, MeetTheLibrarysHarderFamilies) {
    TANSAKU_NEEDS_CORPUS();
    for (const auto& [family, codes] : harderFamilies) {
        int cases = 0;
        int met = 0;
        for (const std::string& line : corpus::lines("sudoku/techniques/steps.txt")) {
            SCOPED_TRACE(line);
            if (const auto code = codes.find(line.substr(1, 4)); code != codes.end()) {
                met += meets(Case(line), {code->second}) ? 1 : 0;
                ++cases;
            }
        }
        RecordProperty(std::string(techniqueId(codes.begin()->second)),
                       std::to_string(met) + " of " + std::to_string(cases));
        EXPECT_GE(cases, 9) << family;
        EXPECT_GE(met, 0.95 * cases) << family;
    }
}

/// Checks every step that is harder than a single.
void finishByHints(const std::string& line) {
    const Puzzle puzzle = fromLine(line);
    Attempt attempt;
    for (Advice next; (next = hint(puzzle, attempt)).kind == Hint::Kind::Move;) {
        ASSERT_NE(next.step->technique, Guess) << line;
        if (next.step->technique > NakedSingle) {
            ASSERT_TRUE(testing::patternHolds({puzzle, attempt}, *next.step))
                << line << ' ' << next.title.source;
        }
        attempt = follow(puzzle, attempt, next);
    }
    EXPECT_TRUE(isSolution(puzzle, attempt.digits)) << line;
}

// The benchmark `sudoku_hints` takes a larger sample.
TEST(SudokuTechniques, FinishASampleOfTheHardestByHintsAlone) {
    TANSAKU_NEEDS_CORPUS();
    const std::vector<std::string> lines = corpus::lines("sudoku/sets/hardest-11plus.txt");
    Random random(1);
    for (int sampled = 0; sampled < 3; ++sampled) {
        finishByHints(random.pick(lines));
    }
}

TEST(SudokuTechniques, FinishTop95ByHintsAloneWithNoGuess) {
    TANSAKU_NEEDS_CORPUS();
    const std::vector<std::string> lines = corpus::lines("sudoku/sets/top95.txt");
    ASSERT_EQ(lines.size(), 95U);
    std::ranges::for_each(lines, finishByHints);
}

// The benchmark `sudoku_hints` rates every row.
TEST(SudokuRatings, FollowSudokuExplainerOnEveryEighthRow) {
    TANSAKU_NEEDS_CORPUS();
    const auto rows = corpus::table("sudoku/techniques/rated.tsv");
    std::vector<double> ours;
    std::vector<double> theirs;
    for (std::size_t row = 0; row < rows.size(); row += 8) {
        const Puzzle puzzle = fromLine(rows[row][0]);
        ours.push_back(rate(puzzle, anySolution(puzzle).found.at(0)).value().value());
        theirs.push_back(std::stod(rows[row][1]));
    }
    EXPECT_GE(testing::rankCorrelation(ours, theirs), 0.95);
}

TEST(SudokuHintCases, NoUniquenessHintFiresWithTwoSolutions) {
    TANSAKU_NEEDS_CORPUS();
    const Puzzle puzzle = caseNamed("two-solutions-six-blanks.txt");
    Attempt attempt;
    for (Advice next; (next = hint(puzzle, attempt)).kind == Hint::Kind::Move;) {
        EXPECT_TRUE(std::ranges::none_of(allHints(puzzle, attempt), assumesUniqueness));
        EXPECT_TRUE(next.severalSolutions);
        attempt = follow(puzzle, attempt, next);
    }
    EXPECT_TRUE(isSolution(puzzle, attempt.digits));
}

TEST(SudokuHintCases, SinglesComeBeforeAnythingHarder) {
    TANSAKU_NEEDS_CORPUS();
    const Puzzle puzzle = caseNamed("hint-order.txt");
    const Attempt shown{.marks = candidatesOf(puzzle, {})};
    const std::vector<Advice> steps = allHints(puzzle, shown);
    EXPECT_LE(hint(puzzle, shown).step.value().technique, NakedSingle);
    EXPECT_GT(steps.back().step->technique, NakedSingle);
    EXPECT_TRUE(std::ranges::is_sorted(
        steps, {}, [](const Advice& advice) { return advice.step->technique; }));
}

TEST(SudokuHintCases, AWrongEntryIsReportedThoughItClashesWithNothing) {
    TANSAKU_NEEDS_CORPUS();
    const Puzzle puzzle = caseNamed("wrong-entry-no-clash.txt");
    const Advice advice = hint(puzzle, {caseNamed("wrong-entry-no-clash.txt", 1).givens});
    EXPECT_EQ(render(advice.look.message, namerOf(puzzle)), "The 5 in r1c1 is wrong.");
    EXPECT_TRUE(analyse(puzzle).solutions.unique());
}

TEST(SudokuHintCases, AClashIsShownInAPuzzleWithManySolutions) {
    TANSAKU_NEEDS_CORPUS();
    const Puzzle puzzle = caseNamed("entry-in-multi-solution.txt");
    Attempt attempt{puzzle.givens};
    attempt.digits[17] = 5;
    EXPECT_EQ(render(hint(puzzle, attempt).idea.message, namerOf(puzzle)),
              "The cells r2c8 and r2c9 clash: both are 5 in row 2.");
}

TEST(SudokuHintCases, AnySolutionWinsAndAmbiguousPuzzlesGetNoRating) {
    TANSAKU_NEEDS_CORPUS();
    for (const char* name : {"six-solutions.txt", "sparse-grid-freeze.txt", "norvig-hard1.txt"}) {
        const Puzzle puzzle = caseNamed(name);
        const Analysis analysis = analyse(puzzle);
        ASSERT_TRUE(analysis.solutions.several()) << name;
        EXPECT_FALSE(analysis.rating);
        for (const Solution& solution : analysis.solutions.found) {
            EXPECT_EQ(check(puzzle, {solution}).answer, Check::Answer::Reachable);
        }
    }
}

} // namespace
} // namespace tansaku::sudoku
