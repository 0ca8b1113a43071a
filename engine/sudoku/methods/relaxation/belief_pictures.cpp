#include "engine/sudoku/methods/relaxation/belief_pictures.h"

#include "engine/sudoku/methods/shared/sheet.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku {
namespace {

constexpr double top = 19;
constexpr double pitch = 42;
constexpr double boxHeight = 37;
constexpr int mostRivals = 3;
constexpr double rivalPitch = 47;
constexpr double factorLeft = 155;
constexpr double factorRight = 237;
constexpr double bitLeft = 302;

/// The network stops short of certainty only so that it can divide.
std::string oddsLabel(double odds) {
    constexpr double certain = BeliefNetwork::surest / 100;
    return odds > certain ? "∞" : numberLabel(odds < 1 / certain ? 0 : odds);
}

/// The rivals are given with the odds that they sent. The weakest share one box.
void addRivals(Sheet& sheet, double y, std::vector<std::pair<int, double>> rivals,
               const ExactCover& cover, BeliefStage stage) {
    if (rivals.empty()) {
        sheet.addBox(0, y, factorLeft - 16, boxHeight,
                     {.words = {TANSAKU_TR("no rival left")},
                      .tone = Tone::Faint,
                      .side = Box::Side::Right});
        return;
    }
    const int count = std::ssize(rivals);
    if (count > mostRivals) {
        std::ranges::stable_sort(rivals, std::greater{}, &std::pair<int, double>::second);
    }
    const int boxes = std::min(count, mostRivals);
    for (int place = 0; place < boxes; ++place) {
        const bool rest = count > mostRivals && place == boxes - 1;
        double odds = 0;
        for (int rival = place; rival < (rest ? count : place + 1); ++rival) {
            odds += rivals[rival].second;
        }
        const std::string name =
            rest ? "+" + std::to_string(count - place) : cover.optionLabel(rivals[place].first);
        const bool dropped = stage == BeliefStage::Fixed;
        sheet.addBox(rivalPitch * (mostRivals - boxes + place), y, rivalPitch - 2, boxHeight,
                     {.label = name + '\n' + oddsLabel(odds),
                      .style = dropped ? Box::Style::Struck : Box::Style::Shade,
                      .tone = dropped ? Tone::Bad : Tone::Faint,
                      .size = 0.92F});
    }
    sheet.addLine(factorLeft - 15, y + (boxHeight / 2), factorLeft - 1, y + (boxHeight / 2),
                  {.arrow = true});
}

void addMessage(Sheet& sheet, double y, double message) {
    const double strength = std::log2(message);
    const Tone tone = std::abs(strength) < 0.01 ? Tone::Plain
                      : strength > 0            ? Tone::Good
                                                : Tone::Bad;
    sheet.addBox(factorRight + 2, y, bitLeft - factorRight - 10, 19,
                 {.label = oddsLabel(message), .tone = tone, .size = 1.15F});
    sheet.addLine(factorRight + 1, y + 25, bitLeft - 1, y + 25,
                  {.tone = tone,
                   .dashed = tone == Tone::Bad,
                   .arrow = true,
                   .weight = static_cast<float>(1 + std::min(std::abs(strength) / 3, 1.3))});
}

} // namespace

Graph messagesTo(int bit, const ExactCover& cover, const BeliefNetwork& network,
                 std::span<const double> priors, BeliefStage stage) {
    Sheet sheet(Sheet::wide, 222,
                {{TANSAKU_TR("speaks for it"), Legend::Shape::Line, Tone::Good},
                 {TANSAKU_TR("against it"), Legend::Shape::Dashes, Tone::Bad},
                 stage == BeliefStage::Fixed
                     ? Legend{TANSAKU_TR("dropped"), Legend::Shape::Struck, Tone::Bad}
                     : Legend{TANSAKU_TR("says nothing"), Legend::Shape::Line}});
    const auto addHeading = [&](double from, double to, Text words) {
        sheet.addBox(from, 0, to - from, 16,
                     {.words = {words}, .tone = Tone::Faint, .size = 0.92F});
    };
    addHeading(0, factorLeft - 16, TANSAKU_TR("its rivals' odds"));
    addHeading(factorLeft, factorRight - 8, TANSAKU_TR("factor"));
    addHeading(factorRight - 6, bitLeft + 6,
               stage == BeliefStage::Cleared ? TANSAKU_TR("cleared") : TANSAKU_TR("message 1/Σ"));
    addHeading(bitLeft + 8, Sheet::wide, TANSAKU_TR("bit"));
    std::string product = oddsLabel(priors[bit]);
    double y = top;
    for (const int factor : cover.groupsOf[bit]) {
        std::vector<std::pair<int, double>> rivals;
        double sum = 0;
        double message = 1;
        for (const BeliefNetwork::Edge& edge : network.edgesOf(factor)) {
            if (edge.bit == bit) {
                message = edge.message;
            } else {
                rivals.emplace_back(edge.bit,
                                    stage == BeliefStage::Cleared ? priors[edge.bit] : edge.heard);
                sum += rivals.back().second;
            }
        }
        addRivals(sheet, y, std::move(rivals), cover, stage);
        const ExactCover::Group& group = cover.groups[factor];
        sheet.addBox(factorLeft, y, factorRight - factorLeft, boxHeight,
                     {.label = stage == BeliefStage::Cleared ? "" : "Σ = " + oddsLabel(sum),
                      .words = group.isCell() ? Message{TANSAKU_TR("cell %1"), {group.place()}}
                                              : Message{TANSAKU_TR("%1 in %2"),
                                                        {Value{group.digit}, group.place()}},
                      .style = Box::Style::Outline,
                      .size = 0.92F});
        addMessage(sheet, y, message);
        product += " × " + oddsLabel(message);
        y += pitch;
    }
    sheet.addBox(bitLeft, top, Sheet::wide - bitLeft, y - top - (pitch - boxHeight),
                 {.label = cover.optionLabel(bit),
                  .words = {TANSAKU_TR("belief: %1"), {network.marginal(bit)}},
                  .style = stage == BeliefStage::Fixed ? Box::Style::Solid : Box::Style::Outline,
                  .tone = stage == BeliefStage::Fixed ? Tone::Good : Tone::Active,
                  .size = 1.1F});
    sheet.addBox(0, y, Sheet::wide, 222 - y,
                 {.label = product + " = " + oddsLabel(network.odds(bit)),
                  .words = {TANSAKU_TR("prior × messages = odds; belief = odds / (1 + odds)")}});
    return sheet.take();
}

} // namespace tansaku::sudoku
