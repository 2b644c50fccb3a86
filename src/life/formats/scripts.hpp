#pragma once

#include "life/formats/source.hpp"

namespace vida::life {

/// Fails for a Golly script. One often quotes some RLE, which is not the pattern that it makes.
Status checkIsNoScript(const TextSource& source);

}  // namespace vida::life
