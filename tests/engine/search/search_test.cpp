#include "engine/search/search.h"

#include "engine/search/verdict.h"

#include <gtest/gtest.h>

namespace tansaku {
namespace {

/// A solution's value is its first entry, and a negative one breaks the rules.
struct Trial {
    Trial(Request asked, bool complete)
        : request(std::move(asked)), search(engine, request, {valueOf}) {
        engine.complete = complete;
    }

    static std::optional<std::int64_t> valueOf(const Solution& solution) {
        return solution[0] < 0 ? std::nullopt : std::optional<std::int64_t>(solution[0]);
    }

    Description engine;
    Request request;
    Search search;
};

TEST(Verdicts, NeedACompleteMethodThatFinishedToSayNoSolution) {
    for (const bool complete : {false, true}) {
        for (const bool finished : {false, true}) {
            Trial trial({}, complete);
            if (finished) {
                trial.search.exhaust();
            }
            const Outcome outcome = trial.search.conclude();
            EXPECT_EQ(outcome.proven, complete && finished);
            EXPECT_EQ(outcome.status, complete && finished ? Status::Unsat : Status::Unknown);
            EXPECT_EQ(outcome.reason.empty(), outcome.proven);
        }
    }
}

TEST(Verdicts, IgnoreAClaimToHaveFinishedAfterAStop) {
    const std::stop_source source;
    Trial trial({.goal = Goal::Best, .stop = source.get_token()}, true);
    trial.search.submit({7});
    source.request_stop();
    EXPECT_TRUE(trial.search.done());
    trial.search.exhaust();
    const Outcome outcome = trial.search.conclude();
    EXPECT_EQ(outcome.value, 7);
    EXPECT_FALSE(outcome.proven);
    EXPECT_STREQ(verdictOf(Goal::Best, outcome, {}).title.source, "Best so far");
}

TEST(Verdicts, NeverRestOnASolutionThatTheCheckerRejects) {
    Trial trial({}, true);
    EXPECT_THROW(trial.search.submit({-1}), std::logic_error);
    EXPECT_EQ(trial.search.conclude().status, Status::Unknown);
}

TEST(Verdicts, CountARepeatedSolutionOnce) {
    for (const Goal goal : {Goal::Unique, Goal::Count, Goal::Best}) {
        Trial trial({.goal = goal, .listAll = true}, true);
        for (int time = 0; time < 3; ++time) {
            trial.search.submit({4, 1});
        }
        trial.search.exhaust();
        const Outcome outcome = trial.search.conclude();
        EXPECT_TRUE(outcome.count == 1U);
        EXPECT_EQ(outcome.solutions.size(), 1U);
    }
}

TEST(Verdicts, CountEachOfSeveralRepeatedSolutionsOnce) {
    Trial trial({.goal = Goal::Count}, true);
    for (const int serial : {1, 2, 1, 3, 2, 3}) {
        trial.search.submit({4, serial});
    }
    EXPECT_TRUE(trial.search.solutionsFound() == 3U);
}

TEST(Verdicts, RestOnFloatingPointOnlyWhereItRuledSomethingOut) {
    for (const int solutions : {0, 1, 2}) {
        Trial trial({.goal = Goal::Unique}, true);
        trial.engine.basis = Basis::FloatingPoint;
        for (int serial = 0; serial < solutions; ++serial) {
            trial.search.submit({serial});
        }
        trial.search.exhaust();
        const Outcome outcome = trial.search.conclude();
        EXPECT_EQ(outcome.basis, solutions == 2 ? Basis::Exact : Basis::FloatingPoint);
        EXPECT_EQ(verdictOf(Goal::Unique, outcome, {}).proviso.empty(), solutions == 2);
    }
}

TEST(Verdicts, NeverWrapACount) {
    Trial trial({.goal = Goal::Routes}, true);
    trial.search.submit({1});
    trial.search.addCount(~Count{0} - 1);
    trial.search.exhaust();
    EXPECT_FALSE(trial.search.conclude().proven);
}

TEST(Records, AreReportedOnceEachAndTiesAreCounted) {
    std::vector<std::int64_t> records;
    Trial trial({.goal = Goal::Fewest,
                 .countAll = true,
                 .onRecord = [&](const Progress& progress) { records.push_back(*progress.value); }},
                true);
    for (int serial = 0; const int value : {9, 9, 6, 8, 6, 6}) {
        trial.search.submit({value, ++serial});
    }
    trial.search.exhaust();
    const Outcome outcome = trial.search.conclude();
    EXPECT_EQ(records, (std::vector<std::int64_t>{9, 6}));
    EXPECT_EQ(toDecimal(*outcome.count), "3");
    EXPECT_EQ(outcome.bound, 6);
}

TEST(Lists, EndAtTheMemoryLimitAndSaySo) {
#ifdef __SANITIZE_THREAD__
    GTEST_SKIP() << "the shadow of a full list takes gigabytes";
#endif
    Trial trial({.goal = Goal::Routes, .listAll = true}, true);
    Solution megabyte((std::size_t{1} << 20U) / sizeof(int));
    for (int found = 0; found < 510; ++found) {
        megabyte.back() = found;
        trial.search.submit(megabyte);
    }
    trial.search.exhaust();
    const Outcome outcome = trial.search.conclude();
    EXPECT_TRUE(outcome.proven && outcome.count == 510U);
    EXPECT_EQ(outcome.solutions.size(), 500U);
    EXPECT_EQ(outcome.notes.size(), 1U);
}

TEST(TimeLimits, LeaveTheCallerTimeForTheList) {
    Request request{.goal = Goal::Count, .listAll = true, .timeLimit = 10};
    request.secondsPerListed = [](const Solution& /*solution*/) { return 0.004; };
    Trial trial(request, true);
    double now = 0;
    trial.search.useClock([&] { return now; });
    for (int number = 0; !trial.search.done(); ++number) {
        trial.search.submit({number});
        now += 0.002;
    }
    const Outcome outcome = trial.search.conclude();
    EXPECT_NEAR(now + (0.004 * static_cast<double>(outcome.solutions.size())), 10, 1.1);
    EXPECT_STREQ(outcome.reason.text.source, "The time limit was reached.");
}

TEST(RandomNumbers, AreThePublishedSplitMix64Sequence) {
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
    EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Templates, NeverSearchTheirArgumentsForGaps) {
    EXPECT_EQ(fillGaps("%2 before %1, 100%", {"%2", "b"}), "b before %2, 100%");
    EXPECT_EQ(groupDigits(std::numeric_limits<std::int64_t>::min()), "−9,223,372,036,854,775,808");
}

TEST(Options, ReadBackWhatTheyWriteAndRefuseTheRest) {
    const Option cooling{.id = "cooling", .type = Option::Type::Real, .label = {}, .help = {}};
    EXPECT_EQ(cooling.parse(cooling.write(0.9995)), 0.9995);
    for (const char* typed : {"", "1.5", "nan", "0.5x", "-0.1"}) {
        EXPECT_FALSE(cooling.parse(typed)) << typed;
    }
    EXPECT_FALSE((Option{.id = "width", .highest = 9, .label = {}, .help = {}}).parse("2.5"));
}

} // namespace
} // namespace tansaku
