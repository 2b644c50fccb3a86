#include "ecosystem/model/config.hpp"

#include <limits>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"
#include "ecosystem/model/parameter_table.hpp"

namespace vida::ecosystem {
namespace {

constexpr std::int64_t kConfigVersion = 1;
constexpr std::size_t kMaxConfigBytes = 1 << 20;

std::string textOfNode(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* integer = node.as_integer()) return std::to_string(integer->get());
    if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    return node.is_array() ? tr("a list") : node.is_table() ? tr("a table") : tr("a date or time");
}

Status readTable(const toml::table& table, const std::string& prefix, std::string_view name,
                 Parameters& parameters) {
    for (const auto& [part, node] : table) {
        const std::string key = prefix + std::string{part.str()};
        if (key == "version") continue;
        if (node.is_table() && !findParameter(key)) {
            VIDA_CHECK(readTable(*node.as_table(), key + ".", name, parameters));
        } else if (const Status set = setParameter(parameters, key, textOfNode(node)); !set) {
            return fail("{}:{}: {}", name, node.source().begin.line, set.error().message);
        }
    }
    return {};
}

}  // namespace

Result<Parameters> readConfig(std::string_view toml, std::string_view name, Parameters base) {
    VIDA_TRY(const toml::table table, parseToml(toml, name));
    if (const toml::node* version = table.get("version");
        version != nullptr && textOfNode(*version) != std::to_string(kConfigVersion))
        return fail("{}:{}: version is '{}', and this vida reads version {}", name,
                    version->source().begin.line, printable(textOfNode(*version), 20),
                    kConfigVersion);
    VIDA_CHECK(readTable(table, "", name, base));
    return base;
}

Result<Parameters> loadConfig(const std::filesystem::path& path, const Parameters& base) {
    VIDA_TRY(const std::string toml, readFile(path, kMaxConfigBytes));
    return readConfig(toml, printable(path.string()), base);
}

std::string writeConfig(const Parameters& parameters) {
    std::string toml = fmt::format("version = {}\n", kConfigVersion);
    Parameters copy = parameters;
    std::string_view section;
    for (const Parameter& parameter : parameterTable()) {
        if (section != parameter.section()) {
            section = parameter.section();
            toml += fmt::format("\n[{}]\n", section);
        }
        const Parameter::Field field = parameter.field(copy);
        const auto* seed = std::get_if<std::uint64_t*>(&field);
        // TOML's integers are signed.
        const bool quoted = std::holds_alternative<Edges*>(field) ||
                            (seed != nullptr && **seed > std::numeric_limits<std::int64_t>::max());
        const std::string line = fmt::format("{0} = {2}{1}{2}", parameter.name(),
                                             parameter.text(parameters), quoted ? "\"" : "");
        toml += fmt::format("{:<24} # {}\n", line, parameter.help);
    }
    return toml;
}

}  // namespace vida::ecosystem
