#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <thread>

namespace tansaku {

/// Destroys something on another thread, because its destructor waits for a search or frees a
/// large trace.
void destroyInBackground(std::shared_ptr<void> object);
/// Waits until all of those are gone. Call it before the program ends.
void waitForDestruction();

/// At most one piece of work off the GUI thread. Starting another, cancelling or destroying the
/// task returns at once, and the earlier work is never heard from again.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundTask() override;

    /// `work(stop)` runs elsewhere, so it must own all that it uses. `deliver(result)` runs here.
    template <class Work, class Deliver> void start(Work work, Deliver deliver) {
        launch([work = std::move(work),
                deliver = std::move(deliver)](const std::stop_token& stop) -> Delivery {
            return [deliver, result = work(stop)] { deliver(result); };
        });
    }
    void cancel();
    [[nodiscard]] bool busy() const { return running_ != nullptr; }

signals:
    void busyChanged();
    /// The work threw.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const std::stop_token&)> work);
    void drop();

    std::shared_ptr<std::jthread> running_;
};

/// The words for an exception from the engine: a refusal, a lack of memory, or a fault of ours.
QString describeFailure(const std::exception_ptr& failure);

} // namespace tansaku
