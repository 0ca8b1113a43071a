#include "engine/sudoku/encodings/exact_cover.h"

#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"

namespace tansaku::sudoku {

Argument ExactCover::Group::place() const {
    return isCell() ? Argument(Variable{cell}) : Argument(Region{house});
}

Message ExactCover::Group::name() const {
    if (isCell()) {
        return {TANSAKU_TR("the digit of %1"), {place()}};
    }
    return {TANSAKU_TR("the %1 of %2"), {Value{digit}, place()}};
}

ExactCover::ExactCover(const Puzzle& puzzle)
    : size_(puzzle.size()), givens_(puzzle.givens), optionIndex_(givens_.size() * size_, -1) {
    const Geometry& geometry = Geometry::of(puzzle);
    const std::vector<Digits> candidates = directCandidates(puzzle);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        if (givens_[cell] != 0) {
            continue;
        }
        Group& group = groups.emplace_back(Group{.cell = cell});
        for (const int digit : DigitsIn{candidates[cell]}) {
            const int option = static_cast<int>(options.size());
            optionIndex_[(cell * size_) + digit - 1] = option;
            group.options.push_back(option);
            options.push_back({cell, digit});
            groupsOf.push_back({static_cast<int>(groups.size()) - 1});
        }
    }
    for (int house = 0; house < std::ssize(geometry.houses); ++house) {
        Digits missing = puzzle.allDigits();
        for (const int cell : geometry.houses[house]) {
            missing &= givens_[cell] == 0 ? missing : ~digitBit(givens_[cell]);
        }
        for (const int digit : DigitsIn{missing}) {
            Group& group = groups.emplace_back(Group{.house = house, .digit = digit});
            for (const int cell : geometry.houses[house]) {
                if (const int option = optionAt(cell, digit); option >= 0) {
                    group.options.push_back(option);
                    groupsOf[option][1 + (house / size_)] = static_cast<int>(groups.size()) - 1;
                }
            }
        }
    }
}

Solution ExactCover::board(std::span<const int> chosen) const {
    Solution digits = givens_;
    for (const int option : chosen) {
        digits[options[option].variable] = options[option].value;
    }
    return digits;
}

std::string ExactCover::cellLabel(int cell) const {
    return fillGaps("r%1c%2",
                    {std::to_string((cell / size_) + 1), std::to_string((cell % size_) + 1)});
}

std::string ExactCover::optionLabel(int option) const {
    return cellLabel(options[option].variable) + '=' + symbolOf(options[option].value);
}

std::string ExactCover::groupLabel(int group) const {
    const Group& named = groups[group];
    if (named.isCell()) {
        return cellLabel(named.cell);
    }
    constexpr std::array kinds{"row", "col", "box"};
    return kinds.at(named.house / size_) + std::to_string((named.house % size_) + 1) + '#' +
           symbolOf(named.digit);
}

} // namespace tansaku::sudoku
