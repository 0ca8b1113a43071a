#pragma once

#include <QTranslator>

namespace tansaku {

/// The language that the program speaks, for as long as this lives.
class Language {
public:
    /// en, ja and ko.
    static QStringList codes();
    /// The wish if it is one of those, or else the first of the system's languages that is.
    static QString resolve(const QString& wish);

    explicit Language(const QString& wish = {});

    [[nodiscard]] QString code() const { return code_; }
    void use(const QString& wish);

private:
    QString code_;
    QTranslator own_;
    /// For the buttons of Qt's own dialogs.
    QTranslator toolkit_;
};

class LanguageNotifier : public QObject {
    Q_OBJECT

public:
    static LanguageNotifier& instance();

signals:
    void changed();
};

/// Qt retranslates only `qsTr`. Whatever hands QML words from C++ tells it here to read them again.
template <class Receiver, class Slot> void onLanguageChange(Receiver* receiver, Slot slot) {
    QObject::connect(&LanguageNotifier::instance(), &LanguageNotifier::changed, receiver, slot);
}

} // namespace tansaku
