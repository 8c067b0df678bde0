#include "editor/document/recipe_book.h"
#include "editor/document/templates.h"
#include "editor/sketch/sentence_map.h"
#include "editor/sketch/term_edits.h"
#include "editor/sketch/variations.h"
#include "editor/trial/stage.h"
#include "editor/trial/trial.h"
#include "engine/pack/editing.h"
#include "engine/pack_io/pack_source.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

namespace hexwright::test {

class RecipesTest : public QObject {
    Q_OBJECT

    const PackSource empty_{newPackText(PackKind::AddOn), standardDefinitions()};

    [[nodiscard]] Sketch sketchFor(const Recipe& recipe, AbilityHost host) const {
        return sketchFrom(knownTo(empty_.pack()), *recipe.source, recipe.ability->id, host);
    }

    [[nodiscard]] Sketch sketchFor(std::string_view id) const {
        const Recipe& recipe = *std::ranges::find(recipes(), id, [](const Recipe& one) { return one.ability->id; });
        return sketchFor(recipe, recipe.hosts.front());
    }

    // As a pack's text that is read again, with the ability on a tile that suits it.
    [[nodiscard]] QString problemsInAPack(const Sketch& sketch) const {
        Pack pack = empty_.pack();
        const std::string id = sketch.putInto(pack);
        Tile tile{.id = "carrier", .toughness = 1};
        if (sketch.host == AbilityHost::Action || sketch.host == AbilityHost::Foundation) {
            tile = {.id = "carrier",
                    .type = sketch.host == AbilityHost::Action ? TileType::Instant : TileType::Foundation};
        }
        tile.edges.front().link = sketch.host == AbilityHost::Granted;
        const Pack around = sketchOf(pack, id, false, sketch.host).packAround(tile);
        pack.tiles.push_back(around.tiles.front());
        pack.tiles.push_back({.id = "coin", .toughness = 1, .otherFace = OtherFace{.initiative = {1}}}); // to flip
        pack.playerAbilities = around.playerAbilities;
        const PackSource written(empty_.edited(pack).value().text(), standardDefinitions());
        const bool same = written.pack().definitions.ability(id)->body == pack.definitions.ability(id)->body;
        return messagesOf(written.reading().problems) + (same ? "" : "it reads back as another");
    }

    static Sketch varied(const Sketch& sketch, const QString& address, const QString& name, int sheet = 0) {
        std::vector<Spot> spots = spotsOf(sketch, sheet);
        spots.push_back({{sheet}, Spot::Kind::Addition});
        for (const Spot& spot : spots) {
            for (const Variation& one : addressOf(sketch, spot) == address
                                            ? variationsAt(sketch, spot, Offered::InSentence)
                                            : std::vector<Variation>()) {
                if (one.name == name) {
                    return one.sketch;
                }
            }
        }
        return {};
    }

    static int countOf(const Trial& trial, EventKind kind) {
        int count = 0;
        for (const Act& act : trial.acts) {
            count += static_cast<int>(std::ranges::count(eventsOf(act), kind, &Event::kind));
        }
        return count;
    }

private slots:
    void thereAreRecipesForEveryPurposeAndEveryCarrier() {
        QVERIFY(recipes().size() >= 40);
        for (const Purpose purpose : allPurposes) {
            QVERIFY(std::ranges::count(recipes(), purpose, &Recipe::purpose) >= 6);
        }
        for (int host = 0; host <= static_cast<int>(AbilityHost::Granted); ++host) {
            const auto suits = [&](const Recipe& one) { return std::ranges::count(one.hosts, AbilityHost(host)) > 0; };
            QVERIFY(std::ranges::count_if(recipes(), suits) >= 5);
        }
    }

