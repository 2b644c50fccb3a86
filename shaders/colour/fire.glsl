// The colours of activity. Light is added up with no upper limit, and then a tone curve brings it
// into the range of the palette.

uniform vec3 fireColours[4];  // Ash, embers, fire, blaze.

float toneOf(float light) {
    return 1.0 - exp2(-1.44 * light);
}

// From a ground at 0 to a blaze at 1.
vec3 fireOver(vec3 ground, float tone) {
    // The eye sees a fade as even when the light falls off as a square.
    float glow = min(tone / 0.3, 1.0);
    vec3 light = mix(ground, fireColours[1], 0.42 * glow * glow);
    light = mix(light, fireColours[2], smoothstep(0.17, 0.7, tone));
    return mix(light, fireColours[3], smoothstep(0.56, 0.96, tone));
}
