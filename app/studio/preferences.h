#pragma once

#include <QObject>
#include <QRect>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// What comes back at the next launch. Each property is stored under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has them.")
    Q_PROPERTY(QString theme MEMBER theme NOTIFY changed)
    Q_PROPERTY(QString language MEMBER language NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    Q_PROPERTY(bool showClock MEMBER showClock NOTIFY changed)
    Q_PROPERTY(int speed MEMBER speed NOTIFY changed)
    Q_PROPERTY(QList<QString> presentedPanels MEMBER presentedPanels NOTIFY changed)
    Q_PROPERTY(QRect window MEMBER window NOTIFY changed)
    Q_PROPERTY(bool maximised MEMBER maximised NOTIFY changed)
    Q_PROPERTY(QList<QString> recentFiles MEMBER recentFiles NOTIFY changed)
    Q_PROPERTY(QList<QString> ownLessons MEMBER ownLessons NOTIFY changed)
    Q_PROPERTY(QList<QString> recentSolvers MEMBER recentSolvers NOTIFY changed)

public:
    using QObject::QObject;

    /// Reads what was stored, and stores every change from now on.
    void persist();
    /// Puts a file at the top of the recent ones.
    void remember(const QString& path);
    /// The same, and at the top of the person's own lessons.
    void rememberLesson(const QString& path);

    /// light, dark or contrast.
    QString theme = QStringLiteral("light");
    /// en, ja or ko. Empty follows the system.
    QString language;
    bool reducedMotion = false;
    bool showClock = true;
    int speed = 2;
    QStringList presentedPanels{"board", "tree", "plots", "picture"};
    QRect window;
    bool maximised = false;
    QStringList recentFiles;
    QStringList ownLessons;
    /// As `Solvers` writes them.
    QStringList recentSolvers;

signals:
    void changed();

private:
    void store();

    QVariantMap stored_;
};

} // namespace tansaku
