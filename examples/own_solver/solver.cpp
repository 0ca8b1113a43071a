// A sudoku solver that Tansaku can watch. It needs only the standard library:
//
//   c++ -std=c++20 -O2 solver.cpp -o solver
//   tansaku-cli check sudoku --program ./solver
//
// To keep it short, it picks its few keys out of the request without a JSON library, and takes no
// notice of a puzzle's own candidates.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <source_location>
#include <string>

namespace {

using Here = std::source_location;

class Solver {
public:
    explicit Solver(const std::string& request)
        : boxRows_(std::strtol(after(request, "boxRows"), nullptr, 10)),
          boxColumns_(std::strtol(after(request, "boxColumns"), nullptr, 10)),
          size_(boxRows_ * boxColumns_),
          enough_(std::strtol(after(request, "enough"), nullptr, 10)),
          watching_(*after(request, "watching") == 't'),
          grid_(after(request, "givens") + 1, size_ * size_) {}

    void run() {
        const bool exhausted = search(0);
        std::printf("{\"event\":\"done\",\"exhausted\":%s,\"nodes\":%ld}\n",
                    exhausted ? "true" : "false", nodes_);
    }

private:
    /// Returns false once there are enough solutions.
    bool search(long node) {
        const std::size_t cell = grid_.find('.');
        if (cell == std::string::npos) {
            return handIn();
        }
        for (int digit = 1; digit <= size_; ++digit) {
            const char symbol = "123456789ABCDEFGHIJKLMNOP"[digit - 1];
            const long child = open(node, cell, digit);
            if (fits(static_cast<long>(cell), symbol)) {
                grid_[cell] = symbol;
                if (!search(child)) {
                    return false;
                }
                grid_[cell] = '.';
            } else {
                tell("prune", child);
            }
            tell("close", child);
        }
        return true;
    }

    [[nodiscard]] bool fits(long cell, char symbol) const {
        const long row = cell / size_;
        const long column = cell % size_;
        const long corner = ((row - (row % boxRows_)) * size_) + column - (column % boxColumns_);
        for (long place = 0; place < size_; ++place) {
            const long inBox = corner + (place / boxColumns_ * size_) + (place % boxColumns_);
            if (grid_[(row * size_) + place] == symbol ||
                grid_[(place * size_) + column] == symbol || grid_[inBox] == symbol) {
                return false;
            }
        }
        return true;
    }

    long open(long parent, std::size_t cell, int digit, Here here = Here::current()) {
        ++nodes_;
        if (watching_) {
            std::printf("{\"event\":\"open\",\"node\":%ld,\"parent\":%ld,\"variable\":%zu,"
                        "\"value\":%d,\"line\":%u}\n",
                        nodes_, parent, cell, digit, here.line());
        }
        return nodes_;
    }

    void tell(const char* event, long node, Here here = Here::current()) const {
        if (watching_) {
            std::printf("{\"event\":\"%s\",\"node\":%ld,\"line\":%u}\n", event, node, here.line());
        }
    }

    bool handIn(Here here = Here::current()) {
        std::printf("{\"event\":\"solution\",\"solution\":\"%s\",\"nodes\":%ld,\"line\":%u}\n",
                    grid_.c_str(), nodes_, here.line());
        return ++solutions_ != enough_;
    }

    /// The text that follows a key, or none.
    static const char* after(const std::string& request, const std::string& key) {
        const std::size_t place = request.find('"' + key + "\":");
        return place == std::string::npos ? "" : request.c_str() + place + key.size() + 3;
    }

    long boxRows_;
    long boxColumns_;
    long size_;
    long enough_;
    bool watching_;
    std::string grid_;
    long nodes_ = 0;
    long solutions_ = 0;
};

} // namespace

int main() {
    std::string request;
    std::getline(std::cin, request);
    if (request.find(R"("kind":"sudoku")") == std::string::npos) {
        std::fputs("This solver takes a sudoku from Tansaku.\n", stderr);
        return 1;
    }
    Solver(request).run();
}
