#include "life/analysis/census_table.hpp"

#include "life/analysis/object_names.hpp"
#include "life/rules/rule_text.hpp"
#include "patterns.hpp"

namespace vida::test {

TEST_CASE("a census is sorted, filtered and exported") {
    const auto engine = engineWith({{"r-pentomino", {}}});
    must(engine->advance(1103));
    std::vector<double> shares;
    auto lines = life::linesOf(must(life::takeCensus(
        patternIn(*engine), 0, {}, [&](double share) { shares.push_back(share); })));
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() > 0.99);

    using Order = life::CensusOrder;
    const auto names = [&](Order order, std::optional<life::ObjectKind> only = {}) {
        std::string text;
        for (const std::size_t index : life::arrangeCensus(lines, order, only))
            text += lines[index].object->name + " ";
        return text;
    };
    CHECK(names(Order::Rarest) == "Loaf Ship Boat Blinker Beehive Glider Block ");
    CHECK(names(Order::Name) == "Beehive Blinker Block Boat Glider Loaf Ship ");
    CHECK(names(Order::LongestPeriod).starts_with("Glider Blinker "));
    CHECK(names(Order::Largest, life::ObjectKind::StillLife) == "Loaf Ship Beehive Boat Block ");

    const auto ships = life::arrangeCensus(lines, Order::Commonest, life::ObjectKind::Spaceship);
    CHECK(life::censusCsv(lines, ships) ==
          "apgcode,name,kind,period,cells,count\nxq4_153,Glider,spaceship,4,5,6\n");
    for (life::CensusLine& line : lines) line.soups = {"=a,\"b\"1"};
    CHECK(life::censusCsv(lines, ships).ends_with(",6,\"'=a,\"\"b\"\"1\"\n"));
}

TEST_CASE("Life's objects keep their names wherever they behave as in Life") {
    const auto highLife = life::objectNames(must(life::parseRule("B36/S23")));
    CHECK(highLife.at("xq4_153") == "Glider");
    CHECK(highLife.at("xs4_33") == "Block");
    CHECK(highLife.at("xs8_69ic") == "Mango");
    // Its middle cell has six neighbours, and is born.
    CHECK_FALSE(highLife.contains("xs6_356"));
    // Here the cells of a block stay, but those of a blinker leave a trail.
    const auto fading = life::objectNames(must(life::parseRule("B3/S23/3")));
    CHECK(fading.at("xs4_33") == "Block");
    CHECK_FALSE(fading.contains("xp2_7"));
}

TEST_CASE("large and fast ships of a long range are counted") {
    // Each cell copies the one 50 to its west, so any shape flies east at 50c.
    life::RangeCounts counts{{1}, {1}, life::Neighbourhood::Custom, 50};
    counts.weights.resize(101 * 101);
    counts.weights[50 * 101] = 1;
    life::Field square{{24, 24}};
    square.fill(square.area(), 1);
    life::Cells cells{square, {}};
    cells.write(square, {0, 400});
    const life::Census census =
        must(life::takeCensus({cells, life::Rule::largerThanLife(counts)}, 1));
    REQUIRE(census.entries.size() == 1);
    CHECK(census.objects() == 2);
    CHECK(census.entries[0].behaviour == "50c orthogonal");
}

TEST_CASE("an object's code is enough to describe it") {
    CHECK(life::entryOf("xq4_6frc", {}).behaviour == "c/2 orthogonal");
    CHECK(life::entryOf("xp15_4r4z4r4", {}).behaviour == "period 15");
    CHECK(life::entryOf("xs4_33", {}).picture == picture("oo/oo"));
}

}  // namespace vida::test
