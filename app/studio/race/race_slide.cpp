// A race as a slide keeps it.

#include "app/studio/race/race.h"

namespace tansaku {
namespace {

/// In the order of `Race::view`.
QStringList laneViews() {
    return {"boards", "trees", "overlaid"};
}

} // namespace

files::Contest Race::contest() const {
    files::Contest contest{.kind = files::Contest::Kind::Race,
                           .terms = {{"clock", byNodes() ? "nodes" : "time"},
                                     {"limit", QString::number(limit_)},
                                     {"lanes", laneViews().at(view_)}}};
    for (Lane* lane : lanes_) {
        contest.entries.push_back(lane->choice()->view());
    }
    if (view_ == 2) {
        contest.terms["first"] = QString::number(comparison_->first() + 1);
        contest.terms["second"] = QString::number(comparison_->second() + 1);
    }
    if (toBeat_) {
        contest.terms["beat"] = toBeatText();
    }
    return contest;
}

void Race::enter(Workspace& workspace, const files::Contest& contest) {
    enter(&workspace);
    keptLanes_[kindOf(*puzzle_)] = contest.entries;
    chooseLanes();
    limit_ = contest.terms.value("limit", "1").toInt();
    clock_ = contest.terms.value("clock") == u"nodes" ? RaceClock::Nodes : RaceClock::Time;
    setView(static_cast<int>(laneViews().indexOf(contest.terms.value("lanes", "boards"))));
    setToBeat(contest.terms.value("beat"));
    restart();
    comparison_->choose(0, contest.terms.value("first", "1").toInt() - 1);
    comparison_->choose(1, contest.terms.value("second", "2").toInt() - 1);
}

void Race::setView(int view) {
    view_ = view;
    comparison_->setWanted(view == 2);
    emit changed();
}

} // namespace tansaku
