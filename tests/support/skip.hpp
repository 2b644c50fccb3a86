#pragma once

// SKIP(reason) ends a test case that cannot run here, and counts it as neither passed nor failed.
// Catch2 has it from version 3.3. For version 2, main.cpp corrects the totals.

#include "support/catch.hpp"

#ifndef SKIP
#include <set>
#include <string>

namespace vida::test {

inline std::set<std::string>& skippedCases() {
    static std::set<std::string> names;
    return names;
}

}  // namespace vida::test

#define SKIP(reason)                                                                       \
    do {                                                                                   \
        WARN("skipped: " << (reason));                                                     \
        vida::test::skippedCases().insert(Catch::getResultCapture().getCurrentTestName()); \
        return;                                                                            \
    } while (false)
#endif
