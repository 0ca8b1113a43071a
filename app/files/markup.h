#pragma once

// XML as a `Literal`, and HTML as the lines that a browser would show.

#include "app/files/fault.h"
#include "app/files/literal.h"

namespace tansaku::files {

struct Xml {
    /// Attributes are keyed strings, and so is an element that holds only text.
    Literal root;
    /// Where the reading broke off, if it did. `root` has what came before.
    std::optional<Fault> damage;
};

/// Throws `Fault` past a limit.
Xml readXml(const QString& text);

/// A table's row is one line, with tabs between its cells and a dot for an empty one. Tables
/// inside a table's cells, as for the boxes of a grid, are laid side by side. Throws `Fault`.
std::vector<Line> linesOfHtml(const QString& text);

} // namespace tansaku::files
