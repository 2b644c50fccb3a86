#pragma once

// Goes before Highway's headers. Vectors whose size is unknown until run time cannot be members of
// a struct or an array, so ARM uses NEON.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
