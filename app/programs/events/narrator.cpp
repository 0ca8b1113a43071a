#include "app/programs/events/narrator.h"

#include "app/programs/events/limits.h"

namespace tansaku::programs {
namespace {

using Kind = Statement::Kind;

bool isDrawn(const Branch& branch) {
    return branch.handle != Branch::undrawn;
}

} // namespace

Narrator::Narrator(const Dialect& dialect, const Search& search, Recorder& recorder)
    : dialect_(dialect), search_(search), recorder_(recorder) {}

void Narrator::tell(const Statement& statement, const Judgement& judgement) {
    Branch& branch = *statement.branch;
    const int line = statement.place.line;
    note(statement);
    switch (statement.kind) {
    case Kind::Open:
        return endStep(line, tellOpen(branch));
    case Kind::Visit:
        return endStep(line, tellVisit(branch));
    case Kind::Prune:
        return endStep(line, tellPrune(branch));
    case Kind::Close:
        return endStep(line, tellClose(branch));
    case Kind::Answer:
        return endStep(line, tellAnswer(statement, judgement));
    case Kind::Move:
        return endStep(line, tellMove(statement));
    case Kind::Say:
    case Kind::Print:
        if (!own_.empty()) {
            showPath(branch.path());
        }
        return endStep(line, {statement.kind == Kind::Say ? TANSAKU_TR("The program comments.")
                                                          : TANSAKU_TR("The program prints.")});
    default:
        return;
    }
}

void Narrator::note(const Statement& statement) {
    const auto [variable, value] = statement.setting;
    if (statement.kind == Kind::Set && value == 0) {
        own_.erase(variable);
    } else if (statement.kind == Kind::Set) {
        own_[variable] = value;
    } else if (statement.kind == Kind::Candidates) {
        candidates_[variable] = value;
    } else if (statement.number) {
        measures_[statement.series] = *statement.number;
    }
}

Message Narrator::tellOpen(Branch& branch) {
    const std::vector<Choice> path = branch.path();
    const Choice label = focusOn(path);
    if (isDrawn(*branch.parent) && branch.census.use_count() <= limits::nodesDrawn) {
        branch.handle = recorder_.open(branch.parent->handle, label);
    } else {
        leftNodesOut_ = true;
        recorder_.add(Event::Kind::Count, 0, branch.depth, Event::depthReached);
    }
    if (isDrawn(branch) && branch.bound) {
        recorder_.add(Event::Kind::Annotate, branch.handle,
                      std::bit_cast<std::int64_t>(*branch.bound));
    }
    showPath(path);
    if (!branch.waits) {
        return {TANSAKU_TR("Try “%1”."), {label}};
    }
    // It is the parent that is being expanded.
    standOn(*branch.parent);
    return branch.bound ? Message{TANSAKU_TR("Add “%1” to the frontier, with the bound %2."),
                                  {label, *branch.bound}}
                        : Message{TANSAKU_TR("Add “%1” to the frontier."), {label}};
}

Message Narrator::tellVisit(const Branch& branch) {
    const std::vector<Choice> path = standOn(branch);
    showPath(path);
    return path.empty() ? Message{TANSAKU_TR("Expand the root.")}
                        : Message{TANSAKU_TR("Expand the node that “%1” led to."), {focusOn(path)}};
}

Message Narrator::tellPrune(const Branch& branch) {
    const std::vector<Choice> path = standOn(branch);
    showPath(path);
    if (isDrawn(branch)) {
        recorder_.add(Event::Kind::Prune, branch.handle);
    }
    if (isDrawn(branch) && branch.bound) {
        recorder_.add(Event::Kind::Annotate, branch.handle,
                      std::bit_cast<std::int64_t>(*branch.bound));
    }
    if (const std::optional<Breach> breach = dialect_.breachIn(dialect_.draftAt(path), false)) {
        mark(breach->marks);
        return breach->rule;
    }
    return path.empty() ? Message{TANSAKU_TR("The program prunes the root.")}
                        : Message{TANSAKU_TR("The program prunes “%1”."), {focusOn(path)}};
}

Message Narrator::tellClose(Branch& branch) {
    const std::vector<Choice> path = branch.path();
    if (isDrawn(branch)) {
        recorder_.close(std::exchange(branch.handle, Branch::undrawn), !branch.waits);
    }
    const Choice label = focusOn(path);
    if (branch.waits) {
        showPath(path);
        return {TANSAKU_TR("The node that “%1” led to is finished."), {label}};
    }
    showPath(Path(path).first(path.size() - 1));
    return {TANSAKU_TR("Take back “%1”."), {label}};
}

Message Narrator::tellAnswer(const Statement& statement, const Judgement& judgement) {
    const Branch& branch = *statement.branch;
    standOn(branch);
    if (statement.unfit.empty()) {
        show(dialect_.boardOf(statement.draft));
    }
    if (judgement.breach) {
        mark(judgement.breach->marks);
        return judgement.breach->rule;
    }
    if (judgement.repeats) {
        return {TANSAKU_TR("It handed in this solution before, at step %1, so it counts once."),
                {*judgement.repeats}};
    }
    const bool ranked = optimises(search_.goal());
    if (ranked && !judgement.record &&
        !(search_.wantsTies() && judgement.value == search_.best())) {
        return {TANSAKU_TR("This solution is worth %1, which does not beat %2."),
                {judgement.value, search_.best().value_or(0)}};
    }
    recorder_.add(Event::Kind::Solution, isDrawn(branch) ? branch.handle : rootNode,
                  judgement.value, ranked && judgement.record ? 1 : 0);
    if (!ranked) {
        return {TANSAKU_TR("It hands in a solution, and the checker accepts it.")};
    }
    return {judgement.record ? TANSAKU_TR("The checker accepts this solution. A new record: %1.")
                             : TANSAKU_TR("This solution equals the record of %1."),
            {judgement.value}};
}

Message Narrator::tellMove(const Statement& statement) {
    show(dialect_.boardOf(statement.draft));
    return statement.number
               ? Message{TANSAKU_TR("It moves to this state, which costs %1."), {*statement.number}}
               : Message{TANSAKU_TR("It moves to this state.")};
}

std::vector<Choice> Narrator::standOn(const Branch& branch) {
    if (isDrawn(branch)) {
        recorder_.add(Event::Kind::Visit, branch.handle);
    }
    return branch.path();
}

void Narrator::showPath(Path path) {
    std::vector<int> board = dialect_.boardAt(path);
    for (const auto& [variable, value] : own_) {
        board[variable] = board[variable] == 0 ? value : board[variable];
    }
    show(board);
}

void Narrator::show(const std::vector<int>& board) {
    for (int variable = 0; variable < std::ssize(board); ++variable) {
        recorder_.set(variable, board[variable]);
    }
}

void Narrator::mark(const std::vector<Mark>& marks) {
    for (const auto& [role, variable, value] : marks) {
        recorder_.add(Event::Kind::Mark, variable, value, static_cast<std::uint8_t>(role));
    }
}

Choice Narrator::focusOn(Path path) {
    const Choice label = dialect_.labelAt(path);
    if (label.variable != Choice::noVariable) {
        recorder_.add(Event::Kind::Mark, label.variable, 0, static_cast<std::uint8_t>(Role::Focus));
    }
    return label;
}

void Narrator::endStep(int line, const Message& sentence) {
    for (const auto& [variable, mask] : std::exchange(candidates_, {})) {
        recorder_.setCandidates(variable, mask);
    }
    for (const auto& [series, value] : std::exchange(measures_, {})) {
        recorder_.add(Event::Kind::Measure, series, std::bit_cast<std::int64_t>(value));
    }
    recorder_.step(line, sentence.text, sentence.arguments, search_.nodes());
}

} // namespace tansaku::programs
