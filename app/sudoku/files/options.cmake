# Reading a long list of easy sudokus costs more than solving it, unless these loops use vectors.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/text/one_line.cpp PROPERTIES COMPILE_OPTIONS -O3)
