#pragma once

#include "app/files/room.h"
#include "app/programs/hearing.h"
#include "engine/search/recorder.h"
#include "engine/trace/trace.h"

namespace tansaku::testing {

/// What a program might have printed, in pieces of one size, before it exited with 0.
class Script : public programs::Output {
public:
    Script(QByteArray bytes, qsizetype pieceSize) : bytes_(std::move(bytes)), size_(pieceSize) {}

    std::optional<programs::Piece> next() override {
        if (place_ >= bytes_.size()) {
            return std::nullopt;
        }
        return programs::Piece{bytes_.mid(std::exchange(place_, place_ + size_), size_)};
    }
    programs::Ending finish() override { return {.fate = programs::Fate::Exited}; }

private:
    QByteArray bytes_;
    qsizetype size_;
    qsizetype place_ = 0;
};

/// A script taken all the way into a trace, with no process.
struct Heard {
    Heard(const Puzzle& puzzle, Request request, const QByteArray& script, bool plain = false,
          qsizetype pieceSize = 4096)
        : trace(startingBoard(puzzle)) {
        request.attachment = take;
        Recorder recorder(startingBoard(puzzle),
                          [this](const Batch& batch) { trace.append(batch); });
        Search search(programs::programDescription(kindOf(puzzle)), request,
                      files::roomOf(kindOf(puzzle)).judge(puzzle, request.goal), &recorder);
        Script output(script, pieceSize);
        programs::hear(output, plain, puzzle, search);
        recorder.flush();
        outcome = search.conclude();
        reason = render(outcome.reason, namerOf(puzzle));
    }

    /// Puts every step and node into words, and returns whether each board is one that a saved
    /// view could hold.
    [[nodiscard]] bool isSound(const Puzzle& puzzle) const {
        const files::FileRoom& room = files::roomOf(kindOf(puzzle));
        const Namer namer = namerOf(puzzle);
        bool sound = true;
        for (StepNumber step = 1; step <= trace.lastStep(); ++step) {
            const Frame frame = trace.frameAt(step);
            sound = sound && !render(frame.sentence, namer).empty() &&
                    (room.isReachable == nullptr || kindOf(puzzle) == PuzzleKind::Tiles ||
                     room.isReachable(puzzle, frame.values));
            for (int variable = 0; const int value : frame.values) {
                sound = sound && value >= 0 && value <= room.largestValue(puzzle, variable++);
            }
            for (const Mark& mark : frame.marks) {
                sound = sound && mark.variable >= 0 &&
                        (mark.role == Role::Region || mark.variable < std::ssize(frame.values));
            }
            for (const Choice choice : trace.tree().pathTo(frame.node)) {
                sound = sound && !render(choice, namer).empty();
            }
        }
        return sound;
    }

    std::shared_ptr<programs::Take> take = std::make_shared<programs::Take>(true);
    Trace trace;
    Outcome outcome;
    std::string reason;
};

} // namespace tansaku::testing
