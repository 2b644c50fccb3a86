// What averages do to four cells. The C++ in lenia/model/rule.cpp is the definition.

// 1 to 3, as `gn` or SmoothLife's `mix`.
uniform int shape;
uniform bool asymptotic;
// SmoothLife's b1, b2, d1 and d2; its an and am; and 1 / T.
uniform vec4 thresholds;
uniform vec2 softness;
uniform float stepLength;

// `curve` is mu, sigma and the kernel's share of a step.
vec4 leniaChange(vec4 old, vec4 average, vec3 curve) {
    vec4 away = (average - curve.x) / curve.y;
    vec4 root = max(1.0 - away * away / 9.0, 0.0);
    vec4 bump = (root * root) * (root * root);
    if (shape == 2) bump = exp(max(away * away * -0.5, -30.0));
    if (shape == 3) bump = vec4(lessThanEqual(abs(away), vec4(1.0)));
    return curve.z * (asymptotic ? bump - old : 2.0 * bump - 1.0);
}

vec4 logistic(vec4 above, float width) {
    return 1.0 / (1.0 + exp(clamp(above * (-4.0 / width), -30.0, 30.0)));
}

vec4 rise(vec4 above) {
    return shape == 3 ? clamp(above / softness.x + 0.5, 0.0, 1.0) : logistic(above, softness.x);
}

vec4 between(vec4 ring, vec4 low, vec4 high) {
    return rise(ring - low) * rise(high - ring);
}

vec4 smoothLifeChange(vec4 old, vec4 disc, vec4 ring) {
    vec4 alive = shape == 3 ? vec4(greaterThan(disc, vec4(0.5))) : logistic(disc - 0.5, softness.y);
    vec4 aim = shape == 1 ? between(ring, mix(thresholds.xxxx, thresholds.zzzz, alive),
                                    mix(thresholds.yyyy, thresholds.wwww, alive))
                          : mix(between(ring, thresholds.xxxx, thresholds.yyyy),
                                between(ring, thresholds.zzzz, thresholds.wwww), alive);
    return stepLength * (shape == 2 ? 2.0 * aim - 1.0 : aim - old);
}
