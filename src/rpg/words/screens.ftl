## The title, the field menu and the screens that it opens
