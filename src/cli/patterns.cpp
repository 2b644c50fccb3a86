#include "base/system/system.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "life/formats/golly_library.hpp"
#include "life/formats/library.hpp"

namespace vida::cli {
namespace {

class PatternsCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("search", "WORDS", query_, anyText, tr("List only the patterns that match"));
        options.flag("--golly", golly_, tr("Also list the patterns of an installed Golly"));
        options.flag("--json", json_, tr("Print the list as JSON"));
    }

    Status run(Environment& /*environment*/) override {
        std::vector<life::LibraryEntry> library = life::builtInLibrary();
        if (golly_) {
            const std::vector<life::LibraryEntry> more = listGolly();
            if (more.empty()) tell(tr("no installed Golly was found"));
            library.insert(library.end(), more.begin(), more.end());
        }
        Json list = Json::array();
        std::string family;
        for (const std::size_t index : matchesIn(library)) {
            const life::LibraryEntry& entry = library[index];
            list.add(Json::object({{"name", entry.name},
                                   {"family", entry.family},
                                   {"rule", entry.rule},
                                   {"description", entry.description},
                                   {"title", entry.title},
                                   {"discoverer", entry.discoverer},
                                   {"year", entry.year != 0 ? Json{entry.year} : Json{}}}));
            if (json_) continue;
            if (std::exchange(family, entry.family) != entry.family) print(tr(entry.family));
            print(fmt::format(
                "  {:<26} {}", entry.name,
                entry.file.empty() ? tr(entry.description) : printable(entry.description, 70)));
        }
        if (json_) printJson(list);
        if (!json_ && !golly_ && standardErrorIsTerminal()) mentionGolly();
        return {};
    }

private:
    /// The description of a file that cannot be read is the reason, and JSON is always English.
    [[nodiscard]] std::vector<life::LibraryEntry> listGolly() const {
        std::optional<InEnglish> english;
        if (json_) english.emplace();
        return life::gollyLibrary();
    }

    /// Translations match too, but must not change what JSON lists: "gun" is in "ninguna".
    [[nodiscard]] std::vector<std::size_t> matchesIn(
        const std::vector<life::LibraryEntry>& library) const {
        std::optional<InEnglish> english;
        if (json_) english.emplace();
        return life::searchLibrary(library, query_);
    }

    /// The list itself stays the same on every machine, for the scripts that read it.
    void mentionGolly() const {
        if (const std::size_t more = life::searchLibrary(life::gollyLibrary(), query_).size())
            tell(tr("--golly adds {} from the installed Golly", more));
    }

    std::string query_;
    bool golly_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makePatternsCommand() {
    return std::make_unique<PatternsCommand>();
}

}  // namespace vida::cli
