// The depth view's perspective. Places are in blocks from the viewport's corner, and z is in
// generations before the present. A ray reaches the point looked at when its `t` is 1.

uniform vec3 eye;
uniform vec3 rayAtOrigin, rayPerPixelRight, rayPerPixelUp;
uniform ivec2 blocks;
uniform float pixelsPerBlock;  // At the point looked at.
uniform float sight;           // The `t` at which fog hides everything.

vec3 rayOfPixel() {
    return rayAtOrigin + gl_FragCoord.x * rayPerPixelRight + gl_FragCoord.y * rayPerPixelUp;
}

// From 1 in clear air to 0.
float clearness(float t) {
    return 1.0 - smoothstep(1.1, sight, t);
}
