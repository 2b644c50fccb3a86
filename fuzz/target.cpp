#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    vida::life::checkReader(vida::life::VIDA_FUZZ_READER,
                            {reinterpret_cast<const char*>(data), size});
    return 0;
}
