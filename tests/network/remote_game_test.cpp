#include "app/records/game_files.h"
#include "app/remote/remote_games.h"
#include "app/remote/remote_text.h"
#include "app/session/series.h"
#include "editor/files/zip_file.h"
#include "editor/history/playtest_notes.h"
#include "tests/network/tables.h"
#include "tests/support/games.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// By files, so that each test says what arrives, and when.
class RemoteGameTest : public QObject {
    Q_OBJECT

    static constexpr Seat red{0};
    static constexpr Seat blue{1};

    Program host_;
    Program guest_;
    Random random_{1};

    void sitDown(const GameRecord& record = gameFrom(duelText)) {
        host_ = hosting(record, {Route::Kind::Files});
        guest_ = joining(*host_, {"Ben"});
        exchange();
    }

    void exchange() { mailAround({host_.get(), guest_.get()}); }

    void playUntil(const std::function<bool()>& enough) {
        while (!enough() && (actAtRandom(*host_, random_) || actAtRandom(*guest_, random_))) {
            if (!host_->awaitsUser() && !guest_->awaitsUser()) {
                exchange();
            }
        }
        exchange();
    }

    // What a changed program could send under that program's own key.
    static TurnFile signedBy(const RemoteGame& author, const QString& topic, const QByteArray& body) {
        const Journal& keys = author.journal();
        return {{}, {Seal(keys.invitation.secret).close(topic, Signer(keys.seed), 1000, body)}};
    }

    static TurnFile letterOf(const RemoteGame& author, const std::function<void(MemberLetter&)>& change) {
        MemberLetter letter = author.post().own();
        change(letter);
        return signedBy(author, "letter/member/" + author.me(), bodyOf(letter));
    }

private slots:
    void init() { random_ = Random(1); }

    void cleanup() {
        for (Program* program : {&host_, &guest_}) {
            if (*program) {
                RemoteGame::forget(std::move(*program));
            }
        }
    }

    void repeatedLateAndReorderedLettersDoNoHarm() {
        sitDown();
        QList<Sealed> seen;
        while (!host_->match()->finished() || !guest_->match()->finished()) {
            for (const auto& [from, to] : {std::pair(&host_, &guest_), std::pair(&guest_, &host_)}) {
                while (actAtRandom(**from, random_) && random_.below(4) > 0) {
                }
                const QList<Sealed> news = TurnFile::read((*from)->turnFile())->messages;
                TurnFile jumble{{}, random_.below(4) > 0 ? news : QList<Sealed>()};
                seen << news;
                for (int old = 0; old < 4; ++old) {
                    jumble.messages << seen[random_.below(static_cast<int>(seen.size()))];
                }
                random_.shuffle(jumble.messages);
                (*to)->take(jumble);
                if (random_.below(12) == 0) {
                    reopen(*to);
                }
                QVERIFY(!(*to)->halt());
            }
        }
        QVERIFY(historyOf(*host_).size() > 40);
        QCOMPARE(historyOf(*guest_), historyOf(*host_));
        exchange();
        QVERIFY(host_->isSettled() && guest_->isSettled() && host_->journal().done);
        QVERIFY(!mail(*host_, *guest_));
    }

    void aGameGoesOnFromTheMiddleOfABattle() {
        sitDown(gameFrom("players:\n  - {id: red, faction: moloch, hand: [battle], pile: [blocker, blocker]}\n"
                         "  - {id: blue, faction: borgo, pile: [mutant]}\nturn: 5\nprogress: {place: 0}\nboard:\n"
                         "  - {at: c3, player: red, tile: hq}\n  - {at: a1, player: blue, tile: hq}\n"
                         "  - {at: c2, player: blue, tile: mutant}\n  - {at: d2, player: blue, tile: mutant}\n"
                         "  - {at: d1, player: blue, tile: medic, facing: south}\n"));
        Match& match = *host_->match();
        QVERIFY(!match.submit(red, match.decisionNumber(), actionIn(match.record(), "play battle")));
        exchange();
        reopen(host_);
        reopen(guest_);
        QVERIFY(guest_->match()->state().battle.active() && guest_->awaitsUser());
        playUntil([&] { return !guest_->match()->state().battle.active(); });
        QVERIFY(!host_->match()->state().battle.active());
        QCOMPARE(historyOf(*host_), historyOf(*guest_));
    }

