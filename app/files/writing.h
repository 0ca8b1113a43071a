#pragma once

#include "app/files/document.h"

#include <QStringList>

namespace tansaku::files {

struct Format {
    QString id;
    /// In the reader's language.
    QString name;
    /// Without the dot.
    QString extension;
    /// Made for another program's solver: it holds one puzzle, and is never read back.
    bool forSolvers = false;
    /// An address on the web.
    bool link = false;
    /// Whether what is written depends on the goal of the document's view.
    bool holdsGoal = false;
};

/// The usual plain-text format first, and the native file, "tansaku", last.
std::vector<Format> formatsFor(PuzzleKind kind);

struct Written {
    QString text;
    /// One whole sentence for each part of the document that the format cannot hold.
    QStringList dropped;
    /// One for each reason why the program that the format comes from cannot read the text.
    QStringList warnings = {};
};

/// Throws `std::invalid_argument` for an id that `formatsFor` does not list for this puzzle, and
/// `Refusal` for a link to a site that cannot show it.
Written write(const Document& document, const QString& formatId);

/// In its usual format, if that reads back as the same puzzle.
std::optional<QString> usualText(const Puzzle& puzzle);
/// That, or else its `.tansaku` file.
QString wholeText(const Puzzle& puzzle);

} // namespace tansaku::files
