#include "app/window/application.h"

#include "app/files/paths.h"
#include "app/window/graphics.h"

#include <QFileInfo>

#include <iostream>

namespace tansaku {
namespace {

QStringList& earlyMessages() {
    static QStringList messages;
    return messages;
}

void holdMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        earlyMessages().append(message);
        return;
    }
    std::cerr
        << "tansaku: There is no display to open the window on. tansaku-cli solves, rates and "
           "converts puzzles without one.\n";
    // Qt's first message has the cause, such as a display that refused or a missing library.
    if (!earlyMessages().isEmpty() &&
        (qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY") ||
         qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))) {
        std::cerr << "Qt says: " << qPrintable(earlyMessages().front().trimmed()) << '\n';
    }
    std::_Exit(1);
}

} // namespace

QStringList ownArguments(int count, char** words) {
    static const QStringList withValue =
        QStringLiteral(
            "platform platformpluginpath platformtheme plugin qwindowgeometry qwindowicon "
            "qwindowtitle geometry icon title display name visual session style stylesheet")
            .split(u' ');
    static const QStringList alone =
        QStringLiteral("reverse nograb dograb widgetcount testability qmljsdebugger").split(u' ');
    QStringList arguments;
    for (int index = 0; index < count; ++index) {
        const QString word = files::pathFrom(words[index]);
        const QString flag = word.startsWith(u'-')
                                 ? word.mid(word.startsWith(u"--") ? 2 : 1).section(u'=', 0, 0)
                                 : QString();
        if (withValue.contains(flag)) {
            index += word.contains(u'=') ? 0 : 1;
        } else if (!alone.contains(flag)) {
            arguments.append(word);
        }
    }
    return arguments;
}

std::unique_ptr<QApplication> startApplication(int& count, char** words) {
    // The portable package brings a configuration, since fontconfig complains without one.
    const QFileInfo fonts(QFileInfo("/proc/self/exe").canonicalPath() +
                          "/../share/tansaku/fonts.conf");
    if (fonts.exists() && !qEnvironmentVariableIsSet("FONTCONFIG_FILE")) {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(fonts.canonicalFilePath()));
    }
    const QtMessageHandler usual = qInstallMessageHandler(holdMessage);
    auto application = std::make_unique<QApplication>(count, words);
    qInstallMessageHandler(usual);
    for (const QString& message : std::exchange(earlyMessages(), {})) {
        std::cerr << qPrintable(message) << '\n';
    }
    chooseGraphics();
    return application;
}

} // namespace tansaku
