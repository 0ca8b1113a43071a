#pragma once

// The open list of engines behind `enginesOf`, `findEngine` and `solve`. Any thread may call any of
// this at any time. Nothing is ever taken out, so what it returns lasts as long as the program.

#include "engine/catalogue/catalogue.h"

namespace tansaku {

/// What searches a puzzle of one kind. It may hold state, which it must guard, since runs on
/// several threads call the same one.
template <class Kind> using EngineBody = std::function<void(const Kind&, Search&)>;

struct RegisteredEngine {
    const Description* description = nullptr;
    EngineBody<Puzzle> run;
};

/// Lists an engine after the others of its puzzle, and returns the registry's copy of the
/// description, which shares no string with the caller's. Throws `Refusal` for an id that is taken,
/// or a description that is malformed or does not fit the puzzle.
const Description& addEngine(PuzzleKind kind, const Description& description,
                             EngineBody<Puzzle> body);

/// The same, for a body that takes one puzzle's own type.
template <class Kind>
const Description& addEngine(const Description& description, EngineBody<Kind> body) {
    EngineBody<Puzzle> general;
    if (body) {
        general = [body = std::move(body)](const Puzzle& puzzle, Search& search) {
            body(std::get<Kind>(puzzle), search);
        };
    }
    return addEngine(kindOf(Kind{}), description, std::move(general));
}

/// Null when that puzzle has no such engine. `solve` is the way to run one.
const RegisteredEngine* findRegistered(PuzzleKind kind, std::string_view id);

/// A lasting copy of words made at run time, for a step, a note or a reason: traces and outcomes
/// keep only the pointer. Equal words share one copy. None is ever freed, so what varies from step
/// to step belongs in the arguments.
Text intern(std::string_view words);

} // namespace tansaku
