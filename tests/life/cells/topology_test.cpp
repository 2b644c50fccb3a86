#include "life/cells/topology.hpp"

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("a grid's suffix is read and written as Golly does") {
    const auto [written, canonical] =
        GENERATE(table<const char*, const char*>({{"t30", ":T30,30"},
                                                  {"P30,20", ":P30,20"},
                                                  {"T30-5,20", ":T30-5,20"},
                                                  {"T30,20+3", ":T30,20+3"},
                                                  {"T0,20", ":T0,20"},
                                                  {"T0,0", ""},
                                                  {"K30,20", ":K30,20*"},
                                                  {"K30*+7,20", ":K30*+1,20"},
                                                  {"K31*+1,20", ":K31*,20"},
                                                  {"C9,8", ":C9,8"},
                                                  {"s12", ":S12"}}));
    CHECK(test::grid(written).suffix() == canonical);
}

TEST_CASE("a grid that makes no sense is refused") {
    for (const char* wrong : {"", "X3,3", "T", "T3,", "T3*,3", "T9+1,9+1", "P9+1,9", "K9*,9*",
                              "K8*,8+1", "K0,5", "T0,5+1", "S5,6", "T3000000000,1"}) {
        CAPTURE(wrong);
        CHECK_THAT(test::errorOf(Topology::parse(wrong)), test::contains("bounded grid"));
    }
}

TEST_CASE("each kind of edge leads to the right cell") {
    const auto [suffix, seen, source] =
        GENERATE(table<const char*, Point, Point>({{"T10,6", {-1, -1}, {9, 5}},
                                                   {"T10,6", {25, 13}, {5, 1}},
                                                   {"T10+3,6", {8, 6}, {1, 0}},
                                                   {"T10+3,6", {1, -1}, {8, 5}},
                                                   {"T10,6+2", {10, 1}, {0, 3}},
                                                   {"K10*,6", {2, 6}, {7, 0}},
                                                   {"K10,6*", {-1, 1}, {9, 4}},
                                                   {"K10*+1,6", {2, 6}, {6, 0}},
                                                   {"C10,6", {-1, -1}, {0, 0}},
                                                   {"C10,6", {3, -1}, {6, 5}},
                                                   {"S8", {3, -1}, {0, 3}},
                                                   {"S8", {3, 8}, {7, 3}},
                                                   {"S8", {-1, 3}, {3, 0}},
                                                   {"S8", {8, -1}, {7, 0}},
                                                   {"T0,6", {-100, 7}, {-100, 1}}}));
    CAPTURE(suffix);
    CHECK(test::grid(suffix).resolve(seen) == source);
}

TEST_CASE("nothing lies beyond a wall, and a field is centred as in Golly") {
    CHECK_FALSE(test::grid("P10,6").resolve({10, 0}));
    CHECK(test::grid("P11,6").area() == Rect{-5, -3, 11, 6});
}

}  // namespace vida::life
