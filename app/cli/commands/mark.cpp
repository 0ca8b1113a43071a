#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/files/paths.h"
#include "app/marking/marker.h"

#include <QDir>
#include <QElapsedTimer>

#include <filesystem>
#include <set>
#include <thread>
#include <unistd.h>

namespace tansaku::cli {
namespace {

using namespace marking;

QString realPathOf(const QString& path) {
    std::error_code unknown;
    return files::pathFrom(std::filesystem::weakly_canonical(
                               files::bytesOf(files::absolutePathOf(path)).toStdString(), unknown)
                               .c_str());
}

Assignment assignmentFrom(const QString& path) {
    QFile file;
    if (const std::optional<QString> problem = files::openToRead(file, path)) {
        throw UsageError(*problem);
    }
    Assignment assignment = readAssignment(file, nameOf(path));
    if (!assignment.problem.isEmpty()) {
        throw UsageError(assignment.problem);
    }
    return assignment;
}

std::vector<Submission> submissionsFrom(const Arguments& arguments, const QString& folder) {
    std::vector<Submission> submissions;
    try {
        submissions = listSubmissions(arguments.all("SUBMISSION"), arguments.has("--program"),
                                      {realPathOf(arguments.text("ASSIGNMENT")), folder});
    } catch (const std::invalid_argument& error) {
        throw UsageError(textOf(error.what()));
    }
    if (submissions.empty()) {
        throw UsageError(translate("cli", "There is no submission to mark."));
    }
    for (const Submission& submission : submissions) {
        if (folder.startsWith(submission.path + u'/')) {
            throw UsageError(fill(translate("cli", "The marks would lie inside the submission %1. "
                                                   "Name another folder with --out."),
                                  harmless(submission.name)));
        }
    }
    return submissions;
}

Arrangements arrangementsFrom(const Arguments& arguments,
                              const std::vector<Submission>& submissions, const QString& folder) {
    Arrangements arrangements{.trust = arguments.has("--trust")};
    if (arguments.has("--program")) {
        arrangements.command =
            programs::programFromCommand(arguments.text("--program"), false).command;
        if (!arrangements.command.contains("{}")) {
            throw UsageError(translate("cli", "--program needs the word {} for the submission."));
        }
    }
    std::set<QString> hidden{realPathOf(QDir::homePath()), folder,
                             realPathOf(arguments.text("ASSIGNMENT")).section(u'/', 0, -2)};
    for (const Submission& submission : submissions) {
        hidden.insert(submission.path.section(u'/', 0, -2));
    }
    // In this order a folder comes before those inside it, which are then hidden already.
    for (const QString& each : hidden) {
        const auto holds = [&](const QString& outer) { return each.startsWith(outer + u'/'); };
        if (each.startsWith(u"/usr/") && std::ranges::none_of(arrangements.hidden, holds)) {
            arrangements.hidden << each;
        }
    }
    return arrangements;
}

void refuseWhatCannotRun(const std::vector<Submission>& submissions,
                         const Arrangements& arrangements) {
    if (const std::optional<QString> cause = arrangements.trust ? std::nullopt : whyNoSandbox()) {
        throw UsageError(
            fill(translate("cli", "Submissions are run inside bubblewrap 0.8 or later, "
                                  "which did not start: %1 Install it, or give --trust "
                                  "to run them with all your own rights."),
                 harmless(*cause)));
    }
    std::set<Language> tried;
    for (const Submission& submission : submissions) {
        // One that cannot be read is its own row's problem.
        if (submission.problem.isEmpty() && !tried.contains(submission.language) &&
            !digestOf(submission).isEmpty()) {
            tried.insert(submission.language);
            if (const auto lack = Workshop(submission, arrangements).whatIsLacking()) {
                throw UsageError(*lack);
            }
        }
    }
}

void printMarks(const Arguments& arguments, const Marker& marker, const Assignment& assignment) {
    if (arguments.has("--csv")) {
        print(csvHeading(assignment).toStdString());
    }
    marker.publish([&](const Marks& marks) {
        if (arguments.has("--json")) {
            printJson(jsonOf(marks, assignment));
        } else if (arguments.has("--csv")) {
            print(csvRow(marks, assignment).toStdString());
        } else {
            const QString score =
                pointsText(marks.points()) + u'/' + pointsText(assignment.possible());
            const QString fault =
                harmless(doubtAbout(marks, assignment) + u' ' + firstFault(marks, assignment));
            printLine(score.rightJustified(9) + "  " + harmless(marks.name) +
                      (fault.isEmpty() ? "" : "  " + fault));
        }
    });
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.has("--csv") && arguments.has("--json")) {
        throw UsageError(translate("cli", "Give --csv or --json, but not both."));
    }
    Assignment assignment = assignmentFrom(arguments.text("ASSIGNMENT"));
    const QString folder =
        arguments.has("--out")
            ? arguments.text("--out")
            : files::nameIn(arguments.text("ASSIGNMENT")).section(u'.', 0, 0) + "-marks";
    const std::vector<Submission> submissions = submissionsFrom(arguments, realPathOf(folder));
    const Arrangements arrangements = arrangementsFrom(arguments, submissions, realPathOf(folder));
    const auto threads = arguments.number("--threads", 1, 1024)
                             .value_or(std::max(std::thread::hardware_concurrency(), 1U));
    refuseWhatCannotRun(submissions, arrangements);
    showStatus(translate("cli", "working out the answers"));
    if (const std::optional<QString> problem = workOutAnswers(assignment, interruption())) {
        throw UsageError(*problem);
    }

    Marker marker(assignment, submissions, arrangements, folder);
    QElapsedTimer sinceLogged;
    sinceLogged.start();
    const auto progress = [&](const Marker::Tally& tally) {
        const QString words =
            fill(translate("cli", "marked %1 of %2"), tally.done, submissions.size());
        showStatus(words);
        // A log has no line to rewrite.
        if (isatty(STDERR_FILENO) == 0 && sinceLogged.hasExpired(10'000)) {
            sinceLogged.restart();
            complain(words);
        }
    };
    progress({});
    const Marker::Tally tally = marker.run(static_cast<int>(threads), interruption(), progress);
    if (tally.done < std::ssize(submissions)) {
        complain(
            fill(translate("cli", "Stopped after %1 of %2 submissions. The same command goes on "
                                  "from there."),
                 tally.done, submissions.size()));
        return failure;
    }
    printMarks(arguments, marker, assignment);
    complain(
        fill(translate("cli", "Submissions marked: %1, of which %2 by an earlier run. The reports "
                              "and marks.csv are in %3."),
             tally.done, tally.kept, harmless(folder)) +
        (assignment.plain ? QString()
                          : translate("cli", " Node counts are each program's own report.")));
    return success;
}

} // namespace

Command markCommand() {
    return {
        "mark",
        translate("cli", "Mark a class's solvers, each in a sandbox"),
        {{"ASSIGNMENT", "", translate("cli", "The file that sets the puzzles and the points"),
          true},
         {"SUBMISSION", "",
          translate("cli", "One folder of submissions, or else each student's file or folder"),
          true, true},
         {"--out", "FOLDER",
          translate("cli", "Where the reports and marks.csv go; ASSIGNMENT-marks unless given")},
         {"--csv", "", translate("cli", "Print CSV, one row a submission")},
         {"--program", "COMMAND",
          translate("cli", "How to run another language, with {} for the file: 'ruby {}'")},
         {"--threads", "N", translate("cli", "How many to run at once; one a core unless given")},
         {"--trust", "",
          translate("cli", "Use no sandbox: each submission gets all your own rights")}},
        run};
}

} // namespace tansaku::cli
