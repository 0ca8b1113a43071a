#pragma once

#include "app/studio/exercises/search_log.h"
#include "engine/search/random.h"

namespace tansaku::exercises {

/// One moment of a run, and what the engine does next. Exactly one option is right.
struct Question {
    enum class Topic : std::uint8_t { Next, Fate, Take, Number, Forced, Struck, Move, Worth, Cull };

    static constexpr int wrongOptionCount = 3;

    Topic topic = Topic::Next;
    /// The run stands at the first while it is asked, and at the second once it is answered.
    StepNumber shown = 0;
    StepNumber answered = 0;
    Scene scene = {};
    /// What has just happened.
    QString premise = {};
    QString prompt = {};
    QStringList options = {};
    int right = 0;
    /// The right option, and any that are as good and so were not offered.
    QStringList answers = {};
    /// The engine's own sentences.
    QStringList reasons = {};
    /// The number that is asked for, if one is.
    std::optional<std::int64_t> number = {};

    /// The board that explains the answer.
    [[nodiscard]] Scene workedScene(const SearchLog& log) const;
    /// Puts the answer among the first three wrong options that differ from it and each other.
    void offer(const QString& answer, QStringList wrong, Random& random);
    /// Puts a number among three near it, in order. None is below `lowest`.
    void offerNumber(std::int64_t answer, std::int64_t lowest,
                     const std::function<QString(std::int64_t)>& label, Random& random);
};

/// In the order of the run, and at most so many. The same log gives the same questions.
std::vector<Question> questionsOf(const SearchLog& log, std::size_t most);

/// The two halves of that. Each gives what can be asked about one step, if anything can.
std::optional<Question> treeQuestionAt(const SearchLog& log, StepNumber step, Random& random);
std::optional<Question> moveQuestionAt(const SearchLog& log, StepNumber step, Random& random);

} // namespace tansaku::exercises
