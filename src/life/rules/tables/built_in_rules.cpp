#include "life/rules/tables/built_in_rules.hpp"

#include <algorithm>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "life/rules/tables/rule_file.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> ruleFiles();
}

namespace vida::life {
namespace {

Rule embeddedRule(std::string_view fileName) {
    const std::span<const EmbeddedFile> files = embedded::ruleFiles();
    return readRuleText(std::ranges::find(files, fileName, &EmbeddedFile::name)->bytes, fileName,
                        {.builtIn = true})
        .value();
}

template <Rule (*Build)()>
const Rule& builtOnce() {
    static const Rule kRule = Build();
    return kRule;
}

Rule buildWireWorld() {
    return embeddedRule("WireWorld.rule");
}

// clang-format off
constexpr BuiltInRule kBuiltInRules[] = {
    {"WireWorld", "WireWorld", "Electrons run along wires, through diodes and gates.", builtOnce<buildWireWorld>},
};
// clang-format on

std::string lettersAndDigitsOf(std::string_view name) {
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return isSpace(c) || c == '\'' || c == '-' || c == '_'; });
    return key;
}

}  // namespace

std::span<const BuiltInRule> builtInRules() {
    return kBuiltInRules;
}

std::optional<Rule> findBuiltInRule(std::string_view name) {
    const std::string key = lettersAndDigitsOf(name);
    for (const BuiltInRule& each : kBuiltInRules)
        if (key == lettersAndDigitsOf(each.name) || key == lettersAndDigitsOf(each.title))
            return each.rule();
    return std::nullopt;
}

}  // namespace vida::life
