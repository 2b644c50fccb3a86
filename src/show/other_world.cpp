#include "show/other_world.hpp"

#include "base/text.hpp"
#include "show/ecosystem_scene.hpp"
#include "show/lenia_scene.hpp"
#include "show/weasel_scene.hpp"

namespace vida::show {
namespace {

constexpr WorldKind kWorldKinds[] = {
    {"ecosystem", "scenario file seed size set", openEcosystemScene},
    {"weasel", "target alphabet progeny mutation seed", openWeaselScene},
    {"lenia", "species file size count scale seed noise set", openLeniaScene},
};

}  // namespace

bool WorldKind::hasKey(std::string_view key) const {
    return key.find(' ') == std::string_view::npos &&
           fmt::format(" {} ", keys).find(fmt::format(" {} ", key)) != std::string::npos;
}

Result<const WorldKind*> findWorldKind(std::string_view name) {
    std::string names = "life";
    for (const WorldKind& kind : kWorldKinds) {
        if (kind.name == name) return &kind;
        names += fmt::format(", {}", kind.name);
    }
    return fail("'{}' is not a kind of world; use one of {}", printable(name), names);
}

Result<std::unique_ptr<OtherWorld>> openOtherWorld(const OtherWorldRecipe& recipe,
                                                   const life::EngineResources& resources) {
    VIDA_TRY(const WorldKind* kind, findWorldKind(recipe.kind));
    return kind->open(recipe, resources);
}

std::optional<std::string> settingOf(const OtherWorldRecipe& recipe, std::string_view key) {
    for (const auto& [name, value] : recipe.settings)
        if (name == key) return value;
    return std::nullopt;
}

}  // namespace vida::show
