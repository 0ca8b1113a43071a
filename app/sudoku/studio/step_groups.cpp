#include "app/sudoku/studio/step_groups.h"

#include "app/files/words.h"

#include <algorithm>

namespace tansaku {

StepGroups::StepGroups(QObject* parent) : QObject(parent) {
    rowsModel_ = modelOf(this, &StepGroups::rows, &StepGroups::changed);
}

void StepGroups::assign(std::vector<Hint> steps, Namer namer) {
    steps_ = std::move(steps);
    namer_ = std::move(namer);
    shown_ = 0;
    steps_.empty() ? emit changed() : show(0);
}

int StepGroups::firstOfGroup(int step) const {
    return static_cast<int>(std::ranges::find(steps_, steps_[step].title, &Hint::title) -
                            steps_.begin());
}

std::vector<StepGroups::Row> StepGroups::rows() const {
    std::vector<Row> rows;
    for (int step = 0; step < count(); ++step) {
        const Text title = steps_[step].title;
        const bool unfolded = title == steps_[shown_].title;
        if (step == 0 || title != steps_[step - 1].title) {
            rows.push_back({files::words(title),
                            static_cast<int>(std::ranges::count(steps_, title, &Hint::title)), step,
                            unfolded});
        }
        if (unfolded) {
            const QString move = files::words(steps_[step].move.message, namer_);
            const std::size_t links = steps_[step].inferences.size();
            rows.push_back({links > 1 ? tr("%1 Links: %2").arg(move, QString::number(links)) : move,
                            0, step, step == shown_});
        }
    }
    return rows;
}

int StepGroups::currentRow() const {
    int headings = 0;
    for (int step = 0; step <= shown_ && step < count(); ++step) {
        headings += step == 0 || steps_[step].title != steps_[step - 1].title ? 1 : 0;
    }
    return count() == 0 ? -1 : headings + shown_ - firstOfGroup(shown_);
}

void StepGroups::show(int step) {
    if (step >= 0 && step < count()) {
        shown_ = step;
        emit changed();
        emit shown(steps_[step]);
    }
}

void StepGroups::moveByTechnique(int way) {
    int step = shown_;
    while (step >= 0 && step < count() && steps_[step].title == steps_[shown_].title) {
        step += way;
    }
    if (step >= 0 && step < count()) {
        show(firstOfGroup(step));
    }
}

} // namespace tansaku
