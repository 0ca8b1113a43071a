#include "app/views/exercises/quiz_tree_view.h"

#include "app/files/words.h"

namespace tansaku {

TreePicture QuizTreeView::take(TreeCamera& camera, const QRectF& area, qreal scale) const {
    const TreePicture whole = TreeView::take(camera, area, scale);
    TreePicture tried = whole;
    tried.shapes.clear();
    tried.spots.clear();
    tried.plates.clear();
    std::vector<int> newPlaces(whole.shapes.size());
    for (int place = 0; place < whole.count(); ++place) {
        TreeShape shape = whole.shapes[place];
        if (shape.kind == TreeShape::Kind::Untried) {
            continue;
        }
        newPlaces[place] = tried.count();
        shape.parent = shape.parent < 0 ? -1 : newPlaces[shape.parent];
        tried.shapes.push_back(shape);
        tried.spots.push_back(whole.spots[place]);
        if (!whole.plates.empty()) {
            tried.plates.push_back(whole.plates[place]);
        }
    }
    return tried;
}

std::vector<KeyRow::Entry> QuizTreeView::key(const Look& look) const {
    std::vector<KeyRow::Entry> entries = TreeView::key(look);
    std::erase_if(entries, [](const KeyRow::Entry& entry) {
        return entry.words == files::translate("Tree", "untried");
    });
    for (KeyRow::Entry& entry : entries) {
        // A question may put another node on the board.
        if (entry.words == files::translate("Tree", "on the board")) {
            entry.words = files::translate("Tree", "last step");
        }
    }
    return entries;
}

} // namespace tansaku
