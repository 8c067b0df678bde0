<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>PuzzleBox</name>
    <message>
        <source>%1 to move</source>
        <translation>Na ruchu: %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Columns are a to e, and cells count from the top. Answers are on the back.</source>
        <translation>Kolumny to a–e, a pola liczy się od góry. Rozwiązania są na odwrocie.</translation>
    </message>
</context>
<context>
    <name>hexwright::PuzzleList</name>
    <message>
        <source>Puzzles</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>rozwiązane</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>z pomocą</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Własne</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
</context>
<context>
    <name>hexwright::PuzzlePlay</name>
    <message>
        <source>All puzzles</source>
        <translation>Wszystkie zadania</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Pokaż rozwiązanie</translation>
    </message>
    <message>
        <source>There is no solution from here. Undo, or start again.</source>
        <translation>Z tej pozycji nie ma już rozwiązania. Cofnij albo zacznij od nowa.</translation>
    </message>
    <message>
        <source>Next step: %1.</source>
        <translation>Następny krok: %1.</translation>
    </message>
    <message>
        <source>The board shows where.</source>
        <translation>Plansza pokazuje, gdzie.</translation>
    </message>
    <message>
        <source>That is the solution.</source>
        <translation>Oto rozwiązanie.</translation>
    </message>
    <message>
        <source>Solved, with help.</source>
        <translation>Rozwiązane z pomocą.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>Not solved: the turn is over, and the game is not won.</source>
        <translation>Nie udało się: tura się skończyła, a gra nie jest wygrana.</translation>
    </message>
    <message>
        <source>Not solved: your HQ has fallen.</source>
        <translation>Nie udało się: twój Sztab został zniszczony.</translation>
    </message>
    <message>
        <source>Not solved: that rests on a draw, and the solution needs no luck.</source>
        <translation>Nie udało się: to zależy od dociągu, a rozwiązanie nie wymaga szczęścia.</translation>
    </message>
    <message>
        <source>Puzzle %1.</source>
        <translation>Zadanie %1.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Następne zadanie</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Kolejna podpowiedź</translation>
    </message>
    <message>
        <source>This try is over. Undo, or start again.</source>
        <translation>Ta próba dobiegła końca. Cofnij albo zacznij od nowa.</translation>
    </message>
</context>
<context>
    <name>hexwright::PuzzlesView</name>
    <message>
        <source>The computer is playing games. Found so far: %1 of %2.</source>
        <translation>Komputer rozgrywa gry. Dotąd znalazł: %1 z %2.</translation>
    </message>
    <message>
        <source>The pack to find puzzles for</source>
        <translation>Zestaw, dla którego szukać zadań</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Rozwiąż</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Find new puzzles</source>
        <translation>Znajdź nowe zadania</translation>
    </message>
    <message>
        <source>These files cannot be read as puzzles: %1</source>
        <translation>Tych plików nie można odczytać jako zadań: %1</translation>
    </message>
    <message numerus="yes">
        <source>Print %n to PDF…</source>
        <translation>
            <numerusform>Drukuj %n zadanie do PDF…</numerusform>
            <numerusform>Drukuj %n zadania do PDF…</numerusform>
            <numerusform>Drukuj %n zadań do PDF…</numerusform>
        </translation>
    </message>
    <message>
        <source>Four to a sheet, with the answers on the back. Select several with Ctrl or Shift, or by their heading.</source>
        <translation>Po cztery na arkuszu, z rozwiązaniami na odwrocie. Kilka naraz zaznaczysz z klawiszem Ctrl lub Shift albo klikając ich nagłówek.</translation>
    </message>
    <message>
        <source>The computer is playing games.</source>
        <translation>Komputer rozgrywa gry.</translation>
    </message>
    <message numerus="yes">
        <source>%n new puzzle(s), at the end of the list.</source>
        <translation>
            <numerusform>%n nowe zadanie na końcu listy.</numerusform>
            <numerusform>%n nowe zadania na końcu listy.</numerusform>
            <numerusform>%n nowych zadań na końcu listy.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack cannot be played against the base factions.</source>
        <translation>Tym zestawem nie można grać przeciw podstawowym Frakcjom.</translation>
    </message>
    <message>
        <source>This is no puzzle yet.</source>
        <translation>To jeszcze nie jest zadanie.</translation>
    </message>
    <message>
        <source>Your puzzle is kept.</source>
        <translation>Twoje zadanie zostało zapisane.</translation>
    </message>
    <message>
        <source>“%1” is no sound puzzle.</source>
        <translation>„%1” nie jest poprawnym zadaniem.</translation>
    </message>
    <message>
        <source>Print puzzles</source>
        <translation>Drukuj zadania</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Dokumenty PDF</translation>
    </message>
    <message>
        <source>Saved as “%1”. Print it on both sides, turning on the long edge.</source>
        <translation>Zapisano jako „%1”. Drukuj dwustronnie, odwracając wzdłuż długiej krawędzi.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n puzzle(s) for good?</source>
        <translation>
            <numerusform>Usunąć na zawsze %n zadanie?</numerusform>
            <numerusform>Usunąć na zawsze %n zadania?</numerusform>
            <numerusform>Usunąć na zawsze %n zadań?</numerusform>
        </translation>
    </message>
</context>
</TS>
