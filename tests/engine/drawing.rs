//! The renderer, pixel by pixel.

use crate::{picture::*, scene::model::Model};
use proptest::prelude::*;
use tallgrass::{
    Tile, TileLayer,
    geom::{Affine2, Polygon},
    prelude::*,
    render::{Gpu, Renderer, Scaling, wgpu},
    scene::{Blend, Collage, Piece, Shader},
};

fn grey(level: u8) -> Color {
    Color::rgb(level, level, level)
}

fn looking_at(position: Vec2) -> Actor {
    Actor::camera(Camera { position, ..Camera::default() })
}

/// Green tiles, cut from the middle of a sheet that is magenta all around them.
fn green_field(cells: u32) -> TileLayer {
    let is_inside = |at: UVec2| at.min_element() >= 16 && at.max_element() < 32;
    let sheet = Image::from_fn(uvec2(48, 48), |at| if is_inside(at) { GREEN } else { MAGENTA });
    let tile = sheet.crop(uvec2(16, 16), uvec2(16, 16)).unwrap();
    TileLayer::from_fn([tile], UVec2::splat(cells), uvec2(16, 16), |_| Some(Tile::new(0))).unwrap()
}

fn frame(gpu: &mut Gpu, scene: &mut Scene) -> Image {
    scene.update().unwrap();
    gpu.screenshot(scene).unwrap()
}

#[test]
fn a_map_scrolled_at_an_odd_zoom_shows_no_seam_and_no_neighbouring_tile() {
    let (mut scene, mut gpu) = (Scene::new(vec2(160.0, 90.0)), gpu());
    scene.background = MAGENTA;
    let world = scene.spawn(looking_at(Vec2::ZERO));
    scene.spawn_under(world, Actor::new(green_field(512)).at(vec2(0.3, 0.6)));
    for step in 0..60 {
        scene.actor_mut(world).edit_camera(|camera| {
            camera.position = vec2(400.0, 7000.0) + vec2(37.31, 11.113) * step as f32;
            camera.zoom = [1.37, 0.61, 1.37][step / 20];
            camera.rotation = if step >= 40 { step as f32 * 0.1 } else { 0.0 };
        });
        assert_picture(&frame(&mut gpu, &mut scene), |_| GREEN);
    }
}

#[test]
fn a_followed_hero_stays_on_one_pixel_and_the_map_never_steps_back() {
    let left_edge = |picture: &Image, color| pixels(picture).find(|pixel| pixel.1 == color).unwrap().0.x;
    for (width, zoom) in [(4, 1.0), (5, 1.0), (5, 2.0), (3, 1.37)] {
        let (mut scene, mut gpu) = (Scene::new(vec2(161.0, 20.0)), gpu());
        let world = scene.spawn(Actor::camera(Camera { zoom, ..Camera::default() }));
        scene.spawn_under(world, Actor::rect(Vec2::ONE).at(vec2(1020.4, -4.0)).color(GREEN));
        let hero = Actor::sprite(plain(uvec2(width, 2), RED)).anchor(Vec2::splat(0.5)).at(vec2(1000.0, 0.0));
        let hero = scene.spawn_under(world, hero);
        scene.actor_mut(world).edit_camera(|camera| camera.follow = Some(hero));
        let places: Vec<_> = (0..50)
            .map(|_| {
                scene.actor_mut(hero).move_by(vec2(0.7, 0.0));
                let picture = frame(&mut gpu, &mut scene);
                (left_edge(&picture, RED), left_edge(&picture, GREEN))
            })
            .collect();
        assert!(places.windows(2).all(|pair| pair[1].0 == pair[0].0 && pair[1].1 <= pair[0].1), "{places:?}");
    }
}

