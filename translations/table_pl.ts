<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Exports</name>
    <message>
        <source>A position cannot hold a battle or a choice that is under way. A saved game can.</source>
        <translation>Pozycja nie może zawierać trwającej Bitwy ani nierozstrzygniętego wyboru. Zapisana gra może.</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Zapisz pozycję</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Pozycje</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>Zapisz obraz planszy</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Otwórz grę</translation>
    </message>
    <message>
        <source>Saved games and positions</source>
        <translation>Zapisane gry i pozycje</translation>
    </message>
    <message>
        <source>“%1” cannot be opened as a game. The file has been left as it is.</source>
        <translation>Pliku „%1” nie można otworzyć jako gry. Plik pozostał bez zmian.</translation>
    </message>
</context>
<context>
    <name>Prompter</name>
    <message>
        <source>An earlier moment of the game.</source>
        <translation>Wcześniejszy moment gry.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Koniec Bitwy.</translation>
    </message>
    <message>
        <source>This is how the computer would play it.</source>
        <translation>Tak zagrałby komputer.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 myśli…</translation>
    </message>
    <message>
        <source>Paused: Space runs on, End returns to the present.</source>
        <translation>Pauza: Spacja wznawia, End wraca do bieżącej chwili.</translation>
    </message>
    <message>
        <source>Space pauses, End skips.</source>
        <translation>Spacja zatrzymuje, End pomija.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Gra jest wstrzymana.</translation>
    </message>
    <message>
        <source>After the draw, %1 begins</source>
        <translation>Po losowaniu zaczyna %1</translation>
    </message>
    <message>
        <source>To move: %1.</source>
        <translation>Decyduje: %1.</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Tile</source>
        <translation>Żeton</translation>
    </message>
</context>
<context>
    <name>hexwright::ActionRow</name>
    <message>
        <source>Follow the hint</source>
        <translation>Zastosuj podpowiedź</translation>
    </message>
    <message>
        <source>Only the first step</source>
        <translation>Tylko pierwszy krok</translation>
    </message>
    <message>
        <source>Hide the hint</source>
        <translation>Ukryj podpowiedź</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Zagraj od razu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Wróć do bieżącej chwili</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Graj dalej od tego miejsca</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zakończ turę</translation>
    </message>
    <message>
        <source>Go on with the game</source>
        <translation>Wznów grę</translation>
    </message>
    <message>
        <source>Confirm and end turn</source>
        <translation>Zatwierdź i zakończ turę</translation>
    </message>
</context>
<context>
    <name>hexwright::GameTable</name>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Stosy</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Log, piles and rules</source>
        <translation>Dziennik, stosy i zasady</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>Dlaczego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>What cannot be done now</source>
        <translation>Czego nie można teraz zrobić</translation>
    </message>
    <message>
        <source>Everything is on offer.</source>
        <translation>Wszystko jest dostępne.</translation>
    </message>
    <message>
        <source>Who would wound nobody in a battle now</source>
        <translation>Kto nikogo by teraz nie zranił w Bitwie</translation>
    </message>
    <message>
        <source>Every unit with an attack would hit.</source>
        <translation>Każda jednostka z atakiem by trafiła.</translation>
    </message>
</context>
<context>
    <name>hexwright::Sitting</name>
    <message>
        <source>The rules allow that, but this lesson asks for something else.</source>
        <translation>Zasady na to pozwalają, ale w tej lekcji trzeba zrobić coś innego.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Szukam dobrego zagrania…</translation>
    </message>
    <message>
        <source>%1: do you resign?</source>
        <translation>%1: czy poddajesz grę?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Poddaję grę</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Gram dalej</translation>
    </message>
    <message>
        <source>%1: may everybody take hints for the rest of this game?</source>
        <translation>%1: czy do końca tej gry wszyscy mogą korzystać z podpowiedzi?</translation>
    </message>
    <message>
        <source>%1: may everybody use the referee&apos;s tools for the rest of this game?</source>
        <translation>%1: czy do końca tej gry wszyscy mogą używać narzędzi sędziego?</translation>
    </message>
    <message>
        <source>I agree</source>
        <translation>Zgadzam się</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>Nie zgadzam się</translation>
    </message>
    <message>
        <source>%1 would like to take back their last action.</source>
        <translation>%1 chce cofnąć swoją ostatnią akcję.</translation>
    </message>
    <message>
        <source>%1 would like to play the next game.</source>
        <translation>%1 chce zagrać następną grę.</translation>
    </message>
    <message>
        <source>%1 would like to allow hints for everybody.</source>
        <translation>%1 chce zezwolić wszystkim na podpowiedzi.</translation>
    </message>
    <message>
        <source>%1 would like to allow the referee&apos;s tools for everybody.</source>
        <translation>%1 chce zezwolić wszystkim na narzędzia sędziego.</translation>
    </message>
</context>
<context>
    <name>hexwright::TableTools</name>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Cofnij (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Podpowiedź (H)</translation>
    </message>
    <message>
        <source>Forecast: what a battle would do now (F)</source>
        <translation>Prognoza: co zrobiłaby teraz Bitwa (F)</translation>
    </message>
    <message>
        <source>Referee&apos;s tools (R)</source>
        <translation>Narzędzia sędziego (R)</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Kto gra</translation>
    </message>
    <message>
        <source>Polish and English together</source>
        <translation>Po polsku i po angielsku naraz</translation>
    </message>
    <message>
        <source>Animate the tiles</source>
        <translation>Animuj żetony</translation>
    </message>
    <message>
        <source>Why not? What is missing, and why (W)</source>
        <translation>Dlaczego nie? Czego brakuje i z jakiego powodu (W)</translation>
    </message>
    <message>
        <source>Allow hints…</source>
        <translation>Zezwól na podpowiedzi…</translation>
    </message>
    <message>
        <source>Allow the referee&apos;s tools…</source>
        <translation>Zezwól na narzędzia sędziego…</translation>
    </message>
    <message>
        <source>Mark the last turn</source>
        <translation>Zaznaczaj ostatnią turę</translation>
    </message>
    <message>
        <source>This game is not casual, so that is off until everybody agrees. Ask in the Game menu.</source>
        <translation>To nie jest gra towarzyska, więc potrzeba na to zgody wszystkich. Poproś o nią w menu Gra.</translation>
    </message>
</context>
<context>
    <name>hexwright::TransportBar</name>
    <message>
        <source>Pause or run (Space)</source>
        <translation>Zatrzymaj lub wznów (Spacja)</translation>
    </message>
    <message>
        <source>Step on (.)</source>
        <translation>Krok naprzód (.)</translation>
    </message>
    <message>
        <source>Skip to the present (End)</source>
        <translation>Przejdź do bieżącej chwili (End)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Back to the last battle (B)</source>
        <translation>Wróć do poprzedniej Bitwy (B)</translation>
    </message>
    <message>
        <source>Step back (,)</source>
        <translation>Krok wstecz (,)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Powoli</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalnie</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybko</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Od razu</translation>
    </message>
</context>
</TS>
