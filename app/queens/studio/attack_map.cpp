#include "app/queens/studio/attack_map.h"

#include "engine/queens/checker.h"
#include "engine/queens/geometry.h"

#include <ranges>

namespace tansaku {
namespace {

using Beam = AttackMap::Beam;
using State = AttackMap::State;

queens::Point directionOf(const queens::Puzzle& puzzle, int from, int to) {
    queens::Point direction{};
    std::ranges::transform(puzzle.pointOf(from), puzzle.pointOf(to), direction.begin(),
                           [](int start, int end) { return std::clamp(end - start, -1, 1); });
    return direction;
}

std::optional<float> overlayAt(const Scene& scene, int cell, Overlay::Kind kind) {
    const auto* overlay = std::get_if<Overlay>(scene.overlay.get());
    if (overlay == nullptr || overlay->kind != kind ||
        overlay->numbers.size() < scene.values.size()) {
        return std::nullopt;
    }
    return overlay->numbers[cell * (overlay->numbers.size() / scene.values.size())];
}

class MapMaker {
public:
    MapMaker(AttackMap& map, const Scene& scene, const CubeSettings& settings)
        : map_(map), scene_(scene), puzzle_(std::get<queens::Puzzle>(*scene.puzzle)),
          settings_(settings), mayAttack_(scene.goal == Goal::Cover) {}

    void readValues() {
        map_.cells.resize(puzzle_.cellCount());
        for (const int cell : puzzle_.forbidden) {
            map_.cells[cell].state = State::Forbidden;
        }
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            if (scene_.values[cell] == queens::queen) {
                const bool fixed = std::ranges::binary_search(puzzle_.fixed, cell);
                map_.cells[cell].state = fixed ? State::Fixed : State::Placed;
                map_.queens.push_back(cell);
            } else if (scene_.values[cell] == queens::ruledOut &&
                       map_.cells[cell].state == State::Free) {
                map_.cells[cell].state = State::RuledOut;
            }
        }
    }

    void spreadAttacks(int queen) {
        // Only the nearest queen of each ray gets a beam, so a crowded board has few of them.
        queens::Point joined{};
        queens::forEachAttacked(puzzle_, queen, [&](int attacked) {
            AttackMap::Cell& cell = map_.cells[attacked];
            cell.count += static_cast<int>(map_.shading == Shading::Attackers &&
                                           cell.state <= State::RuledOut);
            if (cell.state == State::Free || cell.state == State::RuledOut) {
                cell.state = State::Attacked;
            } else if (cell.holdsQueen() && !mayAttack_) {
                cell.clashing = true;
                const queens::Point direction = directionOf(puzzle_, queen, attacked);
                if (attacked > queen && std::exchange(joined, direction) != direction) {
                    addBeam(Beam::Kind::Clash, queen, attacked);
                }
            }
        });
    }

    /// A cell that a search has ruled out takes no queen, but is not attacked yet.
    void countCosts() {
        const auto open = [&](int cell) {
            return map_.cells[cell].state == State::Free ||
                   map_.cells[cell].state == State::RuledOut;
        };
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            if (takesQueen(cell)) {
                int& count = map_.cells[cell].count = static_cast<int>(open(cell));
                queens::forEachAttacked(puzzle_, cell, [&](int attacked) {
                    count += static_cast<int>(open(attacked));
                });
            }
        }
    }

    void readNeighbours() {
        map_.cheapest = std::numeric_limits<int>::max();
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            const float cost = *overlayAt(scene_, cell, Overlay::Kind::Costs);
            if (cost != Overlay::noCost) {
                const int neighbour = map_.cells[cell].neighbour.emplace(cost);
                map_.cheapest = std::min(map_.cheapest, neighbour);
                map_.dearest = std::max(map_.dearest, neighbour);
            }
        }
    }

    void findRange() {
        for (const AttackMap::Cell& cell : map_.cells) {
            if (cell.count > 0) {
                map_.least = map_.most == 0 ? cell.count : std::min(map_.least, cell.count);
                map_.most = std::max(map_.most, cell.count);
            }
        }
    }

    void readHighlight() {
        for (const Highlight::Spot& spot : scene_.highlight.spots) {
            if (spot.role == Role::Region && spot.variable < queens::lineCount(puzzle_)) {
                map_.hasRegion = true;
                for (const int cell : queens::cellsOfLine(puzzle_, spot.variable)) {
                    map_.cells[cell].inRegion = true;
                }
            } else if (spot.role != Role::Region && onBoard(spot.variable)) {
                // Of two roles, the one listed first in `Role` tells more.
                std::optional<Role>& role = map_.cells[spot.variable].role;
                role = role == Role::Conflict || spot.role == Role::Conflict
                           ? Role::Conflict
                           : std::min(role.value_or(spot.role), spot.role);
            }
        }
        for (const Highlight::Link& link : scene_.highlight.links) {
            if (attacks(link.from.variable, link.to.variable)) {
                const bool fails = map_.cells[link.to.variable].role == Role::Conflict;
                const Beam beam = addBeam(fails ? Beam::Kind::Clash : Beam::Kind::Link,
                                          link.from.variable, link.to.variable);
                if (fails) {
                    trace(beam);
                }
            }
        }
    }

    [[nodiscard]] Target focusedQueen() const {
        for (const Highlight::Spot& spot : scene_.highlight.spots | std::views::reverse) {
            if (spot.role == Role::Focus && onBoard(spot.variable) &&
                map_.cells[spot.variable].holdsQueen()) {
                return {spot.variable};
            }
        }
        return {};
    }

    /// Returns whether there was anything to show.
    bool explain(int cell) {
        if (!onBoard(cell)) {
            return false;
        }
        const State state = map_.cells[cell].state;
        const bool editable = scene_.use == Scene::Use::Play || scene_.use == Scene::Use::Draw;
        if (map_.cells[cell].holdsQueen() || (editable && takesQueen(cell))) {
            castRays(cell);
            return true;
        }
        // The compass speaks of rays, so an attacked cell gives way to it.
        if (steered()) {
            return false;
        }
        for (const int queen : map_.queens) {
            if (attacks(queen, cell)) {
                trace(addBeam(Beam::Kind::Attacker, queen, cell));
            }
        }
        return state != State::Free;
    }

    /// The compass needs a queen, so without one it imagines her in the middle.
    void serveCompass() {
        if (steered()) {
            const int middle = puzzle_.size / 2;
            castRays(map_.queens.empty() ? puzzle_.cellAt({middle, middle, middle})
                                         : map_.queens.back());
        }
    }

