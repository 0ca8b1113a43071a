#pragma once

#include "app/files/lesson.h"
#include "app/studio/experiments/experiment.h"
#include "app/studio/studio.h"

#include <QQuickItem>

namespace tansaku {

/// Makes a slide of what the studio shows, and puts it in a lesson.
class SlideMaker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Studio* studio MEMBER studio_ REQUIRED)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString text MEMBER text_ NOTIFY changed)
    Q_PROPERTY(QString question MEMBER question_ NOTIFY changed)
    Q_PROPERTY(QString answer MEMBER answer_ NOTIFY changed)
    Q_PROPERTY(QString notes MEMBER notes_ NOTIFY changed)
    Q_PROPERTY(QList<QString> panels MEMBER panels_ NOTIFY changed)
    Q_PROPERTY(bool hasPanels READ hasPanels NOTIFY changed)
    Q_PROPERTY(QString moment READ moment NOTIFY changed)

public:
    explicit SlideMaker(QObject* parent = nullptr);

    /// These two return why no slide can be made of that, or nothing.
    Q_INVOKABLE QString takeScreen(QQuickItem* screen);
    /// `measure` is an `ExperimentPlot.Measure`.
    Q_INVOKABLE QString takeExperiment(tansaku::Experiment* experiment, int measure,
                                       bool logarithmic);

    [[nodiscard]] bool hasPanels() const;
    [[nodiscard]] QString moment() const;

    /// These return what went wrong, or nothing once the slide is in the lesson.
    Q_INVOKABLE QString addTo(const QUrl& url);
    Q_INVOKABLE QString addToDraft();
    /// Gives the editor's slide this picture, and leaves it its words.
    Q_INVOKABLE QString replaceInDraft();
    Q_INVOKABLE void startLesson();

signals:
    void changed();

private:
    [[nodiscard]] files::Slide slide() const;

    Studio* studio_ = nullptr;
    files::Slide picture_;
    QString title_;
    QString text_;
    QString question_;
    QString answer_;
    QString notes_;
    QStringList panels_;
};

} // namespace tansaku
