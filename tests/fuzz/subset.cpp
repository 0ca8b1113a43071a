#include "tests/fuzz/harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tansaku::fuzz::read("subset", data, size);
    return 0;
}
