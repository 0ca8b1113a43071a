#include "app/programs/judging/inquest.h"

namespace tansaku::programs {
namespace {

using Fault = Mistake::Kind;

std::vector<Mark> focusOn(Choice label) {
    return label.variable == Choice::noVariable ? std::vector<Mark>()
                                                : std::vector<Mark>{{Role::Focus, label.variable}};
}

} // namespace

bool Inquest::misjudges(const Branch& branch) const {
    if (!branch.bound || !value) {
        return false;
    }
    const auto best = static_cast<double>(*value);
    return minimises(goal) ? *branch.bound > best : *branch.bound < best;
}

Mistake Inquest::lossOf(const Trail& trail, const Solution& solution) const {
    Mistake loss = causeOf(trail, solution);
    if (loss.board.empty()) {
        loss.board = dialect.boardOf(solution);
        loss.moves = dialect.merges() ? solution : Solution();
    }
    return loss;
}

Mistake Inquest::causeOf(const Trail& trail, const Solution& solution) const {
    const auto& [last, leftover, misjudged] = trail;
    if (leftover) {
        const Choice label = dialect.labelAt(leftover->path());
        return {.kind = Fault::NotUndone,
                .place = leftover->closed,
                .sentences = {{TANSAKU_TR("At step %1 it takes back “%2”, but leaves it on its "
                                          "own board, where it later blocks a solution."),
                               {leftover->closed.step, label}}},
                .marks = focusOn(label)};
    }
    if (!root->lastChild && root->pruned.step == 0 && dialect.draftAt({}) != solution) {
        return {Fault::Untraced,
                end,
                {{TANSAKU_TR("It ends without this solution, and has sent no choices in which "
                             "to look for the cause.")}}};
    }
    // A last round that was cut short says less than the wrong bound that led to it.
    const bool cutShort = last->pruned.step == 0 && last->closed.step == 0;
    const std::shared_ptr<Branch>& tip = misjudged && cutShort ? misjudged : last;
    Mistake loss = fateOf(*tip, solution);
    // Where all solutions end on one board, that shows nothing, so the moves are listed.
    if (dialect.merges()) {
        loss.board = dialect.boardAt(tip->path());
        loss.moves = solution;
        loss.movesMade = tip->depth;
        loss.marks.clear();
    }
    if (misjudges(*tip) && (loss.kind == Fault::Pruned || loss.kind == Fault::Misjudged)) {
        loss.sentences.push_back(
            {minimises(goal)
                 ? TANSAKU_TR("Its bound of %1 is an overestimate: that solution takes only %2.")
                 : TANSAKU_TR("Its bound of %1 is too low: that solution is worth %2."),
             {*tip->bound, *value}});
    }
    return loss;
}

Mistake Inquest::fateOf(const Branch& tip, const Solution& solution) const {
    std::vector<Choice> path = tip.path();
    const Place left = tip.depth > 0 ? tip.closed : end;
    if (tip.depth == 0 && tip.pruned.step != 0) {
        return {Fault::Pruned,
                tip.pruned,
                {{TANSAKU_TR("At step %1 it prunes the root, although there is a solution."),
                  {tip.pruned.step}}}};
    }
    const Choice label = tip.depth > 0 ? dialect.labelAt(path) : Choice{};
    const auto at = [&](Fault kind, Place place, Text text) {
        return Mistake{kind, place, {{text, {place.step, label}}}, {}, focusOn(label)};
    };
    if (tip.pruned.step != 0) {
        return at(Fault::Pruned, tip.pruned,
                  TANSAKU_TR("At step %1 it prunes “%2”, although a solution lies that way."));
    }
    if (tip.depth > 0 && left.step == 0 && !tip.lastChild) {
        return at(misjudges(tip) ? Fault::Misjudged : Fault::Abandoned, tip.opened,
                  TANSAKU_TR("At step %1 it opens “%2”, and never expands it, although a "
                             "solution lies that way."));
    }
    const std::optional<Choice> way = dialect.wayOn(path, solution, tip.lastChild, habits);
    if (!way && left.step == 0) {
        return {Fault::Abandoned, end, {{TANSAKU_TR("It ends without this solution.")}}};
    }
    if (!way && dialect.draftAt(path) == solution) {
        return at(Fault::Unreported, left,
                  TANSAKU_TR("At step %1 it leaves “%2”, which completes a solution, without "
                             "handing that in."));
    }
    if (!way) {
        return at(Fault::Abandoned, left,
                  TANSAKU_TR("At step %1 it leaves “%2”, although a solution lies that way."));
    }
    path.push_back(*way);
    const Choice untried = dialect.labelAt(path);
    Message sentence{TANSAKU_TR("It ends without having tried “%1”, which leads to a solution."),
                     {untried}};
    if (left.step != 0) {
        sentence = {TANSAKU_TR("At step %1 it leaves “%2” without having tried “%3” next, "
                               "which leads to a solution."),
                    {left.step, label, untried}};
    } else if (tip.depth > 0) {
        sentence = {TANSAKU_TR("It ends without having tried “%3”, which leads to a solution, "
                               "after the “%2” of step %1."),
                    {tip.opened.step, label, untried}};
    }
    return {Fault::Skipped, left.step == 0 ? end : left, {sentence}, {}, focusOn(untried)};
}

} // namespace tansaku::programs
