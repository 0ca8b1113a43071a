#pragma once

#include <QObject>
#include <QStringList>

namespace tansaku {

/// The files that are being made in the background, so that closing can ask about them. For the
/// GUI thread only.
class ExportsUnderWay : public QObject {
    Q_OBJECT

public:
    static ExportsUnderWay& instance();

    [[nodiscard]] QStringList names() const { return names_; }

    void begin(const QString& name) { names_.append(name); }
    void end(const QString& name, bool saved);

signals:
    void ended(bool saved);

private:
    QStringList names_;
};

} // namespace tansaku
