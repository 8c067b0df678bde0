# The tile values are model-read from pictures of the printed tiles.
format: 1
id: transport-base
kind: add-on
name: {en: Transport Base, pl: Baza Transportowa}
idea: {en: "A module that moves anyone's units", pl: "Moduł, który porusza jednostkami każdego"}
color: "#7d8471"
emblem: truck
style: wasteland
story:
  en: "The pumps work and the trucks start. The old mechanic does not ask whose side you are on."
  pl: "Pompy działają, a ciężarówki zapalają. Stary mechanik nie pyta, po czyjej jesteś stronie."
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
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

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Baza Transportowa, Bazy Transportowej, Bazie Transportowej, Bazę Transportową, Bazą Transportową, Bazie Transportowej, f]
