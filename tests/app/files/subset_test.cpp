#include "app/files/reading.h"

#include <gmock/gmock.h>

namespace tansaku::files {
namespace {

using ::testing::HasSubstr;

TEST(SubsetText, IsTheSameHoweverItWasTyped) {
    for (const char* text :
         {"items: 2, 4, 6\nvalues: 10, 10, 12\ntarget: 7\n",
          "My bag\r\n\r\nCapacity = 7 # kg\r\nWeights = [2, 4, 6]\r\nProfits = [10, 10, 12]",
          "```\n,items,2.0,4.0,6.0\n,values,10,10,12\n,target,7\n```\n",
          "items;2;4;6\nvalues;10;10;12\ntarget;7;;\n;;;\n",
          "ITEMS\t2\t4\t6\nValues：10 10 12\ntarget 7"}) {
        const Reading reading = readText(text, "bag");
        ASSERT_EQ(reading.entries.size(), 1) << text << reading.problems.join(' ').toStdString();
        EXPECT_EQ(reading.entries[0].document.puzzle,
                  Puzzle(subset::Puzzle{{2, 4, 6}, 7, {10, 10, 12}}));
    }
    EXPECT_EQ(readText("items: 1 2\ntarget: 3\n\ntarget: 4\nitems: 4", "two").entries.size(), 2);
}

TEST(SubsetText, ThatIsNotUnderstoodIsRefused) {
    for (const auto& [text, problem] : std::vector<std::pair<const char*, const char*>>{
             {"items: 1 2\ntarget: 3\n4 5", "line 3"},
             {"items: 1,000 2\ntarget: 3", "000"},
             {"items: 1.5 2\ntarget: 3", "1.5"},
             {"items: 1 2\ntarget: 3 4", "Write subset sum"},
             {"items: 1 2\nvalues: 1\ntarget: 3", "one value"}}) {
        const Reading reading = readText(text, "bag");
        EXPECT_TRUE(reading.entries.empty()) << text;
        EXPECT_THAT(reading.problems.join(' ').toStdString(), HasSubstr(problem));
    }
}

} // namespace
} // namespace tansaku::files
