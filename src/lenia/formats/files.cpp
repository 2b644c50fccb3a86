// A save is the line "vida lenia 1", a line of JSON, and one zlib stream. For each channel and each
// tile, row by row, the stream has the byte 0 if it is empty, or else 1 and its 64x64 cells as
// little-endian floats.
#include "lenia/formats/files.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <new>
#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "lenia/formats/json.hpp"
#include "lenia/model/measures.hpp"

namespace vida::lenia {
namespace {

constexpr std::string_view kSaveMagic = "vida lenia ";
constexpr std::int64_t kSaveVersion = 1;
/// The largest world, and room to spare.
constexpr std::size_t kMostFileBytes = std::size_t{320} << 20;

static_assert(std::endian::native == std::endian::little);

template <class Visit>
Status forEachPlace(const Field& field, const Visit& visit) {
    for (int channel = 0; channel < field.channels(); ++channel)
        for (Point place; place.y < field.tiles().height; ++place.y)
            for (place.x = 0; place.x < field.tiles().width; ++place.x)
                VIDA_CHECK(visit(channel, place));
    return {};
}

Status readTiles(std::string_view packed, Field& field) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner{&stream, inflateEnd};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = Z_OK;
    const auto unpack = [&](void* to, std::size_t bytes) {
        stream.next_out = static_cast<Bytef*>(to);
        stream.avail_out = static_cast<uInt>(bytes);
        status = inflate(&stream, Z_NO_FLUSH);
        return stream.avail_out == 0;
    };
    const auto broken = [&]() -> Status {
        if (status != Z_DATA_ERROR && stream.avail_in == 0) return fail("it is cut short");
        return fail("its data fail their check");
    };

    std::vector<float> cells(kTileSide * kTileSide);
    char stored = 0;
    VIDA_CHECK(forEachPlace(field, [&](int channel, Point place) -> Status {
        if (!unpack(&stored, 1)) return broken();
        if (stored == 0) return {};
        if (!unpack(cells.data(), cells.size() * sizeof(float))) return broken();
        if (!std::ranges::all_of(cells, [](float value) { return value >= 0 && value <= 1; }))
            return fail("a cell is not a number from 0 to 1");
        field.write(channel, Rect::at(field.tileArea(place).corner(), {kTileSide, kTileSide}),
                    cells);
        return {};
    }));
    if (unpack(&stored, 1)) return fail("other data follow its end");
    if (status != Z_STREAM_END) return broken();
    if (stream.avail_in != 0) return fail("other data follow its end");
    return {};
}

std::string_view takeSaveLine(std::string_view& bytes) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(bytes.size(), line.size() + 1));
    return line;
}

Result<World> decodeSave(std::string_view bytes, std::string_view name) {
    const std::string_view first = takeSaveLine(bytes).substr(kSaveMagic.size());
    if (first.find('\r') != std::string_view::npos)
        return fail("{}: damaged save: its line ends were converted; copy it as a binary file",
                    name);
    const auto version = parseInteger(first);
    if (!version) return fail("{}: damaged save: its first line is broken", name);
    if (*version != kSaveVersion)
        return fail("{}: the save is of version {}, and this vida reads version {}", name, *version,
                    kSaveVersion);
    Result<World> world = readSaveHeading(takeSaveLine(bytes));
    const Status read = world ? readTiles(bytes, world->field) : tl::make_unexpected(world.error());
    if (!read) return fail("{}: damaged save: {}", name, read.error().message);
    return world;
}

Result<Catalogue> decodeCatalogue(std::string_view bytes) {
    VIDA_TRY(const DecodedText decoded, decodeText(bytes));
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    std::string_view text = decoded.text;
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    if (trimmed(text).empty()) return fail("the file is empty");
    if (trimmed(text).find_first_of("[{\"") != 0)
        return fail("it is neither a Lenia save nor creatures in Chan's JSON");
    VIDA_TRY(Catalogue catalogue, readCatalogue(text));
    if (catalogue.creatures.empty()) VIDA_CHECK(findCreature(catalogue, ""));
    return catalogue;
}

}  // namespace

std::string encodeSave(const World& world) {
    std::string body;
    static_cast<void>(forEachPlace(world.field, [&](int channel, Point place) {
        const TilePointer& tile = world.field.tile(channel, place);
        body += tile ? '\1' : '\0';
        if (tile) body.append(reinterpret_cast<const char*>(&tile->cells), sizeof tile->cells);
        return Status{};
    }));
    uLongf size = compressBound(static_cast<uLong>(body.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(body.data()), static_cast<uLong>(body.size()),
                  Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc{};
    return fmt::format("{}{}\n{}\n", kSaveMagic, kSaveVersion, writeSaveHeading(world))
        .append(packed, 0, size);
}

Result<FileContent> decodeFile(std::string_view bytes, std::string_view name) {
    if (bytes.starts_with(kSaveMagic)) {
        VIDA_TRY(World world, decodeSave(bytes, name));
        return FileContent{std::move(world)};
    }
    auto catalogue = decodeCatalogue(bytes);
    if (!catalogue) return fail("{}: {}", name, catalogue.error().message);
    return FileContent{std::move(*catalogue)};
}

Result<FileContent> loadFile(const std::filesystem::path& path) {
    VIDA_TRY(const std::string bytes, readFile(path, kMostFileBytes));
    return decodeFile(bytes, printable(path.string()));
}

bool isJsonPath(const std::filesystem::path& path) {
    return lowered(path.extension().string()) == ".json";
}

Status saveWorld(const World& world, const std::filesystem::path& path) {
    if (!isJsonPath(path)) return writeFile(path, encodeSave(world));
    const Creature all{"", world.name, world.rule, cutOut(world, extentOf(world))};
    VIDA_TRY(const std::string text, writeCatalogue({&all, 1}));
    return writeFile(path, text);
}

}  // namespace vida::lenia
