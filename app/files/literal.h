#pragma once

// Nested lists of words and strings: what source code, JSON and XML have in common.

#include "app/files/source.h"

#include <QJsonValue>

#include <vector>

namespace tansaku::files {

struct Literal {
    enum class Kind : std::uint8_t { Word, String, List };

    Kind kind = Kind::List;
    int line = 1;
    /// The name before its `:` or `=`, or that of its element or attribute.
    QString key = {};
    /// Of a list, the word that touches its bracket, as in `array(` or `given(`.
    QString text = {};
    std::vector<Literal> items = {};

    [[nodiscard]] bool isList() const { return kind == Kind::List; }
    /// The first item with this key, in any letter case, or null.
    [[nodiscard]] const Literal* find(QStringView name) const;
    /// That item's text, or nothing.
    [[nodiscard]] QString textOf(QStringView name) const;
    /// The start of it, written out for a message.
    [[nodiscard]] QString written() const;
};

Literal literalOf(const QJsonValue& json);

/// Reads statements in any programming language, by what they share: brackets, quotes,
/// separators and comments.
class LiteralParser {
public:
    /// Whether a line opens a list or a string of data, and not just a remark in brackets.
    static bool startsAt(const QString& text);

    /// Whether the line belongs to the statement under way, if there is one.
    [[nodiscard]] bool continuesAt(const QString& text) const;
    /// Throws `Fault` when brackets nest too deep.
    void feed(const Line& line);

    [[nodiscard]] bool empty() const { return open_.empty(); }
    /// The statement's items as one list. Throws `Fault` if it is cut short.
    Literal take();
    /// The items of an outermost list once it has that many, so that it need not be held whole.
    std::optional<Literal> takeBacklog(std::size_t length);
    /// The statement's comments.
    QString takeRemarks() { return std::exchange(remarks_, {}); }

private:
    /// Each reads on from a place in the line, and returns where it stopped.
    qsizetype readToken(const Line& line, qsizetype place);
    qsizetype readString(const Line& line, qsizetype place);
    qsizetype readQuoted(const Line& line, qsizetype place);

    void add(Literal item);
    void openList(int line, bool touchesWord);
    void closeList();
    void assign();

    /// The statement, and then each list that is open in it.
    std::vector<Literal> open_;
    QString key_;
    /// What will end the string or the comment that runs on from an earlier line.
    QString closer_;
    QString remarks_;
    /// Whether an item has come since the last separator or opening bracket.
    bool afterItem_ = false;
    /// Whether the next item is the value for the indices before it, as in `grid[0][4] = 6`.
    bool indexed_ = false;
};

} // namespace tansaku::files
