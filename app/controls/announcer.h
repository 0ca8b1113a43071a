#pragma once

#include <QQuickItem>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// Tells a screen reader each new text. A change of accessible name would not do: Qt 6.4 sends a
/// reference to the object in place of the words, and Orca drops it.
class Announcer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString words MEMBER words_ NOTIFY wordsChanged)

public:
    explicit Announcer(QQuickItem* parent = nullptr);

signals:
    void wordsChanged();

private:
    void announce();

    QString words_;
    /// Words that change faster than anyone could speak them wait until they rest.
    QTimer rest_;
};

} // namespace tansaku
