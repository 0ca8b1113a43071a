#include "app/views/lessons/shot_taker.h"

#include "app/files/words.h"
#include "app/views/boards/board_painter.h"
#include "app/views/panels/experiment_plot.h"
#include "app/views/panels/picture_view.h"
#include "app/views/panels/plots_view.h"
#include "app/views/panels/race_plot.h"
#include "app/views/tree/depths_view.h"
#include "app/views/tree/overview_view.h"
#include "app/views/tree/race_trees.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

// Small enough that a phone, which shows them at about two thirds of this, can still be read.
constexpr QSizeF squareBoard(460, 460);
constexpr QSizeF wideBoard(540, 460);
constexpr QSizeF sidePanel(540, 460);
constexpr QSizeF lonePanel(660, 460);
constexpr QSizeF lanePanel(380, 330);
constexpr QSizeF racePlotPanel(660, 220);
constexpr QSizeF raceKey(660, 36);

} // namespace

ShotTaker::ShotTaker(const Look& look, bool everyAngle) : everyAngle_(everyAngle) {
    look_.adopt(look);
    look_.scale = 1.15;
    look_.easeMilliseconds = 0;
}

ShotTaker::~ShotTaker() = default;

PanelShot ShotTaker::boardOf(const Stage& stage, bool inLane) {
    const Scene scene = stage.portrait();
    const Pointer pointer{.cursor = stage.keptLook().contains("cursor") ? stage.pointer().cursor
                                                                        : Target(),
                          .hover = {},
                          .selection = {},
                          .typing = {}};
    // A legend stands beside its board.
    const QSizeF size = stage.wide() || !scene.highlight.legend.empty() ? wideBoard : squareBoard;
    const BoardFrame frame{scene, pointer, look_, QRectF({}, size), stage.viewState()->settings()};
    std::vector<ViewState::Angle> angles =
        inLane ? std::vector<ViewState::Angle>() : stage.viewState()->angles();
    if (angles.empty()) {
        angles.push_back({{}, [](QPainter& painter, const BoardFrame& whole) {
                              BoardPainter::of(whole)->paint(painter);
                          }});
    }
    PanelShot panel{Room::tr("Board"), {}};
    for (const ViewState::Angle& angle : std::span(angles).first(everyAngle_ ? angles.size() : 1)) {
        panel.angles.push_back(
            {angle.name, {size, [&](QPainter& painter) { angle.paint(painter, frame); }}});
    }
    return panel;
}

PanelShot ShotTaker::shotOf(PaintedView& view, QSizeF size, const QString& title) {
    view.setLook(&look_);
    view.setSize(size);
    return {title, {{{}, {size, [&](QPainter& painter) { view.paintAfresh(painter); }}}}};
}

PaintedView& ShotTaker::viewOf(Run& run, int place, const QString& treeView) {
    std::unique_ptr<PaintedView>& kept = views_[place];
    if (kept) {
        return *kept;
    }
    const QString kind = run.panelKinds().at(place);
    std::unique_ptr<RunView> view;
    if (kind == u"plots") {
        view = std::make_unique<PlotsView>();
    } else if (kind != u"tree") {
        view = std::make_unique<PictureView>();
        view->setProperty("panel", place);
    } else if (treeView == u"depths") {
        view = std::make_unique<DepthsView>();
    } else if (treeView == u"overview") {
        view = std::make_unique<OverviewView>();
    } else {
        auto tree = std::make_unique<TreeView>();
        tree->setIcicle(treeView == u"icicle");
        tree->numbered = treeView == u"numbered";
        tree->estimates = false;
        view = std::move(tree);
    }
    view->setRun(&run);
    kept = std::move(view);
    return *kept;
}

