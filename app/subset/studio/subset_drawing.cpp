#include "app/subset/studio/subset_drawing.h"

#include <QRegularExpression>

namespace tansaku {

QString SubsetDrawing::items() const {
    QStringList numbers;
    for (const std::int64_t item : puzzle().items) {
        numbers << QString::number(item);
    }
    return numbers.join(", ");
}

std::optional<std::int64_t> SubsetDrawing::numberFrom(const QString& typed) {
    bool valid = false;
    const std::int64_t number = typed.normalized(QString::NormalizationForm_KC).toLongLong(&valid);
    if (!valid) {
        say(tr("“%1” is not a whole number, so nothing has changed.").arg(typed.left(30)), Bad);
    }
    return valid ? std::optional(number) : std::nullopt;
}

void SubsetDrawing::setItems(const QString& typed) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,;、{}()\[\]]+)"));
    subset::Puzzle edited{{}, puzzle().target};
    for (const QString& word :
         typed.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts)) {
        const std::optional<std::int64_t> item = numberFrom(word);
        if (!item) {
            return;
        }
        edited.items.push_back(*item);
    }
    narrate();
    workspace().draw(edited);
}

void SubsetDrawing::setTarget(const QString& typed) {
    if (const std::optional<std::int64_t> target = numberFrom(typed)) {
        narrate();
        workspace().draw(subset::Puzzle{puzzle().items, *target});
    }
}

void SubsetDrawing::addItem() {
    subset::Puzzle edited = puzzle();
    edited.items.push_back(1);
    if (workspace().draw(edited)) {
        moveCursor({static_cast<int>(edited.items.size()) - 1}, false);
    }
}

void SubsetDrawing::removeItem() {
    subset::Puzzle edited = puzzle();
    if (edited.items.empty()) {
        return;
    }
    const int last = static_cast<int>(edited.items.size()) - 1;
    const int item = pointer().cursor.valid() ? pointer().cursor.index : last;
    edited.items.erase(edited.items.begin() + item);
    workspace().draw(edited);
    moveCursor({std::min(item, last - 1)}, false);
}

void SubsetDrawing::type(const QString& digits) {
    Pointer typed = pointer();
    typed.typing = digits;
    subset::Puzzle edited = puzzle();
    edited.items[typed.cursor.index] = digits.toLongLong();
    if (workspace().draw(edited)) {
        setPointer(typed);
    }
}

bool SubsetDrawing::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Insert) {
        addItem();
    } else if (event.key() == Qt::Key_Backspace && pointer().typing.size() > 1) {
        type(pointer().typing.chopped(1));
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        removeItem();
    } else if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9 && pointer().cursor.valid()) {
        type(pointer().typing + QChar(event.key()));
    } else {
        return false;
    }
    return true;
}

void SubsetDrawing::refresh() {
    Pointer settled = pointer();
    settled.typing.clear();
    setPointer(settled);
    show(Scene::of(puzzle(), Scene::Use::Draw));
}

void SubsetDrawing::narrate() {
    say(tr("Which items add up to the target? Click an item and type to change it."));
}

} // namespace tansaku
