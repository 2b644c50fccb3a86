#pragma once

#include <new>
#include <system_error>

#include "base/result.hpp"

namespace vida {

/// Runs `work`, which returns a Result, and turns a failure to get memory or a thread into its
/// error.
template <class Work>
auto shielded(Work&& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail("There is not enough memory for that.");
    } catch (const std::system_error& error) {
        return fail("The system refused: {}", error.what());
    }
}

}  // namespace vida
