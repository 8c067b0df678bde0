<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>RemoteText</name>
    <message>
        <source>Host</source>
        <translation>Gospodarz</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Gość %1</translation>
    </message>
    <message>
        <source>you</source>
        <translation>ty</translation>
    </message>
    <message>
        <source>has left the game</source>
        <translation>poza grą</translation>
    </message>
    <message>
        <source>has other rules</source>
        <translation>ma inne zasady</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>online</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>połączenie zerwane</translation>
    </message>
    <message>
        <source>has closed the program</source>
        <translation>program zamknięty</translation>
    </message>
    <message>
        <source>by file</source>
        <translation>przez pliki</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>brak połączenia</translation>
    </message>
    <message>
        <source>An invitation</source>
        <translation>Zaproszenie</translation>
    </message>
    <message>
        <source>Open the turn file that the host has sent you.</source>
        <translation>Otwórz plik tury od gospodarza.</translation>
    </message>
    <message>
        <source>Waiting for the host&apos;s game…</source>
        <translation>Czekamy na grę od gospodarza…</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>Wszystkie miejsca są zajęte, więc tylko oglądasz.</translation>
    </message>
    <message>
        <source>Choose a faction, and send the turn file to the host.</source>
        <translation>Wybierz Frakcję i wyślij plik tury gospodarzowi.</translation>
    </message>
    <message>
        <source>Waiting for a seat…</source>
        <translation>Czekamy na miejsce…</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Brakuje jeszcze %n gracza.</numerusform>
            <numerusform>Brakuje jeszcze %n graczy.</numerusform>
            <numerusform>Brakuje jeszcze %n graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every seat has a player. Start the game when they have chosen.</source>
        <translation>Wszystkie miejsca są zajęte. Rozpocznij grę, gdy gracze wybiorą Frakcje.</translation>
    </message>
    <message>
        <source>Waiting for a guest&apos;s faction…</source>
        <translation>Czekamy na Frakcję gościa…</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Czekamy, aż gospodarz rozpocznie grę.</translation>
    </message>
    <message>
        <source>The game has stopped.</source>
        <translation>Gra została zatrzymana.</translation>
    </message>
    <message>
        <source>There is a question for you.</source>
        <translation>Czeka na ciebie pytanie.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Twoja kolej.</translation>
    </message>
    <message>
        <source>To move: %1.</source>
        <translation>Decyduje: %1.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Łączenie…</translation>
    </message>
    <message>
        <source>The broker at %1 does not answer.</source>
        <translation>Broker %1 nie odpowiada.</translation>
    </message>
    <message>
        <source>The host&apos;s program does not answer at %1.</source>
        <translation>Program gospodarza nie odpowiada pod adresem %1.</translation>
    </message>
    <message>
        <source>This program cannot listen at %1.</source>
        <translation>Ten program nie może nasłuchiwać pod adresem %1.</translation>
    </message>
    <message>
        <source>The broker at %1 refuses the connection. Check the user name and the password.</source>
        <translation>Broker %1 odrzuca połączenie. Sprawdź nazwę użytkownika i hasło.</translation>
    </message>
    <message>
        <source>The program at %1 does not know this invitation. Ask the host for a new one.</source>
        <translation>Program pod adresem %1 nie zna tego zaproszenia. Poproś gospodarza o nowe.</translation>
    </message>
    <message>
        <source>The broker at %1 does not take the game&apos;s messages. It must keep messages of 300 kB under “hexwright/”.</source>
        <translation>Broker %1 nie przyjmuje wiadomości gry. Musi przechowywać wiadomości o wielkości 300 kB w temacie „hexwright/”.</translation>
    </message>
    <message>
        <source>The two programs&apos; rules differ. %1 has Hexwright %2, and this is %3. Install the same version.</source>
        <translation>Zasady w obu programach się różnią. %1 ma Hexwright %2, a tutaj jest %3. Zainstalujcie tę samą wersję.</translation>
    </message>
    <message>
        <source>The programs no longer agree on the game, so it has stopped. Everybody keeps their saved game.</source>
        <translation>Programy mają różne stany gry, więc została ona zatrzymana. Każdy zachowuje swoją zapisaną grę.</translation>
    </message>
    <message>
        <source>The game that the host has sent cannot be read.</source>
        <translation>Nie można odczytać gry przysłanej przez gospodarza.</translation>
    </message>
    <message>
        <source>Your request takes effect when it reaches the program that is to move.</source>
        <translation>Twoja prośba zadziała, gdy dotrze do programu gracza, który teraz decyduje.</translation>
    </message>
    <message>
        <source>You have asked. Still to answer: %1.</source>
        <translation>Pytanie zostało wysłane. Jeszcze bez odpowiedzi: %1.</translation>
    </message>
    <message>
        <source>%1 does not agree.</source>
        <translation>%1 się nie zgadza.</translation>
    </message>
    <message>
        <source>That is not a whole invitation. Copy all of it, from “hexwright:” to its last character.</source>
        <translation>To nie jest całe zaproszenie. Skopiuj je od „hexwright:” do ostatniego znaku.</translation>
    </message>
    <message>
        <source>Give one of this computer&apos;s addresses, a port, or both, such as 192.168.1.5:7000.</source>
        <translation>Podaj jeden z adresów tego komputera, port albo jedno i drugie, np. 192.168.1.5:7000.</translation>
    </message>
    <message>
        <source>Give the broker as mqtt://host:port, or as mqtts://host:port if it has TLS.</source>
        <translation>Podaj brokera jako mqtt://serwer:port albo, jeśli ma TLS, jako mqtts://serwer:port.</translation>
    </message>
    <message>
        <source>Send the saved file, and open the one that comes back.</source>
        <translation>Wyślij zapisany plik i otwórz ten, który dostaniesz w odpowiedzi.</translation>
    </message>
    <message>
        <source>%1 has left, so this table is closed.</source>
        <translation>%1 opuszcza stół, więc ta gra jest zamknięta.</translation>
    </message>
    <message>
        <source>%1 has closed the program. Nothing is lost: yours connects when it runs again.</source>
        <translation>%1 ma wyłączony program. Nic nie przepada: twój połączy się, gdy tamten znów ruszy.</translation>
    </message>
    <message>
        <source>It must be running, on your network or VPN. Otherwise ask for an invitation through a broker or by file.</source>
        <translation>Musi być uruchomiony, w twojej sieci lub w twoim VPN-ie. W innym razie poproś o zaproszenie przez brokera albo przez pliki.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>lub</translation>
    </message>
    <message>
        <source>Every player&apos;s program and saved game hold the order of the piles, so a changed program or a curious player could read them. Play with people whom you trust.</source>
        <translation>Program i zapis gry każdego gracza zawierają kolejność żetonów w stosach, więc przerobiony program albo ciekawski gracz mógłby je podejrzeć. Graj z osobami, którym ufasz.</translation>
    </message>
