<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>FactionText</name>
    <message>
        <source>Some of this faction&apos;s values are stand-ins, not the printed ones.</source>
        <translation>Niektóre wartości tej Frakcji są zastępcze: nie pochodzą z oryginalnych żetonów.</translation>
    </message>
    <message>
        <source>Its HQ: %1</source>
        <translation>Sztab: %1</translation>
    </message>
</context>
<context>
    <name>GameFormat</name>
    <message>
        <source>Duel</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>Deathmatch, %1 players</source>
        <translation>Każdy na każdego, %1 graczy</translation>
    </message>
    <message>
        <source>Points game, %1 players</source>
        <translation>Gra na punkty, %1 graczy</translation>
    </message>
    <message>
        <source>Two teams of two</source>
        <translation>Dwie drużyny</translation>
    </message>
    <message>
        <source>Two teams, for points</source>
        <translation>Dwie drużyny, na punkty</translation>
    </message>
    <message>
        <source>One against a team</source>
        <translation>Jeden przeciw drużynie</translation>
    </message>
    <message>
        <source>The usual game for two.</source>
        <translation>Zwykła gra dla dwóch osób.</translation>
    </message>
    <message>
        <source>Each for themselves. A player whose HQ falls is out.</source>
        <translation>Każdy gra sam. Gracz, którego Sztab padnie, odpada.</translation>
    </message>
    <message>
        <source>HQs never fall. Each wound to an enemy HQ scores a point, and 20 wins.</source>
        <translation>Sztaby nie giną. Każda Rana zadana wrogiemu Sztabowi to punkt, a kto zdobędzie 20, wygrywa.</translation>
    </message>
    <message>
        <source>Allies share their modules. A team that loses an HQ has lost.</source>
        <translation>Sojusznicy korzystają nawzajem ze swoich Modułów. Drużyna, która straci Sztab, przegrywa.</translation>
    </message>
    <message>
        <source>One player takes every other turn, against two allies with 13 health each.</source>
        <translation>Jeden gracz ma co drugą turę. Sztaby dwóch sojuszników mają po 13 punktów Wytrzymałości.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>%1, alone</source>
        <translation>%1, solo</translation>
    </message>
    <message>
        <source>%1, in the team</source>
        <translation>%1, w drużynie</translation>
    </message>
    <message>
        <source>%1, team %2</source>
        <translation>%1, drużyna %2</translation>
    </message>
    <message>
        <source>Computer, random</source>
        <translation>Komputer, losowy</translation>
    </message>
    <message>
        <source>Computer, greedy</source>
        <translation>Komputer, zachłanny</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>Komputer, łatwy</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>Komputer, średni</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>Komputer, trudny</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Człowiek</translation>
    </message>
    <message>
        <source>Somebody at this screen.</source>
        <translation>Ktoś przy tym ekranie.</translation>
    </message>
    <message>
        <source>Plays without a plan. For your very first game: you will win.</source>
        <translation>Gra bez planu. Na pierwszą partię: łatwo z nim wygrać.</translation>
    </message>
    <message>
        <source>Plans its own turn, but never thinks of your reply. For a beginner.</source>
        <translation>Planuje swoją turę, ale nie myśli o twojej odpowiedzi. Dla początkujących.</translation>
    </message>
    <message>
        <source>Weighs your likely replies. For someone who knows the game.</source>
        <translation>Bierze pod uwagę twoje prawdopodobne odpowiedzi. Dla tych, którzy znają grę.</translation>
    </message>
    <message>
        <source>Thinks longest, and punishes mistakes. For an experienced player.</source>
        <translation>Myśli najdłużej i wykorzystuje błędy. Dla doświadczonych graczy.</translation>
    </message>
</context>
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
        <source>This add-on&apos;s rules do not let a player of %1 use it. Their opponents may.</source>
        <translation>Zasady tego dodatku nie pozwalają używać go graczowi Frakcji %1. Jego przeciwnicy mogą.</translation>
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
        <source>This player&apos;s add-ons</source>
        <translation>Dodatki tego gracza</translation>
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
        <source>Factions</source>
        <translation>Frakcje</translation>
    </message>
    <message>
        <source>A random faction</source>
        <translation>Losowa Frakcja</translation>
    </message>
    <message>
        <source>Casual game</source>
        <translation>Gra towarzyska</translation>
    </message>
    <message>
        <source>Any action can be taken back. Otherwise Undo stops at the start of the turn, a draw or a battle.</source>
        <translation>Każde zagranie można cofnąć. W przeciwnym razie cofanie zatrzymuje się na początku tury, dobraniu żetonów lub Bitwie.</translation>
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
        <source>The same seed shuffles the piles the same way.</source>
        <translation>To samo ziarno tasuje stosy w ten sam sposób.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno losowania</translation>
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
        <source>Find a faction</source>
        <translation>Znajdź Frakcję</translation>
    </message>
</context>
</TS>
