<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>MenuWords</name>
    <message>
        <source>When you choose</source>
        <translation>Gdy zechcesz</translation>
    </message>
    <message>
        <source>In a fight</source>
        <translation>W walce</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Na planszy</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Cały czas</translation>
    </message>
    <message>
        <source>Turns and battles</source>
        <translation>Tury i Bitwy</translation>
    </message>
    <message>
        <source>Lasting: values</source>
        <translation>Trwałe: wartości</translation>
    </message>
    <message>
        <source>Lasting: effects</source>
        <translation>Trwałe: efekty</translation>
    </message>
    <message>
        <source>Change the attack</source>
        <translation>Zmiana ataku</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Rany</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Przemieszczanie</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Znaczniki</translation>
    </message>
    <message>
        <source>Hand and pile</source>
        <translation>Ręka i stos</translation>
    </message>
    <message>
        <source>Other deeds</source>
        <translation>Inne działania</translation>
    </message>
    <message>
        <source>Narrow: where</source>
        <translation>Zawęź: gdzie</translation>
    </message>
    <message>
        <source>Narrow: how many</source>
        <translation>Zawęź: ile</translation>
    </message>
    <message>
        <source>Narrow: which</source>
        <translation>Zawęź: które</translation>
    </message>
    <message>
        <source>Add to this step</source>
        <translation>Dodaj do tego kroku</translation>
    </message>
    <message>
        <source>The marker</source>
        <translation>Znacznik</translation>
    </message>
    <message>
        <source>Limits and costs</source>
        <translation>Limity i koszty</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Reguła</translation>
    </message>
    <message>
        <source>Already named</source>
        <translation>Już wspomniane</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>W pobliżu</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Gdzie indziej</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Co</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>The attacker or victim</source>
        <translation>Napastnik lub ofiara</translation>
    </message>
    <message>
        <source>One adjacent enemy</source>
        <translation>Jeden sąsiedni wróg</translation>
    </message>
    <message>
        <source>Adjacent enemies</source>
        <translation>Sąsiedni wrogowie</translation>
    </message>
    <message>
        <source>Any one enemy</source>
        <translation>Dowolny wróg</translation>
    </message>
    <message>
        <source>Any two enemies</source>
        <translation>Dwóch dowolnych wrogów</translation>
    </message>
    <message>
        <source>First enemy in a line</source>
        <translation>Pierwszy wróg w linii</translation>
    </message>
    <message>
        <source>One adjacent friend</source>
        <translation>Jeden przyjazny sąsiad</translation>
    </message>
    <message>
        <source>Adjacent friends</source>
        <translation>Przyjaźni sąsiedzi</translation>
    </message>
    <message>
        <source>Linked friends</source>
        <translation>Podłączone przyjazne</translation>
    </message>
    <message>
        <source>Your HQ</source>
        <translation>Twój Sztab</translation>
    </message>
    <message>
        <source>The enemy HQ</source>
        <translation>Wrogi Sztab</translation>
    </message>
    <message>
        <source>An adjacent empty cell</source>
        <translation>Sąsiednie wolne pole</translation>
    </message>
    <message>
        <source>Any empty cell</source>
        <translation>Dowolne wolne pole</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>Przeciwnik</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Usuń ten krok</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Usuń tę regułę</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Usuń „%1”</translation>
    </message>
</context>
<context>
    <name>Variations</name>
    <message>
        <source>Needs other changes too</source>
        <translation>Wymaga też innych zmian</translation>
    </message>
    <message>
        <source>This pack</source>
        <translation>Ten zestaw</translation>
    </message>
    <message>
        <source>Make a marker of your own, here and now.</source>
        <translation>Utwórz własny znacznik, od razu w tym oknie.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowe</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Nobody chooses: it takes all that it finds.</source>
        <translation>Nikt nie wybiera: cecha obejmuje wszystko, co pasuje.</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Albo</translation>
    </message>
    <message>
        <source>Leave this out</source>
        <translation>Pomiń to</translation>
    </message>
    <message>
        <source>The rest of the sentence stays.</source>
        <translation>Reszta zdania zostaje.</translation>
    </message>
    <message>
        <source>Do it earlier</source>
        <translation>Wykonaj wcześniej</translation>
    </message>
    <message>
        <source>Steps are done in their order.</source>
        <translation>Kroki wykonuje się po kolei.</translation>
    </message>
    <message>
        <source>Do it later</source>
        <translation>Wykonaj później</translation>
    </message>
    <message>
        <source>Also: another rule</source>
        <translation>Ponadto: kolejna reguła</translation>
    </message>
    <message>
        <source>Another altogether</source>
        <translation>Coś zupełnie innego</translation>
    </message>
    <message>
        <source>A common choice, which you can then narrow.</source>
        <translation>Częsty wybór, który możesz potem zawęzić.</translation>
    </message>
    <message>
        <source>Make a marker</source>
        <translation>Utwórz znacznik</translation>
    </message>
</context>
</TS>
