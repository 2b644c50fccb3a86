// GCC 12's std::filesystem::path gives out UTF-8, but takes text in through mbrtowc, which reads
// each byte as a letter of its own. The linker sends those calls here instead.
#ifdef __MINGW32__

#include <windows.h>
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <cwchar>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
    // A character of four bytes is two units: the second waits in `state`, and takes the last byte.
    std::array<wchar_t, 2> units{};
    std::memcpy(units.data(), state, sizeof(wchar_t));
    std::size_t length = 1;
    if (units[0] == 0) {
        const int marked = std::countl_one(static_cast<unsigned char>(bytes[0]));
        length = std::clamp<std::size_t>(marked, 1, std::min<std::size_t>(size, 4));
        if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, static_cast<int>(length),
                                units.data(), units.size()) == 0) {
            units = {L'\xfffd', 0};
            length = 1;
        }
    }
    std::memcpy(state, &units[1], sizeof(wchar_t));
    if (unit != nullptr) *unit = units[0];
    return units[1] == 0 ? length : length - 1;
}

#endif