#[test]
fn a_camera_stays_in_bounds_glides_and_turns() {
    let mut scene = Scene::new(vec2(8.0, 8.0));
    let bounds = Some(Rect::new(Vec2::ZERO, vec2(100.0, 4.0)));
    let world = scene.spawn(Actor::camera(Camera { position: vec2(-50.0, 90.0), bounds, ..Camera::default() }));
    let dot = scene.spawn_under(world, Actor::rect(Vec2::ONE));
    assert_picture(&shoot(&mut scene), |at| if at == uvec2(0, 2) { Color::WHITE } else { Color::BLACK });

    let rotation = std::f32::consts::FRAC_PI_2;
    scene
        .actor_mut(world)
        .edit_camera(|camera| *camera = Camera { position: vec2(-2.0, 0.0), rotation, ..Camera::default() });
    assert_picture(&shoot(&mut scene), |at| if at == uvec2(4, 1) { Color::WHITE } else { Color::BLACK });

    scene.actor_mut(world).edit_camera(|camera| (camera.follow, camera.lag) = (Some(dot), 0.5));
    scene.update().unwrap();
    assert_eq!(scene.actor(world).camera().unwrap().position, vec2(-1.0, 0.0));
}

#[test]
fn blending_is_in_gamma_space_in_every_mode() {
    let mut scene = Scene::new(vec2(6.0, 1.0));
    scene.spawn(Actor::rect(vec2(5.0, 1.0)).at(Vec2::X).color(grey(100)));
    scene.spawn(Actor::rect(Vec2::ONE).opacity(0.5));
    for (x, blend) in [Blend::Normal, Blend::Add, Blend::Subtract, Blend::Multiply].into_iter().enumerate() {
        scene.spawn(
            Actor::sprite(plain(UVec2::ONE, grey(60).with_alpha(128))).at(vec2(x as f32 + 1.0, 0.0)).blend(blend),
        );
    }
    assert_picture(&shoot(&mut scene), |at| grey([128, 80, 130, 70, 62, 100][at.x as usize]));
}

#[test]
fn opacity_is_inherited_and_colour_is_not() {
    let mut scene = Scene::new(vec2(2.0, 1.0));
    let parent = scene.spawn(Actor::rect(Vec2::ONE).color(RED).opacity(0.5));
    scene.spawn_under(parent, Actor::rect(Vec2::ONE).at(Vec2::X).opacity(0.5));
    assert_picture(&shoot(&mut scene), |at| [Color::rgb(128, 0, 0), grey(64)][at.x as usize]);
}

#[test]
fn drawing_through_a_target_gives_the_same_pixels_as_drawing_directly() {
    let ghost = Image::from_fn(uvec2(16, 16), |at| Color::rgba(at.x as u8 * 16, 200, 30, at.y as u8 * 16));
    let [direct, indirect] = [None, Some(plain(uvec2(16, 16), MAGENTA))].map(|target| {
        let mut scene = Scene::new(vec2(16.0, 16.0));
        scene.background = BLUE;
        scene.spawn(Actor::new(target.clone().map_or(Shape::None, Shape::Sprite)));
        let world = scene.spawn(Actor::camera(Camera { position: vec2(108.0, 8.0), target, ..Camera::default() }));
        scene.spawn_under(world, Actor::sprite(ghost.clone()).at(vec2(100.0, 0.0)));
        shoot(&mut scene)
    });
    assert_pixel(&direct, 0, 8, Color::rgb(0, 100, 142));
    assert_picture(&indirect, |at| direct.pixel(at));
}

#[test]
fn equal_y_keeps_its_order_while_others_come_and_go() {
    let (mut scene, mut gpu, mut random) = (Scene::new(vec2(2.0, 9.0)), gpu(), Random::new(1));
    let group = scene.spawn(Actor::group().y_sort(true));
    let mut others = vec![scene.spawn_under(group, Actor::group())];
    let _pair =
        [RED, GREEN].map(|color| scene.spawn_under(group, Actor::rect(Vec2::ONE).at(vec2(0.0, 4.0)).color(color)));
    for _ in 0..20 {
        others.retain(|&other| random.chance(0.7) || (scene.despawn(other), false).1);
        others.extend(
            (0..300).map(|_| scene.spawn_under(group, Actor::rect(Vec2::ONE).at(vec2(1.0, random.range(0..9) as f32)))),
        );
        assert_pixel(&frame(&mut gpu, &mut scene), 0, 4, GREEN);
    }
}

