#pragma once

#include "app/files/fault.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace tansaku::files {

/// A value of a native file that knows its key, so that its `Fault` can say what is wrong with it.
class Field {
public:
    Field(const QString& file, QString key, QJsonValue value)
        : file_(&file), key_(std::move(key)), value_(std::move(value)) {}

    [[nodiscard]] bool present() const { return !value_.isUndefined() && !value_.isNull(); }
    [[nodiscard]] int line() const {
        const qsizetype place = std::max<qsizetype>(file_->indexOf(u'"' + key_ + u'"'), 0);
        return static_cast<int>(QStringView(*file_).first(place).count(u'\n')) + 1;
    }
    void require(bool condition) const {
        if (!condition) {
            fail(line(),
                 present() ? translate("files", "“%1” holds a value that does not fit.")
                           : translate("files", "“%1” is missing."),
                 excerpt(key_));
        }
    }

    [[nodiscard]] Field operator[](const QString& key) const {
        require(value_.isObject());
        return {*file_, key, value_[key]};
    }
    [[nodiscard]] Field operator[](const char* key) const {
        return (*this)[QString::fromUtf8(key)];
    }
    [[nodiscard]] QStringList keys() const {
        require(!present() || value_.isObject());
        return value_.toObject().keys();
    }
    /// None when the list is left out.
    [[nodiscard]] std::vector<Field> items() const {
        require(!present() || value_.isArray());
        std::vector<Field> fields;
        for (const auto& item : value_.toArray()) {
            fields.emplace_back(*file_, key_, item);
        }
        return fields;
    }
    [[nodiscard]] QString text() const {
        require(value_.isString());
        return value_.toString();
    }
    [[nodiscard]] bool flag() const {
        require(value_.isBool());
        return value_.toBool();
    }
    [[nodiscard]] std::int64_t wide() const {
        require(value_.isDouble() && value_.toInteger(0) == value_.toInteger(1));
        return value_.toInteger();
    }
    [[nodiscard]] int number(int lowest = 0, int highest = std::numeric_limits<int>::max()) const {
        require(wide() >= lowest && wide() <= highest);
        return static_cast<int>(wide());
    }
    /// A number, or a decimal string where JSON's numbers would lose digits.
    [[nodiscard]] std::uint64_t natural() const {
        bool valid = value_.isString() || wide() >= 0;
        const std::uint64_t result = value_.isString() ? text().toULongLong(&valid) : wide();
        require(valid);
        return result;
    }
    [[nodiscard]] std::vector<int> numbers() const {
        std::vector<int> result;
        for (const Field& item : items()) {
            result.push_back(item.number());
        }
        return result;
    }

private:
    const QString* file_;
    QString key_;
    QJsonValue value_;
};

} // namespace tansaku::files
