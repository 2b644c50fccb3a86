#include "ecosystem/model/save.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "base/files.hpp"
#include "base/text.hpp"
#include "ecosystem/model/state_bytes.hpp"

namespace vida::ecosystem {
namespace {

constexpr std::string_view kSaveMagic = "vida ecosystem ";
constexpr std::int64_t kSaveVersion = 1;
/// zlib counts its input in 32 bits, and the largest world needs less.
constexpr std::size_t kMaxSaveBytes = 0xffffffff;

/// Grows with the data, so that a small file cannot claim a large allocation.
Result<std::string> inflateBody(std::string_view packed) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner{&stream, inflateEnd};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());

    std::string body;
    std::array<char, 1 << 16> chunk{};
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        body.append(chunk.data(), chunk.size() - stream.avail_out);
        if (body.size() > kMaxSaveBytes) return fail("it unpacks to more than any world needs");
    }
    if (status == Z_BUF_ERROR) return fail("it is cut short");
    if (status != Z_STREAM_END) return fail("its data fail their check");
    if (stream.avail_in != 0) return fail("other data follow its end");
    return body;
}

}  // namespace

std::string encodeSave(const State& state) {
    const std::string body = writeState(state);
    std::string bytes = fmt::format("{}{}\n", kSaveMagic, kSaveVersion);
    const std::size_t start = bytes.size();
    uLongf size = compressBound(static_cast<uLong>(body.size()));
    bytes.resize(start + size);
    if (compress2(reinterpret_cast<Bytef*>(&bytes[start]), &size,
                  reinterpret_cast<const Bytef*>(body.data()), static_cast<uLong>(body.size()),
                  Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc{};  // With room for the bound, only memory can run out.
    bytes.resize(start + size);
    return bytes;
}

Result<World> decodeSave(std::string_view bytes, std::string_view name) {
    if (bytes.empty()) return fail("{}: the file is empty, so it is not an ecosystem save", name);
    if (!bytes.starts_with(kSaveMagic))
        return fail("{}: not an ecosystem save, which begins with '{}{}'", name, kSaveMagic,
                    kSaveVersion);
    bytes.remove_prefix(kSaveMagic.size());
    const std::size_t newline = bytes.find('\n');
    const std::string_view line = bytes.substr(0, newline);
    if (line.find('\r') != std::string_view::npos)
        return fail("{}: damaged save: its line ends were converted; copy it as a binary file",
                    name);
    const auto version = parseInteger(line);
    if (!version || newline == std::string_view::npos)
        return fail("{}: damaged save: its first line is broken", name);
    if (*version != kSaveVersion)
        return fail("{}: the save is of version {}, and this vida reads version {}", name, *version,
                    kSaveVersion);

    auto state = inflateBody(bytes.substr(newline + 1)).and_then(readState);
    if (!state) return fail("{}: damaged save: {}", name, state.error().message);
    return World{std::move(*state)};
}

Status saveWorld(const World& world, const std::filesystem::path& path) {
    return writeFile(path, encodeSave(world.state()));
}

Result<World> loadWorld(const std::filesystem::path& path) {
    VIDA_TRY(const std::string bytes, readFile(path, kMaxSaveBytes));
    return decodeSave(bytes, printable(path.string()));
}

}  // namespace vida::ecosystem
