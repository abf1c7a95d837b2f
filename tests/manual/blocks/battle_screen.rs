use tallgrass::{prelude::*, rpg::{Fighter, Party, battle::Opponent, stage::BattleScreen}};

async fn ambush(s: Script<Party>) -> Result<()> {
    let vole = s.with(|cx| Fighter::new(&cx.tables(), "vole", 5, &mut cx.random))?;
    let outcome = s.open(BattleScreen::new(Opponent::wild(vole)).backdrop("battle/cave.png")).await;
    Ok(())
}
