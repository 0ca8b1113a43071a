#include "app/controls/delay.h"

namespace tansaku {

Delay::Delay(QObject* parent) : QObject(parent) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Delay::runningChanged);
    connect(&timer_, &QTimer::timeout, this, &Delay::triggered);
}

void Delay::start(int milliseconds) {
    timer_.start(milliseconds);
    emit runningChanged();
}

void Delay::stop() {
    timer_.stop();
    emit runningChanged();
}

} // namespace tansaku
