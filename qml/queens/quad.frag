VARYING vec2 place;
VARYING vec4 tint;
VARYING float shape;

// Edges are smoothed here, which costs a software renderer far less than multisampling.
void MAIN()
{
    vec2 perPixel = 1.0 / max(abs(dFdx(place)) + abs(dFdy(place)), 0.00001);
    vec2 away = abs(place);
    vec2 inside = clamp((0.5 - away) * perPixel, 0.0, 1.0);
    float cover = inside.y;
    vec3 colour = tint.rgb;
    if (shape > 4.5) {
        // A frame: whole, dashed or dotted.
        vec2 border = clamp((away - 0.4) * perPixel + 0.5, 0.0, 1.0);
        float along = min(away.x, away.y);
        float gap = shape > 6.5 ? step(abs(fract(along * 4.4) - 0.5), 0.25) : step(along, 0.18) * step(5.5, shape);
        cover = inside.x * inside.y * max(border.x, border.y) * (1.0 - gap);
    } else if (shape > 2.5) {
        // A disc, or a ring.
        float radius = length(place);
        cover = clamp((0.5 - radius) * perPixel.x, 0.0, 1.0) * max(step(shape, 3.5), clamp((radius - 0.36) * perPixel.x, 0.0, 1.0));
    } else if (shape > 1.5) {
        // A tile. Its edges only thin, so that a plate has fine joints and no gaps.
        cover = 0.45 + 0.55 * min(inside.x, inside.y);
    } else if (shape > 0.5) {
        // A rod, shaded as if it were round.
        colour = colour * (0.95 + 0.6 * place.y) + 0.16 * max(0.0, 1.0 - 5.0 * abs(place.y - 0.12));
    }
    FRAGCOLOR = vec4(min(colour, 1.0), 1.0) * tint.a * cover;
}
