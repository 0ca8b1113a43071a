#include "engine/sudoku/methods/solver/sat/sat_pictures.h"

#include "engine/sudoku/methods/shared/clause_words.h"
#include "engine/sudoku/methods/shared/sheet.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

/// The solver forgets clauses and the replay cannot, so in a very long run it stops explaining.
constexpr std::size_t mostLiteralsKept = 300'000;

constexpr double left = 66;
constexpr double width = Sheet::wide - left;
constexpr double chipPitch = 51;
constexpr double rowHeight = 20;
constexpr double deductionsTop = 27;
constexpr int deductionRows = 6;
constexpr double conflictTop = 154;
constexpr double learnedTop = 184;

std::string shortLabel(const ExactCover& cover, std::span<const int> clause, std::size_t most) {
    return clauseLabel(cover, clause.first(std::min(clause.size(), most))) +
           (clause.size() > most ? " ∨ …" : "");
}

void addSuppositions(Sheet& sheet, const ExactCover& cover, std::span<const int> clause) {
    constexpr std::size_t mostChips = 6;
    if (clause.empty()) {
        sheet.addBox(left, 0, width, rowHeight,
                     {.words = {TANSAKU_TR("nothing at all")}, .side = Box::Side::Left});
    }
    for (std::size_t place = 0; place < std::min(clause.size(), mostChips); ++place) {
        const bool rest = clause.size() > mostChips && place + 1 == mostChips;
        sheet.addBox(left + (chipPitch * static_cast<double>(place)), 0, chipPitch - 2, rowHeight,
                     {.label = rest ? "+" + std::to_string(clause.size() - place)
                                    : clauseLabel(cover, std::array{-clause[place]}),
                      .style = Box::Style::Outline,
                      .tone = Tone::Active});
    }
}

} // namespace

ClausePictures::ClausePictures(const ExactCover& cover, Clauses clauses, Search& search)
    : cover_(cover), clauses_(std::move(clauses)), observer_(search),
      replay_(clauses_.variableCount()) {
    for (int clause = 0; clause < clauses_.size(); ++clause) {
        replay_.add(clauses_[clause]);
    }
}

bool ClausePictures::isPair(int clause) const {
    return clause >= std::ssize(cover_.groups) && clause < clauses_.size();
}

Message ClausePictures::whyForced(int clause) const {
    if (clause >= clauses_.size()) {
        const auto [blocks, number] = additions_[clause - clauses_.size()];
        return {blocks ? TANSAKU_TR("not solution %1 again") : TANSAKU_TR("by clause #%1"),
                {number}};
    }
    const ExactCover::Group& group = cover_.groups[clauses_.groupOf(clause)];
    return group.isCell() ? Message{TANSAKU_TR("its last digit")}
                          : Message{TANSAKU_TR("last place in %1"), {group.place()}};
}

Message ClausePictures::whyBroken(int clause) const {
    if (clause >= clauses_.size()) {
        const auto [blocks, number] = additions_[clause - clauses_.size()];
        return {blocks ? TANSAKU_TR("solution %1 again") : TANSAKU_TR("clause #%1 is broken"),
                {number}};
    }
    if (isPair(clause)) {
        return {TANSAKU_TR("%1 clashes with %2"),
                {choiceOf(cover_, -clauses_[clause][0]), choiceOf(cover_, -clauses_[clause][1])}};
    }
    const ExactCover::Group& group = cover_.groups[clause];
    return group.isCell()
               ? Message{TANSAKU_TR("no digit left for %1"), {group.place()}}
               : Message{TANSAKU_TR("no place for %1 in %2"), {Value{group.digit}, group.place()}};
}

