#include "app/files/reading.h"

#include "app/files/limits.h"
#include "app/files/native.h"
#include "app/files/paths.h"
#include "app/files/room.h"
#include "app/files/saving.h"

#include <QBuffer>
#include <QRegularExpression>

namespace tansaku::files {
namespace {

Fault wrongKind(PuzzleKind found, PuzzleKind expected) {
    return {1, fill(translate("files", "This is a %1 puzzle, not a %2 puzzle."),
                    roomOf(found).name(), roomOf(expected).name())};
}

void expectKind(PuzzleKind found, const Expectation& expectation) {
    if (expectation.kind && found != expectation.kind) {
        throw wrongKind(found, *expectation.kind);
    }
}

void readAs(PuzzleKind kind, Source& source, Sink& sink, const Expectation& expectation) {
    try {
        roomOf(kind).read(source, sink, expectation);
    } catch (const Fault& fault) {
        sink.problem(fault);
    }
}

/// Whether the text starts with a sound puzzle of that kind.
bool startsAs(PuzzleKind kind, const QString& text) {
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    bool sound = true;
    const Listener listener{.entry = [](Entry&&) { return false; },
                            .problem = [&](const QString&) { sound = false; },
                            .notice = [](const QString&) {}};
    Source source(buffer);
    Sink sink(source, {}, listener);
    readAs(kind, source, sink, {});
    return sound && !sink.empty();
}

std::optional<PuzzleKind> likeliestKind(const QStringList& opening) {
    std::optional<PuzzleKind> likeliest;
    Likeness best = Likeness::None;
    for (const PuzzleKind kind : puzzleKinds) {
        const auto likeness = roomOf(kind).likeness;
        if (const Likeness found = likeness != nullptr ? likeness(opening) : Likeness::None;
            found > best) {
            best = found;
            likeliest = kind;
        }
    }
    return likeliest;
}

void readForeign(Source& source, Sink& sink, const QStringList& opening,
                 const Expectation& expectation) {
    const std::optional<PuzzleKind> likely = likeliestKind(opening);
    const std::optional<PuzzleKind> kind = expectation.kind ? expectation.kind : likely;
    if (!kind) {
        return;
    }
    const QString start = source.peek(0);
    readAs(*kind, source, sink, expectation);
    // A likeness is too little: the other kind is named only when its reader takes the text.
    if (sink.empty() && likely && likely != kind && startsAs(*likely, start)) {
        sink.overrule(wrongKind(*likely, *kind));
    }
}

/// Blanks what a chat or a mail has put round a native file, and keeps its line numbers.
QString withoutWrapping(QString text) {
    const qsizetype first =
        std::max<qsizetype>(text.indexOf(QRegularExpression(QStringLiteral(R"(\{\s*")"))), 0);
    const QString lineBreaks(QStringView(text).first(first).count(u'\n'), u'\n');
    text.truncate(text.lastIndexOf(u'}') + 1);
    return text.replace(0, first, lineBreaks);
}

bool isNative(const QStringList& opening) {
    static const QRegularExpression native(QStringLiteral(R"("format"\s*:\s*"tansaku")"));
    return opening.join(u' ').contains(native);
}

void readAnything(Source& source, Sink& sink, const Expectation& expectation) {
    static const QRegularExpression json(QStringLiteral(R"(^\s*\{\s*["}])"));
    const QStringList opening = source.opening();
    const bool bare = opening.mid(0, 10).join(u' ').contains(json);
    // Another program may have moved the key that names the format to the end.
    if (isNative(opening) || (bare && isNative({source.peek(limits::jsonCharacters)}))) {
        const QString text = source.rest(limits::jsonCharacters);
        Reading reading = readNative(bare ? text : withoutWrapping(text));
        expectKind(kindOf(reading.entries.front().document.puzzle), expectation);
        for (const QString& notice : std::as_const(reading.notices)) {
            sink.notice(1, notice);
        }
        sink.entry(std::move(reading.entries.front()));
    } else {
        readForeign(source, sink, opening, expectation);
    }
}

Reading refusal(const QString& message) {
    return {.entries = {}, .problems = {message}, .notices = {}};
}

Reading readWhole(QIODevice& device, const QString& name) {
    if (device.size() > limits::fileBytes) {
        return refusal(fill(translate("files", "%1 is over the limit of %2 MB. The command line "
                                               "reads a list of any length."),
                            name, limits::fileBytes >> 20));
    }
    Reading reading;
    std::int64_t cells = 0;
    const auto keep = [&](Entry&& entry) {
        cells += std::ssize(startingBoard(entry.document.puzzle));
        if (std::ssize(reading.entries) == limits::puzzlesHeld || cells > limits::cellsHeld) {
            reading.notices.append(
                fill(translate("files", "%1, line %2: The list stops here, after %3 puzzles. The "
                                        "command line reads a list of any length."),
                     name, entry.line, reading.entries.size()));
            return false;
        }
        reading.entries.push_back(std::move(entry));
        return true;
    };
    readStream(device, name,
               {.entry = keep,
                .problem = [&](const QString& text) { reading.problems.append(text); },
                .notice = [&](const QString& text) { reading.notices.append(text); }});
    return reading;
}

} // namespace

void readStream(QIODevice& device, const QString& name, const Listener& listener,
                const Expectation& expectation) {
    Source source(device);
    Sink sink(source, name, listener);
    try {
        readAnything(source, sink, expectation);
    } catch (const Fault& fault) {
        sink.problem(fault);
    }
    sink.finish();
}

Reading readBytes(const QByteArray& bytes, const QString& name) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readWhole(buffer, name);
}

Reading readText(const QString& text, const QString& name) {
    return readBytes(text.toUtf8(), name);
}

Reading readFile(const QString& path) {
    // Taken first, so that a change during the reading makes a later save ask.
    const QByteArray digest = path.endsWith(u".tansaku") ? digestOfFile(path) : QByteArray();
    QFile file;
    if (const std::optional<QString> problem = openToRead(file, path)) {
        return refusal(*problem);
    }
    const bool native =
        !digest.isEmpty() && isNative({QTextStream(file.peek(limits::jsonCharacters)).readAll()});
    Reading reading = readWhole(file, nameIn(path));
    reading.digest = native ? digest : QByteArray();
    return reading;
}

} // namespace tansaku::files
