#pragma once

#include "app/studio/studio.h"

namespace tansaku {

/// Writes the studio's lesson as a page or a handout, by the path's ending, and opens no window.
/// Returns the message on failure.
std::optional<QString> exportLesson(Studio& studio, const QString& path);

} // namespace tansaku
