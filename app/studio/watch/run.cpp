#include "app/studio/watch/run.h"

#include "app/files/words.h"
#include "app/studio/background_task.h"

#include <algorithm>

namespace tansaku {
namespace {

bool isOverlay(const std::shared_ptr<const Picture>& picture) {
    return picture && std::holds_alternative<Overlay>(*picture);
}

std::shared_ptr<const Picture> heatOf(const Frame& frame) {
    const std::vector<std::uint64_t>& counts = frame.effort.deadEndsByVariable;
    Overlay heat{Overlay::Kind::Heat, std::vector<float>(frame.values.size())};
    const auto most = counts.empty() ? 1 : static_cast<float>(std::ranges::max(counts));
    std::ranges::transform(counts, heat.numbers.begin(),
                           [&](std::uint64_t count) { return static_cast<float>(count) / most; });
    return std::make_shared<const Picture>(std::move(heat));
}

/// Threads tell a different story each time. A search that one thread finishes at once gains
/// nothing from more, so it keeps to one, and its steps repeat.
int threadsWorthUsing(const Puzzle& puzzle, std::string_view engineId, Request request) {
    constexpr double atOnce = 0.25;
    const int threads = std::exchange(request.threads, 1);
    request.timeLimit = atOnce;
    return threads > 1 && solve(puzzle, engineId, request).seconds >= atOnce ? threads : 1;
}

} // namespace

Run::Run(QObject* parent) : Stage(parent) {
    codeModel_ = modelOf(this, &Run::code, &Run::panelsChanged);
    figuresModel_ = modelOf(this, &Run::figures, &Run::moved);
    connect(program_, &ProgramRun::retold, this, [this] {
        if (worker_) {
            present(false);
        }
    });
}

Run::~Run() {
    requestStop();
    destroyInBackground(std::move(worker_));
}

void Run::start(const Puzzle& puzzle, const Description& engine, const Request& request,
                std::size_t budget) {
    if (!puzzle_ || *puzzle_ != puzzle) {
        watched_.clear();
    }
    puzzle_ = std::make_shared<const Puzzle>(puzzle);
    request_ = request;
    program_->begin(engine, request_);
    engine_ = program_->active() ? &program_->description() : &engine.under(request.goal);
    budget_ = budget;
    namer_ = namerOf(puzzle);
    miniature_ = roomOf(puzzle).miniature(puzzle);
    panelPictures_.clear();
    startAgain();
    emit panelsChanged();
    emit watchedChanged();
}

void Run::takeOver(Run& other) {
    begun_ = std::exchange(other.worker_, nullptr);
    mailbox_ = other.mailbox_;
    start(*other.puzzle_, *other.engine_, other.request_, other.budget_);
}

void Run::startAgain() {
    clear();
    mailbox_ = begun_ ? mailbox_ : std::make_shared<Mailbox>();
    const auto job = [puzzle = puzzle_, id = engine_->id, mailbox = mailbox_,
                      request = request_](Recorder& recorder, const std::stop_token& stop) {
        Request stoppable = request;
        stoppable.stop = stop;
        stoppable.threads = threadsWorthUsing(*puzzle, id, stoppable);
        stoppable.onProgress = [&](const Progress& progress) {
            const std::scoped_lock lock(mailbox->mutex);
            mailbox->estimate = progress.estimate;
        };
        return solve(*puzzle, id, stoppable, &recorder);
    };
    frame_ = Frame(startingBoard(*puzzle_));
    worker_ = begun_ ? std::move(begun_) : std::make_shared<Worker>(frame_.values, job, budget_);
    emit started();
    present(false);
}

void Run::clear() {
    requestStop();
    destroyInBackground(std::move(worker_));
    state_ = {};
    lastStep_ = 0;
    firstKeptStep_ = 0;
    setEstimate({});
}

void Run::setEstimate(const std::optional<Estimate>& estimate) {
    if (std::exchange(estimate_, estimate) != estimate) {
        emit estimated();
    }
}

void Run::requestStop() {
    if (worker_) {
        worker_->requestStop();
    }
}

void Run::poll() {
    if (!worker_) {
        return;
    }
    // The state comes first: once it says finished, the trace that is read next is whole.
    const Worker::State before = std::exchange(state_, worker_->state());
    const StepNumber lastBefore = lastStep_;
    std::optional<Frame> head;
    worker_->read([&](const Trace& trace) {
        lastStep_ = trace.lastStep();
        firstKeptStep_ = trace.firstKeptStep();
        if (lastStep_ != lastBefore && panelPictures_.size() < engine_->pictures.size()) {
            head = trace.frameAt(lastStep_);
        }
    });
    // A stepwise engine soon waits for its viewer, so its pace says nothing.
    std::unique_lock lock(mailbox_->mutex);
    const auto estimate = searching() && engine_->coarse ? mailbox_->estimate : std::nullopt;
    lock.unlock();
    setEstimate(estimate);
    if (program_->poll()) {
        emit panelsChanged();
        emit moved();
    }
    if (head) {
        findPanels(*head);
    }
    if (state_.failure && !before.failure) {
        narrate();
    }
    if (atEnd() && !before.finished) {
        // The last step can be shown a moment before the worker says that it is the last.
        present(false);
    }
    if (lastStep_ != lastBefore || state_.finished != before.finished ||
        state_.waiting != before.waiting) {
        emit advanced();
    }
}

void Run::findPanels(const Frame& frame) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(frame.pictures); ++index) {
        if (frame.pictures[index] && !isOverlay(frame.pictures[index])) {
            found.push_back(index);
        }
    }
    if (found != panelPictures_) {
        panelPictures_ = found;
        emit panelsChanged();
    }
}

