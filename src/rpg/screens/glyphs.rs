//! The little pictures that mark entries, so that a game needs none of its own.

use super::paint::{darker, lighter};
use crate::{Color, Image, geom::uvec2};

pub(super) const GOLD: Color = Color::rgb(250, 196, 70);

/// Rows of pixels: `#` is the outline, `o` the colour, `+` its light, `-` its shade, and `w` white.
pub(super) type Glyph = [&'static str; 11];

#[rustfmt::skip]
pub(super) const HEART: Glyph = [
    "           ",
    " ###   ### ",
    "#+++# #+oo#",
    "#+woo#oooo#",
    "#+ooooooo-#",
    "#oooooooo-#",
    " #oooooo-# ",
    "  #oooo-#  ",
    "   #oo-#   ",
    "    #-#    ",
    "     #     ",
];
#[rustfmt::skip]
pub(super) const SATCHEL: Glyph = [
    "   #####   ",
    "  #     #  ",
    " ######### ",
    "#+++++++++#",
    "#+ooooooo-#",
    "#---#w#---#",
    "#####w#####",
    "#ooo###oo-#",
    "#oooooooo-#",
    "#---------#",
    " ######### ",
];
#[rustfmt::skip]
pub(super) const BOOK: Glyph = [
    " ######### ",
    "#-#++++++# ",
    "#-#owwwoo# ",
    "#-#oooooo# ",
    "#-#owwooo# ",
    "#-#oooooo# ",
    "#-#oooooo# ",
    "#-######## ",
    "#-#wwwww#  ",
    " ######### ",
    "           ",
];
#[rustfmt::skip]
pub(super) const SHIELD: Glyph = [
    " ######### ",
    "#++++woooo#",
    "#+ooowooo-#",
    "#wwwwwwwww#",
    "#+ooowooo-#",
    "#oooowooo-#",
    " #ooowoo-# ",
    " #ooowoo-# ",
    "  #oowo-#  ",
    "   ##w##   ",
    "     #     ",
];
#[rustfmt::skip]
pub(super) const STAR: Glyph = [
    "     #     ",
    "    #+#    ",
    "    #+#    ",
    "####+wo####",
    "#+++wooooo#",
    " #ooooooo# ",
    "  #oooo-#  ",
    "  #oooo-#  ",
    " #oo-#---# ",
    " #o## ##-# ",
    " ##     ## ",
];
#[rustfmt::skip]
pub(super) const FLAG: Glyph = [
    " ###       ",
    " #w####### ",
    " #w#+++++o#",
    " #w#oooo-# ",
    " #w#ooo-#  ",
    " #w#------#",
    " #w####### ",
    " #w#       ",
    " #w#       ",
    " #w#       ",
    " ###       ",
];
#[rustfmt::skip]
pub(super) const QUILL: Glyph = [
    "       ####",
    "     ##++o#",
    "    #++wo-#",
    "   #++wo-# ",
    "  #++wo--# ",
    "  #+wo--#  ",
    "  #wo-##   ",
    "  #w##     ",
    " #w#       ",
    "#w#        ",
    "##         ",
];
#[rustfmt::skip]
pub(super) const COG: Glyph = [
    "    ###    ",
    " ###+++### ",
    " #+++oooo# ",
    " #+oo#ooo# ",
    "#+oo# #oo-#",
    "#+o#   #o-#",
    "#ooo# #oo-#",
    " #ooo#oo-# ",
    " #oooo---# ",
    " ###---### ",
    "    ###    ",
];
#[rustfmt::skip]
pub(super) const GEM: Glyph = [
    "           ",
    "     #     ",
    "    #+#    ",
    "   #+wo#   ",
    "  #+wooo#  ",
    " #++ooo--# ",
    "  #ooo--#  ",
    "   #o--#   ",
    "    #-#    ",
    "     #     ",
    "           ",
];
#[rustfmt::skip]
pub(super) const DOT: Glyph = [
    "           ",
    "           ",
    "           ",
    "           ",
    "     +     ",
    "    +++    ",
    "     +     ",
    "           ",
    "           ",
    "           ",
    "           ",
];

pub(super) fn image(glyph: &Glyph, color: Color) -> Image {
    Image::from_fn(uvec2(11, 11), |at| match glyph[at.y as usize].as_bytes()[at.x as usize] {
        b'#' => darker(color, 0.8),
        b'o' => color,
        b'+' => lighter(color, 0.4),
        b'-' => darker(color, 0.3),
        b'w' => lighter(color, 0.9),
        _ => Color::TRANSPARENT,
    })
}
