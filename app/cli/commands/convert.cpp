#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/room.h"
#include "app/files/writing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tansaku::cli {
namespace {

QStringList formatIdsFor(PuzzleKind kind) {
    QStringList ids;
    for (const files::Format& format : files::formatsFor(kind)) {
        ids.append(format.id);
    }
    return ids;
}

bool isPuzzleAlone(const files::Document& document) {
    return document.title.isEmpty() && document.notes.isEmpty() && document.game == Game{} &&
           !document.view;
}

class Converter {
public:
    explicit Converter(const Arguments& arguments)
        : arguments_(arguments), json_(arguments.has("--json")) {}

    void add(const files::Entry& entry) {
        if (shortCut_ != nullptr && isPuzzleAlone(entry.document) &&
            shortCut_(entry.document.puzzle)) {
            return;
        }
        if (format_.isEmpty()) {
            const PuzzleKind kind = kindOf(entry.document.puzzle);
            const int chosen = *arguments_.choice("--to", formatIdsFor(kind));
            const files::Format format = files::formatsFor(kind)[chosen];
            format_ = format.id;
            forSolvers_ = format.forSolvers;
            shortCut_ = chosen == 0 && !json_ ? roomOf(kind).printBare : nullptr;
        } else if (holdsOne() && !json_) {
            throw UsageError(
                fill(translate(
                         "cli",
                         "%1, line %2: This is a second puzzle, and the format %3 holds only one."),
                     nameOf(arguments_.text("FILE")), entry.line, format_));
        }
        const files::Written written = files::write(entry.document, format_);
        if (json_) {
            printJson({{"text", written.text},
                       {"dropped", QJsonArray::fromStringList(written.dropped)},
                       {"warnings", QJsonArray::fromStringList(written.warnings)},
                       {"line", entry.line}});
            return;
        }
        warnings_ += written.warnings;
        warnings_.removeDuplicates();
        for (const QString& loss : written.dropped) {
            if (!dropped_.contains(loss)) {
                dropped_.append(loss);
            }
        }
        if (holdsOne()) {
            held_ = written.text;
            return;
        }
        // Puzzles of several lines each stand an empty line apart.
        if (std::exchange(printed_, true) &&
            written.text.indexOf(u'\n') + 1 < written.text.size()) {
            print("\n");
        }
        const QByteArray bytes = written.text.toUtf8();
        print({bytes.begin(), bytes.end()});
    }

    void finish() {
        print(held_.toStdString());
        if (!dropped_.isEmpty()) {
            complain(fill(translate("cli", "The format %1 drops part of the input. %2"), format_,
                          dropped_.join(u' ')));
        }
        std::ranges::for_each(warnings_, complain);
    }

private:
    [[nodiscard]] bool holdsOne() const { return forSolvers_ || format_ == u"tansaku"; }

    const Arguments& arguments_;
    bool json_;
    QString format_;
    bool forSolvers_ = false;
    decltype(CommandRoom::printBare) shortCut_ = nullptr;
    QString held_;
    QStringList dropped_;
    QStringList warnings_;
    bool printed_ = false;
};

ExitStatus run(const Arguments& arguments) {
    Converter converter(arguments);
    const ExitStatus status = forEachEntry(arguments.text("FILE"), {}, [&](files::Entry&& entry) {
        converter.add(entry);
        return true;
    });
    converter.finish();
    return status;
}

} // namespace

Command convertCommand() {
    QStringList ids{"tansaku"};
    for (const PuzzleKind kind : puzzleKinds) {
        ids += formatIdsFor(kind);
    }
    ids.removeDuplicates();
    return {"convert",
            translate("cli", "Print a file's puzzles in another format"),
            {fileFlag(), {"--to", "FORMAT", ids.join(u", "), true}},
            run};
}

} // namespace tansaku::cli
