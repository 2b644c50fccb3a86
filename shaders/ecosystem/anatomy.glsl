// The proportions of a body, which body.vert needs for its bounds and body.frag for its shape.
// Lengths are in half-lengths of the body.

// As ecosystem::Sprite::Fate.
const int kLives = 0, kStarves = 1, kAges = 2, kIsKilled = 3, kDivides = 4;

float tailLength(float speed) {
    return speed > 0.0 ? 0.75 + 0.42 * speed : 0.0;
}

float whiskerLength(float smell) {
    return smell > 0.0 ? 0.55 + 0.16 * smell : 0.0;
}

float spikeLength(float attack) {
    return attack > 0.0 ? 0.42 + 0.06 * attack : 0.0;
}

// The radius of the ring that spreads from a division or a kill.
float rippleRadius(float progress) {
    return 1.0 + 1.4 * sqrt(progress);
}
