#include "app/panels/log_view.h"
#include "editor/abilities/sketch_desk.h"
#include "editor/abilities/variation_menu.h"
#include "editor/document/recipe_book.h"
#include "editor/recipes/word_search.h"
#include "editor/sketch/term_edits.h"
#include "engine/pack_io/term_io.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace hexwright::test {

class ComposerTest : public QObject {
    Q_OBJECT

    // A new add-on's one warrior, with the list of recipes open.
    struct Composing : DesignDesk {
        Composing() {
            TableOptions{.pace = Pace::Instant}.save();
            view.newPack(PackKind::AddOn);
            showTab("forms", 0);
            click("abilities/addAbility");
        }

        void start(const QString& words) const {
            type("search", words);
            click("adapt");
            QApplication::activeModalWidget()->activateWindow();
        }

        void press(const QString& path) const {
            QTest::mouseClick(find(path), Qt::LeftButton);
            QCoreApplication::processEvents();
        }

        void pick(const QString& path, const QString& entry) const {
            find(path)->setFocus();
            click(path);
            find<QAbstractButton>(entry, find<VariationMenu>())->click();
        }

        [[nodiscard]] QStringList offers() const {
            const auto* list = find<QListWidget>("offers");
            QStringList names;
            for (int row = 0; row < list->count(); ++row) {
                names << list->item(row)->text();
            }
            return names;
        }

