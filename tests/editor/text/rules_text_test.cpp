#include "editor/library/pack_files.h"
#include "editor/text/rules_text.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

namespace hexwright::test {

class RulesTextTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& ability, Language language) {
        Problems problems;
        const Definitions own = readLibrary("format: 1\nabilities: {it: " + ability.toStdString() + "}", problems);
        const LanguageScope scope(language);
        return own.abilities.empty() ? QString() : abilityRules(own, own.abilities.front());
    }

    // The smallest term that uses the word.
    static Term exampleOf(Word word, Word value = Word::Item) {
        const WordInfo& info = infoOf(word);
        Term term{.word = word, .number = std::max(2, info.least)};
        if (info.shape == Shape::Choice || info.shape == Shape::Choices) {
            term.parts = {{.word = value == Word::Item ? wordsOf(info.of).back() : value}};
        } else if (info.shape == Shape::AbilityNames || info.shape == Shape::MarkerNames ||
                   info.shape == Shape::TagNames) {
            term.parts = {{.name = "thing"}};
        } else if (info.of == Group::Selector) {
            const Term selector{.parts = {exampleOf(Word::Reach, Word::ReachAdjacent), exampleOf(Word::Side)}};
            term.parts = info.shape == Shape::Clause ? selector.parts : std::vector{selector};
        } else if (info.of == Group::Step) {
            term.parts = {{.parts = {exampleOf(Word::DoWound)}}, {.parts = {exampleOf(Word::DoHeal)}}};
        } else if (info.of == Group::Edges || info.of == Group::EdgeMarks || info.of == Group::Cost) {
            term.parts = {exampleOf(wordsOf(info.of).front())};
        }
        return term;
    }

    static QString flawIn(const QString& text) {
        static const QRegularExpression flaw(R"([{}|]|  | [,.;)]|\(\)|^[^\p{Lu}]|[^.]$)");
        return text.isEmpty() ? "empty" : flaw.match(text).hasMatch() ? text : QString();
    }

