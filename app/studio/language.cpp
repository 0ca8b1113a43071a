#include "app/studio/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace tansaku {

QStringList Language::codes() {
    return {"en", "ja", "ko"};
}

QString Language::resolve(const QString& wish) {
    for (const QString& name : QStringList(wish) + QLocale::system().uiLanguages()) {
        if (const QString code = name.section('-', 0, 0); codes().contains(code)) {
            return code;
        }
    }
    return codes().front();
}

Language::Language(const QString& wish) {
    use(wish);
}

void Language::use(const QString& wish) {
    code_ = resolve(wish);
    const auto install = [&](QTranslator& translator, const QString& stem) {
        QCoreApplication::removeTranslator(&translator);
        if (code_ != codes().front() && translator.load(stem + code_)) {
            QCoreApplication::installTranslator(&translator);
        }
    };
    install(toolkit_, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qt_");
    install(own_, ":/translations/tansaku_");
}

LanguageNotifier& LanguageNotifier::instance() {
    static LanguageNotifier notifier;
    return notifier;
}

} // namespace tansaku
