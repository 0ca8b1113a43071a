#include "app/programs/hearing.h"

#include "app/files/json.h"
#include "app/files/room.h"
#include "app/programs/events/event_reader.h"
#include "app/programs/events/limits.h"
#include "app/programs/events/narrator.h"
#include "app/programs/judging/conclusion.h"
#include "app/programs/judging/failure.h"
#include "app/programs/process/child.h"
#include "app/programs/starters.h"

namespace tansaku::programs {
namespace {

using Kind = Statement::Kind;

constexpr int linesKept = 60;

Limits limitsOf(const Search& search) {
    return {search.request().timeLimit.value_or(search.real(secondsOption)),
            search.integer(megabytesOption)};
}

/// One pass over a program's output, from its first byte to the verdict on its claim.
class Hearing {
public:
    /// Only the `first` hearing of a take writes to it.
    Hearing(const Program& program, const Puzzle& puzzle, Search& search, Take& take, bool first)
        : program_(program), puzzle_(puzzle), search_(search), take_(take), first_(first),
          dialect_(roomOf(kindOf(puzzle)).dialect(puzzle, search.goal())),
          examiner_(puzzle, *dialect_, search),
          reader_(*dialect_, search.request(), program.plain,
                  [this](const Statement& statement) { return listen(statement); }) {
        if (search.recorder() != nullptr) {
            narrator_.emplace(*dialect_, search, *search.recorder());
        }
        search.useClock([seconds = seconds_] { return *seconds; });
    }

    [[nodiscard]] QByteArray input() const {
        return program_.plain
                   ? dialect_->plainInput().toUtf8()
                   : requestLine(puzzle_, search_, take_.recorded() || narrator_.has_value());
    }

    void hold(Output& output) {
        const Ending ending = follow(output);
        // A sandbox has a first process of its own, which outlives the program by a moment.
        report_.strays = program_.confined ? 0 : ending.strays;
        if (failure_.empty() && !cutShort_) {
            noteFailureIn(ending);
        }
        const Ruling ruling = rule(ending);
        addNotes();
        search_.settleClaim(ruling.claim, ruling.reason);
        if (first_) {
            file(ruling);
        }
    }

private:
    [[nodiscard]] bool records() const { return first_ && take_.recorded(); }
    [[nodiscard]] bool stopped() const { return search_.request().stop.stop_requested(); }
    [[nodiscard]] bool pastNodeLimit() const {
        return search_.nodes() >= search_.request().nodeLimit;
    }

    bool listen(const Statement& statement) {
        const Judgement judgement = examiner_.take(statement);
        if (statement.kind == Kind::Print || statement.kind == Kind::PrintMore) {
            report_.lastLines << statement.text;
            report_.lastLines =
                report_.lastLines.last(std::min<qsizetype>(report_.lastLines.size(), linesKept));
            errorLines_ = statement.errors ? errorLines_ + 1 : 0;
        }
        if (records()) {
            take_.transcript().add(statement, reader_.seriesNames());
        }
        if (narrator_) {
            narrator_->tell(statement, judgement);
        }
        // The step that reaches a limit of nodes may still be followed by its solution.
        const bool overdrawn = search_.nodes() > search_.request().nodeLimit;
        cutShort_ = cutShort_ || examiner_.hasHeardEnough() || overdrawn;
        return !cutShort_;
    }

    void readAll(Output& output) {
        while (const std::optional<Piece> piece = output.next()) {
            *seconds_ = std::max(*seconds_, piece->seconds);
            if (records()) {
                take_.tape().add(*piece);
            }
            if (!reader_.feed(*piece)) {
                return;
            }
            if (records() && take_.tape().bytes() > limits::tapeBytes) {
                throw Refusal({TANSAKU_TR("The program passed the output limit: its recording "
                                          "fills more than %1 MB."),
                               {limits::tapeBytes >> 20}});
            }
            if (examiner_.satisfied() || examiner_.conclusion()) {
                output.expectEnd();
            }
            if (narrator_) {
                search_.recorder()->flush();
            }
            // For its reports of progress. The limits are kept here, and by the keeper.
            static_cast<void>(search_.done());
        }
    }

