<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>BoardPages</name>
    <message>
        <source>HQ health</source>
        <translation>Wytrzymałość Sztabu</translation>
    </message>
    <message>
        <source>Board for tiles of %1 mm</source>
        <translation>Plansza do żetonów %1 mm</translation>
    </message>
    <message>
        <source>row %1, column %2: trim, and overlap the next by %3 mm</source>
        <translation>rząd %1, kolumna %2: przytnij i sklej na zakładkę %3 mm</translation>
    </message>
</context>
<context>
    <name>CutMarks</name>
    <message>
        <source>fold here</source>
        <translation>zegnij tutaj</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Print at 100%, without fitting to the page.</source>
        <translation>Drukuj w skali 100%, bez dopasowania do strony.</translation>
    </message>
</context>
<context>
    <name>PlayingCards</name>
    <message>
        <source>one use</source>
        <translation>jednorazowa</translation>
    </message>
</context>
<context>
    <name>PrintHistory</name>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>Od ostatniego wydruku nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>No tile looks different since that version.</source>
        <translation>Od tamtej wersji żaden żeton nie zmienił wyglądu.</translation>
    </message>
    <message>
        <source>%1 × %2: replaced by the new ones</source>
        <translation>%1 × %2: do wymiany na nowe</translation>
    </message>
    <message>
        <source>%1 × %2: there are fewer now</source>
        <translation>%1 × %2: jest ich teraz mniej</translation>
    </message>
    <message>
        <source>%1 × %2: no longer in the pack</source>
        <translation>%1 × %2: nie ma ich już w zestawie</translation>
    </message>
    <message>
        <source>%1: take these out of the box</source>
        <translation>%1: wyjmij z pudełka</translation>
    </message>
</context>
<context>
    <name>PrintPlan</name>
    <message>
        <source>The picture will look coarse: it prints at %1 dpi.</source>
        <translation>Ilustracja będzie nieostra: na wydruku ma %1 dpi.</translation>
    </message>
    <message>
        <source>The margins leave too little of the paper to print on.</source>
        <translation>Marginesy zostawiają za mało miejsca na wydruk.</translation>
    </message>
    <message>
        <source>A tile of %1 mm does not fit on this paper. The largest that fits is %2 mm corner to corner.</source>
        <translation>Żeton %1 mm nie mieści się na tym papierze. Największy, jaki się zmieści, ma %2 mm między rogami.</translation>
    </message>
    <message>
        <source>The fit test needs larger paper.</source>
        <translation>Test rozmiaru wymaga większego papieru.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Nie ma nic do wydrukowania.</translation>
    </message>
</context>
<context>
    <name>TestPages</name>
    <message>
        <source>Fit test</source>
        <translation>Test rozmiaru</translation>
    </message>
    <message>
        <source>First check the ruler at the foot of the page against a real one. Then lay a bought tile on each outline. The one whose line just shows all round it gives the tile size to set.</source>
        <translation>Najpierw porównaj linijkę u dołu strony z prawdziwą. Potem kładź oryginalny żeton na kolejnych konturach. Ten, którego linia ledwie wystaje z każdej strony, podaje rozmiar do ustawienia.</translation>
    </message>
    <message>
        <source>corner to corner</source>
        <translation>między rogami</translation>
    </message>
    <message>
        <source>%1 mm flat to flat</source>
        <translation>%1 mm między ściankami</translation>
    </message>
    <message>
        <source>Registration test: back</source>
        <translation>Test pasowania: tył</translation>
    </message>
    <message>
        <source>Registration test: front</source>
        <translation>Test pasowania: przód</translation>
    </message>
    <message>
        <source>Hold the sheet up to a light with this side towards you. Read where the middle cross meets the two scales, and add those figures to the offset of the backs, which is now %1 mm to the right and %2 mm down.</source>
        <translation>Spójrz na arkusz pod światło, trzymając go tą stroną do siebie. Odczytaj, gdzie środkowy krzyż przecina obie podziałki, i dodaj te liczby do przesunięcia rewersów, które wynosi teraz %1 mm w prawo i %2 mm w dół.</translation>
    </message>
    <message>
        <source>Print this page and the next on the two sides of one sheet.</source>
        <translation>Wydrukuj tę i następną stronę po dwóch stronach jednego arkusza.</translation>
    </message>
</context>
<context>
    <name>TileSheets</name>
    <message>
        <source>%1 mm corner to corner</source>
        <translation>%1 mm między rogami</translation>
    </message>
</context>
</TS>
