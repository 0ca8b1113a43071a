#include "app/studio/exercises/questions.h"

namespace tansaku::exercises {

Scene Question::workedScene(const SearchLog& log) const {
    // Once a move is made, the costs on the board are those of the next, and would give it away.
    return log.sceneAt(topic == Topic::Move ? answered - 1 : answered);
}

void Question::offer(const QString& answer, QStringList wrong, Random& random) {
    wrong.removeDuplicates();
    wrong.removeAll(answer);
    options = wrong.mid(0, wrongOptionCount) << answer;
    random.shuffle(options);
    right = static_cast<int>(options.indexOf(answer));
    answers = {answer};
}

void Question::offerNumber(std::int64_t answer, std::int64_t lowest,
                           const std::function<QString(std::int64_t)>& label, Random& random) {
    const int widestGap = static_cast<int>(std::clamp<std::int64_t>(std::abs(answer) / 12, 1, 99));
    std::vector<std::int64_t> numbers{answer};
    for (int below = random.below(wrongOptionCount + 1); below > 0; --below) {
        if (const auto lower = numbers.front() - random.between(1, widestGap); lower >= lowest) {
            numbers.insert(numbers.begin(), lower);
        }
    }
    right = static_cast<int>(numbers.size()) - 1;
    while (numbers.size() <= wrongOptionCount) {
        numbers.push_back(numbers.back() + random.between(1, widestGap));
    }
    for (const std::int64_t each : numbers) {
        options << label(each);
    }
    answers = {options[right]};
    number = answer;
}

std::vector<Question> questionsOf(const SearchLog& log, std::size_t most) {
    Random random(log.setup().request.seed);
    const auto questionAt = log.setup().method->growsTree() ? treeQuestionAt : moveQuestionAt;
    std::vector<Question> questions;
    for (StepNumber step = 1; step <= log.lastStep() && questions.size() < most; ++step) {
        std::optional<Question> question = questionAt(log, step, random);
        // One that began before the last was answered would have been given away.
        if (question && question->options.size() > 1 &&
            (questions.empty() || question->shown >= questions.back().answered)) {
            questions.push_back(std::move(*question));
        }
    }
    return questions;
}

} // namespace tansaku::exercises
