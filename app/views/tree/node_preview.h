#pragma once

#include "app/studio/watch/run.h"
#include "app/views/painted_view.h"
#include "engine/trace/tree_layout.h"

namespace tansaku {

/// What there is to say of one shape of a tree.
struct NodeFacts {
    QString title;
    QString choices;
    QString size;
    /// Why it failed, or what else became of it.
    QString fate;
    /// The board at its moment, unless that is folded away.
    std::optional<Scene> scene;
};

/// As the run stood at `horizon`. With `brief`, a long list of choices loses its middle.
NodeFacts factsOf(const Run& run, const TreeShape& shape, StepNumber horizon, bool brief);
/// Such as "Choices: (take 5, leave 9)".
QString choicesText(const std::vector<Choice>& choices, const Namer& namer, bool brief);

/// The facts of the shape under the pointer, for a card beside it.
class NodePreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A tree has one.")
    Q_PROPERTY(bool shown READ shown NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString choices READ choices NOTIFY changed)
    Q_PROPERTY(QString size READ size NOTIFY changed)
    Q_PROPERTY(QString fate READ fate NOTIFY changed)
    Q_PROPERTY(bool hasBoard READ hasBoard NOTIFY changed)
    Q_PROPERTY(QPointF point READ point NOTIFY changed)
    Q_PROPERTY(QRectF tree READ tree NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] bool shown() const { return !facts_.title.isEmpty(); }
    [[nodiscard]] QString title() const { return facts_.title; }
    [[nodiscard]] QString choices() const { return facts_.choices; }
    [[nodiscard]] QString size() const { return facts_.size; }
    [[nodiscard]] QString fate() const { return facts_.fate; }
    [[nodiscard]] bool hasBoard() const { return facts_.scene.has_value(); }
    [[nodiscard]] const std::optional<Scene>& scene() const { return facts_.scene; }
    /// The pointer and the tree, in the window's coordinates.
    [[nodiscard]] QPointF point() const { return point_; }
    [[nodiscard]] QRectF tree() const { return tree_; }

    void show(NodeFacts facts, QPointF point, const QRectF& tree);

signals:
    void changed();

private:
    NodeFacts facts_;
    QPointF point_;
    QRectF tree_;
};

class PreviewBoard : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::NodePreview* preview READ preview WRITE setPreview NOTIFY previewChanged)

public:
    using PaintedView::PaintedView;

    [[nodiscard]] NodePreview* preview() const { return preview_; }
    void setPreview(NodePreview* preview);

signals:
    void previewChanged();

protected:
    void draw(QPainter& painter) override;

private:
    QPointer<NodePreview> preview_;
};

} // namespace tansaku
