#include "engine/sudoku/methods/shared/linear_program.h"

namespace tansaku::sudoku {
namespace {

glp_prob* createProblem() {
    glp_prob* problem = nullptr;
    guardGlpk([&] { problem = glp_create_prob(); });
    return problem;
}

void deleteProblem(glp_prob* problem) {
    if (!glpkFailed()) {
        glp_delete_prob(problem);
    }
}

} // namespace

LinearProgram::LinearProgram(const Puzzle& puzzle)
    : cover_(Puzzle{puzzle.boxRows, puzzle.boxColumns, std::vector<int>(puzzle.cellCount())}),
      problem_(createProblem(), deleteProblem) {
    const std::vector<Digits> candidates = directCandidates(puzzle);
    guardGlpk([&] { glp_add_cols(problem(), static_cast<int>(cover_.options.size())); });
    for (int option = 0; option < std::ssize(cover_.options); ++option) {
        const auto [cell, digit] = cover_.options[option];
        glp_set_col_kind(problem(), option + 1, GLP_BV);
        if (puzzle.givens[cell] == digit) {
            glp_set_col_bnds(problem(), option + 1, GLP_FX, 1, 1);
        } else if ((candidates[cell] & digitBit(digit)) == 0) {
            glp_set_col_bnds(problem(), option + 1, GLP_FX, 0, 0);
        }
    }
    for (const ExactCover::Group& group : cover_.groups) {
        glp_set_row_bnds(problem(), addRow(group.options), GLP_FX, 1, 1);
    }
}

bool LinearProgram::reentrant() {
    return glp_config("TLS") != nullptr;
}

int LinearProgram::addRow(const std::vector<int>& options) {
    // GLPK's arrays start at 1.
    std::vector<int> columns{0};
    for (const int option : options) {
        columns.push_back(option + 1);
    }
    const std::vector<double> ones(columns.size(), 1);
    int row = 0;
    guardGlpk([&] {
        row = glp_add_rows(problem(), 1);
        glp_set_mat_row(problem(), row, static_cast<int>(options.size()), columns.data(),
                        ones.data());
    });
    return row;
}

void LinearProgram::forbid(const std::vector<int>& options) {
    glp_set_row_bnds(problem(), addRow(options), GLP_UP, 0,
                     static_cast<double>(options.size() - 1));
}

LinearProgram::State LinearProgram::pivot(int most) {
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.it_lim = most;
    int result = 0;
    guardGlpk([&] { result = glp_simplex(problem(), &settings); });
    if (result == GLP_EITLIM) {
        return State::Unfinished;
    }
    if (result == 0 && glp_get_status(problem()) == GLP_OPT) {
        return State::Feasible;
    }
    return result == 0 && glp_get_status(problem()) == GLP_NOFEAS ? State::Infeasible
                                                                  : State::Failed;
}

int LinearProgram::pivots() const {
    return glp_get_it_cnt(problem());
}

std::vector<double> LinearProgram::values() const {
    std::vector<double> values(cover_.options.size());
    for (int option = 0; option < std::ssize(values); ++option) {
        values[option] = glp_get_col_prim(problem(), option + 1);
    }
    return values;
}

double LinearProgram::infeasibility() const {
    double total = 0;
    for (const double value : values()) {
        total += std::abs(value - std::clamp(value, 0.0, 1.0));
    }
    for (int row = 1; row <= std::ssize(cover_.groups); ++row) {
        total += std::abs(glp_get_row_prim(problem(), row) - 1);
    }
    return std::round(total * 1e6) / 1e6;
}

Bars fractionBars(const std::vector<double>& values) {
    Bars bars{.across = TANSAKU_TR("Variables that are not 0, largest first"),
              .up = TANSAKU_TR("Value"),
              .highest = 1,
              .key = {{TANSAKU_TR("whole"), Legend::Shape::Square, Tone::Good},
                      {TANSAKU_TR("fractional"), Legend::Shape::Square, Tone::Active},
                      {TANSAKU_TR("out of bounds"), Legend::Shape::Square, Tone::Bad}}};
    for (const double value : values) {
        if (std::abs(value) > wholeMargin) {
            bars.heights.push_back(static_cast<float>(value));
        }
    }
    std::ranges::sort(bars.heights, std::greater{});
    for (const float value : bars.heights) {
        const Tone within = isFractional(value) ? Tone::Active : Tone::Good;
        bars.tones.push_back(value < 0 || value > 1 + wholeMargin ? Tone::Bad : within);
    }
    return bars;
}

} // namespace tansaku::sudoku
