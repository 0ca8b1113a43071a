tansaku_find_package(absl)
tansaku_find_package(hwy)
tansaku_find_package(SQLite3)
tansaku_find_library(cadical)
tansaku_find_library(glpk)
tansaku_find_library(bdd)
# These are headers alone, which a program that links the installed library does not need.
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost REQUIRED CONFIG)
tansaku_engine_library(sudoku tansaku_search hwy::hwy SQLite::SQLite3 $<BUILD_INTERFACE:Eigen3::Eigen>
                       $<BUILD_INTERFACE:Boost::headers> Tansaku::cadical Tansaku::glpk Tansaku::bdd)
target_link_libraries(tansaku_sudoku PRIVATE absl::flat_hash_set)

# The public headers include these.
install(FILES techniques/step.h techniques/technique.h
        DESTINATION ${installed_headers}/engine/sudoku/techniques)

# Below -O3, GCC uses vectors for a loop only if whole vectors cover it, and 81 cells leave one over.
# GCC 12 crashes on -O3 over a header that was precompiled with the sanitizers' -Og.
if(NOT TANSAKU_SANITIZE)
    set_source_files_properties(checker.cpp grid.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
