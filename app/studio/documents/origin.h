#pragma once

#include "app/files/document.h"

#include <atomic>

namespace tansaku {

/// A game's file on the shelf. Only the shelf's writer touches it, but anyone may read `failed`.
struct ShelfPlace {
    explicit ShelfPlace(QString file = {}, QByteArray content = {})
        : path(std::move(file)), digest(std::move(content)) {}

    QString path;
    QByteArray digest;
    std::atomic<bool> failed = false;
};

/// Where a document came from, and what is on disk for it. A new document gets a new one.
struct Origin {
    /// The file's name, of whichever format. Empty for a generated, pasted or built-in puzzle.
    QString name = {};
    /// Where Save writes. Empty unless that is a `.tansaku` file.
    QString path = {};
    /// Of that file as it was last read or written. Only the thread that saves touches it later.
    QByteArray digest = {};
    /// What the file, or the library, holds. Empty when nothing does.
    std::optional<files::Document> kept = {};
    /// For a game that was taken from the shelf.
    std::shared_ptr<ShelfPlace> place = {};
};

} // namespace tansaku
