## The battle screen, and growing up

battle-fight = Fight