        [[nodiscard]] static QString focus() { return QApplication::activeModalWidget()->focusWidget()->objectName(); }
        [[nodiscard]] const Term& body() const { return pack().definitions.ability(tile().abilities.at(0).id)->body; }
        [[nodiscard]] QString problems() const { return messagesOf(document().file().problems); }
    };

private slots:
    void plainWordsOfEitherLanguageFindARecipe_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("among");
        QTest::newRow("poison") << "poison"
                                << "Spreading Poison" << 1;
        QTest::newRow("published") << "poison"
                                   << "Venom" << 8;
        QTest::newRow("a phrase") << "a poison that spreads"
                                  << "Spreading Poison" << 1;
        QTest::newRow("another ending") << "truciznę"
                                        << "Spreading Poison" << 1;
        QTest::newRow("burrows") << "a unit that burrows"
                                 << "Burrow" << 1;
        QTest::newRow("zakopuje") << "zakopuje się"
                                  << "Burrow" << 1;
        QTest::newRow("swap") << "swap"
                              << "Swap Two Enemies" << 1;
        QTest::newRow("zamień") << "zamień"
                                << "Swap Two Enemies" << 1;
        QTest::newRow("no accent") << "zamien wrogow"
                                   << "Swap Two Enemies" << 1;
        QTest::newRow("begun") << "telep"
                               << "Teleport" << 1;
    }

    void plainWordsOfEitherLanguageFindARecipe() {
        QFETCH(QString, words);
        QFETCH(QString, name);
        QFETCH(int, among);
        const Composing desk;
        desk.find<QLineEdit>("search")->setText(words);
        QVERIFY2(desk.offers().mid(0, among).contains(name), qPrintable(desk.offers().join(", ")));
        QVERIFY(desk.offers().size() < 40);
    }

    void whatTheWordsNameComesBeforeWhatMentionsThem() {
        WordSearch search;
        search.add({"Parting Shot", "Ostatni Strzał"}, "", "When it is destroyed, it wounds an enemy.");
        search.add({"Ram", "Taran"}, "knock enemy", "Push an adjacent enemy back.");
        search.add({"Push Back Twice", "Dwa Odepchnięcia"}, "", "");
        search.add({"Push Back", "Odepchnięcie"}, "", "");
        search.add({"Enemy Lines", "Za Linią Wroga"}, "", "");
        search.add({"Net", "Sieć"}, "", "An enemy stops.");
        QCOMPARE(search.find("push back"), (std::vector{3, 2, 1}));
        QCOMPARE(search.find("odepchnięcie"), (std::vector{3, 2, 1}));
        QCOMPARE(search.find("push enemy").at(2), 1);
    }

    void everyRecipeIsFoundFirstByItsName() {
        const Composing desk;
        for (const Recipe& recipe : recipes()) {
            const QString name = nameOf(*recipe.ability);
            if (std::ranges::count(recipe.hosts, AbilityHost::Unit) > 0) {
                desk.find<QLineEdit>("search")->setText(name);
                QCOMPARE(desk.offers().value(0), name);
            }
        }
    }

    void theLogSaysWhatItIsForUntilTheAbilityIsTried() {
        const Composing desk;
        desk.start("regeneration");
        const auto* log = desk.find<LogView>();
        QTRY_COMPARE(log->count(), 1);
        QVERIFY(log->item(0)->text().startsWith("Choose Try"));
        QVERIFY(log->visualItemRect(log->item(0)).height() >= log->fontMetrics().height());
        desk.click("try");
        QVERIFY(log->findItems("Choose Try", Qt::MatchContains).isEmpty());
        QCOMPARE(log->findItems("Trial unit (c3) recovers from 1 wound.", Qt::MatchContains).size(), 1);
    }

    void aSearchThatFindsNothingOffersNothingToTake() {
        const Composing desk;
        desk.find<QLineEdit>("search")->setText("qqqq");
        QVERIFY(desk.offers().isEmpty() && !desk.find("use")->isEnabled() && !desk.find("adapt")->isEnabled());
    }

    void aRecipeIsTriedAndTakenWithItsMarker() {
        const Composing desk;
        desk.find<QLineEdit>("search")->setText("poison");
        desk.click("try");
        QVERIFY(desk.find<LogView>()->findItems("Plague", Qt::MatchContains).size() >= 2);
        QCOMPARE(desk.find<BoardView>()->picture().state.board.markers.size(), 2);
        desk.click("use");
        QCOMPARE(desk.tile().abilities, std::vector<Mention>{{"spreading-poison"}});
        QVERIFY(desk.pack().definitions.marker("plague") != nullptr);
        QCOMPARE(desk.problems(), QString());
        QCOMPARE(desk.document().undoStack().count(), 1);
    }

    // Its log looks back to before the first action.
    void anAbilityThatTakesUnitsOverIsTried() {
        const Composing desk;
        for (const char* name : {"takeover", "control"}) {
            desk.find<QLineEdit>("search")->setText(name);
            QTRY_VERIFY(desk.find("try")->isEnabled());
            desk.click("try");
            const auto* log = desk.find<LogView>();
            QVERIFY(log->count() > 1 && log->findItems("Choose Try", Qt::MatchContains).isEmpty());
        }
    }

    void aBanIsShownByWhatItPrevents() {
        const Composing desk;
        desk.find<QLineEdit>("search")->setText("jammer");
        desk.click("try");
        QCOMPARE(desk.find<LogView>()->findItems("forbids playing instants", Qt::MatchContains).size(), 1);
    }

    void theSentenceIsEditedAndTheBoardFollows() {
        const Composing desk;
        desk.start("ambush");
        desk.type("name/en", "Last Gift");
        const QString english = desk.find("sentence")->accessibleName();
        const QString polish = desk.find<QLabel>("translation")->text();
        desk.pick("sentence/when", "destroyed");
        desk.pick("sentence/do.0.wound", "2");
        QCOMPARE(desk.focus(), "do.0.wound");
        QVERIFY(english != polish && desk.find("sentence")->accessibleName() != english &&
                desk.find<QLabel>("translation")->text() != polish);
        const Cell far = *cellNamed("c5");
        QTRY_VERIFY(desk.find<BoardView>()->picture().lit.any());
        QVERIFY(!desk.find<BoardView>()->picture().lit.has(far));
        desk.pick("sentence/target.reach", "line");
        QTRY_VERIFY(desk.find<BoardView>()->picture().lit.has(far));
        desk.pick("sentence/add", "do-push");
        desk.click("done");
        QVERIFY2(desk.text().contains("    when: destroyed\n    target: {reach: line, side: enemy, choose: 1}\n"
                                      "    do:\n      - {wound: 2}\n      - push\n"),
                 qPrintable(desk.text()));
        QCOMPARE(desk.tile().abilities, std::vector<Mention>{{"last-gift"}});
        QCOMPARE(desk.document().undoStack().count(), 1);
    }

    void aWordingIsQuestionedWhenItsRuleChanges() {
        const Composing desk;
        desk.start("ambush");
        desk.click("ownText");
        desk.find<QPlainTextEdit>("wording/en")->setPlainText("Bites as it arrives.");
        QVERIFY(desk.look("oldWording") == nullptr);
        desk.pick("sentence/do.0.wound", "2");
        QVERIFY(desk.look("oldWording") != nullptr);
        desk.click("oldWording/fits");
        QVERIFY(desk.look("oldWording") == nullptr);
        desk.click("done");
        QCOMPARE(tileRules(desk.pack(), desk.tile()).filter("Ambush"), QStringList("Ambush: Bites as it arrives."));
        QCOMPARE(desk.problems(), QString());
    }

    void aWordingGrowsOldWithItsMarkerWhicheverOfThemIsOpen() {
        for (const bool marker : {false, true}) {
            Pack pack = *packFrom("format: 1\nid: a\nkind: add-on\nmarkers: {rot: {do: {initiative: -1}}}\n"
                                  "abilities: {dig: {when: turn, do: {mark: rot}, wording: It slows.}}\n"
                                  "tiles: [{id: mole, type: warrior, abilities: [dig]}]");
            SketchDesk desk(sketchOf(pack, marker ? "rot" : "dig", marker, AbilityHost::Unit), {});
            desk.edit([](Sketch& sketch) { eraseKey(sketch.sheets.back().definition.body, Word::Do); });
            desk.sketch().putInto(pack);
            QVERIFY(pack.definitions.ability("dig")->wordingIsOld());
        }
    }

    void aBuiltInWordingGoesWithItsRule() {
        SketchDesk desk(sketchOf({}, "shadow", false, AbilityHost::Unit), {});
        desk.edit([](Sketch& sketch) { sketch.sheets[0].definition.icon = "owl"; });
        QVERIFY(!desk.sheet(0).definition.wording.empty());
        desk.edit([](Sketch& sketch) { eraseKey(sketch.sheets[0].definition.body, Word::Target); });
        QVERIFY(desk.sheet(0).definition.wording.empty());
    }

    void aMenuExplainsTheEntryThatTheKeysReach() {
        const Composing desk;
        desk.start("ambush");
        desk.click("sentence/when");
        const auto* menu = desk.find<VariationMenu>();
        QCOMPARE(desk.find<QLabel>("help", menu)->text(), wordHelp(Word::WhenPlaced));
        QTest::keyClick(menu->focusWidget(), Qt::Key_Down);
        QCOMPARE(desk.find<QLabel>("help", menu)->text(), wordHelp(Word::WhenMoved));
        const QString promised = desk.find<QLabel>("outcome", menu)->text();
        QTest::keyClick(menu->focusWidget(), Qt::Key_Return);
        QVERIFY(promised.endsWith(desk.find("sentence")->accessibleName()));
    }

    void undoBringsBackARowAndTheFocusStaysPut() {
        const Composing desk;
        desk.start("ambush");
        desk.type("name/en", "Pounce");
        desk.click("fullForm");
        desk.press("form/target.side.remove");
        QVERIFY(desk.look("form/target.side") == nullptr);
        QVERIFY2(desk.focus().startsWith("target."), qPrintable(desk.focus()));
        QTest::keyClick(desk.find("name/en"), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.look("form/target.side") != nullptr);
        QCOMPARE(desk.find<QLineEdit>("name/en")->text(), "Pounce");
        QTest::keyClick(desk.find("name/en"), Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(desk.look("form/target.side") == nullptr);
        desk.pick("form/target.new", "is");
        QCOMPARE(desk.focus(), "target.new");
        for (int i = 0; i < 3; ++i) {
            desk.click("undo");
        }
        QCOMPARE(desk.find<QLineEdit>("name/en")->text(), "Ambush");
        QVERIFY(!desk.find("undo")->isEnabled());
    }

    void stepsAreReorderedAndTheFocusGoesAlong() {
        const Composing desk;
        desk.start("ambush");
        desk.click("fullForm");
        desk.pick("form/do.more", "push");
        desk.pick("form/do.more", "turn");
        desk.press("form/do.2.up");
        QCOMPARE(desk.focus(), "do.1.up");
        desk.press("form/do.1.up");
        desk.find<QSpinBox>("form/do.1.wound")->setValue(3);
        desk.click("done");
        QCOMPARE(emitYaml(termNode(*desk.body().find(Word::Do))), "- turn\n- {wound: 3}\n- push");
    }

    void theFormTakesAnUnsoundWordAndSaysWhy() {
        const Composing desk;
        desk.start("ambush");
        desk.click("fullForm");
        desk.pick("form/do.more", "reflect");
        QVERIFY(desk.find<QLabel>("problems")->text().contains("“Ambush”, “" + wordLabel(Word::DoReflect) + "”"));
        QTRY_VERIFY(!desk.find("try")->isEnabled());
        desk.click("form/do.1.remove");
        QVERIFY(desk.look("problems") == nullptr);
    }

    void anotherRuleIsValidFromTheStart() {
        const Composing desk;
        desk.start("ambush");
        desk.pick("sentence/add", "add-also");
        desk.click("fullForm");
        desk.click("form/also.more");
        QVERIFY(desk.look("problems") == nullptr);
        desk.click("done");
        QCOMPARE(desk.body().partsOf(Word::Also).size(), 2U);
        QCOMPARE(desk.problems(), QString());
    }

    void aNewMarkerIsMadeInPlaceAndCanPutItself() {
        const Composing desk;
        desk.start("ambush");
        desk.pick("sentence/do.0.verb", "mark");
        desk.type("name1/en", "Rot");
        desk.pick("sentence1/do.0.verb", "wound");
        desk.pick("sentence1/add", "do-mark");
        desk.click("sentence1/do.1.mark");
        QCOMPARE(desk.find<QAbstractButton>("marker", desk.find<VariationMenu>())->accessibleName(), "Rot");
        desk.find<VariationMenu>()->close();
        desk.click("done");
        QCOMPARE(desk.body().partsOf(Word::Do)[0].partsOf(Word::DoMark)[0].name, "rot");
        QCOMPARE(desk.pack().definitions.marker("rot")->body.partsOf(Word::Do)[1].partsOf(Word::DoMark)[0].name, "rot");
        QCOMPARE(desk.problems(), QString());
    }

    void aNewNameClearsTheReadyMadeOneInTheOtherLanguage() {
        const Composing desk;
        desk.start("spores");
        const auto polish = [&](const QString& row) { return desk.find<QLineEdit>(row + "/pl")->text(); };
        desk.type("name/en", "Puff");
        desk.type("name1/en", "Rot");
        QCOMPARE(polish("name") + polish("name1"), QString());
        desk.type("name/pl", "Purchawka");
        desk.type("name/en", "Puffball");
        QCOMPARE(polish("name"), "Purchawka");
        desk.pick("sentence/do.0.mark", "new-marker");
        desk.type("name2/en", "Frost");
        QCOMPARE(polish("name2"), QString());
    }

    void cancellingGoesBackToTheSearch() {
        const Composing desk;
        desk.start("ambush");
        desk.click("fullForm");
        QVERIFY(desk.look("form/do.0.remove") != nullptr && desk.look("form/do.0.wound.remove") == nullptr);
        desk.click("cancel");
        QCOMPARE(desk.find<QLineEdit>("search")->text(), "ambush");
        desk.click("use");
        QCOMPARE(desk.tile().abilities.size(), 1U);
    }

    void thePolishLogDeclinesTheTrialsNames() {
        const LanguageScope polish(Language::Polish);
        const Composing desk;
        desk.find<QLineEdit>("search")->setText("zakopuje się");
        desk.click("try");
        QCOMPARE(desk.find<LogView>()->findItems("Twoja strona wystawia jednostkę próbną", Qt::MatchContains).size(),
                 1);
    }

    void aMarkerThatIsNoLongerNamedIsLeftOut() {
        const Composing desk;
        desk.start("spores");
        desk.pick("sentence/do.0.verb", "wound");
        QVERIFY(desk.look("name1") == nullptr);
        desk.click("done");
        QVERIFY(desk.pack().definitions.markers.empty());
    }

    void everyWordThatTheFormAddsReadsBack() {
        Sketch sketch = blankAbility({}, AbilityHost::Unit);
        for (const Group group : {Group::Marker, Group::Step, Group::Selector}) {
            for (const Word word : wordsOf(group)) {
                Problems problems;
                const Term fresh = freshKey(sketch, word);
                const YamlNode written = termNode(fresh);
                QVERIFY2(readTerm(Field("key", &written, {}, problems), word) == fresh && problems.empty(),
                         spelling(word).data());
            }
        }
    }

    void itFitsASmallScreenInPolish() {
        const LanguageScope polish(Language::Polish);
        const Composing desk;
        const auto fits = [](const QWidget* window) {
            return window->minimumSizeHint().width() < 1000 && window->minimumSizeHint().height() < 600;
        };
        QVERIFY(fits(QApplication::activeModalWidget()));
        desk.start("zarodniki");
        desk.click("fullForm");
        desk.click("ownText");
        QVERIFY(fits(QApplication::activeModalWidget()));
        desk.click("sentence/do.0.verb");
        const QSize columns = desk.find<VariationMenu>()->findChild<QScrollArea*>()->widget()->size();
        QVERIFY2(columns.width() < 1320 && columns.height() < 560, qPrintable(QString::number(columns.width())));
    }
};

HEXWRIGHT_TEST(ComposerTest);

} // namespace hexwright::test

#include "composer_test.moc"
