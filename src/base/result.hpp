#pragma once

#include <fmt/core.h>
#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace vida {

/// A failure that a user can cause. The message is one line: the cause, then what to do about it.
struct Error {
    std::string message;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;

template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected<Error>{Error{fmt::format(format, std::forward<Args>(args)...)}};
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
