#include "app/jobs/job.h"

#include "app/files/json.h"
#include "app/files/paths.h"
#include "app/files/reading.h"
#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/files/writing.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <filesystem>

namespace tansaku::jobs {
namespace {

using files::fill;
using files::translate;

constexpr int jobVersion = 1;

QString hashOf(const QJsonObject& object) {
    return QCryptographicHash::hash(files::compact(object), QCryptographicHash::Sha256).toHex();
}

QString pathOf(const QDir& folder) {
    return folder.filePath("job.json");
}

/// The puzzle and the engine's settings are a native file's, so that one reader checks both.
QJsonObject jsonOf(const Job& job) {
    files::View view{.engine = std::string(job.engine->id),
                     .revision = job.engine->partsRevision(),
                     .goal = job.request.goal,
                     .seed = job.request.seed,
                     .countAll = job.request.countAll};
    for (const auto& [id, value] : job.request.options) {
        view.options[id] = job.engine->findOption(id)->write(value);
    }
    const QString document = files::write({.puzzle = job.puzzle, .view = view}, "tansaku").text;
    return {{"format", "tansaku-job"},
            {"version", jobVersion},
            {"document", QJsonDocument::fromJson(document.toUtf8()).object()},
            {"listAll", job.request.listAll},
            {"limit", QString::number(job.request.limit)},
            {"parts", job.parts()}};
}

} // namespace

QByteArray sealed(QJsonObject object) {
    object["checksum"] = hashOf(object);
    return files::compact(object) + '\n';
}

std::optional<QJsonObject> unsealed(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    QJsonObject object = QJsonDocument::fromJson(file.readAll()).object();
    const QString checksum = object.take("checksum").toString();
    return checksum == hashOf(object) ? std::optional(object) : std::nullopt;
}

void save(const QString& path, const QByteArray& bytes) {
    // If the folder cannot be made, saving fails too, and says why.
    QFileInfo(path).dir().mkpath(".");
    if (const std::optional<QString> failure = files::saveAtomically(path, bytes)) {
        throw std::runtime_error(failure->toStdString());
    }
}

Job create(Job job) {
    // A run that stops at once meets every refusal now, and not in each worker.
    Request trial = job.request;
    trial.nodeLimit = 0;
    solve(job.puzzle, job.engine->id, trial);

    job.path = files::absolutePathOf(job.path);
    // If the folder cannot be made, saving fails too, and says why.
    std::error_code ignored;
    std::filesystem::create_directories(files::bytesOf(job.path).toStdString(), ignored);
    job.folder.setPath(files::reachable(job.path));
    const QJsonObject json = jsonOf(job);
    job.hash = hashOf(json);
    if (QFile::exists(pathOf(job.folder)) && unsealed(pathOf(job.folder)) != json) {
        throw BadJob(
            fill(translate("jobs", "%1 already holds another job. Name a new folder."), job.path));
    }
    save(pathOf(job.folder), sealed(json));
    return job;
}

Job open(const QString& folder) {
    const QDir reached(files::reachable(files::absolutePathOf(folder)));
    const QString path = pathOf(folder);
    if (!QFile::exists(pathOf(reached))) {
        throw BadJob(fill(
            translate("jobs", "%1 is not a job: it has no job.json. “split” makes one."), folder));
    }
    const QJsonObject json = unsealed(pathOf(reached)).value_or(QJsonObject());
    const int parts = json["parts"].toInt();
    if (json["version"].toInt() > jobVersion) {
        throw BadJob(fill(translate("jobs", "%1 is from a newer Tansaku."), path));
    }
    const files::Reading reading = files::readBytes(files::compact(json["document"]), path);
    if (parts < 1 || parts > mostParts || reading.entries.empty()) {
        throw BadJob(
            fill(translate("jobs", "%1 is damaged, or was edited. Split the job again."), path));
    }
    const files::Document& document = reading.entries.front().document;
    const Description* engine =
        document.view ? files::engineFromFile(kindOf(document.puzzle), document.view->engine)
                      : nullptr;
    // Another revision may cut the search elsewhere, and parts would then overlap or leave gaps.
    if (engine == nullptr || (parts > 1 && engine->partsRevision() != document.view->revision) ||
        !reading.notices.isEmpty()) {
        throw BadJob(
            fill(translate("jobs", "%1 was split by a release with a different engine. Use "
                                   "that release, or split the job again."),
                 path));
    }
    Request request{.goal = document.view->goal,
                    .seed = document.view->seed,
                    .countAll = document.view->countAll,
                    .listAll = json["listAll"].toBool(),
                    .limit = json["limit"].toString().toULongLong(),
                    .part = {0, parts}};
    for (const auto& [id, typed] : document.view->options) {
        request.options[id] = *engine->findOption(id)->parse(typed);
    }
    return {files::absolutePathOf(folder), document.puzzle, engine, request, hashOf(json), reached};
}

} // namespace tansaku::jobs
