#include "app/studio/games/game_list.h"

#include "app/studio/games/games.h"
#include "app/studio/studio.h"

#include <algorithm>

namespace tansaku {

GameList::GameList(QObject* parent) : QObject(parent) {
    rowsModel_ = modelOf(this, &GameList::rows, &GameList::changed);
}

void GameList::setStudio(Studio* studio) {
    studio_ = studio;
    connect(&studio->games()->shelf(), &Shelf::listed, this, &GameList::refresh);
    refresh();
}

void GameList::setFinished(bool finished) {
    finished_ = finished;
    refresh();
}

void GameList::refresh() {
    if (studio_ == nullptr) {
        return;
    }
    const Shelf& shelf = studio_->games()->shelf();
    const auto reading = std::make_shared<files::Reading>();
    entries_.clear();
    for (const Shelf::Entry& entry : shelf.entries()) {
        if (entry.document.won == finished_) {
            entries_.push_back(entry);
            reading->entries.push_back({entry.document});
        }
    }
    problems_ = shelf.problems().mid(0, 3).join('\n');
    boards_.assign({}, reading);
    emit changed();
}

std::vector<GameList::Row> GameList::rows() const {
    std::vector<Row> rows;
    for (const auto& [place, document, played, unwritten] : entries_) {
        const Room& room = roomOf(document.puzzle);
        QStringList names{room.name(), document.title.simplified().left(60)};
        if (document.deal && room.dealer() != nullptr) {
            names << room.dealer()->describe(*document.deal);
        } else if (document.title.isEmpty()) {
            names << room.summary(document.puzzle);
        }
        names.removeAll(QString());
        const int moves =
            static_cast<int>(document.game.played) - (document.deal ? document.deal->opening : 0);
        rows.push_back({names.join(" · "),
                        tr("%1 · moves: %2 · hints: %3")
                            .arg(played.toString("yyyy-MM-dd hh:mm"))
                            .arg(std::max(moves, 0))
                            .arg(document.game.hints),
                        clockOf(document.game.seconds),
                        studio_->workspaceOf(room.kind()).place() == place});
    }
    return rows;
}

void GameList::open(int row) {
    if (row >= 0 && row < std::ssize(entries_)) {
        studio_->games()->open(Shelf::Entry(entries_[row]));
    }
}

void GameList::remove(int row) {
    if (row >= 0 && row < std::ssize(entries_) && !rows()[row].held) {
        studio_->games()->shelf().remove(std::shared_ptr(entries_[row].place));
    }
}

} // namespace tansaku
