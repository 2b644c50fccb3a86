#pragma once

#include "cli/options.hpp"

namespace vida::cli {

/// --rule-dir. Options are read in the order of their declaration, so call it before --rule's.
void declareRuleFolders(Options& options);

}  // namespace vida::cli
