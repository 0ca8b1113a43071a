# The library Tansaku::engine. Nothing here links Qt, and no puzzle links another.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(installed_headers ${CMAKE_INSTALL_INCLUDEDIR}/tansaku)

add_library(tansaku_engine INTERFACE)
add_library(Tansaku::engine ALIAS tansaku_engine)
set_target_properties(tansaku_engine PROPERTIES EXPORT_NAME engine)
target_link_libraries(tansaku_engine INTERFACE tansaku_catalogue tansaku_trace)
target_compile_features(tansaku_engine INTERFACE cxx_std_20)
target_include_directories(tansaku_engine INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                           $<INSTALL_INTERFACE:${installed_headers}>)
install(TARGETS tansaku_engine EXPORT Tansaku)

# These two find what must be linked, and have the installed package find it again.
macro(tansaku_find_package name)
    find_package(${name} REQUIRED)
    set_property(GLOBAL APPEND PROPERTY tansaku_packages ${name})
endmacro()

# For a library that has no CMake package. Its target is Tansaku::<name>.
function(tansaku_find_library name)
    find_library(Tansaku_${name}_LIBRARY ${name} REQUIRED)
    add_library(Tansaku::${name} UNKNOWN IMPORTED)
    set_target_properties(Tansaku::${name} PROPERTIES IMPORTED_LOCATION ${Tansaku_${name}_LIBRARY})
    set_property(GLOBAL APPEND PROPERTY tansaku_libraries ${name})
endfunction()

# The static library tansaku_<folder>, from a folder of engine/, linked to the remaining arguments.
# The headers directly in the folder are public.
function(tansaku_engine_library folder)
    tansaku_sources(sources ${PROJECT_SOURCE_DIR}/engine/${folder})
    add_library(tansaku_${folder} STATIC ${sources})
    target_link_libraries(tansaku_${folder} PUBLIC ${ARGN})
    tansaku_reuse(standard tansaku_${folder})
    set_target_properties(tansaku_${folder} PROPERTIES EXPORT_NAME ${folder})
    install(TARGETS tansaku_${folder} EXPORT Tansaku)
    file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/${folder}/*.h)
    install(FILES ${headers} DESTINATION ${installed_headers}/engine/${folder})
endfunction()

tansaku_precompiled(standard)
tansaku_find_package(Threads)
tansaku_find_package(TBB)
tansaku_engine_library(search Threads::Threads TBB::tbb)
tansaku_engine_library(trace tansaku_search)
tansaku_engine_library(catalogue)

# A puzzle is a folder with a CMakeLists.txt.
file(GLOB puzzles CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM puzzles REPLACE "/.*" "")
foreach(puzzle ${puzzles})
    add_subdirectory(${puzzle})
    target_link_libraries(tansaku_catalogue PUBLIC tansaku_${puzzle})
endforeach()

include(CMakePackageConfigHelpers)
get_property(packages GLOBAL PROPERTY tansaku_packages)
get_property(libraries GLOBAL PROPERTY tansaku_libraries)
list(REMOVE_DUPLICATES packages)
configure_file(${PROJECT_SOURCE_DIR}/packaging/TansakuConfig.cmake.in TansakuConfig.cmake @ONLY)
# Released headers keep working, so a later version will do until the first number changes.
write_basic_package_version_file(TansakuConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(installed_package ${CMAKE_INSTALL_LIBDIR}/cmake/Tansaku)
install(EXPORT Tansaku NAMESPACE Tansaku:: FILE TansakuTargets.cmake DESTINATION ${installed_package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TansakuConfig.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/TansakuConfigVersion.cmake DESTINATION ${installed_package})
