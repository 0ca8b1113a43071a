tansaku_find_package(hwy)
tansaku_engine_library(maze tansaku_search hwy::hwy)
