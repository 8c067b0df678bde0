<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::ChanceGraph</name>
    <message>
        <source>Each side&apos;s chance to win, turn by turn</source>
        <translation>Szanse stron na wygraną, tura po turze</translation>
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
        <source>mistake</source>
        <translation>błąd</translation>
    </message>
</context>
<context>
    <name>hexwright::ReviewView</name>
    <message>
        <source>Try it again from here</source>
        <translation>Spróbuj stąd jeszcze raz</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tury</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tura</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Decyzja</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Dociąg</translation>
    </message>
    <message>
        <source>Points of the chance to win that the turn gave up</source>
        <translation>O ile punktów ta tura zmniejszyła szansę na wygraną</translation>
    </message>
    <message>
        <source>Points that the draw was better or worse than an average one</source>
        <translation>O ile punktów dociąg był lepszy lub gorszy od przeciętnego</translation>
    </message>
    <message>
        <source>Before the turn</source>
        <translation>Przed turą</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Rozegrana tura</translation>
    </message>
    <message>
        <source>The better turn</source>
        <translation>Lepsza tura</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Judging turn %1 of %2…</source>
        <translation>Ocenianie tury %1 z %2…</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tura %1: %2</translation>
    </message>
</context>
</TS>
