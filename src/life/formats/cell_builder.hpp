#pragma once

#include <string_view>
#include <vector>

#include "life/formats/source.hpp"

namespace vida::life {

/// Collects the cells that a reader finds, within kMaxCellBytes and kCoordLimit. It is quickest in
/// reading order. Past a limit it takes no more, and `check` and `finish` say why.
class CellBuilder {
public:
    CellBuilder(const TextSource& source, int states)
        : source_{source}, planes_{planesFor(states)} {}

    /// `length` cells to the right of `start`. Where runs overlap, their states' bits are joined.
    void addRun(Point start, Coord length, State state = 1);
    /// Up to 64 cells of state 1, from an x that is a multiple of 64.
    void addWord(Point start, Word cells);

    [[nodiscard]] bool pastLimit() const { return tooLarge_ || tooFar_; }
    /// `place` is the text that was just added.
    [[nodiscard]] Status check(std::string_view place);
    [[nodiscard]] Result<Cells> finish();

private:
    struct Run {
        Point start;
        Coord length;
        State state;
    };

    /// Null past a limit.
    Field* tileAt(Point cell);
    void fill(Run run);
    [[nodiscard]] std::size_t maxTiles() const;
    /// Counts one more addition, and says whether so far they have been many and far apart.
    bool isSparse();
    void wait(const Run& run);
    /// Sets `tooLarge_` if the waiting runs touch too many tiles.
    void measureWaiting();

    const TextSource& source_;
    int planes_;
    Cells::Tiles tiles_;
    Cells::Tiles::iterator last_ = tiles_.end();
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
Result<const Cells*> listedCells(const Pattern& pattern, Cells& storage);
/// Whether any cell is in a state above 1.
bool hasDyingCells(const Content& content);

}  // namespace vida::life
