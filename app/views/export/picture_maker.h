#pragma once

#include "app/studio/stage.h"
#include "app/views/export/exporter.h"

namespace tansaku {

class BoardView;
class ExperimentPlot;
class TreeCanvas;

/// Saves any board, 3D scene, tree, plot or panel that is on screen.
class PictureMaker : public tansaku::Exporter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<QString> subjects READ subjects NOTIFY changed)
    Q_PROPERTY(int subject READ subject NOTIFY changed)

public:
    using Exporter::Exporter;

    [[nodiscard]] QStringList formats() const override { return saveJobs_.keys(); }
    [[nodiscard]] QStringList subjects() const { return names_; }
    [[nodiscard]] int subject() const { return subject_; }

    /// Finds the pictures in and under that item, and chooses the first.
    Q_INVOKABLE void survey(QQuickItem* root);
    /// Takes that subject as it is now.
    Q_INVOKABLE void choose(int index);

protected:
    SaveJob saveJob(const QString& format) override { return saveJobs_.value(format); }
    PreviewJob previewJob() override { return previewJob_; }

private:
    using Paint = std::function<void(QPainter&)>;

    void gather(QQuickItem* item);
    /// `paint` must own all that it uses.
    void takePainting(QSizeF size, const Paint& paint);
    void takeBoard(const BoardView& board);
    void takeTree(const TreeCanvas& tree);
    void takeExperiment(const ExperimentPlot& plot);
    void takePaintedView(PaintedView& view);
    void takeScene3D(QQuickItem& scene);

    QList<QPointer<QQuickItem>> items_;
    QStringList names_;
    int subject_ = -1;
    QMap<QString, SaveJob> saveJobs_;
    PreviewJob previewJob_;
    /// It lives for as long as a picture of a 3D scene is wanted.
    std::unique_ptr<QObject> grab_;
};

/// Puts a picture of a stage's flat board on the clipboard.
class BoardCopier : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    Q_INVOKABLE void copy(tansaku::Stage* stage, tansaku::Look* look);

signals:
    void copied();

private:
    BackgroundTask task_;
};

} // namespace tansaku
