#include "app/studio/preferences.h"

#include "app/files/paths.h"

#include <QMetaProperty>
#include <QSettings>

namespace tansaku {

void Preferences::persist() {
    const QSettings settings;
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount();
         ++index) {
        const QMetaProperty property = staticMetaObject.property(index);
        property.write(this, settings.value(property.name(), property.read(this)));
        stored_[property.name()] = property.read(this);
    }
    emit changed();
    connect(this, &Preferences::changed, this, &Preferences::store);
}

void Preferences::store() {
    // Only what changed here is written, so that two windows do not undo each other's choices.
    QSettings settings;
    for (auto entry = stored_.begin(); entry != stored_.end(); ++entry) {
        if (const QVariant value = property(qPrintable(entry.key())); value != entry.value()) {
            entry.value() = value;
            settings.setValue(entry.key(), value);
        }
    }
}

void Preferences::remember(const QString& path) {
    constexpr int mostRecent = 8;
    // The settings file is in UTF-8, and would spoil any other name.
    if (!files::isUtf8(path)) {
        return;
    }
    recentFiles.removeAll(path);
    recentFiles = (QStringList(path) + recentFiles).mid(0, mostRecent);
    emit changed();
}

void Preferences::rememberLesson(const QString& path) {
    constexpr int mostLessons = 60;
    if (files::isUtf8(path)) {
        ownLessons.removeAll(path);
        ownLessons = (QStringList(path) + ownLessons).mid(0, mostLessons);
    }
    remember(path);
}

} // namespace tansaku
