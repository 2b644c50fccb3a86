#pragma once

#include <fmt/core.h>
#include <string>
#include <tl/expected.hpp>
#include <utility>

#include "base/translation.hpp"

namespace vida {

/// A failure that a user can cause. The message is one line: the cause, then what to do about it.
struct Error {
    std::string message;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;

/// Translates and formats the message as `tr` does.
template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> english, Args&&... args) {
    return tl::unexpected<Error>{Error{detail::translatedFormat(
        english, fmt::make_format_args(args...), detail::realsAmong<Args...>())}};
}

/// With a message that is in the user's language already, such as one from `trn`.
[[nodiscard]] inline tl::unexpected<Error> failWith(std::string message) {
    return tl::unexpected<Error>{Error{std::move(message)}};
}

}  // namespace vida

/// Returns the error of a Result from the enclosing function, if it holds one.
#define VIDA_CHECK(...)                                    \
    do {                                                   \
        if (const auto& checked = (__VA_ARGS__); !checked) \
            return tl::make_unexpected(checked.error());   \
    } while (false)

#define VIDA_JOIN_EXPANDED(a, b) a##b
#define VIDA_JOIN(a, b) VIDA_JOIN_EXPANDED(a, b)

/// `VIDA_TRY(auto rule, parseRule(text));` takes the value of a Result or returns its error.
#define VIDA_TRY(target, ...)                                           \
    auto VIDA_JOIN(tried, __LINE__) = (__VA_ARGS__);                    \
    if (!VIDA_JOIN(tried, __LINE__))                                    \
        return tl::make_unexpected(VIDA_JOIN(tried, __LINE__).error()); \
    target = std::move(*VIDA_JOIN(tried, __LINE__))
