#include "base/files.hpp"

#include <cerrno>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "base/error_cause.hpp"
#include "base/system/disk.hpp"

namespace vida {
namespace fs = std::filesystem;
namespace {

std::string systemReason(int error) {
    return causeOf({error, std::generic_category()});
}

auto cannotWrite(const fs::path& path, int error) {
    return fail("{}: cannot write: {}", path.string(), systemReason(error));
}

/// Unlike fs::canonical, this follows a link to a file that does not exist yet.
fs::path behindLinks(fs::path path) {
    constexpr int kMaxLinks = 40;
    for (int link = 0; link < kMaxLinks; ++link) {
        std::error_code notALink;
        const fs::path target = fs::read_symlink(path, notALink);
        if (notALink) break;
        path = path.parent_path() / target;
    }
    return path;
}

fs::path folderOf(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

}  // namespace

Result<std::string> readStream(std::FILE* stream, std::string_view name, std::size_t maxBytes) {
    constexpr std::size_t kChunkBytes = 1 << 16;
    std::string bytes;
    for (std::size_t got = kChunkBytes; got == kChunkBytes;) {
        const std::size_t size = bytes.size();
        bytes.resize(size + kChunkBytes);
        got = std::fread(bytes.data() + size, 1, kChunkBytes, stream);
        bytes.resize(size + got);
        if (bytes.size() > maxBytes)
            return fail("{}: larger than the limit of {} bytes", name, maxBytes);
    }
    if (std::ferror(stream) != 0) return fail("{}: cannot read: {}", name, systemReason(errno));
    return bytes;
}

Result<std::string> readFile(const fs::path& path, std::size_t maxBytes) {
    std::error_code unknownSize;
    if (fs::file_size(path, unknownSize) > maxBytes && !unknownSize)
        return fail("{}: larger than the limit of {} bytes", path.string(), maxBytes);
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> stream{
        std::fopen(path.string().c_str(), "rb")};
    if (!stream) return fail("{}: cannot open: {}", path.string(), systemReason(errno));
    return readStream(stream.get(), path.string(), maxBytes);
}

Result<AtomicFile> AtomicFile::create(const fs::path& path, Writer writer) {
    AtomicFile file;
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    const bool replaces = fs::is_regular_file(old);
    if (!replaces && (old.type() != fs::file_type::not_found || path.empty())) {
        // What is neither a file nor a free name either takes bytes as they come or says why not.
        file.path_ = path;
        file.stream_ = std::fopen(path.string().c_str(), "wb");
        if (file.stream_ == nullptr) return cannotWrite(path, errno);
        return file;
    }
    // A rename would pay no heed to the old file's protection.
    if (replaces && !mayWrite(path)) return cannotWrite(path, errno);

    file.path_ = behindLinks(path);
    const fs::path folder = folderOf(file.path_);
    file.temporary_ = folder / fmt::format(".vida-{:08x}.tmp", std::random_device{}());
    if (writer == Writer::Vida) file.stream_ = createUnnamedFile(folder);
    if (file.stream_ == nullptr) {
        file.reuseTemporaryName();
        file.stream_ = createFile(file.temporary_);
        if (file.stream_ == nullptr) return cannotWrite(path, errno);
        file.temporaryExists_ = true;
    }
    if (replaces) setPermissions(file.stream_, old.permissions());
    return file;
}

AtomicFile::AtomicFile(AtomicFile&& from) noexcept
    : path_{std::move(from.path_)},
      temporary_{std::move(from.temporary_)},
      temporaryExists_{std::exchange(from.temporaryExists_, false)},
      temporaryLock_{std::move(from.temporaryLock_)},
      stream_{std::exchange(from.stream_, nullptr)},
      error_{from.error_} {}

AtomicFile::~AtomicFile() {
    if (stream_ != nullptr) std::fclose(stream_);
    std::error_code ignored;
    if (temporaryExists_) fs::remove(temporary_, ignored);
}

/// The same few names serve again and again, so that the next write removes what a kill left. If
/// none can be had, the random one stays.
void AtomicFile::reuseTemporaryName() {
    constexpr int kNames = 16;
    for (int number = 1; number <= kNames; ++number) {
        const fs::path name = folderOf(path_) / fmt::format(".vida-{}.tmp", number);
        auto lock = FileLock::take(fs::path{name} += ".lock");
        std::error_code error;
        if (lock) fs::remove(name, error);
        if (!lock || error) continue;
        temporary_ = name;
        temporaryLock_ = std::move(lock);
        return;
    }
}

void AtomicFile::keepFirstError(bool succeeded) {
    if (!succeeded && error_ == 0) error_ = errno != 0 ? errno : EIO;
}

void AtomicFile::write(std::string_view bytes) {
    if (error_ != 0 || bytes.empty()) return;
    keepFirstError(std::fwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
}

Status AtomicFile::commit() {
    const bool direct = temporary_.empty();
    keepFirstError(std::fflush(stream_) == 0);
    if (!direct && error_ == 0) keepFirstError(syncFile(stream_));
    if (!direct && error_ == 0 && !temporaryExists_) {
        temporaryExists_ = nameFile(stream_, temporary_);
        keepFirstError(temporaryExists_);
    }
    keepFirstError(std::fclose(std::exchange(stream_, nullptr)) == 0);
    if (error_ != 0) return cannotWrite(path_, error_);
    if (direct) return {};

    std::error_code error;
    fs::rename(temporary_, path_, error);
    if (error) return fail("{}: cannot write: {}", path_.string(), causeOf(error));
    temporaryExists_ = false;
    temporaryLock_.reset();
    syncFolder(folderOf(path_));
    return {};
}

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
    std::error_code error;
    const auto resolved = [&](const std::filesystem::path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    };
    return resolved(one) == resolved(other) && !error;
}

Status writeFile(const fs::path& path, std::string_view bytes) {
    VIDA_TRY(AtomicFile file, AtomicFile::create(path));
    file.write(bytes);
    return file.commit();
}

}  // namespace vida