private:
    [[nodiscard]] bool takesQueen(int cell) const {
        const State state = map_.cells[cell].state;
        return state == State::Free || (mayAttack_ && state == State::Attacked);
    }

    [[nodiscard]] bool steered() const {
        return puzzle_.dimensions == 3 && (settings_.pointed.valid() || settings_.sighted.valid());
    }

    [[nodiscard]] bool onBoard(int cell) const { return cell >= 0 && cell < puzzle_.cellCount(); }

    [[nodiscard]] bool attacks(int one, int other) const {
        return onBoard(one) && onBoard(other) &&
               queens::attacks(puzzle_.pointOf(one), puzzle_.pointOf(other));
    }

    Beam addBeam(Beam::Kind kind, int from, int to) {
        const Direction direction = Direction::of(directionOf(puzzle_, from, to));
        map_.beams.push_back({kind, from, to, direction.family(), direction});
        return map_.beams.back();
    }

    /// A line cannot be drawn from one flat layer to the next, so its cells carry its glyph.
    void trace(const Beam& beam) {
        for (const int passed : cellsAlong(puzzle_, beam)) {
            map_.cells[passed].ray = beam.family;
        }
    }

    void castRays(int source) {
        map_.source = {source};
        map_.pointing = steered() && settings_.pointed.valid();
        for (const queens::Ray& ray : queens::raysFrom(puzzle_, source)) {
            const Direction direction = Direction::of(ray.direction);
            const bool pointed = map_.pointing && direction == settings_.pointed;
            // A flat board has no switches for its rays.
            const bool shown =
                puzzle_.dimensions == 2 || pointed || (settings_.directions & direction.bit()) != 0;
            if (ray.cells.empty() || !shown) {
                continue;
            }
            addBeam(Beam::Kind::Ray, source, ray.cells.back());
            for (const int cell : ray.cells) {
                map_.cells[cell].ray = ray.family;
                map_.cells[cell].pointed = pointed;
            }
        }
    }

    AttackMap& map_;
    const Scene& scene_;
    const queens::Puzzle& puzzle_;
    const CubeSettings& settings_;
    bool mayAttack_;
};

} // namespace

AttackMap::AttackMap(const Scene& scene, const Pointer& pointer, const CubeSettings& settings,
                     bool focused)
    : heated(heatAt(scene, 0).has_value()),
      weighed(overlayAt(scene, 0, Overlay::Kind::Costs).has_value()),
      shading(heated || weighed ? Shading::None : settings.shading) {
    MapMaker maker(*this, scene, settings);
    maker.readValues();
    for (const int queen : queens) {
        maker.spreadAttacks(queen);
    }
    if (shading == Shading::Cost) {
        maker.countCosts();
    }
    if (weighed) {
        maker.readNeighbours();
    }
    maker.findRange();
    maker.readHighlight();

    // A cursor left lying somewhere must not talk over a hint, a run or a finished board.
    const bool quiet = scene.highlight.spots.empty() && !scene.solved;
    const bool cursorSpeaks = quiet && (focused || scene.use != Scene::Use::Watch);
    // Her rays would be written over the costs.
    const std::array subjects{pointer.hover.index, weighed ? -1 : maker.focusedQueen().index,
                              cursorSpeaks ? pointer.cursor.index : -1,
                              quiet ? settings.latest : -1};
    if (std::ranges::none_of(subjects, [&](int cell) { return maker.explain(cell); })) {
        maker.serveCompass();
    }
    std::ranges::sort(beams, {},
                      [](const Beam& beam) { return std::tuple(beam.kind, beam.from, beam.to); });
}

std::vector<int> cellsAlong(const queens::Puzzle& puzzle, const AttackMap::Beam& beam) {
    const int stride = puzzle.cellAt(directionOf(puzzle, beam.from, beam.to));
    std::vector<int> cells{beam.from};
    while (cells.back() != beam.to) {
        cells.push_back(cells.back() + stride);
    }
    return cells;
}

std::optional<float> heatAt(const Scene& scene, int cell) {
    const std::optional<float> heat = overlayAt(scene, cell, Overlay::Kind::Heat);
    return heat ? heat : overlayAt(scene, cell, Overlay::Kind::CandidateHeat);
}

std::optional<float> dialAt(const Scene& scene, int cell) {
    return overlayAt(scene, cell, Overlay::Kind::Dials);
}

} // namespace tansaku
