<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::GamesPage</name>
    <message>
        <source>Back to the table</source>
        <translation>Wróć do stołu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Find a game by its players, factions, result or date</source>
        <translation>Szukaj według graczy, Frakcji, wyniku lub daty</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Twoje gry</translation>
    </message>
    <message>
        <source>Whose results</source>
        <translation>Czyje wyniki</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygr.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Rem.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegr.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Szybka gra</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nowa gra…</translation>
    </message>
    <message>
        <source>Of the finished games in the list, without practice. A draw scores half.</source>
        <translation>Z zakończonych gier na liście, bez treningowych. Remis liczy się za pół.</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Wczytywanie gier…</translation>
    </message>
    <message>
        <source>No game has been played yet. Each one will be kept here.</source>
        <translation>Nie ma jeszcze żadnej gry. Każda zostanie tu zapisana.</translation>
    </message>
    <message>
        <source>No game matches your search.</source>
        <translation>Żadna gra nie pasuje do wyszukiwania.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n gra</numerusform>
            <numerusform>%n gry</numerusform>
            <numerusform>%n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Results of every person</source>
        <translation>Wyniki wszystkich osób</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>Usunąć tę grę na zawsze?</translation>
    </message>
    <message>
        <source>The game could not be deleted: %1</source>
        <translation>Nie udało się usunąć gry: %1</translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation>Ta gra jest otwarta w innym oknie.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Dołącz…</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Zaproś…</translation>
    </message>
</context>
<context>
    <name>hexwright::NoteDialog</name>
    <message>
        <source>Playtest note</source>
        <translation>Notatka z gry testowej</translation>
    </message>
    <message>
        <source>This moment</source>
        <translation>Ten moment gry</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Zachowaj notatkę</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Dotyczy</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>The note could not be saved: %1</source>
        <translation>Nie udało się zapisać notatki: %1</translation>
    </message>
    <message>
        <source>A note on a pack that somebody else has brought is sent to them, and everybody sees it in the chat.</source>
        <translation>Notatka o zestawie od innej osoby trafi do niej, a wszyscy zobaczą ją na czacie.</translation>
    </message>
</context>
<context>
    <name>hexwright::PlayView</name>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nowa gra…</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Obejrzyj powtórkę</translation>
    </message>
    <message>
        <source>The game could not be saved automatically: %1</source>
        <translation>Nie udało się automatycznie zapisać gry: %1</translation>
    </message>
    <message>
        <source>Save the game…</source>
        <translation>Zapisz grę…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Zapisz grę</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Zapisane gry</translation>
    </message>
    <message>
        <source>Save the position…</source>
        <translation>Zapisz pozycję…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Zapisz obraz…</translation>
    </message>
    <message>
        <source>Copy the board to the sandbox</source>
        <translation>Skopiuj planszę na Poligon</translation>
    </message>
    <message>
        <source>This game cannot be started.</source>
        <translation>Nie można rozpocząć tej gry.</translation>
    </message>
    <message>
        <source>The pack has errors, so it cannot be played yet.</source>
        <translation>Zestaw ma błędy, więc nie można nim jeszcze grać.</translation>
    </message>
    <message>
        <source>The game is shown up to an action that the rules do not allow.</source>
        <translation>Grę wczytano tylko do pierwszego zagrania, na które zasady nie pozwalają.</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Zapisano jako „%1”.</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, tura %2</translation>
    </message>
    <message>
        <source>Save it somewhere else?</source>
        <translation>Zapisać ją w innym miejscu?</translation>
    </message>
    <message>
        <source>This game is open in another window too. Here it goes on as a copy.</source>
        <translation>Ta gra jest otwarta także w innym oknie. Tutaj toczy się dalej jako kopia.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Wróć do swojej gry</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Dodaj notatkę…</translation>
    </message>
    <message>
        <source>Add a note… (N)</source>
        <translation>Dodaj notatkę… (N)</translation>
    </message>
    <message>
        <source>Notes are kept with your own packs, and this game has none of them.</source>
        <translation>Notatki są przechowywane z twoimi zestawami, a w tej grze nie ma żadnego z nich.</translation>
    </message>
    <message>
        <source>Noted. The editor lists it under Notes.</source>
        <translation>Zanotowano. Znajdziesz to w edytorze, na karcie Notatki.</translation>
    </message>
    <message>
        <source>Next game of the match</source>
        <translation>Następna gra meczu</translation>
    </message>
    <message>
        <source>Your games…</source>
        <translation>Twoje gry…</translation>
    </message>
    <message>
        <source>Names and languages…</source>
        <translation>Imiona i języki…</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Wstrzymaj grę</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Poddaj grę…</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Wróć do analizy</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Przeanalizuj grę</translation>
    </message>
    <message>
        <source>This is a practice copy. The game itself stays as it was.</source>
        <translation>To kopia do ćwiczeń. Sama gra pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>The note has been sent to whoever brought the pack.</source>
        <translation>Notatka została wysłana do osoby, od której pochodzi zestaw.</translation>
    </message>
    <message>
        <source>This game was played with people elsewhere. Here it goes on as a copy, without them.</source>
        <translation>To była gra na odległość. Tutaj toczy się dalej jako kopia, bez pozostałych osób.</translation>
    </message>
    <message>
        <source>A position lists the piles in order, so it can be saved after the game, or once hints are allowed.</source>
        <translation>Pozycja zdradza kolejność żetonów w stosach, więc można ją zapisać po grze albo po zezwoleniu na podpowiedzi.</translation>
    </message>
</context>
</TS>
