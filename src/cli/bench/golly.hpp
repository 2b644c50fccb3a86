#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "life/pattern.hpp"

namespace vida::cli {

/// `bgolly`, set up to run one pattern for some generations.
class GollyRun {
public:
    /// Null if `bgolly` is not installed. It runs once here, untimed, to count the cells.
    static Result<std::unique_ptr<GollyRun>> prepare(const life::Pattern& pattern,
                                                     const std::string& algorithm,
                                                     const Count& generations);
    GollyRun() = default;
    GollyRun(const GollyRun&) = delete;
    GollyRun& operator=(const GollyRun&) = delete;
    ~GollyRun();

    [[nodiscard]] const Count& population() const { return population_; }
    /// In seconds by bgolly's own clock, from after loading to the last generation.
    [[nodiscard]] Result<double> time() const;

private:
    std::filesystem::path file_;
    std::vector<std::string> arguments_;
    Count population_;
};

}  // namespace vida::cli
