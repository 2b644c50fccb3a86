#include "life/formats/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

#include "base/translation.hpp"
#include "life/formats/limits.hpp"

namespace vida::life {
namespace {

constexpr int kGzipWindow = MAX_WBITS + 16;  // zlib's way of asking for the gzip wrapper.
constexpr std::size_t kZlibChunkBytes = 1 << 16;

using StreamCloser = std::unique_ptr<z_stream, int (*)(z_stream*)>;

void setInput(z_stream& stream, std::string_view bytes) {
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
}

void setOutput(z_stream& stream, std::string& chunk) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
}

/// Returns the inflated size. `kept` gets all the data if there is no more than `keepBytes`.
Result<std::size_t> inflateMembers(std::string_view bytes, std::size_t keepBytes,
                                   std::string& kept) {
    z_stream stream{};
    if (inflateInit2(&stream, kGzipWindow) != Z_OK) return fail("out of memory for gzip");
    const StreamCloser closer{&stream, inflateEnd};
    setInput(stream, bytes);
    std::string chunk(kZlibChunkBytes, '\0');
    for (std::size_t total = 0;;) {
        setOutput(stream, chunk);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return fail("its gzip data is damaged ({})",
                        stream.msg != nullptr ? stream.msg : tr("it is cut short"));
        const std::size_t got = chunk.size() - stream.avail_out;
        const std::size_t used = bytes.size() - stream.avail_in;
        total += got;
        if (total > kMaxFileBytes)
            return fail("its gzip data inflates past the limit of {} MiB", kMaxFileBytes >> 20);
        if (total > kFreeGzipBytes && total / kMaxGzipRatio > used)
            return fail(
                "its gzip data inflates past the limit of {} MiB and {} times its size; if the "
                "file is genuine, gunzip it first",
                kFreeGzipBytes >> 20, kMaxGzipRatio);
        if (total <= keepBytes) kept.append(chunk, 0, got);
        if (status == Z_OK) continue;

        const std::string_view rest = bytes.substr(used);
        if (rest.find_first_not_of(std::string_view{"\0\r\n", 3}) == rest.npos) return total;
        if (!isGzip(rest)) return fail("its gzip data is damaged (other data follows it)");
        inflateReset(&stream);
    }
}

}  // namespace

Result<std::string> gunzip(std::string_view bytes) {
    // Anything larger is measured first, so that a bomb is refused in little memory.
    constexpr std::size_t kOnePassBytes = std::size_t{16} << 20;
    std::string inflated;
    VIDA_TRY(const std::size_t size, inflateMembers(bytes, kOnePassBytes, inflated));
    if (size > kOnePassBytes) {
        inflated.clear();
        inflated.reserve(size);
        VIDA_CHECK(inflateMembers(bytes, size, inflated));
    }
    return inflated;
}

Result<std::string> gzip(std::string_view bytes) {
    // On a soup, zlib's default level takes several times as long for a file a tenth smaller.
    constexpr std::size_t kLargeBytes = 1 << 20;
    constexpr int kMemoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, bytes.size() > kLargeBytes ? 2 : Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                     kGzipWindow, kMemoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
        return fail("out of memory for gzip");
    const StreamCloser closer{&stream, deflateEnd};
    setInput(stream, bytes);
    std::string packed;
    std::string chunk(kZlibChunkBytes, '\0');
    for (int status = Z_OK; status != Z_STREAM_END;) {
        setOutput(stream, chunk);
        status = deflate(&stream, Z_FINISH);
        if (status != Z_OK && status != Z_STREAM_END) return fail("gzip failed");
        packed.append(chunk, 0, chunk.size() - stream.avail_out);
    }
    return packed;
}

}  // namespace vida::life
