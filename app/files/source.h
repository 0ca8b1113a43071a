#pragma once

#include <QStringList>
#include <QTextStream>

namespace tansaku::files {

struct Line {
    int number = 0;
    /// With full-width forms, dashes, box drawing and the like turned into their ASCII kin.
    QString text;
    /// As it was typed, for titles. Each character stands where it does in `text`.
    QString typed;
};

Line lineOf(const QString& typed, int number);

/// Whether a cell holds a spreadsheet's error, such as #REF! or #N/A.
bool isSpreadsheetError(const QString& cell);

/// The line up to a # or //. A spreadsheet's error beside a separator starts no comment.
QStringView withoutComment(QStringView text);

/// Whether a line holds a comment and nothing else.
bool isComment(QStringView text);

/// The text of a device, line by line, within the limits.
class Source {
public:
    explicit Source(QIODevice& device);

    /// The first lines, in the form of `Line::text`. Only before anything has been read.
    [[nodiscard]] QStringList opening() const;
    /// The text to come, as typed: all of it, or more than `limit` characters.
    QString peek(int limit);
    /// False at the end. Throws `Fault` past a limit.
    bool next(Line& line);
    /// All that is left. Throws `Fault` when that is more than `limit` characters.
    QString rest(int limit);
    /// Says that the text so far was of use, so that as much again may follow.
    void markFruitful() { barrenLines_ = barrenCharacters_ = 0; }

private:
    bool refill();

    QTextStream stream_;
    QString buffer_;
    qsizetype position_ = 0;
    bool afterReturn_ = false;
    int lineNumber_ = 0;
    qsizetype barrenLines_ = 0;
    qsizetype barrenCharacters_ = 0;
};

} // namespace tansaku::files
