#pragma once

namespace tansaku {

/// Where X11 has no working OpenGL driver, it says so and draws in software, where Qt would abort.
void chooseGraphics();

} // namespace tansaku
