#include "app/files/settings.h"

#include "app/files/fault.h"

#include <QRegularExpression>

namespace tansaku::files {

Option wholeSetting(std::string_view id, double lowest, double highest) {
    return {id, Option::Type::Integer, lowest, lowest, highest, {}, {}};
}

Option realSetting(std::string_view id, double lowest, double highest) {
    return {id, Option::Type::Real, lowest, lowest, highest, {}, {}};
}

Option namedSetting(std::string_view id, std::initializer_list<std::string_view> names) {
    Option option{id, Option::Type::OneOf, 0, 0, 0, {}, {}};
    for (const std::string_view name : names) {
        option.alternatives.push_back({name, {}});
    }
    return option;
}

QStringList listOf(const KeyedValue& value) {
    static const QRegularExpression aroundSigns(R"(\s*([=:])\s*)");
    static const QRegularExpression separator(R"([\s,;]+)");
    return QString(value.plain).replace(aroundSigns, R"(\1)").split(separator, Qt::SkipEmptyParts);
}

Settings readSettings(const KeyedValue& value, const QStringList& items,
                      std::span<const Option> known, QStringList others) {
    Settings settings;
    for (const QString& item : items) {
        const QString id = item.section('=', 0, 0);
        const auto option = std::ranges::find(known, id.toStdString(), &Option::id);
        if (option == known.end()) {
            for (const Option& each : known) {
                others << textOf(each.id);
            }
            failChoice(value, id, others);
        }
        const std::optional<double> number = option->parse(item.section('=', 1).toStdString());
        if (!number) {
            fail(value.line, translate("files", "In “%1” the value is missing or out of range."),
                 excerpt(item));
        }
        settings[id] = textOf(option->write(*number));
    }
    return settings;
}

QStringList itemsOf(const Settings& settings) {
    QStringList items;
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        items << setting.key() + '=' + setting.value();
    }
    return items;
}

} // namespace tansaku::files
