#include "life/engines/gpu/kernel_order.hpp"

#include <bit>

#include "life/engines/gpu/pass_runner.hpp"

namespace vida::life::gpu {
namespace {

/// llvmpipe compiles a kernel anew for a texture whose sides are, or are not, powers of two.
Size scrapSize(const Layout& like) {
    const auto alike = [](Coord side) -> Coord {
        return std::has_single_bit(static_cast<std::uint64_t>(side)) ? 4 : 3;
    };
    return {alike(like.textureSize().width) * like.cellsPerTexel(),
            alike(like.textureSize().height) * 8};
}

}  // namespace

KernelRun stripRun(Kind kind) {
    return [kind](Storage& storage, const gl::Program& kernel) {
        if (kind == Kind::Compute)
            PassRunner{storage.layout(), kMaxGenerationsPerPass, true}.run(storage, kernel, 1,
                                                                           true);
        else
            storage.draw(kernel, storage.layout().fieldPlaces());
    };
}

void warmKernel(const gl::Program& kernel, const Layout& like, const KernelRun& run) {
    const Topology scrap{.edges = Edges::Wall, .size = scrapSize(like)};
    auto storage = Layout::plan(scrap, like.words, like.planes, 1024).and_then(Storage::create);
    if (!storage) return;
    storage->use(kernel);
    run(*storage, kernel);
    glFinish();
}

gl::ProgramOrder kernelOrder(std::string_view name, const Layout& layout,
                             std::function<gl::ProgramSource()> source, KernelRun run) {
    const Size scrap = scrapSize(layout);
    return {std::move(source),
            [layout, warmUp = std::move(run)](const gl::Program& kernel) {
                warmKernel(kernel, layout, warmUp);
            },
            fmt::format("{} {}{}x{} {}", name, layout.prelude(), scrap.width, scrap.height,
                        layout.topology.edges == Edges::Wall)};
}

}  // namespace vida::life::gpu
