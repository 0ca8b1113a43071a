#pragma once

#include "app/files/lesson.h"

namespace tansaku {

class Run;

/// The library's puzzles, for lessons to name.
files::PuzzlesById builtInPuzzlesById();
/// In English.
std::vector<files::Lesson> builtInLessons();
/// Of the one with that English title, in the reader's language and with its comments.
files::LessonText copyOfBuiltIn(const QString& title);
/// A title or a paragraph of a built-in lesson in the reader's language.
QString lessonWords(const QString& english);

/// The step on screen, named by the last event before it where that is close, since an event
/// survives a change to the engine better than a step's number does.
files::Anchor anchorOf(const Run& run);
/// In the reader's language, where the file has its keywords.
QString anchorWords(const files::Anchor& anchor);

} // namespace tansaku
