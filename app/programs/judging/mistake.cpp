#include "app/programs/judging/mistake.h"

#include "app/files/words.h"

#include <QStringList>

namespace tansaku::programs {

QString wordsOf(const Mistake& mistake, const Puzzle& puzzle) {
    QStringList sentences;
    for (const Message& sentence : mistake.sentences) {
        sentences << files::words(sentence, namerOf(puzzle));
    }
    if (!mistake.moves.empty()) {
        constexpr int mostListed = 12;
        const QString moves = rowsOf(mistake.moves, mostListed).trimmed();
        sentences << files::fill(
            files::words(TANSAKU_TR("From that node, these moves solve it: %1.")),
            moves.section(u'\n', 0, 0) + (moves.contains(u'\n') ? " …" : ""));
    }
    return sentences.join(u' ');
}

QString wordsWithLine(const Mistake& mistake, const Puzzle& puzzle) {
    const Message where{TANSAKU_TR("See line %1."), {mistake.place.line}};
    return wordsOf(mistake, puzzle) +
           (mistake.place.line == noLine ? QString() : u' ' + files::words(where));
}

} // namespace tansaku::programs
