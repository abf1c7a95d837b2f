//! The types that stock commands take.

use super::{Argument, Arguments};
use crate::{
    Color, Error, Result, Ticks,
    flags::{Type, Value},
    geom::Direction,
    screen::{Tone, Transition, Weather},
    secs,
    story::yarn::{Parameter, to_bool, to_number},
};

/// Makes each type an argument, given its kind, its type in Yarn and how it is read.
macro_rules! arguments {
    ($($rust:ty: $kind:literal, $yarn:ident, $read:expr;)*) => {$(
        impl Argument for $rust {
            const PARAMETER: Parameter = Parameter::named($kind, Type::$yarn);

            fn read(arguments: &mut Arguments) -> Result<Self> {
                let read: fn(&mut Arguments) -> Result<Self> = $read;
                read(arguments)
            }
        }
    )*};
}

arguments! {
    bool: "bool", Bool, |it| to_bool(it.value()?);
    String: "string", String, |it| Ok(it.value()?.to_string());
    f64: "number", Number, |it| to_number(it.value()?);
    f32: "number", Number, |it| Ok(f64::read(it)?.clamp(f32::MIN.into(), f32::MAX.into()) as f32);
    i32: "whole number", Number, whole;
    i64: "whole number", Number, whole;
    u8: "whole number", Number, whole;
    u16: "whole number", Number, whole;
    u32: "whole number", Number, whole;
    usize: "whole number", Number, whole;
    Ticks: "seconds", Number, duration;
    Color: "colour", String, color;
    Tone: "tone", String, tone;
    Transition: "transition", String, transition;
    Direction: "direction", String, |it| it.variant();
    Weather: "weather", String, |it| it.variant();
}

impl Argument for Value {
    const PARAMETER: Parameter = Parameter::of(None);

    fn read(arguments: &mut Arguments) -> Result<Self> {
        arguments.value().cloned()
    }
}

/// Makes a string that says what it names, so that a check of the game can look for that.
macro_rules! names {
    ($($(#[$doc:meta])* $name:ident: $kind:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name(pub String);

        impl From<&str> for $name {
            fn from(name: &str) -> Self {
                Self(name.into())
            }
        }

        impl $crate::story::commands::Argument for $name {
            const PARAMETER: $crate::story::yarn::Parameter =
                $crate::story::yarn::Parameter::named($kind, $crate::flags::Type::String);

            fn read(arguments: &mut $crate::story::commands::Arguments) -> $crate::Result<Self> {
                arguments.value().map(|value| Self(value.to_string()))
            }
        }
    )*};
}
pub(crate) use names;

/// Makes an argument that can only be one word, so that as an `Option` it is a switch that reads well.
macro_rules! keyword {
    ($(#[$doc:meta])* $name:ident: $word:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name;

        impl $crate::story::commands::Argument for $name {
            const PARAMETER: $crate::story::yarn::Parameter =
                $crate::story::yarn::Parameter::named($word, $crate::flags::Type::String);

            fn read(arguments: &mut $crate::story::commands::Arguments) -> $crate::Result<Self> {
                let word = arguments.value()?.to_string();
                (word == $word).then_some(Self).ok_or_else(|| $crate::Error::new(format!("`{word}` should be `{}`, or be left out", $word)))
            }
        }
    };
}
pub(crate) use keyword;

names! {
    /// The path of a picture among the game's files.
    ImageFile: "image file";
    /// The path of a sprite sheet among the game's files.
    SheetFile: "sheet file";
    /// The path of a sound among the game's files.
    SoundFile: "sound file";
    /// The id of an item.
    ItemId: "item";
    /// The path of a map, or its bare name.
    MapName: "map";
}

fn whole<T: TryFrom<i128>>(arguments: &mut Arguments) -> Result<T> {
    let number = f64::read(arguments)?;
    if number.fract() != 0.0 {
        return Err(Error::new(format!("`{}` is not a whole number", Value::Number(number))));
    }
    let wrong = |_| Error::new(format!("`{number}` is too {}", if number < 0.0 { "small" } else { "large" }));
    T::try_from(number as i128).map_err(wrong)
}

fn duration(arguments: &mut Arguments) -> Result<Ticks> {
    let seconds = f32::read(arguments)?;
    if seconds < 0.0 { Err(Error::new(format!("a time cannot be {seconds} seconds"))) } else { Ok(secs(seconds)) }
}

fn color(arguments: &mut Arguments) -> Result<Color> {
    match String::read(arguments)?.as_str() {
        "black" => Ok(Color::BLACK),
        "white" => Ok(Color::WHITE),
        other => other.parse(),
    }
}

/// A name, or `red,green,blue,gray`.
fn tone(arguments: &mut Arguments) -> Result<Tone> {
    let text = String::read(arguments)?;
    match text.split(',').collect::<Vec<_>>()[..] {
        ["none"] => Ok(Tone::NONE),
        ["sepia"] => Ok(Tone::SEPIA),
        ["sunset"] => Ok(Tone::SUNSET),
        ["night"] => Ok(Tone::NIGHT),
        [red, green, blue, gray] => {
            let level = |text: &str| to_number(&text.into()).map(|level| level.clamp(-255.0, 255.0) as f32);
            Ok(Tone::new(level(red)?, level(green)?, level(blue)?, level(gray)?))
        }
        _ => {
            Err(Error::new(format!("`{text}` is not a tone: write none, sepia, sunset, night or the like of 0,0,40,0")))
        }
    }
}

fn transition(arguments: &mut Arguments) -> Result<Transition> {
    let named = [
        ("fade", Transition::Fade),
        ("dissolve", Transition::Dissolve),
        ("iris", Transition::Iris),
        ("wipe_left", Transition::Wipe(Direction::Left)),
        ("wipe_right", Transition::Wipe(Direction::Right)),
        ("wipe_up", Transition::Wipe(Direction::Up)),
        ("wipe_down", Transition::Wipe(Direction::Down)),
    ];
    let name = String::read(arguments)?;
    let found = named.iter().find(|(other, _)| *other == name).map(|(_, transition)| *transition);
    found.ok_or_else(|| Error::unknown("transition", &name, named.map(|(other, _)| other)))
}
