#include "app/studio/background_task.h"

#include "app/files/words.h"
#include "engine/search/engine.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace tansaku {
namespace {

QThreadPool& destructionPool() {
    static QThreadPool pool;
    return pool;
}

} // namespace

void destroyInBackground(std::shared_ptr<void> object) {
    // The pool may copy its function, so the one owner sits in a box that the job empties.
    destructionPool().start(
        [box = std::make_shared<std::shared_ptr<void>>(std::move(object))] { box->reset(); });
}

void waitForDestruction() {
    destructionPool().waitForDone();
}

QString describeFailure(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const Refusal& refusal) {
        return files::words(refusal.message());
    } catch (const std::bad_alloc&) {
        return BackgroundTask::tr("The computer ran out of memory.");
    } catch (const std::exception& fault) {
        return BackgroundTask::tr("Tansaku made a mistake, and claims nothing: %1")
            .arg(QString::fromUtf8(fault.what()));
    }
}

BackgroundTask::~BackgroundTask() {
    drop();
}

void BackgroundTask::drop() {
    if (running_) {
        running_->request_stop();
        destroyInBackground(std::move(running_));
    }
}

void BackgroundTask::cancel() {
    if (running_) {
        drop();
        emit busyChanged();
    }
}

void BackgroundTask::launch(std::function<Delivery(const std::stop_token&)> work) {
    drop();
    running_ =
        std::make_shared<std::jthread>([this, work = std::move(work)](const std::stop_token& stop) {
            Delivery delivery;
            try {
                delivery = work(stop);
            } catch (...) {
                delivery = [this, failure = std::current_exception()] {
                    emit failed(describeFailure(failure));
                };
            }
            // A stop is requested on the GUI thread before the task goes, so there the test is
            // safe.
            QMetaObject::invokeMethod(
                QCoreApplication::instance(),
                [this, stop, delivery] {
                    if (!stop.stop_requested()) {
                        cancel();
                        delivery();
                    }
                },
                Qt::QueuedConnection);
        });
    emit busyChanged();
}

} // namespace tansaku
