#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {

TEST_CASE("where Life in Life cannot be shown, the zoom stops and render says why") {
    const ScratchFolder folder;
    const auto render = [&](const char* name, const Arguments& view, const Arguments& settings) {
        const std::string file = (folder.path() / name).string();
        const Finished finished =
            vida(prefixed({"render", "--pattern", "glider", "--image", "96x96", "-o", file}, view),
                 settings);
        REQUIRE(finished.status == 0);
        return std::pair{must(readFile(file, 1 << 20)), finished.err};
    };
    const Arguments deep{"--view", "nested", "--zoom", "1e9"};
    const std::string closest = render("flat.png", {"--zoom", "64"}, {}).first;

    const auto without = render("without.png", deep, {"VIDA_GOLLY_DIR=" + folder.path().string()});
    CHECK((without.first == closest));
    CHECK_THAT(without.second, contains("install the package golly"));
    CHECK_THAT(render("rule.png", prefixed({"--rule", "B2-a/S12"}, deep), {}).second,
               contains("counts eight neighbours"));
    const auto inside = render("inside.png", deep, {});
    CHECK((inside.first != closest));
    CHECK(inside.second.empty());
}

}  // namespace vida::test
