// The only file that sees CLI11, which is slow to compile.

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/room.h"
#include "app/files/paths.h"
#include "app/jobs/job.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <span>

namespace tansaku::cli {
namespace {

/// In the order of the help.
std::vector<Command> listCommands() {
    std::vector<Command> commands{enginesCommand(), solveCommand(), hintCommand()};
    for (const PuzzleKind kind : puzzleKinds) {
        std::ranges::copy(roomOf(kind).commands, std::back_inserter(commands));
    }
    commands.insert(commands.end(),
                    {generateCommand(), convertCommand(), experimentCommand(), starterCommand(),
                     checkCommand(), markCommand(), splitCommand(), workCommand(), mergeCommand()});
    return commands;
}

QString summary() {
    QStringList adjectives;
    for (const PuzzleKind kind : puzzleKinds) {
        const std::string_view own = roomOf(kind).adjective;
        adjectives.append(textOf(own.empty() ? kindId(kind) : own));
    }
    return fill(translate("cli", "Solves, explains and converts %1 puzzles."),
                listed(adjectives, "and"));
}

void declare(CLI::App& parser, const Command& command) {
    CLI::App* subcommand = parser.add_subcommand(command.name, command.help.toStdString());
    for (const Flag& flag : command.flags) {
        const std::string help = flag.help.toStdString();
        if (!flag.name.starts_with('-')) {
            CLI::Option* option = subcommand->add_option(flag.name, help)->required(flag.required);
            if (flag.several) {
                option->expected(1, -1)->allow_extra_args();
            }
        } else if (flag.value.empty()) {
            subcommand->add_flag(flag.name, help)->disable_flag_override();
        } else {
            subcommand->add_option(flag.name, help)
                ->type_name(flag.value)
                ->required(flag.required)
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        }
    }
}

Arguments argumentsOf(const CLI::App& subcommand, const Command& command) {
    std::map<std::string, QStringList> values;
    for (const Flag& flag : command.flags) {
        for (const std::string& value : subcommand.get_option(flag.name)->results()) {
            values[flag.name].append(files::pathFrom(QByteArray::fromStdString(value)));
        }
    }
    return Arguments(std::move(values));
}

/// CLI11 would take the next flag for a missing value, and so make a folder called --json.
void refuseFlagsAsValues(const std::vector<Command>& commands, std::span<char*> words) {
    const auto command =
        std::ranges::find(commands, words.size() > 1 ? words[1] : "", &Command::name);
    for (std::size_t next = 3; command != commands.end() && next < words.size(); ++next) {
        const auto flag = std::ranges::find(command->flags, words[next - 1], &Flag::name);
        const std::string_view word = words[next];
        if (flag != command->flags.end() && !flag->value.empty() &&
            (word.starts_with("--") || word == "-h")) {
            throw UsageError(fill(translate("cli", "%1 needs a value before %2. See --help."),
                                  textOf(flag->name), textOf(word)));
        }
    }
}

int dispatch(int count, char** words) {
    CLI::App parser(summary().toStdString(), "tansaku-cli");
    parser.set_version_flag("--version", "tansaku-cli " TANSAKU_VERSION);
    parser.require_subcommand(0, 1);
    std::vector<Command> commands = listCommands();
    QStringList names;
    for (Command& command : commands) {
        if (std::ranges::count(command.flags, "--json", &Flag::name) == 0) {
            command.flags.push_back(
                {"--json", "", translate("cli", "Print one JSON object a line")});
        }
        declare(parser, command);
        names.append(textOf(command.name));
    }
    refuseFlagsAsValues(commands, {words, static_cast<std::size_t>(count)});
    try {
        parser.parse(count, words);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(fill(translate("cli", "%1. See --help."), textOf(error.what())));
    }
    for (const Command& command : commands) {
        if (parser.got_subcommand(command.name)) {
            return command.run(argumentsOf(*parser.get_subcommand(command.name), command));
        }
    }
    throw UsageError(fill(translate("cli", "Name a command: %1. See --help."), names.join(u", ")));
}

int run(int count, char** words) noexcept {
    try {
        const int status = dispatch(count, words);
        flushOutput();
        return status;
    } catch (const UsageError& error) {
        complain(textOf(error.what()));
    } catch (const jobs::BadJob& error) {
        complain(textOf(error.what()));
    } catch (const Refusal& refusal) {
        complain(files::words(refusal.message()));
    } catch (const std::bad_alloc&) {
        complain(translate("cli", "There is not enough memory."));
        return failure;
    } catch (const std::exception& error) {
        complain(textOf(error.what()));
        return failure;
    }
    return badInput;
}

} // namespace
} // namespace tansaku::cli

int main(int count, char** words) {
    // Qt would take flags of its own, and warn on standard error about a locale that is not UTF-8.
    int programOnly = 1;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(programOnly, words);
    qInstallMessageHandler(usual);
    return tansaku::cli::run(count, words);
}
