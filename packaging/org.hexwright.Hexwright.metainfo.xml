<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hexwright.Hexwright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND CC-BY-3.0 AND Apache-2.0</project_license>
  <name>Hexwright</name>
  <summary>Design, play, measure and print tiles for Neuroshima Hex</summary>
  <summary xml:lang="pl">Projektuj, testuj i drukuj żetony do gry Neuroshima Hex</summary>
  <description>
    <p>Hexwright is a workshop for the board game Neuroshima Hex! 3.0, in Polish and English. Draw a faction or an
      add-on, play it against a friend or the computer, measure its balance, and print it at true size.</p>
    <p xml:lang="pl">Hexwright to warsztat do gry planszowej Neuroshima Hex! 3.0, po polsku i po angielsku. Zaprojektuj
      Frakcję lub dodatek, zagraj z drugą osobą albo z komputerem, zmierz balans i wydrukuj żetony w skali 1:1.</p>
    <p>It is an unofficial fan project, and holds none of the publisher's art or text.</p>
    <p xml:lang="pl">To nieoficjalny projekt fanowski. Nie zawiera grafik ani tekstów wydawcy.</p>
  </description>
  <launchable type="desktop-id">hexwright.desktop</launchable>
  <provides>
    <binary>hexwright</binary>
    <mediatype>application/x-hexwright-pack</mediatype>
    <mediatype>application/x-hexwright-game</mediatype>
    <mediatype>application/x-hexwright-turn</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
