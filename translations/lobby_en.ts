<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>hexwright::LobbyPage</name>
    <message numerus="yes">
        <source>a match of %n game(s)</source>
        <translation>
            <numerusform>a match of %n game</numerusform>
            <numerusform>a match of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::RemoteList</name>
    <message numerus="yes">
        <source>%n new message(s).</source>
        <translation>
            <numerusform>%n new message.</numerusform>
            <numerusform>%n new messages.</numerusform>
        </translation>
    </message>
</context>
</TS>
