//! Screen effects and pictures, frame by frame, against RPG Maker MV.

use crate::corpus::{data, json};
use serde::Deserialize;
use serde_json::{Value, json};
use tallgrass::{
    prelude::*,
    scene::Blend,
    screen::{Origin, Picture, Screen},
};

#[derive(Deserialize)]
struct File {
    tolerance: f64,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    frames: usize,
    commands: Vec<Command>,
    expect: serde_json::Map<String, Value>,
}

#[derive(Deserialize)]
struct Command {
    frame: usize,
    #[serde(flatten)]
    op: Op,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum Op {
    FadeOut {
        duration: Ticks,
    },
    FadeIn {
        duration: Ticks,
    },
    Tone {
        tone: [f32; 4],
        duration: Ticks,
    },
    Flash {
        color: [u8; 4],
        duration: Ticks,
    },
    Shake {
        power: f32,
        speed: f32,
        duration: Ticks,
    },
    Weather {
        r#type: Weather,
        power: f32,
        duration: Ticks,
    },
    Clear,
    PictureShow {
        number: u16,
        name: String,
        #[serde(flatten)]
        place: Place,
    },
    PictureMove {
        number: u16,
        duration: Ticks,
        #[serde(flatten)]
        place: Place,
    },
    PictureRotate {
        number: u16,
        speed: f32,
    },
    PictureTone {
        number: u16,
        tone: [f32; 4],
        duration: Ticks,
    },
    PictureErase {
        number: u16,
    },
}

/// A placement in RPG Maker's units.
#[derive(Clone, Copy, Deserialize)]
struct Place {
    origin: Origin,
    x: f32,
    y: f32,
    zoom_x: f32,
    zoom_y: f32,
    opacity: f32,
    blend: Blend,
}

impl From<Place> for Placement {
    fn from(Place { origin, x, y, zoom_x, zoom_y, opacity, blend }: Place) -> Self {
        Self { origin, position: vec2(x, y), scale: vec2(zoom_x, zoom_y) / 100.0, opacity: opacity / 255.0, blend }
    }
}

fn apply(screen: &mut Screen, op: &Op) {
    let tone_of = |[red, green, blue, gray]: [f32; 4]| Tone { red, green, blue, gray };
    match *op {
        Op::FadeOut { duration } => screen.fade_out(Color::BLACK, duration),
        Op::FadeIn { duration } => screen.fade_in(duration),
        Op::Tone { tone, duration } => screen.set_tone(tone_of(tone), duration),
        Op::Flash { color: [r, g, b, a], duration } => screen.flash(Color { r, g, b, a }, duration),
        Op::Shake { power, speed, duration } => screen.shake(power, speed, duration),
        Op::Weather { r#type, power, duration } => screen.set_weather(r#type, power, duration),
        Op::Clear => screen.clear(),
        Op::PictureShow { number, ref name, place } => screen.show_picture(number, name, place.into()),
        Op::PictureMove { number, duration, place } => screen.move_picture(number, place.into(), duration),
        Op::PictureRotate { number, speed } => screen.spin_picture(number, speed / 2.0),
        Op::PictureTone { number, tone, duration } => screen.set_picture_tone(number, tone_of(tone), duration),
        Op::PictureErase { number } => screen.erase_picture(number),
    }
}

fn tone_json(Tone { red, green, blue, gray }: Tone) -> Value {
    json!([red, green, blue, gray])
}

fn picture_json(picture: &Picture) -> Value {
    let Placement { origin, position, scale, opacity, blend } = picture.placement();
    json!({
        "name": picture.path(), "origin": origin, "x": position.x, "y": position.y,
        "zoom_x": scale.x * 100.0, "zoom_y": scale.y * 100.0, "opacity": opacity * 255.0, "blend": blend,
        "angle": picture.degrees(), "tone": tone_json(picture.tone()),
    })
}

/// Pairs of what the screen holds and what a channel expects of it in this frame.
fn readings<'a>(screen: &Screen, channel: &str, expected: &'a Value, frame: usize) -> Vec<(Value, &'a Value)> {
    let Color { r, g, b, .. } = screen.flash_color();
    let actual = match channel {
        "brightness" => json!(screen.brightness()),
        "tone" => tone_json(screen.tone()),
        "flash" => json!([r, g, b, screen.flash_alpha()]),
        "shake" => json!(screen.shake_offset()),
        "weather_type" => json!(screen.weather()),
        "weather_power" => json!(screen.weather_power()),
        "pictures" => {
            let shown = |slot: &Value| screen.picture(u16::deserialize(&slot["number"]).unwrap()).map(picture_json);
            return expected
                .as_array()
                .unwrap()
                .iter()
                .map(|slot| (json!(shown(slot)), &slot["frames"][frame]))
                .collect();
        }
        unknown => panic!("the channel `{unknown}` is unknown"),
    };
    vec![(actual, &expected[frame])]
}

fn is_near(actual: &Value, expected: &Value, tolerance: f64) -> bool {
    match (actual, expected) {
        (Value::Number(a), Value::Number(b)) => (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() <= tolerance,
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_near(a, b, tolerance))
        }
        (Value::Object(_), Value::Object(b)) => b.iter().all(|(key, b)| is_near(&actual[key], b, tolerance)),
        _ => actual == expected,
    }
}

fn check(case: &Case, tolerance: f64) -> Result<(), String> {
    let (mut screen, mut random) = (Screen::default(), Random::new(0));
    for frame in 0..case.frames {
        case.commands
            .iter()
            .filter(|command| command.frame == frame)
            .for_each(|command| apply(&mut screen, &command.op));
        screen.update(&mut random);
        for (channel, expected) in &case.expect {
            let mut readings = readings(&screen, channel, expected, frame).into_iter();
            if let Some((actual, expected)) = readings.find(|(actual, expected)| !is_near(actual, expected, tolerance))
            {
                return Err(format!("{}, frame {frame}: {channel} is {actual}, not {expected}", case.name));
            }
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs TALLGRASS_DATA"]
fn screen() {
    let file: File = json(&mut data("conformance"), "screen.json").unwrap();
    let failures: Vec<_> = file.cases.iter().filter_map(|case| check(case, file.tolerance).err()).collect();
    assert!(failures.is_empty(), "{} of {} cases fail:\n{}", failures.len(), file.cases.len(), failures.join("\n"));
    println!("all {} cases pass", file.cases.len());
}
