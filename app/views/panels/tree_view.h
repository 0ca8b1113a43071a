#pragma once

#include "app/views/panels/run_view.h"
#include "app/views/panels/tree_painter.h"

namespace tansaku {

/// The search tree at the cursor, tidy or as an icicle, with a camera that follows the search
/// until a person takes it over.
class TreeView : public tansaku::RunView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool follow READ follow WRITE setFollow NOTIFY changed)
    Q_PROPERTY(bool foldDead READ foldDead WRITE setFoldDead NOTIFY changed)
    Q_PROPERTY(bool icicle READ icicle WRITE setIcicle NOTIFY changed)
    Q_PROPERTY(QString tuple READ tuple NOTIFY tupleChanged)

public:
    explicit TreeView(QQuickItem* parent = nullptr);

    [[nodiscard]] bool follow() const { return camera_ == Camera::Follow; }
    void setFollow(bool follow);
    [[nodiscard]] bool foldDead() const { return query_.foldDead; }
    void setFoldDead(bool fold);
    [[nodiscard]] bool icicle() const { return picture_.icicle; }
    void setIcicle(bool icicle);
    /// The choices that lead to the node last chosen, for as long as its moment is on screen.
    [[nodiscard]] QString tuple() const { return tuple_; }
    [[nodiscard]] const TreePicture& picture() const { return picture_; }

    /// Keeps all that is laid out in view.
    Q_INVOKABLE void fit();

signals:
    void changed();
    void tupleChanged();
    /// A node was chosen, so playing should pause.
    void chosen();

protected:
    void snapshot() override;
    void draw(QPainter& painter) override;
    void restart() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Camera : std::uint8_t { Follow, Fit, Free };

    void setCamera(Camera camera);
    void aimTidy();
    void aimIcicle();
    void zoom(qreal factor, QPointF about);
    void choose(TreeShape shape);
    void toggleFold(TreeShape shape);
    void walk(int key);
    void setTuple(const QString& tuple);

    TreeQuery query_;
    TreePicture picture_;
    Camera camera_ = Camera::Follow;
    qreal zoom_ = 1;
    QPointF pressedAt_;
    bool panning_ = false;
    QString tuple_;
    StepNumber tupleStep_ = 0;
};

} // namespace tansaku
