#include "base/translation.hpp"

#include <set>
#include <thread>

#include "base/count.hpp"
#include "base/embedded_file.hpp"
#include "base/message_catalogue.hpp"
#include "base/plural_rule.hpp"
#include "base/typed_number.hpp"
#include "base/unicode.hpp"
#include "base/word_list.hpp"
#include "life/formats/library.hpp"
#include "support/catch.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> catalogues();
}

namespace vida {
namespace {

/// The other tests expect English.
struct Speaking {
    explicit Speaking(std::string_view code) { REQUIRE(setLanguage(code)); }
    ~Speaking() { setLanguage("en"); }
};

/// The fields of fmt, stray braces, and the directives of printf that sliders take.
std::set<std::string> placeholdersOf(const std::string& text) {
    std::set<std::string> found;
    for (const FormatPiece& piece : piecesOfFormat(text))
        if (piece.argument >= 0 || piece.text.find_first_of("{}") != std::string::npos)
            found.insert(piece.argument >= 0 ? piece.text : "brace");
    std::string directives;
    for (auto at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1))
        directives += text.substr(at, text.find_first_not_of("%.0123456789dfgisuxn", at) - at);
    std::erase(directives, '.');
    found.insert(directives);
    return found;
}

constexpr std::string_view kPolishSample = R"(# A comment
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"
"X-Number-Sample: 1 234,5\n"

msgid "{} cell"
msgid_plural "{} cells"
msgstr[0] "{} komórka"
msgstr[1] "{} komórki"
msgstr[2] "{} komórek"

msgctxt "verb"
msgid "Run"
msgstr "Uruchom \"to\"\n"

#, fuzzy
msgid "Guessed"
msgstr "Zgadnięte"

msgid "Waiting"
msgstr ""

msgid "Saved {}"
msgstr "Zapisano {} i {:d"

#~ msgid "Gone"
#~ msgstr "Nie ma"
)";

}  // namespace

TEST_CASE("text and numbers follow the language") {
    CHECK(trn("{} generation", "{} generations", 1103) == "1,103 generations");
    CHECK(tr("{:.2f} {}", 0.05, 1970) == "0.05 1970");
    CHECK_FALSE(setLanguage("xx"));

    const Speaking catalan{"ca"};
    CHECK(currentLanguage().name == "Català");
    CHECK(trn("{} generation", "{} generations", 1103) == "1.103 generacions");
    CHECK(trn("{} generation", "{} generations", 1) == "1 generació");
    CHECK(trn("{} generation", "{} generations", 0) == "0 generacions");
    CHECK(trn("{} generation", "{} generations", 1.5) == "1,5 generacions");
    CHECK(trn("{} generation", "{} generations", Count{1} << 70) ==
          "1.180.591.620.717.411.303.424 generacions");
    CHECK(trNumber(-1234) == "-1.234");
    // Years, versions and rule strings are no quantities.
    CHECK(tr("{:.{}f} {{{}}} {}", 0.05, 2, 1970, "R5,C0 4.3") == "0,05 {1970} R5,C0 4.3");
    CHECK(fail("'{}' is not a number", "1.2.3").value().message == "'1.2.3' no és un nombre");
    CHECK(listWithAnd(std::vector<std::string>{"a", "b", "c"}) == "a, b i c");

    const InEnglish english;
    CHECK(tr("Population") == std::string{"Population"});
    CHECK(trNumber(1103) == "1,103");
    std::string elsewhere;
    std::thread{[&] { elsewhere = tr("Population"); }}.join();
    CHECK(elsewhere == "Població");
}

TEST_CASE("a number can be typed as the language shows it") {
    CHECK_FALSE(parseTypedNumber<int>("1.103"));
    const Speaking spanish{"es"};
    CHECK(parseTypedNumber<int>("1.103") == 1103);
    CHECK(parseTypedNumber<double>("1.000.000") == 1e6);
    CHECK(parseTypedNumber<double>("0,05") == 0.05);
    CHECK(parseTypedNumber<double>("1.125") == 1.125);
    CHECK_FALSE(parseTypedNumber<int>("1.5"));
}

TEST_CASE("a catalogue brings its own plurals and marks, and cannot break a message") {
    const MessageCatalogue polish{kPolishSample};
    const auto cells = [&](const std::string& figure) {
        return polish.formatPlural("{} cell", "{} cells", figure, fmt::make_format_args(figure), 0);
    };
    CHECK(cells("1") == "1 komórka");
    CHECK(cells("12") == "12 komórek");
    CHECK(cells("1 022") == "1 022 komórki");
    CHECK(polish.figures("1,234.5, or so.") == "1 234,5, or so.");
    REQUIRE(polish.find("verb\4Run") != nullptr);
    CHECK(*polish.find("verb\4Run") == "Uruchom \"to\"\n");
    for (const char* absent : {"Run", "Guessed", "Waiting", "Gone", ""})
        CHECK(polish.find(absent) == nullptr);
    const double amount = 0.5;
    CHECK(polish.format("Saved {}", fmt::make_format_args(amount), 1) == "Saved 0,5");
    CHECK(placeholdersOf(*polish.find("Saved {}")) != placeholdersOf("Saved {}"));

    for (const char* wrong : {"", "(n != 1", "n ? 1", "n + 1", "m"})
        CHECK_FALSE(pluralFormOf(2, wrong));
}

TEST_CASE("every translation keeps its placeholders, and uses letters that the fonts have") {
    REQUIRE(embedded::catalogues().size() >= 2);
    for (const EmbeddedFile& file : embedded::catalogues()) {
        const MessageCatalogue catalogue{file.bytes};
        CHECK(catalogue.messages().size() > 1000);
        CHECK_FALSE(catalogue.header("X-Language-Name").empty());
        std::vector<std::string> faults;
        for (const auto& [english, message] : catalogue.messages()) {
            const bool plural = !message.englishPlural.empty();
            for (const std::string& form : message.forms) {
                auto wanted = placeholdersOf(plural ? message.englishPlural : english);
                auto found = placeholdersOf(form);
                // "One cell" may go without its number.
                if (plural && &form != &message.forms.back()) {
                    wanted.erase("{0}");
                    found.erase("{0}");
                }
                for (std::string_view rest = form; !rest.empty();) {
                    const Character letter = takeCharacter(rest);
                    const char32_t code = letter.code.value_or(0xfffd);
                    const bool punctuation = code >= 0x2010 && code <= 0x2027;
                    if (code > 0x17f && !punctuation && english.find(letter.bytes) == english.npos)
                        found.emplace(letter.bytes);
                }
                if (found != wanted) faults.push_back(form);
            }
        }
        CAPTURE(file.name);
        CAPTURE(faults);
        CHECK(faults.empty());
    }
}

TEST_CASE("a pattern is found by the title that it is shown under") {
    const Speaking language{GENERATE("es", "ca")};
    const std::vector<life::LibraryEntry> library = life::builtInLibrary();
    for (const life::LibraryEntry& entry : library) {
        const std::vector<std::size_t> found = life::searchLibrary(library, tr(entry.title));
        REQUIRE_FALSE(found.empty());
        CHECK(library[found.front()].name == entry.name);
    }
}

}  // namespace vida
