#pragma once

#include "app/controls/look.h"
#include "app/views/tree/tree_picture.h"

#include <QLineF>

namespace tansaku {

struct TreeLabel {
    QString text;
    QRectF box;
    QFont font;
    /// On the current path.
    bool strong = false;
    /// It lies over an edge, which must be blanked behind it.
    bool backed = false;
};

/// For each shape, the value to write inside its node, or nothing. That suits a puzzle whose
/// choices read as "r1c2=7": a row of siblings then needs one label, for their variable.
QStringList inscriptionsOf(const TreePicture& picture, const Namer& namer);

/// Labels for as many shapes as have room, the current path first. None touches a node, and each
/// stands more than a space away from the next, so that two never read as one.
std::vector<TreeLabel> placeTreeLabels(const TreePicture& picture, const QList<QLineF>& edges,
                                       const Look& look, const Namer& namer);

QString choiceName(Choice choice, const Namer& namer);

} // namespace tansaku
