#include "app/programs/dialect.h"

#include <QJsonArray>

#include <algorithm>

namespace tansaku::programs {
namespace {

std::optional<std::int64_t> wholeNumber(const QJsonValue& value) {
    return value.isDouble() && value.toInteger(0) == value.toInteger(1)
               ? std::optional(value.toInteger())
               : std::nullopt;
}

} // namespace

std::int64_t numberIn(const QJsonObject& event, const char* key, std::int64_t lowest,
                      std::int64_t highest) {
    const std::optional<std::int64_t> number = wholeNumber(event.value(QLatin1String(key)));
    if (!number || *number < lowest || *number > highest) {
        throw Refusal(
            {TANSAKU_TR("The program sent a bad event: “%1” must be a whole number from %2 to %3."),
             {Text{key}, lowest, highest}});
    }
    return *number;
}

int choiceNumberIn(const QJsonObject& event, const char* key, int lowest, int highest,
                   Text beyond) {
    const std::optional<std::int64_t> number = wholeNumber(event.value(QLatin1String(key)));
    if (number && (*number < lowest || *number > highest)) {
        throw Refusal({beyond, {*number, lowest, highest}});
    }
    return static_cast<int>(numberIn(event, key, lowest, highest));
}

std::vector<std::int64_t> numbersIn(const QJsonValue& list) {
    const QJsonArray items = list.toArray();
    std::vector<std::int64_t> numbers;
    for (const auto& item : items) {
        if (const std::optional<std::int64_t> number = wholeNumber(item)) {
            numbers.push_back(*number);
        }
    }
    if (!list.isArray() || std::ssize(numbers) != items.size()) {
        throw Refusal(
            {TANSAKU_TR("The program sent a bad event: a list of whole numbers was expected.")});
    }
    return numbers;
}

Solution indicesIn(const QJsonValue& list, int highest, Text beyond) {
    Solution indices;
    for (const std::int64_t number : numbersIn(list)) {
        if (number < 0 || number > highest) {
            throw Unfit({beyond, {number}});
        }
        indices.push_back(static_cast<int>(number));
    }
    return indices;
}

QJsonArray listOf(const QStringList& words) {
    QJsonArray list;
    for (const QString& word : words) {
        list.append(word.toLongLong());
    }
    return list;
}

QString rowsOf(const std::vector<int>& numbers, std::size_t width) {
    QString text = numbers.empty() ? "\n" : "";
    for (std::size_t count = 0; const int number : numbers) {
        text += QString::number(number) + (++count % width == 0 ? u'\n' : u' ');
    }
    return text;
}

Solution setAt(Path path, const std::vector<int>& fixed) {
    Solution taken = fixed;
    for (const Choice choice : path) {
        if (choice.value == 1) {
            taken.push_back(choice.variable);
        }
    }
    std::ranges::sort(taken);
    taken.erase(std::ranges::unique(taken).begin(), taken.end());
    return taken;
}

bool leadsToSet(Path path, const Solution& solution, const std::vector<int>& fixed,
                const Habits& habits) {
    const auto [variable, value] = path.back();
    const int before = path.size() > 1 ? path[path.size() - 2].variable : -1;
    const auto passedOver = [&, last = variable](int member) {
        return member > before && member < last && !std::ranges::binary_search(fixed, member);
    };
    return std::ranges::binary_search(solution, variable) == (value == 1) &&
           !(habits.ascending && std::ranges::any_of(solution, passedOver));
}

std::optional<Choice> wayOnToSet(const Solution& draft, const Solution& solution,
                                 std::optional<Choice> tried, const Habits& habits) {
    if (tried && habits.leaves) {
        const int value = std::ranges::binary_search(solution, tried->variable) ? 1 : 0;
        if (value != tried->value) {
            return Choice{tried->variable, value};
        }
    }
    const auto missing = std::ranges::find_if(
        solution, [&](int member) { return !std::ranges::binary_search(draft, member); });
    return missing == solution.end() ? std::nullopt : std::optional(Choice{*missing, 1});
}

bool beginsWith(const Solution& solution, const Solution& draft) {
    return std::ranges::mismatch(draft, solution).in1 == draft.end();
}

std::optional<Choice> wayOnInSequence(const Solution& draft, const Solution& solution) {
    if (draft.size() >= solution.size()) {
        return std::nullopt;
    }
    return Choice{Choice::noVariable, solution[draft.size()]};
}

} // namespace tansaku::programs
