#include "base/error_cause.hpp"

#include <utility>

#include "base/translation.hpp"

namespace vida {

std::string causeOf(std::error_code error) {
    using std::errc;
    constexpr std::pair<errc, const char*> kCauses[] = {
        {errc::no_such_file_or_directory, translatable("No such file or directory")},
        {errc::permission_denied, translatable("Permission denied")},
        {errc::operation_not_permitted, translatable("Operation not permitted")},
        {errc::is_a_directory, translatable("Is a directory")},
        {errc::not_a_directory, translatable("Not a directory")},
        {errc::file_exists, translatable("File exists")},
        {errc::no_space_on_device, translatable("No space left on device")},
        {errc::read_only_file_system, translatable("Read-only file system")},
        {errc::file_too_large, translatable("File too large")},
        {errc::filename_too_long, translatable("File name too long")},
        {errc::io_error, translatable("Input/output error")},
        {errc::broken_pipe, translatable("Broken pipe")},
    };
    for (const auto& [condition, words] : kCauses)
        if (error == condition) return tr(words);
    return error.message();
}

}  // namespace vida
