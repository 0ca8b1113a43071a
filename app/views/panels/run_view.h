#pragma once

#include "app/studio/watch/run.h"
#include "app/views/painted_view.h"

namespace tansaku {

/// A picture of a run, drawn again whenever the cursor moves.
class RunView : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class.")
    Q_PROPERTY(tansaku::Run* run READ runObject WRITE setRun NOTIFY runChanged)

public:
    using PaintedView::PaintedView;

    [[nodiscard]] Run* runObject() const { return run_; }
    void setRun(Run* run) {
        if (run_ != nullptr) {
            disconnect(run_, nullptr, this, nullptr);
        }
        run_ = run;
        if (run_ != nullptr) {
            connect(run_, followsWorker() ? &Run::advanced : &Run::moved, this,
                    &RunView::invalidate);
            connect(run_, &Run::started, this, &RunView::restart);
        }
        emit runChanged();
        invalidate();
    }

signals:
    void runChanged();

protected:
    [[nodiscard]] bool ready() const { return run_ != nullptr && run_->exists(); }
    [[nodiscard]] Run& run() const { return *run_; }
    /// Whether it also shows steps that the cursor has not reached.
    [[nodiscard]] virtual bool followsWorker() const { return false; }
    /// Forgets what belonged to the last search.
    virtual void restart() {}

private:
    QPointer<Run> run_;
};

} // namespace tansaku
