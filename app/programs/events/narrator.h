#pragma once

#include "app/programs/events/statement.h"
#include "app/programs/judging/examiner.h"
#include "engine/search/recorder.h"

namespace tansaku::programs {

/// Tells a program's statements to a recorder, as an engine would tell its own steps.
class Narrator {
public:
    /// All three must outlive it.
    Narrator(const Dialect& dialect, const Search& search, Recorder& recorder);

    /// `judgement` matters only for an answer.
    void tell(const Statement& statement, const Judgement& judgement);
    /// Whether there were nodes that the tree does not hold.
    [[nodiscard]] bool leftNodesOut() const { return leftNodesOut_; }

private:
    Message tellOpen(Branch& branch);
    Message tellVisit(const Branch& branch);
    Message tellPrune(const Branch& branch);
    Message tellClose(Branch& branch);
    Message tellAnswer(const Statement& statement, const Judgement& judgement);
    Message tellMove(const Statement& statement);
    void note(const Statement& statement);
    /// Makes it the current node, and returns its path.
    std::vector<Choice> standOn(const Branch& branch);
    void showPath(Path path);
    void show(const std::vector<int>& board);
    void mark(const std::vector<Mark>& marks);
    Choice focusOn(Path path);
    void endStep(int line, const Message& sentence);

    const Dialect& dialect_;
    const Search& search_;
    Recorder& recorder_;
    /// What the program says that its own board holds, which shows where no choice does.
    std::map<int, int> own_;
    /// These wait for the next step, so that no flood of them can pile up.
    std::map<int, std::uint32_t> candidates_;
    std::map<int, double> measures_;
    bool leftNodesOut_ = false;
};

} // namespace tansaku::programs
