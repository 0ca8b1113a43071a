tansaku_find_package(hwy)
tansaku_engine_library(queens tansaku_search hwy::hwy)
