#pragma once

#include "engine/search/request.h"

#include <QString>

class QJsonObject;

namespace tansaku::cli {

/// To standard output, as it is. Throws `std::runtime_error` when that cannot be written.
void print(std::string_view text);
void printLine(const QString& text);
void printJson(const QJsonObject& object);
void flushOutput();
bool printsToTerminal();

/// One line on standard error.
void complain(const QString& message);

/// From the first call on, Ctrl-C, SIGTERM and SIGHUP ask this token to stop, and no longer end the
/// program at once. Another Ctrl-C a second later does, and the other two do after ten seconds.
std::stop_token interruption();

/// Rewrites one line on standard error, if that is a terminal. Any other output erases it.
void showStatus(const QString& text);
/// For `Request::onProgress`.
void showProgress(const Progress& progress);

} // namespace tansaku::cli
