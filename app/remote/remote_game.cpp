#include "app/remote/remote_game.h"

#include "app/remote/hosting.h"
#include "app/remote/remote_text.h"
#include "editor/files/staged_files.h"
#include "engine/game_io/saved_game.h"
#include "engine/pack/limits.h"
#include "engine/pack_io/pack_writer.h"

#include <QDir>

// Coming to a table and leaving it, and the lobby. The game itself is in remote_play.cpp.
namespace hexwright {

RemoteGame::RemoteGame(Journal journal, std::unique_ptr<QLockFile> lock)
    : lock_(std::move(lock)), journal_(std::move(journal)), blobs_(journal_.folder() + "/blobs"),
      shelf_(journal_, blobs_), post_(journal_, blobs_) {
    soon_.setSingleShot(true);
    soon_.setInterval(0);
    connect(&soon_, &QTimer::timeout, this, &RemoteGame::update);
    connect(&post_, &Correspondence::letterCame, this, &RemoteGame::update);
    connect(&blobs_, &BlobStore::changed, &soon_, qOverload<>(&QTimer::start));
    connect(&post_, &Correspondence::conditionChanged, this, &RemoteGame::changed);
    connect(&keeper_, &GameKeeper::failureChanged, this, &RemoteGame::changed);
    connect(&shelf_, &ParcelShelf::unpacked, this, &RemoteGame::packsChanged);
    connect(&shelf_, &ParcelShelf::unpacked, this, &RemoteGame::changed);
    introduce([](MemberLetter& own) {
        own.program = HEXWRIGHT_VERSION;
        own.rules = rulesSignature();
    });
}

// A table may show the match for a little longer.
RemoteGame::~RemoteGame() {
    if (match_) {
        match_->disconnect(this);
        match_->setProposal({});
        match_->setSeatsHere({});
    }
}

std::unique_ptr<RemoteGame> RemoteGame::host(Journal journal, const Setting& setting, const QString& name,
                                             QString& refusal) {
    auto lock = journal.lock();
    std::unique_ptr<RemoteGame> game(new RemoteGame(std::move(journal), std::move(lock)));
    const GameRecord& record = setting.record;
    const std::string text = savedGameText(record);
    TableLetter table{game->blobs_.add(QByteArray::fromStdString(text)), setting.lobby};
    game->journal_.firstDraft = table.game;
    for (const Seat seat : record.rules->seats) {
        const QString person = plainLine(QString::fromStdString(record.people[seat].name), longestPersonName);
        table.seats.push_back(setting.forGuests.has(seat) ? Sitter{.forGuest = true}
                                                          : Sitter{game->me(), person, record.computers[seat]});
    }
    refusal.clear();
    std::set<const Pack*> wrapped;
    for (const PackFile& file : setting.packs) {
        const bool due = !file.builtIn() && refusal.isEmpty() && wrapped.insert(file.pack.get()).second;
        if (const auto parcel = due ? game->shelf_.wrap(file, refusal) : std::nullopt;
            parcel && std::ranges::count(table.parcels, *parcel) == 0) {
            table.parcels.push_back(*parcel);
        }
    }
    if (text.size() > limits::fileBytes || std::ssize(table.parcels) > limits::parcels - maxSeats) {
        refusal = tr("This game's packs are too many or too large to send.");
    }
    if (refusal.isEmpty()) {
        game->post_.post(table);
        game->introduce([&](MemberLetter& own) { own.name = plainLine(name, longestPersonName); });
        game->connectOn();
        const Carrier* carrier = game->post_.carrier();
        refusal = carrier != nullptr && carrier->reception().state == Reception::State::CannotListen
                      ? RemoteText::reception(*game)
                      : game->failure().value_or(QString());
    }
    if (!refusal.isEmpty()) {
        forget(std::move(game));
        return nullptr;
    }
    return game;
}

std::unique_ptr<RemoteGame> RemoteGame::join(Journal journal, const Part& part, QString& refusal) {
    auto lock = journal.lock();
    std::unique_ptr<RemoteGame> game(new RemoteGame(std::move(journal), std::move(lock)));
    game->introduce([&](MemberLetter& own) {
        own.name = plainLine(part.name, longestPersonName);
        own.watches = part.watches;
        own.computer = part.computer;
    });
    game->post_.flush();
    if (const auto failure = game->failure()) {
        refusal = *failure;
        forget(std::move(game));
        return nullptr;
    }
    return game;
}

std::unique_ptr<RemoteGame> RemoteGame::open(const QString& id, QString& refusal) {
    const bool known = Journal::read(id).has_value();
    auto lock = known ? Journal{id}.lock() : nullptr;
    auto journal = lock ? Journal::read(id) : std::nullopt; // as its last user left it
    if (!journal) {
        refusal = known ? tr("This game is open in another window or terminal.")
                        : tr("The keys of this game are not on this computer, so it cannot be continued with the "
                             "others.");
        return nullptr;
    }
    return std::unique_ptr<RemoteGame>(new RemoteGame(std::move(*journal), std::move(lock)));
}

void RemoteGame::leave() {
    introduce([](MemberLetter& own) { own.left = true; });
    post_.flush();
    if (match_) {
        match_->setSeatsHere({});
    }
    if (ledger_ && !halt_ && QFileInfo::exists(journal_.savedGame)) {
        keeper_.save(journal_.savedGame, ledger_->record(), {});
    }
    keeper_.finish();
}

void RemoteGame::forget(std::unique_ptr<RemoteGame> game) {
    QDir folder(game->journal_.folder());
    game.reset();
    folder.removeRecursively();
}

void RemoteGame::connectOn(const std::optional<Route>& route) {
    if (route) {
        journal_.invitation.route = *route;
    }
    // Guests know the port, so it stays unless another is asked for.
    if (route && hosts() && route->kind == Route::Kind::Direct) {
        journal_.listening = {route->kind, route->hosts, route->port != 0 ? route->port : journal_.listening.port};
    }
    update();
    post_.connectCarrier();
    post_.flush();
}

void RemoteGame::saveAs(const QString& path) {
    journal_.savedGame = QFileInfo(path).absoluteFilePath();
    keptSteps_ = -1;
    post_.flushSoon();
}

std::optional<Level> RemoteGame::ownLevel() const {
    for (const Sitter& seat : table() ? table()->seats : std::vector<Sitter>()) {
        if (seat.member == me() && seat.computer) {
            return seat.computer;
        }
    }
    return post_.own().computer;
}

void RemoteGame::introduce(const std::function<void(MemberLetter&)>& change) {
    MemberLetter own = post_.own();
    change(own);
    if (own != post_.own()) {
        post_.post(own);
        soon_.start();
    }
}

void RemoteGame::update() {
    if (post_.members().at(me()).left) {
        return;
    }
    readGame();
    if (hosts() && table() && !table()->hasBegun()) {
        arrangeSeats();
        readGame();
    }
    exchangeFiles();
    play();
    keepGames();
    fileNotes();
    emit changed();
}

const GameRecord* RemoteGame::record() const {
    return ledger_ ? &ledger_->record() : start_ ? &*start_ : nullptr;
}

std::optional<QString> RemoteGame::failure() const {
    const std::optional<QString> reason = post_.failure() ? post_.failure() : blobs_.failure();
    return reason ? cannotWrite(journal_.folder(), *reason) : keeper_.failure();
}

void RemoteGame::readGame() {
    if (!table() || table()->game == read_ || !blobs_.has(table()->game)) {
        return;
    }
    read_ = table()->game;
    start_ = gameIn(blobs_.read(read_));
    if (start_ && start_->rules->setup.players.size() != table()->seats.size()) {
        start_.reset();
    }
    introduce([this](MemberLetter& own) { own.proof = start_ ? read_.hash + proofOf(*start_) : read_.hash; });
}

void RemoteGame::arrangeSeats() {
    TableLetter next = *table();
    seatGuests(next, post_.members(), post_.own(), journal_.turnedAway);
    if (next.draft) {
        redraft(next, post_.members(), journal_, blobs_, shelf_);
    }
    post_.post(next);
}

bool RemoteGame::mayStart() const {
    return hosts() && table() && start_ && !halt_ && read_ == table()->game &&
           isReadyToStart(*table(), post_.members());
}

void RemoteGame::start() {
    if (mayStart()) {
        TableLetter next = *table();
        startGame(next, *start_, blobs_);
        post_.post(next);
        soon_.start();
    }
}

void RemoteGame::turnAway(const QString& member) {
    journal_.turnedAway << member;
    soon_.start();
}

void RemoteGame::setWatching(bool watches) {
    introduce([watches](MemberLetter& own) { own.watches = watches; });
}

std::optional<QString> RemoteGame::choose(const PackFile& faction) {
    const auto received = receivedPacks();
    const auto known = std::ranges::find_if(received, [&](const auto& one) { return one.second.path == faction.path; });
    QString refusal;
    const std::optional<Parcel> parcel = faction.builtIn()         ? Parcel()
                                         : known != received.end() ? known->first
                                                                   : shelf_.wrap(faction, refusal);
    if (!parcel) {
        return refusal;
    }
    introduce([&](MemberLetter& own) {
        own.builtInFaction = faction.builtIn() ? QString::fromStdString(faction.pack->id) : QString();
        own.faction = *parcel;
    });
    return std::nullopt;
}

// The game, the texts, and last the pictures. The host also takes the texts that guests have brought.
std::vector<BlobRef> RemoteGame::blobsOfTheTable() const {
    if (!table()) {
        return {};
    }
    std::vector<Parcel> parcels = table()->parcels;
    for (const auto& [id, member] : post_.members()) {
        if (table()->draft && (id == me() || (hosts() && table()->hasSeatFor(id)))) {
            parcels.push_back({member.faction.text, id == me() ? member.faction.pictures : BlobRef()});
        }
    }
    std::vector<BlobRef> blobs{table()->game};
    for (const auto part : {&Parcel::text, &Parcel::pictures}) {
        for (const Parcel& parcel : parcels) {
            if (!(parcel.*part).hash.isEmpty() && std::ranges::count(blobs, parcel.*part) == 0) {
                blobs.push_back(parcel.*part);
            }
        }
    }
    return blobs;
}

// Small files always go, and large ones while somebody lacks them or may yet come.
QStringList RemoteGame::piecesForOthers(bool ownOnly) const {
    const Parcel own = post_.own().faction;
    QStringList topics;
    for (const BlobRef& blob : blobsOfTheTable()) {
        const auto lacksIt = [&](const auto& member) {
            return !member.second.left && !member.second.blobs.contains(blob.hash);
        };
        const bool needed =
            blob.size <= largestBody || !table()->isFull() || std::ranges::any_of(post_.members(), lacksIt);
        if (blobs_.has(blob) && needed && (!ownOnly || hosts() || blob == own.text || blob == own.pictures)) {
            topics << BlobStore::topicsOf(blob);
        }
    }
    return topics;
}

void RemoteGame::exchangeFiles() {
    const std::vector<BlobRef> blobs = blobsOfTheTable();
    blobs_.want(blobs);
    introduce([&](MemberLetter& own) {
        own.blobs.clear();
        for (const BlobRef& blob : blobs) {
            own.blobs += blob.size > largestBody && blobs_.has(blob) ? QStringList(blob.hash) : QStringList();
        }
    });
    post_.offer(piecesForOthers(true));
    std::vector<Parcel> shelved;
    for (const Parcel& parcel : table() ? table()->parcels : std::vector<Parcel>()) {
        if (shelf_.fileOf(parcel)) {
            shelved.push_back(parcel);
        }
    }
    if (std::exchange(shelved_, shelved) != shelved) {
        emit packsChanged();
    }
}

PictureFolders RemoteGame::folders() {
    PictureFolders folders;
    for (const Parcel& parcel : table() ? table()->parcels : std::vector<Parcel>()) {
        if (auto file = shelf_.fileOf(parcel)) {
            folders.packs.push_back(std::move(*file));
        }
    }
    // A guest may bring another version of the host's pack, so each faction is tied to the file that says the same.
    for (const PlayerSetup& player :
         record() != nullptr ? record()->rules->setup.players : std::vector<PlayerSetup>()) {
        const auto same = std::ranges::find_if(folders.packs, [&](const PackFile& file) {
            return file.pack->id == player.faction->id && sameValue(packNode(*file.pack, Detail::SelfContained),
                                                                    packNode(*player.faction, Detail::SelfContained));
        });
        if (same != folders.packs.end()) {
            PackFile file = *same;
            file.pack = player.faction;
            folders.packs.push_back(std::move(file));
        }
    }
    std::ranges::copy(builtInPacks(), std::back_inserter(folders.packs));
    return folders;
}

std::vector<std::pair<Parcel, PackFile>> RemoteGame::receivedPacks() {
    std::vector<std::pair<Parcel, PackFile>> packs;
    for (const Parcel& parcel : shelved_) {
        if (auto file = shelf_.isOwn(parcel) ? std::nullopt : shelf_.fileOf(parcel)) {
            packs.emplace_back(parcel, std::move(*file));
        }
    }
    return packs;
}

QByteArray RemoteGame::turnFile() {
    update();
    post_.flush();
    return TurnFile::of(post_, piecesForOthers(false)).bytes();
}

void RemoteGame::noteMailed() {
    journal_.mailed = post_.ownRevisions();
    post_.flushSoon();
    soon_.start();
}

// The table's letter comes late in a file, and says who may write and which pieces are wanted; so it is read twice.
bool RemoteGame::take(const TurnFile& file) {
    const auto before = std::pair(journal_.letters, blobs_.progress());
    for (int round = 0; round < 2; ++round) {
        for (const Sealed& sealed : file.messages) {
            if (sealed.topic.startsWith(letterTopics) || (round > 0 && sealed.topic.startsWith(pieceTopics))) {
                post_.receive(sealed);
            }
        }
    }
    update();
    return before != std::pair(journal_.letters, blobs_.progress());
}

} // namespace hexwright
