#include "app/maze/studio/maze_drawing.h"

#include "app/files/words.h"
#include "engine/maze/checker.h"
#include "engine/maze/completion.h"
#include "engine/maze/generator.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace tansaku {
namespace {

/// By `maze::Operation`.
const QString signs = QStringLiteral(" +−×");
constexpr int mostDigits = 9;

std::optional<QChar> signFor(QChar typed) {
    if (QStringLiteral("*xX×").contains(typed)) {
        return signs[3];
    }
    if (QStringLiteral("-−").contains(typed)) {
        return signs[2];
    }
    return typed == '+' ? std::optional(typed) : std::nullopt;
}

std::vector<int> upTo(int count) {
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Where a junction of one maze lies in another. A far edge stays the far edge.
int carriedOver(const maze::Puzzle& from, const maze::Puzzle& to, int junction) {
    const auto along = [](int place, int before, int after) {
        return place == before - 1 && place > 0 ? after - 1 : std::min(place, after - 1);
    };
    return (along(junction / from.width, from.height, to.height) * to.width) +
           along(junction % from.width, from.width, to.width);
}

} // namespace

MazeDrawing::MazeDrawing(Workspace& workspace) : Drawing(workspace) {
    connect(&maker_, &BackgroundTask::busyChanged, this, &MazeDrawing::generatingChanged);
    connect(&maker_, &BackgroundTask::failed, this,
            [this](const QString& reason) { say(reason, Bad); });
}

void MazeDrawing::resize(int columns, int rows) {
    const maze::Puzzle& old = puzzle();
    if (columns == old.width && rows == old.height) {
        return;
    }
    maze::Puzzle resized =
        maze::uniformPuzzle(std::clamp(columns, 1, largestSide()),
                            std::clamp(rows, 1, largestSide()), {maze::Operation::Add, 1});
    for (int road = 0; road < resized.roadCount(); ++road) {
        const auto [low, high] = resized.endsOf(road);
        const auto before = [&](int junction) {
            return (junction / resized.width * old.width) + (junction % resized.width);
        };
        if (high % resized.width < old.width && high / resized.width < old.height) {
            resized.roads[road] = old.roads[old.roadBetween(before(low), before(high))];
        }
    }
    for (const auto ends : {&maze::Puzzle::starts, &maze::Puzzle::ends}) {
        std::set<int> junctions;
        for (const int junction : old.*ends) {
            junctions.insert(carriedOver(old, resized, junction));
        }
        resized.*ends = isEverywhere(old.*ends) ? upTo(resized.junctionCount())
                                                : std::vector(junctions.begin(), junctions.end());
    }
    setPointer({});
    workspace().draw(resized, Workspace::Edit::Shape);
}

void MazeDrawing::generate(int multipliers, int subtractionPercent, int missingPercent, int seed) {
    maze::Recipe recipe{columns(), rows(), multipliers, subtractionPercent, missingPercent};
    numbers_.applyTo(recipe);
    maker_.start([=](const std::stop_token& stop) { return maze::generate(recipe, seed, stop); },
                 [this, recipe](const maze::Puzzle& made) {
                     emit workspace().generated(made);
                     QStringList lacks{files::words(maze::lackOfMultipliers(recipe, made)),
                                       files::words(maze::lackOfGaps(recipe, made))};
                     if (lacks.removeAll(QString()) < 2 && puzzle() == made) {
                         say(lacks.join(u' '), Active);
                     }
                 });
}

void MazeDrawing::setEnds(std::vector<int> maze::Puzzle::* ends, std::vector<int> junctions) {
    maze::Puzzle edited = puzzle();
    edited.*ends = std::move(junctions);
    if (!edited.walked.empty() &&
        !std::ranges::binary_search(edited.starts, edited.walked.front())) {
        edited.walked.clear();
    }
    workspace().draw(edited);
}

void MazeDrawing::setAnyStart(bool any) {
    setEnds(&maze::Puzzle::starts, upTo(any ? puzzle().junctionCount() : 1));
}

void MazeDrawing::setAnyGoal(bool any) {
    const int count = puzzle().junctionCount();
    setEnds(&maze::Puzzle::ends, any ? upTo(count) : std::vector{count - 1});
}

void MazeDrawing::mark(std::vector<int> maze::Puzzle::* ends, bool also) {
    if (!onJunction()) {
        say(tr("Choose a junction first."), Active);
        return;
    }
    const int junction = pointer().cursor.index;
    std::vector<int> junctions = also ? puzzle().*ends : std::vector<int>{};
    if (std::erase(junctions, junction) == 0) {
        junctions.insert(std::ranges::lower_bound(junctions, junction), junction);
    }
    setEnds(ends, junctions);
}

void MazeDrawing::markStart(bool also) {
    mark(&maze::Puzzle::starts, also);
}

void MazeDrawing::markGoal(bool also) {
    mark(&maze::Puzzle::ends, also);
}

void MazeDrawing::setTyping(const QString& typing) {
    Pointer changed = pointer();
    changed.typing = typing;
    setPointer(changed);
}

void MazeDrawing::setRoad(maze::Road road) {
    maze::Puzzle edited = puzzle();
    edited.roads[pointer().cursor.index] = road;
    if (!maze::replay(edited, edited.walked)) {
        edited.walked.clear();
    }
    if (!workspace().draw(edited)) {
        setTyping({});
    }
}

void MazeDrawing::setSign(const QString& sign) {
    if (onRoad() && signs.indexOf(sign) > 0) {
        const maze::Road road = puzzle().roads[pointer().cursor.index];
        setTyping({});
        setRoad(
            {static_cast<maze::Operation>(signs.indexOf(sign)), road.exists() ? road.operand : 1});
    }
}

void MazeDrawing::removeRoad() {
    if (onRoad()) {
        setTyping({});
        setRoad({});
    }
}

void MazeDrawing::nextRoad() {
    if (puzzle().roadCount() > 0) {
        moveCursor({onRoad() ? (pointer().cursor.index + 1) % puzzle().roadCount() : 0}, false);
    }
}

void MazeDrawing::refuse(const QString& reason) {
    refusing_ = true;
    say(reason, Bad);
}

void MazeDrawing::type(const QString& character) {
    const QChar typed = character.normalized(QString::NormalizationForm_KC).front();
    const std::optional<QChar> sign = signFor(typed);
    if (sign && std::exchange(refusing_, false)) {
        narrate();
    }
    if (refusing_) {
        return;
    }
    // A sign after a number begins the next road, so "+1+2" can be typed without a pause.
    if (!onRoad() || (sign && pointer().typing.size() > 1)) {
        nextRoad();
    }
    if (!onRoad()) {
        return;
    }
    const QString typing =
        pointer().typing.isEmpty()
            ? QString(signs[std::max(
                  1, static_cast<int>(puzzle().roads[pointer().cursor.index].operation))])
            : pointer().typing;
    if (sign) {
        setTyping(*sign);
    } else if (typing.size() > mostDigits) {
        refuse(tr("A road's number has at most %1 digits.").arg(mostDigits));
    } else if (typed.isDigit()) {
        retype(typing + QString::number(typed.digitValue()));
    }
}

void MazeDrawing::retype(const QString& typing) {
    refusing_ = false;
    setTyping(typing);
    if (typing.size() > 1) {
        setRoad(
            {static_cast<maze::Operation>(signs.indexOf(typing[0])), typing.mid(1).toLongLong()});
    }
}

void MazeDrawing::moveCursor(Target target, bool /*extend*/) {
    Drawing::moveCursor(target, false);
    if (std::exchange(refusing_, false)) {
        narrate();
    }
}

void MazeDrawing::press(Target /*target*/, Qt::MouseButton button) {
    if (button == Qt::RightButton) {
        removeRoad();
    }
}

bool MazeDrawing::key(const QKeyEvent& event) {
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    const QString text = event.text().normalized(QString::NormalizationForm_KC);
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    const bool skipped = std::exchange(skipped_, false);
    if (event.key() == Qt::Key_S || event.key() == Qt::Key_G) {
        mark(event.key() == Qt::Key_S ? &maze::Puzzle::starts : &maze::Puzzle::ends, shifted);
    } else if (event.key() == Qt::Key_Backspace && std::exchange(refusing_, false)) {
        narrate();
    } else if (event.key() == Qt::Key_Backspace && pointer().typing.size() > 1) {
        retype(pointer().typing.chopped(1));
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        removeRoad();
    } else if (text == ".") {
        // As with a sign, a dot after a number is about the next road.
        if (!onRoad() || pointer().typing.size() > 1) {
            nextRoad();
        }
        removeRoad();
        nextRoad();
        skipped_ = true;
    } else if (text == " " || text == "," || text == "\r") {
        if (!skipped) {
            nextRoad();
        }
    } else if (text.size() == 1 && (text[0].isDigit() || signFor(text[0]))) {
        type(text);
    } else if (text.size() == 1 && text[0].isPrint() && text != "?" &&
               !event.modifiers().testFlag(Qt::AltModifier)) {
        refuse(tr("“%1” is no operation. A road adds, subtracts or multiplies: type +, − or ×.")
                   .arg(text));
    } else {
        return false;
    }
    return true;
}

void MazeDrawing::refresh() {
    const int cursorLimit =
        pointer().cursor.region ? puzzle().junctionCount() : puzzle().roadCount();
    const auto* shown = std::get_if<maze::Puzzle>(scene().puzzle.get());
    if (pointer().cursor.index >= cursorLimit ||
        (shown != nullptr && shown->width != puzzle().width)) {
        setPointer({});
    }
    // After an undo, what was typed would hide what the road now says.
    if (pointer().typing.size() > 1 &&
        pointer().typing !=
            QString::fromStdString(maze::labelOf(puzzle().roads[pointer().cursor.index]))) {
        setTyping({});
    }
    show(Scene::of(puzzle(), Scene::Use::Draw));
}

void MazeDrawing::narrate() {
    if (maze::isCutOff(puzzle(), puzzle().walked)) {
        say(tr("No roads lead from the start to the goal."), Bad);
    } else {
        say(tr("Click a road and type +3, −2 or ×2; Space moves on. On a junction, S sets the "
               "start and G the goal."));
    }
}

} // namespace tansaku
