#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/environment.hpp"
#include "cli/options.hpp"
#include "cli/placement.hpp"
#include "life/session/view_options.hpp"
#include "life/session/world.hpp"

namespace vida::cli {

/// A file, --pattern, --text or --random, and what --place adds to it.
class SourceFlags {
public:
    /// Where a source is required, --place is offered too.
    void declare(Options& options, bool required);

    [[nodiscard]] bool given() const { return file_ || pattern_ || text_ || density_; }
    /// Whether it is one that only Life has.
    [[nodiscard]] bool named() const { return pattern_ || text_; }
    /// For a kind of world that has a source of its own. Call it before the flags are checked.
    void makeOptional() { optional_ = true; }
    /// With none given, a soup of density 0.5.
    [[nodiscard]] Result<life::Source> load(const life::WorldOptions& world,
                                            simulation::Notices& notices) const;
    [[nodiscard]] const std::optional<std::string>& file() const { return file_; }
    [[nodiscard]] const std::vector<Placement>& placements() const { return placements_; }

private:
    void declarePictures(Options& options);

    std::optional<std::string> file_;
    std::optional<std::string> pattern_;
    std::optional<std::string> text_;
    std::optional<std::uint64_t> textSize_;
    std::optional<Size> fit_;
    bool dither_ = false;
    bool optional_ = false;
    std::vector<Placement> placements_;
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
