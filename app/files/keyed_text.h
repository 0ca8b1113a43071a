#pragma once

// Text in lines of "key: value", of which lessons and assignments are made.

#include <QStringList>

#include <span>
#include <vector>

class QIODevice;

namespace tansaku::files {

/// A key with its value, which may go on over further lines.
struct KeyedValue {
    int line = 0;
    QString key;
    QString typed;
    /// In lower case and ASCII, for a value that is a name or a number.
    QString plain;
};

struct KeyedFormat {
    /// The first is the title, which a first line without a key is taken for.
    QStringList keys;
    /// Those whose further lines are joined with spaces.
    QStringList prose;
    /// The key whose further lines are kept as they are, up to the next key.
    QString block;
    /// The key whose further lines are all those that are indented, whatever they hold.
    QString indentedBlock = {};
    /// Those that are keys only at the start of a line. Files from before they were keys may have
    /// them at the start of an indented line of prose.
    QStringList unindented = {};
    /// With gaps for the key and the list of keys.
    QString unknownKey;
    QString missingKey;
};

/// Throws `Fault`.
std::vector<KeyedValue> readKeyed(QIODevice& device, const KeyedFormat& format);

/// Null when there is none. Throws `Fault` with `twice`, which has a gap for the key, for two.
const KeyedValue* findOnce(std::span<const KeyedValue> values, const QString& key,
                           const QString& twice);
[[noreturn]] void failChoice(const KeyedValue& value, const QString& typed,
                             const QStringList& allowed);
/// The value, if it is one of those.
QString oneOf(const KeyedValue& value, const QStringList& allowed);

} // namespace tansaku::files
