#pragma once

#include <QStringList>

#include <cstdint>
#include <vector>

namespace tansaku::marking {

enum class Language : std::uint8_t { Python, C, CPlusPlus, Executable, Other };

/// One student's work: a file, or a folder of files. Paths are as in app/files/paths.h.
struct Submission {
    /// What the grade book calls it. No two have the same.
    QString name;
    QString path;
    bool folder = false;
    /// The file to run or compile, by its path within the folder or else its own.
    QString entry = {};
    /// The other files of that language beside it.
    QStringList companions = {};
    Language language = Language::Other;
    /// Why it cannot be run.
    QString problem = {};
};

/// One folder alone holds the submissions. Otherwise each path is one. With `anyLanguage`, a
/// command will run them, so every file is a program. What lies at one of the absolute paths
/// `passedOver` is none. Throws `std::invalid_argument` for a path that is not there.
std::vector<Submission> listSubmissions(const QStringList& paths, bool anyLanguage,
                                        const QStringList& passedOver);

/// Changes with its name and its content. Empty when it cannot be read, or is over the limit.
QByteArray digestOf(const Submission& submission);
constexpr std::int64_t largestSubmission = std::int64_t{64} << 20;

} // namespace tansaku::marking
