<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexwright-pack">
    <comment>Hexwright shared pack</comment>
    <comment xml:lang="pl">Zestaw programu Hexwright</comment>
    <sub-class-of type="application/zip"/>
    <icon name="hexwright"/>
    <glob pattern="*.hexpack"/>
  </mime-type>
  <mime-type type="application/x-hexwright-game">
    <comment>Hexwright saved game</comment>
    <comment xml:lang="pl">Zapisana gra programu Hexwright</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hexwright"/>
    <glob pattern="*.hexgame"/>
  </mime-type>
  <mime-type type="application/x-hexwright-turn">
    <comment>Hexwright turn file</comment>
    <comment xml:lang="pl">Plik tury programu Hexwright</comment>
    <icon name="hexwright"/>
    <glob pattern="*.hexturn"/>
  </mime-type>
</mime-info>
