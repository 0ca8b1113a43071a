#include "engine/catalogue/game.h"

namespace tansaku {
namespace {

constexpr std::array layers{&Position::values, &Position::marks, &Position::colours};

template <class Key> void store(std::map<Key, int>& layer, const Key& key, int value) {
    if (value == 0) {
        layer.erase(key);
    } else {
        layer[key] = value;
    }
}

/// The entries that turn one layer into the other, with 0 for those that go.
template <class Key>
std::map<Key, int> changed(const std::map<Key, int>& from, std::map<Key, int> to) {
    for (const auto& [key, value] : from) {
        if (to[key] == value) {
            to.erase(key);
        }
    }
    return to;
}

} // namespace

void apply(const Move& move, Position& position) {
    for (const auto& [layer, variable, value] : move) {
        if (layer == Change::Layer::Corners) {
            store(position.corners, variable, value);
        } else if (layer == Change::Layer::Tints) {
            const Tint tint = Tint::unpacked(value);
            store(position.tints, {variable, tint.digit}, tint.colour);
        } else {
            (position.*layers.at(static_cast<std::size_t>(layer))).at(variable) = value;
        }
    }
}

Position positionOf(const Puzzle& puzzle, const Game& game) {
    const std::vector<int> board = startingBoard(puzzle);
    Position position{board, std::vector<int>(board.size()), std::vector<int>(board.size())};
    for (std::size_t index = 0; index < game.played; ++index) {
        tansaku::apply(game.moves.at(index), position);
    }
    return position;
}

Move difference(const Position& from, const Position& to) {
    Move move;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const std::vector<int>& wanted = to.*layers[layer];
        for (int variable = 0; variable < std::ssize(wanted); ++variable) {
            if ((from.*layers[layer])[variable] != wanted[variable]) {
                move.push_back({static_cast<Change::Layer>(layer), variable, wanted[variable]});
            }
        }
    }
    for (const auto& [variable, notes] : changed(from.corners, to.corners)) {
        move.push_back({Change::Layer::Corners, variable, notes});
    }
    for (const auto& [place, colour] : changed(from.tints, to.tints)) {
        move.push_back({Change::Layer::Tints, place.first, Tint{place.second, colour}.packed()});
    }
    return move;
}

} // namespace tansaku
