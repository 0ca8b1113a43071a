// What can be asked about a step of a search that grows a tree.

#include "app/studio/exercises/questions.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace tansaku::exercises {
namespace {

class TreeAsker {
    Q_DECLARE_TR_FUNCTIONS(Exercises)

public:
    TreeAsker(const SearchLog& log, StepNumber step, Random& random)
        : log_(log), setup_(log.setup()), step_(step), now_(log[step]), random_(random),
          shown_(step - 1) {
        // Steps that only announce what is coming would give it away.
        while (shown_ > 0 && !log[shown_].decides() && !log[shown_].alters) {
            --shown_;
        }
    }

    [[nodiscard]] std::optional<Question> ask() const {
        if (now_.opened && log_.nodes()[*now_.opened].depth <= setup_.engine().headingLevels) {
            return std::nullopt;
        }
        if (setup_.method->style != Style::DepthFirst) {
            if (now_.takes) {
                return nodeTaken();
            }
            return now_.opened ? std::optional(newChild()) : std::nullopt;
        }
        if (now_.opened) {
            // If only nodes that clash were asked about in this way, the question would answer
            // itself.
            const SearchLog::Node& node = log_.nodes()[*now_.opened];
            const bool lasts = !node.children.empty() || node.solvesBy(log_.lastStep());
            return node.failsBy(step_) || (lasts && judgesAtBirth() && random_.chance(0.6))
                       ? fate(shown_)
                       : next();
        }
        if (now_.decides()) {
            const bool follows = happens(shown_, hitDeadEnd | foundSolution | setRecord);
            return follows ? std::nullopt : std::optional(next());
        }
        if (!now_.alters || std::ranges::count(setup_.method->extras, Kind::Candidates) == 0) {
            return std::nullopt;
        }
        return log_[shown_].opened ? struck() : forced();
    }

private:
    [[nodiscard]] bool happens(StepNumber step, unsigned happenings) const {
        return (log_[step].frame.happenings & happenings) != 0;
    }
    [[nodiscard]] bool judgesAtBirth() const {
        return std::ranges::any_of(log_.nodes(), [](const SearchLog::Node& node) {
            return node.opened > 0 && node.failsBy(node.opened);
        });
    }
    [[nodiscard]] QString nameOfNew() const {
        return log_.nameOf(log_.nodes()[*now_.opened].choice());
    }

    [[nodiscard]] Question begin(Question::Topic topic, const QString& prompt) const {
        Question question{topic, shown_, step_, log_.bareSceneAt(shown_)};
        question.premise = shown_ > 0 ? log_.sentenceAt(shown_) : tr("The search begins.");
        question.prompt = prompt;
        question.reasons =
            setup_.method->style == Style::DepthFirst && topic != Question::Topic::Struck
                ? log_.reasonsAt(step_)
                : QStringList{log_.sentenceAt(step_)};
        return question;
    }

    void showBoardOf(Question& question, StepNumber board) const {
        question.scene = log_.bareSceneAt(board);
        // The last step's sentence would speak of another board.
        if (board == step_) {
            question.premise = tr("The board shows the new node, which is not in the tree yet.");
        }
    }

    /// The choice that was made at this step, or else the latest before it.
    [[nodiscard]] Choice latestChoice() const {
        StepNumber step = step_;
        while (step > 0 && !log_[step].opened) {
            --step;
        }
        return log_.nodes()[log_[step].opened.value_or(0)].choice();
    }

    [[nodiscard]] Question next() const {
        Question question = begin(Question::Topic::Next, tr("What does the engine do next?"));
        if (setup_.method->style != Style::DepthFirst) {
            // The board may still show the last child, where the question is about its parent.
            const StepNumber taken = log_.nodes()[log_.nodes()[*now_.opened].parent].taken;
            question.scene = log_.bareSceneAt(taken);
            question.premise = tr("The engine is expanding the node on the board.");
        }
        const QString leave = tr("Give up this node");
        const QString report =
            optimises(setup_.request.goal) ? tr("Report a new record") : tr("Report a solution");
        const auto trying = [&](Choice choice) { return tr("Try “%1”").arg(log_.nameOf(choice)); };
        QString answer = happens(step_, foundSolution | setRecord) ? report : leave;
        if (now_.opened) {
            answer = trying(latestChoice());
        }
        QStringList wrong;
        if (!happens(shown_, hitDeadEnd)) {
            wrong << leave;
        }
        if (!happens(shown_, foundSolution | setRecord) && random_.chance(0.4)) {
            wrong << report;
        }
        for (const Choice rival :
             setup_.tutor().rivalsOf(log_.puzzle(), question.scene.values, latestChoice())) {
            wrong << trying(rival);
        }
        question.offer(answer, wrong << (happens(shown_, foundSolution) ? answer : report),
                       random_);
        return question;
    }

    [[nodiscard]] Question fate(StepNumber board) const {
        Question question = begin(Question::Topic::Fate,
                                  tr("The engine tries “%1”. What comes of it?").arg(nameOfNew()));
        showBoardOf(question, board);
        question.options = {tr("It is rejected"),
                            optimises(setup_.request.goal) ? tr("It is the best solution so far")
                                                           : tr("It completes a solution"),
                            tr("Neither: the search can go on from it")};
        const SearchLog::Node& node = log_.nodes()[*now_.opened];
        // A search that goes depth first reports a solution a step or two after its last choice.
        const bool solves =
            node.solvesBy(setup_.method->style == Style::DepthFirst ? log_.lastStep() : step_);
        question.right = solves ? 1 : 2;
        if (solves && node.judged() > step_) {
            question.answered = node.judged();
            question.reasons << log_.sentenceAt(node.judged());
        } else if (node.failsBy(step_) || (!solves && node.closed == step_)) {
            question.right = 0;
        }
        question.answers = {question.options[question.right]};
        return question;
    }