#[test]
fn twenty_thousand_y_sorted_sprites_from_sixteen_images_are_one_draw_call() {
    let (mut scene, mut gpu, mut random) = (Scene::new(vec2(64.0, 64.0)), gpu(), Random::new(1));
    let images: Vec<_> = (0..16).map(|i| plain(uvec2(2, 2), grey(15 + i * 16))).collect();
    let group = scene.spawn(Actor::group().y_sort(true));
    for i in 0..20_000 {
        let at = vec2(random.range(0.0..62.0), random.range(0.0..62.0));
        scene.spawn_under(group, Actor::sprite(images[i % 16].clone()).at(at).flash(f32::from(i % 7 == 0)));
    }
    frame(&mut gpu, &mut scene);
    assert_eq!((gpu.stats().draw_calls, gpu.stats().quads, gpu.stats().images), (1, 20_000, 16));
}

#[test]
fn every_tile_of_a_map_that_is_all_on_screen_is_drawn() {
    let mut scene = Scene::new(vec2(800.0, 800.0));
    let images = [RED, GREEN, BLUE].map(|color| plain(uvec2(4, 4), color));
    let tile = |cell: IVec2| Some(Tile::new((cell.x + 2 * cell.y) as u32 % 3));
    scene.spawn(Actor::new(TileLayer::from_fn(images, uvec2(200, 200), uvec2(4, 4), tile).unwrap()));
    assert_picture(&shoot(&mut scene), |at| [RED, GREEN, BLUE][(at.x / 4 + 2 * (at.y / 4)) as usize % 3]);
}

#[test]
fn only_what_changed_is_uploaded_and_only_what_is_near_the_view_is_held() {
    let (mut scene, mut gpu) = (Scene::new(vec2(64.0, 64.0)), gpu());
    let world = scene.spawn(looking_at(vec2(800.0, 800.0)));
    let ground = scene.spawn_under(world, Actor::new(green_field(1024)));
    let mut dot = |at| scene.spawn_under(world, Actor::rect(Vec2::ONE).at(at));
    let near: Vec<_> = (0..2000).map(|_| dot(vec2(810.0, 810.0))).collect();
    let far: Vec<_> = (0..2000).map(|_| dot(vec2(5000.0, 810.0))).collect();
    let mut sent = |scene: &mut Scene| (frame(&mut gpu, scene), gpu.stats());
    assert!((2000..2300).contains(&sent(&mut scene).1.quads));
    assert_eq!(sent(&mut scene).1.uploaded_bytes, 0);

    far.iter().for_each(|&actor| _ = scene.actor_mut(actor).move_by(Vec2::ONE));
    scene.despawn(far[0]);
    assert_eq!(sent(&mut scene).1.uploaded_bytes, 0);

    scene.actor_mut(world).edit_camera(|camera| camera.position += 16.0);
    assert_eq!(sent(&mut scene).1.quad_bytes, 0);

    scene.actor_mut(near[1000]).move_by(Vec2::ONE);
    scene
        .actor_mut(ground)
        .edit_tiles(|tiles| tiles.set(ivec2(50, 50), Some(Tile { flip_x: true, ..Tile::new(0) })).unwrap());
    assert!((1..3000).contains(&sent(&mut scene).1.quad_bytes));

    scene.actor_mut(ground).edit_tiles(|tiles| tiles.set(ivec2(50, 50), None).unwrap());
    let picture = sent(&mut scene).0;
    [(15, GREEN), (16, Color::BLACK), (31, Color::BLACK), (32, GREEN)]
        .into_iter()
        .for_each(|(x, color)| assert_pixel(&picture, x, 17, color));
}

#[test]
fn an_image_wider_than_any_texture_is_drawn() {
    let pattern = |at: UVec2| Color::rgb(at.x as u8, (at.x >> 8) as u8, at.y as u8);
    let (mut scene, mut gpu) = (Scene::new(vec2(64.0, 2.0)), gpu());
    let wide = Image::from_fn(uvec2(40_000, 2), pattern);
    let sprite = scene.spawn(Actor::sprite(wide.clone()));
    for left in [0, 2020, 39_936] {
        scene.actor_mut(sprite).set_shape(wide.clone()).set_position(vec2(-(left as f32), 0.0));
        assert_picture(&frame(&mut gpu, &mut scene), |at| pattern(at + uvec2(left, 0)));
        scene.actor_mut(sprite).set_shape(wide.crop(uvec2(left, 0), uvec2(64, 2)).unwrap()).set_position(Vec2::ZERO);
        assert_picture(&frame(&mut gpu, &mut scene), |at| pattern(at + uvec2(left, 0)));
    }
}

