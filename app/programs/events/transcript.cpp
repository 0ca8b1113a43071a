#include "app/programs/events/transcript.h"

#include "app/programs/events/limits.h"

#include <algorithm>

namespace tansaku::programs {

void Transcript::add(const Statement& statement, const QStringList& series) {
    using Kind = Statement::Kind;
    const auto [step, line] = statement.place;
    const std::scoped_lock lock(mutex_);
    if (statement.kind == Kind::Print || statement.kind == Kind::PrintMore) {
        printed_.push_back({step, statement.text, statement.errors});
        shape_.prints = true;
    } else if (statement.isStep() && !statement.text.isEmpty() &&
               std::ssize(said_) < limits::printedLines) {
        said_.push_back({step, statement.text});
    }
    shape_.tree = shape_.tree || statement.kind == Kind::Open;
    shape_.bounds = shape_.bounds || statement.branch->bound;
    if (series.size() != shape_.series.size()) {
        shape_.series = series;
    }
    if (statement.isStep() && line != noLine && !std::ranges::binary_search(shape_.lines, line)) {
        shape_.lines.insert(std::ranges::upper_bound(shape_.lines, line), line);
    }
}

Transcript::Shape Transcript::shape() const {
    const std::scoped_lock lock(mutex_);
    return shape_;
}

std::vector<Transcript::Line> Transcript::printedBy(StepNumber step, std::size_t count) const {
    const std::scoped_lock lock(mutex_);
    const auto end = std::ranges::upper_bound(printed_, step, {}, &Line::step);
    return {end - std::min(static_cast<std::ptrdiff_t>(count), end - printed_.begin()), end};
}

QString Transcript::saidAt(StepNumber step) const {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::lower_bound(said_, step, {}, &Line::step);
    return found != said_.end() && found->step == step ? found->text : QString();
}

} // namespace tansaku::programs
