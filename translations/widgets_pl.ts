<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>EncodingDialog</name>
    <message>
        <source>Text encoding</source>
        <translation>Kodowanie tekstu</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>“%1” is not saved as UTF-8. Choose the encoding in which its letters look right.</source>
        <translation>Plik „%1” nie jest zapisany w UTF-8. Wybierz kodowanie, w którym jego litery wyglądają poprawnie.</translation>
    </message>
    <message>
        <source>Polish and Central European</source>
        <translation>Polskie i środkowoeuropejskie</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Zachodnioeuropejskie</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrylica</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Greckie</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Tureckie</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebrajskie</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabskie</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Bałtyckie</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Wietnamskie</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tajskie</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japońskie</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreańskie</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chińskie uproszczone</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chińskie tradycyjne</translation>
    </message>
    <message>
        <source>Line %1 is not text in this encoding.</source>
        <translation>Wiersz %1 nie jest tekstem w tym kodowaniu.</translation>
    </message>
</context>
<context>
    <name>PackLabels</name>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (niezapisany)</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>“%1” already exists.</source>
        <translation>Plik „%1” już istnieje.</translation>
    </message>
    <message>
        <source>What is replaced cannot be brought back.</source>
        <translation>Tego, co zostanie zastąpione, nie da się przywrócić.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
</context>
</TS>
