#include "engine/sudoku/methods/shared/glpk_guard.h"

#include <glpk.h>

#include <csetjmp>
#include <string_view>
#include <utility>

namespace tansaku::sudoku {
namespace {

constexpr Text outOfMemory = TANSAKU_TR("GLPK ran out of memory.");

/// GLPK makes a state for each thread that calls it, and leaves the freeing to the caller.
struct ThreadState {
    ~ThreadState() { glp_free_env(); }

    std::jmp_buf* innermostGuard = nullptr;
    bool failed = false;
    bool lacksMemory = false;
};
thread_local ThreadState state;

/// GLPK prints its errors on standard output, whatever it was listener.
int swallow(void* /*unused*/, const char* message) {
    state.lacksMemory =
        state.lacksMemory || std::string_view(message).find("memory") != std::string_view::npos;
    return 1;
}

} // namespace

void guardGlpk(const std::function<void()>& calls) {
    constexpr int noMemory = 2;
    if (glp_init_env() == noMemory) {
        throw GlpkFailure(outOfMemory);
    }
    glp_term_hook(swallow, nullptr);
    glp_error_hook([](void* /*unused*/) { leaveGlpk(); }, nullptr);
    std::jmp_buf here;
    std::jmp_buf* const outer = std::exchange(state.innermostGuard, &here);
    if (setjmp(here) == 0) {
        calls();
    }
    state.innermostGuard = outer;
    if (outer == nullptr) {
        glp_error_hook(nullptr, nullptr);
    }
    if (state.failed) {
        throw GlpkFailure(state.lacksMemory ? outOfMemory
                                            : TANSAKU_TR("GLPK ran into numerical trouble."));
    }
}

bool glpkFailed() {
    return state.failed;
}

void leaveGlpk() {
    state.failed = true;
    std::longjmp(*state.innermostGuard, 1);
}

void recoverGlpk() {
    glp_free_env();
    state.failed = state.lacksMemory = false;
}

} // namespace tansaku::sudoku