#[test]
fn more_images_than_a_page_holds_are_drawn_and_their_pages_given_back() {
    let (mut scene, mut gpu) = (Scene::new(vec2(3.0, 1.0)), gpu());
    let (colors, mut sprites) = ([RED, GREEN, BLUE], Vec::new());
    for (x, color) in colors.into_iter().enumerate() {
        let bytes = [color.r, color.g, color.b, 255].repeat(1030 * 1030);
        sprites.push(
            scene.spawn(Actor::sprite(Image::from_rgba(uvec2(1030, 1030), bytes).unwrap()).at(vec2(x as f32, 0.0))),
        );
        assert_picture(&frame(&mut gpu, &mut scene), |at| colors[x.min(at.x as usize)]);
    }
    assert_eq!((gpu.stats().pages, gpu.stats().draw_calls), (3, 1));
    sprites[1..].iter().for_each(|&sprite| scene.despawn(sprite));
    (0..40).for_each(|_| assert_picture(&frame(&mut gpu, &mut scene), |_| RED));
    assert_eq!((gpu.stats().pages, gpu.stats().images), (1, 1));
}

#[test]
fn memory_stays_level_over_500_changes_of_map() {
    let (device, queue) = wgpu::Device::noop(&Default::default());
    let (mut renderer, target) =
        (Renderer::new(&device, &queue), texture(&device, uvec2(384, 216), wgpu::TextureFormat::Rgba8Unorm));
    let mut scene = Scene::default();
    let mut visit_maps = |count: u32| {
        for number in 0..count {
            let tileset =
                Image::from_rgba(uvec2(128 + number % 5, 128), vec![255; (128 + number as usize % 5) * 512]).unwrap();
            let tiles = [tileset.crop(UVec2::ZERO, uvec2(16, 16)).unwrap()];
            let layer = TileLayer::from_fn(tiles, uvec2(8, 8), uvec2(16, 16), |_| Some(Tile::new(0))).unwrap();
            let world = scene.spawn(looking_at(Vec2::ZERO).name("map"));
            scene.spawn_under(world, Actor::new(layer));
            renderer.draw(&mut scene, &target).unwrap();
            device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
            assert!(renderer.stats().pages == 1 && renderer.stats().images <= 33 && renderer.stats().quads == 64);
            scene.despawn(world);
        }
    };
    visit_maps(100);
    let growth = allocation_counter::measure(|| visit_maps(500)).bytes_current;
    assert!(growth < 20_000, "memory grew by {growth} bytes");
}

proptest! {
    #![proptest_config(crate::seeded(10))]

    #[test]
    fn a_frame_after_random_edits_is_what_a_fresh_renderer_draws(seed: u64) {
        let (mut model, mut twin, mut retained, mut fresh) = (Model::new(seed), Model::new(seed), gpu(), gpu());
        for _ in 0..40 {
            [&mut model, &mut twin].into_iter().for_each(Model::edit);
            // Drawing another scene in between makes a renderer forget this one.
            frame(&mut fresh, &mut Scene::new(Vec2::ONE));
            prop_assert!(frame(&mut retained, &mut model.scene).to_rgba() == frame(&mut fresh, &mut twin.scene).to_rgba());
        }
    }
}

