// The theme's empty space, in linear light. Several files of one shader may need it.

uniform vec3 deadColour;
