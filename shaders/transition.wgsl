// A wipe, a dissolve or an iris. `params` holds how far it has got, from 0 to 1, its kind, and a wipe's direction.
// Each pixel has a turn, from 0 up to 1, and is covered once that has passed.

const WIPE = 0.0;
const DISSOLVE = 1.0;

// From 0 up to 1, in a 4x4 ordered dither.
fn dither(cell: vec2u) -> f32 {
    let mixed = cell.x ^ cell.y;
    return (f32((mixed & 1) << 3 | (cell.y & 1) << 2 | (mixed & 2) | (cell.y & 2) >> 1) + 0.5) / 16;
}

// From 0 up to 1, with no pattern that the eye finds.
fn scatter(cell: vec2u) -> f32 {
    var bits = cell.x * 0x9e3779b1u + cell.y * 0x85ebca77u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
    return f32(bits >> 16) / 65536;
}

fn effect(pixel: Pixel) -> vec4f {
    let cell = vec2u(pixel.position);
    let from_middle = pixel.position - pixel.screen_size / 2;
    var turn: f32;
    if pixel.params.y == WIPE {
        let way = pixel.params.zw;
        turn = mix(0.5 + dot(from_middle, way) / dot(pixel.screen_size, abs(way)), dither(cell), 0.125);
    } else if pixel.params.y == DISSOLVE {
        turn = scatter(cell / 2);
    } else {
        turn = mix(1 - 2 * length(from_middle) / length(pixel.screen_size), dither(cell), 0.04);
    }
    return pixel.color * f32(turn < pixel.params.x);
}