#[test]
fn shapes_are_drawn_where_they_are_hit() {
    let wedge = Polygon::new([vec2(-20.0, -8.0), vec2(22.0, -2.0), vec2(9.0, 14.0), vec2(-11.0, 12.0)]).unwrap();
    let line = Polygon::line(vec2(-15.0, 3.0), vec2(18.0, -9.0), 3.0).unwrap();
    let shapes = [
        Shape::Circle(14.0),
        Shape::Rect(vec2(19.0, 11.0)),
        wedge.into(),
        line.into(),
        plain(uvec2(9, 13), Color::WHITE).into(),
    ];
    let (mut scene, mut gpu) = (Scene::new(vec2(80.0, 80.0)), gpu());
    let actor = scene.spawn(Actor::group().at(vec2(40.2, 39.7)).scale(vec2(1.6, -0.9)).opacity(0.5));
    for (shape, angle) in shapes.iter().flat_map(|shape| [0.0, 0.6].map(|angle| (shape, angle))) {
        scene.actor_mut(actor).set_shape(shape.clone()).set_rotation(angle);
        let picture = frame(&mut gpu, &mut scene);
        for (at, color) in pixels(&picture) {
            let hits =
                Rect::new(at.as_vec2() + 0.45, Vec2::splat(0.1)).corners().map(|point| scene.actor_at(point).is_some());
            assert!(hits.iter().any(|&hit| is_near(color, grey(if hit { 128 } else { 0 }))), "{color} at {at}");
        }
    }
}

#[test]
fn an_outline_is_an_even_band_inside_the_edge() {
    let square = Polygon::new(Rect::new(Vec2::splat(-10.0), Vec2::splat(20.0)).corners()).unwrap();
    type Distance = fn(Vec2) -> f32;
    let cases: [(Actor, Distance); 3] = [
        (Actor::rect(Vec2::splat(20.0)).anchor(Vec2::splat(0.5)), |offset| offset.abs().max_element()),
        (Actor::new(square), |offset| offset.abs().max_element()),
        (Actor::circle(10.0), Vec2::length),
    ];
    for (actor, distance) in cases {
        let mut scene = Scene::new(vec2(24.0, 24.0));
        scene.spawn(actor.at(vec2(12.0, 12.0)).outline(3.0).opacity(0.5));
        assert_picture(&shoot(&mut scene), |at| {
            grey(if (7.0..10.0).contains(&distance(at.as_vec2() - 11.5)) { 128 } else { 0 })
        });
    }
}

#[test]
fn clips_nest_and_move_with_their_actor() {
    let mut scene = Scene::new(vec2(8.0, 8.0));
    let outer = scene.spawn(Actor::group().at(Vec2::ONE).clip(Rect::new(Vec2::ZERO, vec2(4.0, 4.0))));
    let inner = scene.spawn_under(outer, Actor::group().at(vec2(2.0, 0.0)).clip(Rect::new(Vec2::ZERO, vec2(9.0, 2.0))));
    scene.spawn_under(inner, Actor::new(Shape::Fill));
    scene.spawn(Actor::new(Shape::Fill).color(RED).clip(Rect::new(vec2(20.0, 0.0), Vec2::ONE)));
    assert_picture(&shoot(&mut scene), |at| {
        grey(if (3..5).contains(&at.x) && (1..3).contains(&at.y) { 255 } else { 0 })
    });
}

#[test]
fn lights_shine_in_the_darkness_and_what_comes_after_it_stays_bright() {
    let mut scene = Scene::new(vec2(41.0, 1.0));
    let world = scene.spawn(looking_at(vec2(120.0, 0.0)));
    scene.spawn_under(world, Actor::new(Shape::Fill).color(grey(200)));
    let torch = scene.spawn_under(world, Actor::new(Shape::Light(10.0)).at(vec2(109.5, -0.5)).color(RED));
    let night = scene.spawn_under(world, Actor::new(Shape::Darkness).color(grey(51)));
    scene.spawn(Actor::rect(Vec2::ONE).at(vec2(40.0, 0.0)));
    scene.spawn(Actor::new(Shape::Light(10.0)).at(vec2(30.0, 0.0)));
    let picture = shoot(&mut scene);
    for (x, red) in [(10, 200), (15, 152), (5, 152), (21, 40), (30, 40)] {
        assert_pixel(&picture, x, 0, Color::rgb(red, 40, 40));
    }
    assert_pixel(&picture, 40, 0, Color::WHITE);
    scene.despawn(night);
    assert!(scene.contains(torch));
    assert_pixel(&shoot(&mut scene), 10, 0, grey(200));
}

