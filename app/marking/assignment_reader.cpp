#include "app/files/fault.h"
#include "app/files/keyed_text.h"
#include "app/files/reading.h"
#include "app/marking/assignment.h"
#include "app/programs/program.h"
#include "engine/catalogue/kinds.h"

#include <QBuffer>
#include <QRegularExpression>

#include <algorithm>

namespace tansaku::marking {
namespace {

using files::fail;
using files::fill;
using files::KeyedValue;
using files::textOf;
using files::translate;
using Values = std::span<const KeyedValue>;

constexpr std::size_t mostPuzzles = 1000;
const QStringList ofTheWhole{"assignment", "about", "kind", "protocol"};
/// Before the first task, these hold for every task that does not give its own.
const QStringList shared{"goal", "count", "dimensions", "time", "memory", "nodes", "points"};
const QStringList ofATask{"task", "puzzle", "size", "seeds"};

const KeyedValue* findIn(Values values, const QString& key) {
    return files::findOnce(values, key, translate("marking", "“%1:” is given twice."));
}

/// With or without its unit, and with a point or a comma.
double numberIn(const KeyedValue& value, double lowest, double highest, const QString& unit) {
    static const QRegularExpression grouping(R"((?<=\d)(?<!^0)[ ,_](?=\d{3}\b))");
    const QRegularExpression pattern(R"(^(\d*[.,]?\d+)\s*(?:)" + unit + ")?$");
    // Where a fraction would do, 1,500 could be either of two numbers.
    static const QRegularExpression ambiguous(R"(^[1-9]\d{0,2},\d{3}\b)");
    const QString typed = value.plain.trimmed();
    if (value.key != u"nodes" && value.key != u"memory" && typed.contains(ambiguous)) {
        fail(value.line, translate("marking", "Write “%1” without its comma, or with a point."),
             files::excerpt(typed));
    }
    const QString digits = pattern.match(QString(typed).remove(grouping)).captured(1);
    const double number = QString(digits).replace(u',', u'.').toDouble();
    if (digits.isEmpty() || number < lowest || number > highest) {
        fail(value.line, translate("marking", "“%1:” takes a number from %2 to %3, not “%4”."),
             value.key, lowest, static_cast<qint64>(highest),
             files::excerpt(value.typed.trimmed()));
    }
    return number;
}

std::int64_t wholeNumberIn(const KeyedValue& value, double lowest, double highest,
                           const QString& unit) {
    const double number = numberIn(value, lowest, highest, unit);
    // 10.000 is ten thousand to some, and ten to others.
    if (value.plain.contains(u'.') || number != static_cast<double>(static_cast<qint64>(number))) {
        fail(value.line, translate("marking", "“%1:” takes a whole number, not “%2”."), value.key,
             files::excerpt(value.typed.trimmed()));
    }
    return static_cast<std::int64_t>(number);
}

/// Such as "1-5, 8".
std::vector<int> rangesIn(const KeyedValue& value) {
    static const QRegularExpression dash(R"(\s*(?:-|~|\.\.|to)\s*)");
    static const QRegularExpression separator(R"([\s,;]+)");
    static const QRegularExpression range(R"(^(\d{1,9})(?:-(\d{1,9}))?$)");
    std::vector<int> numbers;
    const QString text = QString(value.plain).replace(dash, "-");
    for (const QString& part :
         text.trimmed().isEmpty() ? QStringList("") : text.split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = range.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || last < first) {
            fail(value.line, translate("marking", "“%1:” takes numbers such as 1-5, 8, not “%2”."),
                 value.key, files::excerpt(value.typed.trimmed()));
        }
        for (int number = first; number <= last && numbers.size() <= mostPuzzles; ++number) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

class TaskReader {
public:
    TaskReader(Values own, Values heading, const Assignment& assignment)
        : own_(own), heading_(heading), assignment_(assignment),
          task_{own.front().typed.simplified(), own.front().line} {}

    Task read() {
        if (task_.title.isEmpty()) {
            task_.title = fill(translate("marking", "Task %1"), assignment_.tasks.size() + 1);
        }
        readGoal();
        readLimits();
        for (const KeyedValue& value : own_) {
            if (value.key == "puzzle") {
                readPuzzles(value);
            }
        }
        makePuzzles();
        if (task_.exercises.empty()) {
            fail(task_.line,
                 translate("marking", "This task needs a “puzzle:” or a “size:” line."));
        }
        return task_;
    }

private:
    [[nodiscard]] const KeyedValue* find(const QString& key) const {
        const KeyedValue* own = findIn(own_, key);
        return own != nullptr ? own : findIn(heading_, key);
    }

    void readGoal() {
        QStringList ids;
        for (const GoalInfo& goal : goalsOf(assignment_.kind)) {
            ids << textOf(goalId(goal.goal));
        }
        const KeyedValue* goal = find("goal");
        task_.request.goal =
            *goalFromId((goal != nullptr ? files::oneOf(*goal, ids) : ids.front()).toStdString());
        const KeyedValue* count = find("count");
        task_.request.countAll = count != nullptr && files::oneOf(*count, {"yes", "no"}) == "yes";
    }

    void readLimits() {
        constexpr double usualSeconds = 5;
        constexpr double usualMegabytes = 512;
        const KeyedValue* time = find("time");
        task_.request.timeLimit =
            time != nullptr ? numberIn(*time, 0.01, 3600, "s|sec|seconds?") : usualSeconds;
        const KeyedValue* memory = find("memory");
        task_.request.options[std::string(programs::megabytesOption)] =
            memory != nullptr ? static_cast<double>(wholeNumberIn(*memory, 8, 1e6, "mi?b"))
                              : usualMegabytes;
        if (const KeyedValue* points = find("points")) {
            task_.points = numberIn(*points, 0, 1e6, "(?:points?|pts?)?\\s*(?:each)?");
        }
        if (const KeyedValue* nodes = find("nodes")) {
            if (assignment_.plain) {
                fail(nodes->line, translate("marking", "A plain program reports no nodes, so they "
                                                       "cannot be limited."));
            }
            task_.nodeLimit = wholeNumberIn(*nodes, 1, 1e15, "nodes");
        }
    }

    void refuseMore(std::size_t more, int line) const {
        for (const Task& task : assignment_.tasks) {
            more += task.exercises.size();
        }
        if (more + task_.exercises.size() > mostPuzzles) {
            fail(line, translate("marking", "An assignment has at most %1 puzzles."), mostPuzzles);
        }
    }

    void readPuzzles(const KeyedValue& value) {
        // Blank lines in front make the puzzle's reader count lines as the assignment does.
        QByteArray text = (QString(value.line - 1, u'\n') + value.typed).toUtf8();
        QBuffer buffer(&text);
        buffer.open(QIODevice::ReadOnly);
        const auto add = [&](files::Entry&& entry) {
            refuseMore(1, value.line);
            task_.exercises.push_back(
                {std::move(entry.document.puzzle),
                 fill(translate("marking", "puzzle %1"), task_.exercises.size() + 1)});
            return true;
        };
        QStringList problems;
        const auto complain = [&](const QString& problem) { problems << problem; };
        // What a reader had to assume is no basis for a mark.
        files::readStream(buffer, "puzzle", {add, complain, complain}, {assignment_.kind});
        if (!problems.isEmpty()) {
            fail(value.line, translate("files", "This puzzle cannot be read (%1)"),
                 problems.front());
        }
    }

    void makePuzzles() {
        const KeyedValue* size = findIn(own_, "size");
        const KeyedValue* seeds = findIn(own_, "seeds");
        if (size == nullptr && seeds != nullptr) {
            fail(seeds->line,
                 translate("marking", "Seeds need a “size:” line to make puzzles of."));
        }
        if (size == nullptr) {
            return;
        }
        const std::vector<int> sizes = rangesIn(*size);
        const std::vector<int> numbers = seeds != nullptr ? rangesIn(*seeds) : std::vector{1};
        refuseMore(sizes.size() * numbers.size(), size->line);
        for (const int each : sizes) {
            for (const int seed : numbers) {
                const QString label =
                    seeds != nullptr ? translate("marking", "size %1, seed %2").arg(each).arg(seed)
                                     : translate("marking", "size %1").arg(each);
                task_.exercises.push_back({make(*size, each, seed), label});
            }
        }
    }

    [[nodiscard]] Puzzle make(const KeyedValue& value, int size, int seed) const {
        const Sizing<Puzzle> sizing = sizingOf(assignment_.kind);
        const KeyedValue* given = find("dimensions");
        if (given == nullptr && sizing.sizes(2).dimensions != 0) {
            fail(value.line,
                 translate("marking", "This size needs “dimensions: 2” or “dimensions: 3”."));
        }
        const int dimensions = given != nullptr ? files::oneOf(*given, {"2", "3"}).toInt() : 0;
        const std::vector<int> sizes = sizing.sizes(dimensions).all;
        if (!std::ranges::binary_search(sizes, size)) {
            fail(value.line, translate("marking", "This puzzle has no size %1."), size);
        }
        try {
            return sizing.make(size, dimensions, seed, {}).value();
        } catch (const Refusal& refusal) {
            throw files::Fault(value.line, files::words(refusal.message()));
        }
    }

    Values own_;
    Values heading_;
    const Assignment& assignment_;
    Task task_;
};

Assignment assignmentOf(const std::vector<KeyedValue>& values) {
    const auto first = std::ranges::find(values, "task", &KeyedValue::key);
    const Values heading(values.begin(), first);
    for (auto value = values.begin(); value != values.end(); ++value) {
        if ((value < first ? ofATask : ofTheWhole).contains(value->key)) {
            fail(value->line,
                 value < first ? translate("marking", "“%1:” belongs after a “task:” line.")
                               : translate("marking", "“%1:” belongs before the first task."),
                 value->key);
        }
    }
    QStringList kinds;
    for (const PuzzleKind kind : puzzleKinds) {
        kinds << textOf(kindId(kind));
    }
    const KeyedValue* kind = findIn(heading, "kind");
    if (kind == nullptr || first == values.end()) {
        fail(1,
             translate("marking",
                       "An assignment needs a “kind:” line (%1), and then a “task:” line."),
             kinds.join(", "));
    }
    Assignment assignment{.kind = *kindFromId(files::oneOf(*kind, kinds).toStdString())};
    const KeyedValue* protocol = findIn(heading, "protocol");
    assignment.plain =
        protocol != nullptr && files::oneOf(*protocol, {"traced", "plain"}) == "plain";
    for (const KeyedValue& value : heading) {
        assignment.title = value.key == "assignment" ? value.typed.simplified() : assignment.title;
    }
    for (auto task = first; task != values.end();) {
        const auto end = std::ranges::find(task + 1, values.end(), "task", &KeyedValue::key);
        assignment.tasks.push_back(TaskReader({task, end}, heading, assignment).read());
        task = end;
    }
    return assignment;
}

} // namespace

Assignment readAssignment(QIODevice& device, const QString& name) {
    const files::KeyedFormat format{
        .keys = ofTheWhole + shared + ofATask,
        .prose = {"assignment", "about", "task"},
        .block = "puzzle",
        .unknownKey = translate("marking", "“%1” is not a key of an assignment. The keys are: %2."),
        .missingKey =
            translate("marking", "This line has no key. Start it with one, such as “about:”.")};
    try {
        Assignment assignment = assignmentOf(files::readKeyed(device, format));
        assignment.title = assignment.title.isEmpty() ? name : assignment.title;
        return assignment;
    } catch (const files::Fault& fault) {
        return {.problem =
                    fill(translate("files", "%1, line %2: %3"), name, fault.line, fault.cause)};
    }
}

} // namespace tansaku::marking
