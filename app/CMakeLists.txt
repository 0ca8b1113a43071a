# The sources in one part of every puzzle's room: app/PUZZLE/files, programs or cli.
function(tansaku_room_sources variable part)
    file(GLOB folders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/*/${part})
    set(all "")
    foreach(folder ${folders})
        tansaku_sources(found ${folder})
        list(APPEND all ${found})
    endforeach()
    set(${variable} ${all} PARENT_SCOPE)
endfunction()

find_package(LibXml2 REQUIRED)
tansaku_library(files tansaku_catalogue Qt6::Core)
tansaku_room_sources(room_sources files)
target_sources(tansaku_files PRIVATE ${room_sources})
target_link_libraries(tansaku_files PRIVATE LibXml2::LibXml2)
# Reading a long list of easy puzzles costs more than solving it, unless these loops use vectors.
set_source_files_properties(files/source.cpp PROPERTIES COMPILE_OPTIONS -O3)
# A room may set options for its own sources.
file(GLOB room_options CONFIGURE_DEPENDS */files/options.cmake */cli/options.cmake)
foreach(file ${room_options})
    include(${file})
endforeach()
tansaku_library(jobs tansaku_files)
tansaku_library(reports tansaku_files)

add_executable(tansaku-keeper keeper/main.cpp)
# It starts once for each run of a program, and loading libstdc++ would be most of that.
target_link_options(tansaku-keeper PRIVATE -static-libstdc++ -static-libgcc)
tansaku_library(programs tansaku_files tansaku_trace)
tansaku_room_sources(room_sources programs)
target_sources(tansaku_programs PRIVATE ${room_sources})
file(GLOB solvers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/solvers/*.py)
qt_add_resources(tansaku_programs solvers PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${solvers})
add_dependencies(tansaku_programs tansaku-keeper)
tansaku_library(marking tansaku_programs tansaku_reports)

tansaku_sources(sources cli)
tansaku_room_sources(room_sources cli)
add_executable(tansaku-cli ${sources} ${room_sources})
target_link_libraries(tansaku-cli PRIVATE tansaku_jobs tansaku_marking)
# Parsing flags takes no time, and optimising CLI11 takes half a minute.
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS TANSAKU_VERSION="${PROJECT_VERSION}")

tansaku_precompiled(core LIBRARIES Qt6::Core HEADERS <QCoreApplication> <QDir> <QJsonArray>
                    <QJsonDocument> <QJsonObject> <QRegularExpression> <QTextStream>)
tansaku_reuse(core tansaku_files tansaku_jobs tansaku_reports tansaku_programs tansaku_marking
              tansaku-cli)

include(studio.cmake)