#[test]
fn a_shader_recolours_one_actor_or_everything_drawn_so_far() {
    let paint = Shader::new("paint.wgsl", "fn effect(pixel: Pixel) -> vec4f { return pixel.params * pixel.color.a; }");
    let mirror =
        Shader::new("mirror.wgsl", "fn effect(p: Pixel) -> vec4f { return color_at(p, vec2f(1 - p.uv.x, p.uv.y)); }");
    let (mut scene, mut gpu) = (Scene::new(vec2(4.0, 1.0)), gpu());
    let [first, ..] = [0.0, 1.0, 2.0]
        .map(|x| scene.spawn(Actor::rect(Vec2::ONE).at(vec2(x, 0.0)).effect(paint.with([0.0, 1.0, 0.0, 1.0]))));
    assert_picture(&frame(&mut gpu, &mut scene), |at| [GREEN, GREEN, GREEN, Color::BLACK][at.x as usize]);
    assert_eq!(gpu.stats().draw_calls, 1);
    scene.actor_mut(first).set_effect(Some(paint.with([1.0, 0.0, 0.0, 1.0])));
    scene.spawn(Actor::new(Shape::Backdrop).effect(mirror.with([0.0; 4])));
    scene.spawn(Actor::rect(Vec2::ONE).at(Vec2::X));
    assert_picture(&frame(&mut gpu, &mut scene), |at| [Color::BLACK, Color::WHITE, GREEN, RED][at.x as usize]);
}

#[test]
fn a_mistake_in_a_shader_names_its_line_and_drawing_goes_on_without_it() {
    let (mut scene, mut gpu) = (Scene::new(Vec2::ONE), gpu());
    let actor = scene.spawn(Actor::rect(Vec2::ONE));
    for (wgsl, line, words) in
        [("fn effect(pixel: Pixel) -> vec4f {\n  return pixle.color;\n}", Some(2), "pixle"), ("", None, "must define")]
    {
        scene.actor_mut(actor).set_effect(Some(Shader::new("glow.wgsl", wgsl).with([0.0; 4])));
        let error = gpu.screenshot(&mut scene).unwrap_err();
        assert!(
            (error.file(), error.line()) == (Some("glow.wgsl"), line) && error.message().contains(words),
            "{error}"
        );
    }
    scene.actor_mut(actor).set_effect(None);
    assert_picture(&frame(&mut gpu, &mut scene), |_| Color::WHITE);
}

#[test]
fn a_lost_device_is_replaced_and_the_scene_comes_back() {
    let (mut scene, mut gpu) = (Scene::new(Vec2::ONE), gpu());
    scene.spawn(Actor::sprite(plain(UVec2::ONE, GREEN)));
    frame(&mut gpu, &mut scene);
    gpu.device().destroy();
    assert_picture(&frame(&mut gpu, &mut scene), |_| GREEN);
}

fn texture(device: &wgpu::Device, size: UVec2, format: wgpu::TextureFormat) -> wgpu::Texture {
    device.create_texture(&describe_texture(size, format))
}

fn describe_texture(size: UVec2, format: wgpu::TextureFormat) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

/// Draws into a 64 by 32 texture of a device that the test owns, with WebGL2's limits.
fn draw_on_own_device(scene: &mut Scene, scaling: Scaling, format: wgpu::TextureFormat) -> Image {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let wanted =
        wgpu::DeviceDescriptor { required_limits: wgpu::Limits::downlevel_webgl2_defaults(), ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&wanted)).unwrap();
    let (target, mut renderer) = (texture(&device, uvec2(64, 32), format), Renderer::new(&device, &queue));
    renderer.scaling = scaling;
    renderer.draw(scene, &target).unwrap();

    let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
    let buffer = &device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: 256 * 32,
        usage,
        mapped_at_creation: false,
    });
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(256), ..Default::default() };
    let mut encoder = device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(target.as_image_copy(), wgpu::TexelCopyBufferInfo { buffer, layout }, target.size());
    encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., Result::unwrap);
    queue.submit([encoder.finish()]);
    device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    Image::from_rgba(uvec2(64, 32), buffer.get_mapped_range(..).unwrap().to_vec()).unwrap()
}

