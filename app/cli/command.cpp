#include "app/cli/command.h"

#include <QRegularExpression>

namespace tansaku::cli {

QStringList Arguments::all(const std::string& name) const {
    return has(name) ? values_.at(name) : QStringList();
}

QString Arguments::text(const std::string& name) const {
    return has(name) ? values_.at(name).back() : QString();
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t lowest,
                                               std::uint64_t highest) const {
    if (!has(name)) {
        return std::nullopt;
    }
    bool valid = false;
    const std::uint64_t value = text(name).toULongLong(&valid);
    if (!valid || value < lowest || value > highest) {
        throw UsageError(fill(translate("cli", "%1 takes a whole number from %2 to %3, not “%4”."),
                              textOf(name), lowest, highest, text(name)));
    }
    return value;
}

std::vector<std::int64_t> Arguments::numbers(const std::string& name) const {
    static const QRegularExpression separators(QStringLiteral(R"([\s,;{}\[\]]+)"));
    std::vector<std::int64_t> values;
    const QString typed = text(name).normalized(QString::NormalizationForm_KC);
    for (const QString& piece : typed.split(separators, Qt::SkipEmptyParts)) {
        bool valid = false;
        values.push_back(piece.toLongLong(&valid));
        if (!valid) {
            throw UsageError(
                fill(translate("cli", "%1 takes whole numbers between commas, not “%2”."),
                     textOf(name), piece));
        }
    }
    return values;
}

std::optional<int> Arguments::choice(const std::string& name, const QStringList& choices) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const qsizetype found = choices.indexOf(text(name).toLower());
    if (found < 0) {
        throw UsageError(fill(translate("cli", "%1 cannot be “%2” here. The choices are: %3."),
                              textOf(name), text(name), choices.join(u", ")));
    }
    return static_cast<int>(found);
}

std::optional<std::pair<int, int>> Arguments::widthAndHeight(const std::string& name) const {
    if (!has(name)) {
        return std::nullopt;
    }
    static const QRegularExpression pattern("^\\s*([0-9]{1,6})\\s*(?:[xX×]\\s*([0-9]{1,6})\\s*)?$");
    const QRegularExpressionMatch match = pattern.match(text(name));
    if (!match.hasMatch()) {
        throw UsageError(fill(translate("cli", "%1 takes a size such as 9 or 6x4, not “%2”."),
                              textOf(name), text(name)));
    }
    return std::pair{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
}

std::optional<PuzzleKind> Arguments::puzzle() const {
    return chosen("PUZZLE", puzzleKinds, kindId);
}

} // namespace tansaku::cli
