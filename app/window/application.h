#pragma once

#include <QApplication>

#include <memory>

namespace tansaku {

/// The arguments without those that are Qt's own, such as `-platform offscreen`.
QStringList ownArguments(int count, char** words);

/// With no display to open a window on, it says so and exits with status 1, where Qt would abort.
std::unique_ptr<QApplication> startApplication(int& count, char** words);

} // namespace tansaku