void ClausePictures::showEncoding() {
    const int groups = std::ssize(cover_.groups);
    const int cells = std::ranges::count_if(cover_.groups, &ExactCover::Group::isCell);
    Sheet sheet(Sheet::wide, 224, {});
    double y = 0;
    // One of each kind: a cell's two, and then a house's.
    for (const int group : {0, cells}) {
        for (int clause = group; group < groups && clause < clauses_.size(); ++clause) {
            if (clauses_.groupOf(clause) != group) {
                continue;
            }
            sheet.addBox(0, y, Sheet::wide, 18,
                         {.words = meaningOf(cover_, clauses_, clause), .side = Box::Side::Left});
            sheet.addBox(0, y + 19, Sheet::wide, 26,
                         {.label = shortLabel(cover_, clauses_[clause], 4),
                          .style = Box::Style::Outline,
                          .size = 1.15F});
            y += 50;
            if (isPair(clause)) {
                break;
            }
        }
    }
    sheet.addBox(
        0, y, Sheet::wide, 22,
        {.words = {TANSAKU_TR("Clauses in all: %1. The sign ∨ means “or”."), {clauses_.size()}},
         .tone = Tone::Faint});
    observer_.draw(causePanel, [&] { return sheet.take(); });
    observer_.draw(listPanel, [] { return Listing{{{"", Tone::Faint, TANSAKU_TR("None yet.")}}}; });
}

void ClausePictures::showFacts() {
    Listing facts;
    for (const auto [literal, clause] : replay_.facts()) {
        if (!isPair(clause)) {
            facts.lines.push_back(
                {.text = clauseLabel(cover_, std::array{literal}), .cause = whyForced(clause)});
        }
    }
    if (!facts.lines.empty()) {
        observer_.draw(causePanel, [&] { return facts; });
    }
}

/// A long chain takes two columns, and a longer one loses its middle.
void ClausePictures::addDeductions(Sheet& sheet,
                                   const std::vector<Replay::Deduction>& deductions) const {
    const int count = std::ssize(deductions);
    const int slots = std::min(count, 2 * deductionRows);
    const double columnWidth = count > deductionRows ? width / 2 : width;
    if (count == 0) {
        sheet.addBox(left, deductionsTop, width, rowHeight,
                     {.words = {TANSAKU_TR("each digit rules out its rivals")},
                      .tone = Tone::Faint,
                      .side = Box::Side::Left});
    }
    for (int slot = 0; slot < slots; ++slot) {
        const double x = slot < deductionRows ? left : left + columnWidth;
        const double y = deductionsTop + ((rowHeight + 0.5) * (slot % deductionRows));
        if (count > slots && slot == deductionRows - 1) {
            sheet.addBox(x, y, columnWidth, rowHeight,
                         {.words = {TANSAKU_TR("… %1 more …"), {count - slots + 1}},
                          .tone = Tone::Faint,
                          .side = Box::Side::Left});
            continue;
        }
        const auto [literal, clause] =
            deductions[slot < deductionRows ? slot : count - slots + slot];
        sheet.addBox(
            x, y, chipPitch - 2, rowHeight - 1.5,
            {.label = clauseLabel(cover_, std::array{literal}), .style = Box::Style::Shade});
        sheet.addBox(x + chipPitch + 1, y, columnWidth - chipPitch - 4, rowHeight - 1.5,
                     {.words = whyForced(clause), .tone = Tone::Faint, .side = Box::Side::Left});
    }
}

Graph ClausePictures::causeGraph(std::span<const int> clause,
                                 const std::optional<Replay::Cause>& cause) const {
    Sheet sheet(Sheet::wide, 224,
                {{TANSAKU_TR("Retraced by unit propagation. CaDiCaL tells only the clause, and "
                             "may have come to it another way.")}});
    const std::array tops{0.0, deductionsTop, conflictTop, learnedTop + 10};
    const std::array headings{TANSAKU_TR("Suppose"), TANSAKU_TR("Then"), TANSAKU_TR("Conflict"),
                              TANSAKU_TR("So learn")};
    for (std::size_t band = 0; band < tops.size(); ++band) {
        sheet.addBox(0, tops.at(band), left - 6, rowHeight,
                     {.words = {headings.at(band)}, .side = Box::Side::Left});
    }
    sheet.addLine(14, deductionsTop + rowHeight + 2, 14, conflictTop - 2, {.arrow = true});
    addSuppositions(sheet, cover_, clause);
    if (cause) {
        addDeductions(sheet, cause->deductions);
    } else {
        sheet.addBox(left, deductionsTop, width, rowHeight,
                     {.words = {TANSAKU_TR("steps that could not be retraced")},
                      .tone = Tone::Faint,
                      .side = Box::Side::Left});
    }
    sheet.addBox(left, conflictTop, width, rowHeight + 2,
                 {.words = cause ? whyBroken(cause->broken) : Message{TANSAKU_TR("not known")},
                  .style = Box::Style::Outline,
                  .tone = Tone::Bad});
    sheet.addBox(left, learnedTop, width, 40,
                 {.label = shortLabel(cover_, clause, 9),
                  .style = Box::Style::Outline,
                  .tone = Tone::Good,
                  .size = 1.15F});
    return sheet.take();
}

