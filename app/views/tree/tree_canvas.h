#pragma once

#include "app/views/panels/run_view.h"
#include "app/views/tree/key_row.h"
#include "app/views/tree/node_preview.h"
#include "app/views/tree/tree_camera.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tansaku {

/// A tree that can be zoomed, panned, unfolded and pointed at, with a caption above it and a key
/// below. A subclass says which tree.
class TreeCanvas : public tansaku::RunView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class.")
    Q_PROPERTY(bool fitted READ fitted NOTIFY cameraMoved)
    Q_PROPERTY(tansaku::NodePreview* preview READ preview CONSTANT)

public:
    explicit TreeCanvas(QQuickItem* parent = nullptr);

    [[nodiscard]] const TreePicture& picture() const { return picture_; }
    [[nodiscard]] QString caption() const { return caption_; }
    [[nodiscard]] NodePreview* preview() { return &preview_; }
    [[nodiscard]] bool fitted() const { return camera_.fitted(); }
    /// Brings the whole tree back into view.
    Q_INVOKABLE void fit();

    /// The tree in that area, as that camera sees it. Empty when there is none.
    [[nodiscard]] virtual TreePicture take(TreeCamera& camera, const QRectF& area,
                                           qreal scale) const = 0;
    [[nodiscard]] virtual std::vector<KeyRow::Entry> key(const Look& look) const = 0;
    /// Whether its diamonds are records, and not solutions.
    [[nodiscard]] virtual bool ranked() const = 0;
    [[nodiscard]] virtual Namer namer() const = 0;

signals:
    void cameraMoved();

protected:
    /// Ways to say it, the longest first.
    [[nodiscard]] virtual QStringList captions() const = 0;
    [[nodiscard]] virtual NodeFacts describe(int place) const = 0;
    /// A click on a node.
    virtual void choose(const TreeShape& /*shape*/) {}

    [[nodiscard]] const std::map<NodeIndex, Folding>& foldings() const { return foldings_; }
    void forgetFoldings() { foldings_.clear(); }
    /// Opens a fold, or folds a node.
    void toggleFold(int place);
    /// The next picture grows out of this one.
    void easeIn() { easeNext_ = true; }
    /// The next picture is panned to show the current node, if it is zoomed.
    void keepCurrentInView() { showCurrentNext_ = true; }
    [[nodiscard]] qreal magnification() const { return camera_.magnification(); }

    void snapshot() override;
    void draw(QPainter& painter) override;
    void restart() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hoverEnterEvent(QHoverEvent* event) override { hoverMoveEvent(event); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void itemChange(ItemChange change, const ItemChangeData& value) override;

private:
    void pointAt(int place);
    void showFactsOf(int place);
    void zoomAt(qreal factor, QPointF point);
    void followCamera();
    void startEasing(const TreePicture& from);
    [[nodiscard]] int currentPlace() const;

    TreeCamera camera_;
    TreePicture picture_;
    KeyRow key_;
    QString caption_;
    std::map<NodeIndex, Folding> foldings_;
    NodePreview preview_;
    QPointF pressedAt_;
    QPointF hoveredAt_;
    /// A clicked node is on the board, which its card must not cover until the pointer moves on.
    std::optional<QPointF> chosenAt_;
    /// Where zooming last went into a fold.
    std::optional<QPointF> divingAt_;
    bool panning_ = false;
    bool easeNext_ = false;
    bool showCurrentNext_ = false;
    /// While easing, where each shape comes from.
    std::vector<TreePicture::Spot> origins_;
    QElapsedTimer easedFor_;
    QTimer easing_;
};

} // namespace tansaku
