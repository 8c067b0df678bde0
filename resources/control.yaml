# The sandbox lends this marker to a side that is to control a unit with no Agitator beside it.
format: 1
id: control
kind: add-on
name: {en: Control, pl: Przejęcie Kontroli}
markers:
  control:
    name: {en: Control, pl: Przejęcie Kontroli}
    icon: puppet
    supply: 19
    even-netted: true
    do: control
tiles: []
