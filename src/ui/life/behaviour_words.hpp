#pragma once

#include <string>
#include <string_view>

namespace vida::ui {

/// A library entry's behaviour, such as "period 15", in the user's language. One that has none of
/// the forms of docs/formats.md stays as it is.
std::string behaviourInWords(std::string_view behaviour);

}  // namespace vida::ui
