//! What a new level brought.

use super::LearnMove;
use crate::{
    Result,
    geom::vec2,
    rpg::{Growth, RpgGame, Tables, scenery::words::say, tables::View},
    state::{Context, Script, State},
    text::TextAlign,
    ui::{Anchor, Grid, Label, Panel, Place, Placed},
};

/// More stats than this are set out in two columns.
const MOST_ROWS: usize = 8;

/// Tells of a level that a member has gained: old + gain = new for each stat, then the moves that it learned, and a
/// [`LearnMove`] for each that it had no room for.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::LevelUp}};
/// async fn train(s: &Script<Party>) {
///     let tables = s.with(|cx| cx.tables());
///     for growth in s.with(|cx| cx.game.members[0].gain_xp(&tables, 500, &mut cx.random)) {
///         s.open(LevelUp::new(0, growth)).await;
///     }
/// }
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelUp {
    /// Its place in the party.
    pub member: usize,
    /// What it gained, which it has already.
    pub growth: Growth,
}

impl LevelUp {
    /// The window for one level of one member.
    pub fn new(member: usize, growth: Growth) -> Self {
        Self { member, growth }
    }
}

impl<G: RpgGame> State<G> for LevelUp {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let (Self { member, growth }, tables) = (self.clone(), cx.tables());
        let name = cx.fighter_name(super::member(cx, member)?);
        if let Some(file) = tables.battle.sounds.get("level_up") {
            cx.audio.jingle(file);
        }
        let names = tables.stats.iter().map(|stat| cx.name_of(stat)).collect();
        let table = cx.show(gains(&tables, names, &growth));
        cx.script(async move |s| {
            say(&s, "growth-level", &[("name", name.as_str().into()), ("level", growth.level.into())]).await;
            s.with(|cx| cx.scene.despawn(table.actor));
            new_moves(&s, member, &name, &growth).await;
            s.close(());
        });
        Ok(())
    }
}

/// Tells of the moves that were learned, and offers the rest.
pub(super) async fn new_moves<G: RpgGame>(s: &Script<G>, member: usize, name: &str, growth: &Growth) {
    for id in &growth.learned {
        let learned = s.with(|cx| cx.name_in(&cx.tables().moves, id));
        say(s, "growth-learned", &[("name", name.into()), ("move", learned.into())]).await;
    }
    for id in &growth.offered {
        s.open(LearnMove::new(member, id)).await;
    }
}

fn gains(tables: &Tables, names: Vec<String>, growth: &Growth) -> Placed<Panel> {
    let number = |value: u32| Label::new(value.to_string()).align(TextAlign::End);
    // A stat that the fighter lacks, such as a knight's MP, is left out.
    let stats: Vec<_> = tables.stats.keys().zip(names).filter(|&(stat, _)| growth.after[stat] > 0).collect();
    let columns = if stats.len() > MOST_ROWS { 12 } else { 6 };
    let cells = stats.into_iter().flat_map(|(stat, name)| {
        let (old, new) = (growth.before[stat], growth.after[stat]);
        let gain = if new > old { number(new - old).accent() } else { number(old - new).dim() };
        let sign = Label::new(if new < old { "-" } else { "+" }).dim();
        [Label::new(name), number(old), sign, gain, Label::new("=").dim(), number(new)]
    });
    // It keeps clear of the party in either view.
    let corner = if tables.battle.view == View::Side { Anchor::TopLeft } else { Anchor::Top };
    Panel::new().child(Grid::new(columns).children(cells).gap(vec2(7.0, 0.0))).anchor(corner)
}
