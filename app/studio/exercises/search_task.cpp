#include "app/studio/exercises/search_task.h"

#include "app/files/words.h"

#include <algorithm>
#include <bit>

namespace tansaku::exercises {
namespace {

using files::translate;

constexpr int mostTaskAttempts = 60;

/// What is left in each variable that lost a candidate and is still open.
QStringList candidatesLeft(const SearchLog& log, const Frame& before, const Frame& after) {
    QStringList left;
    for (int variable = 0; variable < std::ssize(before.values); ++variable) {
        if (after.candidates[variable] == before.candidates[variable] ||
            before.values[variable] != 0) {
            continue;
        }
        QStringList values;
        for (std::uint32_t rest = after.candidates[variable]; rest != 0; rest &= rest - 1) {
            values << log.nameOf(Value{std::countr_zero(rest) + 1});
        }
        left << (values.isEmpty()
                     ? log.nameOf(Choice{variable, after.values[variable]})
                     : log.nameOf(Variable{variable}) + " {" + values.join(", ") + '}');
    }
    return left;
}

Task propagationTask(const SearchLog& log, StepNumber step, StepNumber end) {
    const Tutor& tutor = log.setup().tutor();
    Scene before = log.bareSceneAt(step);
    before.highlight.spots = {{Role::Focus, log.nodes()[*log[step].opened].choice().variable}};
    Scene after = log.bareSceneAt(end);
    after.highlight = before.highlight;
    const QStringList left = candidatesLeft(log, log[step].frame, log[end].frame);
    const bool pencilled = !left.isEmpty();

    Passage worked{tutor.diagramOf(after, true)};
    worked.words = {
        pencilled ? translate("Exercises", "These cells change: %1. The others keep what they had.")
                        .arg(left.join("; "))
                  : translate("Exercises", "The cells that are left are those that are not "
                                           "darkened, barred or struck out.")};
    for (StepNumber each = step; each <= end; ++each) {
        if (log[each].alters) {
            worked.lines.push_back(
                {QString::number(worked.lines.size() + 1), log.sentenceAt(each)});
        }
    }
    const QString task =
        pencilled ? translate("Exercises", "The small digits are the candidates. Propagate as the "
                                           "engine does, up to its next choice. List each cell "
                                           "that changes, with what is left in it.")
                  : translate("Exercises", "Propagate as the engine does, up to its next choice. "
                                           "Cross out each cell that is lost, and draw in whatever "
                                           "is placed.");
    const auto steps = static_cast<double>(worked.lines.size());
    const double size = std::min(1.0, pencilled ? static_cast<double>(left.size()) / 4 : steps / 3);
    return {.kind = Kind::Candidates,
            .asked = {{tutor.diagramOf(before, false),
                       {translate("Exercises", "The engine's last step was this: %1")
                            .arg(log.sentenceAt(step)),
                        task},
                       pencilled ? 4 : 0}},
            .worked = {worked},
            .step = step,
            .merit = steps > 12 ? 1 / steps : size};
}

/// Two puzzles that differ only where the search never comes have the same.
QString keyOf(const Task& task) {
    QStringList words;
    for (const Passage::Line& line : task.worked.front().lines) {
        words << line.words;
    }
    return words.join('\n');
}

/// Adds a part, under the next letter.
void addMove(Task& task, const SearchLog& log, const Question& question) {
    const Tutor& tutor = log.setup().tutor();
    const QString label = QString("(%1) ").arg(QChar(u'a' + static_cast<int>(task.asked.size())));
    Passage asked{
        tutor.diagramOf(question.scene, false), {label + question.premise, question.prompt}, 3};
    Passage worked{asked.board, {label + question.answers.join(" / ")}};
    if (question.topic == Question::Topic::Move) {
        asked.words << translate("Exercises", "Give the cost after it. If several moves are "
                                              "equally good, any of them will do.");
        worked.board = tutor.diagramOf(question.workedScene(log), true);
        worked.words << translate("Exercises", "Each move listed is right, and leaves a cost of "
                                               "%1. The board shows what every move would cost.")
                            .arg(*question.number);
    } else if (question.topic == Question::Topic::Cull) {
        asked = {.words = asked.words, .blanks = 1};
        for (int option = 0; option < question.options.size(); ++option) {
            asked.words << QChar(u'A' + option) + (": " + question.options[option]);
        }
        worked.words = QStringList{label + asked.words[2 + question.right]};
        worked.board.reset();
    }
    worked.words << question.reasons;
    task.asked.push_back(std::move(asked));
    task.worked.push_back(std::move(worked));
}

} // namespace

QString titleOf(Kind kind, const Tutor& tutor) {
    switch (kind) {
    case Kind::DrawTree:
        return translate("Exercises", "Draw the tree");
    case Kind::NumberNodes:
        return translate("Exercises", "Number the nodes");
    case Kind::Frontier:
        return translate("Exercises", "The frontier and the next node");
    case Kind::Candidates:
        return translate("Exercises", "What propagation leaves");
    case Kind::Pruning:
        return translate("Exercises", "Where the bound prunes");
    case Kind::Moves:
        return translate("Exercises", "Weigh the moves");
    case Kind::Own:
        break;
    }
    return tutor.ownTitle();
}

std::optional<Task> candidatesTask(const SearchLog& log) {
    std::optional<Task> best;
    for (const SearchLog::Node& node : std::span(log.nodes()).subspan(1)) {
        if (const std::optional<StepNumber> end = log.endOfPropagation(node.opened)) {
            Task task = propagationTask(log, node.opened, *end);
            if (!best || task.merit > best->merit) {
                best = std::move(task);
            }
        }
    }
    return best;
}

SearchLog TaskSetter::smallRun(Kind kind, Random& random, const std::stop_token& stop) const {
    Setup setup = setup_;
    setup.request.seed = random.next();
    return {setup.tutor().smallPuzzle(*setup.method, kind, random.next()), setup,
            kind == Kind::Moves ? 80U : 400U, stop};
}

/// Each part has a run of its own, since a later board of one run shows an earlier answer.
std::optional<Task> TaskSetter::movesTask(Random& random, const std::stop_token& stop) const {
    constexpr std::size_t parts = 3;
    Task task{.kind = Kind::Moves};
    std::set<int> lines;
    for (int attempt = 0;
         attempt < mostTaskAttempts && task.asked.size() < parts && !stop.stop_requested();
         ++attempt) {
        const SearchLog log = smallRun(Kind::Moves, random, stop);
        std::vector<Question> questions = questionsOf(log, 12);
        random.shuffle(questions);
        // A move that is taken and one that is refused teach more than two of a kind.
        std::ranges::stable_partition(questions, [&](const Question& question) {
            return !lines.contains(log[question.answered].frame.line);
        });
        if (!questions.empty()) {
            lines.insert(log[questions.front().answered].frame.line);
            addMove(task, log, questions.front());
        }
    }
    return task.asked.empty() ? std::nullopt : std::optional(task);
}

Task TaskSetter::ownTask(Random& random) {
    OwnExercise own = setup_.tutor().ownExercise(random.next());
    for (int attempt = 1; attempt < mostTaskAttempts && ownUsed_.contains(own.task); ++attempt) {
        own = setup_.tutor().ownExercise(random.next());
    }
    ownUsed_.insert(own.task);
    return {Kind::Own, {{own.asked, {own.task}, 1}}, {{own.answered, own.working}}};
}

double TaskSetter::noveltyOf(const Task& task, std::uint64_t seed) const {
    const Puzzle plain = setup_.tutor().plainFormOf(task.log->puzzle());
    const QString key = keyOf(task);
    double repeats = 0;
    for (const Used& used : used_) {
        if (used.plainForm == plain || used.key == key) {
            repeats += used.seed == seed ? 1e6 : 100;
        }
    }
    return 1 / (1 + repeats);
}

std::optional<Task> TaskSetter::set(Kind kind, std::uint64_t seed, const std::stop_token& stop) {
    Random random(seed + (static_cast<std::uint64_t>(kind) << 56U));
    if (kind == Kind::Own) {
        return ownTask(random);
    }
    if (kind == Kind::Moves) {
        return movesTask(random, stop);
    }
    std::optional<Task> best;
    for (int attempt = 0;
         attempt < mostTaskAttempts && !stop.stop_requested() && (!best || best->merit < 1);
         ++attempt) {
        const auto log = std::make_shared<const SearchLog>(smallRun(kind, random, stop));
        std::optional<Task> task =
            kind == Kind::Candidates ? candidatesTask(*log) : treeTask(kind, *log, random);
        if (!task) {
            continue;
        }
        task->log = log;
        task->merit *= noveltyOf(*task, seed);
        if (!best || task->merit > best->merit) {
            best = std::move(task);
        }
    }
    if (best) {
        const Puzzle& puzzle = best->log->puzzle();
        used_.push_back({setup_.tutor().plainFormOf(puzzle), keyOf(*best), seed});
        if (const QString particulars = setup_.tutor().particularsOf(puzzle);
            !particulars.isEmpty()) {
            best->asked.front().words << particulars;
        }
    }
    return best;
}

} // namespace tansaku::exercises
