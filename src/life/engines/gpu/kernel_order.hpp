#pragma once

#include <functional>

#include "gl/background_compiler.hpp"
#include "life/engines/gpu/shape.hpp"
#include "life/engines/gpu/storage.hpp"

namespace vida::life::gpu {

/// Runs one generation of a kernel that is in use on a Storage.
using KernelRun = std::function<void(Storage&, const gl::Program&)>;

/// For a strip kernel of either engine.
KernelRun stripRun(Kind kind);

/// Runs a kernel on a scrap of field stored as `like` is, since drivers compile for the formats in
/// use.
void warmKernel(const gl::Program& kernel, const Layout& like, const KernelRun& run);

/// An order for a kernel that steps fields of this layout. `name` must tell it from every other
/// kernel for the layout, so it takes in the shape and the rule.
gl::ProgramOrder kernelOrder(std::string_view name, const Layout& layout,
                             std::function<gl::ProgramSource()> source, KernelRun run);

}  // namespace vida::life::gpu
