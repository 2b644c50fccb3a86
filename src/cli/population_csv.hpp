#pragma once

#include "base/count.hpp"
#include "base/files.hpp"
#include "cli/batch.hpp"

namespace vida::cli {

/// What `run --csv` writes: a run's population and bounding box, row by row.
class PopulationCsv {
public:
    PopulationCsv(AtomicFile file, Count every)
        : file_{std::move(file)}, every_{std::move(every)} {}

    /// Runs the batch, with a row for its first generation, every Nth after that, and its last. A
    /// run that stops early keeps its rows.
    Status record(Batch& batch, const Count& generations);

private:
    Status addRow(Batch& batch);

    AtomicFile file_;
    Count every_;
};

}  // namespace vida::cli
