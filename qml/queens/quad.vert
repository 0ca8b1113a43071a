VARYING vec2 place;
VARYING vec4 tint;
// A Quad::Shape.
VARYING float shape;

void MAIN()
{
    place = UV0 - 0.5;
    tint = INSTANCE_COLOR;
    shape = INSTANCE_DATA.x;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(place, 0.0, 1.0);
}
