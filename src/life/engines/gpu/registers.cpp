#include "life/engines/gpu/registers.hpp"

#include <algorithm>

#include "life/rules/hensel.hpp"

namespace vida::life::gpu {
namespace {

/// `copies` is how many times over the compiler holds the rows.
bool fitsWithCopies(const StageNeeds& needs, const Shape& shape, double copies) {
    // Where the strip lies, its walls, and the coordinates of a fetch.
    constexpr int kBookkeeping = 22;
    const int rows = needs.keptRows * std::max(shape.generations, 1) + needs.workingRows;
    return shape.registers == 0 ||
           kBookkeeping + copies * rows * (shape.words + 1) + needs.workingWords <= shape.registers;
}

}  // namespace

StageNeeds stageNeedsOf(const BlockTable& rule, int planes) {
    // The sums of three columns, and the gates in use at once. These are bounds, since compiling a
    // rule that is no mere count takes too long to wait for.
    constexpr int kWordsOfCounts = 12;
    constexpr int kWordsOfAnyRule = 50;
    // Of the upper row, only which cells are alive is kept.
    return {planes + 1, planes + 1, countsInAnyShape(rule) ? kWordsOfCounts : kWordsOfAnyRule};
}

bool stripFits(const StageNeeds& needs, const Shape& shape, StripForm form) {
    // Intel's compiler gives each of the plain form's two turns registers of its own.
    return fitsWithCopies(needs, shape, form == StripForm::Plain ? 2 : 1);
}

int deepestFitting(const StageNeeds& needs, Kind kind, Shape shape) {
    // A fragment's turns are spelt out one after another, and a compiler overlaps them.
    const double copies = kind == Kind::Fragment ? 1.5 : 1;
    while (shape.generations > 1 && !fitsWithCopies(needs, shape, copies)) shape.generations /= 2;
    return shape.generations;
}

StripForm formFor(const StageNeeds& needs, const Shape& shape) {
    return stripFits(needs, shape, StripForm::Plain) ? StripForm::Plain : StripForm::Lean;
}

}  // namespace vida::life::gpu
