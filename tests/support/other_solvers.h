#pragma once

// Runs other people's solvers on exported text.

#include <string>
#include <vector>

namespace tansaku::testing {

/// What the program prints with the text as its standard input. Throws if it is not installed.
std::string runOn(std::vector<std::string> command, const std::string& text);

/// The report that `glpsol` writes on an integer program.
std::string glpsolReport(const std::string& program);

/// The numbers on each line that starts with the prefix and goes on with a number.
std::vector<std::vector<int>> rowsOf(const std::string& text, const std::string& prefix);

} // namespace tansaku::testing
