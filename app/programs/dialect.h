#pragma once

#include "engine/catalogue/catalogue.h"
#include "engine/trace/frame.h"

#include <QJsonObject>

#include <span>

namespace tansaku::programs {

/// The choices from the root down to a node, as a program names them.
using Path = std::span<const Choice>;

/// A rule that is broken, and where.
struct Breach {
    Message rule;
    std::vector<Mark> marks = {};
};

/// A solution that has the right form, but cannot even be put on the board.
struct Unfit : std::exception {
    explicit Unfit(Message brokenRule) : rule(std::move(brokenRule)) {}

    /// Unlike a refusal's, it may name the puzzle's parts.
    Message rule;
};

/// How a program builds a set, which says what each of its nodes is responsible for.
struct Habits {
    /// Every path takes its variables in rising order, so it has passed over those between.
    bool ascending = false;
    /// It has nodes for leaving something out.
    bool leaves = false;
    /// Two choices that it tried from one node, which show what it branches on.
    std::optional<std::pair<Choice, Choice>> siblings = {};
};

/// One puzzle in the words of the protocol, for one run. A *draft* is a solution that may be
/// unfinished or break rules, but whose every number is in range. What reads JSON throws `Refusal`
/// for a bad event, or `Unfit`.
class Dialect {
public:
    Dialect() = default;
    Dialect(const Dialect&) = delete;
    Dialect& operator=(const Dialect&) = delete;
    virtual ~Dialect() = default;

    [[nodiscard]] virtual Choice choiceIn(const QJsonObject& event) const = 0;
    /// From the event's "solution".
    [[nodiscard]] virtual Solution draftIn(const QJsonObject& event) = 0;
    /// The greatest value that "set" and "candidates" may give a variable. 0 refuses both.
    [[nodiscard]] virtual int largestValue() const { return 0; }

    [[nodiscard]] virtual Solution draftAt(Path path) const = 0;
    /// As much of it as can be shown.
    [[nodiscard]] virtual std::vector<int> boardOf(const Solution& draft) const = 0;
    [[nodiscard]] virtual std::vector<int> boardAt(Path path) const {
        return boardOf(draftAt(path));
    }
    /// The last choice as a trace holds it.
    [[nodiscard]] virtual Choice labelAt(Path path) const { return path.back(); }
    /// Unless `whole`, only a rule that no further choice could mend.
    [[nodiscard]] virtual std::optional<Breach> breachIn(const Solution& draft,
                                                         bool whole) const = 0;

    /// Whether a node leads to the solution, given that its parent does.
    [[nodiscard]] virtual bool leadsTo(Path path, const Solution& solution,
                                       const Habits& habits) const = 0;
    /// The child that would have led on to it. `tried` is a child that the node did get.
    [[nodiscard]] virtual std::optional<Choice> wayOn(Path path, const Solution& solution,
                                                      std::optional<Choice> tried,
                                                      const Habits& habits) const = 0;
    /// Whether two paths of one length to one board are as good as each other.
    [[nodiscard]] virtual bool merges() const { return false; }

    /// What a plain program reads.
    [[nodiscard]] virtual QString plainInput() const = 0;
    /// The "solution" that a plain program's words stand for. Each is a whole number.
    [[nodiscard]] virtual QJsonObject plainSolution(const QStringList& words) const = 0;
};

// What several dialects are made of.

/// The event's whole number under that key, which must be a literal.
std::int64_t numberIn(const QJsonObject& event, const char* key, std::int64_t lowest,
                      std::int64_t highest);
/// The same for a part of a choice. `beyond` has gaps for a number out of range, and the range.
int choiceNumberIn(const QJsonObject& event, const char* key, int lowest, int highest, Text beyond);
/// A solution's list of whole numbers.
std::vector<std::int64_t> numbersIn(const QJsonValue& list);
/// The same, each from 0 to `highest`. `beyond` has a gap for one that is not.
Solution indicesIn(const QJsonValue& list, int highest, Text beyond);
QJsonArray listOf(const QStringList& words);
/// Numbers between spaces, `width` to a line.
QString rowsOf(const std::vector<int>& numbers, std::size_t width);

/// For a solution that is an ascending set of variables, which a choice takes with 1 and leaves
/// with 0. Those that are `fixed` need no choice.
Solution setAt(Path path, const std::vector<int>& fixed);
bool leadsToSet(Path path, const Solution& solution, const std::vector<int>& fixed,
                const Habits& habits);
std::optional<Choice> wayOnToSet(const Solution& draft, const Solution& solution,
                                 std::optional<Choice> tried, const Habits& habits);

/// For a solution that is a sequence, whose choices have only a value.
bool beginsWith(const Solution& solution, const Solution& draft);
std::optional<Choice> wayOnInSequence(const Solution& draft, const Solution& solution);

} // namespace tansaku::programs
