#include "app/views/lessons/lesson_page.h"

#include "app/views/export/exporter.h"
#include "app/views/export/svg_writing.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaProperty>

namespace tansaku {
namespace {

/// Keeps each tag of a slide's pictures once, since most of one step's are the next step's too.
class Pieces {
public:
    /// The places of the pieces that make up that file's root element.
    QJsonArray add(const QByteArray& svg) {
        std::vector<QByteArray> tags;
        for (qsizetype start = svg.indexOf("<svg"); start >= 0;) {
            const qsizetype end = svg.indexOf('<', start + 1);
            const QByteArray tag = svg.mid(start, end < 0 ? -1 : end - start);
            // Every change of pen opens a group, and most are closed again empty.
            if (tag.startsWith("</g>") && tags.back().startsWith("<g ")) {
                tags.pop_back();
            } else {
                tags.push_back(tag);
            }
            start = end;
        }
        QJsonArray places;
        for (const QByteArray& tag : tags) {
            if (!places_.contains(tag)) {
                places_.insert(tag, static_cast<int>(all_.size()));
                all_ << QString::fromUtf8(tag);
            }
            places << places_.value(tag);
        }
        return places;
    }

    [[nodiscard]] const QJsonArray& all() const { return all_; }

private:
    QHash<QByteArray, int> places_;
    QJsonArray all_;
};

QJsonArray paragraphsIn(const QString& text) {
    return QJsonArray::fromStringList(text.split('\n', Qt::SkipEmptyParts));
}

QJsonObject jsonOf(const Shot& shot, Pieces& pieces, const Look& look) {
    QJsonArray figures;
    for (const Figure& figure : shot.figures) {
        figures << QJsonArray{figure.value, figure.label};
    }
    QJsonArray panels;
    for (const PanelShot& panel : shot.panels) {
        QJsonArray angles;
        for (const PanelShot::Angle& angle : panel.angles) {
            const QByteArray svg =
                svgOfPainting(angle.picture.size(), look,
                              [&](QPainter& painter) { angle.picture.play(painter); });
            angles << QJsonObject{{"name", angle.name}, {"pieces", pieces.add(svg)}};
        }
        const QSizeF size = panel.angles.front().picture.size();
        panels << QJsonObject{{"title", panel.title},
                              {"note", panel.note},
                              {"aspect", size.width() / size.height()},
                              {"angles", angles}};
    }
    return {{"place", shot.place},    {"skipped", shot.skipped}, {"sentence", shot.sentence},
            {"mood", int{shot.mood}}, {"line", shot.line},       {"figures", figures},
            {"panels", panels}};
}

QByteArray pageResource(const QString& name) {
    QFile file(":/page/" + name);
    if (!file.open(QIODevice::ReadOnly)) {
        throw ExportProblem(file.errorString());
    }
    return file.readAll();
}

} // namespace

LessonPage::LessonPage(QString title, QString language, std::shared_ptr<const Look> look)
    : title_(std::move(title)), language_(std::move(language)), look_(std::move(look)) {}

void LessonPage::add(const SlideShots& slide) {
    Pieces pieces;
    QJsonArray shots;
    for (const Shot& shot : slide.shots) {
        shots << jsonOf(shot, pieces, *look_);
    }
    const QJsonDocument film(QJsonObject{{"pieces", pieces.all()}, {"shots", shots}});
    // Qt puts four bytes of length before the zlib stream.
    const QByteArray packed = qCompress(film.toJson(QJsonDocument::Compact)).mid(4);
    QJsonArray code;
    for (const Run::Line& line : slide.code) {
        code << QJsonObject{{"id", line.number},
                            {"words", QString(2 * line.indent, u' ') + line.words}};
    }
    QJsonArray listing;
    for (const QString& line : slide.listing) {
        const bool fresh = slide.newLines.contains(static_cast<int>(listing.size()));
        listing << QJsonObject{{"words", line}, {"fresh", fresh}};
    }
    const QStringList engine(slide.engine.isEmpty() ? 0 : 1, tr("Engine: %1").arg(slide.engine));
    slides_ << QJsonObject{{"title", slide.title},
                           {"text", paragraphsIn(slide.text)},
                           {"question", paragraphsIn(slide.question)},
                           {"answer", paragraphsIn(slide.answer)},
                           {"remarks", QJsonArray::fromStringList(engine + slide.remarks)},
                           {"listing", listing},
                           {"code", code},
                           {"opening", slide.opening},
                           {"revealed", slide.revealed},
                           {"film", QString::fromLatin1(packed.toBase64())}};
}

QByteArray LessonPage::colours() const {
    QByteArray rules = look_->card.lightness() < look_->ink.lightness() ? "color-scheme: dark;"
                                                                        : "color-scheme: light;";
    const QMetaObject& type = Look::staticMetaObject;
    for (int index = type.propertyOffset(); index < type.propertyCount(); ++index) {
        if (const QMetaProperty property = type.property(index);
            property.typeId() == QMetaType::QColor) {
            rules += QByteArray(" --") + property.name() + ": " +
                     property.read(look_.get()).value<QColor>().name().toLatin1() + ';';
        }
    }
    return ":root { " + rules + " }\n";
}

QByteArray LessonPage::finish() const {
    const QJsonObject words{
        {"previous", tr("Previous slide")},
        {"next", tr("Next")},
        {"reveal", tr("Reveal")},
        {"slide", tr("Slide")},
        {"back", tr("Step back")},
        {"forward", tr("Step forward")},
        {"play", tr("Play")},
        {"rewind", tr("Play backwards")},
        {"pause", tr("Pause")},
        {"step", tr("Step")},
        {"speed", tr("Speed")},
        {"code", tr("Algorithm")},
        {"listing", tr("Source")},
        {"keys", tr("← → slides · ↑ ↓ steps · Space plays · Shift+Space plays backwards · V turns "
                    "the view")},
        {"oldBrowser", tr("This browser is too old to show the pictures. Any from 2023 on can.")}};
    const QJsonDocument lesson(
        QJsonObject{{"title", title_}, {"words", words}, {"slides", slides_}});
    const QByteArray script = pageResource("page.js");
    const QMap<QByteArray, QByteArray> gaps{
        {"language", language_.toLatin1()},
        {"title", title_.toHtmlEscaped().toUtf8()},
        {"digest", QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64()},
        {"style", colours() + pageResource("page.css")},
        {"needsScript",
         tr("Open this file in a web browser, with JavaScript on.").toHtmlEscaped().toUtf8()},
        // Without a < in it, no text can end the element that holds it.
        {"lesson", lesson.toJson(QJsonDocument::Compact).replace('<', "\\u003c")},
        {"script", script}};
    // In one pass, so that what fills a gap is never searched for gaps.
    QByteArray page;
    bool isGap = false;
    for (const QByteArray& part : pageResource("page.html").split('@')) {
        page += isGap ? gaps.value(part) : part;
        isGap = !isGap;
    }
    return page;
}

} // namespace tansaku