#[test]
fn the_screen_is_enlarged_into_a_callers_own_texture_of_any_format() {
    let pattern = |at: UVec2| Color::rgb(at.x as u8 * 25, at.y as u8 * 25, 128);
    let mut scene = Scene::new(vec2(10.0, 10.0));
    scene.spawn(Actor::sprite(Image::from_fn(uvec2(10, 10), pattern)));
    for format in [wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureFormat::Rgba8UnormSrgb] {
        let is_shown = |at: UVec2| (17..47).contains(&at.x) && (1..31).contains(&at.y);
        let picture = draw_on_own_device(&mut scene, Scaling::Whole, format);
        assert_picture(&picture, |at| if is_shown(at) { pattern((at - uvec2(17, 1)) / 3) } else { Color::BLACK });
    }
    let fitted = draw_on_own_device(&mut scene, Scaling::Fit, wgpu::TextureFormat::Rgba8Unorm);
    for (x, expected) in
        [(15, Color::BLACK), (16, pattern(UVec2::ZERO)), (19, Color::rgb(20, 0, 128)), (47, pattern(uvec2(9, 0)))]
    {
        assert_pixel(&fitted, x, 0, expected);
    }
}

#[test]
fn a_callers_texture_may_be_tiny_or_have_mipmaps_and_an_unfit_one_is_an_error() {
    let (device, queue) = wgpu::Device::noop(&Default::default());
    let (mut renderer, mut scene) = (Renderer::new(&device, &queue), Scene::new(vec2(64.0, 8.0)));
    scene.spawn(Actor::rect(Vec2::ONE));
    let mut draw = |options| renderer.draw(&mut scene, &device.create_texture(&options));
    let sized = |x, y| describe_texture(uvec2(x, y), wgpu::TextureFormat::Rgba8Unorm);
    draw(sized(1, 1)).unwrap();
    draw(wgpu::TextureDescriptor { mip_level_count: 2, ..sized(64, 8) }).unwrap();
    for unfit in [
        wgpu::TextureDescriptor { sample_count: 4, ..sized(64, 8) },
        wgpu::TextureDescriptor { usage: wgpu::TextureUsages::COPY_SRC, ..sized(64, 8) },
    ] {
        assert!(draw(unfit).unwrap_err().message().contains("single-sampled render attachment"));
    }
}

#[test]
fn a_texel_that_is_stretched_over_the_screen_reaches_its_far_edge() {
    let sheet = Image::from_fn(uvec2(3, 3), |at| if at == UVec2::ONE { Color::WHITE } else { MAGENTA });
    let (texel, mut gpu) = (sheet.crop(UVec2::ONE, UVec2::ONE).unwrap(), gpu());
    for size in [vec2(384.0, 2.0), vec2(2.0, 2000.0)] {
        for actor in [Actor::new(Shape::Fill), Actor::rect(size), Actor::sprite(texel.clone()).scale(size)] {
            let mut scene = Scene::new(size);
            scene.spawn(actor);
            assert_picture(&frame(&mut gpu, &mut scene), |_| Color::WHITE);
        }
    }
}

#[test]
fn an_effects_uv_runs_from_0_to_1_across_a_wide_shape() {
    let ramp = Shader::new("ramp.wgsl", "fn effect(p: Pixel) -> vec4f { return vec4f(p.uv.x * 10 - 9, 0, 0, 1); }");
    let mut scene = Scene::new(vec2(2550.0, 1.0));
    scene.spawn(Actor::new(Shape::Fill).effect(ramp.with([0.0; 4])));
    assert_picture(&shoot(&mut scene), |at| Color::rgb(at.x.saturating_sub(2295) as u8, 0, 0));
}

#[test]
fn a_piece_is_drawn_however_far_it_sticks_out_of_its_collage() {
    let mut scene = Scene::new(Vec2::ONE);
    let transform = Affine2::from_translation(vec2(500.0, 0.0));
    let pieces = vec![Piece { image: plain(UVec2::ONE, GREEN), transform, color: Color::WHITE }];
    scene.spawn(Actor::new(Collage { pieces, ..Collage::default() }).at(vec2(-500.0, 0.0)));
    assert_picture(&shoot(&mut scene), |_| GREEN);
}

