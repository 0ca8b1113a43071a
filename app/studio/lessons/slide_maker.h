#pragma once

#include "app/files/lesson.h"
#include "app/studio/studio.h"

namespace tansaku {

/// Adds what the studio shows to a lesson file.
class SlideMaker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Studio* studio MEMBER studio_ REQUIRED)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString text MEMBER text_ NOTIFY changed)
    Q_PROPERTY(QString question MEMBER question_ NOTIFY changed)
    Q_PROPERTY(QList<QString> panels MEMBER panels_ NOTIFY changed)

public:
    using QObject::QObject;

    /// The words of the slide's `stop:` line.
    Q_INVOKABLE [[nodiscard]] QString anchor() const;
    /// Returns what went wrong, or nothing once the slide is in the file.
    Q_INVOKABLE QString addTo(const QUrl& url);

signals:
    void changed();

private:
    [[nodiscard]] files::Slide capture() const;

    Studio* studio_ = nullptr;
    QString title_;
    QString text_;
    QString question_;
    QStringList panels_;
};

} // namespace tansaku
