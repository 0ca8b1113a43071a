#include "app/files/room.h"

#include "app/files/json.h"
#include "app/maze/files/reader.h"
#include "engine/maze/board.h"
#include "engine/maze/checker.h"
#include "engine/maze/rules.h"

namespace tansaku::files {
namespace {

QString name() {
    return translate("files", "maze");
}

Likeness likeness(const QStringList& opening) {
    return looksLikeMaze(opening) ? Likeness::Certain : Likeness::None;
}

QString tokenOf(const maze::Road& road) {
    const QChar sign = QStringView(u".+-*").at(static_cast<int>(road.operation));
    return road.exists() ? sign + QString::number(road.operand) : QString(sign);
}

QStringList warningsFor(const maze::Puzzle& puzzle) {
    QStringList warnings;
    if (std::ranges::any_of(puzzle.roads, [](const maze::Road& road) { return !road.exists(); })) {
        warnings.append(
            translate("files", "challerunF cannot read a maze with a missing road. Such roads are "
                               "written as dots, which only Tansaku reads."));
    }
    if (std::ranges::any_of(puzzle.roads, [](const maze::Road& road) {
            return road == maze::Road{maze::Operation::Multiply, 0} ||
                   road.operand > std::numeric_limits<std::int32_t>::max();
        })) {
        warnings.append(translate("files", "challerunF cannot solve this maze: it takes no ×0, and "
                                           "no number above 2,147,483,647."));
    }
    return warnings;
}

Written mazeFile(const Document& document) {
    const auto& puzzle = std::get<maze::Puzzle>(document.puzzle);
    QString text = fill("%1 %2\n", puzzle.width, puzzle.height);
    for (int road = 0; road < puzzle.roadCount(); ++road) {
        const int next = (road + 1) % ((2 * puzzle.width) - 1);
        text +=
            tokenOf(puzzle.roads[road]) + (next == 0 || next == puzzle.width - 1 ? u'\n' : u' ');
    }
    const std::vector<int> walked =
        puzzle.walked.empty() ? std::vector{puzzle.starts.front()} : puzzle.walked;
    text += QString::number(walked.size());
    for (const int junction : walked) {
        text += fill(" %1", junction);
    }
    QStringList dropped;
    if (puzzle.endsMustDiffer()) {
        dropped.append(translate(
            "files", "The choice of starts and goals is left out: only one of each is kept."));
    }
    return {text + fill(" %1\n", puzzle.ends.back()), dropped, warningsFor(puzzle)};
}

constexpr std::array writers{
    Writer{"maze", QT_TRANSLATE_NOOP("files", "challerunF maze"), "txt", mazeFile}};

QJsonObject toJson(const Puzzle& any) {
    const auto& puzzle = std::get<maze::Puzzle>(any);
    QJsonArray roads;
    for (const maze::Road& road : puzzle.roads) {
        roads.append(tokenOf(road));
    }
    return {{"width", puzzle.width},
            {"height", puzzle.height},
            {"roads", roads},
            {"starts", numbersJson(puzzle.starts)},
            {"ends", numbersJson(puzzle.ends)},
            {"walked", numbersJson(puzzle.walked)}};
}

Puzzle fromJson(const Field& field) {
    maze::Puzzle puzzle{.width = field["width"].number(),
                        .height = field["height"].number(),
                        .starts = field["starts"].numbers(),
                        .ends = field["ends"].numbers(),
                        .walked = field["walked"].numbers()};
    const int line = field["roads"].line();
    for (const Field& item : field["roads"].items()) {
        puzzle.roads.push_back(roadFrom(item.text(), line));
    }
    return puzzle;
}

int largestValue(const Puzzle& any, int variable) {
    const auto& puzzle = std::get<maze::Puzzle>(any);
    return variable == maze::startVariable(puzzle) ? puzzle.junctionCount() : puzzle.roadCount();
}

bool isRoute(const Puzzle& any, const std::vector<int>& values) {
    const auto& puzzle = std::get<maze::Puzzle>(any);
    const std::vector<int> route = maze::routeOf(puzzle, values);
    return (route.empty() || maze::replay(puzzle, route)) && maze::boardOf(puzzle, route) == values;
}

Judge judge(const Puzzle& puzzle, Goal goal) {
    return maze::rules().judge(std::get<maze::Puzzle>(puzzle), goal);
}

} // namespace

const FileRoom& mazeRoom() {
    static const FileRoom room{
        .name = name,
        .read = readMazes,
        .likeness = likeness,
        .writers = writers,
        .toJson = toJson,
        .fromJson = fromJson,
        .largestValue = largestValue,
        .isReachable = isRoute,
        .judge = judge,
    };
    return room;
}

} // namespace tansaku::files
