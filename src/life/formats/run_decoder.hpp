#pragma once

#include "life/formats/cell_builder.hpp"

namespace vida::life {

/// Reads the run-length body that RLE, MCell and dblife share, a line at a time.
class RunDecoder {
public:
    enum class Dialect {
        Rle,
        /// Two-state RLE whose `b` and `o` were typed as capitals.
        Capitals,
        /// Golly's History rules, in which the odd states are alive and the even ones are marks.
        History,
        Mcell,
    };

    RunDecoder(const TextSource& source, Dialect dialect, int states, Point corner);

    /// Returns what follows the closing `!`, once it comes.
    Result<std::optional<std::string_view>> feed(std::string_view line);
    /// As a `$` does.
    void endRow() { at_ = {corner_.x, at_.y + 1}; }
    Result<Cells> finish();

    /// How many rows the body has begun.
    [[nodiscard]] Coord rows() const { return at_.y - corner_.y + 1; }

private:
    /// Takes short runs of dead and live cells, which are nearly all of a large file, and returns
    /// how many characters it used.
    std::size_t takePlainRuns(std::string_view text);
    /// Takes the first character of `text`, or the two of a high state. Returns how many.
    Result<std::size_t> takeCharacter(std::string_view text);
    Status addCells(int state, std::string_view place);
    /// Old collections single out live cells with letters such as `x`, `y` and `z`.
    Status addMarkedCells(std::string_view place);
    Result<Coord> takeCount();

    const TextSource& source_;
    Dialect dialect_;
    int states_;
    Point corner_;
    Point at_;
    CellBuilder cells_;
    Coord count_ = 0;
    std::string_view countPlace_;  // Empty unless a count waits for its tag.
    int prefix_ = 0;               // What a prefix at the end of the last line adds to a state.
    bool warnedOfState_ = false;
};

}  // namespace vida::life
