#pragma once

#include "app/controls/look.h"
#include "app/views/tree/tree_picture.h"

#include <QPainter>

namespace tansaku {

void paintTree(QPainter& painter, const TreePicture& picture, const Look& look, const Namer& namer);

} // namespace tansaku