private slots:
    void aCompositionReadsAsASentence_data() {
        QTest::addColumn<QString>("ability");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("polish");
        QTest::newRow("dative feminine")
            << "{when: destroyed, target: {reach: adjacent, side: enemy, not: hq, choose: 1}, do: {wound: 2}}"
            << "When this unit is destroyed, deal 2 wounds to one adjacent enemy unit other than an HQ."
            << "Gdy ta jednostka zostaje zniszczona, zadaj 2 Rany wybranej sąsiedniej wrogiej jednostce innej niż "
               "Sztab.";
        QTest::newRow("accusative of a person")
            << "{when: turn, limit: game, target: {side: enemy, kind: warrior, is: netted, choose: 1}, do: destroy}"
            << "Once a game, in your turn, you may destroy one netted enemy warrior."
            << "Raz na grę, w swojej turze możesz zniszczyć wybranego zasieciowanego wrogiego Wojownika.";
        QTest::newRow("accusative of a thing")
            << "{when: placed, target: {reach: adjacent, side: enemy, kind: module}, do: destroy}"
            << "When this unit is placed, destroy each adjacent enemy module."
            << "Gdy ta jednostka zostaje wystawiona, zniszcz każdy sąsiedni wrogi Moduł.";
        QTest::newRow("five of a kind")
            << "{when: turn-start, target: {side: enemy, choose: 5, up-to: true}, do: {wound: 5}}"
            << "At the start of your turn, choose up to 5 enemy units and deal 5 wounds to each of them."
            << "Na początku swojej tury wybierz najwyżej 5 wrogich jednostek i zadaj 5 Ran każdej z nich.";
        QTest::newRow("a condition on itself")
            << "{if: {is: wounded}, do: {melee: 1, initiative: -1}}"
            << "While this unit is wounded, it gets +1 to melee strength and −1 initiative."
            << "Dopóki ta jednostka jest ranna, ma +1 do siły Ciosów i −1 do Inicjatywy.";
        QTest::newRow("genitive of negation")
            << "{when: battle-end, unless: {reach: adjacent, side: friend}, do: {draw: 1}}"
            << "At the end of a battle, if there is no friendly unit next to this unit, draw 1 tile."
            << "Na końcu Bitwy, jeśli obok tej jednostki nie ma przyjaznej jednostki, dobierz 1 żeton.";
        QTest::newRow("a cost") << "{when: turn, cost: {discard: 2}, do: {heal: 1}}"
                                << "Once in your turn, you may discard 2 tiles to heal 1 wound of this unit."
                                << "Raz w swojej turze możesz odrzucić 2 żetony, aby uleczyć 1 Ranę tej jednostki.";
        QTest::newRow("pronouns")
            << "{when: placed, target: {side: enemy, kind: module, choose: 1}, do: [turn, {wound: 1}]}"
            << "When this unit is placed, choose an enemy module, turn it to any facing, then deal 1 wound to it."
            << "Gdy ta jednostka zostaje wystawiona, wybierz wrogi Moduł, dowolnie go obróć, a potem zadaj mu 1 Ranę.";
        QTest::newRow("ze before a cluster")
            << "{when: wounding, target: {reach: other}, do: swap}"
            << "When this unit wounds a unit, swap this unit with the wounded unit."
            << "Gdy ta jednostka rani inną jednostkę, zamień tę jednostkę miejscami ze zranioną jednostką.";
        QTest::newRow("markers are counted")
            << "{do: {melee: 1, per: {reach: self, marker: fuel}}}"
            << "This unit gets +1 to melee strength for each “fuel” marker on this unit."
            << "Ta jednostka ma +1 do siły Ciosów za każdy znacznik „fuel” na tej jednostce.";
        QTest::newRow("none of one's own")
            << "{unless: {reach: anywhere, side: own, kind: warrior, not: self}, do: {melee: 1}}"
            << "While you have no other warrior on the board, this unit gets +1 to melee strength."
            << "Dopóki nie masz na planszy innego Wojownika, ta jednostka ma +1 do siły Ciosów.";
        QTest::newRow("an excepted place")
            << "{when: placed, target: {side: enemy, except: adjacent}, do: destroy}"
            << "When this unit is placed, destroy each enemy unit that is not next to this unit."
            << "Gdy ta jednostka zostaje wystawiona, zniszcz każdą wrogą jednostkę niestojącą obok tej jednostki.";
        QTest::newRow("a neighbour")
            << "{target: {side: friend, having: {reach: adjacent, side: enemy}}, do: {melee: 1}}"
            << "Each friendly unit next to an enemy unit gets +1 to melee strength."
            << "Każda przyjazna jednostka obok wrogiej jednostki ma +1 do siły Ciosów.";
        QTest::newRow("no edge of its own")
            << "{when: attacking, target: edge, do: strike}"
            << "When this unit attacks, make a melee attack of strength 1 against a unit in front of this unit."
            << "Gdy ta jednostka atakuje, traf Ciosem o sile 1 jednostkę przed tą jednostką.";
        QTest::newRow("one rule despite nets")
            << "{when: turn-end, do: {draw: 1}, also: {when: turn-end, even-netted: true, do: {discard: 1}}}"
            << "At the end of your turn, draw 1 tile. After that, discard 1 tile (a net does not stop this)."
            << "Na końcu swojej tury dobierz 1 żeton. Następnie odrzuć 1 żeton (Sieć tego nie wyłącza).";
        QTest::newRow("another's turn") << "{when: turn-end, whose: enemy, target: subject, do: {discard: 1}}"
                                        << "At the end of an opponent's turn, have that player discard 1 tile."
                                        << "Na końcu tury przeciwnika każ temu graczowi odrzucić 1 żeton.";
        QTest::newRow("an amount")
            << "{when: wounded, target: other, do: {wound: 1, per: {count: hit-wounds}}}"
            << "When this unit is wounded, deal 1 wound to the attacking unit for each wound of that hit."
            << "Gdy ta jednostka zostaje zraniona, zadaj 1 Ranę atakującej jednostce za każdą Ranę z tego trafienia.";
        QTest::newRow("two amounts") << "{if: {count: discards, more-than: {reach: self, count: pile}}, do: {melee: 1}}"
                                     << "While the number of tiles in your discards is more than the number of tiles "
                                        "in your pile, this unit gets +1 to melee strength."
                                     << "Dopóki liczba żetonów wśród twoich odrzuconych żetonów jest większa niż "
                                        "liczba żetonów w twoim stosie, ta jednostka ma +1 do siły Ciosów.";
        QTest::newRow("a tile off the board")
            << "{when: placed, do: {take: {from: pile}, which: {type: module}}}"
            << "When this unit is placed, move any module from your pile to your hand."
            << "Gdy ta jednostka zostaje wystawiona, przełóż wybrany Moduł ze swojego stosu na rękę.";
        QTest::newRow("two swap") << "{when: placed, target: {side: enemy, choose: 2}, do: exchange}"
                                  << "When this unit is placed, swap two enemy units."
                                  << "Gdy ta jednostka zostaje wystawiona, zamień miejscami dwie wrogie jednostki.";
        QTest::newRow("one swaps with its like")
            << "{when: placed, target: {from: {side: enemy, not: hq, choose: 1}, side: enemy, not: hq, choose: 1}, do: "
               "swap}"
            << "When this unit is placed, swap two enemy units other than HQs."
            << "Gdy ta jednostka zostaje wystawiona, zamień miejscami dwie wrogie jednostki inne niż Sztaby.";
        QTest::newRow("one's own HQ")
            << "{when: turn-end, unless: {reach: adjacent, side: enemy, from: {side: own, kind: hq}}, do: {heal: 1, "
               "target: {side: own, kind: hq}}}"
            << "At the end of your turn, if there is no enemy unit next to your HQ, heal 1 wound of your HQ."
            << "Na końcu swojej tury, jeśli obok twojego Sztabu nie ma wrogiej jednostki, ulecz 1 Ranę swojego Sztabu.";
        QTest::newRow("nets are told once")
            << "{even-netted: true, do: {trait: slowed-by-nets}}"
            << "This unit is not held by nets (each lowers its initiative by 1)."
            << "Ta jednostka nie daje się zasieciować (każda Sieć obniża Inicjatywę o 1).";
        QTest::newRow("edges") << "{do: {edges: {front-right: {armor: true}, back-left: {armor: true}}}}"
                               << "This unit gains armor at the front right and back left."
                               << "Ta jednostka zyskuje Pancerz z przodu po prawej i z tyłu po lewej.";
        QTest::newRow("an exception before a place")
            << "{when: placed, target: {reach: range, distance: 2, not: hq}, do: {wound: 1}}"
            << "When this unit is placed, deal 1 wound to each unit (not an HQ) within 2 cells of this unit."
            << "Gdy ta jednostka zostaje wystawiona, zadaj 1 Ranę każdej jednostce (z wyjątkiem Sztabu) stojącej "
               "najwyżej 2 pola od tej jednostki.";
        QTest::newRow("no target, no deed")
            << "{when: placed, target: adjacent, do: [{heal: 1}, {draw: 1, target: self}]}"
            << "When this unit is placed, heal 1 wound of each adjacent unit, then have the player of this unit draw 1 "
               "tile. If there is no unit next to this unit, none of this happens."
            << "Gdy ta jednostka zostaje wystawiona, ulecz 1 Ranę każdej sąsiedniej jednostki, a potem każ graczowi "
               "tej jednostki dobrać 1 żeton. Jeśli obok tej jednostki nie ma jednostki, nic z tego się nie dzieje.";
        QTest::newRow("a repeat for each copy")
            << "{when: after-battle, while-in: pool, repeat: true, target: {what: empty, choose: 1}, do: {place: this}}"
            << "After a battle, if this tile is in your pool, place this tile on any empty cell. Do this for each such "
               "tile."
            << "Po Bitwie, jeśli ten żeton jest w twojej puli, wystaw ten żeton na wybranym wolnym polu. Zrób tak z "
               "każdym takim żetonem.";
        QTest::newRow("a ban on others") << "{target: {reach: adjacent, side: enemy}, do: {forbid: attacking}}"
                                         << "No adjacent enemy unit can attack."
                                         << "Żadna sąsiednia wroga jednostka nie może atakować.";
    }

    void aCompositionReadsAsASentence() {
        QFETCH(QString, ability);
        QTEST(textOf(ability, Language::English), "english");
        QTEST(textOf(ability, Language::Polish), "polish");
    }

    // So a word that the sentences pass over in silence fails here.
    void everyWordChangesWhatIsSaid() {
        // These only qualify another word, which the examples here lack.
        const std::set unspoken{Word::Stacks,  Word::Phase,    Word::Times,    Word::UpTo,    Word::MinDistance,
                                Word::Through, Word::Chooser,  Word::AtLeast,  Word::AtMost,  Word::StepUntil,
                                Word::Whose,   Word::Count,    Word::MoreThan, Word::OpenHqs, Word::StopsAt,
                                Word::Heading, Word::StepWhich};
        for (const Language language : allLanguages) {
            const LanguageScope scope(language);
            const auto told = [](Group group, const std::optional<Term>& extra) {
                std::map<Group, Term> clauses{
                    {Group::Rule, {.parts = {exampleOf(Word::When, Word::WhenHit)}}},
                    {Group::Selector, {Word::Target, 0, {}, {exampleOf(Word::Reach, Word::ReachLinked)}}},
                    {Group::Step, {.parts = {exampleOf(Word::DoWound)}}}};
                if (extra) {
                    clauses[group].parts.insert(clauses[group].parts.begin(), *extra);
                }
                Term body = clauses[Group::Rule];
                body.parts.push_back(clauses[Group::Selector]);
                body.parts.push_back({.word = Word::Do, .parts = {clauses[Group::Step]}});
                return abilityRules({}, {.body = body});
            };
            for (const Group group : {Group::Rule, Group::Selector, Group::Step}) {
                for (const Word word : wordsOf(group)) {
                    const bool hasValues = infoOf(word).shape == Shape::Choice || infoOf(word).shape == Shape::Choices;
                    std::set<QString> texts{told(group, {})};
                    for (const Word value : hasValues ? wordsOf(infoOf(word).of) : std::vector{Word::Item}) {
                        const QString text = told(group, exampleOf(word, value));
                        QCOMPARE(flawIn(text), QString());
                        texts.insert(text);
                    }
                    const std::size_t expected =
                        hasValues ? std::max<std::size_t>(2, wordsOf(infoOf(word).of).size()) : 2;
                    // In this rule `subject`, `target` and `origin` all come to the unit itself.
                    const std::size_t synonyms = word == Word::Reach ? 3 : 0;
                    QVERIFY2(unspoken.contains(word) || texts.size() + synonyms >= expected,
                             qPrintable(wordLabel(word)));
                }
            }
        }
    }

    void everyBuiltInTileIsToldInWholeSentences() {
        static const QRegularExpression innerTerm(R"(a chosen|\btag|etykie|\) \(|\)\)|each such|kindred|disarmed)");
        for (const Language language : allLanguages) {
            const LanguageScope scope(language);
            for (const PackFile& file : builtInPacks()) {
                for (const Tile& tile : file.pack->tiles) {
                    const QStringList paragraphs = tileRules(*file.pack, tile);
                    QVERIFY2(!paragraphs.isEmpty(), tile.id.c_str());
                    for (const QString& paragraph : paragraphs) {
                        QCOMPARE(flawIn(paragraph), QString());
                        QVERIFY2(!paragraph.contains(innerTerm), qPrintable(paragraph));
                    }
                }
            }
        }
    }

    void everyWordHasHelpInBothLanguages() {
        for (const WordInfo& info : vocabulary()) {
            if (info.word != Word::Item) {
                const QString english = wordHelp(info.word);
                const LanguageScope polish(Language::Polish);
                QVERIFY(!wordLabel(info.word).isEmpty());
                QVERIFY2(english.endsWith('.') && wordHelp(info.word) != english, qPrintable(english));
            }
        }
    }
};

HEXWRIGHT_TEST(RulesTextTest);

} // namespace hexwright::test

#include "rules_text_test.moc"
