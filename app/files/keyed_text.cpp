#include "app/files/keyed_text.h"

#include "app/files/fault.h"
#include "app/files/source.h"

#include <QRegularExpression>

namespace tansaku::files {

std::vector<KeyedValue> readKeyed(QIODevice& device, const KeyedFormat& format) {
    static const QRegularExpression opening(R"(^(\s*)([A-Za-z]+)\s*:)");
    std::vector<KeyedValue> values;
    Source source(device);
    for (Line line; source.next(line);) {
        const auto match = opening.match(line.text);
        const QString key = match.captured(2).toLower();
        const bool blank = line.text.trimmed().isEmpty();
        const bool indented = blank || line.text.front().isSpace();
        const auto within = [&](const QString& block) {
            return !values.empty() && values.back().key == block;
        };
        const bool isKey =
            format.keys.contains(key) &&
            !(indented && (format.unindented.contains(key) || within(format.indentedBlock)));
        if (isKey) {
            values.push_back({line.number, key, line.typed.mid(match.capturedEnd()),
                              line.text.mid(match.capturedEnd()).toLower()});
        } else if (match.hasMatch() && !indented) {
            fail(line.number, format.unknownKey, excerpt(key), format.keys.join(", "));
        } else if (within(format.block) || (indented && within(format.indentedBlock))) {
            values.back().typed += '\n' + line.typed;
        } else if (blank || isComment(line.text)) {
            continue;
        } else if (values.empty()) {
            values.push_back({line.number, format.keys.front(), line.typed, {}});
        } else if (format.prose.contains(values.back().key)) {
            values.back().typed += ' ' + line.typed;
        } else {
            fail(line.number, format.missingKey);
        }
    }
    return values;
}

const KeyedValue* findOnce(std::span<const KeyedValue> values, const QString& key,
                           const QString& twice) {
    const KeyedValue* found = nullptr;
    for (const KeyedValue& value : values) {
        if (value.key == key && std::exchange(found, &value) != nullptr) {
            fail(value.line, twice, key);
        }
    }
    return found;
}

void failChoice(const KeyedValue& value, const QString& typed, const QStringList& allowed) {
    fail(value.line, translate("files", "“%1” is not known here. Choose from: %2."), excerpt(typed),
         allowed.join(", "));
}

QString oneOf(const KeyedValue& value, const QStringList& allowed) {
    if (!allowed.contains(value.plain.trimmed())) {
        failChoice(value, value.plain.trimmed(), allowed);
    }
    return value.plain.trimmed();
}

} // namespace tansaku::files
