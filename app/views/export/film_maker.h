#pragma once

#include "app/views/export/exporter.h"

Q_MOC_INCLUDE("app/studio/watch/run.h")

namespace tansaku {

class Run;

/// Films a stretch of a run, with its board, tree and narration, as MP4 or GIF through `ffmpeg`.
class FilmMaker : public tansaku::Exporter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Run* run MEMBER run NOTIFY changed)
    Q_PROPERTY(qreal from MEMBER from NOTIFY changed)
    Q_PROPERTY(qreal to MEMBER to NOTIFY changed)
    Q_PROPERTY(int seconds MEMBER seconds NOTIFY changed)
    Q_PROPERTY(bool withTree MEMBER withTree NOTIFY changed)
    Q_PROPERTY(bool hasTree READ hasTree NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(QString pace READ pace NOTIFY changed)

public:
    using Exporter::Exporter;

    [[nodiscard]] QStringList formats() const override;
    [[nodiscard]] bool hasTree() const;
    /// Why no film can be made, or nothing.
    [[nodiscard]] QString obstacle() const;
    /// Says how fast the steps go by, and whether any are left out.
    [[nodiscard]] QString pace() const;

    /// The steps up to the cursor, or else the first few hundred, at a length that suits them.
    Q_INVOKABLE void suggest();

    Run* run = nullptr;
    /// Steps, both included. They are reals because QML's integers end at two thousand million.
    qreal from = 0;
    qreal to = 0;
    int seconds = 10;
    bool withTree = true;

protected:
    SaveJob saveJob(const QString& format) override;
    PreviewJob previewJob() override;

private:
    class Renderer;

    [[nodiscard]] QString stretchProblem() const;
    [[nodiscard]] int frameCount() const;
};

} // namespace tansaku
