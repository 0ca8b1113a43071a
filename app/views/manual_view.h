#pragma once

#include "app/studio/row_model.h"
#include "app/views/painted_view.h"

#include <QTextDocument>

namespace tansaku {

/// A page of the manual, which is built into the program.
class ManualView : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::RowModel* pages MEMBER pagesModel_ CONSTANT)
    Q_PROPERTY(int page MEMBER page_ WRITE turnTo NOTIFY turned)
    Q_PROPERTY(QString words READ words NOTIFY turned)
    Q_PROPERTY(qreal length READ length NOTIFY scrolled)
    Q_PROPERTY(qreal offset MEMBER offset_ WRITE scrollTo NOTIFY scrolled)

public:
    struct Page {
        QString title;
        QString file;

        /// The pages are in English, but their index is translated.
        [[nodiscard]] QString shownTitle() const;
        void listRoles(auto role) const { role("title", shownTitle()); }
    };

    explicit ManualView(QQuickItem* parent = nullptr);

    void turnTo(int page);
    /// As the pages link to each other: a file's name, a heading's anchor, or both.
    Q_INVOKABLE void follow(const QString& link);
    /// The page as plain text, for a screen reader.
    [[nodiscard]] QString words() const { return document_.toPlainText(); }
    [[nodiscard]] qreal length() const { return document_.size().height(); }
    void scrollTo(qreal offset);

signals:
    void turned();
    void scrolled();

protected:
    void snapshot() override;
    void draw(QPainter& painter) override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void restyle();
    [[nodiscard]] QString linkAt(QPointF point) const;

    std::vector<Page> pages_;
    int page_ = 0;
    QTextDocument document_;
    qreal offset_ = 0;
    /// A document may be laid out and drawn only on the GUI thread.
    QImage picture_;
    RowModel* pagesModel_ = nullptr;
};

} // namespace tansaku
