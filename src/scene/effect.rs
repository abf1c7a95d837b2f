//! How an actor's pixels reach the screen.

use crate::{Assets, Result, assets::tidy};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How an actor's colour meets what is behind it. Actors next to each other in drawing order share a draw call only if
/// they blend alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Blend {
    /// Covers it, as far as the alpha goes.
    #[default]
    Normal,
    /// Adds to it, like a glow.
    Add,
    /// Takes away from it.
    Subtract,
    /// Tints it, like a shadow.
    Multiply,
}

/// WGSL of your own that recolours an actor. It defines one function:
///
/// ```wgsl
/// fn effect(pixel: Pixel) -> vec4f {
///     return vec4f(pixel.color.a - pixel.color.rgb, pixel.color.a);
/// }
/// ```
///
/// `docs/drawing.md` lists what it can read. A mistake in it is an error, with its line, when it is first drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shader {
    pub(crate) file: Arc<str>,
    pub(crate) wgsl: Arc<str>,
    /// Whether it may read the time, which must then be sent to the GPU every frame.
    pub(crate) is_timed: bool,
}

impl Shader {
    /// A shader from its source. Errors will name `file`.
    pub fn new(file: &str, wgsl: &str) -> Self {
        Self { file: file.into(), wgsl: wgsl.into(), is_timed: wgsl.contains("seconds") }
    }

    /// This shader with values for its `params`.
    pub fn with(&self, params: [f32; 4]) -> Effect {
        Effect { shader: self.clone(), params }
    }
}

impl Assets {
    /// A [`Shader`] from a `.wgsl` file.
    pub fn shader(&mut self, path: &str) -> Result<Shader> {
        Ok(Shader::new(&tidy(path), &self.text(path)?))
    }
}

/// A [`Shader`] and the values that it reads as `params`. Neighbours with equal effects share a draw call.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// The code.
    pub shader: Shader,
    /// Four numbers, which mean what the shader says they do.
    pub params: [f32; 4],
}
