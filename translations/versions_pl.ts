<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Notatki (%1)</translation>
    </message>
    <message>
        <source>No playtest notes yet</source>
        <translation>Nie ma jeszcze notatek z gier testowych</translation>
    </message>
    <message>
        <source>During a game with this pack, press N or “Add a note” to note something about a tile or a moment. It is listed here, with a link to that position.</source>
        <translation>Podczas gry tym zestawem naciśnij N albo „Dodaj notatkę”, aby zanotować coś o żetonie lub o momencie gry. Notatka pojawi się tutaj, z odnośnikiem do tamtej pozycji.</translation>
    </message>
    <message>
        <source>Moments of a game</source>
        <translation>Momenty gry</translation>
    </message>
    <message>
        <source>%1 (no longer in the pack)</source>
        <translation>%1 (już poza zestawem)</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>tura %1</translation>
    </message>
    <message>
        <source>noted %1</source>
        <translation>zanotowano %1</translation>
    </message>
    <message>
        <source>No version</source>
        <translation>Bez wersji</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Wersja %1</translation>
    </message>
    <message>
        <source>Open the position</source>
        <translation>Otwórz pozycję</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Edytuj notatkę</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>Usuń notatkę</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>The note could not be saved: %1</source>
        <translation>Nie udało się zapisać notatki: %1</translation>
    </message>
    <message>
        <source>Delete this note? That cannot be undone.</source>
        <translation>Usunąć tę notatkę? Tego nie da się cofnąć.</translation>
    </message>
</context>
<context>
    <name>hexwright::TilePairList</name>
    <message>
        <source>The tiles, before and after</source>
        <translation>Żetony przed zmianą i po niej</translation>
    </message>
    <message>
        <source>new, ×%1</source>
        <translation>nowy, ×%1</translation>
    </message>
    <message>
        <source>removed, ×%1</source>
        <translation>usunięty, ×%1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>zmieniony</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>bez zmian</translation>
    </message>
</context>
<context>
    <name>hexwright::VersionList</name>
    <message>
        <source>Versions</source>
        <translation>Wersje</translation>
    </message>
    <message>
        <source>another pack</source>
        <translation>inny zestaw</translation>
    </message>
</context>
<context>
    <name>hexwright::VersionsPage</name>
    <message>
        <source>Unchanged tiles too</source>
        <translation>Także żetony bez zmian</translation>
    </message>
    <message>
        <source>The changes in words</source>
        <translation>Opis zmian</translation>
    </message>
    <message>
        <source>Name it…</source>
        <translation>Nazwij…</translation>
    </message>
    <message>
        <source>A version with a name is kept for good.</source>
        <translation>Nazwana wersja zostaje na zawsze.</translation>
    </message>
    <message>
        <source>Another pack</source>
        <translation>Inny zestaw</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Plik…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Porównaj z</translation>
    </message>
    <message>
        <source>Kept: every version with a name, and the latest %1 others.</source>
        <translation>Zostają wszystkie nazwane wersje oraz %1 najnowszych bez nazwy.</translation>
    </message>
    <message>
        <source>Restore this tile</source>
        <translation>Przywróć ten żeton</translation>
    </message>
    <message>
        <source>Makes the chosen tile as it is at the left of its pair. It can be undone.</source>
        <translation>Wybrany żeton stanie się taki jak po lewej stronie pary. Można to cofnąć.</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Przywróć całość</translation>
    </message>
    <message>
        <source>Makes the whole pack as it was in the chosen version. It can be undone.</source>
        <translation>Cały zestaw stanie się taki jak w wybranej wersji. Można to cofnąć.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>The chosen version</source>
        <translation>Wybraną wersją</translation>
    </message>
    <message>
        <source>One against the other</source>
        <translation>Jedną przeciw drugiej</translation>
    </message>
    <message>
        <source>Measure both</source>
        <translation>Zmierz obie</translation>
    </message>
    <message>
        <source>Print the changes</source>
        <translation>Drukuj zmiany</translation>
    </message>
    <message>
        <source>now</source>
        <translation>teraz</translation>
    </message>
    <message>
        <source>%1 cannot be read as a pack. Open it to see why.</source>
        <translation>Pliku %1 nie da się odczytać jako zestawu. Otwórz go, aby poznać przyczynę.</translation>
    </message>
    <message>
        <source>the pack as it is now</source>
        <translation>obecny stan zestawu</translation>
    </message>
    <message>
        <source>From %1 to</source>
        <translation>Od: %1, do:</translation>
    </message>
    <message>
        <source>No version has been kept yet.</source>
        <translation>Nie zachowano jeszcze żadnej wersji.</translation>
    </message>
    <message>
        <source>Name the version</source>
        <translation>Nazwij wersję</translation>
    </message>
</context>
</TS>
