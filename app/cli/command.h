#pragma once

// A command is one file in commands/, and one line in each of commands.h and main.cpp.

#include "app/files/words.h"
#include "engine/catalogue/catalogue.h"

#include <QStringList>

#include <functional>
#include <map>

namespace tansaku::cli {

using files::fill;
using files::harmless;
using files::textOf;
using files::translate;

enum ExitStatus : std::uint8_t { success = 0, failure = 1, badInput = 2 };

/// Bad usage or bad input: one message on standard error, and exit status 2.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct Flag {
    /// "--seed", or a positional argument such as "FILE".
    std::string name;
    /// What the help calls its value. Empty for a switch or a positional argument.
    std::string value;
    QString help;
    bool required = false;
    /// For a last positional argument that takes all that are left.
    bool several = false;
};

template <class Items, class Id> QStringList idsOf(const Items& items, const Id& id) {
    QStringList ids;
    for (const auto& item : items) {
        ids.append(textOf(std::invoke(id, item)));
    }
    return ids;
}

/// What was typed. Each accessor throws `UsageError` for a value that does not fit.
class Arguments {
public:
    explicit Arguments(std::map<std::string, QStringList> values) : values_(std::move(values)) {}

    [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
    /// Each time that the flag was given.
    [[nodiscard]] QStringList all(const std::string& name) const;
    /// The last value, or an empty string.
    [[nodiscard]] QString text(const std::string& name) const;
    [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t lowest,
                                                      std::uint64_t highest) const;
    /// Whole numbers between commas or spaces.
    [[nodiscard]] std::vector<std::int64_t> numbers(const std::string& name) const;
    /// Which of `choices` was given, in any letter case.
    [[nodiscard]] std::optional<int> choice(const std::string& name,
                                            const QStringList& choices) const;
    /// The item whose id was given.
    template <class Items, class Id>
    [[nodiscard]] auto chosen(const std::string& name, const Items& items, const Id& id) const {
        const std::optional<int> index = choice(name, idsOf(items, id));
        return index ? std::optional(items[*index]) : std::nullopt;
    }
    /// From "9" or "9x9".
    [[nodiscard]] std::optional<std::pair<int, int>> widthAndHeight(const std::string& name) const;
    /// The positional argument PUZZLE.
    [[nodiscard]] std::optional<PuzzleKind> puzzle() const;

private:
    std::map<std::string, QStringList> values_;
};

struct Command {
    std::string name;
    QString help;
    /// Every command takes --json as well.
    std::vector<Flag> flags;
    /// May throw `UsageError` or `Refusal` for exit status 2, and anything else for 1.
    ExitStatus (*run)(const Arguments&) = nullptr;
};

} // namespace tansaku::cli
