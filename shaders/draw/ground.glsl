// The theme's empty space, in linear light. Several files of one shader may need it.

uniform vec3 deadColour;

// Empty space with a share of a colour. A little ink on paper is harder to see than a little light in
// the dark, so it gets more.
vec3 tinged(vec3 hue, float share) {
    float left = 1.0 - share;
    return mix(hue, deadColour, deadColour.g > 0.5 ? left * left * left : left);
}
