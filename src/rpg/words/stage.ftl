## The battle screen

battle-fight = Fight
battle-bag = Bag
battle-party = Party
battle-run = Run
battle-attack = Attack
battle-skill = Skill
battle-item = Item
battle-guard = Guard
battle-swap = Swap
battle-prompt = What will { $name } do?
battle-pick-switch = Who will go out instead?
battle-pick-next = Who will fight next?
battle-pick-move-target = On whom?
battle-pick-item-target = Use it on whom?
battle-no-items = There is nothing in the bag to use here.
battle-level = Lv { $level }
battle-mp-cost = { $mp } MP
battle-tp-cost = { $has }/{ $tp } TP
battle-power = { $power ->
    [0] No damage
   *[other] Power { $power }
}
battle-lettered = { $name } { $letter }
battle-wild-name = Wild { $name }
battle-foe-name = Foe { $name }
battle-met-wild = { $count ->
    [1] A wild { $name } leaps out!
   *[other] A wild { $name } and its friends leap out!
}
battle-met = { $count ->
    [1] { $name } bars the way!
   *[other] { $count } foes bar the way!
}
battle-challenged = { $name } challenges you!
battle-go = Your turn, { $name }!
battle-sent-out = { $trainer } calls on { $name }!
battle-appeared = { $name } joins the fight!
battle-come-back = Take a rest, { $name }!
battle-withdrew = { $name } is called back.
battle-attacks = { $name } attacks!
battle-used = { $name } uses { $move }!
battle-used-item = { $name } uses the { $item }!
battle-you-used = You use the { $item }.
battle-threw = You throw the { $item }!
battle-guards = { $name } guards.
battle-failed = { $name } tries, but it is too late.
battle-miss = Miss
battle-dodged = { $name } dodges it!
battle-unaffected = It does nothing to { $name }.
battle-hits = { $count } hits!
battle-critical = A critical hit!
battle-strong = It strikes a weakness!
battle-weak = It barely leaves a mark.
battle-recoil = { $name } is hurt too.
battle-healed = { $name } regains { $amount } HP.
battle-drained = { $name } drinks in { $amount } HP.
battle-mp-gained = { $name } regains { $amount } MP.
battle-mp-lost = { $name } loses { $amount } MP.
battle-uses-restored = { $name }'s moves are refreshed.
battle-fell = { $name } is down!
battle-revived = { $name } is up again!
battle-tired = Everyone is tiring!
# In these four, $id is the status's id, so that a game can give each status its own sentence.
battle-inflicted = { $name } is { $status }!
battle-cured = { $name } is no longer { $status }.
battle-skipped = { $name } is { $status }, and cannot act!
battle-hurt-by = { $name } is { $status }, and it hurts!
battle-stat-rose = { $stages ->
    [1] { $name }'s { $stat } rises!
   *[other] { $name }'s { $stat } soars!
}
battle-stat-fell = { $stages ->
    [1] { $name }'s { $stat } falls!
   *[other] { $name }'s { $stat } plunges!
}
battle-stat-at-top = { $name }'s { $stat } can go no higher.
battle-stat-at-bottom = { $name }'s { $stat } can go no lower.
battle-got-away = You slip away!
battle-fled = { $name } runs off!
battle-no-escape = There is no getting away!
battle-broke-free = { $wobbles ->
    [0] { $name } bursts straight out!
    [3] So close! { $name } wriggles free.
   *[other] { $name } wriggles free!
}
battle-caught = { $name } is caught!
battle-joined = { $name } joins the party!
battle-stored = The party is full, so { $name } goes to storage.
battle-beat-trainer = You have beaten { $name }!
battle-won = { $xp ->
    [0] Victory!
   *[other] Victory! The party gains { $xp } XP.
}
battle-xp = { $name } gains { $xp } XP!
battle-money = You get { $money }.
battle-found = { $count ->
    [1] You find: { $item }!
   *[other] You find: { $item } x{ $count }!
}
battle-lost = Nobody is left to fight...

## Growing up

growth-level = { $name } reaches level { $level }!
growth-learned = { $name } learns { $move }!
growth-no-room = { $name } has no room for { $move }. Which move should go?
growth-new = { $move } (new)
growth-replaced = { $name } forgets { $old }, and learns { $move }!
growth-declined = { $name } does not learn { $move }.
growth-known = { $name } already knows { $move }.
growth-evolving = Look! Something is happening to { $name }!
growth-stop = Stop
growth-evolved = { $name } has grown into { $species }!
growth-stopped = { $name } stays just as it is.
growth-ask-nickname = Give { $name } a nickname?
growth-nickname = A nickname for { $name }

## Why the rules say no

ui-it-would-have-no-effect = It would have no effect.
ui-that-one-has-fallen = That one has fallen.
ui-there-is-nobody-to-use-that-on = There is nobody to use that on.
ui-that-move-has-no-uses-left = That move has no uses left.
ui-there-is-not-enough-mp = There is not enough MP.
ui-there-is-not-enough-tp = There is not enough TP.
ui-there-are-not-enough-of-those = There are not enough of those.
ui-that-cannot-be-used-now = That cannot be used now.
ui-there-is-no-running-from-this-battle = There is no running from this battle!
ui-that-one-cannot-be-caught = That one cannot be caught.
ui-choose-who-fights-next = Choose who fights next.
ui-that-one-is-already-fighting = That one is already fighting.
ui-there-is-no-room-for-another-move = There is no room for another move.
ui-that-cannot-be-equipped = That cannot be equipped.
ui-those-two-cannot-breed = Those two cannot breed.
ui-there-is-not-enough-money = There is not enough money.
ui-there-is-no-room-for-more-of-those = There is no room for more of those.
ui-that-cannot-be-sold = That cannot be sold.
ui-the-party-is-full = The party is full.
ui-someone-has-to-stay-and-fight = Someone has to stay and fight.
