<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Lettering</name>
    <message>
        <source>No font on this computer has %1, so a box is drawn. Install a font that does, or use other letters.</source>
        <translation>Żaden font na tym komputerze nie zawiera: %1, więc w tym miejscu będzie prostokąt. Zainstaluj odpowiedni font albo użyj innych znaków.</translation>
    </message>
</context>
</TS>
