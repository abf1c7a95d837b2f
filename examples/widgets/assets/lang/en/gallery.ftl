greeting = Mossbun: Oh![pause=300/] A visitor. Hardly anyone comes through the [color=green]tall grass[/color] these days, and those who do are [wave]always[/wave] in a hurry.
sunset =
    The sun went down,
    and the meadow slept.
colours = In [color=red]red[/color], [color=green]green[/color] and [color=blue]blue[/color]
waving = [wave]Drifting on the tide[/wave]
shaking = [shake]Shivering with cold[/shake]
icons = A [icon=potion/] and a [icon=key/] in a line
sizes = Small and [size=+16]large[/size]
wrapping = “Pasted” text – naïve café… – wraps when it runs out of room, and loses nothing.
