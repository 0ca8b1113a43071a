#include "engine/sudoku/methods/dynamics/ct_sat_pictures.h"

#include "engine/sudoku/methods/shared/clause_words.h"
#include "engine/sudoku/methods/shared/sheet.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tansaku::sudoku {
namespace {

constexpr double plotLeft = 58;
constexpr double plotRight = 296;
constexpr double spinsTop = 34;
constexpr double spinsBottom = 140;
constexpr double spinsMiddle = (spinsTop + spinsBottom) / 2;
constexpr double weightTop = 162;
constexpr double weightBottom = 198;
constexpr double labelHeight = 16;
constexpr std::size_t mostSpins = 6;

double heightOfSpin(double spin) {
    return spinsMiddle - (spin * (spinsBottom - spinsTop) / 2);
}

void addAxisLabel(Sheet& sheet, double y, Box box) {
    box.tone = Tone::Faint;
    box.side = Box::Side::Right;
    box.size = 0.92F;
    sheet.addBox(0, y - (labelHeight / 2), plotLeft - 5, labelHeight, std::move(box));
}

/// Moves ascending heights apart until labels fit between the top and the bottom of the plot.
std::vector<double> spacedOut(std::vector<double> heights) {
    for (std::size_t index = 1; index < heights.size(); ++index) {
        heights[index] = std::max(heights[index], heights[index - 1] + labelHeight);
    }
    double lowest = spinsBottom;
    for (double& height : std::views::reverse(heights)) {
        height = std::min(height, lowest);
        lowest = height - labelHeight;
    }
    return heights;
}

} // namespace

void ClauseStory::observe(double time, const ClauseFlow::State& state) {
    // The largest grids have most of a million clauses, and so a shorter memory.
    const std::size_t remembered = std::clamp<std::size_t>(4'000'000 / state.size(), 4, 30);
    history_.push_back({time, {state.begin(), state.end()}});
    if (history_.size() > remembered) {
        history_.pop_front();
    }
    double fastest = 0;
    for (int clause = 0; mended_ && clause < clauses_.size(); ++clause) {
        const double growth = flow_.weight(state, clause) * flow_.violation(state, clause);
        if (growth > fastest && !flow_.satisfied(state, clause)) {
            fastest = growth;
            clause_ = clause;
        }
    }
    mended_ = flow_.satisfied(state, clause_);
}

double ClauseStory::xOf(const Moment& moment) const {
    const double span = history_.back().time - history_.front().time;
    const double share = span > 0 ? (moment.time - history_.front().time) / span : 1;
    return plotLeft + (share * (plotRight - plotLeft));
}

void ClauseStory::addSpins(Sheet& sheet) const {
    const std::span<const int> literals = clauses_[clause_];
    sheet.addBox(plotLeft, literals.front() > 0 ? spinsTop : spinsMiddle, plotRight - plotLeft,
                 spinsMiddle - spinsTop, {.style = Box::Style::Shade, .tone = Tone::Good});
    for (const double spin : {1, 0, -1}) {
        sheet.addLine(plotLeft, heightOfSpin(spin), plotRight, heightOfSpin(spin),
                      {.tone = spin == 0 ? Tone::Plain : Tone::Faint});
    }
    addAxisLabel(sheet, spinsTop, {.words = {TANSAKU_TR("true +1")}});
    addAxisLabel(sheet, spinsMiddle, {.words = {TANSAKU_TR("spin 0")}});
    addAxisLabel(sheet, spinsBottom, {.words = {TANSAKU_TR("false −1")}});
    const auto heightNow = [&](int place) {
        return heightOfSpin(history_.back().state[optionOf(literals[place])]);
    };
    std::vector<int> places(literals.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, heightNow);
    places.resize(std::min(places.size(), mostSpins));
    std::vector<double> heights(places.size());
    std::ranges::transform(places, heights.begin(), heightNow);
    const std::vector<double> labels = spacedOut(heights);
    for (std::size_t rank = 0; rank < places.size(); ++rank) {
        const int option = optionOf(literals[places[rank]]);
        // Blue and purple come first: green and red say here whether a clause holds.
        constexpr std::array<std::uint8_t, 7> palette{1, 4, 7, 6, 9, 8, 2};
        const std::uint8_t colour = palette.at(places[rank] % palette.size());
        int last = -1;
        for (const Moment& moment : history_) {
            const int point =
                sheet.addVertex(xOf(moment), heightOfSpin(moment.state[option]),
                                &moment == &history_.back() ? 4 : 0, {.colour = colour});
            if (last >= 0) {
                sheet.addLink({last, point, Tone::Active, false, colour});
            }
            last = point;
        }
        sheet.addLine(plotRight + 5, heights[rank], plotRight + 16, labels[rank],
                      {.colour = colour});
        sheet.addBox(
            plotRight + 19, labels[rank] - (labelHeight / 2), Sheet::wide - plotRight - 19,
            labelHeight,
            {.label = cover_.optionLabel(option), .side = Box::Side::Left, .colour = colour});
    }
}

