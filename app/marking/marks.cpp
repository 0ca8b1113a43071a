#include "app/marking/marks.h"

#include "app/files/words.h"
#include "app/files/writing.h"
#include "app/programs/room.h"
#include "app/reports/csv.h"

#include <QJsonArray>

namespace tansaku::marking {
namespace {

using files::fill;
using files::harmless;
using files::translate;

struct Spot {
    std::size_t task = 0;
    std::size_t exercise = 0;
};

std::optional<Spot> firstLoss(const Marks& marks) {
    for (std::size_t task = 0; task < marks.attempts.size(); ++task) {
        for (std::size_t exercise = 0; exercise < marks.attempts[task].size(); ++exercise) {
            if (!marks.attempts[task][exercise].reason.isEmpty()) {
                return Spot{task, exercise};
            }
        }
    }
    return std::nullopt;
}

QString textCell(const QString& text) {
    return reports::csvQuoted(reports::defused(harmless(text)));
}

QString nodesText(std::uint64_t nodes) {
    return files::textOf(groupDigits(static_cast<std::int64_t>(nodes)));
}

QString lineFor(const Attempt& attempt, const Exercise& exercise) {
    const QString effort =
        (attempt.nodes ? fill(translate("marking", "nodes %1, "), nodesText(*attempt.nodes)) : "") +
        QString::number(attempt.seconds, 'f', 2) + " s";
    return attempt.reason.isEmpty()
               ? fill(translate("marking", "  %1: right (%2)"), exercise.label, effort)
               : fill(translate("marking", "  %1: no points (%2). %3"), exercise.label, effort,
                      harmless(attempt.reason));
}

QString limitsOf(const Task& task) {
    return fill(translate("marking", "goal %1, within %2 s"),
                files::textOf(goalId(task.request.goal)) +
                    (task.request.countAll ? translate("marking", " and count") : QString()),
                *task.request.timeLimit) +
           (task.nodeLimit ? fill(translate("marking", " and %1 nodes"), nodesText(*task.nodeLimit))
                           : QString());
}

} // namespace

double Marks::pointsFor(std::size_t task) const {
    double sum = 0;
    for (const Attempt& attempt :
         task < attempts.size() ? attempts[task] : std::vector<Attempt>()) {
        sum += attempt.points;
    }
    return sum;
}

double Marks::points() const {
    double sum = 0;
    for (std::size_t task = 0; task < attempts.size(); ++task) {
        sum += pointsFor(task);
    }
    return sum;
}

QString pointsText(double points) {
    return QString::number(points, 'g', 10);
}

QString firstFault(const Marks& marks, const Assignment& assignment) {
    const std::optional<Spot> spot = firstLoss(marks);
    if (!spot) {
        return marks.problem;
    }
    const Task& task = assignment.tasks[spot->task];
    return fill("%1, %2: %3", task.title, task.exercises[spot->exercise].label,
                marks.attempts[spot->task][spot->exercise].reason);
}

QString doubtAbout(const Marks& marks, const Assignment& assignment) {
    for (std::size_t task = 0; task < marks.attempts.size(); ++task) {
        const auto effortless = [](const Attempt& attempt) {
            return attempt.nodes == 0 && attempt.reason.isEmpty();
        };
        if (assignment.tasks[task].nodeLimit &&
            std::ranges::all_of(marks.attempts[task], effortless)) {
            return fill(
                translate("marking", "It reported 0 nodes throughout “%1”, which limits them."),
                assignment.tasks[task].title);
        }
    }
    return {};
}

QJsonObject jsonOf(const Marks& marks, const Assignment& assignment) {
    QJsonArray tasks;
    for (std::size_t index = 0; index < marks.attempts.size(); ++index) {
        const Task& task = assignment.tasks[index];
        QJsonArray puzzles;
        for (const Attempt& attempt : marks.attempts[index]) {
            QJsonObject puzzle{{"puzzle", task.exercises[puzzles.size()].label},
                               {"points", attempt.points},
                               {"seconds", attempt.seconds}};
            if (attempt.nodes) {
                puzzle["reportedNodes"] = static_cast<qint64>(*attempt.nodes);
            }
            if (!attempt.reason.isEmpty()) {
                puzzle["reason"] = attempt.reason;
            }
            puzzles.append(puzzle);
        }
        tasks.append(QJsonObject{{"task", task.title},
                                 {"points", marks.pointsFor(index)},
                                 {"possible", task.possible()},
                                 {"puzzles", puzzles}});
    }
    QJsonObject object{{"submission", marks.name},
                       {"points", marks.points()},
                       {"possible", assignment.possible()},
                       {"tasks", tasks}};
    for (const auto& [key, text] : {std::pair{"problem", marks.problem},
                                    {"advice", marks.advice},
                                    {"doubt", doubtAbout(marks, assignment)}}) {
        if (!text.isEmpty()) {
            object[key] = text;
        }
    }
    if (!marks.lastLines.isEmpty()) {
        object["output"] = QJsonArray::fromStringList(marks.lastLines);
    }
    return object;
}

std::optional<Marks> marksFrom(const QJsonObject& object, const Assignment& assignment) {
    Marks marks{.name = object["submission"].toString(),
                .problem = object["problem"].toString(),
                .advice = object["advice"].toString(),
                .lastLines = object["output"].toVariant().toStringList()};
    for (const auto& task : object["tasks"].toArray()) {
        std::vector<Attempt>& attempts = marks.attempts.emplace_back();
        for (const auto& each : task.toObject().value(u"puzzles").toArray()) {
            const QJsonObject puzzle = each.toObject();
            attempts.push_back({puzzle["points"].toDouble(), puzzle["reason"].toString(),
                                std::nullopt, puzzle["seconds"].toDouble()});
            if (puzzle.contains(u"reportedNodes")) {
                attempts.back().nodes = puzzle["reportedNodes"].toInteger();
            }
        }
    }
    const auto fits = [](const std::vector<Attempt>& attempts, const Task& task) {
        return attempts.size() == task.exercises.size();
    };
    const bool whole = marks.problem.isEmpty()
                           ? std::ranges::equal(marks.attempts, assignment.tasks, fits)
                           : marks.attempts.empty();
    return whole ? std::optional(marks) : std::nullopt;
}

QByteArray csvHeading(const Assignment& assignment) {
    QStringList cells{"submission", "points", "possible"};
    for (const Task& task : assignment.tasks) {
        cells << textCell(task.title);
    }
    return reports::csvLine(cells << "nodes (self-reported)" << "seconds" << "first fault"
                                  << "check by hand");
}

QByteArray csvRow(const Marks& marks, const Assignment& assignment) {
    QStringList cells{textCell(marks.name), pointsText(marks.points()),
                      pointsText(assignment.possible())};
    for (std::size_t task = 0; task < assignment.tasks.size(); ++task) {
        cells << pointsText(marks.pointsFor(task));
    }
    std::optional<std::uint64_t> nodes;
    double seconds = 0;
    for (const std::vector<Attempt>& attempts : marks.attempts) {
        for (const Attempt& attempt : attempts) {
            nodes = attempt.nodes ? nodes.value_or(0) + *attempt.nodes : nodes;
            seconds += attempt.seconds;
        }
    }
    return reports::csvLine(cells << (nodes ? QString::number(*nodes) : QString())
                                  << QString::number(seconds, 'f', 3)
                                  << textCell(firstFault(marks, assignment))
                                  << textCell(doubtAbout(marks, assignment)));
}

QString reportOf(const Marks& marks, const Assignment& assignment) {
    QStringList lines{harmless(assignment.title),
                      fill(translate("marking", "%1: %2 of %3 points"), harmless(marks.name),
                           pointsText(marks.points()), pointsText(assignment.possible()))};
    if (!marks.problem.isEmpty()) {
        lines << "" << harmless(marks.problem);
    }
    for (std::size_t index = 0; index < marks.attempts.size(); ++index) {
        const Task& task = assignment.tasks[index];
        lines << ""
              << fill(translate("marking", "%1 (%2): %3 of %4"), harmless(task.title),
                      limitsOf(task), pointsText(marks.pointsFor(index)),
                      pointsText(task.possible()));
        for (std::size_t exercise = 0; exercise < task.exercises.size(); ++exercise) {
            lines << lineFor(marks.attempts[index][exercise], task.exercises[exercise]);
        }
    }
    if (const std::optional<Spot> spot = firstLoss(marks)) {
        const Task& task = assignment.tasks[spot->task];
        const Puzzle& puzzle = task.exercises[spot->exercise].puzzle;
        if (assignment.plain) {
            lines << "" << translate("marking", "The input on which it first lost points:")
                  << programs::roomOf(assignment.kind)
                         .dialect(puzzle, task.request.goal)
                         ->plainInput()
                         .trimmed();
        } else {
            lines << ""
                  << translate("marking",
                               "The first puzzle that lost points, to paste into Tansaku:")
                  << files::wholeText(puzzle).trimmed();
        }
    }
    if (!marks.advice.isEmpty()) {
        lines << "" << marks.advice;
    }
    if (!marks.lastLines.isEmpty()) {
        lines << "" << translate("marking", "On that puzzle, the program last printed:");
        for (const QString& line : marks.lastLines) {
            lines << "  | " + line;
        }
    }
    if (!marks.attempts.empty()) {
        lines << ""
              << (assignment.plain
                      ? translate("marking", "Times are processor time.")
                      : translate("marking", "Times are processor time. Node counts are the "
                                             "program's own report, and are not checked."));
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace tansaku::marking
