# The readers once more, compiled by Clang for libFuzzer. No other target builds these.
set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/with-clang)
set(CMAKE_CXX_COMPILER_LAUNCHER ${launcher})
set(CMAKE_CXX_LINKER_LAUNCHER ${launcher})
add_compile_options(-O1 -gline-tables-only -w -UNDEBUG -UQT_NO_DEBUG -D_GLIBCXX_ASSERTIONS
                    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)

find_package(LibXml2 REQUIRED)
tansaku_sources(sources ${PROJECT_SOURCE_DIR}/app/files)
tansaku_room_sources(room_sources files)
add_library(fuzzed_files STATIC ${sources} ${room_sources})
set_target_properties(fuzzed_files PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(fuzzed_files PUBLIC tansaku_catalogue Qt6::Core LibXml2::LibXml2)
tansaku_sources(sources ${PROJECT_SOURCE_DIR}/app/programs)
tansaku_room_sources(room_sources programs)
# The trace is watched too, since it trusts what the event reader lets through.
file(GLOB trace_sources ${PROJECT_SOURCE_DIR}/engine/trace/*.cpp)
add_library(fuzzed_programs STATIC ${sources} ${room_sources} ${trace_sources}
            ${PROJECT_SOURCE_DIR}/engine/search/recorder.cpp ${PROJECT_SOURCE_DIR}/app/marking/assignment_reader.cpp)
set_target_properties(fuzzed_programs PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(fuzzed_programs PUBLIC fuzzed_files tansaku_trace)
add_library(fuzz_harness STATIC harness.cpp)
target_link_libraries(fuzz_harness PUBLIC fuzzed_files)

foreach(reader sudoku open_sudoku maze queens subset tiles native lesson)
    add_executable(fuzz-${reader} ${reader}.cpp)
    target_link_libraries(fuzz-${reader} PRIVATE fuzz_harness)
endforeach()
foreach(reader events assignment)
    add_executable(fuzz-${reader} ${reader}.cpp)
    target_link_libraries(fuzz-${reader} PRIVATE fuzzed_programs)
endforeach()
