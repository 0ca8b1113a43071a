#pragma once

#include "app/marking/submission.h"
#include "app/programs/program.h"

#include <QTemporaryDir>

#include <stop_token>

namespace tansaku::marking {

/// How every submission is run.
struct Arrangements {
    /// Without bubblewrap, so with all the rights of whoever marks.
    bool trust = false;
    /// In place of the usual way for each language. A word "{}" is the submission's file.
    QStringList command = {};
    /// Folders under /usr that no submission may see: some machines keep people's work there.
    QStringList hidden = {};
};

/// The temporary folders of one submission, and the commands that build and run it there.
class Workshop {
public:
    /// Both must outlive it. Throws `std::runtime_error` when the folders cannot be made.
    Workshop(const Submission& submission, const Arrangements& arrangements);

    /// Compiles it, if its language needs that. Returns why it failed.
    [[nodiscard]] std::optional<QString> build(const std::stop_token& stop) const;
    /// Each has an empty scratch folder.
    [[nodiscard]] programs::Program program(bool plain) const;

    /// What the submission needs that cannot be started, before anyone loses points for that.
    [[nodiscard]] std::optional<QString> whatIsLacking() const;

private:
    /// Of one of the submission's files, as its program sees it.
    [[nodiscard]] QString pathOf(const QString& file) const;
    [[nodiscard]] QString entry() const { return pathOf(submission_.entry); }
    [[nodiscard]] QString built() const;
    [[nodiscard]] QStringList compiler() const;
    [[nodiscard]] programs::Program prepare(const QStringList& command, bool building) const;

    const Submission& submission_;
    const Arrangements& arrangements_;
    QTemporaryDir folder_;
};

/// Why bubblewrap cannot confine a program here.
[[nodiscard]] std::optional<QString> whyNoSandbox();

} // namespace tansaku::marking