    [[nodiscard]] Question newChild() const {
        const SearchLog::Node& node = log_.nodes()[*now_.opened];
        const bool whole = node.number && *node.number == std::floor(*node.number);
        const bool bounding = setup_.method->style == Style::Bounding;
        const bool judged = node.failsBy(step_) || node.solvesBy(step_);
        if (!whole && !bounding && !judged && random_.chance(0.6)) {
            return next();
        }
        // A record's sentence does not give its bound.
        if (!whole || node.solvesBy(step_) || (bounding ? random_.chance(0.5) : judged)) {
            return fate(step_);
        }
        Question question = begin(
            Question::Topic::Number,
            tr("The engine tries “%1”. Which number does the new node get?").arg(nameOfNew()));
        showBoardOf(question, step_);
        const QString name = log_.numberOf(*now_.opened).section(' ', 0, -2);
        question.offerNumber(
            std::llround(*node.number), std::min(std::llround(*node.number), 0LL),
            [&](std::int64_t number) { return name + ' ' + log_.nameOf(number); }, random_);
        return question;
    }

    [[nodiscard]] Question nodeTaken() const {
        Question question = begin(Question::Topic::Take, tr("Which node is expanded next?"));
        const auto label = [&](NodeIndex node) {
            // Their ends tell long paths apart.
            const QStringList path = log_.pathTo(node).split(", ");
            const QString name = path.size() > 5 ? "… " + path.last(5).join(", ") : path.join(", ");
            return log_.nodes()[node].number ? name + " · " + log_.numberOf(node) : name;
        };
        const NodeIndex taken = now_.frame.node;
        const std::optional<double> number = log_.nodes()[taken].number;
        QStringList wrong;
        for (const NodeIndex node : log_.frontierBefore(step_)) {
            // Only a tie-break would tell such a node from the right one.
            if (!number || log_.nodes()[node].number != number) {
                wrong << label(node);
            }
        }
        random_.shuffle(wrong);
        question.offer(label(taken), wrong, random_);
        return question;
    }

    [[nodiscard]] std::optional<Question> struck() const {
        const std::optional<StepNumber> end = log_.endOfPropagation(shown_);
        if (!end) {
            return std::nullopt;
        }
        const std::vector<std::uint32_t>& before = log_[shown_].frame.candidates;
        QStringList losing;
        QStringList spared;
        for (int variable = 0; variable < std::ssize(before); ++variable) {
            if (log_[shown_].frame.values[variable] != 0) {
                continue;
            }
            if (now_.frame.candidates[variable] != before[variable]) {
                losing << log_.nameOf(Variable{variable});
            } else if (before[variable] != 0 &&
                       log_[*end].frame.candidates[variable] == before[variable]) {
                spared << log_.nameOf(Variable{variable});
            }
        }
        if (losing.isEmpty() || !now_.frame.changed.empty()) {
            return std::nullopt;
        }
        Question question =
            begin(Question::Topic::Struck, tr("Which of these cells now loses a candidate?"));
        random_.shuffle(spared);
        question.offer(random_.pick(losing), spared, random_);
        return question;
    }

    /// Which of several forced cells comes first is the engine's own affair, so the cell is given.
    [[nodiscard]] std::optional<Question> forced() const {
        if (now_.frame.changed.size() != 1) {
            return std::nullopt;
        }
        const int cell = now_.frame.changed.front();
        if (log_[shown_].frame.candidates[cell] == 0) {
            return std::nullopt;
        }
        Question question =
            begin(Question::Topic::Forced, tr("Propagation fills %1 next. What is forced there?")
                                               .arg(log_.nameOf(Variable{cell})));
        std::ranges::fill(question.scene.candidates, 0);
        question.premise += ' ' + tr("The candidates are hidden, or they would give it away.");
        question.scene.highlight.spots = {{Role::Focus, cell}};
        const Choice made{cell, now_.frame.values[cell]};
        std::vector<Choice> rivals =
            setup_.tutor().rivalsOf(log_.puzzle(), question.scene.values, made);
        std::erase_if(rivals, [&](Choice rival) { return rival.variable != cell; });
        random_.shuffle(rivals);
        // Those that were still candidates are the hardest to tell from the answer.
        std::ranges::stable_partition(rivals, [&](Choice rival) {
            return (log_[shown_].frame.candidates[cell] >> (rival.value - 1) & 1U) != 0;
        });
        QStringList wrong;
        for (const Choice rival : rivals) {
            wrong << log_.nameOf(rival);
        }
        question.offer(log_.nameOf(made), wrong, random_);
        return question;
    }

    const SearchLog& log_;
    const Setup& setup_;
    StepNumber step_;
    const SearchLog::Step& now_;
    Random& random_;
    StepNumber shown_;
};

} // namespace

std::optional<Question> treeQuestionAt(const SearchLog& log, StepNumber step, Random& random) {
    return TreeAsker(log, step, random).ask();
}

} // namespace tansaku::exercises
