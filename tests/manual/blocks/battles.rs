use tallgrass::{flags::Flags, prelude::*, rpg::{Party, battle::*, tables::{Tables, TimeOfDay}}};

fn show(events: &[BattleEvent]) {}
fn say(words: &str) {}
fn ask_player(who: Who) -> BattleAction { BattleAction::Guard }

fn fight(tables: std::rc::Rc<Tables>, mut party: Party, mut bag: Flags, mut random: Random) -> Result<()> {
    let foe = Opponent::named(&tables, "bo", TimeOfDay::Day, &mut random)?;
    let mut battle = Battle::new(&tables, &party, foe);
    loop {
        match battle.prompt() {
            Prompt::Advance => show(battle.advance(&mut bag, &mut random)),
            Prompt::Action(who) | Prompt::Replacement(who) => {
                if let Err(refusal) = battle.choose(ask_player(who), &bag) {
                    say(refusal.text());
                }
            }
            Prompt::Over(_) => break,
        }
    }
    let spoils = battle.finish(&mut party, &mut bag, &mut random);
    Ok(())
}
