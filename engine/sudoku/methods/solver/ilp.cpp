// GLPK's branch and bound, followed from its callback. Its presolver, propagation and heuristics
// are off, so that every deduction comes from a relaxation. A whole-numbered point is handed in
// and then cut off, which lets one tree count all solutions.

#include "engine/search/engine.h"
#include "engine/sudoku/methods/shared/linear_program.h"

#include <exception>
#include <utility>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { encode, header, simplex, prune, report, choose, branch, undo };

template <class Observer> class BranchAndBound {
public:
    BranchAndBound(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), program_(puzzle),
          cover_(program_.cover()) {}

    void run() {
        observer_.setAllCandidates(directCandidates(puzzle_));
        observer_.step(encode,
                       TANSAKU_TR("%1 variables must each be 0 or 1, and each of %2 "
                                  "groups must add up to 1."),
                       cover_.options.size(), cover_.groups.size());
        const LinearProgram::State root =
            relax(observer_, search_, simplex, puzzle_, program_, false);
        if (root == LinearProgram::State::Feasible) {
            searchTree();
        }
        if (!search_.done()) {
            leaveTo(0);
            search_.exhaust();
        }
    }

private:
    /// One node on the way from the root to the one that GLPK works on.
    struct Level {
        Node node = rootNode;
        Choice choice = {};
        /// The option that it branches on, once chosen.
        int option = -1;
        bool hasChildren = false;
        bool solved = false;
    };

    void searchTree() {
        glp_iocp settings;
        glp_init_iocp(&settings);
        settings.msg_lev = GLP_MSG_OFF;
        settings.bt_tech = GLP_BT_DFS;
        settings.pp_tech = GLP_PP_NONE;
        settings.sr_heur = GLP_OFF;
        if (const std::optional<double> seconds = search_.request().timeLimit) {
            // The callback is silent during one relaxation, which on a large board takes seconds.
            settings.tm_lim = static_cast<int>(std::min(1000 * *seconds, 1e9)) + 10;
        }
        settings.cb_info = this;
        settings.cb_size = sizeof(bool);
        settings.cb_func = [](glp_tree* tree, void* self) {
            static_cast<BranchAndBound*>(self)->answer(tree);
        };
        int result = 0;
        guardGlpk([&] { result = glp_intopt(program_.problem(), &settings); });
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        // Every solution was cut off, so a search that covered everything ends with none.
        const bool covered = result == 0 && glp_mip_status(program_.problem()) == GLP_NOFEAS;
        if (!covered && !doneByTheClock(search_)) {
            search_.giveUp({TANSAKU_TR("GLPK ran into numerical trouble.")});
        }
    }

    void answer(glp_tree* tree) {
        // An exception must not unwind through GLPK's C frames.
        try {
            if (glp_ios_reason(tree) == GLP_IPREPRO) {
                enter(tree);
            } else if (glp_ios_reason(tree) == GLP_IROWGEN) {
                inspect();
            } else if (glp_ios_reason(tree) == GLP_IBRANCH) {
                split(tree);
            }
            if (!doneByTheClock(search_)) {
                return;
            }
        } catch (...) {
            failure_ = std::current_exception();
        }
        if (glpkFailed()) {
            leaveGlpk();
        }
        glp_ios_terminate(tree);
    }

    /// GLPK is about to solve a relaxation: that of a new node, or the current one's again.
    void enter(glp_tree* tree) {
        const int current = glp_ios_curr_node(tree);
        const int depth = glp_ios_node_level(tree, current);
        if (std::exchange(*static_cast<bool*>(glp_ios_node_data(tree, current)), true)) {
            if (const int option = std::exchange(path_.back().option, -1); option >= 0) {
                observer_.mark(Role::Focus, cover_.options[option].variable);
                observer_.step(prune,
                               TANSAKU_TR("GLPK sees that one branch is infeasible, so "
                                          "%1 holds without branching."),
                               boundOn(option));
            }
        } else if (depth > 0) {
            leaveTo(depth);
            if (!std::exchange(path_.back().hasChildren, true)) {
                observer_.announce(path_.back().node, 2);
            }
            const Choice choice = boundOn(path_.back().option);
            path_.push_back({observer_.open(path_.back().node, choice), choice});
            observer_.mark(Role::Focus, choice.variable, std::abs(choice.value));
            observer_.step(branch,
                           TANSAKU_TR("Branch: require %1, and solve the relaxation "
                                      "again."),
                           choice);
        }
    }

    /// Which way the current node has fixed that option.
    [[nodiscard]] Choice boundOn(int option) const {
        const auto [cell, digit] = cover_.options[option];
        return {cell, glp_get_col_lb(program_.problem(), option + 1) > 0.5 ? digit : -digit};
    }

    /// GLPK does not say when it drops a node: that shows only in where it goes next.
    void leaveTo(int depth) {
        for (; std::ssize(path_) > depth; path_.pop_back()) {
            const Level& level = path_.back();
            if (!level.hasChildren && !level.solved) {
                observer_.prune(level.node);
                observer_.step(prune, TANSAKU_TR("Not even fractions can meet the "
                                                 "equalities here: a dead end."));
            }
            if (level.node != rootNode) {
                observer_.backtrack(level.node);
                observer_.mark(Role::Focus, level.choice.variable);
                observer_.step(undo, TANSAKU_TR("Take back %1."), level.choice);
            }
        }
    }

    /// A relaxation has been solved.
    void inspect() {
        const std::vector<double> values = program_.values();
        showRelaxation(observer_, puzzle_, program_);
        if (const auto fractions = std::ranges::count_if(values, isFractional); fractions > 0) {
            observer_.step(simplex,
                           TANSAKU_TR("The relaxation is feasible, but %1 of its "
                                      "values are fractions."),
                           fractions);
            return;
        }
        const std::vector<int> chosen = roundWeights(cover_, values);
        path_.back().solved = true;
        observer_.submit(path_.back().node, cover_.board(chosen));
        observer_.step(report, TANSAKU_TR("Every value is 0 or 1: a solution. One more "
                                          "inequality cuts it off."));
        program_.forbid(chosen);
    }

    void split(glp_tree* tree) {
        const std::vector<double> values = program_.values();
        int best = -1;
        for (int option = 0; option < std::ssize(values); ++option) {
            if (glp_ios_can_branch(tree, option + 1) != 0 &&
                (best < 0 || std::abs(values[option] - 0.5) < std::abs(values[best] - 0.5))) {
                best = option;
            }
        }
        path_.back().option = best;
        glp_ios_branch_upon(tree, best + 1, GLP_UP_BRNCH);
        observer_.mark(Role::Option, cover_.options[best].variable, cover_.options[best].value);
        observer_.step(choose, TANSAKU_TR("%1 is the least decided, with the value %2."),
                       cover_.options[best], values[best]);
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    LinearProgram program_;
    const ExactCover& cover_;
    std::vector<Level> path_{Level{}};
    std::exception_ptr failure_;
};

} // namespace

