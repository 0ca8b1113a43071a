// What can be asked about a step of a search that chance steers. The draw itself never is.

#include "app/studio/exercises/questions.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace tansaku::exercises {
namespace {

class MoveAsker {
    Q_DECLARE_TR_FUNCTIONS(Exercises)

public:
    MoveAsker(const SearchLog& log, StepNumber step, Random& random)
        : log_(log), method_(*log.setup().method), tutor_(log.setup().tutor()), step_(step),
          now_(log[step].frame), before_(log[step - 1].frame), random_(random) {}

    [[nodiscard]] std::optional<Question> ask() const {
        std::optional<Question> question = byStyle();
        if (question && question->topic == Question::Topic::Worth) {
            question->premise =
                (question->premise + ' ' + tutor_.captionOf(question->scene)).trimmed();
        }
        return question;
    }

private:
    [[nodiscard]] std::optional<Question> byStyle() const {
        switch (method_.style) {
        case Style::BestNeighbour:
            return bestMove();
        case Style::Annealing:
            return before_.line == method_.line ? std::optional(proposal()) : std::nullopt;
        case Style::Breeding:
            return now_.line == method_.line || now_.line == method_.line + 1
                       ? std::optional(child())
                       : std::nullopt;
        case Style::Beam:
            return cull();
        default:
            return step_ > 1 && log_[step_].measures && !now_.changed.empty()
                       ? std::optional(worth())
                       : std::nullopt;
        }
    }

    static std::int64_t worthAt(const Frame& frame) {
        return std::llround(*frame.measures.front());
    }

    [[nodiscard]] Question begin(Question::Topic topic, StepNumber board) const {
        Question question{topic, step_ - 1, step_, log_.bareSceneAt(board)};
        question.reasons = {log_.sentenceAt(step_)};
        return question;
    }
    static void keepMarks(Question& question, const Frame& frame) {
        for (const Mark& mark : frame.marks) {
            if (mark.role == Role::Focus || mark.role == Role::Option ||
                mark.role == Role::Region) {
                question.scene.highlight.spots.push_back({mark.role, mark.variable, mark.value});
            }
        }
    }
    void offerWorth(Question& question, std::int64_t worth,
                    const std::function<QString(std::int64_t)>& label) const {
        question.offerNumber(worth, worth < 0 ? 2 * worth : 0, label, random_);
    }

    /// What each neighbour costs, by the place and the value that it is shown at.
    [[nodiscard]] std::vector<std::pair<Choice, int>> neighbours() const {
        std::vector<std::pair<Choice, int>> found;
        if (now_.pictures.empty()) {
            return found;
        }
        const std::vector<float>& costs = std::get<Overlay>(*now_.pictures.front()).numbers;
        const int each = static_cast<int>(costs.size() / now_.values.size());
        for (int index = 0; index < std::ssize(costs); ++index) {
            if (costs[index] != Overlay::noCost) {
                found.emplace_back(Choice{index / each, each > 1 ? (index % each) + 1 : 0},
                                   static_cast<int>(costs[index]));
            }
        }
        return found;
    }

    /// The step weighs the neighbours, and the next makes one of the best moves.
    [[nodiscard]] std::optional<Question> bestMove() const {
        const auto best = std::ranges::find(now_.marks, Role::Option, &Mark::role);
        if (best == now_.marks.end() || step_ == log_.lastStep() ||
            worthAt(log_[step_ + 1].frame) >= worthAt(now_)) {
            return std::nullopt;
        }
        const Frame& after = log_[step_ + 1].frame;
        const auto variableAt = [&](int place) { return tutor_.variableAt(log_.puzzle(), place); };
        // A method that has picked a variable keeps it in focus, and weighs no other.
        const bool picked = std::ranges::count(now_.marks, Role::Focus, &Mark::role) > 0;
        const auto nameOf = [&](Choice move) {
            return move.value == 0 ? tr("Move to %1").arg(log_.nameOf(Variable{move.variable}))
                                   : log_.nameOf(move);
        };
        QStringList equal;
        QString made;
        std::vector<std::pair<Choice, int>> worse;
        for (const auto& [move, cost] : neighbours()) {
            if (picked && variableAt(move.variable) != variableAt(best->variable)) {
                continue;
            }
            if (cost > worthAt(after)) {
                worse.emplace_back(move, cost);
                continue;
            }
            equal << nameOf(move);
            if (std::ranges::count(after.marks, Mark{Role::Focus, move.variable, move.value}) > 0) {
                made = equal.back();
            }
        }
        Question question = begin(Question::Topic::Move, step_);
        question.answered = step_ + 1;
        question.reasons << log_.sentenceAt(step_ + 1);
        question.premise = tr("The cost is %1.").arg(worthAt(now_));
        if (picked) {
            question.premise += ' ' + log_.sentenceAt(step_ - 1);
            keepMarks(question, before_);
        }
        question.prompt = tr("Which move does the search take?");
        random_.shuffle(worse);
        std::ranges::stable_sort(worse, {}, &std::pair<Choice, int>::second);
        QStringList wrong;
        for (const auto& [move, cost] : worse | std::views::take(Question::wrongOptionCount)) {
            wrong << nameOf(move);
        }
        question.offer(made, wrong, random_);
        question.answers = equal;
        question.number = worthAt(after);
        return question;
    }

