#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>

int main(int count, char** arguments) {
    return Catch::Session{}.run(count, arguments);
}
#else
#define CATCH_CONFIG_MAIN
#define CATCH_CONFIG_DEFAULT_REPORTER "skipping"
#include <catch2/catch.hpp>

#include "support/skip.hpp"

namespace {

/// The console reporter, with skipped cases taken out of those that passed.
class SkippingReporter final : public Catch::ConsoleReporter {
public:
    using ConsoleReporter::ConsoleReporter;

    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        if (vida::test::skippedCases().contains(stats.testInfo.name))
            skipped_ += stats.totals.testCases.passed;
        ConsoleReporter::testCaseEnded(stats);
    }

    void testRunEnded(const Catch::TestRunStats& stats) override {
        Catch::TestRunStats corrected = stats;
        corrected.totals.testCases.passed -= skipped_;
        ConsoleReporter::testRunEnded(corrected);
        if (skipped_ > 0) stream << "test cases skipped: " << skipped_ << '\n';
    }

private:
    std::size_t skipped_ = 0;
};

}  // namespace

CATCH_REGISTER_REPORTER("skipping", SkippingReporter)
#endif
