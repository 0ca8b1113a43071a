// The words for a slide's stopping point, such as "second backtrack + 3".

#include "app/files/lesson.h"

#include <QRegularExpression>

namespace tansaku::files {
namespace {

const QStringList ordinals{"first", "second",  "third",  "fourth", "fifth",
                           "sixth", "seventh", "eighth", "ninth",  "tenth"};
/// In the order of the bits of `Happening`.
const QStringList events{"solution", "record", "dead end", "backtrack"};

} // namespace

std::optional<Anchor> readAnchor(const QString& words) {
    static const QRegularExpression numbered(R"(^step (\d{1,15})$)");
    static const QRegularExpression counted(
        QStringLiteral(R"(^(?:(%1)|(\d{1,6})(?:st|nd|rd|th)) (%2)(?: ?\+ ?(\d{1,15}))?$)")
            .arg(ordinals.join('|'), events.join('|')));
    const QString plain = words.toLower().remove(',').replace('-', ' ').simplified();
    if (plain == "start" || plain == "end") {
        return Anchor{.steps = plain == "end" ? Anchor::theEnd : 0};
    }
    if (const auto step = numbered.match(plain); step.hasMatch()) {
        return Anchor{.steps = step.captured(1).toULongLong()};
    }
    const auto match = counted.match(plain);
    const int occurrence =
        static_cast<int>(ordinals.indexOf(match.captured(1))) + 1 + match.captured(2).toInt();
    if (!match.hasMatch() || occurrence == 0) {
        return std::nullopt;
    }
    return Anchor{static_cast<std::uint8_t>(1U << events.indexOf(match.captured(3))), occurrence,
                  match.captured(4).toULongLong()};
}

QString writeAnchor(const Anchor& anchor) {
    if (anchor.event == 0) {
        if (anchor.steps == 0 || anchor.steps == Anchor::theEnd) {
            return anchor.steps == 0 ? "start" : "end";
        }
        return "step " + QString::number(anchor.steps);
    }
    const bool teen = anchor.occurrence % 100 / 10 == 1;
    const QString suffix =
        QStringList{"th", "st", "nd", "rd"}.value(teen ? 0 : anchor.occurrence % 10, "th");
    return ordinals.value(anchor.occurrence - 1, QString::number(anchor.occurrence) + suffix) +
           ' ' + events[std::countr_zero(anchor.event)] +
           (anchor.steps > 0 ? " + " + QString::number(anchor.steps) : QString());
}

} // namespace tansaku::files
