#include "app/studio/gallery/showcase.h"

#include "app/studio/room.h"

namespace tansaku {

std::optional<Showcase> showcaseOf(const Description& engine, const std::optional<Puzzle>& open) {
    if (!open || engine.showcase.empty()) {
        return std::nullopt;
    }
    const std::vector<BuiltIn> builtIns = roomOf(*open).builtIns();
    const auto found = std::ranges::find(builtIns, engine.showcase, &BuiltIn::id);
    if (found == builtIns.end() || found->document.puzzle == *open) {
        return std::nullopt;
    }
    const files::Document& document = found->document;
    const auto sizeOf = [](const Puzzle& puzzle) { return startingBoard(puzzle).size(); };
    // A method that proves nothing is not shown off with a goal that asks for a proof.
    const bool suits = engine.complete && engine.supports(document.view->goal);
    return Showcase{document.puzzle, suits ? document.view->goal : engine.goals.front(),
                    document.title,
                    sizeOf(document.puzzle) <
                        std::min(sizeOf(*open), sizeOf(builtIns.front().document.puzzle))};
}

} // namespace tansaku
