#pragma once

#include "app/studio/background_task.h"
#include "app/studio/watch/transport.h"

namespace tansaku {

/// Takes the cursor to where a program's run went wrong: by itself for a run that has nothing else
/// to show, and on request for Find my bug.
class BugHunt : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio's solvers have one.")
    Q_PROPERTY(bool possible READ possible NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)

public:
    BugHunt(Run& run, Transport& transport, QObject* parent);

    /// Whether the run has ended with something wrong.
    [[nodiscard]] bool possible() const;
    [[nodiscard]] bool busy() const { return wanted_ || task_.busy(); }
    /// Lets the run finish first.
    Q_INVOKABLE void start();

signals:
    void changed();
    /// There is no step to go to, and this says why.
    void foundNothing(const QString& reason);

private:
    void follow();
    void search();
    void goTo(const programs::Mistake& mistake);

    Run& run_;
    Transport& transport_;
    BackgroundTask task_;
    bool wanted_ = false;
    bool ended_ = false;
};

} // namespace tansaku
