#include "simulation/notice_words.hpp"

#include "support/catch.hpp"

namespace vida::simulation {

TEST_CASE("the window words an error for a person, and names no flag") {
    const auto shown = [](const char* text) {
        return wordsForWindow({Notice::Kind::Problem, text});
    };
    CHECK(shown("The clipboard:4:71: expected '$'") ==
          "The clipboard cannot be read at line 4, column 71: expected '$'");
    CHECK(shown("/home/ada/a.rle:2:3: no such rule; name its folder with --rule-dir") ==
          "a.rle cannot be read at line 2, column 3: no such rule. Put the rule's file beside the "
          "pattern.");
    CHECK(shown("it does not fit in memory; raise --memory") == "It does not fit in memory.");
    for (const char* same :
         {"a.rle: the file is empty", "Saved a --b.rle", "T:20: no", "a.b; --", ""})
        CHECK(shown(same) == same);
}

}  // namespace vida::simulation
