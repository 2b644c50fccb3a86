#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace CLI {
class App;
}

namespace vida::cli {

struct OptionInfo {
    /// Like "-o" and "--output"; none for a positional argument.
    std::vector<std::string> names;
    /// Empty for a flag. Shells complete FILE, SAVE and SCRIPT with the names of files.
    std::string placeholder;
    /// If it is a plain list up to any semicolon, like "a, b or c", shells offer those words.
    std::string help;

    [[nodiscard]] bool positional() const { return names.empty(); }
    [[nodiscard]] bool named(std::string_view name) const {
        return std::ranges::count(names, name) > 0;
    }
    bool operator==(const OptionInfo&) const = default;
};

/// The options of one subcommand. Whatever they are read into must outlive `parse`.
class Options {
public:
    using Reader = std::function<Status(const std::string&)>;

    Options(const std::string& command, const std::string& summary, const std::string& footer);
    ~Options();

    /// The heading in the help of the options that follow.
    void group(std::string heading) { group_ = std::move(heading); }
    void flag(const std::string& names, bool& value, const std::string& help);
    /// `names` is like "-o,--output", or a word with no dashes for a positional argument.
    void add(const std::string& names, const std::string& placeholder, const std::string& help,
             Reader read, bool repeatable = false);
    /// `convert` takes the text and returns a Result.
    template <class Value, class Parse>
    void value(const std::string& names, const std::string& placeholder, Value& target,
               Parse convert, const std::string& help) {
        add(names, placeholder, help, [&target, convert](const std::string& text) -> Status {
            VIDA_TRY(target, convert(text));
            return {};
        });
    }
    /// Lets this long option also be written with one dash, as X11 programs write theirs.
    void allowOneDash(const std::string& name) { withOneDash_.push_back(name.substr(1)); }
    [[nodiscard]] bool has(const std::string& name) const;
    [[nodiscard]] const std::vector<OptionInfo>& declared() const { return declared_; }
    /// Run once all are read, for options that depend on each other.
    void check(std::function<Status()> check) { checks_.push_back(std::move(check)); }

    // For a check. Scripts may pass these options, so each that was given is only warned of.
    using Names = std::initializer_list<const char*>;
    /// `reason` is what was typed, such as "--list".
    void ignoredWith(std::string_view reason, Names names);
    void ignoredWithout(std::string_view missing, Names names);
    /// Every other option is ignored.
    void onlyUsedWith(std::string_view reason, Names names);
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    /// Returns the help text, if that is what was asked for. An error is one of usage.
    Result<std::optional<std::string>> parse(std::span<const std::string> arguments);

private:
    [[nodiscard]] bool given(const std::string& name) const;

    std::unique_ptr<CLI::App> app_;
    std::string group_ = "Options";
    std::vector<OptionInfo> declared_;
    std::vector<std::string> withOneDash_;
    std::vector<std::function<Status()>> checks_;
    std::vector<std::string> warnings_;
};

// Parsers for Options::value.
Result<std::string> anyText(const std::string& text);
/// Takes 1e6 and 2^20 too.
std::function<Result<std::uint64_t>(const std::string&)> wholeNumber(
    std::uint64_t low = 0, std::uint64_t high = UINT64_MAX);
std::function<Result<double>(const std::string&)> number(double low, double high);

}  // namespace vida::cli
