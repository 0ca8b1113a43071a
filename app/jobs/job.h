#pragma once

// A job is a folder, as docs/jobs.md describes it.

#include "app/files/document.h"

#include <QDir>
#include <QJsonObject>

namespace tansaku::jobs {

constexpr int mostParts = 100'000;

/// A folder that is not the job that it should be. Failing to write is a plain `runtime_error`.
class BadJob : public std::runtime_error {
public:
    explicit BadJob(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct Job {
    /// Absolute, as app/files/paths.h has it.
    QString path;
    Puzzle puzzle;
    const Description* engine = nullptr;
    /// `request.part.count` is the number of parts.
    Request request;
    /// Of everything that decides what a part's result is.
    QString hash = {};
    /// The same folder, by a name that Qt can use.
    QDir folder = {};

    [[nodiscard]] int parts() const { return request.part.count; }
};

/// Writes the job into its folder, and returns it with its hash. The same job may be written
/// again. Throws `BadJob` when the folder holds another, and `Refusal` for what cannot be split.
Job create(Job job);
/// Throws `BadJob`.
Job open(const QString& folder);

/// The object with a checksum, as the text of a file.
QByteArray sealed(QJsonObject object);
/// Nothing when the file cannot be read, or is not as it was sealed.
std::optional<QJsonObject> unsealed(const QString& path);
/// Atomically, making its folder if need be. Throws `std::runtime_error`.
void save(const QString& path, const QByteArray& bytes);

} // namespace tansaku::jobs
