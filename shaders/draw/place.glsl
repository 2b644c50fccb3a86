// Where a pixel is in a picture. Places are in blocks, from the viewport's corner. With TILED, the
// picture is of part of a torus, and other parts may be drawn beside it.

uniform ivec2 blocks;
uniform vec2 fieldStart;
uniform vec2 fieldEnd;
uniform vec2 blockAtOrigin;
uniform vec2 blocksPerPixelRight;
uniform vec2 blocksPerPixelUp;
uniform bool repeats;      // Whether every copy of the torus is drawn at once.
uniform vec2 torusShift;   // As Topology::shift.

bool inField(vec2 place) {
    return all(greaterThanEqual(place, fieldStart)) && all(lessThan(place, fieldEnd));
}

vec2 placeOfPixel() {
    vec2 place = blockAtOrigin + gl_FragCoord.x * blocksPerPixelRight + gl_FragCoord.y * blocksPerPixelUp;
#ifdef TILED
    if (repeats) {
        vec2 size = fieldEnd - fieldStart;
        place += floor((place - fieldStart) / size).yx * torusShift;
        place = fieldStart + min(mod(place - fieldStart, size), 0.99999 * size);
    }
    if (!inField(place) || any(lessThan(place, vec2(0.0))) || any(greaterThan(place, vec2(blocks)))) discard;
#endif
    return place;
}