void ClausePictures::markCause(std::span<const int> clause,
                               const std::optional<Replay::Cause>& cause) {
    const auto mark = [&](Role role, int literal) {
        const auto [cell, digit] = cover_.options[optionOf(literal)];
        observer_.mark(role, cell, digit);
    };
    for (const int literal : clause) {
        mark(literal < 0 ? Role::Focus : Role::Removed, literal);
    }
    if (!cause) {
        return;
    }
    for (const Replay::Deduction& deduction : cause->deductions) {
        if (deduction.literal > 0) {
            mark(Role::Cause, deduction.literal);
        }
    }
    if (isPair(cause->broken)) {
        for (const int literal : clauses_[cause->broken]) {
            mark(Role::Conflict, literal);
        }
    } else if (cause->broken < clauses_.size()) {
        const ExactCover::Group& group = cover_.groups[cause->broken];
        group.isCell() ? observer_.mark(Role::Conflict, group.cell)
                       : observer_.mark(Role::Region, group.house);
        for (const int literal : clauses_[cause->broken]) {
            if (std::ranges::count(replay_.facts(), -literal, &Replay::Deduction::literal) == 0) {
                mark(Role::Removed, literal);
            }
        }
    }
}

std::optional<Replay::Cause> ClausePictures::showCause(std::span<const int> clause) {
    std::optional<Replay::Cause> cause;
    if (literalsKept_ < mostLiteralsKept) {
        cause = replay_.explain(clause);
    }
    if (cause) {
        std::erase_if(cause->deductions,
                      [&](const Replay::Deduction& each) { return isPair(each.clause); });
    }
    observer_.draw(causePanel, [&] { return causeGraph(clause, cause); });
    return cause;
}

void ClausePictures::showLearned(std::span<const int> clause) {
    const std::optional<Replay::Cause> cause = showCause(clause);
    markCause(clause, cause);
    remember(clause, {false, ++learned_},
             cause ? whyBroken(cause->broken) : Message{TANSAKU_TR("not known")});
}

void ClausePictures::showBlocking(std::span<const int> clause) {
    ++blocked_;
    remember(clause, {true, blocked_}, {TANSAKU_TR("solution %1 again"), {blocked_}});
    const Message cause{TANSAKU_TR("not solution %1 again"), {blocked_}};
    observer_.draw(causePanel, [&] {
        return Listing{{{shortLabel(cover_, clause, 40), Tone::Active, {}, cause}}};
    });
}

void ClausePictures::remember(std::span<const int> clause, Addition addition, Message cause) {
    constexpr std::size_t linesShown = 12;
    if (literalsKept_ < mostLiteralsKept) {
        literalsKept_ += clause.size();
        replay_.add(clause);
        additions_.push_back(addition);
    }
    const std::string number = addition.blocks ? "" : "#" + std::to_string(addition.number) + ' ';
    latest_.push_front({.text = number + shortLabel(cover_, clause, 6), .cause = std::move(cause)});
    latest_.resize(std::min(latest_.size(), linesShown));
    Listing listing{{latest_.begin(), latest_.end()}};
    listing.lines.front().tone = Tone::Active;
    listing.lines.insert(listing.lines.begin(),
                         {"", Tone::Faint, TANSAKU_TR("Each with the conflict that it avoids")});
    observer_.draw(listPanel, [&] { return listing; });
}

} // namespace tansaku::sudoku
