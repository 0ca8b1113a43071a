#include "app/marking/assignment.h"

#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/files/writing.h"
#include "app/programs/judging/claim.h"
#include "app/programs/program.h"

namespace tansaku::marking {

using files::fill;
using files::translate;

double Assignment::possible() const {
    double sum = 0;
    for (const Task& task : tasks) {
        sum += task.possible();
    }
    return sum;
}

QByteArray Assignment::digest() const {
    QStringList parts{title, plain ? "plain" : "traced"};
    for (const Task& task : tasks) {
        const Request& request = task.request;
        parts << task.title << files::textOf(goalId(request.goal))
              << fill("%1 %2 %3 %4 %5", request.countAll, *request.timeLimit,
                      request.options.at(std::string(programs::megabytesOption)),
                      task.nodeLimit.value_or(0), task.points);
        for (const Exercise& exercise : task.exercises) {
            parts << exercise.label << files::write({exercise.puzzle}, "tansaku").text;
        }
    }
    return files::digestOf(parts.join(u'\n').toUtf8());
}

std::optional<QString> workOutAnswers(Assignment& assignment, const std::stop_token& stop) {
    for (Task& task : assignment.tasks) {
        const Request request{
            .goal = task.request.goal, .countAll = task.request.countAll, .stop = stop};
        for (Exercise& exercise : task.exercises) {
            exercise.answer =
                std::make_shared<const Outcome>(programs::referenceFor(exercise.puzzle, request));
            if (!exercise.answer->proven && !stop.stop_requested()) {
                return fill(translate("marking",
                                      "The task on line %1 cannot be marked: Tansaku did "
                                      "not settle its %2. %3"),
                            task.line, exercise.label, files::words(exercise.answer->reason));
            }
        }
    }
    return std::nullopt;
}

} // namespace tansaku::marking
