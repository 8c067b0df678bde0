<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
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
        <source>New marker…</source>
        <translation>Nowy znacznik…</translation>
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
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ikona</translation>
    </message>
    <message>
        <source>What it does, in English</source>
        <translation>Działanie po angielsku</translation>
    </message>
    <message>
        <source>What it does, in Polish</source>
        <translation>Działanie po polsku</translation>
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
</context>
<context>
    <name>hexwright::AbilityPicker</name>
    <message>
        <source>Ability library</source>
        <translation>Biblioteka cech</translation>
    </message>
    <message>
        <source>Search by name or by what it does</source>
        <translation>Szukaj po nazwie lub działaniu</translation>
    </message>
    <message>
        <source>Compose new…</source>
        <translation>Utwórz nową…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>No ability fits. Try other words, or compose your own.</source>
        <translation>Żadna cecha nie pasuje. Spróbuj innych słów albo utwórz własną.</translation>
    </message>
    <message>
        <source>this pack</source>
        <translation>ten zestaw</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>standardowa</translation>
    </message>
    <message>
        <source>Add ability</source>
        <translation>Dodanie cechy</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilitySlot</name>
    <message>
        <source>Compose new…</source>
        <translation>Utwórz nową…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Add from library…</source>
        <translation>Dodaj z biblioteki…</translation>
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
        <source>Remove all of this</source>
        <translation>Usuń całość</translation>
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
        <source>A lasting effect</source>
        <translation>Efekt trwały</translation>
    </message>
    <message>
        <source>Something that happens once</source>
        <translation>Działanie jednorazowe</translation>
    </message>
    <message>
        <source>A change to the hit</source>
        <translation>Zmiana trafienia</translation>
    </message>
    <message>
        <source>A change to the attack</source>
        <translation>Zmiana ataku</translation>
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
</TS>
