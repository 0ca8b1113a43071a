#include "app/studio/documents/library.h"

#include "app/studio/room.h"

namespace tansaku {

BuiltIn::BuiltIn(std::string name, const Puzzle& puzzle, const std::string& engine, Goal goal,
                 const QString& title, const QString& notes)
    : id(std::move(name)),
      document{puzzle,
               title,
               notes,
               {},
               files::View{engine, findEngine(kindOf(puzzle), engine)->revision, goal}} {}

std::vector<BuiltIn> builtInPuzzles() {
    std::vector<BuiltIn> puzzles;
    for (const Room* room : rooms()) {
        std::ranges::move(room->builtIns(), std::back_inserter(puzzles));
    }
    return puzzles;
}

std::optional<files::Document> builtInPuzzle(std::string_view id) {
    std::vector<BuiltIn> puzzles = builtInPuzzles();
    const auto found = std::ranges::find(puzzles, id, &BuiltIn::id);
    return found == puzzles.end() ? std::nullopt : std::optional(std::move(found->document));
}

} // namespace tansaku
