#include "app/studio/workspace.h"

#include "app/files/words.h"
#include "app/studio/documents/library.h"
#include "app/studio/games/dealer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tansaku {
namespace {

/// A built-in puzzle's title and notes are true of that puzzle alone, so they go and come back with
/// it. What a person wrote stays.
void followLibrary(files::Document& document, const Puzzle& before,
                   const std::optional<files::Document>& kept) {
    if (!kept || (kept->puzzle != before && kept->puzzle != document.puzzle)) {
        return;
    }
    for (const BuiltIn& builtIn : builtInPuzzles()) {
        for (const auto words : {&files::Document::title, &files::Document::notes}) {
            const QString& own = builtIn.document.*words;
            if (builtIn.document.puzzle == before && document.*words == own) {
                (document.*words).clear();
            } else if (builtIn.document.puzzle == document.puzzle && (*kept).*words == own &&
                       (document.*words).isEmpty()) {
                document.*words = own;
            }
        }
    }
}

} // namespace

Workspace::Workspace(files::Document document, QObject* parent)
    : QObject(parent), choice_(kindOf(document.puzzle), this) {
    connect(this, &Workspace::puzzleChanged, this, &Workspace::changed);
    connect(this, &Workspace::puzzleChanged, this, [this] { choice_.setOwnPuzzle(puzzle()); });
    connect(this, &Workspace::gameChanged, this, &Workspace::changed);
    load(std::move(document));
    // The goal decides whether the game is still the one that was dealt.
    connect(&choice_, &EngineChoice::changed, this, &Workspace::changed);
    stages_ = room()->makeStages(*this);
}

void Workspace::setPlace(std::shared_ptr<ShelfPlace> place) {
    place_ = std::move(place);
    emit changed();
}

bool Workspace::playsItsDeal() const {
    const Dealer* dealer = room()->dealer();
    return document_.deal && dealer != nullptr &&
           dealer->goalOf(*document_.deal).value_or(choice_.goal()) == choice_.goal();
}

QString Workspace::dealName() const {
    return playsItsDeal() ? room()->dealer()->describe(*document_.deal) : QString();
}

std::size_t Workspace::opening() const {
    return std::min<std::size_t>(document_.deal ? document_.deal->opening : 0, game().moves.size());
}

bool Workspace::modified() const {
    if (place_ && !place_->failed && path().isEmpty()) {
        return false;
    }
    // Neither a ticking clock nor a different view is work that anyone would miss.
    const std::optional<files::Document>& kept = origin_->kept;
    return !kept || kept->puzzle != puzzle() || kept->title != title() || kept->notes != notes() ||
           kept->game.played != game().played ||
           !std::equal(game().moves.begin(), game().moves.begin() + static_cast<int>(game().played),
                       kept->game.moves.begin());
}

bool Workspace::hasManualEdits() const {
    const files::Document kept = origin_->kept.value_or(files::Document{});
    const bool reworded = (!title().isEmpty() && title() != kept.title) ||
                          (!notes().isEmpty() && notes() != kept.notes);
    return modified() && (drawn_ || game().played > 0 || reworded || !fileName().isEmpty());
}

QString Workspace::caption() const {
    if (fileName().isEmpty()) {
        const QString unnamed = playsItsDeal() ? dealName() : tr("Untitled");
        return title().isEmpty() ? unnamed : title();
    }
    const QString name = origin_->kept ? fileName() : tr("%1 (restored)").arg(fileName());
    return title().isEmpty() ? name : name + " – " + title();
}

QString Workspace::suggestedName() const {
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|\p{C}]|^\.+)"));
    constexpr int longest = 60;
    const QString name = fileName().isEmpty() ? title() : QFileInfo(fileName()).completeBaseName();
    const QString fit = name.left(longest).replace(unfit, " ").simplified();
    return fit.isEmpty() ? files::textOf(kindId(room()->kind())) : fit;
}

void Workspace::setTitle(const QString& title) {
    document_.title = title;
    emit changed();
}

void Workspace::setNotes(const QString& notes) {
    document_.notes = notes;
    emit changed();
}

void Workspace::reword(const QString& title, const QString& notes) {
    if (auto& kept = origin_->kept;
        kept && kept->title == document_.title && kept->notes == document_.notes) {
        kept->title = document_.title = title;
        kept->notes = document_.notes = notes;
        emit changed();
    }
}

void Workspace::load(files::Document document, Origin origin, bool unsaved) {
    document_ = std::move(document);
    origin.kept = unsaved ? std::nullopt : std::optional(document_);
    place_ = std::move(origin.place);
    origin_ = std::make_shared<Origin>(std::move(origin));
    drawn_ = unsaved;
    earlier_.clear();
    later_.clear();
    emit puzzleChanged();
    if (document_.view) {
        choice_.restore(*document_.view);
    }
}

void Workspace::begin(const Puzzle& puzzle) {
    later_ = {{puzzle, {}, false, std::make_shared<Origin>()}};
    switchDraft(later_, earlier_);
}

bool Workspace::draw(const Puzzle& puzzle, Edit edit) {
    try {
        validate(puzzle);
    } catch (const Refusal& refusal) {
        emit refused(files::words(refusal.message()));
        return false;
    }
    if (puzzle != document_.puzzle) {
        later_ = {{puzzle, {}, edit == Edit::Shape ? drawn_ : edit == Edit::Cells, origin_}};
        switchDraft(later_, earlier_);
    }
    return true;
}

void Workspace::switchDraft(std::vector<Draft>& from, std::vector<Draft>& to) {
    to.push_back({std::move(document_.puzzle), std::move(document_.game), drawn_, origin_, title(),
                  notes(), document_.deal, document_.won, place_});
    Draft next = std::move(from.back());
    from.pop_back();
    document_.puzzle = std::move(next.puzzle);
    document_.game = std::move(next.game);
    document_.deal = next.deal;
    document_.won = next.won;
    place_ = next.place;
    document_.view.reset();
    drawn_ = next.drawn;
    if (next.origin == origin_) {
        followLibrary(document_, to.back().puzzle, origin_->kept);
    } else {
        origin_ = next.origin;
        document_.title = next.title;
        document_.notes = next.notes;
    }
    emit puzzleChanged();
}

void Workspace::play(Move move) {
    if (!move.empty()) {
        document_.game.play(std::move(move));
        document_.won = false;
        emit gameChanged();
    }
}

void Workspace::rewindGame(std::size_t played) {
    document_.game.played = std::clamp(played, opening(), game().moves.size());
    document_.won = false;
    emit gameChanged();
}

void Workspace::setGameTotals(std::int64_t seconds, int hints) {
    document_.game.seconds = seconds;
    document_.game.hints = hints;
    emit totalsChanged();
}

void Workspace::markWon() {
    if (!std::exchange(document_.won, true)) {
        emit changed();
        emit won();
    }
}

bool Workspace::canUndo(History history) const {
    return history == History::Drawing ? !earlier_.empty() : game().played > opening();
}

bool Workspace::canRedo(History history) const {
    return history == History::Drawing ? !later_.empty() : game().played < game().moves.size();
}

void Workspace::undo(History history) {
    if (!canUndo(history)) {
        return;
    }
    if (history == History::Drawing) {
        switchDraft(earlier_, later_);
    } else {
        rewindGame(game().played - 1);
    }
}

void Workspace::redo(History history) {
    if (!canRedo(history)) {
        return;
    }
    if (history == History::Drawing) {
        switchDraft(later_, earlier_);
    } else {
        rewindGame(game().played + 1);
    }
}

} // namespace tansaku
