#pragma once

#include <QByteArray>
#include <QMap>

// The least that the files of a workbook can hold.
namespace hexwright::test {

// Style 1 is a built-in date, 2 a date in a format of its own, and 3 money.
inline QMap<QByteArray, QByteArray> xlsxParts(const QByteArray& rows, const QByteArray& after = {}) {
    return {
        {"_rels/.rels", "<Relationships><Relationship Type='a/officeDocument' Target='xl/book.xml'/></Relationships>"},
        {"xl/book.xml", "<workbook><sheet name='Tiles' id='1'/><sheet name='Old' id='2' state='hidden'/></workbook>"},
        {"xl/_rels/book.xml.rels", "<Relationships><Relationship Id='1' Type='a/worksheet' Target='/xl/1.xml'/>"
                                   "<Relationship Type='a/styles' Target='styles.xml'/>"
                                   "<Relationship Type='a/sharedStrings' Target='strings.xml'/></Relationships>"},
        {"xl/strings.xml", "<sst><si><r><t>R</t></r><r><t>at</t></r></si></sst>"},
        {"xl/styles.xml", "<styleSheet><numFmt numFmtId='164' formatCode='d\\ mmm'/>"
                          "<numFmt numFmtId='165' formatCode='0.00\\ [$zł-415]'/><cellXfs><xf numFmtId='0'/>"
                          "<xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>"},
        {"xl/1.xml", "<worksheet><sheetData>" + rows + "</sheetData>" + after + "</worksheet>"}};
}

inline QMap<QByteArray, QByteArray> odsParts(const QByteArray& tables) {
    return {{"content.xml", "<document-content><style name='hidden'><table-properties display='false'/></style>" +
                                tables + "</document-content>"}};
}

} // namespace hexwright::test
