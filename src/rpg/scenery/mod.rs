//! What the battle screen and the scenes of growing up are both made of.

pub(super) mod art;
pub(super) mod caption;
pub(super) mod curtain;
pub(super) mod figure;
pub(super) mod sparks;
pub(super) mod stand_ins;
pub(super) mod words;
