//! Times whole ticks of a game on a map full of events: `cargo bench --bench events`

use std::{io::Cursor, time::Instant};
use tallgrass::{prelude::*, testing::Playtest};

const TICKS: usize = 3000;
/// In cells. Events stand three apart.
const WIDTH: usize = 120;
const YARN: &str =
    "title: Hello\n---\nHello.\n===\ntitle: Clock\n---\n<<wait 1>>\n<<set $chimes to $chimes + 1>>\n===\n";

fn main() {
    time("1,000 events that stand", 1000, "", |_, _| ());
    time("1,000 events that wander", 1000, &property("move", "wander"), |_, _| ());
    time("1,000 events that never stop walking", 1000, &property("move", "right, down, left, up"), |_, _| ());
    time("1,000 parallel events", 1000, &(property("trigger", "parallel") + &property("script", "Clock")), |_, _| ());
    // The cost of a change is the difference from the same map with none, which should not grow with the map.
    let flip_one = |cx: &mut Context, tick: usize| cx.flags.toggle(&format!("flag_{}", tick % 1000));
    time("1,000 that stand, and a flag that one reads changes each tick", 1000, "", flip_one);
    time("10,000 events that stand", 10_000, "", |_, _| ());
    time("10,000 that stand, and a flag that one reads changes each tick", 10_000, "", flip_one);
    time("1,000 that stand, and a flag that all read changes each tick", 1000, "", |cx, _| cx.flags.toggle("night"));
}

fn time(name: &str, count: usize, properties: &str, change: impl Fn(&mut Context, usize)) {
    let files = [
        ("maps/town.tmx", map(count, properties).into_bytes()),
        ("dialogue/town.yarn", YARN.into()),
        ("art.png", art()),
    ];
    let mut play = Playtest::new(App::new(Overworld::new("town")).assets(Assets::embedded(files)));
    let mut times = Vec::with_capacity(TICKS);
    for tick in 0..TICKS {
        let start = Instant::now();
        change(play.context_mut(), tick);
        play.wait(Ticks(1));
        times.push(start.elapsed());
    }
    times.sort();
    let mean = times.iter().sum::<std::time::Duration>() / TICKS as u32;
    println!("median {:8.1?}  mean {mean:8.1?}  99% {:8.1?}   {name}", times[TICKS / 2], times[TICKS * 99 / 100]);
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<property name="{name}" value="{value}"/>"#)
}

/// Three layers of tiles, and events with a walking sheet and two pages.
fn map(count: usize, properties: &str) -> String {
    let (columns, height) = (WIDTH / 3, 3 * count.div_ceil(WIDTH / 3));
    let event = |index: usize| {
        let (x, y) = (index % columns * 48 + 16, index / columns * 48 + 16);
        let pages = property("sheet", "art.png")
            + &property("when_2", &format!("$flag_{index} or $self_met and $night"))
            + &property("script_2", "Hello");
        format!(r#"<object name="e{index}" x="{x}" y="{y}"><properties>{pages}{properties}</properties></object>"#)
    };
    let (cells, events) = (vec!["1"; WIDTH * height].join(","), (0..count).map(event).collect::<String>());
    let layers =
        format!(r#"<layer width="{WIDTH}" height="{height}"><data encoding="csv">{cells}</data></layer>"#).repeat(3);
    format!(
        r#"<map width="{WIDTH}" height="{height}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../art.png"/></tileset>
        {layers}<objectgroup><object name="start" x="0" y="0"/>{events}</objectgroup></map>"#
    )
}

fn art() -> Vec<u8> {
    let mut bytes = Vec::new();
    let image = image::RgbaImage::from_pixel(48, 96, [255; 4].into());
    image.write_to(&mut Cursor::new(&mut bytes), image::ImageFormat::Png).expect("a PNG can be written to memory");
    bytes
}