    template <class Read> void guarded(const Read& read) {
        try {
            read();
        } catch (const Refusal& refusal) {
            failure_ = refusal.message();
        } catch (const Unfit& unfit) {
            failure_ = unfit.rule;
        }
        if (!failure_.empty()) {
            // The line of source says more to its author than the event that a library made of it.
            report_.line = reader_.culprit().isEmpty() ? noLine : reader_.place().line;
            report_.detail = report_.line == noLine ? reader_.culprit() : QString();
        }
    }

    Ending follow(Output& output) {
        guarded([&] { readAll(output); });
        const Ending ending = output.finish();
        *seconds_ = std::max(*seconds_, ending.seconds);
        if (records()) {
            take_.tape().end(ending);
        }
        if (failure_.empty() && (ending.fate == Fate::Exited || ending.fate == Fate::Signalled)) {
            const bool endedWell = ending.fate == Fate::Exited && ending.code == 0;
            guarded([&] { reader_.finish(endedWell && !stopped()); });
        }
        return ending;
    }

    void noteFailureIn(Ending ending) {
        const Limits limits = limitsOf(search_);
        // The keeper looks only now and then, so a program can slip just past its limit.
        if (ending.fate == Fate::Exited && ending.code == 0 && *seconds_ > limits.seconds) {
            ending.fate = Fate::OutOfTime;
        }
        const QStringList errors =
            report_.lastLines.last(std::min(errorLines_, report_.lastLines.size()));
        const Failure failure = failureOf(ending, limits, program_, errors);
        failure_ = failure.reason;
        report_.detail = failure.detail;
        // One that lingers after its answer is interrupted too, which is no fault of any line.
        const bool answered = examiner_.conclusion() || examiner_.satisfied();
        report_.line = failure_.empty() && answered ? noLine : failure.line;
        crashed_ =
            !failure_.empty() && (ending.fate == Fate::Exited || ending.fate == Fate::Signalled);
        report_.outOfTime = ending.fate == Fate::OutOfTime || ending.fate == Fate::Idle;
    }

    Ruling rule(const Ending& ending) {
        if (!examiner_.brokenRule().empty()) {
            return {Claim::Wrong, examiner_.brokenRule()};
        }
        if (!failure_.empty()) {
            return {Claim::Unchecked, failure_};
        }
        if (examiner_.satisfied()) {
            const bool countedToLimit =
                search_.request().counts() && search_.goal() != Goal::Unique;
            return countedToLimit ? Ruling{} : Ruling{Claim::Confirmed};
        }
        if (!examiner_.conclusion()) {
            return {Claim::Unchecked, {whyUnfinished(ending)}};
        }
        return testConclusion(puzzle_, program_.plain, search_, examiner_, take_);
    }

    [[nodiscard]] Text whyUnfinished(const Ending& ending) const {
        if (pastNodeLimit()) {
            return TANSAKU_TR("The node limit was reached.");
        }
        if (stopped() || ending.fate == Fate::Dismissed) {
            return TANSAKU_TR("The search was stopped before it finished.");
        }
        return heardEvents() ? TANSAKU_TR("The program ended without saying that it was done. In "
                                          "Python, end with tansaku.done().")
                             : TANSAKU_TR("The program ended without sending any event. One that "
                                          "prints only its answer must be run as plain.");
    }

    [[nodiscard]] bool heardEvents() const {
        return examiner_.reportsNodes() || search_.solution().has_value();
    }

