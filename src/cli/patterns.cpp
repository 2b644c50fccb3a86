#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "life/formats/library.hpp"

namespace vida::cli {
namespace {

class PatternsCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("search", "WORDS", query_, anyText, "List only the patterns that match");
        options.flag("--json", json_, "Print the list as JSON");
    }

    Status run(Environment& /*environment*/) override {
        const std::vector<life::LibraryEntry> library = life::builtInLibrary();
        Json list = Json::array();
        std::string family;
        for (const std::size_t index : life::searchLibrary(library, query_)) {
            const life::LibraryEntry& entry = library[index];
            list.add(Json::object({{"name", entry.name},
                                   {"family", entry.family},
                                   {"rule", entry.rule},
                                   {"description", entry.description},
                                   {"title", entry.title},
                                   {"discoverer", entry.discoverer},
                                   {"year", entry.year != 0 ? Json{entry.year} : Json{}}}));
            if (json_) continue;
            if (std::exchange(family, entry.family) != entry.family) print(entry.family);
            print(fmt::format("  {:<26} {}", entry.name, entry.description));
        }
        if (json_) printJson(list);
        return {};
    }

private:
    std::string query_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makePatternsCommand() {
    return std::make_unique<PatternsCommand>();
}

}  // namespace vida::cli
