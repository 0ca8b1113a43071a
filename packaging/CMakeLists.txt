# What `./run package` puts into the .deb. portable.py starts from the same files.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME studio)

install(TARGETS tansaku tansaku-cli tansaku-keeper)
install(FILES tansaku.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.tansaku.Tansaku.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES tansaku.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../resources/tansaku.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tansaku)
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tansaku)
install(DIRECTORY ../examples/assignments ../examples/own_solver
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tansaku/examples)

foreach(page tansaku.1 tansaku-cli.1)
    add_custom_command(OUTPUT ${page}.gz DEPENDS ${page}
                       COMMAND gzip -9n < ${CMAKE_CURRENT_SOURCE_DIR}/${page} > ${page}.gz)
    list(APPEND pages ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz)
endforeach()
add_custom_target(manual ALL DEPENDS ${pages})
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# Linked libraries are found by dpkg-shlibdeps. What is loaded at run time has to be named.
set(list ${PROJECT_SOURCE_DIR}/tools/packages.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
file(READ ${list} packages)
string(REGEX REPLACE "#[^\n]*" "" packages "${packages}")
# The packages of the remaining arguments, each a group of that file, between commas.
function(packages_in variable)
    foreach(group ${ARGN})
        string(REGEX MATCH "\\[${group}\\]([^[]*)" section "${packages}")
        string(REGEX MATCHALL "[^ \n]+" names "${CMAKE_MATCH_1}")
        list(APPEND found ${names})
    endforeach()
    list(JOIN found ", " found)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()
if(Qt6_VERSION VERSION_LESS 6.5)
    packages_in(CPACK_DEBIAN_PACKAGE_DEPENDS runtime runtime-qt-6.4)
else()
    packages_in(CPACK_DEBIAN_PACKAGE_DEPENDS runtime runtime-qt-later)
endif()
packages_in(CPACK_DEBIAN_PACKAGE_RECOMMENDS desktop)
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", python3")

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} studio /)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_PACKAGE_CONTACT "Tansaku maintainers <maintainers@tansaku.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for drawing puzzles and watching them being solved")
set(CPACK_PACKAGE_DESCRIPTION
    "Draw a sudoku, a cube of queens or a Challeran maze, play it with hints, and
watch a search engine solve it step by step. tansaku-cli does the solving,
rating and converting without a display.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bubblewrap, ffmpeg, graphviz, parallel")
include(CPack)
