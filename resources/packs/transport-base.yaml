# The tile values are model-read from pictures of the printed tiles.
format: 1
id: transport-base
kind: add-on
name: {en: Transport Base, pl: Baza Transportowa}
color: "#7d8471"
emblem: truck
enters: board   # AD2
belongs-to: table
tiles:
  - id: transport-base   # AD2.3
    name: {en: Transport Base, pl: Baza Transportowa}
    type: module
    emblem: truck
    allegiance: common
    edges:
      all: {link: true}
    grants: {mobility: true}
