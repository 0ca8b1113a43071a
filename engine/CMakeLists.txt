# Nothing here links Qt, and no puzzle links another.
find_package(Threads REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost REQUIRED CONFIG)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)
find_library(BUDDY_LIBRARY bdd REQUIRED)

tansaku_library(search Threads::Threads TBB::tbb)
tansaku_library(trace tansaku_search)
tansaku_library(sudoku tansaku_search hwy::hwy SQLite::SQLite3 Eigen3::Eigen Boost::headers
                ${CADICAL_LIBRARY} ${GLPK_LIBRARY} ${BUDDY_LIBRARY})
# Below -O3, GCC uses vectors for a loop only if whole vectors cover it, and 81 cells leave one over.
# GCC 12 crashes on -O3 over a header that was precompiled with the sanitizers' -Og.
if(NOT TANSAKU_SANITIZE)
    set_source_files_properties(sudoku/grid.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
tansaku_library(maze tansaku_search hwy::hwy)
tansaku_library(queens tansaku_search hwy::hwy)
tansaku_library(subset tansaku_search)
tansaku_library(catalogue tansaku_sudoku tansaku_queens tansaku_maze tansaku_subset)

tansaku_precompiled(standard)
tansaku_reuse(standard tansaku_search tansaku_trace tansaku_sudoku tansaku_queens tansaku_maze
              tansaku_subset tansaku_catalogue)