void ClauseStory::addWeight(Sheet& sheet, bool stressed) const {
    const int slot = clauses_.variableCount() + clause_;
    const double now = history_.back().state[slot];
    const double ceiling = std::max(now, 2.0);
    const auto heightOf = [&](double weight) {
        return weightBottom - ((weightBottom - weightTop) * weight / ceiling);
    };
    if (stressed) {
        sheet.addBox(plotLeft, weightTop - 5, plotRight - plotLeft, weightBottom - weightTop + 5,
                     {.style = Box::Style::Shade, .tone = Tone::Active});
    }
    sheet.addLine(plotLeft, weightBottom, plotRight, weightBottom);
    addAxisLabel(sheet, weightTop + 8, {.words = {TANSAKU_TR("weight")}});
    addAxisLabel(sheet, weightBottom - 4, {.label = "0"});
    int last = -1;
    for (const Moment& moment : history_) {
        const int point =
            sheet.addVertex(xOf(moment), heightOf(moment.state[slot]),
                            &moment == &history_.back() ? 4 : 0, {.tone = Tone::Active});
        if (last >= 0) {
            sheet.addLink({last, point, Tone::Active});
        }
        last = point;
    }
    sheet.addBox(plotRight + 9, heightOf(now) - (labelHeight / 2), 60, labelHeight,
                 {.label = numberLabel(now), .side = Box::Side::Left});
}

Graph ClauseStory::paths(bool stressWeight) const {
    std::vector<Legend> key{
        {TANSAKU_TR("one spin in here satisfies the clause"), Legend::Shape::Shade, Tone::Good},
        {TANSAKU_TR("its weight: how hard it pushes"), Legend::Shape::Line, Tone::Active}};
    if (clauses_[clause_].size() > mostSpins) {
        key.push_back({TANSAKU_TR("Only its highest spins are drawn.")});
    }
    Sheet sheet(Sheet::wide, 220, std::move(key));
    sheet.addBox(
        0, 0, plotRight - 6, 22,
        {.words = meaningOf(cover_, clauses_, clause_), .side = Box::Side::Left, .size = 1.15F});
    sheet.addBox(plotRight, 0, Sheet::wide - plotRight, 22,
                 {.words = {mended_ ? TANSAKU_TR("satisfied") : TANSAKU_TR("broken")},
                  .style = Box::Style::Solid,
                  .tone = mended_ ? Tone::Good : Tone::Bad});
    addSpins(sheet);
    addWeight(sheet, stressWeight);
    const auto addTime = [&](double x, const Moment& moment, Box::Side side) {
        sheet.addBox(x, weightBottom + 4, 110, labelHeight,
                     {.words = {TANSAKU_TR("time %1"), {moment.time}},
                      .tone = Tone::Faint,
                      .side = side,
                      .size = 0.92F});
    };
    if (history_.size() > 1) {
        addTime(plotLeft, history_.front(), Box::Side::Left);
    }
    addTime(plotRight - 110, history_.back(), Box::Side::Right);
    return sheet.take();
}

Graph ClauseStory::heaviest(const ClauseFlow::State& state) const {
    constexpr int rows = 7;
    constexpr double pitch = 33;
    std::vector<int> order(clauses_.size());
    std::iota(order.begin(), order.end(), 0);
    const auto weightOf = [&](int clause) { return flow_.weight(state, clause); };
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(order), rows);
    std::ranges::partial_sort(order, order.begin() + shown, std::greater{}, weightOf);
    Sheet sheet(Sheet::narrow, rows * pitch,
                {{TANSAKU_TR("satisfied"), Legend::Shape::Shade, Tone::Good},
                 {TANSAKU_TR("broken"), Legend::Shape::Square, Tone::Bad}});
    double y = 0;
    for (const int clause : std::span(order).first(shown)) {
        const bool holds = flow_.satisfied(state, clause);
        sheet.addBox(0, y, 208, 17,
                     {.words = meaningOf(cover_, clauses_, clause), .side = Box::Side::Left});
        sheet.addBox(212, y, 50, 17,
                     {.label = numberLabel(weightOf(clause)), .side = Box::Side::Right});
        sheet.addBox(0, y + 18, Sheet::narrow * weightOf(clause) / weightOf(order.front()), 9,
                     {.style = holds ? Box::Style::Outline : Box::Style::Solid,
                      .tone = holds ? Tone::Good : Tone::Bad});
        y += pitch;
    }
    return sheet.take();
}

} // namespace tansaku::sudoku
