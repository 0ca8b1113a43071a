#include "app/programs/events/plain_answer.h"

#include <QRegularExpression>

namespace tansaku::programs {
namespace {

std::vector<QJsonObject> eventsOf(QStringList words, const Dialect& dialect,
                                  const Request& request) {
    QJsonObject done{{"event", "done"}, {"exhausted", true}};
    if (words == QStringList{"-1"}) {
        return {done};
    }
    // One solution says nothing of others.
    done["exhausted"] = request.counts() ? words.size() == 1 : optimises(request.goal);
    if (request.counts() && words.size() == 1) {
        done["count"] = words.takeFirst();
    } else if (optimises(request.goal)) {
        done["value"] = words.takeFirst().toLongLong();
    }
    if (words.isEmpty()) {
        return {done};
    }
    QJsonObject solution = dialect.plainSolution(words);
    solution["event"] = "solution";
    return {solution, done};
}

} // namespace

PlainAnswer plainAnswerIn(const QStringList& lines, const Dialect& dialect,
                          const Request& request) {
    // Python prints a list with brackets and commas.
    static const QRegularExpression separators(QStringLiteral(R"([\s,()\[\]]+)"));
    static const QRegularExpression number(QStringLiteral("^-?[0-9]+$"));
    constexpr int mostWords = 1'000'000;
    QStringList words;
    for (const QString& line : lines) {
        for (const QString& word : line.split(separators, Qt::SkipEmptyParts)) {
            if (!number.match(word).hasMatch() || words.size() == mostWords) {
                return {.nonsense = {TANSAKU_TR(
                            "The program printed something that is not part of "
                            "an answer. A plain program prints only whole numbers.")},
                        .culprit = line};
            }
            words << word;
        }
    }
    if (words.isEmpty()) {
        return {.nonsense = {TANSAKU_TR("The program printed no answer.")}};
    }
    return {eventsOf(words, dialect, request)};
}

} // namespace tansaku::programs
