#pragma once

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <algorithm>
#include <utility>

namespace tansaku {

/// Replays the best route road by road. It goes on by itself until someone steps it.
class MazeAnswer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The maze's playing stage has one.")
    Q_PROPERTY(bool showing READ showing NOTIFY changed)
    Q_PROPERTY(int roads READ roads NOTIFY changed)
    Q_PROPERTY(int walked READ walked WRITE stepTo NOTIFY changed)

public:
    explicit MazeAnswer(QObject* parent = nullptr) : QObject(parent) {
        timer_.setInterval(1100);
        connect(&timer_, &QTimer::timeout, this, [this] {
            if (++walked_ >= roads()) {
                timer_.stop();
            }
            emit changed();
        });
    }

    void replay(std::vector<int> route) {
        route_ = std::move(route);
        walked_ = 0;
        roads() > 0 ? timer_.start() : timer_.stop();
        emit changed();
    }
    void close() {
        timer_.stop();
        if (!std::exchange(route_, {}).empty()) {
            emit changed();
        }
    }
    void stepTo(int walked) {
        timer_.stop();
        walked_ = std::clamp(walked, 0, roads());
        emit changed();
    }

    [[nodiscard]] bool showing() const { return !route_.empty(); }
    [[nodiscard]] int roads() const { return std::max(static_cast<int>(route_.size()) - 1, 0); }
    [[nodiscard]] int walked() const { return walked_; }
    /// The junctions so far. It must be showing.
    [[nodiscard]] std::vector<int> route() const {
        return {route_.begin(), route_.begin() + walked_ + 1};
    }

signals:
    void changed();

private:
    std::vector<int> route_;
    int walked_ = 0;
    QTimer timer_;
};

} // namespace tansaku
