<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::AddOnList</name>
    <message>
        <source>Click the tiles to take, up to %1.</source>
        <translation>Kliknij żetony, które bierzesz (najwyżej %1).</translation>
    </message>
    <message>
        <source>Click a tile to take it or leave it out.</source>
        <translation>Kliknij żeton, aby go wziąć lub pominąć.</translation>
    </message>
    <message>
        <source>The values on these tiles are stand-ins: the printed ones could not be found. If you own the tiles, you can put them right.</source>
        <translation>Te żetony mają wartości zastępcze: oryginalnych nie udało się znaleźć. Jeśli masz te żetony, możesz je poprawić.</translation>
    </message>
    <message>
        <source>Correct the values…</source>
        <translation>Popraw wartości…</translation>
    </message>
    <message>
        <source>Their opponents may.</source>
        <translation>Przeciwnicy mogą.</translation>
    </message>
    <message>
        <source>For the whole table</source>
        <translation>Dla całego stołu</translation>
    </message>
    <message>
        <source>This player&apos;s add-ons</source>
        <translation>Dodatki tego gracza</translation>
    </message>
    <message>
        <source>Its rules allow it only in a duel.</source>
        <translation>Zasady dopuszczają ten dodatek tylko w pojedynku.</translation>
    </message>
    <message>
        <source>Its rules allow at most %1 players.</source>
        <translation>Zasady dopuszczają najwyżej %1 graczy.</translation>
    </message>
    <message>
        <source>Its rules do not allow it in a game with %1.</source>
        <translation>Zasady nie dopuszczają tego dodatku w grze z Frakcją %1.</translation>
    </message>
    <message>
        <source>Click the tiles that player %1 takes, up to %2. Whoever picks none is dealt theirs at random.</source>
        <translation>Kliknij żetony, które bierze gracz %1 (najwyżej %2). Kto nie wybierze żadnego, dostaje swój losowo.</translation>
    </message>
</context>
<context>
    <name>hexwright::FactionPicker</name>
    <message>
        <source>Tick all</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Random, of those ticked</source>
        <translation>Losuj z zaznaczonych</translation>
    </message>
    <message>
        <source>Find a faction</source>
        <translation>Znajdź Frakcję</translation>
    </message>
    <message>
        <source>By its name, its idea, its difficulty or one of its tiles</source>
        <translation>Po nazwie, pomyśle, trudności albo jednym z żetonów</translation>
    </message>
    <message>
        <source>Ticks or clears the factions in view. The ticks matter only to the random choice.</source>
        <translation>Zaznacza albo odznacza widoczne Frakcje. Zaznaczenie liczy się tylko przy losowaniu.</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Frakcje</translation>
    </message>
    <message>
        <source>The faction&apos;s tiles</source>
        <translation>Żetony Frakcji</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>No faction matches your search.</source>
        <translation>Żadna Frakcja nie pasuje do szukanych słów.</translation>
    </message>
</context>
<context>
    <name>hexwright::GameOptions</name>
    <message>
        <source>Casual game</source>
        <translation>Gra towarzyska</translation>
    </message>
    <message>
        <source>Any action can be taken back. Otherwise Undo stops at the start of the turn, a draw or a battle, and hints and the referee&apos;s tools need everybody&apos;s agreement.</source>
        <translation>Każdą akcję można cofnąć. W przeciwnym razie cofanie zatrzymuje się na początku tury, dobraniu lub Bitwie, a podpowiedzi i narzędzia sędziego wymagają zgody wszystkich.</translation>
    </message>
    <message>
        <source>Draw for first player</source>
        <translation>Losuj, kto zaczyna</translation>
    </message>
    <message>
        <source>Otherwise player 1 begins. A faction&apos;s own rule comes first.</source>
        <translation>W przeciwnym razie zaczyna gracz 1. Własna zasada Frakcji ma pierwszeństwo.</translation>
    </message>
    <message>
        <source>Reinforcement</source>
        <translation>Posiłki</translation>
    </message>
    <message>
        <source>Hold six tiles, discard one and play up to two each turn.</source>
        <translation>Masz na ręce sześć żetonów; w każdej turze jeden odrzucasz i zagrywasz najwyżej dwa.</translation>
    </message>
    <message>
        <source>Substitution as in the FAQ</source>
        <translation>Podmiana Zawodnika według FAQ</translation>
    </message>
    <message>
        <source>Any hand that is all instants allows a Player Substitution. As printed, it takes three instants that were just drawn.</source>
        <translation>Na Podmianę Zawodnika pozwala każda ręka z samych żetonów Natychmiastowych. Według instrukcji potrzeba trzech właśnie dobranych.</translation>
    </message>
    <message>
        <source>Each person&apos;s time for the whole game. Whoever runs out has lost.</source>
        <translation>Czas każdej osoby na całą grę. Kto go przekroczy, przegrywa.</translation>
    </message>
    <message>
        <source>The time that each turn gives back.</source>
        <translation>Czas doliczany po każdej turze.</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no clock</comment>
        <translation>brak</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source> s a turn</source>
        <translation> s na turę</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Zegar</translation>
    </message>
    <message>
        <source>Games in the match</source>
        <translation>Liczba gier w meczu</translation>
    </message>
    <message>
        <source>After each game the players change sides: factions, and who begins.</source>
        <translation>Po każdej grze gracze zamieniają się stronami: Frakcjami i tym, kto zaczyna.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno losowania</translation>
    </message>
    <message>
        <source>The same seed shuffles the piles the same way.</source>
        <translation>To samo ziarno tasuje stosy w ten sam sposób.</translation>
    </message>
</context>
<context>
    <name>hexwright::NewGameDialog</name>
    <message>
        <source>Start the game</source>
        <translation>Rozpocznij grę</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Kto gra</translation>
    </message>
    <message>
        <source>Players: select one to change it</source>
        <translation>Gracze: zaznacz, aby zmienić</translation>
    </message>
    <message>
        <source>%1: faction</source>
        <translation>%1: Frakcja</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Punkty na start</translation>
    </message>
    <message>
        <source>HQ health</source>
        <translation>Sztab</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>pełna Wytrzymałość</translation>
    </message>
    <message>
        <source>What to choose</source>
        <translation>Co wybrać</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Add-ons</source>
        <translation>Dodatki</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>A guest elsewhere</source>
        <translation>Gość na odległość</translation>
    </message>
    <message>
        <source>Joins by your invitation, and may choose another faction.</source>
        <translation>Dołącza dzięki twojemu zaproszeniu i może wybrać inną Frakcję.</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Zaproś…</translation>
    </message>
</context>
<context>
    <name>hexwright::PersonFields</name>
    <message>
        <source>optional</source>
        <translation>nieobowiązkowe</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Jak w oknie</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a person</comment>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Names and languages</source>
        <translation>Imiona i języki</translation>
    </message>
    <message>
        <source>Only computers play this game.</source>
        <translation>W tej grze grają same komputery.</translation>
    </message>
</context>
</TS>
