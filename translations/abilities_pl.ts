<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>AbilityShelf</name>
    <message>
        <source>This pack</source>
        <translation>Ten zestaw</translation>
    </message>
    <message>
        <source>this pack</source>
        <translation>ten zestaw</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>przepis</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Wydane</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>standardowa</translation>
    </message>
    <message>
        <source>Your other packs</source>
        <translation>Twoje inne zestawy</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilityComposer</name>
    <message>
        <source>Compose a marker</source>
        <translation>Tworzenie znacznika</translation>
    </message>
    <message>
        <source>Compose an ability</source>
        <translation>Tworzenie cechy</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>Własny tekst</translation>
    </message>
    <message>
        <source>Players carry it out by hand</source>
        <translation>Gracze rozstrzygają ją ręcznie</translation>
    </message>
    <message>
        <source>An instant&apos;s or implant&apos;s action needs “%1: %2”.</source>
        <translation>Akcja żetonu Natychmiastowego lub Wszczepu wymaga ustawienia „%1: %2”.</translation>
    </message>
    <message>
        <source>Throw away what you have composed?</source>
        <translation>Porzucić wprowadzone zmiany?</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Cofnij (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Y)</source>
        <translation>Ponów (Ctrl+Y)</translation>
    </message>
    <message>
        <source>Full form</source>
        <translation>Pełny formularz</translation>
    </message>
    <message>
        <source>Every part as a row of its own, with the order of the steps</source>
        <translation>Każda część w osobnym wierszu, wraz z kolejnością kroków</translation>
    </message>
    <message>
        <source>Click an underlined word to change it.</source>
        <translation>Kliknij podkreślone słowo, aby je zmienić.</translation>
    </message>
    <message>
        <source>Standard ability: a change makes your own copy</source>
        <translation>Cecha standardowa: zmiana tworzy twoją kopię</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Cecha</translation>
    </message>
    <message>
        <source>Standard marker: a change makes your own copy</source>
        <translation>Znacznik standardowy: zmiana tworzy twoją kopię</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Znacznik</translation>
    </message>
    <message>
        <source>Marker: a change holds wherever it is used</source>
        <translation>Znacznik: zmiana obowiązuje wszędzie, gdzie go użyto</translation>
    </message>
    <message>
        <source>Icon…</source>
        <translation>Ikona…</translation>
    </message>
    <message>
        <source>Word it yourself, add a note, or let the players carry it out by hand</source>
        <translation>Opisz ją po swojemu, dodaj uwagę albo zostaw do ręcznego rozstrzygnięcia</translation>
    </message>
    <message>
        <source>A note, after the rules text</source>
        <translation>Uwaga, po opisie działania</translation>
    </message>
    <message>
        <source>Your own wording, in place of the sentence above</source>
        <translation>Własny opis, zamiast zdania powyżej</translation>
    </message>
    <message>
        <source>The rule has changed since this wording was written.</source>
        <translation>Zasada zmieniła się, odkąd powstał ten opis.</translation>
    </message>
    <message>
        <source>The wording fits</source>
        <translation>Opis pasuje</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Porzuć zmiany</translation>
    </message>
    <message>
        <source>Keep composing</source>
        <translation>Wróć do edycji</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilityPicker</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Add ability</source>
        <translation>Dodanie cechy</translation>
    </message>
    <message>
        <source>Say what it should do: poison, swap, heal…</source>
        <translation>Napisz, co ma robić: trucizna, zamień, ulecz…</translation>
    </message>
    <message>
        <source>Recipes and abilities</source>
        <translation>Przepisy i cechy</translation>
    </message>
    <message>
        <source>Start without a recipe…</source>
        <translation>Zacznij bez przepisu…</translation>
    </message>
    <message>
        <source>Use as it is</source>
        <translation>Użyj bez zmian</translation>
    </message>
    <message>
        <source>Make it yours…</source>
        <translation>Dostosuj…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Przeznaczenie</translation>
    </message>
    <message>
        <source>Nothing fits. Try other words, or start without a recipe.</source>
        <translation>Nic nie pasuje. Spróbuj innych słów albo zacznij bez przepisu.</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilitySlot</name>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Make your own version</source>
        <translation>Utwórz własną wersję</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove ability</source>
        <translation>Usunięcie cechy</translation>
    </message>
    <message>
        <source>Add an ability…</source>
        <translation>Dodaj cechę…</translation>
    </message>
</context>
<context>
    <name>hexwright::ClauseForm</name>
    <message>
        <source>Add a condition, cost, limit…</source>
        <translation>Dodaj warunek, koszt, limit…</translation>
    </message>
    <message>
        <source>Refine…</source>
        <translation>Doprecyzuj…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Dodaj kolejny</translation>
    </message>
    <message>
        <source>Add a step…</source>
        <translation>Dodaj krok…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Przesuń wyżej</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Przesuń niżej</translation>
    </message>
</context>
<context>
    <name>hexwright::DefinitionList</name>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The abilities and markers that this pack brings to the game. Give an ability to a tile on the Tile tab.</source>
        <translation>Cechy i znaczniki, które ten zestaw wnosi do gry. Cechę nadasz żetonowi na karcie Żeton.</translation>
    </message>
    <message>
        <source>New ability…</source>
        <translation>Nowa cecha…</translation>
    </message>
    <message>
        <source>New marker…</source>
        <translation>Nowy znacznik…</translation>
    </message>
    <message>
        <source>%1 (marker)</source>
        <translation>%1 (znacznik)</translation>
    </message>
    <message>
        <source>%1 – untranslated</source>
        <translation>%1 – bez tłumaczenia</translation>
    </message>
</context>
<context>
    <name>hexwright::SentenceView</name>
    <message>
        <source>Add a step, a condition, a cost…</source>
        <translation>Dodaj krok, warunek, koszt…</translation>
    </message>
    <message>
        <source>Add to rule %1…</source>
        <translation>Dodaj do reguły %1…</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: tak</translation>
    </message>
</context>
<context>
    <name>hexwright::TrialPane</name>
    <message>
        <source>Try</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Play it on this board (F5)</source>
        <translation>Rozegraj na tej planszy (F5)</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Inna pozycja</translation>
    </message>
    <message>
        <source>It can be tried once its problems are mended.</source>
        <translation>Cechę wypróbujesz po usunięciu błędów.</translation>
    </message>
    <message>
        <source>The players carry this out by hand, so the board cannot show it.</source>
        <translation>Gracze rozstrzygają to ręcznie, więc plansza tego nie pokaże.</translation>
    </message>
    <message>
        <source>None of these positions shows it at work. Set up your own in the sandbox.</source>
        <translation>Żadna z tych pozycji nie pokazuje jej działania. Ułóż własną na Poligonie.</translation>
    </message>
    <message>
        <source>The lit cells are within its reach. This position shows only part of what it does.</source>
        <translation>Podświetlone pola są w jej zasięgu. Ta pozycja pokazuje tylko część działania.</translation>
    </message>
    <message>
        <source>The lit cells are within its reach. Your side is blue.</source>
        <translation>Podświetlone pola są w jej zasięgu. Twoja strona jest niebieska.</translation>
    </message>
</context>
</TS>
