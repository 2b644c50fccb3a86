// Where a pixel lies in the texture that shape.frag makes.

uniform sampler2D shape;
uniform vec2 texelAtOrigin;
uniform float pixelsPerTexel;
// Of the kernel, in texels. Slopes are measured in it, so an enlarged creature looks the same.
uniform float radius;

vec2 placeOfPixel() {
    return texelAtOrigin + vec2(gl_FragCoord.x, -gl_FragCoord.y) / pixelsPerTexel;
}

// From so far that a creature is a few texels, it is brightened to stay in sight.
float gainFromAfar() {
    return clamp(2.5 / radius, 1.0, 12.0);
}
