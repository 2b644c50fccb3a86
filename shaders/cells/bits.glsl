// GLSL 3.30 has none of the bit functions, and a shift by 32 is undefined in every version.

uint lowBits(int count) {
    return count >= 32 ? ~0u : (1u << uint(clamp(count, 0, 31))) - 1u;
}

uint countBits(uint bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return (((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24;
}

uint countBits(uvec4 bits) {
    return countBits(bits.x) + countBits(bits.y) + countBits(bits.z) + countBits(bits.w);
}

// words[index & 3]. Indexing a vector by a variable is slow on a software driver.
uint componentOf(uvec4 words, int index) {
    return (index & 2) == 0 ? ((index & 1) == 0 ? words.x : words.y) : ((index & 1) == 0 ? words.z : words.w);
}

uint reverseBits(uint bits) {
    bits = ((bits >> 1) & 0x55555555u) | ((bits & 0x55555555u) << 1);
    bits = ((bits >> 2) & 0x33333333u) | ((bits & 0x33333333u) << 2);
    bits = ((bits >> 4) & 0x0f0f0f0fu) | ((bits & 0x0f0f0f0fu) << 4);
    bits = ((bits >> 8) & 0x00ff00ffu) | ((bits & 0x00ff00ffu) << 8);
    return (bits >> 16) | (bits << 16);
}

// 32 bits from bit `shift` (0 to 31) of a pair of words.
uint bitsAcross(uint low, uint high, int shift) {
    return (low >> uint(shift)) | ((high << 1) << uint(31 - shift));
}