    void everyRecipeIsSoundAndIsSeenAtWork_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(recipes()); ++index) {
            QTest::newRow(recipes()[index].ability->id.c_str()) << index;
        }
    }

    void everyRecipeIsSoundAndIsSeenAtWork() {
        QFETCH(int, index);
        const Recipe& recipe = recipes()[index];
        QVERIFY(!isUntranslated(recipe.ability->name) && !recipe.ability->icon.empty());
        for (const AbilityHost host : recipe.hosts) {
            const QByteArray carrier = "carrier " + QByteArray::number(static_cast<int>(host));
            const Sketch sketch = sketchFor(recipe, host);
            QCOMPARE(problemsInAPack(sketch), QString());
            const Trial trial = tryOut(sketch).value();
            QVERIFY2(trial.showing == Trial::Showing::All && trial.reach.any(), carrier);
            // More than that it was used: something is hit, moved, marked or drawn, or is refused.
            using enum EventKind;
            const auto happens = [&](EventKind kind) { return countOf(trial, kind) > 0; };
            QVERIFY2(trial.prevented ||
                         std::ranges::any_of(std::array{Hit, Immune, Held, Healed, Moved, Swapped, Marked, Destroyed,
                                                        Drew, Discarded, Returned, Placed},
                                             happens),
                     carrier);
        }
    }

    void mostPublishedAbilitiesAreSeenAtWorkToo() {
        int tried = 0;
        QStringList unseen;
        std::set<std::string> done;
        for (const PackFile& file : builtInPacks()) {
            const auto tryEach = [&](const std::vector<Mention>& mentions, AbilityHost host) {
                for (const Mention& mention : mentions) {
                    if (!mention.id.empty() && done.insert(mention.id).second) {
                        ++tried;
                        const Trial trial = tryOut(sketchOf(*file.pack, mention.id, false, host)).value();
                        unseen << (trial.showing == Trial::Showing::Nothing ? QString::fromStdString(mention.id) : "");
                    }
                }
            };
            for (const Tile& tile : file.pack->tiles) {
                tryEach(tile.abilities, isUnit(tile.type) ? AbilityHost::Unit : AbilityHost::Foundation);
                tryEach({tile.action}, file.pack->enters == Entry::Card ? AbilityHost::Player : AbilityHost::Action);
                tryEach(tile.grants.abilities, AbilityHost::Granted);
                tryEach(tile.edges.front().abilities, AbilityHost::Edge);
            }
        }
        unseen.removeAll("");
        QVERIFY2(unseen.size() * 4 < tried, qPrintable(unseen.join(' ')));
    }

    // A menu builds sketches that no file would hold, and the sentences and the board must stand them.
    void anyChainOfChoicesCanBeToldAndTried() {
        Random random(16);
        int played = 0;
        for (int round = 0; round < 10; ++round) {
            const Recipe& recipe = recipes()[random.below(static_cast<int>(recipes().size()))];
            Sketch sketch = sketchFor(recipe, recipe.hosts.back());
            for (int edit = 0; edit < 8; ++edit) {
                const int sheet = sketch.sheetsInUse().back() * random.below(2);
                std::vector<Spot> spots = spotsOf(sketch, sheet);
                spots.push_back({{sheet}, Spot::Kind::Addition});
                const Spot spot = spots[random.below(static_cast<int>(spots.size()))];
                const auto all = variationsAt(sketch, spot, Offered::InSentence);
                sketch = all.at(random.below(static_cast<int>(all.size()))).sketch;
                QCOMPARE(problemsInAPack(sketch), QString());
            }
            QVERIFY(!mapSentence(sketch, 0).pieces.empty());
            played += tryOut(sketch) ? 1 : 0;
        }
        QCOMPARE(played, 10);
    }

    void anAbilityThatCanDoNothingIsNotSaidToWork() {
        Sketch sketch = sketchFor("potshot");
        sketch = varied(sketch, "target.noun", "implant");
        QCOMPARE(tryOut(sketch)->showing, Trial::Showing::Nothing);
        QCOMPARE(tryOut(varied(sketchFor("slippery"), "do.0.immune", "control"))->showing, Trial::Showing::Nothing);
    }

    void thePoisonSpreadsTheBurrowerReturnsAndTheEnemiesSwap() {
        QCOMPARE(tryOut(sketchFor("spreading-poison"))->acts.back().state().board.markers.size(), 2);

        const Trial burrow = tryOut(sketchFor("burrow")).value();
        const Board& after = burrow.acts.back().state().board;
        QCOMPARE(countOf(burrow, EventKind::Returned), 1);
        QCOMPARE(after.owned[ownSeat].size(), burrow.opening.board.owned[ownSeat].size());
        QVERIFY(!after.occupied.has(centreCell));

        const Trial swap = tryOut(sketchFor("swap-enemies")).value();
        const Board& before = swap.opening.board;
        QCOMPARE(swap.reach, before.owned[enemySeat] - before.with(Feature::Hq));
        for (const Cell cell : swap.reach) {
            QVERIFY(swap.acts.back().state().board.units[cell].tile != before.units[cell].tile);
            QCOMPARE(CellSet(swap.acts.back().state().board.cellOf(before.units[cell].id)), swap.reach - cell);
        }
    }

    void theLitCellsFollowTheReach() {
        const Sketch near = varied(sketchFor("whirlwind"), "target.side", "any");
        QCOMPARE(tryOut(near)->reach, around(centreCell));
        QCOMPARE(tryOut(varied(near, "target.reach", "line"))->reach, linesFrom(centreCell, Directions::all()));
        QCOMPARE(tryOut(varied(near, "target.reach", "edge"))->reach, CellSet(neighbour(centreCell, Direction::North)));
    }

    void aSentenceIsWholeAndItsMainPartsAreControls() {
        for (const Language language : allLanguages) {
            const LanguageScope scope(language);
            int spoken = 0;
            int unspoken = 0;
            for (const Recipe& recipe : recipes()) {
                const Sketch sketch = sketchFor(recipe, recipe.hosts.front());
                for (const int sheet : sketch.sheetsInUse()) {
                    const SentenceMap map = mapSentence(sketch, sheet);
                    QString text;
                    for (const SentenceMap::Piece& piece : map.pieces) {
                        text += (piece.spaced ? " " : "") + piece.text;
                        spoken += piece.spot ? 1 : 0;
                    }
                    QCOMPARE(text, sketch.sentence(sheet));
                    const auto isImplied = [](const Spot& spot) {
                        return spot.key == Word::When || spot.key == Word::Reach;
                    };
                    unspoken += static_cast<int>(map.unspoken.size() - std::ranges::count_if(map.unspoken, isImplied));
                }
            }
            QVERIFY2(spoken > 4 * unspoken, qPrintable(QString("%1 to %2").arg(spoken).arg(unspoken)));
        }
    }

    void aNumberInTheSentenceIsThatNumbersControl() {
        const Sketch sketch = varied(varied(sketchFor("supplies"), "do.0.draw", "2"), "cost.health", "7");
        for (const Language language : allLanguages) {
            const LanguageScope scope(language);
            QMap<QString, QString> words;
            for (const SentenceMap::Piece& piece : mapSentence(sketch, 0).pieces) {
                words[piece.spot ? addressOf(sketch, *piece.spot) : QString()] = piece.text;
            }
            QVERIFY(words["do.0.draw"].contains('2') && words["cost.health"].contains('7'));
        }
    }

    void eachStepOfSeveralHasItsOwnControls() {
        Sketch sketch = varied(sketchFor("ambush"), "target.choose", "all");
        sketch = varied(varied(sketch, "add", "do-push"), "add", "do-heal");
        const auto controls = [](const Sketch& shown) {
            QStringList all;
            for (const SentenceMap::Piece& piece : mapSentence(shown, 0).pieces) {
                all << (piece.spot ? addressOf(shown, *piece.spot) + "=" + piece.text : QString());
            }
            return all.filter(QRegularExpression("^target|aim=")).join('|');
        };
        const QString first = "target.choose=each|target.reach=adjacent|target.side=enemy|target.noun=unit|"
                              "do.1.aim=each of them";
        QCOMPARE(controls(sketch), first + "|do.2.aim=each of them");
        const Sketch aimed = varied(sketch, "do.2.verb", "add-target");
        QVERIFY(aimed.sentence(0).contains("heal 1 wound of one adjacent friendly unit. If there is no enemy unit"));
        QCOMPARE(controls(aimed), first);
        const LanguageScope polish(Language::Polish);
        QCOMPARE(controls(aimed), "target.choose=każdej|target.reach=sąsiedniej|target.side=wrogiej|"
                                  "target.noun=jednostce|do.1.aim=każdą z nich");
    }

    void anAddedStepsTargetIsItsOwnControl_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("polish");
        const auto row = [](const char* id, const char* verb, const char* english, const char* polish) {
            QTest::addRow("%s %s", id, verb) << id << verb << english << polish;
        };
        row("ambush", "push", "it|the chosen unit", "jej|wybraną jednostkę");
        row("ambush", "mark", "it|it", "jej|na niej");
        row("ambush", "melee", "the chosen unit|the chosen unit", "wybranej jednostce|wybrana jednostka");
        row("potshot", "turn", "it|it", "jej|ją");
        row("regeneration", "wound", "this unit|it", "tej jednostki|jej");
        row("harpoon", "wound", "the chosen unit|the chosen unit", "wybraną jednostkę|wybranej jednostce");
        row("spreading-poison", "turn", "|the wounded unit", "|zranioną jednostkę");
    }

    void anAddedStepsTargetIsItsOwnControl() {
        QFETCH(QString, id);
        QFETCH(QString, verb);
        QFETCH(QString, english);
        QFETCH(QString, polish);
        const Sketch sketch = varied(sketchFor(id.toStdString()), "add", "do-" + verb);
        const auto aims = [&] {
            QMap<QString, QString> words;
            for (const SentenceMap::Piece& piece : mapSentence(sketch, 0).pieces) {
                words[piece.spot ? addressOf(sketch, *piece.spot) : QString()] = piece.text;
            }
            return words["do.0.aim"] + "|" + words["do.1.aim"];
        };
        QCOMPARE(aims(), english);
        const LanguageScope scope(Language::Polish);
        QCOMPARE(aims(), polish);
    }

    void everyWordOfATargetOffersTheOtherTargets() {
        const Sketch sketch = varied(sketchFor("regeneration"), "add", "do-push");
        const QString whom = "whom-" + QString::number(static_cast<int>(Whom::AnyEnemy));
        for (const QString word : {"choose", "reach", "side", "noun"}) {
            const Sketch aimed = varied(sketch, "do.1.target." + word, whom);
            QVERIFY2(!aimed.sheets.empty() && aimed.sentence(0).contains("push one enemy unit other than an HQ"),
                     qPrintable(word));
        }
    }

    void aPullIsGivenATargetThatHasRoom() {
        QVERIFY(!varied(sketchFor("ambush"), "do.0.verb", "pull").sentence(0).contains("adjacent"));
        QVERIFY(varied(sketchFor("harpoon"), "target.reach", "adjacent").sheets.empty());
    }

    void noConditionAsksWhetherTheVictimIsThere() {
        const Sketch asking = varied(varied(sketchFor("spoils"), "add", "add-if"), "if.0.reach", "other");
        QVERIFY(!asking.sheets.empty());
        QVERIFY(varied(asking, "if.0.side", "remove").sheets.empty());
    }

    void noMenuHasTwoEntriesOfOneLabel() {
        const LanguageScope polish(Language::Polish);
        const Sketch sketch = varied(sketchFor("potshot"), "do.0.verb", "mark");
        for (const Spot& spot : spotsOf(sketch, 0)) {
            QStringList labels;
            std::ranges::transform(variationsAt(sketch, spot, Offered::InSentence), std::back_inserter(labels),
                                   &Variation::label);
            QVERIFY2(labels.removeDuplicates() == 0, qPrintable(addressOf(sketch, spot)));
        }
    }

    void aMarkerSaysThatNetsDoNotStopIt() {
        QVERIFY(sketchFor("spreading-poison").sentence(1).contains("Nets do not stop this."));
    }

    void aCardMayWaitForAnyMoment() {
        const Pack& cards = *builtInPack("tactic-cards")->pack;
        for (const Tile& card : cards.tiles) {
            const Sketch sketch = sketchOf(cards, card.action.id, false, AbilityHost::Action);
            QCOMPARE(messagesOf(sketch.problems()), QString());
            QVERIFY(tryOut(sketch).has_value());
        }
        QCOMPARE(tryOut(sketchOf(cards, "medic-card", false, AbilityHost::Action))->showing, Trial::Showing::All);
        QVERIFY(!varied(sketchOf(cards, "base", false, AbilityHost::Action), "when", "battle-start").sheets.empty());
    }

    void allThatASentenceOffersIsValidInAPack_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"parting-blow", "slowing-aura", "spike-pit"}) {
            QTest::newRow(id) << id;
        }
    }

    void allThatASentenceOffersIsValidInAPack() {
        QFETCH(QString, id);
        const Sketch sketch = sketchFor(id.toStdString());
        std::vector<Spot> spots = spotsOf(sketch, 0);
        spots.push_back({{}, Spot::Kind::Addition});
        int offered = 0;
        for (const Spot& spot : spots) {
            for (const Variation& one : variationsAt(sketch, spot, Offered::InSentence)) {
                ++offered;
                const QString problems = problemsInAPack(one.sketch);
                QVERIFY2(problems.isEmpty() && !one.heading.isEmpty() && !one.label.isEmpty() && !one.help.isEmpty(),
                         qPrintable(addressOf(sketch, spot) + " " + one.name + ": " + problems));
            }
        }
        QVERIFY(offered > 150);
    }

    void whatCannotWorkIsNotOffered() {
        const Sketch sketch = sketchFor("ambush");
        QVERIFY(varied(sketch, "do.0.verb", "reflect").sheets.empty());
        QVERIFY(varied(sketch, "target.reach", "other").sheets.empty());
        QVERIFY(varied(sketch, "when", "always").sheets.empty());
        QVERIFY(!varied(varied(sketch, "when", "hit"), "do.0.verb", "reflect").sheets.empty());
    }

    void aChangeBringsWhatItNeedsAndDropsWhatItLeavesIdle() {
        const Term swapped = varied(sketchFor("potshot"), "do.0.verb", "exchange").main().definition.body;
        QCOMPARE(swapped.find(Word::Target)->numberOf(Word::Choose), 2);
        QVERIFY(varied(sketchFor("ambush"), "when", "phase").main().definition.body.has(Word::Phase));
        const Term standing = varied(sketchFor("war-cry"), "when", "always").main().definition.body;
        QVERIFY(!standing.partsOf(Word::Do).front().has(Word::StepUntil));
    }

    void aRecipesMarkerIsSharedOrKeptApart() {
        Pack pack = empty_.pack();
        const Recipe& recipe = *std::ranges::find(recipes(), Purpose::Markers, &Recipe::purpose);
        const auto add = [&] {
            return sketchFrom(knownTo(pack), *recipe.source, recipe.ability->id, AbilityHost::Unit).putInto(pack);
        };
        const std::string first = add();
        QVERIFY(add() != first);
        QCOMPARE(pack.definitions.markers.size(), 1U);
        pack.definitions.markers.front().body.parts.front().number = 9;
        add();
        QCOMPARE(pack.definitions.markers.size(), 2U);
        QCOMPARE(pack.definitions.markers.front().body.numberOf(Word::MarkerSupply), 9);
    }

    void aChangedStandardMarkerBecomesThePacksOwn() {
        Pack pack = empty_.pack();
        const Sketch sketch = sketchOf(pack, "venom", false, AbilityHost::Unit);
        QCOMPARE(sketch.putInto(pack), "venom");
        QVERIFY(pack.definitions.abilities.empty() && pack.definitions.markers.empty());
        const std::string id = varied(sketch, "do.0.wound", "2", 1).putInto(pack);
        QVERIFY(id != "venom");
        QCOMPARE(pack.definitions.ability(id)->body.partsOf(Word::Do)[0].partsOf(Word::DoMark)[0].name,
                 pack.definitions.markers.at(0).id);
    }
};

HEXWRIGHT_TEST(RecipesTest);

} // namespace hexwright::test

#include "recipes_test.moc"
