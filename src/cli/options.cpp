#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include "base/count.hpp"
#include "base/text.hpp"

namespace vida::cli {
namespace {

std::vector<std::string> namesOf(const CLI::Option& option) {
    std::vector<std::string> names;
    for (const std::string& letter : option.get_snames()) names.push_back("-" + letter);
    for (const std::string& word : option.get_lnames()) names.push_back("--" + word);
    return names;
}

}  // namespace

Options::Options(const std::string& command, const std::string& summary, const std::string& footer)
    : app_{std::make_unique<CLI::App>(summary, command)} {
    app_->footer(footer);
    app_->allow_windows_style_options(false);
    app_->get_formatter()->column_width(28);
}

Options::~Options() = default;

void Options::flag(const std::string& names, bool& value, const std::string& help) {
    declared_.push_back({namesOf(*app_->add_flag(names, value, help)->group(group_)), "", help});
}

bool Options::has(const std::string& name) const {
    return app_->get_option_no_throw(name) != nullptr;
}

void Options::add(const std::string& names, const std::string& placeholder, const std::string& help,
                  Reader read, bool repeatable) {
    const std::string prefix =
        names.starts_with('-') ? names.substr(names.rfind(',') + 1) + ": " : "";
    const auto readAll = [prefix, read = std::move(read)](const CLI::results_t& given) {
        // CLI11 2.4 marks a value of "{}" by adding another.
        const CLI::results_t texts =
            given == CLI::results_t{"{}", "%%"} ? CLI::results_t{"{}"} : given;
        for (const std::string& text : texts)
            if (const Status status = read(text); !status)
                throw CLI::ValidationError{prefix + status.error().message};
        return true;
    };
    CLI::Option* option = app_->add_option(names, readAll, help);
    declared_.push_back({namesOf(*option), placeholder, help});
    option->type_name(placeholder)
        ->group(group_)
        ->multi_option_policy(repeatable ? CLI::MultiOptionPolicy::TakeAll
                                         : CLI::MultiOptionPolicy::TakeLast);
}

Result<std::optional<std::string>> Options::parse(std::span<const std::string> arguments) {
    try {
        app_->parse(std::vector<std::string>{arguments.rbegin(), arguments.rend()});
    } catch (const CLI::CallForHelp&) {
        return app_->help();
    } catch (const CLI::ValidationError& error) {
        return fail("{}", error.what());
    } catch (const CLI::ParseError& error) {
        return fail("{}; see '{} --help'", printable(error.what(), 300), app_->get_name());
    }
    for (const auto& each : checks_) VIDA_CHECK(each());
    return std::nullopt;
}

Result<std::string> anyText(const std::string& text) {
    return text;
}

std::function<Result<std::uint64_t>(const std::string&)> wholeNumber(std::uint64_t low,
                                                                     std::uint64_t high) {
    return [low, high](const std::string& text) -> Result<std::uint64_t> {
        const auto count = Count::parse(text);
        if (!count || *count < low || *count > high)
            return fail("'{}' is not a whole number from {} to {}", printable(text), low, high);
        return *count->toUint64();
    };
}

std::function<Result<double>(const std::string&)> number(double low, double high) {
    return [low, high](const std::string& text) -> Result<double> {
        const auto value = parseNumber(text);
        if (!value || *value < low || *value > high)
            return fail("'{}' is not a number from {:g} to {:g}", printable(text), low, high);
        return *value;
    };
}

}  // namespace vida::cli