Shot ShotTaker::ofRun(Run& run, const QStringList& panels) {
    QStringList sentences{run.step() == 0 && run.mood() == Stage::Neutral
                              ? files::words(run.engine().summary)
                              : run.sentence()};
    sentences += run.atEnd() ? run.verdictNotes() : QStringList();
    Shot shot{.sentence = sentences.join(' '),
              .mood = run.mood(),
              .line = run.step() > 0 ? run.line() : -1,
              .figures = run.figures()};
    QList<int> places = run.panelsNamed(panels);
    places.removeIf([&](int place) { return run.panelKinds().at(place) == u"prints"; });
    if (panels.contains("board") || places.isEmpty()) {
        shot.panels.push_back(boardOf(run));
        shot.panels.back().note = run.heatNote();
    }
    const bool alone = shot.panels.empty() && places.size() == 1;
    for (const int place : std::as_const(places)) {
        shot.panels.push_back(shotOf(viewOf(run, place, Run::treeViewNamed(panels)),
                                     alone ? lonePanel : sidePanel, run.panelTitles().at(place)));
    }
    return shot;
}

Shot ShotTaker::ofGame(const Stage& stage) {
    return {.panels = {boardOf(stage)}};
}

Shot ShotTaker::ofRace(Race& race) {
    // At the start the standing says to press play, which paper cannot.
    Shot shot{.place = race.clockText(),
              .sentence = race.reading() > 0 || everyAngle_ ? race.standing() : QString()};
    if (race.view() == 2 && race.comparison()->ready()) {
        OverlayView overlay;
        overlay.setComparison(race.comparison());
        overlay.setProperty("ranked", race.scored());
        shot.panels.push_back(shotOf(overlay, lonePanel, race.comparison()->summary()));
        return shot;
    }
    for (Lane* lane : race.lanes()) {
        if (race.view() == 1 && lane->run()->exists() && lane->run()->engine().tree) {
            LaneTree tree;
            tree.setRun(lane->run());
            tree.setRace(&race);
            shot.panels.push_back(shotOf(tree, lanePanel, {}));
        } else {
            shot.panels.push_back(boardOf(*lane->run(), true));
        }
        QStringList facts{lane->result(), lane->status(), lane->effort()};
        facts += lane->behind() ? Lane::tr("the picture is from earlier in the run") : QString();
        facts.removeAll(QString());
        facts.removeAll(noFigure());
        shot.panels.back().title = QString("%1. %2").arg(shot.panels.size()).arg(lane->name());
        shot.panels.back().note = facts.join(" · ");
    }
    RacePlot plot;
    plot.setRace(&race);
    shot.panels.push_back(shotOf(plot, racePlotPanel, Run::tr("Progress")));
    if (race.view() == 1) {
        // The lanes share one key, which goes between them and the plot.
        TreeKeyView key;
        key.setProperty("ranked", race.scored());
        const Recorded above = shotOf(key, raceKey, {}).angles.front().picture;
        Recorded& below = shot.panels.back().angles.front().picture;
        below = Recorded(racePlotPanel + QSizeF(0, raceKey.height()), [&](QPainter& painter) {
            above.playIn(painter, {{}, raceKey});
            below.playIn(painter, {QPointF(0, raceKey.height()), racePlotPanel});
        });
    }
    return shot;
}

Shot ShotTaker::ofWithheldStudy() {
    constexpr QSizeF size(620, 80);
    const Recorded words(size, [&](QPainter& painter) {
        painter.setPen(look_.muted);
        painter.setFont(look_.font(18));
        painter.drawText(
            QRectF({}, size), Qt::AlignCenter,
            QCoreApplication::translate("StudyCard", "The results come with the answer."));
    });
    return {.panels = {{{}, {{{}, words}}}}};
}

Shot ShotTaker::ofStudy(Classroom& classroom) {
    Experiment& study = *classroom.study();
    ExperimentPlot plot;
    plot.setProperty("experiment",
                     QVariant::fromValue(study.problem().isEmpty() ? &study : nullptr));
    plot.setProperty("measure", classroom.measure());
    plot.setProperty("zoom", 1.15);
    plot.setProperty("axis", classroom.axis());
    const QString runs = Experiment::tr("%1 of %2 runs").arg(study.done()).arg(study.total());
    return {.sentence = study.problem(),
            .mood = study.problem().isEmpty() ? Stage::Neutral : Stage::Bad,
            .panels = {shotOf(plot, lonePanel, runs)}};
}

} // namespace tansaku
