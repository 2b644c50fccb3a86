#pragma once

#include "formats/source.hpp"

namespace vida::formats {

/// Fails for a Golly script. One often quotes some RLE, which is not the pattern that it makes.
Status checkIsNoScript(const Source& source);

}  // namespace vida::formats
