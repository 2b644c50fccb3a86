// Colours are blended in linear light. A gamma of 2 stands in for sRGB's curve: it is exact for a
// theme's own colours, near enough between them, and a square root is cheap on a software driver.

vec4 toScreen(vec3 light) {
    return vec4(sqrt(max(light, 0.0)), 1.0);  // A fused multiply-add can round a blend to below 0.
}
