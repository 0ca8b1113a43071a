find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)

# One program for each folder of tests, named test-<name>. Test code is compiled without
# optimisation, which halves its build time; the code under test keeps its own.
function(tansaku_tests name folder)
    tansaku_sources(sources ${folder})
    if(NOT sources)
        return()
    endif()
    add_executable(test-${name} ${sources})
    target_compile_options(test-${name} PRIVATE -O0)
    tansaku_reuse(${test_headers} test-${name})
    target_link_libraries(test-${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
    add_test(NAME ${name} COMMAND ${test_launcher} $<TARGET_FILE:test-${name}> --gtest_brief=1
             --gtest_output=xml:${PROJECT_BINARY_DIR}/reports/${name}.xml)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    add_dependencies(tests test-${name})
endfunction()

# One program for each file in bench/, named bench-<file>.
function(tansaku_benchmarks folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(file ${files})
        cmake_path(GET file STEM name)
        add_executable(bench-${name} ${file})
        target_link_libraries(bench-${name} PRIVATE ${ARGN} benchmark::benchmark_main)
        tansaku_reuse(${benchmark_headers} bench-${name})
        add_dependencies(benchmarks bench-${name})
    endforeach()
endfunction()

add_custom_target(tests)
add_custom_target(benchmarks)

# Brute force, random puzzles and the corpus: what tests and benchmarks share.
tansaku_library(support tansaku_catalogue tansaku_trace)
tansaku_reuse(standard tansaku_support)

tansaku_precompiled(testing OPTIONS -O0 LIBRARIES GTest::gmock HEADERS <gmock/gmock.h>)
set(test_headers testing)

tansaku_tests(search engine/search tansaku_search)
tansaku_tests(trace engine/trace tansaku_trace tansaku_subset)
foreach(name catalogue contract sudoku queens maze subset tiles threads)
    tansaku_tests(${name} engine/${name} tansaku_support rapidcheck)
endforeach()
if(TANSAKU_SANITIZE)
    return()
endif()

tansaku_tests(corpus corpus tansaku_support)
set(benchmark_headers standard)
tansaku_benchmarks(bench tansaku_support)

# It makes engine/sudoku/techniques/example_record.cpp, and is built only when asked for.
add_executable(find-examples EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/find_examples.cpp)
target_link_libraries(find-examples PRIVATE tansaku_sudoku)

add_test(NAME library COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
         -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR}
         -P ${CMAKE_CURRENT_SOURCE_DIR}/library/check.cmake)
set_tests_properties(library PROPERTIES TIMEOUT 300)
# That test builds the example. This target only tells clang-tidy and editors how.
add_library(example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/own_engine/main.cpp)
target_link_libraries(example PRIVATE Tansaku::engine)
if(NOT TANSAKU_STUDIO)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
tansaku_tests(files app/files tansaku_files tansaku_support)
set(fixtures TANSAKU_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/0.1.0")
target_compile_definitions(test-files PRIVATE ${fixtures})
tansaku_tests(cli cli tansaku_jobs tansaku_support)
target_compile_definitions(test-cli PRIVATE TANSAKU_CLI="$<TARGET_FILE:tansaku-cli>"
                           TANSAKU_WINDOW="$<TARGET_FILE:tansaku>" ${fixtures})
add_dependencies(test-cli tansaku-cli tansaku)
# Someone's own program: the protocol, its judging, and marking.
add_executable(example-solver ${PROJECT_SOURCE_DIR}/examples/own_solver/solver.cpp)
set(solvers TANSAKU_CLI="$<TARGET_FILE:tansaku-cli>" TANSAKU_EXAMPLE_SOLVER="$<TARGET_FILE:example-solver>"
    TANSAKU_EXAMPLES="${PROJECT_SOURCE_DIR}/examples" TANSAKU_LESSONS="${PROJECT_SOURCE_DIR}/resources/lessons")
tansaku_tests(programs app/programs tansaku_marking tansaku_support)
target_compile_definitions(test-programs PRIVATE ${solvers})
add_dependencies(test-programs tansaku-cli example-solver)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)

# The rest open the real window, on a screen of their own.
tansaku_precompiled(window OPTIONS -O0 LIBRARIES GTest::gmock Qt6::Quick Qt6::Test Qt6::Widgets HEADERS
    <gmock/gmock.h> <QPainter> <QQmlApplicationEngine> <QQuickPaintedItem> <QQuickWindow> <QTest>
    <QTemporaryDir> <QTimer>)
set(test_headers window)
tansaku_tests(studio app/studio tansaku_studio tansaku_support Qt6::Test)
set(test_launcher xvfb-run -a -s "-screen 0 1920x1200x24")
tansaku_tests(ui ui tansaku_window tansaku_support Qt6::Test)
target_compile_definitions(test-ui PRIVATE ${fixtures})
# The monkey runs beside the other tests of the window, which halves their time.
set_tests_properties(ui PROPERTIES ENVIRONMENT GTEST_FILTER=-Monkey.* TIMEOUT 900)
add_test(NAME monkey COMMAND ${test_launcher} $<TARGET_FILE:test-ui> --gtest_brief=1
         --gtest_filter=Monkey.* --gtest_output=xml:${PROJECT_BINARY_DIR}/reports/monkey.xml)
set_tests_properties(monkey PROPERTIES TIMEOUT 600)
# Every screen in both sizes and each language: no text may be cut short or overlap another.
tansaku_tests(tour tour tansaku_window Qt6::Test)
target_sources(test-tour PRIVATE ui/window_test.cpp)
target_compile_definitions(test-tour PRIVATE TANSAKU_DESK="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/lesson-2/desk.lesson")
tansaku_tests(solvers solvers tansaku_window Qt6::Test)
target_sources(test-solvers PRIVATE ui/window_test.cpp)
block()
    set(test_launcher xvfb-run -a -s "-screen 0 2646x768x24 -noreset" ${CMAKE_CURRENT_SOURCE_DIR}/screens/launch)
    tansaku_tests(screens screens tansaku_window Qt6::Test)
endblock()
target_sources(test-screens PRIVATE ui/window_test.cpp tour/layout_faults.cpp tour/text_recorder.cpp)
# Debian's own Python is the one that has the bindings to AT-SPI, and Selenium.
add_test(NAME speech COMMAND ${test_launcher} dbus-run-session -- /usr/bin/python3
         ${CMAKE_CURRENT_SOURCE_DIR}/speech/listen.py $<TARGET_FILE:tansaku>)
set_tests_properties(speech PROPERTIES TIMEOUT 300)
add_test(NAME browser COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/browser/pages.py
         $<TARGET_FILE:tansaku>)
set_tests_properties(browser PROPERTIES TIMEOUT 900)
set(benchmark_headers quick)
tansaku_benchmarks(bench/window tansaku_window tansaku_support)
set_source_files_properties(bench/window/programs.cpp PROPERTIES COMPILE_DEFINITIONS "${solvers}")
add_dependencies(bench-programs tansaku-cli example-solver)
