<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>ProblemText</name>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Czy chodziło o „%1”?</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>To folder lub urządzenie, a nie plik.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Nie można odczytać pliku: %1</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 kB.</source>
        <translation>Plik jest za duży: limit wynosi %1 kB.</translation>
    </message>
    <message>
        <source>This is not a text file, or it holds a control character.</source>
        <translation>To nie jest plik tekstowy albo zawiera on znak sterujący.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>The file should be made of lines such as “format: 1”.</source>
        <translation>Plik powinien składać się z wierszy takich jak „format: 1”.</translation>
    </message>
    <message>
        <source>This is not valid YAML. Text with special characters needs quotes. (%1)</source>
        <translation>To nie jest poprawny YAML. Tekst ze znakami specjalnymi trzeba ująć w cudzysłów. (%1)</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Use spaces.</source>
        <translation>Ten wiersz ma wcięcie z tabulatora. Użyj spacji.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Ten cudzysłów nie został zamknięty.</translation>
    </message>
    <message>
        <source>This bracket is not closed, or a comma is missing inside it.</source>
        <translation>Ten nawias nie został zamknięty albo brakuje w nim przecinka.</translation>
    </message>
    <message>
        <source>This line does not fit its neighbours. Check the indentation, and the colon and space after each key.</source>
        <translation>Ten wiersz nie pasuje do sąsiednich. Sprawdź wcięcie oraz dwukropek i spację po każdym kluczu.</translation>
    </message>
    <message>
        <source>There is a second colon in this line. Put text that has a colon in quotes.</source>
        <translation>W tym wierszu jest drugi dwukropek. Tekst z dwukropkiem ujmij w cudzysłów.</translation>
    </message>
    <message>
        <source>A second document starts here. A file holds only one: remove the “---” or split the file.</source>
        <translation>Tu zaczyna się drugi dokument. Plik może zawierać tylko jeden: usuń „---” albo podziel plik.</translation>
    </message>
    <message>
        <source>Values are nested too deeply: the limit is %1.</source>
        <translation>Wartości są zbyt głęboko zagnieżdżone: limit wynosi %1.</translation>
    </message>
    <message>
        <source>The file has too many values, counting those repeated by aliases: the limit is %1.</source>
        <translation>Plik ma za dużo wartości, licząc te powtórzone przez aliasy: limit wynosi %1.</translation>
    </message>
    <message>
        <source>No anchor “&amp;%1” is complete before this alias.</source>
        <translation>Przed tym aliasem nie ma pełnej kotwicy „&amp;%1”.</translation>
    </message>
    <message>
        <source>Duplicate key “%1”: it is already in line %2.</source>
        <translation>Powtórzony klucz „%1”: jest już w wierszu %2.</translation>
    </message>
    <message>
        <source>A key must be a plain word.</source>
        <translation>Klucz musi być zwykłym słowem.</translation>
    </message>
    <message>
        <source>The file has format %1, and this Hexwright knows formats up to %2. Get a newer Hexwright.</source>
        <translation>Plik ma format %1, a ten Hexwright zna formaty do %2. Zainstaluj nowszą wersję programu.</translation>
    </message>
    <message>
        <source>“%1” should hold keys with values, as in {key: value}.</source>
        <translation>„%1” powinno zawierać klucze z wartościami, np. {klucz: wartość}.</translation>
    </message>
    <message>
        <source>“%1” should be a list, each entry starting with a dash.</source>
        <translation>„%1” powinno być listą, w której każda pozycja zaczyna się od myślnika.</translation>
    </message>
    <message>
        <source>“%1” should be a single value, not a list or a set of keys.</source>
        <translation>„%1” powinno być pojedynczą wartością, a nie listą ani zbiorem kluczy.</translation>
    </message>
    <message>
        <source>“%1” should be a whole number, not “%2”.</source>
        <translation>„%1” powinno być liczbą całkowitą, a nie „%2”.</translation>
    </message>
    <message>
        <source>“%1” should be a number such as 1.5, not “%2”.</source>
        <translation>„%1” powinno być liczbą taką jak 1.5, a nie „%2”.</translation>
    </message>
    <message>
        <source>“%1” should be true or false, not “%2”.</source>
        <translation>„%1” powinno mieć wartość true albo false, a nie „%2”.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>„%1” wynosi %2, a musi mieścić się w zakresie od %3 do %4.</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>Brakuje tu klucza „%1”.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>„%1” nie ma wartości.</translation>
    </message>
    <message>
        <source>“%1” needs a space after the colon.</source>
        <translation>W „%1” brakuje spacji po dwukropku.</translation>
    </message>
    <message>
        <source>A comma cuts the text off before “%1”. Put the whole text in quotes.</source>
        <translation>Przecinek ucina tekst przed „%1”. Ujmij cały tekst w cudzysłów.</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>Nieznany klucz „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>„%1” nie może mieć wartości „%2”.</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit in characters is %2.</source>
        <translation>Tekst „%1” jest za długi: limit znaków wynosi %2.</translation>
    </message>
    <message>
        <source>“%1” has too many entries: the limit is %2.</source>
        <translation>„%1” ma za dużo pozycji: limit wynosi %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be an id: use up to 64 lower-case letters, digits and hyphens.</source>
        <translation>„%1” nie może być identyfikatorem: użyj najwyżej 64 małych liter, cyfr i łączników.</translation>
    </message>
    <message>
        <source>Duplicate id “%1”: it is already used in line %2.</source>
        <translation>Powtórzony identyfikator „%1”: użyto go już w wierszu %2.</translation>
    </message>
    <message>
        <source>The colour is missing. Put it in quotes, as in &quot;#b5541c&quot;: an unquoted # starts a comment.</source>
        <translation>Brakuje koloru. Ujmij go w cudzysłów, np. &quot;#b5541c&quot;: znak # bez cudzysłowu zaczyna komentarz.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write it as in &quot;#b5541c&quot;.</source>
        <translation>„%1” nie jest kolorem. Zapisz go tak: &quot;#b5541c&quot;.</translation>
    </message>
    <message>
        <source>“%1” is outside the pack&apos;s folder. Keep pictures beside the pack.</source>
        <translation>„%1” leży poza folderem zestawu. Trzymaj ilustracje obok zestawu.</translation>
    </message>
    <message>
        <source>The faction has no HQ.</source>
        <translation>Frakcja nie ma Sztabu.</translation>
    </message>
    <message>
        <source>Tile “%1” is an HQ, and an add-on has none.</source>
        <translation>Żeton „%1” jest Sztabem, a dodatek nie ma Sztabu.</translation>
    </message>
    <message>
        <source>A faction usually has 35 tiles; this one has %1.</source>
        <translation>Frakcja ma zwykle 35 żetonów, a ta ma ich %1.</translation>
    </message>
    <message>
        <source>Tile “%1” cannot have “%2”, since its type is “%3”.</source>
        <translation>Żeton „%1” nie może mieć „%2”, bo jego typ to „%3”.</translation>
    </message>
    <message>
        <source>“%1” is for add-ons, and this pack is a faction.</source>
        <translation>„%1” dotyczy dodatków, a ten zestaw jest Frakcją.</translation>
    </message>
    <message>
        <source>Tile “%1” cannot replace another: only the tiles of an add-on that joins the pile can.</source>
        <translation>Żeton „%1” nie może zastępować innego: mogą to robić tylko żetony dodatku wtasowywanego do stosu.</translation>
    </message>
    <message>
        <source>Instant “%1” has no action yet, so it can only be discarded.</source>
        <translation>Żeton Natychmiastowy „%1” nie ma jeszcze akcji, więc można go tylko odrzucić.</translation>
    </message>
    <message>
        <source>Tile “%1” does nothing yet.</source>
        <translation>Żeton „%1” jeszcze nic nie robi.</translation>
    </message>
    <message>
        <source>Tile “%1” has a link, but no effect to send along it.</source>
        <translation>Żeton „%1” ma połączenie, ale nie przekazuje nim żadnego efektu.</translation>
    </message>
    <message>
        <source>Tile “%1” has an effect, but no link for it to reach anyone.</source>
        <translation>Żeton „%1” ma efekt, ale nie ma połączenia, którym mógłby go przekazać.</translation>
    </message>
    <message>
        <source>Tile “%1” has an attack but no initiative, so it never attacks.</source>
        <translation>Żeton „%1” ma atak, ale nie ma Inicjatywy, więc nigdy nie atakuje.</translation>
    </message>
    <message>
        <source>Tile “%1” has initiative but no attack.</source>
        <translation>Żeton „%1” ma Inicjatywę, ale nie ma ataku.</translation>
    </message>
    <message>
        <source>There is no ability “%1”.</source>
        <translation>Nie ma cechy „%1”.</translation>
    </message>
    <message>
        <source>There is no marker “%1”.</source>
        <translation>Nie ma znacznika „%1”.</translation>
    </message>
    <message>
        <source>Ability “%1” is defined through itself.</source>
        <translation>Cecha „%1” jest zdefiniowana przez samą siebie.</translation>
    </message>
    <message>
        <source>“%2” cannot be the action of tile “%1”: it is not something used in a turn.</source>
        <translation>„%2” nie może być akcją żetonu „%1”: nie jest to cecha używana w turze.</translation>
    </message>
    <message>
        <source>Ability “%1” does nothing yet. Give it a “do”, or make it manual.</source>
        <translation>Cecha „%1” jeszcze nic nie robi. Dodaj „do” albo oznacz ją jako rozstrzyganą ręcznie.</translation>
    </message>
    <message>
        <source>Manual ability “%1” has no text to tell the players what to do.</source>
        <translation>Cecha rozstrzygana ręcznie „%1” nie ma opisu, który mówiłby graczom, co zrobić.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” cannot be used with “when: %3”.</source>
        <translation>W „%1” nie można użyć „%2” razem z „when: %3”.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” works only with “%3”.</source>
        <translation>W „%1” słowo „%2” działa tylko razem z „%3”.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” asks for a choice, and nobody chooses under “%3”.</source>
        <translation>W „%1” słowo „%2” wymaga wyboru, a przy „%3” nikt niczego nie wybiera.</translation>
    </message>
    <message>
        <source>In “%1”, “until” belongs to a lasting effect that is given at some moment, such as a bonus on placing.</source>
        <translation>W „%1” słowo „until” pasuje tylko do trwałego efektu nadawanego w określonej chwili, np. premii przy wystawieniu.</translation>
    </message>
    <message>
        <source>“%1” cannot use “%2”. A used ability must be a single rule, not manual, and at most four uses deep.</source>
        <translation>„%1” nie może użyć „%2”. Używana cecha musi być pojedynczą regułą, nierozstrzyganą ręcznie i zagnieżdżoną najwyżej cztery razy.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” cannot be done to a target with “what: %3”.</source>
        <translation>W „%1” nie można zastosować „%2” do celu z „what: %3”.</translation>
    </message>
    <message>
        <source>A step of “%1” does not say what to do.</source>
        <translation>Jeden z kroków „%1” nie mówi, co zrobić.</translation>
    </message>
    <message>
        <source>Nothing in this faction lets its player activate implant “%1”. Give the HQ the ability “activates-implants”.</source>
        <translation>Nic w tej Frakcji nie pozwala aktywować Wszczepu „%1”. Daj Sztabowi cechę „activates-implants”.</translation>
    </message>
    <message>
        <source>There is no built-in pack “%1”.</source>
        <translation>Nie ma wbudowanego zestawu „%1”.</translation>
    </message>
    <message>
        <source>Pack “%1” has errors.</source>
        <translation>Zestaw „%1” zawiera błędy.</translation>
    </message>
    <message>
        <source>“%1” is an add-on, not a faction.</source>
        <translation>„%1” jest dodatkiem, a nie Frakcją.</translation>
    </message>
    <message>
        <source>“%1” is a faction, not an add-on.</source>
        <translation>„%1” jest Frakcją, a nie dodatkiem.</translation>
    </message>
    <message>
        <source>A player can take add-on “%1” only once.</source>
        <translation>Gracz może wziąć dodatek „%1” tylko raz.</translation>
    </message>
    <message>
        <source>A player of “%2” may not use add-on “%1”.</source>
        <translation>Gracz Frakcji „%2” nie może używać dodatku „%1”.</translation>
    </message>
    <message>
        <source>The number of players in this kind of game must be from %1 to %2.</source>
        <translation>Liczba graczy w tym trybie gry musi wynosić od %1 do %2.</translation>
    </message>
    <message>
        <source>“%1” has several HQs, so it cannot be one of the two allies against a lone player.</source>
        <translation>Frakcja „%1” ma kilka Sztabów, więc nie może być jednym z dwóch sojuszników przeciw samotnemu graczowi.</translation>
    </message>
    <message>
        <source>There are too many “%1” to play with: the limit is %2. The pack can still be edited and printed.</source>
        <translation>Za dużo pozycji „%1”, by rozegrać grę: limit wynosi %2. Zestaw nadal można edytować i drukować.</translation>
    </message>
    <message>
        <source>Tile “%1” replaces “%2”. Copies needed: %3; copies in the faction: %4.</source>
        <translation>Żeton „%1” zastępuje „%2”. Potrzebna liczba sztuk: %3; liczba sztuk we Frakcji: %4.</translation>
    </message>
    <message>
        <source>Too many tiles of add-on “%1” are taken: the limit is %2.</source>
        <translation>Wzięto za dużo żetonów dodatku „%1”: limit wynosi %2.</translation>
    </message>
    <message>
        <source>Too many copies of “%1” beside the pile: the limit is %2.</source>
        <translation>Za dużo sztuk żetonu „%1” obok stosu: limit wynosi %2.</translation>
    </message>
    <message>
        <source>There is no player “%1”.</source>
        <translation>Nie ma gracza „%1”.</translation>
    </message>
    <message>
        <source>Player “%2” has no tile “%1”.</source>
        <translation>Gracz „%2” nie ma żetonu „%1”.</translation>
    </message>
    <message>
        <source>Cell %1 is already taken.</source>
        <translation>Pole %1 jest już zajęte.</translation>
    </message>
    <message>
        <source>“%1” is an instant, so it cannot lie on the board.</source>
        <translation>„%1” to żeton Natychmiastowy, więc nie może leżeć na planszy.</translation>
    </message>
    <message>
        <source>Tile “%1” would already be destroyed by that many wounds (%2).</source>
        <translation>Żeton „%1” byłby już zniszczony przy takiej liczbie Ran (%2).</translation>
    </message>
    <message>
        <source>“%1” is not an action.</source>
        <translation>„%1” nie jest poprawną akcją.</translation>
    </message>
    <message>
        <source>The players&apos; choices lead to too many different battles to list: the limit is %1.</source>
        <translation>Wybory graczy prowadzą do zbyt wielu przebiegów Bitwy, by je wypisać: limit wynosi %1.</translation>
    </message>
    <message>
        <source>“%1” is not allowed now. %2</source>
        <translation>Zagranie „%1” nie jest teraz dozwolone. %2</translation>
    </message>
    <message>
        <source>No row names the columns. The table needs a “type” column, and “id” or “name”.</source>
        <translation>Żaden wiersz nie zawiera nazw kolumn. Tabela musi mieć kolumnę „typ” oraz „id” lub „nazwa”.</translation>
    </message>
    <message>
        <source>The column “%1” is not known, so it is kept only as a note.</source>
        <translation>Kolumna „%1” jest nieznana, więc zostaje zachowana tylko jako notatka.</translation>
    </message>
    <message>
        <source>Two columns both mean “%1”.</source>
        <translation>Dwie kolumny oznaczają to samo: „%1”.</translation>
    </message>
    <message>
        <source>“%1” stands in a column that has no header. Text that holds the separator needs quotes.</source>
        <translation>„%1” stoi w kolumnie bez nagłówka. Tekst zawierający separator trzeba ująć w cudzysłów.</translation>
    </message>
    <message>
        <source>This line has a no-break space, as text copied from a web page often does. Type an ordinary one.</source>
        <translation>W tym wierszu jest twarda spacja, częsta w tekście skopiowanym ze strony WWW. Wpisz zwykłą.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8, or name its encoding with --encoding NAME, such as windows-1250.</source>
        <translation>To nie jest tekst w UTF-8. Zapisz plik w UTF-8 albo podaj jego kodowanie opcją --encoding NAZWA, na przykład windows-1250.</translation>
    </message>
    <message>
        <source>This line is not text in the encoding %1.</source>
        <translation>Ten wiersz nie jest tekstem w kodowaniu %1.</translation>
    </message>
    <message>
        <source>It is not the kind of file that its name says, or it was cut short on the way.</source>
        <translation>To nie jest taki plik, na jaki wskazuje nazwa, albo został ucięty po drodze.</translation>
    </message>
    <message>
        <source>It is damaged: “%1” cannot be unpacked.</source>
        <translation>Plik jest uszkodzony: nie można rozpakować „%1”.</translation>
    </message>
    <message>
        <source>It has a password. Save or zip it again without one.</source>
        <translation>Plik ma hasło. Zapisz go lub spakuj ponownie bez hasła.</translation>
    </message>
    <message>
        <source>It is compressed in a way that cannot be read here. Unpack it, and open what it holds.</source>
        <translation>Plik jest skompresowany w sposób, którego nie można tu odczytać. Rozpakuj go i otwórz jego zawartość.</translation>
    </message>
    <message>
        <source>It holds too many files: the limit is %1.</source>
        <translation>Zawiera zbyt wiele plików: limit to %1.</translation>
    </message>
    <message>
        <source>It is too large when unpacked: the limit is %1 MB for one file and %2 MB for all.</source>
        <translation>Po rozpakowaniu jest zbyt duży: limit to %1 MB na jeden plik i %2 MB na wszystkie.</translation>
    </message>
    <message>
        <source>It tries to put a file outside its own folder: %1</source>
        <translation>Próbuje umieścić plik poza własnym folderem: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be unpacked: %2</source>
        <translation>Nie można rozpakować „%1”: %2</translation>
    </message>
    <message>
        <source>There is no pack in it.</source>
        <translation>Nie ma w nim zestawu.</translation>
    </message>
    <message>
        <source>It holds more than one pack: “%1” and “%2”. Unpack it, and open the one that you want.</source>
        <translation>Zawiera więcej niż jeden zestaw: „%1” i „%2”. Rozpakuj go i otwórz ten, którego potrzebujesz.</translation>
    </message>
    <message>
        <source>The picture “%1” is not in this file, or its name there cannot be told from another.</source>
        <translation>Ilustracji „%1” nie ma w tym pliku albo jej nazwy nie da się tam odróżnić od innej.</translation>
    </message>
    <message>
        <source>There is no spreadsheet in it that can be read. Save it again as .xlsx, .ods or .csv.</source>
        <translation>Nie ma w nim arkusza, który dałoby się odczytać. Zapisz go ponownie jako .xlsx, .ods lub .csv.</translation>
    </message>
    <message>
        <source>The sheets “%1” and “%2” both hold tiles. Hide or remove all but one.</source>
        <translation>Żetony są zarówno w arkuszu „%1”, jak i „%2”. Ukryj lub usuń wszystkie poza jednym.</translation>
    </message>
    <message>
        <source>“%1” is “%2”: the spreadsheet made a date of this. Format the column as text, and type it again.</source>
        <translation>„%1” to „%2”: arkusz zrobił z tego datę. Sformatuj kolumnę jako tekst i wpisz wartość ponownie.</translation>
    </message>
    <message>
        <source>“%1” is “%2”: the spreadsheet made a number or a truth value of this. Format the column as text, and type it again.</source>
        <translation>„%1” to „%2”: arkusz zrobił z tego liczbę lub wartość logiczną. Sformatuj kolumnę jako tekst i wpisz wartość ponownie.</translation>
    </message>
    <message>
        <source>The formula under “%1” has no result. Correct it in the spreadsheet, and save again.</source>
        <translation>Formuła w kolumnie „%1” nie ma wyniku. Popraw ją w arkuszu i zapisz go ponownie.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. It can be: %3.</source>
        <translation>„%1” nie może mieć wartości „%2”. Możliwe są: %3.</translation>
    </message>
    <message>
        <source>No pack in this game uses a marker “%1”.</source>
        <translation>Żaden zestaw w tej grze nie używa znacznika „%1”.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” means nothing for what has the ability. Give the step a target with “what: %3”.</source>
        <translation>W „%1” słowo „%2” nic nie znaczy dla tego, co ma tę cechę. Dodaj do kroku cel z „what: %3”.</translation>
    </message>
    <message>
        <source>“%1” never applies here: “%2” works only among the abilities of a warrior, a module or an implant. Put it on such a tile, or choose another moment.</source>
        <translation>„%1” nigdy tu nie zadziała: „%2” działa tylko wśród cech Wojownika, Modułu lub Wszczepu. Daj cechę takiemu żetonowi albo wybierz inną chwilę.</translation>
    </message>
    <message>
        <source>In “%1”, the tile has left the board before “%2” can be done to it. Give the step another target, or use “when: hit” or “falls-late”.</source>
        <translation>W „%1” żeton schodzi z planszy, zanim można wykonać na nim „%2”. Wskaż w kroku inny cel albo użyj „when: hit” lub „falls-late”.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” says nothing of “what: %3”. Select the units under “from”, or ask about them under “having”.</source>
        <translation>W „%1” słowo „%2” nic nie mówi o „what: %3”. Wybierz jednostki pod „from” albo zapytaj o nie pod „having”.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” can never be done at “when: %3”. Use a moment of the player&apos;s own turn, outside a battle.</source>
        <translation>W „%1” nigdy nie da się wykonać „%2” przy „when: %3”. Wybierz chwilę z własnej tury gracza, poza Bitwą.</translation>
    </message>
    <message>
        <source>Tile “%1” can be flipped, but no tile of the pack has another face. Give it an “other-face”.</source>
        <translation>Żeton „%1” można odwrócić, ale żaden żeton w zestawie nie ma drugiej strony. Dodaj mu „other-face”.</translation>
    </message>
    <message>
        <source>A card is written as an instant with an action. Give “%1” the type “instant”.</source>
        <translation>Kartę zapisuje się jako żeton Natychmiastowy z akcją. Nadaj żetonowi „%1” typ „instant”.</translation>
    </message>
    <message>
        <source>With “enters: %2” a tile goes straight onto the board, so “%1” must be a unit.</source>
        <translation>Przy „enters: %2” żeton trafia prosto na planszę, więc „%1” musi być jednostką.</translation>
    </message>
    <message>
        <source>Add-on “%1” is for games of at most %2 players.</source>
        <translation>Dodatek „%1” jest przeznaczony do gier dla najwyżej %2 graczy.</translation>
    </message>
    <message>
        <source>Another player has taken “%1” already.</source>
        <translation>Żeton „%1” wziął już inny gracz.</translation>
    </message>
    <message>
        <source>“%1” is played from beside the board, so it can be listed only under “reserve”.</source>
        <translation>Żeton „%1” zagrywa się spoza planszy, więc można go wymienić tylko pod „reserve”.</translation>
    </message>
    <message>
        <source>A row of “name-forms” needs the six cases and then the gender, as in [Kret, Kreta, Kretowi, Kreta, Kretem, Krecie, m]. The number of its entries is %1.</source>
        <translation>Wiersz w „name-forms” wymaga sześciu przypadków, a po nich rodzaju, na przykład [Kret, Kreta, Kretowi, Kreta, Kretem, Krecie, m]. Liczba jego pozycji to %1.</translation>
    </message>
    <message>
        <source>The rule of “%1” has changed since its wording was written, so the generated text is shown. If the wording still fits, confirm it in the composer, or write “worded-for: %2”.</source>
        <translation>Zasada „%1” zmieniła się, odkąd powstał jej własny opis, więc widać opis wygenerowany. Jeśli własny nadal pasuje, potwierdź go w oknie cechy albo wpisz „worded-for: %2”.</translation>
    </message>
    <message>
        <source>In “%1”, the unit to be pulled is always adjacent, so it has nowhere to go. Give the step a target that can be 2 or more cells away.</source>
        <translation>W „%1” przyciągana jednostka zawsze stoi na sąsiednim polu, więc nie ma dokąd się przesunąć. Daj krokowi cel, który może stać co najmniej 2 pola dalej.</translation>
    </message>
</context>
</TS>