void Run::seek(StepNumber step) {
    step = std::min(step, lastStep_);
    if (!worker_ || step == frame_.step) {
        return;
    }
    const StepNumber from = frame_.step;
    worker_->moveCursor(step);
    state_.waiting = false;
    frame_ = read([&](const Trace& trace) { return trace.frameAt(step); });
    present(frame_.step == from + 1);
}

void Run::retranslate() {
    if (worker_) {
        emit panelsChanged();
        emit estimated();
        present(false);
    }
}

Scene Recording::sceneAt(const Frame& frame, bool answered) const {
    Scene scene{puzzle, Scene::Use::Watch, frame.values, frame.candidates};
    scene.goal = goal;
    for (const Mark& mark : frame.marks) {
        scene.highlight.spots.push_back({mark.role, mark.variable, mark.value});
    }
    if (const auto overlay = std::ranges::find_if(frame.pictures, isOverlay);
        overlay != frame.pictures.end() &&
        (!answered || std::get<Overlay>(**overlay).kind == Overlay::Kind::Colours)) {
        scene.overlay = *overlay;
    }
    scene.solved =
        answered || (frame.happenings & (optimises(goal) ? setRecord : foundSolution)) != 0;
    return scene;
}

void Run::present(bool easeIn) {
    Scene scene =
        recording().sceneAt(frame_, atEnd() && outcome() != nullptr && outcome()->solution);
    program_->moveTo(frame_.step, atEnd());
    if (program_->atMistake()) {
        showMistake(scene);
    }
    if (easeIn && !program_->atMistake()) {
        scene.fresh = frame_.changed;
    }
    scene.watched = watched_;
    if (heatShown()) {
        scene.overlay = heatOf(frame_);
    }
    show(std::move(scene));
    narrate();
    emit moved();
    emit advanced();
}

void Run::showMistake(Scene& scene) const {
    const programs::Mistake& mistake = *program_->mistake();
    if (!mistake.board.empty() && (program_->showsLostBoard() || !program_->hasLostBoard())) {
        scene.values = mistake.board;
        std::ranges::fill(scene.candidates, 0);
    }
    scene.solved = program_->showsLostBoard();
    // With its own board, the step's marks say why the program thought that it was right.
    if (program_->showsLostBoard() || !program_->hasLostBoard()) {
        scene.highlight = {};
    }
    for (const Mark& mark : mistake.marks) {
        scene.highlight.spots.push_back({mark.role, mark.variable, mark.value});
    }
}

void Run::narrate() {
    if (state_.failure && atEnd()) {
        say(describeFailure(state_.failure), Bad);
    } else if (frame_.step > 0) {
        const Mood mood = (frame_.happenings & hitDeadEnd) != 0 ? Bad : Active;
        const QString sentence = files::words(frame_.sentence, namer_);
        if (program_->active()) {
            const bool faulty = program_->atFault() || (atEnd() && verdictMood() == Bad);
            say(program_->sentence(sentence, *puzzle_, outcome()),
                faulty ? Bad : (scene().solved ? Good : mood));
        } else {
            say(sentence, scene().solved ? Good : mood);
        }
    } else if (const std::vector<Message> broken = contradictionsUnder(*puzzle_, request_.goal);
               !broken.empty()) {
        say(files::words(broken.front(), namer_), Bad);
    } else {
        say(tr("%1 Press play to watch.").arg(files::words(engine_->summary)));
    }
}

void Run::setWatched(std::vector<int> variables) {
    watched_ = std::move(variables);
    if (worker_) {
        present(false);
    }
    emit watchedChanged();
}

void Run::setShowsHeat(bool shows) {
    showsHeat_ = shows;
    if (worker_) {
        present(false);
    }
}

void Run::press(Target target, Qt::MouseButton /*button*/) {
    if (target.region || !target.valid() || target.index >= std::ssize(frame_.values)) {
        return;
    }
    std::vector<int> variables = watched_;
    if (std::erase(variables, target.index) == 0) {
        variables.push_back(target.index);
    }
    setWatched(std::move(variables));
}

bool Run::key(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) {
        return false;
    }
    press(pointer().cursor, Qt::LeftButton);
    return true;
}

} // namespace tansaku
