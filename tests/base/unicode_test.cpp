#include "base/unicode.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"

namespace vida {

TEST_CASE("names are compared without case, accents or punctuation, in any script") {
    CHECK(foldedForSearch("Cañón d'Œuf-2") == "canondœuf2");
    CHECK(foldedForSearch("Dvořák") == "dvorak");
    CHECK(foldedForSearch("ПЛАНЕР") == "планер");
    CHECK(foldedForSearch("a\xff"
                          "b") == "ab");
}

TEST_CASE("a message gets a question mark for what a terminal must not see") {
    CHECK(printable("a\x1b\u0085é\xff\U0001f680") == "a??é?\U0001f680");
}

TEST_CASE("a lone surrogate does not swallow the character after it") {
    const std::string bytes{"\xff\xfe\x3d\xd8\n\0o\0", 8};
    CHECK(test::must(decodeText(bytes)).text == "\ufeff\ufffd\no");
}

TEST_CASE("one accent tells UTF-8 from Windows-1252, wherever it stands") {
    std::string prose;
    for (int lines = GENERATE(0, 3, 9000); lines > 0; --lines)
        prose += "This is the pattern that they found in the ash of the soup.\n";
    CHECK((test::must(decodeText(prose + "Né\n" + prose)).text == prose + "Né\n" + prose));
    CHECK((test::must(decodeText(prose + "N\xe9\n" + prose)).text == prose + "Né\n" + prose));
}

}  // namespace vida
