<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::MakeUpChart</name>
    <message>
        <source>Warriors: %1, modules: %2, instants: %3</source>
        <translation>Wojownicy: %1, Moduły: %2, żetony Natychmiastowe: %3</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Wojownicy</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Moduły</translation>
    </message>
    <message>
        <source>Instants</source>
        <translation>Natychmiastowe</translation>
    </message>
    <message>
        <source>Battle tiles</source>
        <translation>Żetony Bitwy</translation>
    </message>
    <message>
        <source>Other tiles</source>
        <translation>Inne żetony</translation>
    </message>
    <message>
        <source>Three instants drawn</source>
        <translation>Pechowy Dociąg</translation>
    </message>
    <message>
        <source>Bars: this pack. Dots and ranges: built-in factions.</source>
        <translation>Słupki: ten zestaw. Kropki i zakresy: wbudowane Frakcje.</translation>
    </message>
    <message>
        <source>Warriors by initiative</source>
        <translation>Wojownicy wg Inicjatywy</translation>
    </message>
</context>
<context>
    <name>hexwright::PackForm</name>
    <message>
        <source>The player&apos;s own abilities</source>
        <translation>Cechy gracza</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Add-on</source>
        <translation>Dodatek</translation>
    </message>
    <message>
        <source>Change kind</source>
        <translation>Zmiana rodzaju</translation>
    </message>
    <message>
        <source>Change how it enters</source>
        <translation>Zmiana sposobu wejścia do gry</translation>
    </message>
    <message>
        <source>Change how many to pick</source>
        <translation>Zmiana liczby żetonów do wyboru</translation>
    </message>
    <message>
        <source>all</source>
        <translation>wszystkie</translation>
    </message>
    <message>
        <source>A player picks</source>
        <translation>Gracz wybiera</translation>
    </message>
    <message>
        <source>Banned with</source>
        <translation>Zakazany dla</translation>
    </message>
    <message>
        <source>Change the ban</source>
        <translation>Zmiana zakazu</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Zmiana koloru</translation>
    </message>
    <message>
        <source>Any colour…</source>
        <translation>Dowolny kolor…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Change emblem</source>
        <translation>Zmiana emblematu</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblemat</translation>
    </message>
    <message>
        <source>The back of the tiles</source>
        <translation>Rewers żetonów</translation>
    </message>
    <message>
        <source>Other emblem</source>
        <translation>Inny emblemat</translation>
    </message>
    <message>
        <source>About the pack</source>
        <translation>O zestawie</translation>
    </message>
    <message>
        <source>Change text</source>
        <translation>Zmiana tekstu</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Change version</source>
        <translation>Zmiana wersji</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change author</source>
        <translation>Zmiana autora</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencja</translation>
    </message>
    <message>
        <source>Change licence</source>
        <translation>Zmiana licencji</translation>
    </message>
    <message>
        <source>Change id</source>
        <translation>Zmiana identyfikatora</translation>
    </message>
    <message>
        <source>Its name in files and commands. A pack with the id of a built-in one is offered in its place.</source>
        <translation>Nazwa używana w plikach i poleceniach. Zestaw o identyfikatorze wbudowanego zajmuje jego miejsce.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identyfikator</translation>
    </message>
    <message>
        <source>All its values are stand-ins</source>
        <translation>Wszystkie wartości są zastępcze</translation>
    </message>
    <message>
        <source>Mark as stand-in</source>
        <translation>Oznaczenie wartości zastępczych</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Styl</translation>
    </message>
    <message>
        <source>Story, for the rule sheet</source>
        <translation>Opowieść na kartę zasad</translation>
    </message>
    <message>
        <source>Advice, one point a line</source>
        <translation>Porady, po jednej w wierszu</translation>
    </message>
    <message>
        <source>Rulings, one a line</source>
        <translation>Rozstrzygnięcia, po jednym w wierszu</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Twórcy i podziękowania</translation>
    </message>
    <message>
        <source>Enters play</source>
        <translation>Wchodzi do gry</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Należy do</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Jednego gracza</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Całego stołu</translation>
    </message>
    <message>
        <source>Change whose it is</source>
        <translation>Zmiana przynależności</translation>
    </message>
    <message>
        <source>Change the most players</source>
        <translation>Zmiana liczby graczy</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>dowolnie wielu</translation>
    </message>
    <message>
        <source>Most players</source>
        <translation>Najwyżej graczy</translation>
    </message>
    <message>
        <source>The idea in a line, for New game</source>
        <translation>Pomysł w jednym zdaniu, do okna Nowa gra</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Change difficulty</source>
        <translation>Zmiana trudności</translation>
    </message>
</context>
<context>
    <name>hexwright::ProblemList</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Brak problemów.</translation>
    </message>
</context>
<context>
    <name>hexwright::RulesPage</name>
    <message>
        <source>Rules text</source>
        <translation>Opis działania</translation>
    </message>
</context>
<context>
    <name>hexwright::YamlPane</name>
    <message>
        <source>Whole file</source>
        <translation>Cały plik</translation>
    </message>
    <message>
        <source>Edit YAML</source>
        <translation>Edycja YAML</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
</context>
</TS>
