#include "app/reports/estimate_words.h"
#include "engine/search/search.h"

#include <gtest/gtest.h>

namespace tansaku::reports {
namespace {

TEST(Estimates, AreSaidNoMoreExactlyThanTheyAreKnown) {
    EXPECT_EQ(estimateText({0.347, 130, 11}), "this round (11): about 34% done, 2 min left");
    EXPECT_EQ(estimateText({1e-30, 1e40}), "under 1% done, over 100 years left");
    EXPECT_EQ(estimateText({1}), "about 99% done");
    for (const auto& [seconds, text] : {std::pair{0.1, "1 s"},
                                        {43, "45 s"},
                                        {30'000, "8 h"},
                                        {1e6, "12 days"},
                                        {1e8, "3 years"}}) {
        EXPECT_EQ(roughDuration(seconds), text);
    }
}

TEST(Estimates, GoByThePaceSinceTheRoundBegan) {
    double now = 0;
    std::optional<Estimate> latest;
    const Description description;
    const Request request{
        .onProgress = [&](const Progress& progress) { latest = progress.estimate; }};
    Search search(description, request, {});
    search.useClock([&] { return now; });
    const auto estimateAt = [&](double seconds) {
        now = seconds;
        EXPECT_FALSE(search.done());
        return latest;
    };
    EXPECT_EQ(estimateAt(10), std::nullopt);
    search.restartEstimate(7);
    search.estimateShare(0.25);
    EXPECT_EQ(estimateAt(10.5), (Estimate{0.25, std::nullopt, 7}));
    EXPECT_EQ(estimateAt(12), (Estimate{0.25, 6, 7}));
    search.restartEstimate(8);
    EXPECT_EQ(estimateAt(13), std::nullopt);
}

} // namespace
} // namespace tansaku::reports
