#pragma once

#include <string_view>
#include <vector>

#include "formats/source.hpp"

namespace vida::formats {

/// Collects the cells that a reader finds, within kMaxCellBytes and kCoordLimit. It is quickest in
/// reading order. Past a limit it takes no more, and `check` and `finish` say why.
class CellBuilder {
public:
    CellBuilder(const Source& source, int states)
        : source_{source}, planes_{core::planesFor(states)} {}

    /// `length` cells to the right of `start`. Where runs overlap, their states' bits are joined.
    void addRun(core::Point start, core::Coord length, core::State state = 1);
    /// Up to 64 cells of state 1, from an x that is a multiple of 64.
    void addWord(core::Point start, core::Word cells);

    [[nodiscard]] bool pastLimit() const { return tooLarge_ || tooFar_; }
    /// `place` is the text that was just added.
    [[nodiscard]] Status check(std::string_view place);
    [[nodiscard]] Result<core::Cells> finish();

private:
    struct Run {
        core::Point start;
        core::Coord length;
        core::State state;
    };

    /// Null past a limit.
    core::Field* tileAt(core::Point cell);
    void fill(Run run);
    [[nodiscard]] std::size_t maxTiles() const;
    /// Counts one more addition, and says whether so far they have been many and far apart.
    bool isSparse();
    void wait(const Run& run);
    /// Sets `tooLarge_` if the waiting runs touch too many tiles.
    void measureWaiting();

    const Source& source_;
    int planes_;
    core::Cells::Tiles tiles_;
    core::Cells::Tiles::iterator last_ = tiles_.end();
    std::size_t additions_ = 0;
    bool sparse_ = false;
    /// Long runs, and the runs of a sparse pattern. A small file of them can ask for gigabytes, so
    /// they wait until their size is known.
    std::vector<Run> waiting_;
    std::string_view firstWaiting_;
    bool tooLarge_ = false;
    bool tooFar_ = false;
};

/// The cells of a pattern to write: its own, or those of its tree, expanded into `storage`.
Result<const core::Cells*> listedCells(const core::Pattern& pattern, core::Cells& storage);
/// Whether any cell is in a state above 1.
bool hasDyingCells(const core::Content& content);

}  // namespace vida::formats
