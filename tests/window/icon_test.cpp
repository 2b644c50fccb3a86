#include "window/icon.hpp"

#include <fstream>

#include "support/catch.hpp"

namespace vida::window {

TEST_CASE("the window's icon shows the squares of the desktop's") {
    constexpr int kSide = 128;  // Two pixels to a unit of the SVG.
    const std::vector<std::uint8_t> icon = drawIcon(kSide);
    REQUIRE(icon.size() == std::size_t{kSide} * kSide * 4);
    const auto rgbaAt = [&](double x, double y) {
        const std::uint8_t* pixel = &icon[4 * static_cast<std::size_t>(2 * y * kSide + 2 * x)];
        return fmt::format("{:02x}{:02x}{:02x}{:02x}", pixel[0], pixel[1], pixel[2], pixel[3]);
    };
    int squares = 0;
    std::ifstream svg{VIDA_ICON};
    for (std::string line; std::getline(svg, line);) {
        if (line.find("<rect") == std::string::npos) continue;
        const auto from = [&](const std::string& start) {
            return line.substr(line.find(start) + start.size());
        };
        const double x = std::stod(from(" x=\""));
        const double y = std::stod(from(" y=\""));
        const double side = std::stod(from(" width=\""));
        const std::string colour = from("#").substr(0, 6) + "ff";
        CAPTURE(line);
        CHECK(rgbaAt(x, y + side / 2) == colour);
        CHECK(rgbaAt(x + side / 2, y + side - 0.5) == colour);
        CHECK(rgbaAt(x, y) != colour);  // The corner is rounded.
        ++squares;
    }
    CHECK(squares == 10);
}

}  // namespace vida::window
