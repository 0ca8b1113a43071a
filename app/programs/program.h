#pragma once

// Someone's own program as an engine. docs/programs.md has the protocol.

#include "engine/catalogue/catalogue.h"

#include <QStringList>

namespace tansaku::programs {

struct Program {
    /// The words of the command. No shell sees them.
    QStringList command;
    /// Whether it reads and prints bare numbers, as for an online judge.
    bool plain = false;
    /// The file that its line numbers refer to. Empty when none is known.
    QString source = {};
    /// Whether the command is that of a sandbox, which turns a signal into an exit status.
    bool confined = false;
    /// Where it runs, if not where we do, and what its environment has besides ours, as NAME=VALUE.
    QString folder = {};
    QStringList environment = {};

    /// That of its source, or else of its command.
    [[nodiscard]] QString name() const;
    /// The command as it could be typed.
    [[nodiscard]] QString commandLine() const;
    bool operator==(const Program&) const = default;
};

/// From a command line as a person types it, with single or double quotes round a word that has
/// spaces. Throws `Refusal` for one that is empty, or has a quote that is never closed.
Program programFromCommand(const QString& typed, bool plain);
/// From a Python file or an executable.
Program programFromFile(const QString& path, bool plain);

/// The ids of a program's options: its limits, unless the request has a time limit of its own.
constexpr std::string_view secondsOption = "seconds";
constexpr std::string_view megabytesOption = "megabytes";

/// What all programs for that puzzle have in common, with the id "program".
const Description& programDescription(PuzzleKind kind);
/// Lists the program among that puzzle's engines, once however often it is asked. Nothing is run.
const Description& enlist(PuzzleKind kind, const Program& program);
/// The registry forgets no engine, so a list for people asks this. `enlist` brings one back.
void withdraw(const Description& engine);
/// The puzzle's engines, without the programs that were withdrawn.
std::vector<const Description*> offeredEngines(PuzzleKind kind);
/// Null for any other engine.
const Program* programOf(const Description& engine);

} // namespace tansaku::programs
