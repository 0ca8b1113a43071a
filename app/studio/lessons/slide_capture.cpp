#include "app/studio/lessons/slide_capture.h"

#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/play.h"
#include "app/studio/race/race.h"
#include "app/views/panels/picture_view.h"
#include "app/views/panels/plots_view.h"
#include "app/views/tree/depths_view.h"
#include "app/views/tree/overview_view.h"
#include "app/views/tree/tree_view.h"

namespace tansaku {
namespace {

/// Empty for an item that is no view of a run.
QString panelNameOf(const QQuickItem& item) {
    if (const auto* tree = qobject_cast<const TreeView*>(&item)) {
        if (tree->icicle()) {
            return "icicle";
        }
        return tree->numbered ? "numbered" : "tree";
    }
    if (const auto* picture = qobject_cast<const PictureView*>(&item)) {
        const qsizetype first = picture->runObject()->panelKinds().indexOf("picture");
        return picture->property("panel").toInt() == first ? "main-picture" : "second-picture";
    }
    for (const auto& [type, name] : {std::pair{&DepthsView::staticMetaObject, "depths"},
                                     {&OverviewView::staticMetaObject, "overview"},
                                     {&PlotsView::staticMetaObject, "plots"}}) {
        if (type->cast(&item) != nullptr) {
            return name;
        }
    }
    return {};
}

} // namespace

void keepMoment(files::Slide& slide, const Run& run) {
    slide.anchor = anchorOf(run);
    slide.revision = run.engine().revision;
    slide.look = run.keptLook();
}

void keepGame(files::Slide& slide, const Workspace& workspace) {
    const Game& game = workspace.game();
    slide.document.game = {game.moves, game.played};
    slide.document.game.moves.resize(game.played);
    slide.look = workspace.playStage()->keptLook();
}

void keepRace(files::Slide& slide, const Race& race) {
    const bool over = race.ready() && race.reading() >= race.latest();
    slide.contest = race.contest();
    slide.document.view = slide.contest.entries.front();
    // Where the race ends differs from one computer to the next.
    slide.anchor = {.steps = over ? files::Anchor::theEnd : 0};
    if (!over && race.reading() > 0) {
        slide.contest.terms["at"] = QString::number(race.reading(), 'g', race.byNodes() ? 16 : 4);
    }
}

QStringList panelsOnScreen(const QQuickItem& root) {
    if (!root.isVisible()) {
        return {};
    }
    QStringList panels{panelNameOf(root)};
    for (const QQuickItem* child : root.childItems()) {
        panels += panelsOnScreen(*child);
    }
    panels.removeAll(QString());
    return panels;
}

bool isTreeView(const QString& panel) {
    return QStringList{"tree", "numbered", "icicle", "overview", "depths"}.contains(panel);
}

files::Slide pictureOf(const files::Slide& slide) {
    return withPicture({.document = slide.document}, slide);
}

files::Slide withPicture(const files::Slide& words, files::Slide picture) {
    picture.title = words.title;
    picture.text = words.text;
    picture.question = words.question;
    picture.answer = words.answer;
    picture.notes = words.notes;
    picture.listing = words.listing;
    return picture;
}

} // namespace tansaku
