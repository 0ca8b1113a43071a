#include "app/programs/judging/mistake.h"

#include "app/files/words.h"

#include <QStringList>

namespace tansaku::programs {

QString wordsOf(const Mistake& mistake, const Puzzle& puzzle) {
    QStringList sentences;
    for (const Message& sentence : mistake.sentences) {
        sentences << files::words(sentence, namerOf(puzzle));
    }
    if (mistake.movesMade < std::ssize(mistake.moves)) {
        constexpr int mostListed = 12;
        const QString rest =
            rowsOf({mistake.moves.begin() + mistake.movesMade, mistake.moves.end()}, mostListed)
                .trimmed();
        sentences << files::fill(
            files::words(TANSAKU_TR("It had made %1 of its %2 moves, and the rest are: %3")),
            mistake.movesMade, mistake.moves.size(),
            rest.section(u'\n', 0, 0).replace(u' ', ", ") + (rest.contains(u'\n') ? " …" : "."));
    }
    return sentences.join(u' ');
}

QString wordsWithLine(const Mistake& mistake, const Puzzle& puzzle) {
    const Message where{TANSAKU_TR("See line %1."), {mistake.place.line}};
    return wordsOf(mistake, puzzle) +
           (mistake.place.line == noLine ? QString() : u' ' + files::words(where));
}

} // namespace tansaku::programs
