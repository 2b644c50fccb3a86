#include "life/engines/gpu/moves.hpp"

#include <array>

namespace vida::life::gpu {

std::vector<Move> movesOfRegion(std::span<const Piece> pieces, const Rect& region) {
    std::vector<Move> moves;
    for (const Piece& piece : pieces)
        if (const Rect common = piece.cells.intersection(region); !common.empty())
            moves.push_back({common.from(piece.cells.corner()).moved(piece.place),
                             common.corner() - region.corner()});
    return moves;
}

Status MoveTable::set(std::vector<Move> moves, Size target, int words) {
    // These two are also in the shader.
    constexpr Coord kBinRows = 64;
    constexpr Coord kEntriesPerRow = 1024;
    if (moves == moves_ && target == target_ && words == words_) return {};
    const auto forEachBin = [&](const auto& visit) {
        const Coord binCells = Coord{32} * words;
        for (const Move& move : moves) {
            const Rect filled = Rect::at(move.to, move.from.size());
            for (Coord y = filled.y / kBinRows; y * kBinRows < filled.bottom(); ++y)
                for (Coord x = filled.x / binCells; x * binCells < filled.right(); ++x)
                    visit(y * target.width + x, move, filled);
        }
    };
    using Entry = std::array<std::int32_t, 4>;
    const auto entry = [](Coord a, Coord b, Coord c = 0, Coord d = 0) {
        return Entry{static_cast<std::int32_t>(a), static_cast<std::int32_t>(b),
                     static_cast<std::int32_t>(c), static_cast<std::int32_t>(d)};
    };

    std::vector<Entry> entries(target.width * ceilDiv(target.height, kBinRows));
    forEachBin(
        [&](Coord bin, const Move& /*move*/, const Rect& /*filled*/) { entries[bin][1] += 2; });
    Coord end = std::ssize(entries);
    for (Entry& bin : entries) {
        const Coord length = bin[1];
        bin = entry(end, end);
        end += length;
    }
    const Size size{kEntriesPerRow, ceilDiv(end, kEntriesPerRow)};
    entries.resize(size.width * size.height);
    forEachBin([&](Coord bin, const Move& move, const Rect& filled) {
        entries[entries[bin][1]++] = entry(filled.x, filled.y, filled.right(), filled.bottom());
        entries[entries[bin][1]++] = entry(move.from.x - filled.x, move.from.y - filled.y);
    });

    VIDA_CHECK(texture_.reserve(gl::kRgba32ui, size));
    texture_.upload(Rect::at({}, size), entries.data());
    moves_ = std::move(moves);
    target_ = target;
    words_ = words;
    return {};
}

void MoveTable::bind(const gl::Program& program) const {
    program.set("moves", texture_, 1);
    program.set("binsAcross", static_cast<int>(target_.width));
}

gl::ProgramSource moveSource(const Layout& from, int targetWords) {
    return {"cells/move.frag",
            fmt::format("{}#define TARGET_WORDS {}", from.prelude(), targetWords)};
}

Status moveCells(gl::Device& device, const Storage& from, std::vector<Move> moves, Storage& to,
                 MoveTable& table) {
    const Rect places = to.layout().fieldPlaces();
    VIDA_TRY(const gl::SharedProgram program,
             device.program(moveSource(from.layout(), to.layout().words)));
    VIDA_CHECK(table.set(std::move(moves), places.size(), to.layout().words));
    from.use(*program);
    table.bind(*program);
    to.draw(*program, places);
    to.swap();
    return {};
}

}  // namespace vida::life::gpu
