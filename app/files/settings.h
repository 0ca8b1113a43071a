#pragma once

// Lists such as "clock=nodes, limit=3", in which a slide keeps what is not its search.

#include "app/files/keyed_text.h"
#include "engine/search/options.h"

#include <QMap>

namespace tansaku::files {

/// By id, each as `Option::write` gives it. Only what is not the usual is here.
using Settings = QMap<QString, QString>;

Option wholeSetting(std::string_view id, double lowest, double highest);
Option realSetting(std::string_view id, double lowest, double highest);
Option namedSetting(std::string_view id, std::initializer_list<std::string_view> names);

/// The items of a value, whatever separates them.
QStringList listOf(const KeyedValue& value);
/// Reads "id=value" items. `others` are the ids that the caller has taken out, for the message.
/// Throws `Fault`.
Settings readSettings(const KeyedValue& value, const QStringList& items,
                      std::span<const Option> known, QStringList others = {});
QStringList itemsOf(const Settings& settings);

} // namespace tansaku::files