    void addNotes() {
        if (const auto& mistake = examiner_.mistake();
            mistake && mistake->kind == Mistake::Kind::Repeated) {
            search_.note({TANSAKU_TR("The program repeated a solution, which was counted once.")});
        }
        if (crashed_ && program_.plain) {
            search_.note(
                {TANSAKU_TR("A program for an online judge may expect only one size of puzzle.")});
        } else if (crashed_ && !heardEvents() && report_.detail.contains(uR"({")")) {
            // It has choked on the request.
            search_.note({TANSAKU_TR("A program for an online judge must be run as plain.")});
        }
        if (report_.strays > 0) {
            search_.note(straysEnded(report_.strays));
        }
        if (narrator_ && narrator_->leftNodesOut()) {
            search_.note({TANSAKU_TR("The tree leaves out nodes while more than %1 are open. They "
                                     "are still counted."),
                          {limits::nodesDrawn}});
        }
    }

    void file(const Ruling& ruling) {
        report_.failed = !failure_.empty();
        report_.reportsNodes = examiner_.reportsNodes();
        report_.gaveUp = ruling.claim == Claim::Unchecked && failure_.empty() && !stopped() &&
                         !cutShort_ && (examiner_.conclusion() || heardEvents());
        report_.saidDone = examiner_.conclusion().has_value();
        report_.mistake = examiner_.mistake();
        report_.missed = ruling.missed;
        if (ruling.missed) {
            for (const auto& each : examiner_.found()) {
                report_.found.insert(each.first);
            }
        }
        take_.setReport(std::move(report_));
    }

    const Program& program_;
    const Puzzle& puzzle_;
    Search& search_;
    Take& take_;
    bool first_;
    std::unique_ptr<Dialect> dialect_;
    Examiner examiner_;
    EventReader reader_;
    std::optional<Narrator> narrator_;
    /// The search reads its clock once more, after the hearing.
    std::shared_ptr<double> seconds_ = std::make_shared<double>();
    Report report_;
    /// How many of the last lines came on standard error.
    qsizetype errorLines_ = 0;
    Message failure_;
    bool cutShort_ = false;
    bool crashed_ = false;
};

std::shared_ptr<Take> takeOf(const Search& search) {
    const std::shared_ptr<Take> take = Take::of(search.request());
    return take ? take : std::make_shared<Take>(false);
}

} // namespace

QByteArray requestLine(const Puzzle& puzzle, const Search& search, bool watching) {
    QJsonObject held = files::roomOf(kindOf(puzzle)).toJson(puzzle);
    held["kind"] = files::textOf(kindId(kindOf(puzzle)));
    const Request& request = search.request();
    QJsonObject object{{"protocol", 1},
                       {"puzzle", held},
                       {"goal", files::textOf(goalId(request.goal))},
                       {"seed", files::exactJson(request.seed)},
                       {"watching", watching}};
    if (request.countAll || request.listAll) {
        object["all"] = true;
    }
    if (files::isExactInJson(search.solutionsWanted())) {
        object["enough"] = files::exactJson(search.solutionsWanted());
    }
    return files::compact(object) + '\n';
}

void hear(const Program& program, const Puzzle& puzzle, Search& search) {
    const std::shared_ptr<Take> take = takeOf(search);
    const std::stop_token& stop = search.request().stop;
    const bool first = take->begin();
    Hearing hearing(program, puzzle, search, *take, first);
    if (!first) {
        hearing.hold(*take->tape().play(stop));
        return;
    }
    std::unique_ptr<Output> child;
    try {
        Program equipped = program;
        if (!program.confined && program.environment.isEmpty()) {
            equipped.environment = libraryEnvironment();
        }
        child = std::make_unique<Child>(equipped, hearing.input(), limitsOf(search), stop);
    } catch (...) {
        take->tape().end({.fate = Fate::Dismissed});
        throw;
    }
    hearing.hold(*child);
}

void hear(Output& output, bool plain, const Puzzle& puzzle, Search& search) {
    const std::shared_ptr<Take> take = takeOf(search);
    const Program program{.command = {}, .plain = plain};
    Hearing(program, puzzle, search, *take, take->begin()).hold(output);
}

} // namespace tansaku::programs
