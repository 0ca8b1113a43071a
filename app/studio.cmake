# The QML module Tansaku: the studio's state, the views that draw it, each room's part of both,
# and the QML that lays it out.
file(GLOB room_folders CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/studio)
foreach(folder ${CMAKE_CURRENT_SOURCE_DIR}/studio ${CMAKE_CURRENT_SOURCE_DIR}/views ${room_folders})
    tansaku_sources(folder_sources ${folder})
    list(APPEND studio_sources ${folder_sources})
endforeach()
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.vert
     ${PROJECT_SOURCE_DIR}/qml/*.frag)

# Folders under qml/ only sort the sources; the module itself is flat.
foreach(file ${qml_files} ${shaders})
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

qt_add_library(tansaku_studio STATIC)
set_target_properties(tansaku_studio PROPERTIES AUTOMOC ON)
# AUTOMOC overlooks a new header until one of CMake's own inputs changes, so the list is made one.
file(CONFIGURE OUTPUT studio_sources.cmake CONTENT "# ${studio_sources}\n")
include(${CMAKE_CURRENT_BINARY_DIR}/studio_sources.cmake)
# Compiling QML to C++ would double the build time, and the bindings here are too few to gain.
qt_add_qml_module(tansaku_studio
    URI Tansaku VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Tansaku
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    DEPENDENCIES QtQuick QtQuick3D
    SOURCES ${studio_sources}
    RESOURCES ${shaders}
    QML_FILES ${qml_files})
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson)
qt_add_resources(tansaku_studio resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/tansaku.svg ${lessons})
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(tansaku_studio TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues
                NO_GLOBAL_TARGET OPTIONS -silent)
qt_add_resources(tansaku_studio translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${catalogues})
target_link_libraries(tansaku_studio PUBLIC tansaku_reports tansaku_trace Qt6::Quick Qt6::Quick3D Qt6::Svg
                      Qt6::Widgets)
tansaku_precompiled(quick LIBRARIES Qt6::Quick Qt6::Widgets HEADERS <QDir> <QGuiApplication> <QPainter>
    <QPainterPath> <QQmlApplicationEngine> <QQuickPaintedItem> <QQuickWindow> <QTimer> <QtQml/qqml.h>)

# The generated type registration includes each header by its bare name.
foreach(file ${studio_sources})
    cmake_path(GET file PARENT_PATH folder)
    list(APPEND header_folders ${folder})
endforeach()
list(REMOVE_DUPLICATES header_folders)
list(TRANSFORM header_folders PREPEND -I)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tansaku_studio_qmltyperegistrations.cpp
                            PROPERTIES COMPILE_OPTIONS "${header_folders}")

find_package(OpenGL REQUIRED COMPONENTS GLX)
find_package(X11 REQUIRED)
tansaku_library(window tansaku_studio tansaku_studioplugin Qt6::QuickControls2)
target_link_libraries(tansaku_window PRIVATE OpenGL::GLX X11::X11)
target_compile_definitions(tansaku_window PRIVATE TANSAKU_VERSION="${PROJECT_VERSION}")

add_executable(tansaku main.cpp)
target_link_libraries(tansaku PRIVATE tansaku_window)
tansaku_reuse(quick tansaku_studio tansaku_window tansaku)
