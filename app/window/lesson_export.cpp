#include "app/window/lesson_export.h"

#include "app/views/lessons/takeaway_maker.h"

#include <QEventLoop>

namespace tansaku {

std::optional<QString> exportLesson(Studio& studio, const QString& path) {
    Colours chosen;
    chosen.setName(studio.preferences()->theme);
    TakeawayMaker maker;
    maker.classroom = studio.classroom();
    maker.look = &chosen;
    maker.language = studio.language();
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
