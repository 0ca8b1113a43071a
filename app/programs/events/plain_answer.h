#pragma once

#include "app/programs/dialect.h"

#include <QStringList>

namespace tansaku::programs {

/// What a program for an online judge printed, as the events that a traced one would have sent.
struct PlainAnswer {
    std::vector<QJsonObject> events = {};
    /// Why it is no answer, and the line at fault.
    Message nonsense = {};
    QString culprit = {};
};

PlainAnswer plainAnswerIn(const QStringList& lines, const Dialect& dialect, const Request& request);

} // namespace tansaku::programs
