#include "editor/library/pack_files.h"
#include "engine/pack/editing.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class StyleKeysTest : public QObject {
    Q_OBJECT

    static PackSource packWith(const std::string& keys) {
        return {"format: 1\nid: rats\nkind: add-on\n" + keys + "\ntiles: [{id: a, type: instant, action: move}]\n",
                standardDefinitions()};
    }

    static PackSource dressed() {
        return packWith("style: {base: Ink Saver, frame: art/frame.png, ground: rust, Ground Colour: '#ABC',\n"
                        "        frame-color: '#112233', font: my.ttf, names: none, pictures: round, emblems: flat}\n"
                        "story: {en: \"One, two\\n\\\"three\\\"\", pl: Żółć}\n"
                        "advice: \"a\\nb\"\nrulings: {pl: 'x: y'}\ncredits: '=1+1'");
    }

private slots:
    void aStyleIsAWordOrItsParts() {
        QCOMPARE(packWith("").pack().style, TileStyle{});
        QCOMPARE(packWith("style: wasteland").pack().style, TileStyle{.base = TileStyle::Base::Wasteland});
        const PackSource source = dressed();
        QVERIFY(source.reading().problems.empty());
        const TileStyle expected{TileStyle::Base::InkSaver,
                                 {.file = "art/frame.png"},
                                 {TileStyle::Ground::Rust},
                                 {.file = "my.ttf"},
                                 "#aabbcc",
                                 "#112233",
                                 TileStyle::Names::None,
                                 TileStyle::Pictures::Round,
                                 TileStyle::Emblems::Flat};
        QCOMPARE(source.pack().style, expected);
        QCOMPARE(pictureFiles(source.pack()), (std::vector<std::string>{"art/frame.png", "my.ttf"}));
    }

    void aWrongStyleIsAnError_data() {
        QTest::addColumn<QString>("style");
        QTest::addColumn<int>("fault");
        QTest::newRow("unknown style") << "wastland" << static_cast<int>(Fault::UnknownValue);
        QTest::newRow("unknown frame") << "{frame: gilt}" << static_cast<int>(Fault::UnknownValue);
        QTest::newRow("unknown key") << "{farme: line}" << static_cast<int>(Fault::UnknownKey);
        QTest::newRow("font outside") << "{font: ../a.ttf}" << static_cast<int>(Fault::PathLeavesPack);
        QTest::newRow("colour") << "{frame-color: rusty}" << static_cast<int>(Fault::BadColor);
    }

    void aWrongStyleIsAnError() {
        QFETCH(QString, style);
        QFETCH(int, fault);
        const Problems problems = packWith("style: " + style.toStdString()).reading().problems;
        QVERIFY(hasErrors(problems));
        QCOMPARE(static_cast<int>(problems.front().fault), fault);
    }

    void theKeysComeBackFromASpreadsheet() {
        const PackSource source = dressed();
        const CsvReading table = readCsv(writeCsv(source, ';').substr(3), "rats", standardDefinitions());
        QVERIFY(table.root);
        const Pack back = readPack(*table.root, standardDefinitions()).pack;
        QCOMPARE(back.style, source.pack().style);
        QCOMPARE(back.story.in("en"), "One, two\n\"three\"");
        QCOMPARE(back.advice.in("en"), "a\nb");
        QCOMPARE(back.rulings.in("pl"), "x: y");
        QCOMPARE(back.credits.in("en"), "=1+1");
    }

    void aStyleIsEditedBetweenItsTwoForms() {
        const PackSource word = packWith("style: circuit # mine");
        Pack wanted = word.pack();
        wanted.style.names = TileStyle::Names::Bare;
        const PackSource parts = word.edited(wanted).value();
        QCOMPARE(parts.pack().style, wanted.style);
        wanted = parts.pack();
        wanted.style = {};
        QVERIFY(parts.edited(wanted).value().root().find("style") == nullptr);
    }
};

HEXWRIGHT_TEST(StyleKeysTest);

} // namespace hexwright::test

#include "style_keys_test.moc"
