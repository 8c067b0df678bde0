<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::CompanyPane</name>
    <message>
        <source>Invitation, turn files and packs</source>
        <translation>Zaproszenie, pliki tur i zestawy</translation>
    </message>
    <message>
        <source>Write to everybody</source>
        <translation>Napisz do wszystkich</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>%1, a note on “%2”: %3</source>
        <translation>%1, notatka („%2”): %3</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>ogląda</translation>
    </message>
</context>
<context>
    <name>hexwright::InviteDialog</name>
    <message>
        <source>Invite</source>
        <translation>Zaproś</translation>
    </message>
    <message>
        <source>How the game travels</source>
        <translation>Sposób przesyłania gry</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>Bezpośrednio</translation>
    </message>
    <message>
        <source>On one network, or over a VPN. There is nothing to set up, and your program must be running.</source>
        <translation>W jednej sieci albo przez VPN. Niczego nie trzeba ustawiać, ale twój program musi być uruchomiony.</translation>
    </message>
    <message>
        <source>Listen at</source>
        <translation>Adres nasłuchu</translation>
    </message>
    <message>
        <source>every address, and any free port</source>
        <translation>wszystkie adresy i dowolny wolny port</translation>
    </message>
    <message>
        <source>Through a broker</source>
        <translation>Przez brokera</translation>
    </message>
    <message>
        <source>Over the internet, live or a turn a day, through your club&apos;s MQTT broker. The invitation holds its password, which travels unsealed unless the address begins with mqtts.</source>
        <translation>Przez internet, na żywo albo po turze dziennie, za pośrednictwem klubowego brokera MQTT. Zaproszenie zawiera jego hasło, które jest szyfrowane w drodze tylko wtedy, gdy adres zaczyna się od mqtts.</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Użytkownik</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Przez pliki</translation>
    </message>
    <message>
        <source>With no server at all: after each turn you send a file by mail or a messenger.</source>
        <translation>Bez żadnego serwera: po każdej turze wysyłasz plik pocztą albo komunikatorem.</translation>
    </message>
    <message>
        <source>Make the invitation</source>
        <translation>Utwórz zaproszenie</translation>
    </message>
</context>
<context>
    <name>hexwright::JoinDialog</name>
    <message>
        <source>Only watch</source>
        <translation>Tylko oglądaj</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>Wklej tutaj zaproszenie</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Zaproszenie</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>The host is at %1.</source>
        <translation>Adres gospodarza: %1.</translation>
    </message>
    <message>
        <source>The game goes through the broker at %1.</source>
        <translation>Gra toczy się przez brokera %1.</translation>
    </message>
    <message>
        <source>The game goes by files, which you send to each other.</source>
        <translation>Gra toczy się przez pliki, które sobie wysyłacie.</translation>
    </message>
</context>
<context>
    <name>hexwright::LobbyPage</name>
    <message>
        <source>Start the game</source>
        <translation>Rozpocznij grę</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Twoje gry</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Opuść stół…</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Tylko oglądaj</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Zaproszenie</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>the first player is drawn</source>
        <translation>pierwszy gracz jest losowany</translation>
    </message>
    <message>
        <source>%1 min + %2 s on the clock</source>
        <translation>zegar: %1 min + %2 s</translation>
    </message>
    <message numerus="yes">
        <source>a match of %n game(s)</source>
        <translation>
            <numerusform>mecz z %n gry</numerusform>
            <numerusform>mecz z %n gier</numerusform>
            <numerusform>mecz z %n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>receiving packs: %1%</source>
        <translation>odbieranie zestawów: %1%</translation>
    </message>
    <message>
        <source>Send it to your guests, who paste it under Join. Whoever has it can take a free seat, or watch.</source>
        <translation>Wyślij je gościom: wkleją je po wybraniu „Dołącz”. Każdy, kto je ma, może zająć wolne miejsce albo oglądać grę.</translation>
    </message>
    <message>
        <source>Send them the turn file too, and open the one that comes back.</source>
        <translation>Wyślij im też plik tury i otwórz ten, który odeślą.</translation>
    </message>
    <message>
        <source>It goes through the broker at %1.</source>
        <translation>Gra toczy się przez brokera %1.</translation>
    </message>
    <message>
        <source>A free seat</source>
        <translation>wolne miejsce</translation>
    </message>
    <message>
        <source>The chosen faction cannot play in this game.</source>
        <translation>Wybrana Frakcja nie może brać udziału w tej grze.</translation>
    </message>
    <message>
        <source>Free this seat: its guest may only watch</source>
        <translation>Zwolnij to miejsce: gość będzie mógł tylko oglądać</translation>
    </message>
    <message>
        <source>Your faction</source>
        <translation>Twoja Frakcja</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>They must be on your network or VPN, and able to reach %1.</source>
        <translation>Muszą być w twojej sieci lub w twoim VPN-ie i mieć dostęp do adresu %1.</translation>
    </message>
