#pragma once

// Lenia under `--mode lenia`, in the window and in `vida render`.

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/json.hpp"
#include "cli/video_output.hpp"
#include "cli/world_flags.hpp"
#include "lenia/session/opening.hpp"
#include "view/style.hpp"

namespace vida::cli {

/// The flags that only Lenia has, and what Life's flags mean to it.
class LeniaViewFlags {
public:
    /// The references are read once all flags are in, and must outlive this.
    LeniaViewFlags(const std::string& mode, const SourceFlags& source,
                   const life::WorldOptions& world, const life::ViewOptions& view)
        : mode_{mode}, source_{source}, world_{world}, view_{view} {}

    void declare(Options& options);
    [[nodiscard]] bool wanted() const { return mode_ == "lenia"; }
    [[nodiscard]] Result<lenia::OpenedWorld> open() const;

private:
    [[nodiscard]] Status check() const;

    const std::string& mode_;
    const SourceFlags& source_;
    const life::WorldOptions& world_;
    const life::ViewOptions& view_;
    lenia::WorldOptions creature_;
};

struct LeniaFilm {
    std::string engine;
    life::ViewOptions view;
    view::Style style;
    std::uint64_t stepsBefore = 0;
    std::uint64_t stepsAFrame = 1;
    std::uint64_t frames = 1;
    bool follows = false;
};

/// Writes a picture or a video.
Status renderLenia(const lenia::OpenedWorld& opened, const LeniaFilm& film,
                   const OutputFlags& output, Environment& environment);

/// The fields of `vida lenia --json`, without the time.
Json describeLenia(const lenia::World& world, std::string_view engine);

}  // namespace vida::cli
