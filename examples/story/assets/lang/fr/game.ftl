language-name = Français
map-garden = Le jardin
map-cottage = La chaumière
