#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "lenia/formats/catalogue.hpp"

namespace vida::lenia {

/// A usual size for a picture: small enough to see one creature well, in the shape of a screen.
inline constexpr Size kWatchingSize{160, 128};

/// Where a first world comes from. The default is one Orbium.
struct WorldOptions {
    /// A save, or Chan's JSON.
    std::optional<std::filesystem::path> file;
    /// From the file, or else from vida's own; empty for the first.
    std::string species;
    /// With no `species`, goes past entries that cannot be run instead of failing on the first.
    bool skipsRefusals = false;
    /// Keeps the rule, and fills the world with noise.
    bool random = false;
    std::uint64_t seed = 1;
    /// A save keeps its own unless these are given.
    std::optional<Size> size;
    std::optional<Edges> edges;
    /// With no `size`, a creature gets this, or more if it needs it.
    Size usualSize{256, 256};
    /// How many of the creature, and how much enlarged.
    int count = 1;
    double scale = 1;
    /// As `--set` takes them.
    std::vector<std::string> settings;
};

struct OpenedWorld {
    World world;
    /// The file's creatures; null if there was no file, or it was a save.
    std::shared_ptr<const Catalogue> catalogue;
};

Result<OpenedWorld> openWorld(const WorldOptions& options);

/// `size`, or more where so many of the creature would not fit.
Size roomFor(const Creature& creature, Size size, int count = 1);

}  // namespace vida::lenia