</context>
<context>
    <name>hexwright::ParcelShelf</name>
    <message>
        <source>The pictures of “%1” come to more than %2 MB, which is too much to send.</source>
        <translation>Ilustracje zestawu „%1” zajmują ponad %2 MB, a to za dużo, by je wysłać.</translation>
    </message>
</context>
<context>
    <name>hexwright::RemoteGame</name>
    <message>
        <source>This game&apos;s packs are too many or too large to send.</source>
        <translation>Zestawów w tej grze jest za dużo albo są za duże, by je wysłać.</translation>
    </message>
    <message>
        <source>This game is open in another window or terminal.</source>
        <translation>Ta gra jest otwarta w innym oknie albo w terminalu.</translation>
    </message>
    <message>
        <source>The keys of this game are not on this computer, so it cannot be continued with the others.</source>
        <translation>Na tym komputerze nie ma kluczy tej gry, więc nie można jej kontynuować z pozostałymi graczami.</translation>
    </message>
</context>
<context>
    <name>hexwright::RemoteGames</name>
    <message>
        <source>This is not a whole turn file. Ask for it to be sent again.</source>
        <translation>To nie jest cały plik tury. Poproś o ponowne wysłanie.</translation>
    </message>
    <message>
        <source>This turn file is of a game that is not open here. Choose Join, and paste its invitation first.</source>
        <translation>Ten plik tury należy do gry, która nie jest tu otwarta. Najpierw wybierz „Dołącz” i wklej jej zaproszenie.</translation>
    </message>
</context>
</TS>
