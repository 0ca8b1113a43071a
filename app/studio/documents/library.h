#pragma once

#include "app/files/document.h"

namespace tansaku {

struct BuiltIn {
    BuiltIn(std::string name, const Puzzle& puzzle, const std::string& engine, Goal goal,
            const QString& title, const QString& notes);

    std::string id;
    /// With a title and notes in the reader's language, and an engine that suits it.
    files::Document document;
};

/// Those of every room.
std::vector<BuiltIn> builtInPuzzles();
std::optional<files::Document> builtInPuzzle(std::string_view id);

} // namespace tansaku