</context>
<context>
    <name>hexwright::RemoteDesk</name>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>Go to the game</source>
        <translation>Przejdź do gry</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Później</translation>
    </message>
    <message>
        <source>This turn file holds nothing new. Is there a later one?</source>
        <translation>W tym pliku tury nie ma nic nowego. Czy masz późniejszy?</translation>
    </message>
    <message>
        <source>Receiving the pictures…</source>
        <translation>Odbieranie ilustracji…</translation>
    </message>
    <message>
        <source>Play on at this screen</source>
        <translation>Graj dalej przy tym ekranie</translation>
    </message>
    <message>
        <source>Save the turn file…</source>
        <translation>Zapisz plik tury…</translation>
    </message>
    <message>
        <source>Open a turn file…</source>
        <translation>Otwórz plik tury…</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Kopiuj zaproszenie</translation>
    </message>
    <message>
        <source>Change how the game travels…</source>
        <translation>Zmień sposób przesyłania gry…</translation>
    </message>
    <message>
        <source>Keep “%1” among my packs</source>
        <translation>Zachowaj „%1” wśród moich zestawów</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Opuść stół…</translation>
    </message>
    <message>
        <source>Save the turn file</source>
        <translation>Zapisz plik tury</translation>
    </message>
    <message>
        <source>Turn files</source>
        <translation>Pliki tur</translation>
    </message>
    <message>
        <source>This game&apos;s pictures are too large for a turn file.</source>
        <translation>Ilustracje w tej grze są za duże na plik tury.</translation>
    </message>
    <message>
        <source>Open a turn file</source>
        <translation>Otwórz plik tury</translation>
    </message>
    <message>
        <source>The new invitation has been copied. Your guests paste it under Join, and keep their seats.</source>
        <translation>Nowe zaproszenie jest w schowku. Goście wklejają je po wybraniu „Dołącz” i zachowują swoje miejsca.</translation>
    </message>
    <message>
        <source>Leave this table for good?</source>
        <translation>Opuścić ten stół na dobre?</translation>
    </message>
    <message>
        <source>You cannot come back to your seat, and the packs that you have received and not kept are deleted. A game that has begun stays in your list of games.</source>
        <translation>Nie da się wrócić na swoje miejsce, a otrzymane i niezachowane zestawy zostaną usunięte. Rozpoczęta gra pozostanie na liście twoich gier.</translation>
    </message>
    <message>
        <source>The pack is now among your own, as “%1”.</source>
        <translation>Zestaw jest teraz wśród twoich, jako „%1”.</translation>
    </message>
    <message>
        <source>Save the turn file, and send it to the others.</source>
        <translation>Zapisz plik tury i wyślij go pozostałym.</translation>
    </message>
</context>
<context>
    <name>hexwright::RemoteList</name>
    <message>
        <source>With people elsewhere</source>
        <translation>Gry na odległość</translation>
    </message>
    <message numerus="yes">
        <source>%n new message(s).</source>
        <translation>
            <numerusform>%n nowa wiadomość.</numerusform>
            <numerusform>%n nowe wiadomości.</numerusform>
            <numerusform>%n nowych wiadomości.</numerusform>
        </translation>
    </message>
</context>
</TS>
