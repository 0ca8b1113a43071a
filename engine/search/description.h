#pragma once

#include "engine/search/basis.h"
#include "engine/search/goal.h"
#include "engine/search/options.h"
#include "engine/search/text.h"

#include <limits>
#include <memory>
#include <string_view>
#include <vector>

namespace tansaku {

enum class Family : std::uint8_t {
    Search,
    Propagation,
    LocalSearch,
    Human,
    Fast,
    Rules,
    Discrete,
    Decomposition,
    Solver,
    Relaxation,
    Dynamics,
    /// Someone's own program, in a process of its own. Only a person's choice may run it, so
    /// whatever picks an engine by itself, or reads its id from a file, passes it over.
    Program,
};

std::string_view familyId(Family family);
Text familyName(Family family);

/// One line of pseudo-code. Steps name it by `id`, an enumerator of the engine's, below 64.
struct CodeLine {
    int id = 0;
    int indent = 0;
    Text text;
    /// The first `revision` of the engine in which a step names it, so that a step number from an
    /// earlier one can still be found.
    int steppedSince = 1;

    /// The window offers no breakpoint on a line that no step names.
    [[nodiscard]] constexpr bool stepped() const { return steppedSince > 0; }
};
/// For `CodeLine::steppedSince`. A heading, a loop or a definition is no action of its own.
inline constexpr int noStep = 0;
constexpr int sinceRevision(int revision) {
    return revision;
}

/// A quantity that the engine measures, plotted against steps.
struct SeriesInfo {
    Text name;
    /// Series with the same number share a plot.
    int plot = 0;
    bool logarithmic = false;
};

/// How the method sees the puzzle, for the gallery.
struct Card {
    Text variables;
    Text rules;
    Text result;
    Text failure;
};

/// Everything that the window, the command line and the contract tests know of an engine.
struct Description {
    std::string_view id;
    Text name;
    Family family = Family::Search;
    Text summary;
    Card card;
    std::vector<Goal> goals;
    /// Whether finishing proves something: no solution, uniqueness, a count or an optimum.
    bool complete = false;
    /// The most variables (cells, roads or items) that it takes on.
    int largest = std::numeric_limits<int>::max();
    /// Whether it reports only now and then, as a library or a tuned engine must.
    bool coarse = false;
    /// Whether two copies can run at once.
    bool reentrant = true;
    /// Whether it can search one `Part` of a puzzle.
    bool splits = false;
    /// Raised by any change that alters the steps of a run, so that a saved view can tell.
    int revision = 1;
    /// The id of a built-in puzzle on which it finishes in a watchable time.
    std::string_view showcase = {};
    std::vector<Option> options = {};
    std::vector<CodeLine> code;
    /// Whether it opens nodes, and so feeds the tree panel.
    bool tree = false;
    /// Indexed by the first argument of `Observer::measure`.
    std::vector<SeriesInfo> series = {};
    /// Panel titles, indexed by the first argument of `Observer::draw`.
    std::vector<Text> pictures = {};
    /// How a complete method rules possibilities out.
    Basis basis = Basis::Exact;
    /// How many of its pictures a window shows in preference to its plots.
    int leadingPictures = 1;
    /// What the number of `Observer::annotate` is, in a word or two.
    Text annotation = {};
    /// For an engine that runs another way under a goal that optimises: its words and code then.
    /// It has the same id, goals, options and revision.
    std::shared_ptr<const Description> whenOptimising = {};
    /// Levels below the root that hold no choice, such as the rounds of iterative deepening. They
    /// add nothing to a depth that is shown.
    int headingLevels = 0;
    /// Whether it calls `Search::countExpanded`.
    bool expands = false;
    /// When set, `whenOptimising` holds under this goal alone.
    std::optional<Goal> otherWayOnlyUnder = {};
    /// For an engine that `splits`: the `revision` in which it last cut its parts differently, if
    /// that is not the present one. Jobs carry this number, so that they outlive other changes.
    int partsUnchangedSince = 0;

    [[nodiscard]] bool isProgram() const { return family == Family::Program; }
    /// Whether it turns the puzzle into another problem.
    [[nodiscard]] bool recasts() const { return family >= Family::Rules && !isProgram(); }
    [[nodiscard]] const Option* findOption(std::string_view optionId) const;
    [[nodiscard]] bool supports(Goal goal) const;
    [[nodiscard]] bool completeWith(const OptionValues& values) const;
    [[nodiscard]] const Description& under(Goal goal) const {
        const bool otherWay = optimises(goal) && otherWayOnlyUnder.value_or(goal) == goal;
        return whenOptimising && otherWay ? *whenOptimising : *this;
    }
    [[nodiscard]] int partsRevision() const {
        return partsUnchangedSince == 0 ? revision : partsUnchangedSince;
    }
};

} // namespace tansaku
