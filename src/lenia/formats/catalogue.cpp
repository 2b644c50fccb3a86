#include "lenia/formats/catalogue.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "lenia/formats/json.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> leniaSpecies();
}  // namespace vida::embedded

namespace vida::lenia {
namespace {

enum class Likeness { None, StartOfName, CodeInAnyCase, Name, Code };

Likeness likenessOf(std::string_view wanted, std::string_view code, std::string_view name) {
    if (code == wanted) return Likeness::Code;
    const std::string folded = foldedForSearch(wanted);
    if (folded.empty()) return Likeness::None;
    const std::string foldedName = foldedForSearch(name);
    if (foldedName == folded) return Likeness::Name;
    if (lowered(code) == lowered(wanted)) return Likeness::CodeInAnyCase;
    return foldedName.starts_with(folded) ? Likeness::StartOfName : Likeness::None;
}

Catalogue makeBuiltInSpecies() {
    auto catalogue = readCatalogue(embedded::leniaSpecies()[0].bytes);
    assert(catalogue && catalogue->refusals.empty());
    using Mix = SmoothLife::Mix;
    std::vector<Creature>& all = catalogue->creatures;
    all.push_back({"SL", "SmoothLife", smoothLifeRule(Mix::Thresholds), {}});
    all.push_back({"SLL", "SmoothLifeL", smoothLifeRule(Mix::Outcomes), {}});
    all.push_back({"SLD", "SmoothLife ducky", smoothLifeRule(Mix::Sharp), {}});
    return std::move(*catalogue);
}

}  // namespace

Result<Creature> findCreature(const Catalogue& catalogue, std::string_view wanted) {
    if (wanted.empty()) {
        if (!catalogue.refusals.empty() && catalogue.refusals[0].first)
            return tl::make_unexpected(catalogue.refusals[0].error);
        if (catalogue.creatures.empty()) return fail("no entry has both 'params' and 'cells'");
        return catalogue.creatures[0];
    }
    std::optional<Result<Creature>> found;
    Likeness best = Likeness::None;
    const auto isBetter = [&](const auto& entry) {
        const Likeness before = best;
        best = std::max(best, likenessOf(wanted, entry.code, entry.name));
        return best > before;
    };
    for (const Creature& creature : catalogue.creatures)
        if (isBetter(creature)) found = creature;
    for (const Catalogue::Refusal& refusal : catalogue.refusals)
        if (isBetter(refusal)) found = tl::make_unexpected(refusal.error);
    if (found) return *found;
    return fail("there is no species with the code or name '{}'; see 'vida lenia --list'",
                printable(wanted));
}

const Catalogue& builtInSpecies() {
    static const Catalogue kSpecies = makeBuiltInSpecies();
    return kSpecies;
}

}  // namespace vida::lenia
