#include "tests/support/other_solvers.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

namespace tansaku::testing {

std::string runOn(std::vector<std::string> command, const std::string& text) {
    const std::string stem =
        std::filesystem::temp_directory_path() / ("tansaku-export-" + std::to_string(getpid()));
    const std::string input = stem + ".in";
    const std::string output = stem + ".out";
    std::ofstream(input) << text;
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int failure =
        posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) {
        throw std::runtime_error(command[0] + " is not installed");
    }
    waitpid(child, nullptr, 0);

    std::ostringstream printed;
    printed << std::ifstream(output).rdbuf();
    std::filesystem::remove(input);
    std::filesystem::remove(output);
    return printed.str();
}

std::vector<std::vector<int>> rowsOf(const std::string& text, const std::string& prefix) {
    std::vector<std::vector<int>> rows;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line.starts_with(prefix) ? line.substr(prefix.size()) : "");
        if (std::vector<int> row(std::istream_iterator<int>(words), {}); !row.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::string glpsolReport(const std::string& program) {
    // glpsol first deletes its output file. Under root that must not be /dev/stdout.
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("tansaku-glpsol-" + std::to_string(getpid()));
    runOn({"glpsol", "--lp", "/dev/stdin", "--output", path}, program);
    std::string report;
    std::getline(std::ifstream(path), report, '\0');
    std::filesystem::remove(path);
    return report;
}

} // namespace tansaku::testing
