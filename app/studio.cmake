# A static QML module. Folders only sort its sources: the module itself is flat.
function(tansaku_qml_module target uri)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FOLDERS;QML_FILES;RESOURCES;DEPENDENCIES")
    set(sources)
    foreach(folder ${given_FOLDERS})
        tansaku_sources(folder_sources ${folder})
        list(APPEND sources ${folder_sources})
    endforeach()
    foreach(file ${given_QML_FILES} ${given_RESOURCES})
        cmake_path(GET file FILENAME name)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    endforeach()

    qt_add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # AUTOMOC overlooks a new header until one of CMake's own inputs changes, so the list is made one.
    file(CONFIGURE OUTPUT ${target}_sources.cmake CONTENT "# ${sources}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.cmake)
    # Compiling QML to C++ would double the build time, and the bindings here are too few to gain.
    string(REPLACE . / path ${uri})
    qt_add_qml_module(${target}
        URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN
        OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/${path}
        IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
        DEPENDENCIES ${given_DEPENDENCIES}
        SOURCES ${sources}
        RESOURCES ${given_RESOURCES}
        QML_FILES ${given_QML_FILES})
    tansaku_unite(${target} ${sources})

    # The generated type registration includes each header by its bare name.
    list(TRANSFORM sources REPLACE "(.*)/[^/]*" "-I\\1" OUTPUT_VARIABLE header_folders)
    list(REMOVE_DUPLICATES header_folders)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_qmltyperegistrations.cpp
                                PROPERTIES COMPILE_OPTIONS "${header_folders}")
endfunction()

# Tansaku.Controls: the theme and the controls, which know nothing of the studio.
file(GLOB control_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/controls/*.qml)
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)
tansaku_qml_module(tansaku_controls Tansaku.Controls FOLDERS ${CMAKE_CURRENT_SOURCE_DIR}/controls
                   QML_FILES ${control_files} DEPENDENCIES QtQuick)
target_link_libraries(tansaku_controls PUBLIC tansaku_search Qt6::Quick Qt6::Widgets)

# Tansaku: the studio's state, the views that draw it, each room's part of both, and the screens.
file(GLOB folders CONFIGURE_DEPENDS studio views */studio)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
list(REMOVE_ITEM qml_files ${control_files})
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.vert
     ${PROJECT_SOURCE_DIR}/qml/*.frag)
tansaku_qml_module(tansaku_studio Tansaku FOLDERS ${folders} QML_FILES ${qml_files}
                   RESOURCES ${shaders} DEPENDENCIES QtQuick QtQuick3D Tansaku.Controls)
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson)
file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/page/*)
qt_add_resources(tansaku_studio resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/tansaku.svg ${lessons} ${page})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(tansaku_studio help PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(tansaku_studio TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues
                NO_GLOBAL_TARGET OPTIONS -silent)
qt_add_resources(tansaku_studio translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${catalogues})
target_link_libraries(tansaku_studio PUBLIC tansaku_controls tansaku_programs tansaku_reports Qt6::Quick3D Qt6::Svg
                      PRIVATE Qt6::PrintSupport)
tansaku_precompiled(quick LIBRARIES Qt6::Quick Qt6::Widgets HEADERS <QDir> <QGuiApplication> <QPainter>
    <QPainterPath> <QQmlApplicationEngine> <QQuickPaintedItem> <QQuickWindow> <QTimer> <QtQml/qqml.h>)

find_package(OpenGL REQUIRED COMPONENTS GLX)
find_package(X11 REQUIRED)
tansaku_library(window tansaku_studio tansaku_studioplugin tansaku_controlsplugin Qt6::QuickControls2)
target_link_libraries(tansaku_window PRIVATE OpenGL::GLX X11::X11)
target_compile_definitions(tansaku_window PRIVATE TANSAKU_VERSION="${PROJECT_VERSION}")

add_executable(tansaku main.cpp)
target_link_libraries(tansaku PRIVATE tansaku_window)
tansaku_reuse(quick tansaku_controls tansaku_studio tansaku_window tansaku)
