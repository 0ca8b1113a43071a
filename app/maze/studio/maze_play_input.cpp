// How the player's keys and clicks walk the maze and answer its sums.

#include "app/maze/studio/maze_play.h"
#include "app/studio/figures.h"
#include "engine/maze/checker.h"

#include <algorithm>
#include <array>

namespace tansaku {

void MazePlay::goTo(int junction) {
    // The route on screen is not the player's.
    if (answer_.showing()) {
        return;
    }
    std::vector<int> walked = route();
    const int road = walked.empty() ? -1 : puzzle().roadBetween(walked.back(), junction);
    const bool passable = road >= 0 && puzzle().roads[road].exists();
    if (walked.size() >= 2 && walked[walked.size() - 2] == junction) {
        stepBack();
    } else if (passable && position().values[road] != 0) {
        awaited_.reset();
        tell([] { return tr("That road is used already. No road may be walked twice."); }, Bad);
        refuse({{{Role::Conflict, road}}});
    } else if (passable && arithmetic_) {
        awaited_ = junction;
        typed_.clear();
        refuse({{{Role::Focus, road}}});
        ask({});
    } else if (passable) {
        walked.push_back(junction);
        commit(positionWith(walked));
    } else if (walked.size() <= 1 && std::ranges::binary_search(puzzle().starts, junction)) {
        commit(positionWith({junction}));
    } else if (walked.empty() || walked.back() != junction) {
        tell(
            [begun = !walked.empty()] {
                return begun ? tr("No road leads there from the end of your route.")
                             : tr("The route cannot start there.");
            },
            Active);
    }
}

void MazePlay::stepBack() {
    std::vector<int> walked = route();
    if (walked.size() > fixedLength()) {
        walked.pop_back();
        commit(positionWith(walked));
    }
}

void MazePlay::press(Target target, Qt::MouseButton button) {
    const std::vector<int> walked = route();
    if (button == Qt::RightButton) {
        stepBack();
    } else if (target.region) {
        goTo(target.index);
    } else if (const auto [low, high] = puzzle().endsOf(target.index);
               !walked.empty() && (walked.back() == low || walked.back() == high)) {
        goTo(walked.back() == low ? high : low);
    }
}

void MazePlay::drag(Target target) {
    const std::vector<int> walked = route();
    if (target.region && !walked.empty() &&
        puzzle().roadBetween(walked.back(), target.index) >= 0) {
        goTo(target.index);
    }
}

void MazePlay::typeTotal(const QString& character) {
    constexpr int mostDigits = 20;
    if (awaited_) {
        typed_ = (typed_ + character).left(mostDigits).replace('-', u'−');
        ask({});
    }
}

void MazePlay::eraseTotal() {
    typed_.chop(1);
    typeTotal({});
}

void MazePlay::submitTotal() {
    if (!awaited_) {
        return;
    }
    std::vector<int> walked = route();
    walked.push_back(*awaited_);
    bool valid = false;
    const std::int64_t total = std::exchange(typed_, {}).replace(u'−', '-').toLongLong(&valid);
    if (valid && maze::replay(puzzle(), walked) == total) {
        commit(positionWith(walked));
    } else {
        ask(valid ? grouped(total).replace('-', u'−') : QString());
    }
}

bool MazePlay::typeAnswer(const QKeyEvent& event) {
    const QString text = event.text().normalized(QString::NormalizationForm_KC);
    if (text.size() == 1 && (text[0].isDigit() || text == "-" || text == "−")) {
        typeTotal(text);
    } else if (event.key() == Qt::Key_Backspace) {
        eraseTotal();
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        submitTotal();
    } else {
        return false;
    }
    return true;
}

bool MazePlay::stepAnswer(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    const bool on = key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_PageDown;
    const bool back = key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_PageUp;
    if (on || back) {
        answer_.stepTo(answer_.walked() + (on ? 1 : -1));
    }
    return on || back;
}

bool MazePlay::key(const QKeyEvent& event) {
    if (improvable_ && event.modifiers() == Qt::NoModifier &&
        (event.key() == Qt::Key_T || event.key() == Qt::Key_A)) {
        event.key() == Qt::Key_T ? tryAgain() : showAnswer();
        return true;
    }
    if ((answer_.showing() && stepAnswer(event)) || (awaited_ && typeAnswer(event))) {
        return true;
    }
    const std::vector<int> walked = route();
    const bool enter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (walked.empty()) {
        // Until a start is chosen, the arrows move the cursor.
        const bool chooses = enter || event.key() == Qt::Key_Space;
        if (chooses && pointer().cursor.valid()) {
            press(pointer().cursor, Qt::LeftButton);
        }
        return chooses;
    }
    if (event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down) {
        const std::array offsets{-1, -puzzle().width, 1, puzzle().width};
        const int junction = walked.back() + offsets.at(event.key() - Qt::Key_Left);
        if (puzzle().roadBetween(walked.back(), junction) >= 0) {
            goTo(junction);
        }
    } else if (event.key() == Qt::Key_Backspace) {
        stepBack();
    } else if (enter) {
        finish();
    } else {
        return false;
    }
    return true;
}

} // namespace tansaku
