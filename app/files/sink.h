#pragma once

#include "app/files/fault.h"
#include "app/files/reading.h"
#include "app/files/source.h"

namespace tansaku::files {

/// Where a reader hands in what it finds. Problems wait for the first puzzle, so that input
/// without any gets one message and not a page of them.
class Sink {
public:
    Sink(Source& source, QString name, const Listener& listener)
        : source_(source), name_(std::move(name)), listener_(listener) {}

    /// Whether the listener wants more.
    [[nodiscard]] bool open() const { return open_; }
    /// Whether no puzzle has been handed in yet.
    [[nodiscard]] bool empty() const { return empty_; }

    void entry(Entry&& entry);
    void problem(const Fault& fault);
    void notice(int line, const QString& text);
    /// Puts this in the place of every problem so far.
    void overrule(const Fault& fault) { waiting_ = {fault}; }
    void finish();

private:
    [[nodiscard]] QString located(int line, const QString& text) const;

    Source& source_;
    QString name_;
    const Listener& listener_;
    std::vector<Fault> waiting_;
    std::int64_t problems_ = 0;
    bool open_ = true;
    bool empty_ = true;
};

} // namespace tansaku::files
