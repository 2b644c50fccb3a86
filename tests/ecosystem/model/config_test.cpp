#include "ecosystem/model/config.hpp"

#include "world_fixture.hpp"

namespace vida::ecosystem {

TEST_CASE("every parameter has its own field and survives TOML", "[config]") {
    for (const Parameter& parameter : parameterTable()) {
        CAPTURE(parameter.key);
        Parameters changed;
        const std::string usual = parameter.text(changed);
        for (const std::string& value :
             {fmt::format("{}", parameter.high), fmt::format("{}", parameter.low),
              std::string{"true"}, std::string{"wall"}})
            if (setParameter(changed, parameter.key, value) && parameter.text(changed) != usual)
                break;
        const auto differs = [&](const Parameter& other) {
            return other.text(changed) != other.text({});
        };
        REQUIRE(std::count_if(parameterTable().begin(), parameterTable().end(), differs) == 1);
        REQUIRE(test::must(readConfig(writeConfig(changed), "c")) == changed);
    }
    const Parameters awkward = with({"world.seed=18446744073709551615", "food.rate=1e-7"});
    CHECK(test::must(readConfig(writeConfig(awkward), "c")) == awkward);
}

TEST_CASE("a stored configuration of version 1 loads", "[config]") {
    const Parameters parameters = test::must(loadConfig(VIDA_ECOSYSTEM_SAMPLES "/version_1.toml"));
    CHECK(parameters.width == 24);
    CHECK(parameters.edges == Edges::Wall);
    CHECK(parameters.foodRate == 62.5);
    CHECK(parameters.genes[kAttack].variantShare == 0.1);
    CHECK(parameters.sex);
    CHECK(parameters.phases == Parameters{}.phases);
}

TEST_CASE("a wrong parameter is refused by name", "[config]") {
    const auto [assignment, message] = GENERATE(table<std::string, std::string>({
        {"food.rat=2", "did you mean food.rate?"},
        {"bite=2", "did you mean cells.bite?"},
        {"sex=true", "did you mean sex.enabled?"},
        {"frobnicate=2", "unknown parameter 'frobnicate'"},
        {"food.rate", "expected KEY=VALUE"},
        {"food.rate=", "food.rate must be a number from 0 to 1000"},
        {"food.rate=-1", "food.rate must be"},
        {"food.rate=nan", "food.rate must be"},
        {"food.rate=1,5", "not '1,5'"},
        {"world.width=1.5", "world.width must be a whole number from 1 to 8192"},
        {"world.width=1e99", "world.width must be"},
        {"world.seed=-1", "world.seed must be"},
        {"world.edges=klein", "wrap or wall"},
        {"sex.enabled=maybe", "true or false"},
    }));
    Parameters parameters;
    CHECK_THAT(test::errorOf(assignParameter(parameters, assignment)), test::contains(message));
    CHECK(parameters == Parameters{});
}

TEST_CASE("values that limit each other are checked together", "[config]") {
    CHECK_THAT(test::errorOf(World::create(with({"world.max_cells=10"}))),
               test::contains("world.cells (500)"));
    CHECK_THAT(test::errorOf(World::create(with({"cooperation.cooperate=0", "cooperation.defect=0",
                                                 "cooperation.tit_for_tat=0"}))),
               test::contains("need a strategy"));
}

TEST_CASE("a wrong file is refused with its line", "[config]") {
    const auto [toml, message] = GENERATE(table<std::string, std::string>({
        {"[food]\n\nrait = 2", "c.toml:3: unknown parameter 'food.rait'"},
        {"[food]\nrate = [1]", "c.toml:2: food.rate must be a number from 0 to 1000, not 'a list'"},
        {"[food.rate]\nx = 1", "not 'a table'"},
        {"[food\nrate = 1", "c.toml:1:"},
        {"version = 2", "version is '2'"},
        {"\xff\xfe[", "UTF-16"},
        {"a" + std::string(300, '.'), "200 dots"},
    }));
    CHECK_THAT(test::errorOf(readConfig(toml, "c.toml")), test::contains(message));
}

TEST_CASE("a file from Windows reads the same", "[config]") {
    CHECK(test::must(readConfig("\xef\xbb\xbf[food]\r\nrate = 2\r\n", "c")).foodRate == 2);
}

}  // namespace vida::ecosystem
