#pragma once

// How each kind of node looks, in a tree and in its key. Shape tells the kind as well as colour.

#include "app/views/tree/key_row.h"
#include "engine/trace/tree.h"

namespace tansaku {

QColor nodeColour(const Look& look, NodeState state);
/// Of the nodes that an icicle has no room to tell apart.
QColor tooThinColour(const Look& look);
/// Such as "pruned". A `ranked` search, which looks for the best, marks only its records.
QString stateName(NodeState state, bool ranked = false);

/// A disc, a small disc, a square, a diamond or a cross.
void paintNodeMark(QPainter& painter, QPointF centre, qreal radius, NodeState state,
                   const QColor& colour);
/// Under the mark of the node being expanded.
void paintRing(QPainter& painter, const Look& look, QPointF centre, qreal radius);
void paintUntriedMark(QPainter& painter, const Look& look, QPointF centre, qreal radius);
void paintFoldMark(QPainter& painter, const QPolygonF& triangle, const QColor& colour);
/// The part of a fold that only the second of two runs tried is striped.
QBrush stripes(const QColor& colour);

std::vector<KeyRow::Entry> treeKey(bool ranked);
std::vector<KeyRow::Entry> icicleKey(const Look& look, bool ranked);
/// `colours` are the numbers of the two runs.
std::vector<KeyRow::Entry> overlayKey(std::array<int, 2> colours, bool ranked);

} // namespace tansaku
