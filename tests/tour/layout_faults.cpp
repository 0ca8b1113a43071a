#include "tests/tour/layout_faults.h"

#include "tests/tour/text_recorder.h"

#include <QFont>
#include <QJSValue>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickPaintedItem>
#include <QQuickWindow>

#include <algorithm>

namespace tansaku {
namespace {

using Kind = LayoutFault::Kind;

/// In pixels: places are rounded, and a letter's box is a little wider than its ink.
constexpr qreal slack = 1;
const QRectF everywhere(-1e6, -1e6, 2e6, 2e6);

bool fitsIn(const QRectF& box, const QRectF& room) {
    return (room + QMarginsF(slack, slack, slack, slack)).contains(box);
}

bool meet(const QRectF& one, const QRectF& other) {
    const QRectF shared = one & other;
    return shared.width() > slack && shared.height() > slack;
}

qreal numberOf(const QQuickItem& item, const char* property) {
    return item.property(property).toReal();
}

QRectF areaOf(const QQuickItem& item) {
    return item.mapRectToScene(QRectF({}, item.size()));
}

QRectF paddedArea(const QQuickItem& item) {
    return QRectF({}, item.size()) -
           QMarginsF(numberOf(item, "leftPadding"), numberOf(item, "topPadding"),
                     numberOf(item, "rightPadding"), numberOf(item, "bottomPadding"));
}

/// The box of a `Text`'s letters. Its own includes the leading, which neighbours may share.
QRectF lettersOf(const QQuickItem& text) {
    const QRectF room = paddedArea(text);
    const QSizeF size(numberOf(text, "contentWidth"), numberOf(text, "contentHeight"));
    const auto share = [&](const char* property, int middle, int end) {
        const int alignment = text.property(property).toInt();
        return alignment == middle ? 0.5 : static_cast<qreal>(alignment == end);
    };
    const QPointF corner(
        room.left() + ((room.width() - size.width()) *
                       share("horizontalAlignment", Qt::AlignHCenter, Qt::AlignRight)),
        room.top() + ((room.height() - size.height()) *
                      share("verticalAlignment", Qt::AlignVCenter, Qt::AlignBottom)));
    const qreal em = text.property("fontInfo").value<QJSValue>().property("pixelSize").toNumber();
    const qreal line = size.height() / std::max(1.0, numberOf(text, "lineCount"));
    const qreal leading = std::max(0.0, (line - em) / 2);
    return text.mapRectToScene(QRectF(corner, size) - QMarginsF(0, leading, 0, leading));
}

bool isOpaque(const QQuickItem& item) {
    return item.inherits("QQuickRectangle") && item.opacity() == 1 &&
           item.property("color").value<QColor>().alpha() == 255;
}

/// A menu keeps the entries that are scrolled away in a heap at its top, and does not draw them.
bool isParked(const QQuickItem& item) {
    if (!item.inherits("QQuickMenuItem")) {
        return false;
    }
    QQuickItem* shown = nullptr;
    if (QQuickItem* list = item.parentItem()->parentItem(); list->inherits("QQuickListView")) {
        QMetaObject::invokeMethod(list, "itemAt", Q_RETURN_ARG(QQuickItem*, shown),
                                  Q_ARG(qreal, item.x() + 1), Q_ARG(qreal, item.y() + 1));
    }
    return shown != &item;
}

/// The nearest QML file that is not one of the controls, which would not say where to look.
QString homeOf(const QQuickItem& item) {
    if (item.inherits("QQuickPaintedItem")) {
        return QString(item.metaObject()->className()).section("::", -1).section('_', 0, 0);
    }
    for (const QQuickItem* each = &item; each != nullptr; each = each->parentItem()) {
        if (const QQmlContext* context = qmlContext(each);
            context != nullptr && !context->baseUrl().isEmpty() &&
            !context->baseUrl().path().contains("/Controls/")) {
            return context->baseUrl().fileName();
        }
    }
    return "a menu";
}

class Inspection {
public:
    std::vector<LayoutFault> of(QQuickItem& layer) {
        const QRectF window({}, layer.window()->size());
        visit(layer, {everywhere, everywhere, everywhere, window});
        findOverlaps();
        return faults_;
    }

private:
    /// What an item's ancestors allow it.
    struct Room {
        QRectF seen;
        /// The same, with what scrolling brings into view.
        QRectF reachable;
        /// The control or the card that it is in.
        QRectF frame;
        QRectF window;
    };
    struct Label {
        QString text;
        QRectF box;
        const QQuickItem* item;
    };

    void report(Kind kind, const Label& label, const QString& what) {
        faults_.push_back(
            {kind, QString("“%1” in %2 %3").arg(label.text, homeOf(*label.item), what)});
    }

