<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>BrokerText</name>
    <message>
        <source>wrong user name or password</source>
        <translation>zła nazwa użytkownika lub hasło</translation>
    </message>
    <message>
        <source>no permission</source>
        <translation>brak uprawnień</translation>
    </message>
    <message>
        <source>this user is banned</source>
        <translation>ten użytkownik jest zablokowany</translation>
    </message>
    <message>
        <source>it does not know MQTT 5</source>
        <translation>nie zna MQTT 5</translation>
    </message>
    <message>
        <source>it is busy</source>
        <translation>jest zajęty</translation>
    </message>
    <message>
        <source>a message is too large for it</source>
        <translation>wiadomość jest dla niego za duża</translation>
    </message>
    <message>
        <source>one of its limits has been reached</source>
        <translation>osiągnięto jeden z jego limitów</translation>
    </message>
    <message>
        <source>it keeps no messages</source>
        <translation>nie przechowuje wiadomości</translation>
    </message>
    <message>
        <source>it confirms no messages</source>
        <translation>nie potwierdza wiadomości</translation>
    </message>
    <message>
        <source>MQTT code %1</source>
        <translation>kod MQTT %1</translation>
    </message>
    <message>
        <source>nothing listens at that port</source>
        <translation>na tym porcie nic nie nasłuchuje</translation>
    </message>
    <message>
        <source>no computer of that name was found</source>
        <translation>nie znaleziono komputera o tej nazwie</translation>
    </message>
    <message>
        <source>it has no TLS there, or its certificate is not trusted</source>
        <translation>nie ma tam TLS albo jego certyfikat nie jest zaufany</translation>
    </message>
    <message>
        <source>its answer makes no sense</source>
        <translation>jego odpowiedź jest niezrozumiała</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>połączenie zostało zerwane</translation>
    </message>
</context>
</TS>
