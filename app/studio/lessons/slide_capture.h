#pragma once

// Puts what is on screen into a slide. The slide's words are left alone.

#include "app/files/lesson.h"

class QQuickItem;

namespace tansaku {

class Race;
class Run;
class Workspace;

/// The step on screen, and how its board is looked at.
void keepMoment(files::Slide& slide, const Run& run);
/// The moves played by hand, for the class to carry on from.
void keepGame(files::Slide& slide, const Workspace& workspace);
/// Its lanes, its terms and the reading of its clock.
void keepRace(files::Slide& slide, const Race& race);

/// The views of a run that can be seen in and under that item, as a slide's `show:` names them.
QStringList panelsOnScreen(const QQuickItem& root);
/// Whether that is a name for one of the views of the tree.
bool isTreeView(const QString& panel);

/// The slide with no words, so that two which show the same thing are equal.
files::Slide pictureOf(const files::Slide& slide);
/// The words of one slide with the picture of another.
files::Slide withPicture(const files::Slide& words, files::Slide picture);

} // namespace tansaku
