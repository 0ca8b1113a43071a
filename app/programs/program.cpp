#include "app/programs/program.h"

#include "app/files/paths.h"
#include "app/programs/hearing.h"
#include "engine/catalogue/registry.h"

#include <QDir>
#include <QFileInfo>

#include <mutex>

namespace tansaku::programs {
namespace {

const QStringList sourceSuffixes{"py", "cpp", "cc", "c", "java", "js", "rs", "go", "rb", "kt"};

/// `QProcess::splitCommand` knows no single quotes, and `wordexp` would expand as a shell does.
QStringList wordsOf(const QString& typed) {
    QStringList words;
    std::optional<QString> word;
    QChar quote;
    bool escaped = false;
    for (const QChar symbol : typed + u' ') {
        if (!escaped && quote.isNull() && symbol.isSpace()) {
            words += word ? QStringList(*std::exchange(word, {})) : QStringList();
            continue;
        }
        word = word.value_or(QString());
        if (std::exchange(escaped, false)) {
            const bool special = quote.isNull() || symbol == u'"' || symbol == u'\\';
            *word += special ? QString(symbol) : u'\\' + QString(symbol);
        } else if (symbol == u'\\' && quote != u'\'') {
            escaped = true;
        } else if (symbol == quote || (quote.isNull() && (symbol == u'"' || symbol == u'\''))) {
            quote = quote.isNull() ? symbol : QChar();
        } else {
            *word += symbol;
        }
    }
    if (word) {
        throw Refusal({TANSAKU_TR("The command has a quote that is never closed.")});
    }
    return words;
}

/// A source file among the words, or one that lies beside the executable and is named like it.
QString sourceOf(const QStringList& command) {
    QStringList candidates = command;
    for (const QString& suffix : sourceSuffixes) {
        candidates << command.front() + u'.' + suffix;
    }
    const auto found = std::ranges::find_if(candidates, [](const QString& path) {
        const QFileInfo file(path);
        return sourceSuffixes.contains(file.suffix(), Qt::CaseInsensitive) && file.isFile();
    });
    return found == candidates.end() ? QString() : files::absolutePathOf(*found);
}

Description describe(PuzzleKind kind) {
    Description engine{
        .id = "program",
        .name = TANSAKU_TR("Your program"),
        .family = Family::Program,
        .summary = TANSAKU_TR("Your own program, with every answer checked."),
        .card = {TANSAKU_TR("Whatever your program chooses."),
                 TANSAKU_TR("Each solution is checked."),
                 TANSAKU_TR("Proved only when Tansaku’s own engine agrees."),
                 TANSAKU_TR("“Find my bug” goes to the step at fault.")},
        .goals = {},
        .complete = true,
        .options = {{secondsOption, Option::Type::Integer, 60, 1, 86'400,
                     TANSAKU_TR("Time limit in seconds"),
                     TANSAKU_TR("The program is ended after this much processor time.")},
                    {megabytesOption, Option::Type::Integer, 1024, 8, 1'048'576,
                     TANSAKU_TR("Memory limit in MB"),
                     TANSAKU_TR("The program is ended when it holds more than this.")}},
        .code = {},
        .tree = true,
    };
    std::ranges::transform(goalsOf(kind), std::back_inserter(engine.goals), &GoalInfo::goal);
    return engine;
}

struct Enlisted {
    PuzzleKind kind;
    Program program;
    bool withdrawn = false;
};

struct Roll {
    std::mutex mutex;
    std::map<const Description*, Enlisted> programs;
};

/// Never destroyed, like the registry that it mirrors.
Roll& roll() {
    static auto* const instance = new Roll;
    return *instance;
}

} // namespace

QString Program::name() const {
    return files::nameIn(source.isEmpty() ? command.value(0) : source);
}

QString Program::commandLine() const {
    QStringList words;
    for (QString word : command) {
        const bool bare = std::ranges::none_of(word, [](QChar each) {
            return each.isSpace() || QStringView(u"\"'\\").contains(each);
        });
        words << (bare && !word.isEmpty()
                      ? word
                      : u'"' + word.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"');
    }
    return words.join(u' ');
}

Program programFromCommand(const QString& typed, bool plain) {
    const QStringList command = wordsOf(typed);
    if (command.value(0).isEmpty()) {
        throw Refusal({TANSAKU_TR("The command is empty.")});
    }
    return {command, plain, sourceOf(command)};
}

Program programFromFile(const QString& path, bool plain) {
    QStringList command{files::absolutePathOf(path)};
    if (path.endsWith(u".py", Qt::CaseInsensitive)) {
        command.prepend("python3");
    }
    return {command, plain, sourceOf(command)};
}

const Description& programDescription(PuzzleKind kind) {
    static const auto* const all = [] {
        auto* made = new std::vector<Description>;
        std::ranges::transform(puzzleKinds, std::back_inserter(*made), describe);
        return made;
    }();
    return all->at(static_cast<std::size_t>(kind));
}

const Description& enlist(PuzzleKind kind, const Program& program) {
    const std::scoped_lock lock(roll().mutex);
    int number = 1;
    for (auto& [engine, known] : roll().programs) {
        if (known.kind == kind && known.program == program) {
            known.withdrawn = false;
            return *engine;
        }
        number += known.kind == kind ? 1 : 0;
    }
    const std::string id = number == 1 ? "program" : "program-" + std::to_string(number);
    const std::string name = program.name().toStdString();
    Description engine = programDescription(kind);
    engine.id = id;
    engine.name = name.empty() ? engine.name : Text{name.c_str()};
    engine.tree = !program.plain;
    engine.showcase = enginesOf(kind).front()->showcase;
    if (program.plain) {
        engine.card.failure = TANSAKU_TR("A wrong answer is shown with the rule that it breaks.");
        engine.summary = TANSAKU_TR("Your own program for an online judge: it sends no steps, and "
                                    "its answer is checked and timed.");
    }
    const Description& added =
        addEngine(kind, engine, [program](const Puzzle& puzzle, Search& search) {
            hear(program, puzzle, search);
        });
    roll().programs.emplace(&added, Enlisted{kind, program});
    return added;
}

void withdraw(const Description& engine) {
    const std::scoped_lock lock(roll().mutex);
    roll().programs.at(&engine).withdrawn = true;
}

std::vector<const Description*> offeredEngines(PuzzleKind kind) {
    std::vector<const Description*> engines = enginesOf(kind);
    const std::scoped_lock lock(roll().mutex);
    std::erase_if(engines, [](const Description* engine) {
        const auto found = roll().programs.find(engine);
        return found != roll().programs.end() && found->second.withdrawn;
    });
    return engines;
}

const Program* programOf(const Description& engine) {
    const std::scoped_lock lock(roll().mutex);
    const auto found = roll().programs.find(&engine);
    return found == roll().programs.end() ? nullptr : &found->second.program;
}

} // namespace tansaku::programs
