#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "base/translation.hpp"
#include "life/formats/library.hpp"

namespace vida::life {

struct LibraryFamily {
    std::string_view name;
    /// In Spanish and Catalan, for the search.
    std::string_view translations;
};

/// In the order of the list.
inline constexpr std::array kLibraryFamilies{
    LibraryFamily{translatable("still lifes"),
                  "vidas estáticas, vides estàtiques, naturalezas muertas"},
    LibraryFamily{translatable("oscillators"), "osciladores, oscil·ladors"},
    LibraryFamily{translatable("spaceships"), "naves espaciales, naus espacials"},
    LibraryFamily{translatable("guns"), "cañones, pistolas, canons"},
    LibraryFamily{translatable("puffers"), "locomotoras, locomotores"},
    LibraryFamily{translatable("methuselahs"), "matusalenes, matusalems"},
    LibraryFamily{translatable("other rules"), "otras reglas, altres regles"},
};

/// The end of kLibraryFamilies for a family of the user's own.
inline auto familyOf(const LibraryEntry& entry) {
    return std::ranges::find(kLibraryFamilies, entry.family, &LibraryFamily::name);
}

}  // namespace vida::life
