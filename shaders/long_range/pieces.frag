#version 330 core
// Pass 3 for a neighbourhood of any shape: adds up some of its pieces, for four cells side by side.
// A piece is a StencilPiece of src/life/engines/gpu/stencil_pieces.hpp.
#include "long_range/spans.glsl"

uniform usampler2D pieces;
uniform int pieceRow;
uniform ivec2 ends;  // In that row: of the pieces without a mask, and of all.
uniform usampler2D earlierCounts;
uniform int lowest;
uniform int layers;
uniform int firstRow;  // Of the chunk, in the field.
out uvec4 count;

uvec4 aliveUnder(uint mask, int x, int y) {
    x += leftMargin;
    uvec4 running = texelFetch(runningCounts, ivec2(x >> 5, y), 0);
    uvec4 bits = (uvec4(bitsAcross(running.y, running.z, x & 31)) >> uvec4(0u, 1u, 2u, 3u)) & mask;
    return uvec4(countBits(bits.x), countBits(bits.y), countBits(bits.z), countBits(bits.w));
}

// Negative weights wrap round, and the sum comes right in the end.
uvec4 weightsOf(uvec4 piece, bool oddRow) {
    ivec2 weights = ivec2(piece.w << 16, piece.w) >> 16;
    return uvec4(oddRow ? weights.yxyx : weights.xyxy);
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 first = at * ivec2(4, layers);
    bool oddRow = ((firstRow + at.y) & 1) != 0;
    count = pieceRow == 0 ? uvec4(-lowest) : texelFetch(earlierCounts, at, 0);
    for (int i = 0; i < ends.x; ++i) {
        uvec4 piece = texelFetch(pieces, ivec2(i, pieceRow), 0);
        ivec2 from = first + ivec2(piece.xy);
        count += weightsOf(piece, oddRow) * aliveLeftOf(from.x, from.y);
    }
    for (int i = ends.x; i < ends.y; ++i) {
        uvec4 piece = texelFetch(pieces, ivec2(i, pieceRow), 0);
        ivec2 from = first + ivec2(piece.xy);
        count += weightsOf(piece, oddRow) * aliveUnder(piece.z, from.x, from.y);
    }
}