    void visit(QQuickItem& item, Room room) {
        if (!item.isVisible() || item.opacity() == 0 || item.inherits("QQuickOverlay") ||
            isParked(item)) {
            return;
        }
        QList<QQuickItem*> children = item.childItems();
        std::ranges::stable_sort(children, {}, &QQuickItem::z);
        // Such children are drawn before their parent.
        while (!children.isEmpty() && children.front()->z() < 0) {
            visit(*children.takeFirst(), room);
        }
        const bool control = item.inherits("QQuickAbstractButton") || item.inherits("QQuickSlider");
        const bool opaque = isOpaque(item);
        if (item.inherits("QQuickText")) {
            readText(item, room);
        } else if (item.inherits("QQuickTextInput")) {
            readField(item, room);
        } else if (auto* view = qobject_cast<QQuickPaintedItem*>(&item)) {
            checkPlace(item, room);
            readPainting(*view, room);
        } else if (control || opaque || item.inherits("QQuickPopupItem")) {
            checkPlace(item, room);
            room.frame = areaOf(item);
        }
        if (opaque) {
            cover(areaOf(item) & room.seen);
        }
        if (item.clip()) {
            narrow(room, item);
        }
        for (QQuickItem* child : std::as_const(children)) {
            visit(*child, room);
        }
    }

    static void narrow(Room& room, const QQuickItem& item) {
        room.seen &= areaOf(item);
        room.reachable &= areaOf(item);
        if (item.inherits("QQuickFlickable") && numberOf(item, "contentHeight") > item.height() &&
            item.property("interactive").toBool()) {
            for (QRectF* limit : {&room.reachable, &room.frame, &room.window}) {
                limit->setTop(everywhere.top());
                limit->setBottom(everywhere.bottom());
            }
        }
    }

    void checkPlace(const QQuickItem& item, const Room& room) {
        if (const QRectF area = areaOf(item) & room.reachable;
            !area.isEmpty() && !fitsIn(area, room.window)) {
            const QString text = item.property("text").toString();
            report(Kind::Outside,
                   {text.isEmpty() ? item.metaObject()->className() : text, area, &item},
                   "reaches outside the window");
        }
    }

    void add(const Label& label, const Room& room) {
        if (!fitsIn(label.box, room.reachable)) {
            report(Kind::CutShort, label, "is clipped");
        } else if (!fitsIn(label.box, room.window)) {
            report(Kind::Outside, label, "reaches outside the window");
        } else if (!fitsIn(label.box, room.frame)) {
            report(Kind::CutShort, label, "spills out of its control or card");
        }
        if (label.box.intersects(room.seen)) {
            labels_.push_back({label.text, label.box & room.seen, label.item});
        }
    }

    void readText(const QQuickItem& item, const Room& room) {
        const Label label{item.property("text").toString(), lettersOf(item), &item};
        if (item.property("truncated").toBool()) {
            report(Kind::CutShort, label, "is cut short");
        }
        if (!label.text.trimmed().isEmpty() && !label.box.isEmpty()) {
            add(label, room);
        }
    }

    void readField(const QQuickItem& item, const Room& room) {
        const Label label{item.property("text").toString(), item.mapRectToScene(paddedArea(item)),
                          &item};
        if (numberOf(item, "contentWidth") > label.box.width() + slack) {
            report(Kind::CutShort, label, "is wider than its field");
        }
        checkPlace(item, room);
        if (!label.text.isEmpty()) {
            add(label, room);
        }
    }

    void readPainting(QQuickPaintedItem& view, const Room& room) {
        // A magnified board is panned, as a list is scrolled.
        const bool pans = view.property("canZoomOut").toBool();
        for (const PaintedText& text : textsPaintedBy(view)) {
            if (!text.box.intersects(text.clip)) {
                continue;
            }
            const Label label{text.text, view.mapRectToScene(text.box & text.clip), &view};
            if (!pans && !fitsIn(text.box, text.clip)) {
                report(Kind::CutShort, label, "is clipped");
            }
            // An ellipsis that stands by itself continues a list.
            if (text.text.size() > 1 && text.text.endsWith(u'…') && !text.text.endsWith(" …")) {
                report(Kind::CutShort, label, "is cut short");
            }
            add(label, room);
        }
    }

    /// Words may be put out of sight, but not half of the way.
    void cover(const QRectF& area) {
        std::erase_if(labels_, [&](const Label& label) {
            if (!area.intersects(label.box)) {
                return false;
            }
            if (meet(area, label.box) && !fitsIn(label.box, area)) {
                report(Kind::CutShort, label, "is partly covered");
            }
            return meet(area, label.box);
        });
    }

    void findOverlaps() {
        std::ranges::stable_sort(labels_, {}, [](const Label& label) { return label.box.left(); });
        for (auto one = labels_.begin(); one != labels_.end(); ++one) {
            for (auto other = one + 1;
                 other != labels_.end() && other->box.left() < one->box.right(); ++other) {
                // A painter may go over the same words again, in another colour or weight.
                const bool retraced = one->item == other->item && one->text == other->text &&
                                      QLineF(one->box.center(), other->box.center()).length() < 2;
                if (meet(one->box, other->box) && !retraced) {
                    report(Kind::Overlap, *one,
                           QString("overlaps “%1” in %2").arg(other->text, homeOf(*other->item)));
                }
            }
        }
    }

    std::vector<Label> labels_;
    std::vector<LayoutFault> faults_;
};

} // namespace

std::vector<LayoutFault> layoutFaultsIn(QQuickItem& layer) {
    return Inspection().of(layer);
}

} // namespace tansaku
