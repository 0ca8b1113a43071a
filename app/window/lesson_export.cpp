#include "app/window/lesson_export.h"

#include "app/views/lessons/takeaway_maker.h"

#include <QEventLoop>
#include <QQmlComponent>

namespace tansaku {

std::optional<QString> exportLesson(Window& window, const QString& path) {
    QQmlComponent colours(&window.engine(), QUrl("qrc:/qt/qml/Tansaku/Controls/Colours.qml"));
    const auto lookOf = [&](const QString& theme) {
        return std::unique_ptr<Look>(
            qobject_cast<Look*>(colours.createWithInitialProperties({{"name", theme}})));
    };
    const std::unique_ptr<Look> chosen = lookOf(window.studio().preferences()->theme);
    const std::unique_ptr<Look> light = lookOf("light");
    if (!chosen || !light) {
        return colours.errorString();
    }
    TakeawayMaker maker;
    maker.classroom = window.studio().classroom();
    maker.look = chosen.get();
    maker.paperLook = light.get();
    maker.language = window.studio().language();
    // Nobody is looking at its slide, which would only take the processor from the export.
    maker.classroom->leave();
    QEventLoop loop;
    QObject::connect(&maker, &Exporter::advanced, &loop, [&] {
        if (!maker.busy()) {
            loop.quit();
        }
    });
    maker.save(QUrl::fromLocalFile(path), "html");
    loop.exec();
    return maker.property("failed").toBool() ? std::optional(maker.property("report").toString())
                                             : std::nullopt;
}

} // namespace tansaku
