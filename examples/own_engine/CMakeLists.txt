cmake_minimum_required(VERSION 3.25)
project(OwnEngine LANGUAGES CXX)

find_package(Tansaku 0.1 REQUIRED)
add_executable(own-engine main.cpp)
target_link_libraries(own-engine PRIVATE Tansaku::engine)
