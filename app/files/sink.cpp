#include "app/files/sink.h"

#include "app/files/limits.h"

namespace tansaku::files {

QString Sink::located(int line, const QString& text) const {
    return fill(translate("files", "%1, line %2: %3"), name_, line, text);
}

void Sink::entry(Entry&& entry) {
    if (!open_) {
        return;
    }
    empty_ = false;
    source_.markFruitful();
    for (const Fault& fault : std::exchange(waiting_, {})) {
        listener_.problem(located(fault.line, fault.cause));
    }
    if (!entry.assumption.isEmpty()) {
        notice(entry.line, entry.assumption);
    }
    open_ = listener_.entry(std::move(entry));
}

void Sink::problem(const Fault& fault) {
    if (!open_ || ++problems_ > limits::problemsNamed) {
        return;
    }
    if (empty_) {
        waiting_.push_back(fault);
    } else {
        listener_.problem(located(fault.line, fault.cause));
    }
}

void Sink::notice(int line, const QString& text) {
    if (open_) {
        listener_.notice(located(line, text));
    }
}

void Sink::finish() {
    if (!empty_) {
        if (problems_ > limits::problemsNamed) {
            listener_.problem(fill(translate("files", "%1: Further problems, not named here: %2."),
                                   name_, problems_ - limits::problemsNamed));
        }
        return;
    }
    if (waiting_.empty()) {
        waiting_.emplace_back(1, translate("files", "No puzzle was found."));
    }
    // Each variant in the file is named once. Other problems mostly follow from the first.
    QStringList variants;
    QStringList messages;
    for (const Fault& fault : waiting_) {
        if (messages.isEmpty() || (!fault.variant.isEmpty() && !variants.contains(fault.variant))) {
            variants.append(fault.variant);
            messages.append(located(fault.line, fault.cause));
        }
    }
    listener_.problem(messages.join(u' '));
}

} // namespace tansaku::files
