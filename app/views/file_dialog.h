#pragma once

#include "app/controls/look.h"

#include <QPointer>
#include <QQuickItem>
#include <QUrl>

class QFileDialog;

namespace tansaku {

/// The platform's file dialog, or else that of Qt Widgets. Qt Quick's own fallback has no New
/// folder, and in Qt 6.4 labels its Save button "Open".
class FileDialog : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Look* look MEMBER look_ NOTIFY changed REQUIRED)
    Q_PROPERTY(Purpose purpose MEMBER purpose_ NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString suffix MEMBER suffix_ NOTIFY suffixChanged)
    Q_PROPERTY(QString filterName MEMBER filterName_ NOTIFY changed)

public:
    enum Purpose : std::uint8_t { Open, Save, Append, OpenAny };
    Q_ENUM(Purpose)

    using QQuickItem::QQuickItem;
    ~FileDialog() override;

    /// `name` is suggested, with the suffix.
    Q_INVOKABLE void open(const QString& folder, const QString& name);

signals:
    void changed();
    void suffixChanged();
    void chosen(const QUrl& file);
    /// The suffix was added, and gave the name of a file that the dialog has not asked about.
    void wouldReplace(const QUrl& file);
    void cancelled();

private:
    [[nodiscard]] bool opens() const { return purpose_ == Open || purpose_ == OpenAny; }
    void applyLook(QFileDialog& dialog) const;
    void answer(const QString& path);

    Look* look_ = nullptr;
    Purpose purpose_ = Open;
    QString title_;
    QString suffix_;
    QString filterName_;
    QPointer<QFileDialog> dialog_;
};

} // namespace tansaku
