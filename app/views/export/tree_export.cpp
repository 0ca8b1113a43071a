#include "app/views/export/tree_export.h"

#include "app/files/words.h"
#include "app/studio/figures.h"
#include "app/views/tree/tree_marks.h"
#include "app/views/tree/tree_painter.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

/// About what `dot` lays out in a few seconds.
constexpr std::size_t mostNodes = 5000;

QString quoted(QString text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

} // namespace

TreePrint::TreePrint(const TreeCanvas& canvas, const Look& look)
    : size(1500, 860), namer(canvas.namer()) {
    const auto take = [&] {
        TreeCamera camera;
        picture = canvas.take(camera, QRectF({}, size), look.scale);
    };
    take();
    if (!picture.icicle && picture.count() > 0 &&
        std::ranges::none_of(picture.shapes, &TreeShape::folds)) {
        const auto [left, right] = std::ranges::minmax(picture.shapes, {}, &TreeShape::centre);
        const int depth = std::ranges::max(picture.shapes, {}, &TreeShape::depth).depth;
        size = (QSizeF((right.centre - left.centre + 2) * 70, (depth + 1) * 60))
                   .boundedTo({4000, 3000})
                   .expandedTo({360, 120});
        take();
    }
    picture.mostLabels = 2 * picture.shapes.size();
    const std::vector<KeyRow::Entry> entries = canvas.key(look);
    key = KeyRow(entries.empty() ? treeKey(canvas.ranked()) : entries, look, size.width());
    size.rheight() += key.height();
}

void TreePrint::paint(QPainter& painter, const Look& look) const {
    paintTree(painter, picture, look, namer);
    key.paint(painter, look, picture.area.bottomLeft());
}

std::vector<TreeShape> everyNode(const Tree& tree, const Frame& frame) {
    std::vector<TreeShape> shapes{{.state = tree.stateAt(0, frame.step)}};
    for (int place = 0; place < std::ssize(shapes); ++place) {
        const NodeIndex index = shapes[place].node;
        if (shapes.size() >= mostNodes || tree[index].folded) {
            shapes[place].count = tree.sizeAt(index, frame.step);
            continue;
        }
        for (const NodeIndex child : tree.childrenAt(index, frame.step)) {
            shapes.push_back({.state = tree.stateAt(child, frame.step),
                              .node = child,
                              .choice = tree[child].choice(),
                              .parent = place});
        }
    }
    return shapes;
}

QByteArray graphvizOf(const TreePicture& picture, const Look& look, const Namer& namer) {
    struct Style {
        const char* name;
        const char* shape;
        QColor line;
        QColor fill;
    };
    // In the order of `NodeState`, and then the node being expanded and a fold.
    const std::array<Style, 7> styles{{{"live", "ellipse", look.accent, look.accentSoft},
                                       {"dead", "ellipse", look.faint, look.paper},
                                       {"pruned", "box", look.bad, look.badSoft},
                                       {"solution", "diamond", look.good, look.goodSoft},
                                       {"failed", "octagon", look.bad, look.card},
                                       {"expanding", "doubleoctagon", look.active, look.activeSoft},
                                       {"folded", "trapezium", look.faint, look.paper}}};
    QString dot =
        QString("digraph search {\n"
                "  graph [ordering=out, nodesep=0.15, ranksep=0.4, bgcolor=\"%1\"];\n"
                "  node [style=filled, height=0.35, fontsize=11, fontname=%2, "
                "fontcolor=\"%3\"];\n"
                "  edge [arrowhead=none, color=\"%4\"];\n")
            .arg(look.card.name(), quoted(look.fontFamily), look.ink.name(), look.faint.name());
    for (int place = 0; place < picture.count(); ++place) {
        const TreeShape& shape = picture.shapes[place];
        QString label = shape.choice ? files::words({{"%1"}, {*shape.choice}}, namer)
                                     : QCoreApplication::translate("Tree", "root");
        const bool expanding = shape.state == NodeState::Live && picture.isCurrent(place);
        std::size_t style = expanding ? 5 : static_cast<std::size_t>(shape.state);
        if (shape.count > 1) {
            label +=
                '\n' + QCoreApplication::translate("Tree", "%1 nodes").arg(grouped(shape.count));
            style = 6;
        }
        const auto& [name, outline, line, fill] = styles.at(style);
        dot += QString("  n%1 [label=%2, class=%3, shape=%4, color=\"%5\", fillcolor=\"%6\"];\n")
                   .arg(QString::number(place), quoted(label), name, outline, line.name(),
                        fill.name());
        if (shape.parent >= 0) {
            dot += QString("  n%1 -> n%2;\n").arg(shape.parent).arg(place);
        }
    }
    return (dot + "}\n").toUtf8();
}

} // namespace tansaku
