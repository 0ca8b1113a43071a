#pragma once

#include "app/studio/exercises/tutor.h"

namespace tansaku {

const exercises::Tutor& tilesTutor();

} // namespace tansaku
