#pragma once

#include "life/formats/readers.hpp"

namespace vida::life {

/// Aborts, and says `what` failed, unless it holds.
void require(bool holds, std::string_view what);

/// readPattern in the shape of a single format's reader.
Result<Pattern> readAny(const TextSource& source);
/// The same for bytes that are made to start as a zip does.
Result<Pattern> readBundled(const TextSource& source);

/// Aborts unless the reader gives a one-line error, or a pattern that survives being written and
/// read again.
void checkReader(Result<Pattern> (*read)(const TextSource&), std::string_view bytes);

}  // namespace vida::life
