#include "life/analysis/verify.hpp"

#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/simd.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

/// Right in every way but one: it flips one cell as it reaches one generation.
class PlantedEngine final : public Engine {
public:
    PlantedEngine(const Topology& topology, Count when, Point where)
        : Engine{topology, {}},
          inner_{test::must(simd::makeSimdEngine(topology, {}))},
          when_{std::move(when)},
          where_{where} {}

    [[nodiscard]] std::string_view name() const override { return "planted"; }
    [[nodiscard]] Field read(const Rect& region) const override { return inner_->read(region); }
    void clearCells() override { inner_->clear(); }
    [[nodiscard]] Count population() const override { return inner_->population(); }

private:
    Status changeRule(const Rule& next) override { return inner_->setRule(next); }
    Status store(const Field& cells, Point corner) override { return inner_->write(cells, corner); }
    Result<Count> step(const Count& /*generations*/, const Stop& /*stop*/) override {
        VIDA_CHECK(inner_->advance(1));
        Field cell = read(Rect::at(where_, {1, 1}));
        cell.invert();
        if (inner_->generation() == when_) VIDA_CHECK(store(cell, where_));
        return Count{1};
    }

    std::unique_ptr<Engine> inner_;
    Count when_;
    Point where_;
};

}  // namespace

TEST_CASE("verification finds a planted wrong cell, and nothing where there is none") {
    const Topology topology = test::grid("T100,70");
    const std::uint64_t when = GENERATE(17, 1000);
    const auto reference = test::must(reference::makeReferenceEngine(topology, {}));
    const auto honest = test::must(simd::makeSimdEngine(topology, {}));
    PlantedEngine planted{topology, when, {-13, 21}};
    const std::array<Engine*, 2> engines{honest.get(), &planted};
    for (Engine* engine : {reference.get(), engines[0], engines[1]})
        test::must(engine->fill({}, topology.area()));

    const auto mismatch = test::must(verifyEngines(*reference, engines, 100));
    REQUIRE(mismatch.has_value() == (when == 17));
    if (mismatch)
        CHECK(describe(*mismatch) ==
              "the planted engine differs from the reference at cell (-13, 21) in generation 17");
    CHECK(honest->generation() == (mismatch ? 17 : 100));
}

TEST_CASE(
    "the window's check finds a planted wrong cell, on a whole field and on a patch of a large "
    "one") {
    const Topology topology = test::grid(GENERATE("K100,70*", "T200000,100"));
    const std::uint64_t when = GENERATE(21, 1000);
    PlantedEngine planted{topology, when, {30, 9}};
    test::must(planted.fill({}, topology.area()));
    const auto mismatch = test::must(test::must(StepRecord::take(planted, {25, 0})).check());
    REQUIRE(mismatch.has_value() == (when == 21));
    if (mismatch) CHECK(mismatch->cell == Point{30, 9});
}

}  // namespace vida::life