#[test]
fn panning_across_a_large_picture_by_cropping_it_does_not_fill_the_atlas() {
    let (mut scene, mut gpu) = (Scene::new(vec2(8.0, 1.0)), gpu());
    let panorama = Image::from_fn(uvec2(3000, 1), |at| grey(at.x as u8));
    let [still, panned] = [(); 2].map(|()| scene.spawn(Actor::group()));
    scene.actor_mut(still).set_shape(panorama.crop(UVec2::ZERO, uvec2(4, 1)).unwrap());
    for left in 0..80 {
        let part = panorama.crop(uvec2(left, 0), uvec2(4, 1)).unwrap();
        scene.actor_mut(panned).set_shape(part).set_position(vec2(4.0, 0.0));
        assert_picture(&frame(&mut gpu, &mut scene), |at| grey((at.x % 4 + at.x / 4 * left) as u8));
        assert!(gpu.stats().images <= 35, "{} images", gpu.stats().images);
    }
}

#[test]
fn a_camera_inside_one_with_a_target_takes_the_target_as_its_screen() {
    let (mut scene, target) = (Scene::new(vec2(16.0, 16.0)), plain(uvec2(4, 4), MAGENTA));
    scene.spawn(Actor::sprite(target.clone()));
    let outer = scene.spawn(Actor::camera(Camera { target: Some(target), ..Camera::default() }));
    let inner = scene.spawn_under(outer, looking_at(Vec2::ZERO));
    scene.spawn_under(inner, Actor::rect(Vec2::ONE));
    assert_picture(&shoot(&mut scene), |at| grey(if at == uvec2(2, 2) { 255 } else { 0 }));
}

#[test]
fn a_clip_or_parallax_that_is_taken_off_costs_no_draw_call() {
    let (mut scene, mut gpu) = (Scene::new(Vec2::ONE), gpu());
    let [_, clipped, _, slow] = [(); 4].map(|()| scene.spawn(Actor::rect(Vec2::ONE)));
    scene.actor_mut(clipped).set_clip(Some(Rect::new(Vec2::ZERO, Vec2::ONE)));
    scene.actor_mut(slow).set_parallax(Vec2::ZERO);
    frame(&mut gpu, &mut scene);
    scene.actor_mut(clipped).set_clip(None);
    scene.actor_mut(slow).set_parallax(Vec2::ONE);
    frame(&mut gpu, &mut scene);
    assert_eq!(gpu.stats().draw_calls, 1);
}

#[test]
fn extreme_numbers_draw_without_a_panic() {
    let mut gpu = gpu();
    for number in [0.0, 1e-30, -1e30, f32::MAX] {
        let (mut scene, both) = (Scene::new(Vec2::splat(number.min(8.0))), Vec2::splat(number));
        let area = Rect { min: -both, max: both };
        let odd = Camera { position: both, zoom: 1e6, rotation: number, bounds: Some(area), ..Camera::default() };
        for camera in [Camera { viewport: Some(area), ..odd.clone() }, Camera { zoom: 1e-6, bounds: None, ..odd }] {
            let world = scene.spawn(Actor::camera(camera));
            for parent in [scene.root(), world] {
                scene.spawn_under(parent, Actor::new(green_field(4)).scale(both).rotation(number));
                scene.spawn_under(parent, Actor::circle(number.abs()).at(both).outline(number).parallax(both));
                scene.spawn_under(parent, Actor::rect(both.abs()).scale(both).center(both).clip(area));
            }
        }
        assert!(frame(&mut gpu, &mut scene).size().min_element() >= 1);
        _ = (scene.actors_at(both), scene.actors_in(area), scene.cast_ray(-both, both, tallgrass::scene::Layers::ALL));
    }
}

#[test]
fn images_keep_their_pixels_as_the_atlas_grows_around_them() {
    let (mut scene, mut gpu) = (Scene::new(vec2(8.0, 1.0)), gpu());
    for x in 0..8 {
        let size = if x % 2 == 0 { uvec2(16 << x, 2) } else { uvec2(2, 8 << x) };
        let far_corner = plain(size, grey(20 * (x as u8 + 1))).crop(size - 1, UVec2::ONE).unwrap();
        scene.spawn(Actor::sprite(far_corner).at(vec2(x as f32, 0.0)));
        assert_picture(&frame(&mut gpu, &mut scene), |at| grey(if at.x <= x { 20 * (at.x as u8 + 1) } else { 0 }));
    }
}
