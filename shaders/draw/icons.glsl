// The pictures that a rule gives its states, as src/life/render/state_colours.cpp lays them out.

uniform sampler2D icons;  // As the screen shows them, and multiplied by their alpha.
uniform float iconSide;
uniform int iconsAcross;

// The light of a state's icon over `ground`. `within` runs from 0 to 1 across the cell.
vec3 iconOver(vec3 ground, int state, vec2 within, float pixelsPerCell) {
    // An enlarged icon's pixels stay square, with edges as soft as one pixel of the screen.
    vec2 place = within * iconSide;
    vec2 edge = floor(place + 0.5);
    place = edge + clamp((place - edge) * max(pixelsPerCell / iconSide, 1.0), -0.5, 0.5);
    vec2 corner = vec2(state % iconsAcross, state / iconsAcross) * iconSide;
    // A reduced one is the mean of four looks, or its thin lines would come and go.
    float apart = 0.25 * max(iconSide / pixelsPerCell - 1.0, 0.0);
    vec4 icon = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 look = place + apart * vec2(2 * (i & 1) - 1, (i & 2) - 1);
        look = corner + clamp(look, 0.5, iconSide - 0.5);
        icon += 0.25 * textureLod(icons, look / vec2(textureSize(icons, 0)), 0.0);
    }
    vec3 shown = sqrt(ground) * (1.0 - icon.a) + icon.rgb;
    return shown * shown;
}
