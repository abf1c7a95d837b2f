## What happens on the map

world-summary = { $name }, Lv { $level }
world-ask-name = A name for { $name }?
world-inn = A night here is { $price }. You have { $money }.
world-inn-free = Will you rest here?
world-stay = Stay
world-not-now = Not now
world-breed-first = Choose the first parent.
world-breed-second = Choose the second parent.
world-breed-no-mate = Nobody in the party is a match for that one.
world-breed-no-pair = No two in the party can breed.
world-born = A young { $name } joins the party!
world-born-stored = A young { $name }! The party is full, so it goes to storage.
world-respawn = You hurry back to safety, and everyone is nursed back to health.
