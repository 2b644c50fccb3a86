#include "base/translation.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

#include "base/count.hpp"
#include "base/embedded_file.hpp"
#include "base/message_catalogue.hpp"
#include "base/text.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> catalogues();
}

namespace vida {
namespace {

/// English, and a language for each file of po/. A file is read when its language is first chosen.
class LanguageShelf {
public:
    LanguageShelf() : catalogues_(files_.size() + 1), read_(files_.size() + 1) {
        for (const EmbeddedFile& file : files_) {
            const MessageCatalogue head{file.bytes.substr(0, file.bytes.find("\n\n"))};
            const std::string code{file.name.substr(0, file.name.find('.'))};
            const std::string name = head.header("X-Language-Name");
            languages_.push_back({code, name.empty() ? code : name});
        }
    }

    [[nodiscard]] std::span<const Language> languages() const { return languages_; }
    [[nodiscard]] std::size_t chosen() const { return chosen_; }
    [[nodiscard]] const MessageCatalogue& catalogue(std::size_t index) const {
        return catalogues_[index];
    }

    void choose(std::size_t index) {
        if (index > 0)
            std::call_once(read_[index],
                           [&] { catalogues_[index] = MessageCatalogue{files_[index - 1].bytes}; });
        chosen_ = index;
    }

private:
    std::span<const EmbeddedFile> files_ = embedded::catalogues();
    std::vector<Language> languages_{{"en", "English"}};
    std::vector<MessageCatalogue> catalogues_;
    std::vector<std::once_flag> read_;
    std::atomic<std::size_t> chosen_ = 0;
};

LanguageShelf& languageShelf() {
    // Never destroyed: a thread may still be wording a message as the program ends.
    static auto* const shelf = new LanguageShelf;  // NOLINT(*-non-const-global-variables)
    return *shelf;
}

int& englishScopes() {
    thread_local int count = 0;
    return count;
}

std::size_t languageInUse() {
    return englishScopes() > 0 ? 0 : languageShelf().chosen();
}

const MessageCatalogue& catalogueInUse() {
    return languageShelf().catalogue(languageInUse());
}

std::string_view standardView(fmt::string_view text) {
    return {text.data(), text.size()};
}

}  // namespace

std::span<const Language> languages() {
    return languageShelf().languages();
}

const Language& currentLanguage() {
    return languages()[languageInUse()];
}

bool setLanguage(std::string_view code) {
    const std::span<const Language> all = languages();
    const auto found = std::ranges::find(all, code, &Language::code);
    if (found == all.end()) return false;
    languageShelf().choose(static_cast<std::size_t>(found - all.begin()));
    return true;
}

InEnglish::InEnglish() {
    ++englishScopes();
}

InEnglish::~InEnglish() {
    --englishScopes();
}

const char* tr(const char* english) {
    const std::string* translation = catalogueInUse().find(english);
    return translation != nullptr ? translation->c_str() : english;
}

std::string tr(std::string_view english) {
    const std::string* translation = catalogueInUse().find(english);
    return translation != nullptr ? *translation : std::string{english};
}

const char* trc(const char* context, const char* english) {
    const std::string* translation = catalogueInUse().find(fmt::format("{}\4{}", context, english));
    return translation != nullptr ? translation->c_str() : english;
}

std::string trFigures(std::string_view english) {
    return catalogueInUse().figures(english);
}

std::string trNumber(const Count& count) {
    return trFigures(withSeparators(count.toString()));
}

std::string detail::translatedInteger(std::uint64_t magnitude, bool negative) {
    return (negative ? "-" : "") + trNumber(Count{magnitude});
}

std::string detail::translatedReal(double value) {
    return trFigures(fmt::format("{:g}", value));
}

std::string detail::translatedFormat(fmt::string_view english, fmt::format_args args,
                                     unsigned reals) {
    return catalogueInUse().format(standardView(english), args, reals);
}

std::string detail::translatedPlural(fmt::string_view one, fmt::string_view many,
                                     std::string_view figure, fmt::format_args args,
                                     unsigned reals) {
    return catalogueInUse().formatPlural(standardView(one), standardView(many), figure, args,
                                         reals);
}

}  // namespace vida
