#pragma once

#include <QString>

namespace tansaku {

/// What is written on a maze for someone who walks it by hand.
struct MazeDetails {
    /// The starting score, and the running total beside each road of the route.
    bool totals = false;
    /// Roads that a pencil line shows on.
    bool pale = false;
    /// The sum that waits for its total, and its road.
    QString question = {};
    int askedRoad = -1;
    bool wrong = false;
};

} // namespace tansaku
