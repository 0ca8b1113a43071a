#include "app/studio/games/games.h"

#include "app/files/words.h"
#include "app/studio/studio.h"

#include <QMetaEnum>
#include <QRandomGenerator>

#include <algorithm>

namespace tansaku {
namespace {

QStringList namesOf(const Dealer::Options& options) {
    QStringList names;
    std::ranges::transform(options, std::back_inserter(names), &Dealer::Option::name);
    return names;
}

/// Short enough to be read out.
std::uint64_t freshSeed() {
    return QRandomGenerator::global()->bounded(100'000, 1'000'000);
}

QString idOf(const Room& room) {
    return files::textOf(kindId(room.kind()));
}

/// A record belongs to the deal and not to its rung, so that the ladder can grow.
QString recordName(const files::Deal& deal) {
    return QString("won-%1-%2-%3").arg(deal.grade, deal.size, QString::number(deal.seed));
}

} // namespace

Games::Games(Studio& studio) : QObject(&studio), studio_(studio), shelf_(studio.workspaces()) {
    const auto complain = [this](const QString& message) { studio_.notify(message, Stage::Bad); };
    ladderModel_ = modelOf(this, &Games::ladder, &Games::changed);
    connect(&task_, &BackgroundTask::busyChanged, this, &Games::changed);
    connect(&task_, &BackgroundTask::failed, this, complain);
    connect(&shelf_, &Shelf::failed, this, complain);
    connect(&studio, &Studio::switched, this, [this] {
        // Whoever has gone elsewhere does not want to be fetched back by a slow deal.
        task_.cancel();
        remember("room", idOf(*studio_.room()));
        remember("mode", QMetaEnum::fromType<Studio::Mode>().valueToKey(
                             std::min(studio_.mode(), Studio::WatchMode)));
        emit changed();
    });
    for (Workspace* workspace : studio.workspaces()) {
        connect(workspace, &Workspace::puzzleChanged, this, &Games::changed);
        connect(workspace, &Workspace::won, this, [this, workspace] { noteWin(*workspace); });
    }
}

void Games::start(const QString& folder, bool resume) {
    settings_ = std::make_unique<QSettings>(folder + "/settings.ini", QSettings::IniFormat);
    memory_.clear();
    for (const QString& key : settings_->allKeys()) {
        memory_[key] = settings_->value(key);
    }
    const QVariantMap last = memory_;
    shelf_.start(folder, resume);
    for (const Workspace* workspace : studio_.workspaces()) {
        rememberSettingsOf(*workspace);
    }
    const std::optional<PuzzleKind> kind = kindFromId(last["room"].toString().toStdString());
    const int mode = QMetaEnum::fromType<Studio::Mode>().keyToValue(last["mode"].toByteArray());
    if (resume && kind && mode >= 0) {
        studio_.setKind(*kind);
        studio_.setMode(static_cast<Studio::Mode>(mode));
    }
    emit changed();
}

void Games::rememberSettingsOf(const Workspace& workspace) {
    Play* play = workspace.playStage();
    const Room* room = workspace.room();
    for (const char* name : play != nullptr ? play->settingNames() : std::vector<const char*>{}) {
        if (const QVariant value = recall(*room, name); value.isValid()) {
            play->setProperty(name, value);
        }
        connect(play, &Play::changed, this,
                [=, this] { remember(*room, name, play->property(name).toString()); });
    }
}

QVariant Games::recall(const Room& room, const QString& name) const {
    return memory_.value(idOf(room) + '/' + name);
}

void Games::remember(const Room& room, const QString& name, const QVariant& value) {
    remember(idOf(room) + '/' + name, value);
}

void Games::remember(const QString& key, const QVariant& value) {
    if (std::exchange(memory_[key], value) != value && settings_) {
        settings_->setValue(key, value);
    }
}

const Dealer* Games::dealer() const {
    return studio_.room()->dealer();
}

files::Deal Games::chosen() const {
    files::Deal deal = dealer()->usual();
    const QString size = recall(*studio_.room(), "size").toString();
    deal.size = Dealer::indexOf(dealer()->sizes(), size) < 0 ? deal.size : size;
    const QVariant grade = recall(*studio_.room(), "grade");
    deal.grade = grade.isValid() ? grade.toString() : deal.grade;
    // A small size lacks the higher grades, and gets the highest that it has.
    const Dealer::Options grades = dealer()->grades(deal.size);
    deal.grade = Dealer::indexOf(grades, deal.grade) < 0 ? grades.back().id : deal.grade;
    return deal;
}

QStringList Games::sizeNames() const {
    return dealer() == nullptr ? QStringList() : namesOf(dealer()->sizes());
}

QStringList Games::gradeNames() const {
    return dealer() == nullptr ? QStringList() : namesOf(dealer()->grades(chosen().size));
}

int Games::size() const {
    return dealer() == nullptr ? -1 : Dealer::indexOf(dealer()->sizes(), chosen().size);
}

int Games::grade() const {
    return dealer() == nullptr ? -1
                               : Dealer::indexOf(dealer()->grades(chosen().size), chosen().grade);
}

void Games::setSize(int index) {
    if (index >= 0 && index < sizeNames().size()) {
        remember(*studio_.room(), "size", dealer()->sizes()[index].id);
        emit changed();
    }
}

void Games::setGrade(int index) {
    if (index >= 0 && index < gradeNames().size()) {
        remember(*studio_.room(), "grade", dealer()->grades(chosen().size)[index].id);
        emit changed();
    }
}

void Games::newGame() {
    dealSeed(QString::number(freshSeed()));
}

void Games::dealSeed(const QString& seed) {
    if (dealer() != nullptr) {
        files::Deal wanted = chosen();
        wanted.seed = seed.toULongLong();
        deal(wanted);
    }
}

void Games::dealOther(const QString& grade, const QString& size) {
    deal({grade, size, freshSeed()});
}

void Games::deal(const files::Deal& deal) {
    const Dealer* maker = dealer();
    if (maker == nullptr) {
        return;
    }
    studio_.setMode(Studio::PlayMode);
    task_.start([maker, deal](const std::stop_token& stop) { return maker->make(deal, stop); },
                [this, maker, deal](files::Document document) {
                    document.deal = deal;
                    document.deal->opening = static_cast<int>(document.game.played);
                    studio_.documents()->replace(document, {}, [this, goal = maker->goalOf(deal)] {
                        studio_.setMode(Studio::PlayMode);
                        if (goal) {
                            studio_.workspace()->choice()->setGoal(*goal);
                        }
                    });
                });
}

void Games::open(const Shelf::Entry& entry) {
    const PuzzleKind kind = kindOf(entry.document.puzzle);
    const auto play = [this, kind] {
        studio_.setKind(kind);
        studio_.setMode(Studio::PlayMode);
    };
    if (studio_.workspaceOf(kind).place() == entry.place) {
        play();
    } else {
        studio_.documents()->replace(entry.document, {.place = entry.place}, play);
    }
}

std::vector<Games::Rung> Games::ladder() const {
    std::vector<Rung> rungs;
    for (const files::Deal& deal :
         dealer() != nullptr ? dealer()->ladder() : std::vector<files::Deal>{}) {
        const QVariant best = recall(*studio_.room(), recordName(deal));
        rungs.push_back(
            {dealer()->kindOf(deal), best.isValid() ? clockOf(best.toLongLong()) : QString()});
    }
    return rungs;
}

int Games::nextRung() const {
    const std::optional<files::Deal>& deal = studio_.workspace()->document().deal;
    const int rung = deal && dealer() != nullptr ? dealer()->rungOf(*deal) : -1;
    return rung >= 0 && rung + 1 < std::ssize(dealer()->ladder()) ? rung + 1 : -1;
}

void Games::climb(int rung) {
    if (rung < 0 || rung >= std::ssize(ladder())) {
        return;
    }
    const files::Deal wanted = dealer()->ladder()[rung];
    const auto begun = std::ranges::find_if(shelf_.entries(), [&](const Shelf::Entry& entry) {
        return kindOf(entry.document.puzzle) == studio_.kind() && entry.document.deal == wanted &&
               !entry.document.won;
    });
    begun != shelf_.entries().end() ? open(Shelf::Entry(*begun)) : deal(wanted);
}

void Games::noteWin(const Workspace& workspace) {
    const Room& room = *workspace.room();
    const std::optional<files::Deal>& deal = workspace.document().deal;
    if (workspace.playsItsDeal() && room.dealer()->rungOf(*deal) >= 0) {
        const QVariant best = recall(room, recordName(*deal));
        const qlonglong seconds = workspace.game().seconds;
        remember(room, recordName(*deal),
                 best.isValid() ? std::min(best.toLongLong(), seconds) : seconds);
        emit changed();
    }
}

} // namespace tansaku