    void everyModeTakesPeopleComputersAndSpectators_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("players");
        QTest::newRow("points") << static_cast<int>(Mode::Points) << 3;
        QTest::newRow("teams") << static_cast<int>(Mode::Teams) << 4;
        QTest::newRow("loner") << static_cast<int>(Mode::Loner) << 3;
    }

    void everyModeTakesPeopleComputersAndSpectators() {
        QFETCH(int, mode);
        QFETCH(int, players);
        const auto rules =
            rulebookOf(setupOf({baseFactions().begin(), baseFactions().begin() + players}, static_cast<Mode>(mode)));
        GameRecord record = GameRecord::begin(rules, newGame(*rules));
        record.computers[Seat{3}] = Level::Random;
        host_ = hosting(record, {Route::Kind::Files});
        guest_ = joining(*host_, {"Ben"});
        const Program third = joining(*host_, {"Cyryl"});
        const Program watcher = joining(*host_, {"Dorota", true});
        const std::vector<RemoteGame*> all{host_.get(), guest_.get(), third.get(), watcher.get()};
        mailAround(all);
        const auto hasPlayedEnough = [&] { return watcher->match() && watcher->match()->state().turn.number > 8; };
        QVERIFY(QTest::qWaitFor(
            [&] {
                for (std::size_t i = 0; i < all.size(); ++i) {
                    while (actAtRandom(*all[i], random_)) {
                    }
                    mail(*all[i], *all[(i + 1) % all.size()]);
                }
                return hasPlayedEnough();
            },
            60'000));
        mailAround(all);
        QCOMPARE(historyOf(*watcher), historyOf(*host_));
        QCOMPARE(historyOf(*third), historyOf(*guest_));
        QCOMPARE(watcher->match()->seatHere(), Seat::None);
    }

    void aSeatPlaysOnlyItsOwnDecisions() {
        sitDown();
        const Action first = legalActions(guest_->match()->rules(), guest_->match()->state()).front();
        QCOMPARE(guest_->match()->submit(red, guest_->match()->decisionNumber(), first), Rejection::WrongSeat);
        // A step that would be right, if it were the host's.
        Ledger copy = *guest_->ledger();
        const Step step = copy.write({.action = "place hq c3 north"}, {}).value();
        MemberLetter asHost = host_->post().own();
        asHost.steps = {step};
        const Program watcher = joining(*host_, {"Dorota", true});
        mail(*host_, *watcher);
        watcher->take(signedBy(*guest_, "letter/member/" + host_->me(), bodyOf(asHost)));
        watcher->take(letterOf(*guest_, [&](MemberLetter& letter) { letter.steps = {step}; }));
        QCOMPARE(watcher->ledger()->steps(), 0);
        watcher->take(signedBy(*host_, "letter/member/" + host_->me(), bodyOf(asHost)));
        QCOMPARE(watcher->ledger()->steps(), 1);
    }

    void onlyTheHostSpeaksForTheTable() {
        host_ = hosting(gameFrom(duelText), {Route::Kind::Files});
        guest_ = joining(*host_, {"Ben"});
        QVERIFY(!guest_->take(signedBy(*guest_, "letter/table", bodyOf(*host_->table()))));
        QVERIFY(!guest_->table());
    }

    void aWrongStepStopsBothAndTheirFilesStay_data() {
        QTest::addColumn<QString>("action");
        QTest::newRow("another state") << "place hq a1 north";
        QTest::newRow("an illegal action") << "end";
        QTest::newRow("an action that is only begun") << "place hq";
        QTest::newRow("the referee, unasked") << "referee wound c3";
        QTest::newRow("another's resignation") << "resign red";
    }

    void aWrongStepStopsBothAndTheirFilesStay() {
        QFETCH(QString, action);
        sitDown();
        Match& match = *host_->match();
        match.submit(red, match.decisionNumber(), actionIn(match.record(), "place hq c3 north"));
        exchange();
        host_->take(letterOf(
            *guest_, [&](MemberLetter& letter) { letter.steps = {{.number = 1, .action = action, .hash = "other"}}; }));
        QCOMPARE(host_->halt(), (Halt{Halt::Cause::GamesDiffer, guest_->me()}));
        TurnFile news = TurnFile::read(host_->turnFile()).value();
        news.messages.removeIf([&](const Sealed& sealed) { return sealed.topic.endsWith(guest_->me()); });
        guest_->take(news);
        for (Program* program : {&host_, &guest_}) {
            QVERIFY((*program)->halt() && !actAtRandom(**program, random_));
            reopen(*program);
            QVERIFY((*program)->halt());
            QCOMPARE(loadGame((*program)->journal().savedGame).record->decisions.back().text, "place hq c3 north");
        }
    }

    void aSavedGameThatWasEditedStopsBothAndIsLeftAsItIs() {
        sitDown();
        playUntil([&] { return host_->match()->state().turn.number == 3; });
        guest_->finishSaving();
        const QString path = guest_->journal().savedGame;
        Problems none;
        std::string text = readFile(path, none, 1 << 20).value();
        writeFile(path, text.replace(text.find("tile: hq,"), 9, "tile: hq, rescues: 1,"));
        reopen(guest_);
        exchange();
        QVERIFY(guest_->halt() && host_->halt());
        guest_->finishSaving();
        QCOMPARE(readFile(path, none, 1 << 20), text);
    }

    void aStepThatWasSignedCannotBeTakenBack() {
        sitDown();
        playUntil([&] { return !guest_->post().own().steps.empty(); });
        host_->take(letterOf(*guest_, [](MemberLetter& letter) { letter.steps.clear(); }));
        QVERIFY(host_->halt());
    }

    void programsWhoseRulesDifferSaySoBeforeTheGame_data() {
        QTest::addColumn<bool>("onlyForThesePacks");
        QTest::newRow("for any game") << false;
        QTest::newRow("for these packs") << true;
    }

    void programsWhoseRulesDifferSaySoBeforeTheGame() {
        QFETCH(bool, onlyForThesePacks);
        host_ = hosting(gameFrom(duelText), {Route::Kind::Files});
        guest_ = joining(*host_, {"Ben"});
        mail(*host_, *guest_);
        const auto differ = [&](MemberLetter& letter) {
            (onlyForThesePacks ? letter.proof : letter.rules) += 'x';
            letter.program = "9.0";
        };
        host_->take(letterOf(*guest_, differ));
        QVERIFY(host_->differsInRules(guest_->me()) && !host_->table()->isFull() && !host_->halt());
        guest_->take(letterOf(*host_, differ));
        QVERIFY(RemoteText::halt(*guest_).startsWith("The two programs' rules differ. Ania has Hexwright 9.0"));
    }

    void anUndoNeedsEverybodysAgreement() {
        sitDown();
        playUntil([&] { return host_->match()->state().turn.number == 2; });
        const QStringList before = historyOf(*host_);
        for (const bool agrees : {false, true}) {
            QVERIFY(host_->match()->undo(red));
            exchange();
            QCOMPARE(historyOf(*host_), before);
            QCOMPARE(RemoteText::request(*host_), "You have asked. Still to answer: Ben.");
            QCOMPARE(guest_->match()->proposal(), (Proposal{Wish::Undo, red, blue}));
            QVERIFY(guest_->match()->answerProposal(blue, agrees));
            exchange();
            QVERIFY(!guest_->match()->proposal());
            QCOMPARE(RemoteText::request(*host_), agrees ? "" : "Ben does not agree.");
            QCOMPARE(historyOf(*host_), before.first(before.size() - (agrees ? 1 : 0)));
        }
        playUntil([&] { return host_->match()->state().turn.number == 4; });
        reopen(guest_);
        QCOMPARE(historyOf(*guest_), historyOf(*host_));
    }

    void aGrantThatNobodyAgreedToIsNotTaken() {
        sitDown();
        host_->match()->propose(red, Aid::Hints);
        exchange();
        Members agreeing = host_->post().members();
        agreeing[guest_->me()].votes = {{host_->me(), 0, true}};
        const Step step = Ledger(*host_->ledger()).write({.asker = host_->me()}, agreeing).value();
        guest_->take(letterOf(*host_, [&](MemberLetter& letter) { letter.steps = {step}; }));
        QVERIFY(!guest_->match()->record().allows(Aid::Hints));
    }

    void hintsAndTheRefereeAreOffUntilAllAgree() {
        sitDown();
        playUntil([&] { return host_->match()->state().turn.number == 1; });
        QVERIFY(!host_->match()->mayTakeHint(red) && !host_->match()->mayReferee(red));
        for (const Aid aid : {Aid::Hints, Aid::Referee}) {
            QVERIFY(guest_->match()->propose(blue, aid));
            exchange();
            QVERIFY(host_->match()->answerProposal(red, true));
            exchange();
            QVERIFY(host_->match()->record().allows(aid) && guest_->match()->record().allows(aid));
        }
        Match& match = *host_->match();
        QVERIFY(!match.submit(red, match.decisionNumber(), match.refereeActionsFor(red).front()));
        exchange();
        QVERIFY(historyOf(*guest_).last().startsWith("referee"));
    }

    void aResignationThatCrossesAMoveStillHolds() {
        sitDown();
        playUntil([&] { return host_->match()->state().turn.number == 3; });
        QVERIFY(guest_->match()->resign(blue));
        QVERIFY(actAtRandom(*host_, random_));
        exchange();
        QCOMPARE(historyOf(*guest_).last(), "resign blue");
        QCOMPARE(historyOf(*guest_), historyOf(*host_));
    }

    void theClockTravelsAndOnlyItsOwnerCallsTime() {
        sitDown(gameFrom(std::string(duelText) + "table: {clock: {seconds: 60}}\n"));
        for (Program* program : {&host_, &guest_}) {
            (*program)->match()->setClockStopped(false);
        }
        guest_->match()->passTime(70'000);
        host_->match()->passTime(20'000);
        actAtRandom(*host_, random_);
        exchange();
        QCOMPARE((guest_->match()->record().clock.left[red] + 9999) / 10'000, 4);
        guest_->match()->passTime(70'000);
        exchange();
        QCOMPARE(historyOf(*host_).last(), "out-of-time blue");
    }

    void aMatchsNextGameSwapsTheSeatsAndHasItsOwnFile() {
        sitDown(gameFrom(std::string(duelText) + "table: {match: {games: 3}}\n"));
        host_->match()->resign(red);
        exchange();
        const QString first = guest_->journal().savedGame;
        guest_->ask(Wish::Again, blue);
        exchange();
        QVERIFY(host_->match()->answerProposal(red, true));
        exchange();
        QCOMPARE(guest_->match()->seatHere(), red);
        QCOMPARE(host_->match()->record().people[red].name, "Ben");
        playUntil([&] { return host_->match()->state().turn.number == 2; });
        reopen(guest_);
        QCOMPARE(historyOf(*guest_), historyOf(*host_));
        QCOMPARE(loadGame(first).record->decisions.back().text, "resign red");
        QCOMPARE(loadGame(guest_->journal().savedGame).record->series.wins[red], 1);
    }

    void aGuestBringsAFactionAndGetsTheHostsPictures() {
        const PackFolder anias;
        const PackFolder bens;
        const PackFile rats = picturedFaction(anias, "rats", 3, 300'000);
        const PackFile own = picturedFaction(bens, "rats", 2, 1000); // another pack of the same id
        Setup setup = setupOf({"borgo", "moloch"});
        setup.players[0].faction = rats.pack;
        const auto rules = rulebookOf(setup);
        host_ = hosting(GameRecord::begin(rules, newGame(*rules)), {Route::Kind::Files}, {rats}, true);
        guest_ = joining(*host_, {"Ben"});
        QVERIFY(!host_->mayStart());
        mail(*host_, *guest_);
        QVERIFY(!guest_->choose(own));
        reopen(host_);
        mail(*guest_, *host_);
        QVERIFY(host_->mayStart());
        host_->start();
        exchange();
        QCOMPARE(guest_->match()->rules().player(blue).faction->tiles.size(), 3U);
        const auto pictureAt = [](RemoteGame& game, Seat seat, const char* name) {
            QFile file(game.folders().of(*game.match()->rules().player(seat).faction) + '/' + name);
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        QTRY_COMPARE(pictureAt(*guest_, red, "art/2.png"), anias.read("art/2.png"));
        QTRY_COMPARE(pictureAt(*host_, blue, "art/1.png"), bens.read("art/1.png"));
        exchange();
        QVERIFY(host_->turnFile().size() < 50'000);

        // Keeping it replaces nothing.
        bens.write("packs/rats/rats.yaml", "mine");
        QString refusal;
        const auto kept = guest_->shelf().keep(guest_->receivedPacks().at(0).first, bens.filePath("packs"), refusal);
        QCOMPARE(kept, bens.filePath("packs/rats-2/rats.yaml"));
        QCOMPARE(bens.read("packs/rats/rats.yaml"), "mine");
        QCOMPARE(bens.read("packs/rats-2/rats.yaml"), anias.read("rats.yaml"));
        QCOMPARE(bens.read("packs/rats-2/art/0.png"), anias.read("art/0.png"));

        QVERIFY(guest_->sendNote(guest_->receivedPacks().at(0).second, "rat-1", 0, "Too strong"));
        QVERIFY(!guest_->sendNote(own, "rat-1", 0, "Mine"));
        exchange();
        reopen(host_);
        const std::vector<PlaytestNote> notes = PlaytestNotes(rats.path).all();
        QCOMPARE(notes.size(), 1U);
        QCOMPARE(notes[0].text + QString::fromStdString(notes[0].tile), "Ben: Too strongrat-1");

        const QString folder = guest_->journal().folder();
        const QString saved = guest_->journal().savedGame;
        guest_->leave();
        RemoteGame::forget(std::move(guest_));
        QVERIFY(!QFileInfo::exists(folder) && loadGame(saved).record);
    }

    void aDraftIsNeverSavedAsTheGame() {
        host_ = hosting(gameFrom(duelText), {Route::Kind::Files}, {}, true);
        guest_ = joining(*host_, {"Ben"});
        exchange();
        guest_->choose(*builtInPack("outpost"));
        mail(*guest_, *host_);
        host_->start();
        TurnFile lettersFirst = TurnFile::read(host_->turnFile()).value();
        lettersFirst.messages.removeIf([](const Sealed& sealed) { return sealed.topic.startsWith(pieceTopics); });
        guest_->take(lettersFirst);
        reopen(guest_);
        exchange();
        QVERIFY(guest_->match() && !guest_->halt());
    }

    void aFactionWithErrorsIsRefusedAndTheGameStaysAsItWas() {
        host_ = hosting(gameFrom(duelText), {Route::Kind::Files}, {}, true);
        guest_ = joining(*host_, {"Ben"});
        exchange();
        const PackFolder folder;
        guest_->choose(loadPackFile(folder.write("a.yaml", "format: 1\nid: a\ntiles: [{id: b, type: warior}]\n")));
        exchange();
        QVERIFY(guest_->table()->seats[1].choiceRefused);
        QCOMPARE(guest_->record()->rules->player(blue).faction->id, "moloch");
        guest_->choose(*builtInPack("outpost"));
        exchange();
        QCOMPARE(guest_->record()->rules->player(blue).faction->id, "outpost");
        host_->turnAway(guest_->me());
        exchange();
        QVERIFY(!guest_->table()->isFull());
    }

    void onlyPicturesInsideAPacksFolderAreSent() {
        const PackFolder folder;
        folder.write("pack/diary.png", "a secret");
        const PackFile outside = picturedFaction(folder, "outside", 1, 100);
        QVERIFY(onWindows || folder.link(folder.filePath("art/0.png"), "pack/link.png"));
        const PackFile nosy = loadPackFile(folder.write(
            "pack/a.yaml",
            "format: 1\nid: a\nback: {picture: link.png}\ntiles: [{id: hq, type: hq, picture: diary.png}]\n"));
        host_ = hosting(gameFrom(duelText), {Route::Kind::Files}, {nosy, outside});
        QCOMPARE(host_->table()->parcels[0].pictures, BlobRef());
        QVERIFY(host_->table()->parcels[1].pictures.size > 0);
    }

    void aSavedGameHoldsNoSecret() {
        const Route route{Route::Kind::Files, {}, 0, false, "club", "hunter2"};
        host_ = hosting(gameFrom(duelText), route);
        host_->finishSaving();
        const Journal& journal = host_->journal();
        Problems none;
        const QByteArray text = QByteArray::fromStdString(readFile(journal.savedGame, none, 1 << 20).value());
        for (const QByteArray& secret : {journal.invitation.link().toUtf8().mid(17, 30), QByteArray("hunter2"),
                                         journal.seed.toBase64(), journal.invitation.secret.toHex()}) {
            QVERIFY(!text.contains(secret));
        }
        QCOMPARE(loadGame(journal.savedGame).remote, host_->me());
        // On Windows the user's whole folder is private.
        QVERIFY(onWindows || !QFileInfo(QFileInfo(journal.folder()).path()).permission(QFile::ExeOther));
        QString refusal;
        QVERIFY(!RemoteGame::open(host_->me(), refusal) && refusal.contains("another window"));
    }

    void nothingLeavesThatCouldNotBeKept() {
        sitDown();
        const QString path = host_->journal().folder() + "/table.json";
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        actAtRandom(*host_, random_);
        exchange();
        QVERIFY(host_->failure());
        QCOMPARE(guest_->ledger()->steps(), 0);
        QDir().rmdir(path);
        exchange();
        QCOMPARE(guest_->ledger()->steps(), 1);
    }

    void aTableHasRoomForOnlySoMany() {
        sitDown();
        for (int number = 0; number < 2 * limits::members; ++number) {
            const Signer stranger(randomBytes(secretBytes));
            host_->take({{},
                         {Seal(host_->journal().invitation.secret)
                              .close("letter/member/" + stranger.id(), stranger, 1,
                                     bodyOf(MemberLetter{.rules = "other", .stopped = true}))}});
        }
        QCOMPARE(std::ssize(host_->post().members()), limits::members);
        QVERIFY(!host_->halt());
    }
};

HEXWRIGHT_TEST(RemoteGameTest);

} // namespace hexwright::test

#include "remote_game_test.moc"
