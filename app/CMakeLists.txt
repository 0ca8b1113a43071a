# The sources in one part of every puzzle's room: app/PUZZLE/files or app/PUZZLE/cli.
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

tansaku_sources(sources cli)
tansaku_room_sources(room_sources cli)
add_executable(tansaku-cli ${sources} ${room_sources})
target_link_libraries(tansaku-cli PRIVATE tansaku_jobs tansaku_reports)
# Parsing flags takes no time, and optimising CLI11 takes half a minute.
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS TANSAKU_VERSION="${PROJECT_VERSION}")

tansaku_precompiled(core LIBRARIES Qt6::Core HEADERS <QCoreApplication> <QDir> <QJsonArray>
                    <QJsonDocument> <QJsonObject> <QRegularExpression> <QTextStream>)
tansaku_reuse(core tansaku_files tansaku_jobs tansaku_reports tansaku-cli)

include(studio.cmake)
