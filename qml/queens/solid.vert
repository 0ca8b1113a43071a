// As the camera sees it.
VARYING vec3 facing;
VARYING vec3 tint;

void MAIN()
{
    // Solids are only moved and scaled, so their normals hold in the scene.
    facing = mat3(VIEW_MATRIX) * NORMAL;
    tint = INSTANCE_COLOR.rgb;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
