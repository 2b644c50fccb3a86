#pragma once

#include <optional>
#include <string>

#include "cli/environment.hpp"
#include "cli/options.hpp"
#include "life/session/view_options.hpp"
#include "life/session/world.hpp"

namespace vida::cli {

/// A file, --pattern or --random.
class SourceFlags {
public:
    void declare(Options& options, bool required);

    [[nodiscard]] bool given() const { return file_ || pattern_ || density_; }
    /// With none given, a soup of density 0.5.
    [[nodiscard]] Result<life::Source> load(const life::WorldOptions& world,
                                            simulation::Notices& notices) const;
    [[nodiscard]] const std::optional<std::string>& file() const { return file_; }

private:
    std::optional<std::string> file_;
    std::optional<std::string> pattern_;
    std::optional<double> density_;
    std::optional<std::uint64_t> seed_;
    std::optional<life::SoupShape> fill_;
};

void declareWorld(Options& options, life::WorldOptions& world);
void declareView(Options& options, life::ViewOptions& view);

/// Loads the source and opens its world, with notices on standard error.
Result<life::World> openWorld(const SourceFlags& source, const life::WorldOptions& options,
                              Environment& environment);

}  // namespace vida::cli
