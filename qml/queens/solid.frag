VARYING vec3 facing;
VARYING vec3 tint;

// A key light, a fill light and a rim light that go round with the camera. Qt's own lighting costs
// a software renderer more, and would shift the theme's colours.
void MAIN()
{
    vec3 normal = normalize(facing);
    float key = max(dot(normal, vec3(-0.48, 0.64, 0.6)), 0.0);
    float fill = max(dot(normal, vec3(0.8, -0.1, 0.59)), 0.0);
    float rim = 1.0 - max(normal.z, 0.0);
    float gleam = max(dot(normal, vec3(-0.33, 0.3, 0.895)), 0.0);
    gleam *= gleam;
    gleam *= gleam;
    gleam *= gleam;
    gleam *= gleam;
    vec3 colour = tint * (0.44 + 0.66 * key + 0.2 * fill) + 0.36 * gleam * gleam + 0.14 * rim * rim * rim;
    FRAGCOLOR = vec4(min(colour, 1.0), 1.0);
}
