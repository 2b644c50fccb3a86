#include "life/rules/hensel.hpp"

#include <array>
#include <cassert>
#include <string_view>

namespace vida::life {
namespace {

constexpr std::string_view kHenselLetters = "cekainyqjrtwz";
// By count from 1 to 4, then by letter. Counts from 5 to 7 are the complements of 3 to 1.
constexpr std::array<std::array<Block, 13>, 4> kHenselExamples{{
    {1, 2},
    {5, 10, 12, 3, 40, 68},
    {69, 42, 98, 11, 7, 13, 97, 70, 14, 41},
    {325, 170, 99, 15, 45, 71, 101, 102, 106, 43, 105, 78, 108},
}};

Block mirroredBlock(Block block) {
    return (block & 0b100'100'100) >> 2 | (block & 0b010'010'010) | (block & 0b001'001'001) << 2;
}

Block transposedBlock(Block block) {
    Block result = 0;
    for (unsigned bit = 0; bit < 9; ++bit) result |= (block >> bit & 1) << (bit % 3 * 3 + bit / 3);
    return result;
}

}  // namespace

std::vector<HenselClass> henselClasses(int neighbours) {
    assert(neighbours >= 0 && neighbours <= 8);
    const Block complement = neighbours > 4 ? neighbourBits(Neighbourhood::Square) : 0;
    const int fewer = std::min(neighbours, 8 - neighbours);
    if (fewer == 0) return {{'\0', complement}};
    std::vector<HenselClass> classes;
    for (const Block example : kHenselExamples[fewer - 1])
        if (example != 0) classes.push_back({kHenselLetters[classes.size()], example ^ complement});
    return classes;
}

void setClass(BlockSet& table, Block block, bool alive) {
    for (int image = 0; image < 8;
         ++image) {  // The two reflections, taken in turn, give all eight.
        table[block] = alive;
        block = image % 2 == 0 ? mirroredBlock(block) : transposedBlock(block);
    }
}

BlockSet transposed(const BlockSet& table) {
    BlockSet result;
    for (Block block = 0; block < kBlockCount; ++block)
        result[transposedBlock(block)] = table[block];
    return result;
}

bool isIsotropic(const BlockSet& table) {
    for (Block block = 0; block < kBlockCount; ++block)
        if (table[block] != table[mirroredBlock(block)] ||
            table[block] != table[transposedBlock(block)])
            return false;
    return true;
}

}  // namespace vida::life
