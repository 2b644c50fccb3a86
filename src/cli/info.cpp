#include "base/translation.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "life/engines/simd/simd.hpp"
#include "window/gpus.hpp"

namespace vida::cli {
namespace {

class InfoCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.flag("--json", json_, tr("Print it as JSON"));
    }

    [[nodiscard]] bool usesOpenGl(const Options& /*declared*/) const override { return true; }

    Status run(Environment& environment) override {
        const std::vector<window::Gpu> gpus = window::listGpus();
        const auto device = environment.resources.device();
        if (json_) {
            Json listed = Json::array();
            for (const window::Gpu& gpu : gpus)
                listed.add(Json::object({{"renderer", gpu.renderer}, {"software", gpu.software}}));
            printJson(Json::object(
                {{"version", version()},
                 {"gl_version", device ? Json{(*device)->capabilities().version} : Json{}},
                 {"gl_renderer", device ? Json{(*device)->capabilities().renderer} : Json{}},
                 {"gpus", listed},
                 {"simd_target", life::simd::simdTarget()},
                 {"engines", Json::arrayOf(life::usableEngines(environment.resources))}}));
            return {};
        }
        print(tr("version    {}", version()));
        print(device ? tr("OpenGL     {}", (*device)->capabilities().version)
                     : tr("OpenGL     none: {}", device.error().message));
        if (device) {
            const gl::Capabilities& driver = (*device)->capabilities();
            print(driver.software ? tr("renderer   {}, a software driver", driver.renderer)
                                  : tr("renderer   {}", driver.renderer));
        }
        if (!gpus.empty()) print(tr("devices"));
        for (std::size_t i = 0; i < gpus.size(); ++i)
            print(fmt::format("  --gpu {:<4} {}", i, gpus[i].renderer));
        print(tr("SIMD       {}", life::simd::simdTarget()));
        print(tr("engines"));
        for (const life::EngineType& type : life::engineTypes()) {
            const Status available = type.available(environment.resources);
            print(fmt::format("  {:<10} {}", type.name,
                              available ? tr(type.summary)
                                        : tr("Not usable here: {}", available.error().message)));
        }
        return {};
    }

private:
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makeInfoCommand() {
    return std::make_unique<InfoCommand>();
}

}  // namespace vida::cli
