#include "weasel/model/alphabet.hpp"

#include <limits>

#include "base/translation.hpp"
#include "base/unicode.hpp"

namespace vida::weasel {
namespace {

constexpr std::size_t kMaxAlleles = std::numeric_limits<Allele>::max();
constexpr std::size_t kMostCharactersNamed = 5;

std::string namesOf(std::u32string_view characters) {
    std::string names;
    for (const char32_t character : characters.substr(0, kMostCharactersNamed))
        names += (names.empty() ? "" : ", ") + nameOf(character);
    if (characters.size() > kMostCharactersNamed)
        return tr("{} and {} more", names, characters.size() - kMostCharactersNamed);
    return names;
}

}  // namespace

Result<std::u32string> decodeUtf8(std::string_view text, std::string_view what) {
    std::u32string characters;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t place = text.size() - rest.size() + 1;
        const auto character = takeCharacter(rest).code;
        if (!character) return fail("{} is not valid UTF-8 at byte {}", what, place);
        characters += *character;
    }
    return characters;
}

std::string encodeUtf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t code : text) appendCharacter(bytes, code);
    return bytes;
}

std::string nameOf(char32_t character) {
    std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    if (isControl(character)) return code;
    return fmt::format("'{}' ({})", encodeUtf8({&character, 1}), code);
}

Result<Alphabet> Alphabet::parse(std::string_view text) {
    VIDA_TRY(const std::u32string characters, decodeUtf8(text, tr("the alphabet")));
    if (characters.empty()) return fail("the alphabet is empty: give at least one character");
    Alphabet alphabet;
    for (const char32_t character : characters) {
        if (alphabet.alleles_.emplace(character, static_cast<Allele>(alphabet.size())).second)
            alphabet.characters_ += character;
        if (alphabet.size() > kMaxAlleles)
            return fail("the alphabet has more than {} different characters", kMaxAlleles);
    }
    return alphabet;
}

std::u32string Alphabet::missingFrom(std::u32string_view text) const {
    std::u32string missing;
    for (const char32_t character : text) {
        if (!alleles_.contains(character) && missing.find(character) == std::u32string::npos)
            missing += character;
    }
    return missing;
}

Result<Genome> Alphabet::read(std::string_view text, std::string_view what) const {
    VIDA_TRY(const std::u32string characters, decodeUtf8(text, what));
    if (const std::u32string missing = missingFrom(characters); !missing.empty()) {
        if (missing.size() == 1)
            return fail("{} has {}, which is not in the alphabet: add it to the alphabet", what,
                        namesOf(missing));
        return fail("{} has {}, which are not in the alphabet: add them to the alphabet", what,
                    namesOf(missing));
    }
    Genome genome;
    for (const char32_t character : characters) genome.push_back(alleles_.at(character));
    return genome;
}

std::string Alphabet::write(const Genome& genome) const {
    std::u32string characters;
    for (const Allele allele : genome) characters += character(allele);
    return encodeUtf8(characters);
}

}  // namespace vida::weasel
