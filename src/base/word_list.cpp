#include "base/word_list.hpp"

#include <fmt/ranges.h>

#include "base/translation.hpp"

namespace vida {
namespace {

std::string listEndingIn(const char* ending, std::span<const std::string> items) {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    return tr(fmt::runtime(ending),
              fmt::format("{}", fmt::join(items.first(items.size() - 1), ", ")), items.back());
}

}  // namespace

std::string listWithAnd(std::span<const std::string> items) {
    return listEndingIn(translatable("{} and {}"), items);
}

std::string listWithOr(std::span<const std::string> items) {
    return listEndingIn(translatable("{} or {}"), items);
}

}  // namespace vida
