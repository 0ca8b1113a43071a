#include "app/files/words.h"

#include <QCoreApplication>

namespace tansaku::files {

QString translate(const char* context, const char* source) {
    return QCoreApplication::translate(context, source);
}

QString words(Text text) {
    return QCoreApplication::translate("engine", text.source);
}

QString words(const Message& message, const Namer& namer) {
    const Namer numbers = [](const Argument& argument, const Translate& /*translate*/) {
        return std::to_string(argument.index());
    };
    const Translate translated = [](Text text) { return words(text).toStdString(); };
    return QString::fromStdString(render(message, namer ? namer : numbers, translated));
}

QString harmless(const QString& text) {
    QString shown = text.simplified();
    for (QChar& symbol : shown) {
        symbol =
            symbol.category() == QChar::Other_Control ? QChar(QChar::ReplacementCharacter) : symbol;
    }
    return shown;
}

} // namespace tansaku::files
