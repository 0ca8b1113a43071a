#include "app/marking/submission.h"

#include "app/files/paths.h"
#include "app/files/words.h"
#include "app/programs/starters.h"

#include <QCryptographicHash>

#include <algorithm>
#include <filesystem>
#include <map>

namespace tansaku::marking {
namespace {

namespace fs = std::filesystem;
using files::translate;

fs::path systemPath(const QString& path) {
    return files::bytesOf(path).toStdString();
}

QString lastPartOf(const QString& path) {
    return path.section(u'/', -1, -1, QString::SectionSkipEmpty);
}

/// Of the path itself, and not of what a link leads to.
fs::file_status statusOf(const QString& path) {
    std::error_code unknown;
    return fs::symlink_status(systemPath(path), unknown);
}

/// In order, and without what no student wrote.
QStringList contentsOf(const QString& folder) {
    const QStringList chaff{programs::libraryName.toString(), "__pycache__", "__MACOSX"};
    QStringList paths;
    std::error_code unreadable;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(systemPath(folder), unreadable)) {
        const QString path = files::pathFrom(entry.path().c_str());
        if (!lastPartOf(path).startsWith(u'.') && !chaff.contains(lastPartOf(path))) {
            paths << path;
        }
    }
    paths.sort();
    return paths;
}

Language languageOf(const QString& path) {
    const std::map<QString, Language> bySuffix{{"py", Language::Python},
                                               {"c", Language::C},
                                               {"cc", Language::CPlusPlus},
                                               {"cpp", Language::CPlusPlus},
                                               {"cxx", Language::CPlusPlus}};
    const QString name = lastPartOf(path);
    if (!fs::is_regular_file(statusOf(path))) {
        return Language::Other;
    }
    if (const auto known = bySuffix.find(name.section(u'.', -1).toLower());
        known != bySuffix.end() && name.contains(u'.')) {
        return known->second;
    }
    const bool executable =
        (statusOf(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
    return executable ? Language::Executable : Language::Other;
}

class Lister {
public:
    Lister(bool anyLanguage, const QStringList& passedOver)
        : anyLanguage_(anyLanguage), passedOver_(passedOver) {}

    void addArgument(const QString& typed, bool alone) {
        std::error_code error;
        const QString path = files::pathFrom(fs::canonical(systemPath(typed), error).c_str());
        if (error) {
            throw std::invalid_argument(
                files::fill(translate("marking", "%1 could not be opened: %2"),
                            files::nameIn(typed), files::textOf(error.message()))
                    .toStdString());
        }
        if (!alone || !fs::is_directory(statusOf(path))) {
            add(path);
            return;
        }
        for (const QString& each : contentsOf(path)) {
            add(each);
        }
    }

    /// Names that would be equal take in the folders above them.
    std::vector<Submission> finish() {
        for (int parts = 2; parts < 64; ++parts) {
            std::map<QString, int> uses;
            for (const Submission& submission : all_) {
                ++uses[submission.name];
            }
            for (Submission& submission : all_) {
                if (uses[submission.name] > 1) {
                    submission.name = submission.path.section(u'/', -parts);
                }
            }
        }
        return std::move(all_);
    }

private:
    [[nodiscard]] QStringList programsIn(const QString& folder) const {
        QStringList paths = contentsOf(folder);
        paths.removeIf([&](const QString& path) {
            return anyLanguage_ ? !fs::is_regular_file(statusOf(path))
                                : languageOf(path) == Language::Other;
        });
        // Source is marked in preference to whatever was built from it.
        const auto isBuilt = [](const QString& path) {
            return languageOf(path) == Language::Executable;
        };
        if (!std::ranges::all_of(paths, isBuilt)) {
            paths.removeIf(isBuilt);
        }
        return paths;
    }

    [[nodiscard]] QStringList namedEntriesIn(const QString& folder) const {
        QStringList paths = programsIn(folder);
        paths.removeIf([](const QString& path) {
            return !QStringList{"solver", "main"}.contains(lastPartOf(path).section(u'.', 0, 0),
                                                           Qt::CaseInsensitive);
        });
        return paths;
    }

    /// An unpacked archive often has a folder of its own round the work.
    [[nodiscard]] QString innermostOf(QString folder) const {
        while (programsIn(folder).isEmpty()) {
            QStringList inner = contentsOf(folder);
            inner.removeIf([](const QString& path) { return !fs::is_directory(statusOf(path)); });
            if (inner.size() != 1) {
                break;
            }
            folder = inner.front();
        }
        return folder;
    }

    void add(const QString& path) {
        if (passedOver_.contains(path) || lastPartOf(path) == programs::libraryName ||
            std::ranges::count(all_, path, &Submission::path) != 0) {
            return;
        }
        Submission& submission =
            all_.emplace_back(Submission{lastPartOf(path), path, fs::is_directory(statusOf(path))});
        QStringList entries{path};
        if (submission.folder) {
            const QString inner = innermostOf(path);
            entries = namedEntriesIn(inner).isEmpty() ? programsIn(inner) : namedEntriesIn(inner);
            for (const QString& other : programsIn(inner)) {
                if (entries.size() == 1 && other != entries[0] &&
                    languageOf(other) == languageOf(entries[0])) {
                    submission.companions << other.mid(path.size() + 1);
                }
            }
        }
        submission.entry =
            submission.folder ? entries.value(0).mid(path.size() + 1) : lastPartOf(path);
        submission.language = languageOf(entries.value(0));
        if (!submission.folder && !fs::is_regular_file(statusOf(path))) {
            // A link could lead to another student's work.
            submission.problem =
                translate("marking", "This is a link or a device, and not a file.");
        } else if (entries.size() > 1) {
            submission.problem = translate("marking", "This folder holds several programs, and not "
                                                      "just one that is called solver or main.");
        } else if (entries.isEmpty() || (submission.language == Language::Other && !anyLanguage_)) {
            submission.problem = translate("marking", "No program was found: it must be Python, C, "
                                                      "C++ or an executable file.");
        }
    }

    bool anyLanguage_;
    const QStringList& passedOver_;
    std::vector<Submission> all_;
};

} // namespace

std::vector<Submission> listSubmissions(const QStringList& paths, bool anyLanguage,
                                        const QStringList& passedOver) {
    Lister lister(anyLanguage, passedOver);
    for (const QString& path : paths) {
        lister.addArgument(path, paths.size() == 1);
    }
    return lister.finish();
}

QByteArray digestOf(const Submission& submission) {
    // Each file counts for this much at least, so that there cannot be millions.
    constexpr std::int64_t leastBytes = 4096;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(files::bytesOf(submission.name + u'\n' + submission.entry));
    std::int64_t bytes = 0;
    for (QStringList pending{submission.path}; !pending.isEmpty();) {
        const QString path = pending.takeFirst();
        hash.addData(files::bytesOf(u'\n' + path.mid(submission.path.size()) + u'\n'));
        QFile file;
        if (fs::is_directory(statusOf(path))) {
            pending += contentsOf(path);
        } else if (fs::is_regular_file(statusOf(path)) && files::openToRead(file, path)) {
            return {};
        }
        bytes += std::max<std::int64_t>(file.isOpen() ? file.size() : 0, leastBytes);
        if (bytes > largestSubmission || (file.isOpen() && !hash.addData(&file))) {
            return {};
        }
    }
    return hash.result();
}

} // namespace tansaku::marking
