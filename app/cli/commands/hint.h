#pragma once

#include "app/cli/command.h"
#include "app/files/document.h"
#include "engine/search/hint.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tansaku::cli {

struct HintQuery {
    /// The puzzle, and the game so far.
    const files::Document& document;
    Goal goal;
    /// How long a search may take.
    double seconds;
    /// Every step that is available now, and not just the next.
    bool all;
};

struct HintOutput {
    QJsonObject json;
    QString text;
};

/// For a room whose hints heed `HintQuery::all`, or `HintQuery::seconds`.
Flag allHintsFlag();
Flag hintSecondsFlag();

/// The hint's title and its sentences, on one line, and a further line for each link of a proof.
/// Where to look adds nothing to a move that is told in full, so that can be left out.
QString hintLines(const Hint& hint, const Namer& namer, bool withLook = true);
/// The keys that hints for every puzzle have.
QJsonObject hintJson(const Hint& hint, const Namer& namer, bool withLook = true);
/// Both, with the hint's placements in the puzzle's own terms.
HintOutput outputOf(const Hint& hint, const Namer& namer, const QJsonArray& placements);

} // namespace tansaku::cli
