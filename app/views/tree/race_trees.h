#pragma once

// The trees of a race: each lane's on one scale, their common key, and two laid over each other.

#include "app/studio/race/race.h"
#include "app/views/tree/tree_view.h"

namespace tansaku {

class LaneTree : public tansaku::TreeView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Race* race READ race WRITE setRace NOTIFY raceChanged)

public:
    explicit LaneTree(QQuickItem* parent = nullptr);

    [[nodiscard]] Race* race() const { return race_; }
    void setRace(Race* race);
    [[nodiscard]] std::vector<KeyRow::Entry> key(const Look& /*look*/) const override { return {}; }

signals:
    void raceChanged();

protected:
    [[nodiscard]] std::optional<TreeScale> sharedScale() const override;
    [[nodiscard]] QStringList captions() const override;

private:
    QPointer<Race> race_;
};

class TreeKeyView : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool ranked MEMBER ranked_ NOTIFY rankedChanged)

public:
    explicit TreeKeyView(QQuickItem* parent = nullptr);

signals:
    void rankedChanged();

protected:
    void draw(QPainter& painter) override;

private:
    bool ranked_ = false;
};

class OverlayView : public tansaku::TreeCanvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Comparison* comparison READ comparison WRITE setComparison NOTIFY
                   comparisonChanged)
    Q_PROPERTY(bool ranked MEMBER ranked_ NOTIFY comparisonChanged)

public:
    using TreeCanvas::TreeCanvas;

    [[nodiscard]] Comparison* comparison() const { return comparison_; }
    void setComparison(Comparison* comparison);

    [[nodiscard]] TreePicture take(TreeCamera& camera, const QRectF& area,
                                   qreal scale) const override;
    [[nodiscard]] std::vector<KeyRow::Entry> key(const Look& look) const override;
    [[nodiscard]] bool ranked() const override { return ranked_; }
    [[nodiscard]] Namer namer() const override;

signals:
    void comparisonChanged();

protected:
    [[nodiscard]] QStringList captions() const override;
    [[nodiscard]] NodeFacts describe(int place) const override;

private:
    QPointer<Comparison> comparison_;
    bool ranked_ = false;
};

} // namespace tansaku
