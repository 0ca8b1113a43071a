find_package(LibXml2 REQUIRED)
tansaku_library(files tansaku_catalogue Qt6::Core)
target_link_libraries(tansaku_files PRIVATE LibXml2::LibXml2)
# Reading a long list of easy sudokus costs more than solving it, unless these loops use vectors.
set_source_files_properties(files/source.cpp files/sudoku/text/one_line.cpp
                            PROPERTIES COMPILE_OPTIONS -O3)
tansaku_library(jobs tansaku_files)
tansaku_library(reports tansaku_files)

tansaku_sources(sources cli)
add_executable(tansaku-cli ${sources})
target_link_libraries(tansaku-cli PRIVATE tansaku_jobs tansaku_reports)
# Parsing flags takes no time, and optimising CLI11 takes half a minute.
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS TANSAKU_VERSION="${PROJECT_VERSION}")

tansaku_precompiled(core LIBRARIES Qt6::Core HEADERS <QCoreApplication> <QDir> <QJsonArray>
                    <QJsonDocument> <QJsonObject> <QRegularExpression> <QTextStream>)
tansaku_reuse(core tansaku_files tansaku_jobs tansaku_reports tansaku-cli)

include(studio.cmake)
