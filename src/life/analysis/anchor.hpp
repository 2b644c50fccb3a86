#pragma once

#include <memory>
#include <optional>

#include "core/engine.hpp"

namespace vida::analysis {

/// Whether the stored cells follow two rules in turn, so that only an even period proves a cycle.
bool alternates(const core::Rule& rule);
/// An estimate of the memory held.
std::size_t bytesOf(const core::Content& content);

/// The cells of one generation, kept to see whether they come back. The population and the box only
/// rule matches out: every match is made on the cells themselves.
class Anchor {
public:
    explicit Anchor(const core::Engine& engine);

    [[nodiscard]] const std::shared_ptr<const core::Content>& content() const { return content_; }

    /// Whether the engine holds these cells, displaced by `shift`.
    bool matches(const core::Engine& engine, core::Point shift = {});
    /// The displacement with which the engine holds these cells, if there is one that the surface
    /// lets go on for ever. `population` is the engine's.
    std::optional<core::Point> findIn(const core::Engine& engine, const core::Count& population);

private:
    /// Null if the cells are a tree too large to expand.
    const core::Cells* cells();
    bool matchesByBands(const core::Engine& engine);
    std::optional<core::Point> findRoundTorus(const core::Engine& engine);

    std::shared_ptr<const core::Content> content_;
    core::Count generation_;
    core::Count population_;
    std::optional<Result<core::Cells>> expanded_;
    std::optional<core::Rect> box_;
    /// A part that differed last time. It mostly still does, which saves reading the rest.
    core::Rect witness_;
};

}  // namespace vida::analysis
