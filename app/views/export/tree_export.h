#pragma once

#include "app/views/tree/tree_canvas.h"

namespace tansaku {

/// A tree for paper: laid out afresh, at a size at which its labels can be read.
struct TreePrint {
    TreePicture picture;
    KeyRow key;
    QSizeF size;
    Namer namer;

    TreePrint(const TreeCanvas& canvas, const Look& look);
    void paint(QPainter& painter, const Look& look) const;
};

/// Every node opened by the frame's step, level by level. Past 5,000, subtrees become folds.
std::vector<TreeShape> everyNode(const Tree& tree, const Frame& frame);
/// In Graphviz's DOT language.
QByteArray graphvizOf(const TreePicture& picture, const Look& look, const Namer& namer);

} // namespace tansaku
