#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {

TEST_CASE("info lists the devices, and --gpu picks each of them") {
    const JsonFields info = vidaJson({"info"});
    const int count = std::stoi(info.at("gpus/#"));
    REQUIRE(count > 0);
    for (int gpu = 0; gpu < count; ++gpu)
        CHECK(vidaJson({"info", "--gpu", std::to_string(gpu)}).at("gl_renderer") ==
              info.at(fmt::format("gpus/{}/renderer", gpu)));
}

TEST_CASE("wherever OpenGL is used, a GPU that is not there is an error that lists the others") {
    const Finished finished =
        vida(GENERATE(Arguments{"--gpu", "99"}, Arguments{"demo", "--gpu", "99"},
                      Arguments{"run", "--random", "0.5", "--generations", "1", "--gpu", "99"}));
    CHECK(finished.status == 1);
    CHECK_THAT(finished.err, contains("there is no GPU 99; use 0 for "));
}

}  // namespace vida::test
