#include "app/studio/exercises/quiz.h"

#include "app/files/words.h"
#include "app/studio/engine_choice.h"
#include "app/studio/language.h"
#include "app/studio/workspace.h"

namespace tansaku {
namespace {

constexpr StepNumber mostQuizSteps = 4000;
constexpr std::size_t mostQuizQuestions = 100;
constexpr std::size_t quizBudget = std::size_t{32} << 20U;

struct PreparedQuiz {
    std::shared_ptr<const exercises::SearchLog> log;
    std::vector<exercises::Question> questions;
};

PreparedQuiz prepareQuiz(const Puzzle& puzzle, const exercises::Setup& setup,
                         const std::stop_token& stop) {
    auto log = std::make_shared<const exercises::SearchLog>(puzzle, setup, mostQuizSteps, stop);
    return {log, exercises::questionsOf(*log, mostQuizQuestions)};
}

/// Of the puzzles that the seed gives, the first that fills a round, or else the one that is
/// nearest.
PreparedQuiz prepareSmallQuiz(exercises::Setup setup, int seed, const std::stop_token& stop) {
    Random random(seed);
    PreparedQuiz best;
    for (int attempt = 0; attempt < 12 && best.questions.size() < Quiz::roundLength; ++attempt) {
        setup.request.seed = random.next();
        PreparedQuiz quiz =
            prepareQuiz(setup.tutor().smallPuzzle(*setup.method, {}, random.next()), setup, stop);
        if (!best.log || quiz.questions.size() > best.questions.size()) {
            best = std::move(quiz);
        }
    }
    return best;
}

} // namespace

exercises::Setup setupOnScreen(Workspace& workspace) {
    const EngineChoice& choice = *workspace.choice();
    const exercises::Tutor& tutor = roomOf(choice.kind()).tutor();
    if (const auto* method = tutor.find(choice.description().id, choice.goal());
        method != nullptr && !choice.description().isProgram()) {
        return {choice.kind(),
                method,
                {.goal = choice.goal(),
                 .seed = choice.request().seed,
                 .options = choice.request().options}};
    }
    const exercises::Method* first = tutor.find(tutor.methods().front().engine, choice.goal());
    return {choice.kind(), first, {.goal = first->goal}};
}

QString substitutionNote(Workspace& workspace) {
    const Description& used = setupOnScreen(workspace).engine();
    return used.id == workspace.choice()->description().id
               ? QString()
               : files::fill(
                     Quiz::tr("There are no questions about “%1”, so these are about “%2”."),
                     workspace.choice()->engineName(), files::words(used.name));
}

Quiz::Quiz(QObject* parent) : QObject(parent) {
    poller_.setInterval(15);
    connect(&poller_, &QTimer::timeout, this, &Quiz::catchUp);
    connect(&preparing_, &BackgroundTask::failed, this, [this](const QString& message) {
        failure_ = message;
        enter(Empty);
    });
    onLanguageChange(this, &Quiz::retranslate);
}

void Quiz::start(int seed) {
    seed_ = seed;
    setup_ = setupOnScreen(*workspace_);
    if (seed != 0) {
        setup_.request.goal = setup_.method->goal;
    }
    destroyInBackground(std::const_pointer_cast<exercises::SearchLog>(std::exchange(log_, {})));
    questions_.clear();
    given_.clear();
    failure_.clear();
    run_->clear();
    enter(Preparing);
    prepare();
}

void Quiz::prepare() {
    preparing_.start(
        [puzzle = workspace_->choice()->example().value_or(workspace_->puzzle()), setup = setup_,
         seed = seed_](const std::stop_token& stop) {
            return seed == 0 ? prepareQuiz(puzzle, setup, stop)
                             : prepareSmallQuiz(setup, seed, stop);
        },
        [this](const PreparedQuiz& prepared) {
            log_ = prepared.log;
            questions_ = prepared.questions;
            if (!questions_.empty()) {
                run_->start(log_->puzzle(), setup_.engine(), log_->setup().request, quizBudget);
            }
            enter(questions_.empty() ? Empty : Asking);
        });
}

void Quiz::retranslate() {
    run_->retranslate();
    if (log_) {
        // The same run gives the same questions in any language, so the score stands.
        preparing_.start(
            [log = log_](const std::stop_token&) {
                return exercises::questionsOf(*log, mostQuizQuestions);
            },
            [this](const std::vector<exercises::Question>& questions) {
                questions_ = questions;
                emit changed();
            });
    } else if (preparing_.busy()) {
        prepare();
    }
    emit changed();
}

void Quiz::enter(Phase phase) {
    phase_ = phase;
    if (asked()) {
        wanted_ = phase == Asking ? question()->shown : question()->answered;
        board_->show(phase == Asking ? question()->scene : question()->workedScene(*log_));
        poller_.start();
        catchUp();
    }
    emit changed();
}

void Quiz::catchUp() {
    run_->poll();
    run_->seek(wanted_);
    if (!run_->exists() || run_->step() == wanted_ || run_->finished()) {
        poller_.stop();
    }
}

void Quiz::answer(int option) {
    if (phase_ == Asking && option >= 0 && option < question()->options.size()) {
        given_.push_back(option);
        enter(Explaining);
    }
}

void Quiz::next() {
    if (phase_ == Explaining) {
        enter(goesOn() && answered() % roundLength != 0 ? Asking : Finished);
    } else if (phase_ == Finished && goesOn()) {
        enter(Asking);
    }
}

const exercises::Question* Quiz::question() const {
    return asked() ? &questions_[given_.size() - (phase_ == Asking ? 0 : 1)] : nullptr;
}

QString Quiz::subject() const {
    if (setup_.method == nullptr) {
        return {};
    }
    const QString engine = files::words(setup_.engine().name);
    return log_ ? engine + " · " + roomOf(setup_.kind).summary(log_->puzzle()) : engine;
}

QString Quiz::note() const {
    return failure_.isEmpty() && workspace_ != nullptr ? substitutionNote(*workspace_) : failure_;
}

QString Quiz::rules() const {
    if (setup_.method == nullptr) {
        return {};
    }
    const QString particulars = log_ ? setup_.tutor().particularsOf(log_->puzzle()) : QString();
    return (QStringList(particulars) + setup_.rules()).join('\n').trimmed();
}

QString Quiz::explanation() const {
    return phase_ == Explaining ? question()->reasons.join(' ') : QString();
}

Quiz::Result Quiz::resultOf(std::size_t index) const {
    if (index >= given_.size()) {
        return Unanswered;
    }
    return given_[index] == questions_[index].right ? Right : Wrong;
}

QList<int> Quiz::marks() const {
    const std::size_t current = given_.size() - (phase_ == Asking || given_.empty() ? 0 : 1);
    const std::size_t first = current - (current % roundLength);
    QList<int> round;
    for (std::size_t index = first; index < std::min(first + roundLength, questions_.size());
         ++index) {
        round << resultOf(index);
    }
    return round;
}

int Quiz::score() const {
    int right = 0;
    for (std::size_t index = 0; index < given_.size(); ++index) {
        right += resultOf(index) == Right ? 1 : 0;
    }
    return right;
}

} // namespace tansaku
