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

/// N, E, SE, S, W and NW.
constexpr std::array<Block, 6> kHexagonRing{128, 8, 1, 2, 32, 256};

/// `places` has a bit for each place of the ring.
constexpr Block blockOfRing(unsigned places) {
    Block block = 0;
    for (std::size_t place = 0; place < kHexagonRing.size(); ++place)
        if ((places >> place & 1) != 0) block |= kHexagonRing[place];
    return block;
}

Block turnedHexagon(Block block) {
    Block result = block & ~neighbourBits(Neighbourhood::Hexagonal);
    for (std::size_t place = 0; place < kHexagonRing.size(); ++place)
        if ((block & kHexagonRing[place]) != 0) result |= kHexagonRing[(place + 1) % 6];
    return result;
}

/// The two cells of a block that a hexagon does not touch.
constexpr Block kNorthEastBit = 64;
constexpr Block kSouthWestBit = 4;

/// Ortho, meta and para, as chemists name the places round a ring of six.
std::vector<HenselClass> hexagonalClasses(int neighbours) {
    if (neighbours < 2 || neighbours > 4) return {{'\0', blockOfRing((1U << neighbours) - 1)}};
    if (neighbours == 3)
        return {{'o', blockOfRing(0b000111)},
                {'m', blockOfRing(0b001011)},
                {'p', blockOfRing(0b010101)}};
    const unsigned complement = neighbours == 4 ? 0b111111 : 0;
    return {{'o', blockOfRing(0b000011 ^ complement)},
            {'m', blockOfRing(0b000101 ^ complement)},
            {'p', blockOfRing(0b001001 ^ complement)}};
}

void setHexagonalClass(BlockSet& table, Block block, bool alive) {
    block &= ~(kNorthEastBit | kSouthWestBit);
    for (int turn = 0; turn < 6; ++turn, block = turnedHexagon(block))
        for (const Block unseen :
             {Block{0}, kNorthEastBit, kSouthWestBit, kNorthEastBit | kSouthWestBit})
            table[block | unseen] = table[transposedBlock(block) | unseen] = alive;
}

}  // namespace

std::vector<HenselClass> henselClasses(int neighbours, Neighbourhood shape) {
    assert(neighbours >= 0 && neighbours <= 8);
    if (shape == Neighbourhood::Hexagonal) return hexagonalClasses(neighbours);
    const Block complement = neighbours > 4 ? neighbourBits(Neighbourhood::Square) : 0;
    const int fewer = std::min(neighbours, 8 - neighbours);
    if (fewer == 0) return {{'\0', complement}};
    std::vector<HenselClass> classes;
    for (const Block example : kHenselExamples[fewer - 1])
        if (example != 0) classes.push_back({kHenselLetters[classes.size()], example ^ complement});
    return classes;
}

void setClass(BlockSet& table, Block block, bool alive, Neighbourhood shape) {
    if (shape == Neighbourhood::Hexagonal) return setHexagonalClass(table, block, alive);
    // The two reflections, taken in turn, give all eight.
    for (int image = 0; image < 8; ++image) {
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

bool isIsotropic(const BlockSet& table, Neighbourhood shape) {
    const bool hexagonal = shape == Neighbourhood::Hexagonal;
    for (Block block = 0; block < kBlockCount; ++block) {
        const Block image = hexagonal ? turnedHexagon(block & ~(kNorthEastBit | kSouthWestBit))
                                      : mirroredBlock(block);
        if (table[block] != table[image] || table[block] != table[transposedBlock(block)])
            return false;
    }
    return true;
}

Rule ruleOfLetters(const BlockTable& table) {
    // Counts keep their shape, even if another could say the same.
    if (const auto counts = countsOf(table))
        return Rule::totalistic(counts->birth, counts->survival, table.shape, table.states);
    return Rule::fromTable(table.lives, table.states);
}

}  // namespace vida::life
