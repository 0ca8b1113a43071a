tansaku_find_package(absl)
tansaku_find_package(hwy)
tansaku_engine_library(maze tansaku_search hwy::hwy)
target_link_libraries(tansaku_maze PRIVATE absl::flat_hash_map)
