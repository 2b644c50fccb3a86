#pragma once

namespace vida::ecosystem {

/// Asks for memory that will soon be written. In a large world most of a turn is otherwise spent
/// waiting for scattered squares and cells.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 1);
#endif
}

}  // namespace vida::ecosystem
