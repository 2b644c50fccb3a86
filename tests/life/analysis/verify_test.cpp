#include "analysis/verify.hpp"

#include "cpu/reference.hpp"
#include "cpu/simd.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::analysis {
namespace {

/// Right in every way but one: it flips one cell as it reaches one generation.
class PlantedEngine final : public core::Engine {
public:
    PlantedEngine(const core::Topology& topology, core::Count when, core::Point where)
        : Engine{topology, {}},
          inner_{test::must(cpu::makeSimdEngine(topology, {}))},
          when_{std::move(when)},
          where_{where} {}

    [[nodiscard]] std::string_view name() const override { return "planted"; }
    [[nodiscard]] core::Field read(const core::Rect& region) const override {
        return inner_->read(region);
    }
    void clear() override { inner_->clear(); }
    [[nodiscard]] core::Count population() const override { return inner_->population(); }

private:
    Status changeRule(const core::Rule& next) override { return inner_->setRule(next); }
    Status store(const core::Field& cells, core::Point corner) override {
        return inner_->write(cells, corner);
    }
    Result<core::Count> step(const core::Count& /*generations*/,
                             const core::Stop& /*stop*/) override {
        VIDA_CHECK(inner_->advance(1));
        core::Field cell = read(core::Rect::at(where_, {1, 1}));
        cell.invert();
        if (inner_->generation() == when_) VIDA_CHECK(store(cell, where_));
        return core::Count{1};
    }

    std::unique_ptr<core::Engine> inner_;
    core::Count when_;
    core::Point where_;
};

}  // namespace

TEST_CASE("verification finds a planted wrong cell, and nothing where there is none") {
    const core::Topology topology = test::grid("T100,70");
    const std::uint64_t when = GENERATE(17, 1000);
    const auto reference = test::must(cpu::makeReferenceEngine(topology, {}));
    const auto honest = test::must(cpu::makeSimdEngine(topology, {}));
    PlantedEngine planted{topology, when, {-13, 21}};
    const std::array<core::Engine*, 2> engines{honest.get(), &planted};
    for (core::Engine* engine : {reference.get(), engines[0], engines[1]})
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
    const core::Topology topology = test::grid(GENERATE("K100,70*", "T200000,100"));
    const std::uint64_t when = GENERATE(21, 1000);
    PlantedEngine planted{topology, when, {30, 9}};
    test::must(planted.fill({}, topology.area()));
    const auto mismatch = test::must(test::must(StepRecord::take(planted, {25, 0})).check());
    REQUIRE(mismatch.has_value() == (when == 21));
    if (mismatch) CHECK(mismatch->cell == core::Point{30, 9});
}

}  // namespace vida::analysis
