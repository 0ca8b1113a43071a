// What is taken away of a view of queens: the settings that a slide keeps, and a page's pictures.

#include "app/queens/studio/cube/cube_drawing.h"
#include "app/queens/studio/queens_legend.h"
#include "app/queens/studio/queens_view_state.h"
#include "app/views/tree/key_row.h"

namespace tansaku {
namespace {

/// Each in the order of its enumeration.
const QStringList shadingIds{"attacks", "attackers", "cost", "none"};
const QStringList cameraIds{"corner", "front", "top"};

KeyRow::Entry entryOf(const QueensLegend::Key& key) {
    const QString words = key.to.isEmpty()
                              ? (key.from + ' ' + key.name).trimmed()
                              : QueensLegend::tr("%1: %2 to %3").arg(key.name, key.from, key.to);
    return {words, [key](QPainter& painter, const Look& look, QPointF centre) {
                const qreal side = look.scaled(13);
                QRectF stripe(centre - QPointF(side / 2, side / 2), QSizeF(side, side));
                const bool filled = key.fills.front().alpha() > 0;
                painter.setPen(filled ? QPen(look.faint) : Qt::NoPen);
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(stripe);
                stripe.setWidth(side / static_cast<qreal>(key.fills.size()));
                for (const QColor& fill : key.fills) {
                    painter.fillRect(stripe, fill);
                    stripe.translate(stripe.width(), 0);
                }
                if (key.glyph >= 0) {
                    drawGlyph(painter, static_cast<Glyph>(key.glyph), centre,
                              side * (filled ? 0.3 : 0.9), key.ink);
                }
            }};
}

/// Draws the legend at the foot of the frame, and returns the frame that is left.
BoardFrame aboveLegend(QPainter& painter, const BoardFrame& frame, bool dotted) {
    std::vector<KeyRow::Entry> entries;
    const QStringList rays{QueensLegend::tr("along an axis"), QueensLegend::tr("across a face"),
                           QueensLegend::tr("through space")};
    for (int index = 0; isCube(*frame.scene.puzzle) && index < rays.size(); ++index) {
        const auto family = static_cast<queens::RayFamily>(index);
        if ((cubeSettingsOf(frame).directions & directionsOfFamilies(1 << index)) == 0) {
            continue;
        }
        entries.push_back(entryOf({rays[index],
                                   {Qt::transparent},
                                   static_cast<int>(glyphOf(family)),
                                   familyColour(frame.look, family)}));
    }
    std::ranges::transform(QueensLegend().keysOf(frame, dotted), std::back_inserter(entries),
                           entryOf);
    const KeyRow key(entries, frame.look, frame.area.width());
    // There is always room for two rows, or the board would jump as keys come and go.
    const qreal height = std::max(key.height(), frame.look.scaled(40));
    key.paint(painter, frame.look, frame.area.bottomLeft() - QPointF(0, height));
    BoardFrame rest = frame;
    rest.window = rest.area = frame.area.adjusted(0, 0, 0, -height - frame.look.scaled(4));
    return rest;
}

} // namespace

files::Settings QueensViewState::kept() const {
    files::Settings kept;
    const auto keep = [&](bool differs, const QString& id, const QString& value) {
        if (differs) {
            kept[id] = value;
        }
    };
    keep(settings_.shading != Shading::Attacks, "shading", shadingIds.at(shading()));
    keep(settings_.chessNames && offersChessNames(), "names", "chess");
    if (puzzle_.dimensions != 3) {
        return kept;
    }
    using enum CubeCamera::Place;
    kept["cube"] = apart() ? "layers" : "whole";
    keep(axis() != 2, "axis", QChar(axisLetter(axis())));
    keep(settings_.directions != CubeSettings{}.directions, "rays",
         QString::number(settings_.directions));
    keep(camera_.place == Front || camera_.place == Top, "camera",
         cameraIds.value(static_cast<int>(camera_.place)));
    keep(camera_.place == AlongRay, "along", QString::number(camera_.ray.code));
    if (camera_.place == ByHand) {
        const Orbit& orbit = camera_.turned;
        kept["yaw"] = QString::number(qRound(std::remainder(orbit.yaw, 360)));
        kept["pitch"] = QString::number(qRound(orbit.pitch));
        keep(orbit.zoom > 1, "zoom", QString::number(orbit.zoom, 'f', 2));
        keep(orbit.zoom > 1, "right", QString::number(orbit.aim.x(), 'f', 2));
        keep(orbit.zoom > 1, "down", QString::number(orbit.aim.y(), 'f', 2));
    }
    return kept;
}

void QueensViewState::restore(const files::Settings& kept) {
    settings_.shading = static_cast<Shading>(shadingIds.indexOf(kept.value("shading", "attacks")));
    settings_.chessNames = kept.value("names") == u"chess";
    settings_.axis = kept.value("axis", "z").at(0).toLatin1() - 'x';
    settings_.layer = settings_.layerOf(puzzle_, anchor_);
    settings_.directions =
        (kept.contains("rays") ? kept["rays"].toInt() : -1) & directionsOfFamilies(7);
    apart_ = kept.contains("cube") ? std::optional(kept["cube"] == u"layers") : std::nullopt;
    camera_ = {static_cast<CubeCamera::Place>(cameraIds.indexOf(kept.value("camera", "corner")))};
    settings_.sighted = {kept.value("along", "-1").toInt()};
    if (settings_.sighted.valid()) {
        camera_ = {CubeCamera::Place::AlongRay, settings_.sighted};
        apart_ = false;
    } else if (kept.contains("yaw") || kept.contains("pitch") || kept.contains("zoom")) {
        const Orbit usual = Orbit::corner(apart(), axis());
        const auto number = [&](const QString& id, float otherwise) {
            return kept.contains(id) ? kept[id].toFloat() : otherwise;
        };
        camera_ = {.place = CubeCamera::Place::ByHand,
                   .turned = {number("yaw", usual.yaw),
                              number("pitch", usual.pitch),
                              number("zoom", 1),
                              {number("right", 0), number("down", 0)}}};
    }
    restored_ = std::make_shared<const CubeCamera>(camera_);
    emit boardChanged();
    emit changed();
}

std::vector<ViewState::Angle> QueensViewState::angles() const {
    const Angle flat{tr("Flat"), [](QPainter& painter, const BoardFrame& frame) {
                         BoardPainter::of(aboveLegend(painter, frame, false))->paint(painter);
                     }};
    if (puzzle_.dimensions != 3) {
        return {flat};
    }
    const auto seen = [](const QString& name, const CubeCamera& camera, bool apart) {
        return Angle{name, [=](QPainter& painter, const BoardFrame& whole) {
                         const bool large =
                             showsOneLayer(std::get<queens::Puzzle>(*whole.scene.puzzle));
                         const BoardFrame frame = aboveLegend(painter, whole, !apart && !large);
                         Orbit orbit = camera.orbit(frame, apart);
                         // It is never turned, so it needs no room to turn in.
                         orbit.snug = orbit.zoom > 1 ? orbit.snug : 1;
                         drawCube(painter, frame, orbit);
                     }};
    };
    const auto turned = [](float yaw, float pitch) {
        return CubeCamera{.place = CubeCamera::Place::ByHand, .turned = {yaw, pitch}};
    };
    const Orbit corner;
    const bool usual = camera_.place == CubeCamera::Place::Corner;
    return {seen(usual ? (apart() ? tr("Layers") : tr("Cube")) : tr("Slide"), camera_, apart()),
            apart() ? seen(tr("Cube"), {}, false) : seen(tr("Layers"), {}, true),
            seen(tr("Side"), turned(corner.yaw - 90, corner.pitch), false),
            seen(tr("Above"), turned(corner.pitch, 62), false), flat};
}

} // namespace tansaku