Engine<Puzzle> ilpEngine() {
    return {
        {
            .id = "ilp",
            .name = TANSAKU_TR("Integer programming"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("Solves a linear relaxation, and branches on a "
                                  "fractional value until none is left."),
            .card = {TANSAKU_TR("A 0 or a 1 for each cell and digit."),
                     TANSAKU_TR("Linear equalities: each group adds up to 1."),
                     TANSAKU_TR("Every whole-numbered point of the polytope."),
                     TANSAKU_TR("No solution: every branch was infeasible.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .coarse = true,
            .reentrant = LinearProgram::reentrant(),
            .showcase = "sudoku-extreme",
            .code = {{encode, 0, TANSAKU_TR("x is 0 or 1; Σ x = 1 in each group")},
                     {header, 0, TANSAKU_TR("search():"), noStep},
                     {simplex, 1, TANSAKU_TR("solve with 0 ≤ x ≤ 1 instead")},
                     {prune, 1, TANSAKU_TR("if infeasible: prune")},
                     {report, 1, TANSAKU_TR("if whole: report, cut off, redo")},
                     {choose, 1, TANSAKU_TR("pick the x nearest to ½")},
                     {branch, 1, TANSAKU_TR("for x = 1, x = 0: search()")},
                     {undo, 2, TANSAKU_TR("undo")}},
            .tree = true,
            .series = {{TANSAKU_TR("Fractions"), 0}, {TANSAKU_TR("Infeasibility"), 0}},
            .pictures = {TANSAKU_TR("The relaxation's values"), TANSAKU_TR("Values")},
            .basis = Basis::FloatingPoint,
        },
        runWithGlpk<runObserved<BranchAndBound, Puzzle>>,
    };
}

} // namespace tansaku::sudoku
