#pragma once

// One submission's marks, and the forms in which they are given out.

#include "app/marking/assignment.h"

#include <QJsonObject>

namespace tansaku::marking {

/// One run, on one exercise.
struct Attempt {
    double points = 0;
    /// Why it earned none. Empty when it earned them all.
    QString reason = {};
    /// The program's own report, if it made one.
    std::optional<std::uint64_t> nodes = {};
    double seconds = 0;
};

struct Marks {
    QString name;
    /// Why it could not be run at all.
    QString problem = {};
    /// By task and exercise. Empty with a problem.
    std::vector<std::vector<Attempt>> attempts = {};
    /// Where its first wrong answer went wrong, and what it printed last.
    QString advice = {};
    QStringList lastLines = {};

    [[nodiscard]] double pointsFor(std::size_t task) const;
    [[nodiscard]] double points() const;
};

QJsonObject jsonOf(const Marks& marks, const Assignment& assignment);
/// Nothing unless it is what `jsonOf` gives for that assignment.
std::optional<Marks> marksFrom(const QJsonObject& object, const Assignment& assignment);

QByteArray csvHeading(const Assignment& assignment);
QByteArray csvRow(const Marks& marks, const Assignment& assignment);
/// For the student, in plain text.
QString reportOf(const Marks& marks, const Assignment& assignment);
/// Its problem, or else why it first lost points.
QString firstFault(const Marks& marks, const Assignment& assignment);
/// Why a person should read its code before its points stand. Empty when there is no cause.
QString doubtAbout(const Marks& marks, const Assignment& assignment);
/// Without needless decimals.
QString pointsText(double points);

} // namespace tansaku::marking