    [[nodiscard]] Question proposal() const {
        Question question = begin(Question::Topic::Worth, step_ - 1);
        const std::int64_t present = worthAt(before_);
        const auto verdict = [](bool worse) {
            return worse ? tr("%1: the move is taken only by chance")
                         : tr("%1: the move is taken for certain");
        };
        if (tutor_.scores()) {
            const std::int64_t proposed = before_.sentence.arguments.back().payload;
            question.premise = tr("The engine proposes a change to the board shown: %1")
                                   .arg(log_.sentenceAt(step_ - 1));
            question.prompt =
                tr("What does the board shown score, and is the change taken for certain?");
            offerWorth(question, present, [&](std::int64_t score) {
                return verdict(score > proposed).arg(log_.nameOf(score));
            });
            return question;
        }
        keepMarks(question, before_);
        // A move that is refused leaves no new cost, but its sentence gives the rise.
        const bool refused = now_.line == method_.line + 3;
        const std::int64_t rise =
            refused ? now_.sentence.arguments.at(2).payload : worthAt(now_) - present;
        const double temperature = *before_.measures.back();
        question.premise =
            tr("The cost is %1, and T is %2.").arg(present).arg(log_.nameOf(temperature)) + ' ' +
            log_.sentenceAt(step_ - 1);
        question.prompt =
            tr("What would the board cost after this move, and is it taken for certain?");
        offerWorth(question, present + rise,
                   [&](std::int64_t cost) { return verdict(cost > present).arg(cost); });
        if (rise > 0) {
            question.reasons << tr("The chance is exp(−%1 / %2) = %3.")
                                    .arg(rise)
                                    .arg(log_.nameOf(temperature),
                                         log_.nameOf(
                                             std::exp(-static_cast<double>(rise) / temperature)));
        }
        return question;
    }

    [[nodiscard]] Question child() const {
        Question question = begin(Question::Topic::Worth, step_ - 1);
        const std::int64_t parent = now_.sentence.arguments.at(1).payload;
        const bool scores = tutor_.scores();
        question.premise = (scores ? tr("The board shows a child. Its parent scores %1.")
                                   : tr("The board shows a child. Its parent costs %1."))
                               .arg(log_.nameOf(parent));
        question.prompt = scores ? tr("What does the child score, and what becomes of it?")
                                 : tr("What does the child cost, and what becomes of it?");
        offerWorth(question, now_.sentence.arguments.front().payload, [&](std::int64_t worth) {
            const bool worse = scores ? worth < parent : worth > parent;
            return (worse ? tr("%1: it is dropped") : tr("%1: it replaces its parent"))
                .arg(log_.nameOf(worth));
        });
        return question;
    }

    [[nodiscard]] Question worth() const {
        Question question = begin(Question::Topic::Worth, step_);
        const bool scores = tutor_.scores();
        question.premise = tr("The search has just come to the board shown.");
        question.prompt = scores ? tr("What does it score?") : tr("What does it cost?");
        if (log_.setup().engine().tree) {
            offerWorth(question, worthAt(now_),
                       [&](std::int64_t worth) { return log_.nameOf(worth); });
            return question;
        }
        const std::int64_t last = worthAt(before_);
        question.premise +=
            ' ' + (scores ? tr("The last one scored %1.") : tr("The last one cost %1."))
                      .arg(log_.nameOf(last));
        offerWorth(question, worthAt(now_), [&](std::int64_t worth) {
            const bool worse = scores ? worth < last : worth > last;
            return (worse ? tr("%1: a step for the worse") : tr("%1: no worse than before"))
                .arg(log_.nameOf(worth));
        });
        return question;
    }

    [[nodiscard]] std::optional<Question> cull() const {
        if (now_.line != method_.line + 1) {
            return std::nullopt;
        }
        // By node, the step that ranked it.
        std::map<NodeIndex, StepNumber> ranked;
        for (StepNumber step = step_ - 1; step > 0 && log_[step].frame.line != now_.line; --step) {
            const Frame& frame = log_[step].frame;
            if (frame.line == method_.line && !log_.nodes()[frame.node].failsBy(step_ - 1)) {
                ranked.emplace(frame.node, step);
            }
        }
        const auto promiseOf = [&](const auto& entry) {
            return log_[entry.second].frame.sentence.arguments.back().payload;
        };
        const auto label = [&](const auto& entry) {
            const std::vector<Argument>& open = log_[entry.second].frame.sentence.arguments;
            const Frame& made = log_[log_.nodes()[entry.first].opened].frame;
            // The first choice of a path is only the width of its round.
            return tr("%1 · score %2, with +%3 and ×%4 open")
                .arg(log_.pathTo(entry.first).section(", ", 1),
                     log_.nameOf(made.sentence.arguments.back()), log_.nameOf(open.at(0)),
                     log_.nameOf(open.at(1)));
        };
        const auto dropped = std::ranges::min_element(ranked, {}, promiseOf);
        if (dropped == ranked.end() || !log_.nodes()[dropped->first].failsBy(step_) ||
            log_.nodes()[dropped->first].depth < 3) {
            return std::nullopt;
        }
        QStringList kept;
        for (const auto& entry : ranked) {
            if (!log_.nodes()[entry.first].failsBy(step_) &&
                promiseOf(entry) > promiseOf(*dropped)) {
                kept << label(entry);
            }
        }
        Question question = begin(Question::Topic::Cull, step_ - 1);
        question.premise = tr("There are more routes of this length than the beam can hold.");
        question.prompt = tr("Which of these is dropped?");
        question.reasons.prepend(log_.sentenceAt(dropped->second));
        question.offer(label(*dropped), kept, random_);
        return question;
    }

    const SearchLog& log_;
    const Method& method_;
    const Tutor& tutor_;
    StepNumber step_;
    const Frame& now_;
    const Frame& before_;
    Random& random_;
};

} // namespace

std::optional<Question> moveQuestionAt(const SearchLog& log, StepNumber step, Random& random) {
    return MoveAsker(log, step, random).ask();
}

} // namespace tansaku::exercises
