#pragma once

#include "engine/search/description.h"

#include <QString>

namespace tansaku {

/// 0 unless every word of the query is in the engine's name, id, family or summary, in English or
/// in the reader's language. Higher for a better match. An empty query matches every engine.
int relevanceOf(const Description& engine, const QString& query);

} // namespace tansaku
