#include "engine/pack/word_set.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace hexwright::test {

// What the compiler cannot check of the vocabulary.
class WordsTest : public QObject {
    Q_OBJECT

    static QString codeUnder(const QStringList& folders, const QStringList& patterns = {"*.cpp", "*.h"}) {
        QString code;
        for (const QString& folder : folders) {
            QDirIterator files(QDir(HEXWRIGHT_SOURCE_DIR).filePath(folder), patterns, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                code += file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
            }
        }
        return code;
    }

    static QStringList found(const QString& pattern, const QString& code) {
        QStringList all;
        for (const auto& match : QRegularExpression(pattern).globalMatch(code)) {
            all << match.captured(1);
        }
        return all;
    }

private slots:
    // Moments are raised, and bans and traits asked for, wherever they matter, so no one switch handles them.
    void playNamesEveryWord() {
        const QStringList words = found(R"(\nHEXWRIGHT_WORD\((\w+))", codeUnder({"engine/pack"}, {"words.def"}));
        QCOMPARE(words.size(), std::ssize(vocabulary()));
        const QStringList named =
            found(R"(::([A-Z]\w+))", codeUnder({"engine/rulebook", "engine/standing", "engine/changes", "engine/battle",
                                                "engine/script", "engine/game"}) +
                                         codeUnder({"engine/pack"}, {"pack.h", "pack.cpp"}));
        QStringList idle = words;
        idle.removeIf([&](const QString& word) { return named.contains(word); });
        QCOMPARE(idle.join(' '), QString());
    }

    void noCodeComparesWordsByOrder() {
        const QString code = codeUnder({"engine", "editor", "app", "tests"});
        QCOMPARE(found(R"(( [<>]=? Word::\w+|Word::\w+ [<>]=? |<int>\(Word::\w+\) [-+]|[-+] static_cast<\w+>\(Word::))",
                       code)
                     .join(' '),
                 QString());
    }

    void noSwitchOverAGroupHasADefault() {
        const QString code = codeUnder({"engine", "editor", "app"});
        const QStringList switches = found(R"((?s)(\n( +)switch \(as<.*?\n\2\}\n(?!\2case |\2default:)))", code);
        QVERIFY(!switches.isEmpty());
        QCOMPARE(switches.filter("default:").join(' '), QString());
        QCOMPARE(found(R"((case Word::(?!Item|name)\w+))", code).join(' '), QString());
    }

    void aSetHoldsOnlyWordsOfItsGroups() {
        using Set = WordSet<std::uint32_t, Group::Kind, Group::Ban>;
        Set all;
        for (const WordInfo& info : vocabulary()) {
            const bool belongs = info.group == Group::Kind || info.group == Group::Ban;
            QCOMPARE(Set(info.word).sole(), belongs ? info.word : Word::Item);
            all |= info.word;
        }
        std::size_t visited = 0;
        all.forEach([&](Word word) { visited += all.has(word) ? 1 : 0; });
        QCOMPARE(visited, sizeOf(Group::Kind) + sizeOf(Group::Ban));
        QCOMPARE(all.sole(), Word::Item);
    }
};

HEXWRIGHT_TEST(WordsTest);

} // namespace hexwright::test

#include "words_test.moc"
