<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>PuzzleText</name>
    <message>
        <source>Win this turn</source>
        <translation>Wygraj w tej turze</translation>
    </message>
    <message>
        <source>Survive the battle</source>
        <translation>Przetrwaj Bitwę</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>łatwe</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>średnie</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>trudne</translation>
    </message>
    <message>
        <source>A battle follows your turn. Keep your HQ standing.</source>
        <translation>Po twojej turze będzie Bitwa. Ocal swój Sztab.</translation>
    </message>
    <message>
        <source>Win the game in this turn.</source>
        <translation>Wygraj grę w tej turze.</translation>
    </message>
    <message>
        <source>The deciding battle follows your turn. Win the game.</source>
        <translation>Po twojej turze będzie rozstrzygająca Bitwa. Wygraj grę.</translation>
    </message>
    <message>
        <source>Discard one tile first.</source>
        <translation>Najpierw odrzuć jeden żeton.</translation>
    </message>
    <message>
        <source>A Player Substitution is allowed.</source>
        <translation>Możesz wykonać Podmianę Zawodnika.</translation>
    </message>
    <message>
        <source>No Battle tile can be played any more.</source>
        <translation>Nie można już zagrać żetonu Bitwy.</translation>
    </message>
    <message>
        <source>many solutions</source>
        <translation>wiele rozwiązań</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n rozwiązanie</numerusform>
            <numerusform>%n rozwiązania</numerusform>
            <numerusform>%n rozwiązań</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle begins in a player&apos;s turn, with no question open.</source>
        <translation>Zadanie zaczyna się w turze gracza, gdy żadna decyzja nie czeka na rozstrzygnięcie.</translation>
    </message>
    <message>
        <source>The side to move cannot force a win in this turn, and a battle would not destroy its HQ. Give it other tiles in hand, or wound an HQ.</source>
        <translation>Strona na ruchu nie może wymusić wygranej w tej turze, a Bitwa nie zniszczyłaby jej Sztabu. Daj jej na rękę inne żetony albo zrań któryś Sztab.</translation>
    </message>
    <message>
        <source>There are too many ways to play this turn to try them all. Take a tile from the hand, or a mobile unit from the board.</source>
        <translation>Tę turę można rozegrać na zbyt wiele sposobów, by sprawdzić wszystkie. Zabierz żeton z ręki albo mobilną jednostkę z planszy.</translation>
    </message>
    <message>
        <source>There is no solution that needs no draw and holds against every answer of the opponent.</source>
        <translation>Nie ma rozwiązania, które nie zależy od dociągu i działa przy każdej odpowiedzi przeciwnika.</translation>
    </message>
    <message>
        <source>It is proved, but has many solutions.</source>
        <translation>Jest poprawne, ale ma wiele rozwiązań.</translation>
    </message>
    <message>
        <source>It is proved, but taking the best-looking action at each step solves it.</source>
        <translation>Jest poprawne, ale wystarczy za każdym razem wybrać akcję, która wygląda najlepiej.</translation>
    </message>
    <message numerus="yes">
        <source>Too few puzzles: %1 of %2 were found in %n game(s).</source>
        <translation>
            <numerusform>Za mało zadań: znaleziono %1 z %2 w %n grze.</numerusform>
            <numerusform>Za mało zadań: znaleziono %1 z %2 w %n grach.</numerusform>
            <numerusform>Za mało zadań: znaleziono %1 z %2 w %n grach.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Best</source>
        <translation>Najlepsza</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Dobra</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Niedokładność</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Poważny błąd</translation>
    </message>
    <message>
        <source>The computer finds no better turn.</source>
        <translation>Komputer nie znajduje lepszej tury.</translation>
    </message>
    <message>
        <source>%1: the chance to win is %2, and could have been %3.</source>
        <translation>%1: szansa na wygraną wynosi %2, a mogła wynosić %3.</translation>
    </message>
    <message numerus="yes">
        <source>Good luck: the draw was %n point(s) better than an average one.</source>
        <translation>
            <numerusform>Szczęście: dociąg był o %n punkt lepszy od przeciętnego.</numerusform>
            <numerusform>Szczęście: dociąg był o %n punkty lepszy od przeciętnego.</numerusform>
            <numerusform>Szczęście: dociąg był o %n punktów lepszy od przeciętnego.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck: the draw was %n point(s) worse than an average one.</source>
        <translation>
            <numerusform>Pech: dociąg był o %n punkt gorszy od przeciętnego.</numerusform>
            <numerusform>Pech: dociąg był o %n punkty gorszy od przeciętnego.</numerusform>
            <numerusform>Pech: dociąg był o %n punktów gorszy od przeciętnego.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turn that was played %1.</source>
        <translation>Rozegrana tura %1.</translation>
    </message>
    <message>
        <source>The better turn %1.</source>
        <translation>Lepsza tura %1.</translation>
    </message>
    <message>
        <source>The better turn holds up better against the opponent&apos;s replies.</source>
        <translation>Lepsza tura zostawia przeciwnikowi słabsze odpowiedzi.</translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation>To zagranie %1.</translation>
    </message>
    <message>
        <source>The costliest choice was in turn %1 (%2, %3).</source>
        <translation>Najwięcej kosztowała decyzja w turze %1 (%2, %3).</translation>
    </message>
    <message>
        <source>Nobody made a serious mistake.</source>
        <translation>Nikt nie popełnił większego błędu.</translation>
    </message>
    <message>
        <source>The game was lost above all by a choice, in turn %1 (%2, %3).</source>
        <translation>O przegranej przesądziła przede wszystkim decyzja w turze %1 (%2, %3).</translation>
    </message>
    <message>
        <source>The draw of turn %1 (%2, %3) weighed more than any one choice of the loser.</source>
        <translation>Dociąg w turze %1 (%2, %3) zaważył bardziej niż którakolwiek decyzja przegranego.</translation>
    </message>
    <message>
        <source>No single choice or draw lost this game: it slipped away little by little.</source>
        <translation>O wyniku nie przesądziła jedna decyzja ani jeden dociąg: przewaga rosła stopniowo.</translation>
    </message>
    <message>
        <source>No turn has been played that could be judged.</source>
        <translation>Nie rozegrano żadnej tury, którą można ocenić.</translation>
    </message>
    <message>
        <source>Turns that today&apos;s rules no longer play as they were recorded are left out.</source>
        <translation>Pominięto tury, które według obecnych zasad przebiegają inaczej, niż je zapisano.</translation>
    </message>
    <message>
        <source>The chances are calibrated on duels. With more players they are only a rough guide.</source>
        <translation>Szanse skalibrowano na pojedynkach. Przy większej liczbie graczy są tylko orientacyjne.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tura %1: %2</translation>
    </message>
    <message>
        <source>battle</source>
        <translation>Bitwa</translation>
    </message>
    <message>
        <source>turning point</source>
        <translation>punkt zwrotny</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>Lepiej: %1.</translation>
    </message>
    <message>
        <source>Best: %1 to win</source>
        <translation>Najlepsze: %1 szans na wygraną</translation>
    </message>
    <message>
        <source>Second: %1</source>
        <translation>Drugie: %1</translation>
    </message>
    <message>
        <source>Third: %1</source>
        <translation>Trzecie: %1</translation>
    </message>
    <message>
        <source>%1: choices %2, luck %3</source>
        <translation>%1: decyzje %2, szczęście %3</translation>
    </message>
</context>
</TS>
