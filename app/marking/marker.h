#pragma once

#include "app/marking/marks.h"
#include "app/marking/workshop.h"

#include <functional>

namespace tansaku::marking {

/// Marks a class into a folder: a report for each student, and marks.csv. Each submission's marks
/// are saved as soon as they are whole, and only there, so a second run does only what is left, or
/// has changed, and memory does not grow with the class.
class Marker {
public:
    /// The assignment must have its answers. Throws `std::runtime_error` if the folder cannot be
    /// made.
    Marker(Assignment assignment, std::vector<Submission> submissions, Arrangements arrangements,
           const QString& folder);

    struct Tally {
        int done = 0;
        /// Of those, how many an earlier run had marked.
        int kept = 0;
    };

    /// `progress` is called from the marking threads, one at a time. Throws when marks cannot be
    /// saved.
    Tally run(int threads, const std::stop_token& stop,
              const std::function<void(const Tally&)>& progress);
    /// After a whole run: saves marks.csv, and gives each submission's marks in order.
    void publish(const std::function<void(const Marks&)>& visit) const;

private:
    /// Nothing when it was stopped.
    [[nodiscard]] std::optional<Marks> mark(const Submission& submission, bool readable,
                                            const std::stop_token& stop) const;
    /// Returns whether an earlier run had marked it, or nothing when it was stopped.
    std::optional<bool> settle(const Submission& submission, const std::stop_token& stop) const;
    [[nodiscard]] QJsonObject saved(const Submission& submission) const;
    [[nodiscard]] QString savedPath(const Submission& submission) const;

    Assignment assignment_;
    std::vector<Submission> submissions_;
    Arrangements arrangements_;
    QString folder_;
    /// Of the assignment and the way in which it is run.
    QByteArray digest_;
};

} // namespace tansaku::marking
