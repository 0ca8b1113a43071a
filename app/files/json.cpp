#include "app/files/json.h"

#include "app/files/fault.h"
#include "app/files/limits.h"

#include <QJsonDocument>

namespace tansaku::files {

QJsonValue exactJson(Count count) {
    if (!isExactInJson(count)) {
        return QString::fromStdString(toDecimal(count));
    }
    return static_cast<qint64>(count);
}

QJsonArray numbersJson(const std::vector<int>& numbers) {
    QJsonArray array;
    for (const int number : numbers) {
        array.append(number);
    }
    return array;
}

void refuseHugeJson(const QString& text) {
    if (text.count(u',') + text.count(u'[') + text.count(u'{') > limits::values) {
        fail(1, translate("files", "This file is over the limit of %1 values."), limits::values);
    }
}

QByteArray compact(const QJsonValue& value) {
    // Qt writes only arrays and objects, so the value goes inside brackets that are then cut off.
    QJsonArray wrapper;
    wrapper.append(value);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace tansaku::files
