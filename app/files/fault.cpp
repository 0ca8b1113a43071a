#include "app/files/fault.h"

namespace tansaku::files {

QString excerpt(QStringView text) {
    constexpr int longest = 30;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown) {
        character = character.isPrint() ? character : QChar(QChar::ReplacementCharacter);
    }
    return text.size() > longest ? shown + u'…' : shown;
}

Fault notUnderstood(QStringView text, int line) {
    return {line,
            fill(translate("files", "“%1” looks like puzzle data, but Tansaku does not understand "
                                    "it. If it is only a remark, remove it or make it a comment."),
                 excerpt(text.trimmed()))};
}

void validateAt(int line, const Puzzle& puzzle) {
    try {
        validate(puzzle);
    } catch (const Refusal& refusal) {
        throw Fault(line, words(refusal.message()));
    }
}

} // namespace tansaku::files
