## What happens on the map
