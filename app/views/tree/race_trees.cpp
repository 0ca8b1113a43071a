#include "app/views/tree/race_trees.h"

#include "app/views/tree/tree_labels.h"
#include "app/views/tree/tree_marks.h"

namespace tansaku {
namespace {

/// A bundle's is that of all its siblings together.
TreeOverlay::Visit visitOf(const TreeOverlay& overlay, const TreeShape& shape) {
    if (shape.kind != TreeShape::Kind::Bundle) {
        return overlay[shape.node];
    }
    const std::vector<NodeIndex> children =
        overlay.tree().childrenAt(shape.node, TreeOverlay::step);
    TreeOverlay::Visit all;
    for (const NodeIndex child : std::span(children).subspan(shape.firstSibling, shape.siblings)) {
        all.split += overlay[child].split;
    }
    all.tried = {all.split.both + all.split.only[0] > 0, all.split.both + all.split.only[1] > 0};
    return all;
}

} // namespace

LaneTree::LaneTree(QQuickItem* parent) : TreeView(parent) {
    follow = false;
}

void LaneTree::setRace(Race* race) {
    if (race_ != nullptr) {
        race_->disconnect(this);
    }
    race_ = race;
    if (race != nullptr) {
        connect(race, &Race::moved, this, &LaneTree::invalidate);
    }
    emit raceChanged();
}

std::optional<TreeScale> LaneTree::sharedScale() const {
    TreeScale scale;
    for (Lane* lane : race_ != nullptr ? race_->lanes() : std::vector<Lane*>()) {
        if (const Run& other = *lane->run(); other.exists() && other.engine().tree) {
            scale.include(other.frame().counters.nodes, other.frame().counters.deepest);
        }
    }
    return scale;
}

QStringList LaneTree::captions() const {
    if (!ready()) {
        return {};
    }
    const Counters& counters = run().frame().counters;
    return {TreeView::tr("Nodes: %1. Greatest depth: %2.")
                .arg(grouped(counters.nodes), grouped(counters.deepest)),
            readingText(RaceClock::Nodes, static_cast<double>(counters.nodes))};
}

TreeKeyView::TreeKeyView(QQuickItem* parent) : PaintedView(parent) {
    connect(this, &TreeKeyView::rankedChanged, this, &TreeKeyView::invalidate);
}

void TreeKeyView::draw(QPainter& painter) {
    const KeyRow key(treeKey(ranked_), look(), width());
    key.paint(painter, look(), {0, (height() - key.height()) / 2});
}

void OverlayView::setComparison(Comparison* comparison) {
    if (comparison_ != nullptr) {
        comparison_->disconnect(this);
    }
    comparison_ = comparison;
    if (comparison != nullptr) {
        connect(comparison, &Comparison::replaced, this, &OverlayView::restart);
    }
    emit comparisonChanged();
}

TreePicture OverlayView::take(TreeCamera& camera, const QRectF& area, qreal scale) const {
    if (comparison_ == nullptr || !comparison_->ready() || area.isEmpty()) {
        return {};
    }
    const TreeOverlay& overlay = comparison_->overlay();
    TreePicture picture =
        camera.take(overlay.tree(), {.step = TreeOverlay::step, .foldings = foldings()},
                    {.area = area, .scale = scale});
    picture.current.reset();
    picture.colours = comparison_->laneNumbers();
    for (const TreeShape& shape : picture.shapes) {
        picture.visits.push_back(visitOf(overlay, shape));
    }
    return picture;
}

std::vector<KeyRow::Entry> OverlayView::key(const Look& /*look*/) const {
    return overlayKey(comparison_ != nullptr ? comparison_->laneNumbers() : std::array{1, 2},
                      ranked_);
}

Namer OverlayView::namer() const {
    return comparison_ != nullptr ? comparison_->namer() : Namer();
}

QStringList OverlayView::captions() const {
    return {tr("A triangle is a folded subtree, divided by who tried its nodes.")};
}

NodeFacts OverlayView::describe(int place) const {
    const TreeShape& shape = picture().shapes[place];
    const TreeOverlay::Visit& visit = picture().visits[place];
    const std::array numbers = picture().colours;
    NodeFacts facts;
    facts.title = shape.choice ? choiceName(*shape.choice, namer()) : NodePreview::tr("The root");
    if (shape.kind == TreeShape::Kind::Bundle) {
        facts.title = NodePreview::tr("%1 siblings, folded").arg(shape.siblings);
    }
    facts.choices = choicesText(comparison_->overlay().tree().pathTo(shape.node), namer(), true);
    facts.size =
        Comparison::tr("Nodes tried by both: %1. Only by lane %2: %3. Only by lane %4: %5.")
            .arg(grouped(visit.split.both), QString::number(numbers[0]),
                 grouped(visit.split.only[0]), QString::number(numbers[1]),
                 grouped(visit.split.only[1]));
    if (visit.pruned[0] && visit.pruned[1]) {
        facts.fate = tr("Both lanes pruned it.");
    } else if (visit.pruned[0] || visit.pruned[1]) {
        facts.fate = tr("Lane %1 pruned it.").arg(numbers.at(visit.pruned[0] ? 0 : 1));
    }
    return facts;
}

} // namespace tansaku
