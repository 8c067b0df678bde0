<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::EndingView</name>
    <message>
        <source>The game summed up</source>
        <translation>Podsumowanie gry</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>HQ health</source>
        <translation>Wytrzymałość Sztabu</translation>
    </message>
    <message>
        <source>Wounds to enemy HQs</source>
        <translation>Rany zadane Sztabom</translation>
    </message>
    <message>
        <source>Units placed</source>
        <translation>Wystawione jednostki</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Stracone jednostki</translation>
    </message>
</context>
<context>
    <name>hexwright::LogView</name>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
</context>
<context>
    <name>hexwright::PlayerDetails</name>
    <message>
        <source>Orders to give: %1</source>
        <translation>Rozkazy do wydania: %1</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Ręka</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Rezerwa</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Odłożone</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pula</translation>
    </message>
</context>
<context>
    <name>hexwright::PlayerPanel</name>
    <message>
        <source>Out of the game</source>
        <translation>Poza grą</translation>
    </message>
    <message>
        <source>Pile %1 · Discards %2</source>
        <translation>Stos %1 · Odrzucone %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkty: %1</translation>
    </message>
    <message>
        <source>HQ health: %1</source>
        <translation>Wytrzymałość Sztabu: %1</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Stos</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>drużyna %1</translation>
    </message>
</context>
<context>
    <name>hexwright::TileCard</name>
    <message>
        <source>Marker “%1”</source>
        <translation>Znacznik „%1”</translation>
    </message>
    <message>
        <source>The tile pointed at</source>
        <translation>Wskazany żeton</translation>
    </message>
    <message>
        <source>Point at a tile to read its rules.</source>
        <translation>Wskaż żeton, aby przeczytać jego opis.</translation>
    </message>
    <message>
        <source>Rules (F1):</source>
        <translation>Zasady (F1):</translation>
    </message>
    <message>
        <source>Show the rule as the program plays it</source>
        <translation>Pokaż zasadę tak, jak rozgrywa ją program</translation>
    </message>
    <message>
        <source>Show the designer&apos;s wording</source>
        <translation>Pokaż opis autora</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
</context>
<context>
    <name>hexwright::TrackerView</name>
    <message>
        <source>Piles</source>
        <translation>Stosy</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n tile(s) left</source>
        <translation>
            <numerusform>%1: został %n żeton</numerusform>
            <numerusform>%1: zostały %n żetony</numerusform>
            <numerusform>%1: zostało %n żetonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards: %1</source>
        <translation>Odrzucone: %1</translation>
    </message>
    <message>
        <source>%1 keeping %2</source>
        <translation>%1 (zachowasz %2)</translation>
    </message>
    <message>
        <source>Chance of drawing a Battle next turn: %1</source>
        <translation>Szansa dobrania Bitwy w następnej turze: %1</translation>
    </message>
</context>
</TS>
