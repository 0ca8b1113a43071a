#pragma once

#include "app/controls/colours.h"
#include "app/views/export/exporter.h"
#include "app/views/lessons/slide_camera.h"

namespace tansaku {

/// Makes a web page or a handout of a lesson, or a page of a stretch of a run.
class TakeawayMaker : public tansaku::Exporter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Classroom* classroom MEMBER classroom NOTIFY changed)
    Q_PROPERTY(QString language MEMBER language NOTIFY changed REQUIRED)
    Q_PROPERTY(bool withAnswers MEMBER withAnswers NOTIFY changed)
    Q_PROPERTY(bool withNotes MEMBER withNotes NOTIFY changed)
    Q_PROPERTY(bool letter MEMBER letter NOTIFY changed)
    Q_PROPERTY(tansaku::Run* run MEMBER stretch NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(qreal from MEMBER from NOTIFY changed)
    Q_PROPERTY(qreal to MEMBER to NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(QString pace READ pace NOTIFY changed)

public:
    explicit TakeawayMaker(QObject* parent = nullptr);
    ~TakeawayMaker() override;

    [[nodiscard]] QStringList formats() const override;
    /// Why the stretch cannot be saved, and else how much of it is kept.
    [[nodiscard]] QString obstacle() const;
    [[nodiscard]] QString pace() const;
    /// Chooses a stretch that holds the cursor, with the panels in and under that item.
    Q_INVOKABLE void suggest(QQuickItem* screen);

    /// Its lesson is taken. Without one, it is the stretch.
    Classroom* classroom = nullptr;
    QString language;
    bool withAnswers = true;
    bool withNotes = false;
    bool letter = false;
    Run* stretch = nullptr;
    QString title;
    qreal from = 0;
    qreal to = 0;

protected:
    SaveJob saveJob(const QString& format) override;
    PreviewJob previewJob() override { return {}; }

private:
    class Tray;

    SlideCamera camera_;
    std::shared_ptr<Tray> tray_;
    QStringList panels_;
};

} // namespace tansaku
