#include "life/formats/bundle.hpp"

#include <zip.h>
#include <algorithm>
#include <memory>
#include <tuple>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/word_list.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/limits.hpp"

namespace vida::life {
namespace {

using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZipEntry {
    std::string name;
    zip_uint64_t index = 0;
    zip_uint64_t size = 0;

    [[nodiscard]] std::string bareName() const { return name.substr(name.find_last_of("/\\") + 1); }
};

enum class EntryKind { Ignored, Rule, Script, Pattern };

EntryKind kindOf(const ZipEntry& entry) {
    const std::string name = lowered(entry.bareName());
    const auto endsIn = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [&](auto ending) { return name.ends_with(ending); });
    };
    if (name.empty() || name.starts_with('.') || entry.name.starts_with("__MACOSX"))
        return EntryKind::Ignored;
    if (hasRuleExtension(name) || endsIn({".colors"})) return EntryKind::Rule;
    if (endsIn({".lua", ".py", ".pl"})) return EntryKind::Script;
    const bool text = endsIn({".htm", ".html", ".txt", ".doc", ".md", ".pdf", ".icons", ".zip"}) ||
                      name.find("readme") != name.npos;
    return text ? EntryKind::Ignored : EntryKind::Pattern;
}

Result<ZipArchive> openArchive(std::string_view bytes) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    ZipArchive archive{
        source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr,
        zip_discard};
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (archive) return archive;
    zip_source_free(source);
    return fail("the zip archive is damaged or cut short ({})", reason);
}

Result<std::vector<ZipEntry>> listEntries(zip_t* archive) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    if (count > kMaxBundleEntries)
        return fail("the bundle has {} files, and the limit is {}", count, kMaxBundleEntries);
    std::vector<ZipEntry> entries;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t about;
        if (zip_stat_index(archive, index, 0, &about) != 0)
            return fail("the zip archive is damaged ({})", zip_strerror(archive));
        entries.push_back({about.name, index, about.size});
    }
    return entries;
}

Result<std::string> unpack(zip_t* archive, const ZipEntry& entry) {
    const auto refuse = [&](std::string_view why) {
        return fail("cannot unpack {}: {}", printable(entry.name), why);
    };
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{
        zip_fopen_index(archive, entry.index, 0), zip_fclose};
    if (!file) return refuse(zip_strerror(archive));
    std::string bytes(entry.size, '\0');
    const zip_int64_t length = zip_fread(file.get(), bytes.data(), bytes.size());
    // The checksum is compared once a read reaches the end.
    char beyond = 0;
    const zip_int64_t more = length < 0 ? -1 : zip_fread(file.get(), &beyond, 1);
    if (more < 0) return refuse(zip_file_strerror(file.get()));
    if (more > 0 || length != std::ssize(bytes)) return refuse(tr("its size is not as listed"));
    return bytes;
}

/// A pattern's extension counts first, and a picture's last. Then the fewest folders, then the
/// name.
auto unlikelinessOf(const ZipEntry& entry) {
    return std::tuple{lowered(entry.name).ends_with(".png"), !hasPatternExtension(entry.name),
                      std::ranges::count(entry.name, '/'), std::string_view{entry.name}};
}

}  // namespace

Result<Bundle> readBundle(std::string_view bytes, std::string_view wanted) {
    VIDA_TRY(const ZipArchive archive, openArchive(bytes));
    VIDA_TRY(std::vector<ZipEntry> entries, listEntries(archive.get()));
    std::ranges::sort(entries, {}, unlikelinessOf);

    Bundle bundle;
    std::vector<const ZipEntry*> needed;
    const ZipEntry* chosen = nullptr;
    for (const ZipEntry& entry : entries) {
        const EntryKind kind = kindOf(entry);
        if (chosen == nullptr &&
            (wanted.empty() ? kind == EntryKind::Pattern : entry.name == wanted))
            needed.push_back(chosen = &entry);
        else if (kind == EntryKind::Rule)
            needed.push_back(&entry);
        else if (kind == EntryKind::Script)
            bundle.scripts.push_back(entry.name);
        else if (kind == EntryKind::Pattern)
            bundle.otherPatterns.push_back(entry.name);
    }
    if (chosen == nullptr && !bundle.otherPatterns.empty())
        return fail("the bundle has no {}; it has {}", printable(wanted),
                    someOf(bundle.otherPatterns));
    if (chosen == nullptr && !bundle.scripts.empty())
        return fail(
            "the bundle has no pattern but what {} makes, and vida runs no scripts; run it in "
            "Golly "
            "and save the pattern",
            someOf(bundle.scripts));
    if (chosen == nullptr)
        return needed.empty() ? fail("the bundle has no pattern")
                              : fail(
                                    "the bundle has no pattern, only rules; unpack them into a "
                                    "folder for --rule-dir");

    zip_uint64_t room = kMaxBundleBytes;
    for (const ZipEntry* entry : needed) {
        if (entry->size > room)
            return fail("its pattern and rules would unpack to more than the limit of {} MiB",
                        kMaxBundleBytes >> 20);
        room -= entry->size;
    }
    for (const ZipEntry* entry : needed) {
        VIDA_TRY(std::string unpacked, unpack(archive.get(), *entry));
        if (entry == chosen)
            bundle.patternBytes = std::move(unpacked);
        else
            bundle.rules.bundled.try_emplace(entry->bareName(), std::move(unpacked));
    }
    bundle.patternName = chosen->name;
    return bundle;
}

std::string someOf(const std::vector<std::string>& names) {
    constexpr std::size_t kMostNamed = 8;
    std::vector<std::string> named;
    for (std::size_t i = 0; i < std::min(names.size(), kMostNamed); ++i)
        named.push_back(printable(names[i]));
    if (names.size() > kMostNamed) named.push_back(tr("{} more", names.size() - kMostNamed));
    return listWithAnd(named);
}

}  // namespace vida::life
