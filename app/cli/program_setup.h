#pragma once

// The flags that name someone's own program, and what is printed about its run.

#include "app/cli/command.h"
#include "app/programs/judging/mistake.h"
#include "app/programs/program.h"

#include <QJsonObject>

namespace tansaku::cli {

/// --program, --plain and --memory-limit.
std::vector<Flag> programFlags(bool required);
/// Nothing without --program.
std::optional<programs::Program> programFrom(const Arguments& arguments);
OptionValues programOptionsFrom(const Arguments& arguments);

QJsonObject jsonOf(const programs::Mistake& mistake, const Puzzle& puzzle);
/// To standard error, where it cannot be taken for an answer.
void echoOutput(const QStringList& lines);

} // namespace tansaku::cli
