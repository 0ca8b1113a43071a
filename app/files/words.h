#pragma once

#include "engine/search/text.h"

#include <QString>

namespace tansaku::files {

inline QString textOf(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text.begin(), text.end()));
}

/// An engine's template in the reader's language.
QString words(Text text);
/// An engine's sentence in the reader's language. Without a namer, cells stay numbers.
QString words(const Message& message, const Namer& namer = {});

/// `QCoreApplication::translate`, under the name that `lupdate` looks for.
QString translate(const char* context, const char* source);

/// A user's text on one line, with nothing in it that a terminal would obey.
QString harmless(const QString& text);

/// Fills all the gaps of a template in one pass, so that a user's text is never searched for gaps.
template <class... Gaps> QString fill(const QString& pattern, const Gaps&... gaps) {
    if constexpr (sizeof...(Gaps) == 0) {
        return pattern;
    } else {
        return pattern.arg(QStringLiteral("%1").arg(gaps)...);
    }
}

} // namespace tansaku::files
