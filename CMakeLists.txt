cmake_minimum_required(VERSION 3.25)
project(Tansaku VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(TANSAKU_STUDIO "Build tansaku and tansaku-cli, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(TANSAKU_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(TANSAKU_WERROR "Treat warnings as errors" OFF)
set(TANSAKU_SANITIZE "" CACHE STRING "Sanitizers; builds only the engine and its tests")
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "An unoptimised search is of little use" FORCE)
endif()

include(GNUInstallDirs)

add_compile_options(-Wall -Wextra)
if(TANSAKU_WERROR)
    add_compile_options(-Werror)
endif()
# Fused multiply-adds round differently from one processor to the next, and runs must repeat.
add_compile_options(-ffp-contract=off -fPIC -fno-semantic-interposition)
if(TANSAKU_SANITIZE)
    set(TANSAKU_STUDIO OFF)
    add_compile_options(-fsanitize=${TANSAKU_SANITIZE} -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=${TANSAKU_SANITIZE})
    # Under these checks GCC cannot compare a function's address with null at compile time, which
    # Debian 13's Abseil does. The address sanitizer still catches the use of a null pointer.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 14)
        add_compile_options(-fno-sanitize=null,nonnull-attribute,returns-nonnull-attribute)
    endif()
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Every source file in a folder and below it. A new file needs no line in any CMakeLists.txt.
function(tansaku_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Headers compiled once for many targets, which halves the time that a typical file takes. They
# are system headers only, so that ccache can share the result between checkouts.
function(tansaku_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;OPTIONS;LIBRARIES")
    set(empty ${PROJECT_BINARY_DIR}/precompiled/${name}.cpp)
    file(CONFIGURE OUTPUT ${empty} CONTENT "")
    add_library(precompiled_${name} OBJECT EXCLUDE_FROM_ALL ${empty})
    target_compile_options(precompiled_${name} PRIVATE ${given_OPTIONS})
    target_link_libraries(precompiled_${name} PRIVATE ${given_LIBRARIES})
    target_precompile_headers(precompiled_${name} PRIVATE
        <algorithm> <array> <bit> <chrono> <cmath> <condition_variable> <deque> <functional> <map>
        <memory> <mutex> <numeric> <optional> <ranges> <set> <span> <stdexcept> <stop_token>
        <string> <thread> <unordered_map> <variant> <vector> ${given_HEADERS})
endfunction()

function(tansaku_reuse name)
    foreach(target ${ARGN})
        target_precompile_headers(${target} REUSE_FROM precompiled_${name})
    endforeach()
endfunction()

# Compiles each folder's sources as one unit. In the window's code, instantiating the templates of
# the same Qt headers again is most of a file's cost, and no precompiled header saves that.
function(tansaku_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(file ${ARGN})
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# The static library tansaku_<folder>, linked to the remaining arguments.
function(tansaku_library folder)
    tansaku_sources(sources ${folder})
    add_library(tansaku_${folder} STATIC ${sources})
    target_link_libraries(tansaku_${folder} PUBLIC ${ARGN})
endfunction()

add_subdirectory(engine)
if(TANSAKU_STUDIO)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools PrintSupport Qml Quick QuickControls2 Quick3D Svg
                 Widgets)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()
if(TANSAKU_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
