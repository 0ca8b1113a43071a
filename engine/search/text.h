#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tansaku {

/// An English template with numbered arguments (%1 to %9), translated only when it is shown.
struct Text {
    const char* source = "";

    [[nodiscard]] constexpr bool empty() const { return *source == '\0'; }
    constexpr bool operator==(const Text& other) const {
        return std::string_view(source) == other.source;
    }
};

/// Marks a string literal as a `Text` to be translated.
#define TANSAKU_TR(source) (::tansaku::Text{source})
/// The same, for programs that name the context, which is always "engine".
#define TANSAKU_TEXT(context, source) (::tansaku::Text{source})

/// One decision: a value for a variable. A negative value rules that value out.
struct Choice {
    /// For a branch that belongs to no variable, such as a round of iterative deepening.
    static constexpr int noVariable = -1;

    int variable = noVariable;
    int value = 0;

    bool operator==(const Choice&) const = default;
};

/// An argument that the puzzle names: a cell, a road or an item.
struct Variable {
    int index;
};
/// An argument that the puzzle writes in its own alphabet, such as a digit past 9.
struct Value {
    int value;
};
/// An argument for a part of the puzzle that is no variable: a house, a line or a junction.
struct Region {
    int index;
};

/// What fills one gap of a template. It stays a number until its step is on screen.
struct Argument {
    enum class Kind : std::uint8_t { Number, Real, Variable, Value, Region, Choice, Text };

    Kind kind = Kind::Number;
    std::int64_t payload = 0;
    Text text;

    Argument() = default;
    Argument(Kind argumentKind, std::int64_t bits) : kind(argumentKind), payload(bits) {}
    Argument(std::integral auto number) : payload(static_cast<std::int64_t>(number)) {}
    Argument(double real) : kind(Kind::Real), payload(std::bit_cast<std::int64_t>(real)) {}
    Argument(Variable variable) : kind(Kind::Variable), payload(variable.index) {}
    Argument(Value value) : kind(Kind::Value), payload(value.value) {}
    Argument(Region region) : kind(Kind::Region), payload(region.index) {}
    Argument(Choice choice) : kind(Kind::Choice), payload(std::bit_cast<std::int64_t>(choice)) {}
    Argument(Text words) : kind(Kind::Text), text(words) {}

    [[nodiscard]] double real() const { return std::bit_cast<double>(payload); }
    [[nodiscard]] Choice choice() const { return std::bit_cast<Choice>(payload); }
    [[nodiscard]] int index() const { return static_cast<int>(payload); }
    bool operator==(const Argument&) const = default;
};

/// A whole sentence, never joined from pieces.
struct Message {
    Text text;
    std::vector<Argument> arguments = {};

    [[nodiscard]] bool empty() const { return text.empty(); }
    bool operator==(const Message&) const = default;
};

/// Turns a template into the reader's language.
using Translate = std::function<std::string(Text)>;

/// Writes a Variable, Value, Region or Choice in one puzzle's words.
using Namer = std::function<std::string(const Argument&, const Translate&)>;

std::string english(Text text);

/// Puts `words[n - 1]` in place of each %n. The words themselves are never searched for gaps.
std::string fillGaps(std::string_view pattern, const std::vector<std::string>& words);

/// Digits in groups of three, with a true minus sign.
std::string groupDigits(std::int64_t number);

std::string render(const Argument& argument, const Namer& namer,
                   const Translate& translate = english);
std::string render(const Message& message, const Namer& namer,
                   const Translate& translate = english);

} // namespace tansaku
