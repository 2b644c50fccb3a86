#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include "base/count.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida::cli {
namespace {

std::vector<std::string> namesOf(const CLI::Option& option) {
    std::vector<std::string> names;
    for (const std::string& letter : option.get_snames()) names.push_back("-" + letter);
    for (const std::string& word : option.get_lnames()) names.push_back("--" + word);
    return names;
}

/// A flag takes a decimal point in every language, so the limits are written with one.
tl::unexpected<Error> notANumber(std::string text, double low, double high) {
    const std::string typed = printable(text);
    std::ranges::replace(text, ',', '.');
    if (const auto meant = parseNumber(text); meant && *meant >= low && *meant <= high)
        return fail("'{}' is not a number from {} to {}; write it with a decimal point", typed,
                    fmt::format("{:g}", low), fmt::format("{:g}", high));
    return fail("'{}' is not a number from {} to {}", typed, fmt::format("{:g}", low),
                fmt::format("{:g}", high));
}

/// CLI11 speaks only English, so what it found is taken out of its message.
std::string usageErrorInWords(const CLI::ParseError& error) {
    std::string message = printable(error.what(), 300);
    const std::size_t colon = message.find(": ");
    if (colon == std::string::npos) return message;
    const std::string kind = error.get_name();
    const std::string before = message.substr(0, colon);
    const std::string after = message.substr(colon + 2);
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
        return before.ends_with("was not expected")
                   ? tr("The following argument was not expected: {}", after)
                   : tr("The following arguments were not expected: {}", after);
    if (kind == "ConversionError") return tr("Could not convert: {}", after);
    if (kind == "ArgumentMismatch" && after.ends_with(" missing"))
        return tr("{} needs a value", before);
    return message;
}

}  // namespace

Options::Options(const std::string& command, const std::string& summary, const std::string& footer)
    : app_{std::make_unique<CLI::App>(summary, command)} {
    app_->footer(footer);
    app_->allow_windows_style_options(false);
    app_->get_formatter()->column_width(28);
    // Some versions of CLI11 write these in capitals.
    for (const char* label : {translatable("Usage"), translatable("Positionals"),
                              translatable("POSITIONALS"), translatable("OPTIONS")})
        app_->get_formatter()->label(label, tr(label));
    if (currentLanguage().code != "en")
        app_->set_help_flag("-h,--help", tr("Print this help message and exit"))
            ->group(tr("Options"));
}

Options::~Options() = default;

void Options::flag(const std::string& names, bool& value, const std::string& help) {
    declared_.push_back(
        {namesOf(*app_->add_flag(names, value, help)->group(tr(group_))), "", help});
}

bool Options::has(const std::string& name) const {
    return app_->get_option_no_throw(name) != nullptr;
}

bool Options::given(const std::string& name) const {
    return has(name) && app_->count(name) > 0;
}

void Options::ignoredWith(std::string_view reason, Names names) {
    for (const char* name : names)
        if (given(name)) warnings_.push_back(tr("{} has no effect with {}", name, reason));
}

void Options::ignoredWithout(std::string_view missing, Names names) {
    for (const char* name : names)
        if (given(name)) warnings_.push_back(tr("{} has no effect without {}", name, missing));
}

void Options::onlyUsedWith(std::string_view reason, Names names) {
    for (const OptionInfo& option : declared_) {
        const auto isNamed = [&option](const char* name) { return option.named(name); };
        if (!option.positional() && !option.named(reason) && std::ranges::none_of(names, isNamed))
            ignoredWith(reason, {option.names.front().c_str()});
    }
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
    if (repeatable && declared_.back().positional()) option->allow_extra_args();
    option->type_name(placeholder)
        ->group(tr(group_))
        ->multi_option_policy(repeatable ? CLI::MultiOptionPolicy::TakeAll
                                         : CLI::MultiOptionPolicy::TakeLast);
}

Result<std::optional<std::string>> Options::parse(std::span<const std::string> arguments) {
    std::vector<std::string> reversed{arguments.rbegin(), arguments.rend()};
    for (std::string& argument : reversed)
        if (std::ranges::count(withOneDash_, argument) > 0) argument.insert(0, 1, '-');
    try {
        app_->parse(std::move(reversed));
    } catch (const CLI::CallForHelp&) {
        return app_->help();
    } catch (const CLI::ValidationError& error) {
        return fail("{}", error.what());
    } catch (const CLI::ParseError& error) {
        return fail("{}; see '{} --help'", usageErrorInWords(error), app_->get_name());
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
        if (!value || *value < low || *value > high) return notANumber(text, low, high);
        return *value;
    };
}

}  // namespace vida::cli
