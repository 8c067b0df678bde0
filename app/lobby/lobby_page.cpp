#include "app/lobby/lobby_page.h"

#include "app/narration/formats.h"
#include "app/remote/remote_text.h"
#include "app/session/game_plan.h"
#include "app/setup/faction_picker.h"
#include "editor/library/pack_library.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/encoding_dialog.h"
#include "editor/widgets/painted_icon.h"
#include "editor/widgets/scrolling.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {
namespace {

constexpr int narrowSide = 290;

// Painted anew each time, so that a photo that was not at hand appears once it is.
class PaintedTile final : public QWidget {
public:
    explicit PaintedTile(QIcon icon) : icon_(std::move(icon)) { setFixedSize(72, 64); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon_.paint(&painter, rect());
    }

private:
    QIcon icon_;
};

GameFormat formatOf(const GameRecord& record) {
    return {record.rules->setup.mode, record.rules->seats.size()};
}

} // namespace

LobbyPage::LobbyPage(PackLibrary& library, CompanyPane* company, Choices choices)
    : library_(library), choices_(std::move(choices)), company_(company), title_(makeLabel(Tone::Heading)),
      terms_(makeLabel(Tone::Quiet)), status_(makeLabel(Tone::Heading)), trouble_(makeLabel(Tone::Body)),
      link_(new QLineEdit), advice_(makeLabel(Tone::Quiet)), seats_(new QVBoxLayout), buttons_(new QVBoxLayout),
      watch_(new QCheckBox), start_(makeButton("startShared", [] { return tr("Start the game"); })),
      side_(scrolling(new QWidget)), body_(new QHBoxLayout), middle_(new QVBoxLayout),
      painter_(std::make_shared<TilePainter>()) {
    setObjectName("lobby");
    title_->setFont(scaledFont(font(), 1.5, QFont::DemiBold));
    status_->setObjectName("lobbyStatus");
    trouble_->setObjectName("lobbyTrouble");
    trouble_->setForegroundRole(QPalette::Link);
    watch_->setObjectName("onlyWatch");
    start_->setDefault(true);
    start_->setMinimumHeight(fontMetrics().height() + 18);
    QPushButton* games = makeButton("lobbyGames", [] { return tr("Your games"); });
    QPushButton* leave = makeButton("lobbyLeave", [] { return tr("Leave…"); });

    side_->setMinimumWidth(narrowSide);
    auto* side = new QVBoxLayout(side_->widget());
    side->setContentsMargins(0, 0, 6, 0);
    side->setSpacing(8);
    side->addWidget(terms_);
    side->addWidget(invitation_ = buildInvitation());
    side->addLayout(seats_);
    side->addWidget(watch_);
    side->addSpacing(6);
    side->addWidget(status_);
    side->addWidget(trouble_);
    side->addLayout(buttons_);
    side->addWidget(start_, 0, Qt::AlignLeft);
    side->addStretch();
    company_->setMinimumWidth(200);
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(games);
    heading->addWidget(leave);
    body_->setSpacing(14);
    body_->addWidget(side_, 10);
    body_->addLayout(middle_);
    body_->addWidget(company_, 10);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(14, 10, 14, 10);
    page->addLayout(heading);
    page->addLayout(body_, 1);

    connect(games, &QPushButton::clicked, this, &LobbyPage::gamesRequested);
    connect(leave, &QPushButton::clicked, this, &LobbyPage::leaveRequested);
    connect(start_, &QPushButton::clicked, this, [this] { game_->start(); });
    connect(watch_, &QCheckBox::clicked, this, [this](bool on) { game_->setWatching(on); });
    connect(&library, &PackLibrary::changed, this, [this] {
        factionsShown_.clear();
        present();
    });
    onLanguage(this, [this] {
        watch_->setText(tr("Only watch"));
        link_->setAccessibleName(tr("Invitation"));
        factionsShown_.clear();
        present();
    });
}

QWidget* LobbyPage::buildInvitation() {
    link_->setObjectName("invitationLink");
    link_->setReadOnly(true);
    QPushButton* copy = makeButton("copyInvitation", [] { return tr("Copy"); });
    connect(copy, &QPushButton::clicked, this, [this, copy] {
        QGuiApplication::clipboard()->setText(link_->text());
        copy->setText(tr("Copied"));
        QTimer::singleShot(2000, copy, [copy] { copy->setText(tr("Copy")); });
    });
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 8, 0, 8);
    column->addWidget(makeLabel(Tone::Caption, [] { return tr("Invitation"); }));
    column->addWidget(rowOf({link_, copy}));
    column->addWidget(advice_);
    return box;
}

void LobbyPage::setGame(RemoteGame* game) {
    if (game_) {
        game_->disconnect(this);
    }
    game_ = game;
    refusal_.clear();
    seatsShown_ = choicesShown_ = factionsShown_ = "?";
    company_->setGame(game);
    if (game != nullptr) {
        connect(game, &RemoteGame::changed, this, &LobbyPage::present);
        connect(game, &RemoteGame::packsChanged, this, [this] {
            painter_ = std::make_shared<TilePainter>();
            seatsShown_ = "?";
        });
    }
    present();
}

// A guest may have been in the editor meanwhile. The faction that they bring follows it.
void LobbyPage::showEvent(QShowEvent* /*event*/) {
    if (game_ && !game_->hosts() && !game_->halt() && game_->table() && game_->table()->draft) {
        const std::optional<PackFile> brought = game_->shelf().fileOf(game_->post().own().faction);
        for (const PackFile& now : ofKind(library_.packsOnOffer(), PackKind::Faction)) {
            if (brought && now.path == brought->path && now.text && *now.text != *brought->text) {
                refusal_ = game_->choose(now).value_or(QString());
            }
        }
    }
    factionsShown_.clear();
    present();
}

QString LobbyPage::terms() const {
    const GameRecord* record = game_->record();
    if (record == nullptr) {
        return {};
    }
    QStringList parts{formatOf(*record).name()};
    if (record->drawn) {
        parts << tr("the first player is drawn");
    }
    if (record->clock.seconds > 0) {
        parts << tr("%1 min + %2 s on the clock").arg(record->clock.seconds / 60).arg(record->clock.increment);
    }
    if (record->series.games > 1) {
        parts << tr("a match of %n game(s)", nullptr, record->series.games);
    }
    if (const auto percent = game_->progress()) {
        parts << tr("receiving packs: %1%").arg(*percent);
    }
    return parts.join(" · ");
}

void LobbyPage::present() {
    if (!game_) {
        return;
    }
    const Route& route = game_->journal().invitation.route;
    title_->setText(RemoteText::title(*game_));
    terms_->setText(terms());
    status_->setText(RemoteText::status(*game_));
    QStringList troubles{RemoteText::trouble(*game_), refusal_};
    for (const auto& [id, member] : game_->post().members()) {
        troubles << (game_->differsInRules(id) && !member.left ? RemoteText::rulesDiffer(*game_, id) : QString());
    }
    troubles.removeAll(QString());
    troubles.removeDuplicates();
    trouble_->setText(troubles.join('\n'));
    trouble_->setVisible(!troubles.isEmpty());
    invitation_->setVisible(game_->hosts());
    if (const QString link = game_->journal().invitation.link(); link != link_->text()) {
        link_->setText(link);
        link_->setCursorPosition(0);
    }
    advice_->setText(
        tr("Send it to your guests, who paste it under Join. Whoever has it can take a free seat, or watch.") + ' ' +
        (route.kind == Route::Kind::Files ? tr("Send them the turn file too, and open the one that comes back.")
         : route.kind == Route::Kind::Direct
             ? tr("They must be on your network or VPN, and able to reach %1.").arg(RemoteText::place(route))
             : tr("It goes through the broker at %1.").arg(route.place())));
    const bool open = !game_->halt() && game_->table() && !game_->table()->hasBegun();
    watch_->setVisible(!game_->hosts() && open);
    watch_->setChecked(game_->post().own().watches);
    start_->setVisible(game_->hosts() && open && game_->table()->draft);
    start_->setEnabled(game_->mayStart());
    presentSeats();
    presentChoices();
    presentFactions();
}

void LobbyPage::presentSeats() {
    const GameRecord* record = game_->record();
    const std::vector<Sitter> sitters = record != nullptr ? game_->table()->seats : std::vector<Sitter>();
    QStringList texts;
    for (int seat = 0; seat < std::ssize(sitters) && seat < record->rules->seats.size(); ++seat) {
        const Sitter& sitter = sitters[seat];
        const PlayerSetup& player = record->rules->setup.players[seat];
        QString packs = localized(player.faction->name);
        for (const auto& addOn : player.addOns) {
            packs += " + " + localized(addOn->name);
        }
        const QString owner = sitter.forGuest ? " (" + RemoteText::name(*game_, sitter.member) + ')' : QString();
        const QString who = sitter.member.isEmpty() ? tr("A free seat")
                            : sitter.computer       ? controllerName(sitter.computer) + owner
                            : sitter.name.isEmpty() ? RemoteText::name(*game_, sitter.member)
                                                    : sitter.name;
        texts << formatOf(*record).seatName(seat) + ": " + who + '\n' + packs.simplified() +
                     (sitter.choiceRefused ? '\n' + tr("The chosen faction cannot play in this game.") : QString());
    }
    if (const QString key = texts.join('\n') + (record != nullptr ? game_->table()->game.hash : QString());
        std::exchange(seatsShown_, key) == key) {
        return;
    }
    clearLayout(seats_);
    const PictureFolders folders = game_->folders();
    for (int seat = 0; seat < texts.size(); ++seat) {
        const std::shared_ptr<const Pack> faction = record->rules->setup.players[seat].faction;
        const auto paint = [painter = painter_, faction, folder = folders.of(*faction)](QPainter& on, const QRectF& box,
                                                                                        const QColor&) {
            if (const auto hq = std::ranges::find(faction->tiles, TileType::Hq, &Tile::type);
                hq != faction->tiles.end()) {
                painter->paintTile(on, {*faction, folder}, *hq, Placement::filling(box));
            }
        };
        auto* icon = new PaintedTile(paintedIcon(paint));
        QLabel* words = plainLabel(Tone::Body, texts[seat]);
        words->setObjectName(QString("seat%1").arg(seat + 1));
        auto* row = new QHBoxLayout;
        row->setSpacing(10);
        row->addWidget(icon);
        row->addWidget(words, 1);
        if (const QString member = sitters[seat].member;
            game_->hosts() && sitters[seat].forGuest && !member.isEmpty()) {
            row->addWidget(iconButton("freeSeat", Icon::Cancel, tr("Free this seat: its guest may only watch"),
                                      [this, member] { game_->turnAway(member); }));
        }
        seats_->addLayout(row);
    }
}

void LobbyPage::presentChoices() {
    const std::vector<ChoiceBar::Choice> choices = choices_(*game_);
    QString key;
    for (const ChoiceBar::Choice& choice : choices) {
        key += choice.text + (choice.main ? '!' : '.');
    }
    if (std::exchange(choicesShown_, key) != key) {
        clearLayout(buttons_);
        for (const ChoiceBar::Choice& choice : choices) {
            QPushButton* button = pushButton("lobbyChoice", choice.text, choice.choose);
            button->setDefault(choice.main);
            buttons_->addWidget(button, 0, Qt::AlignLeft);
        }
    }
}

// Those that the host has brought come first.
void LobbyPage::presentFactions() {
    const auto& table = game_->table();
    const GameRecord* record = game_->record();
    const bool chooses = !game_->hosts() && !game_->halt() && record != nullptr && table->draft &&
                         !game_->post().own().watches && (table->hasSeatFor(game_->me()) || !table->isFull());
    std::vector<PackFile> received;
    QString key = chooses ? "+" : "-";
    for (const auto& [parcel, file] : chooses ? game_->receivedPacks() : std::vector<std::pair<Parcel, PackFile>>()) {
        received.push_back(file);
        key += file.folder();
    }
    if (std::exchange(factionsShown_, key) != key) {
        clearLayout(middle_);
        picker_ = nullptr;
        side_->setMaximumWidth(chooses ? narrowSide : QWIDGETSIZE_MAX);
        body_->setStretchFactor(middle_, chooses ? 30 : 0);
        if (!chooses) {
            return;
        }
        // Not the copy that was kept from an earlier game, since notes on that would stay here.
        std::vector<PackFile> offered = received;
        std::ranges::copy_if(library_.packsOnOffer(), std::back_inserter(offered), [&](const PackFile& own) {
            return own.builtIn() || !own.text || std::ranges::none_of(received, [&](const PackFile& sent) {
                       return sent.text && *sent.text == *own.text;
                   });
        });
        factions_ = ofKind(offered, PackKind::Faction);
        middle_->addWidget(picker_ = new FactionPicker(factions_));
        pickedShown_.clear();
        connect(picker_, &FactionPicker::picked, this, [this](PackFile faction) {
            if (settleEncoding(this, library_, faction) && game_) {
                refusal_ = game_->choose(faction).value_or(QString());
                present();
            }
        });
    }
    if (picker_ != nullptr) {
        presentPicked();
    }
}

// What this guest has asked for, or else what the host has put at their seat, or at the next free one.
void LobbyPage::presentPicked() {
    const MemberLetter own = game_->post().own();
    const std::vector<Sitter>& seats = game_->table()->seats;
    const auto seat =
        std::ranges::find(seats, game_->table()->hasSeatFor(game_->me()) ? game_->me() : QString(), &Sitter::member);
    const std::vector<PlayerSetup>& players = game_->record()->rules->setup.players;
    const PackFile* builtIn = builtInPack(own.builtInFaction.toStdString());
    const std::optional<PackFile> brought = game_->shelf().fileOf(own.faction);
    const PictureFolders onOffer{factions_};
    const PackFile* given =
        onOffer.sourceOf(*players[std::min<std::size_t>(seat - seats.begin(), players.size() - 1)].faction);
    const PackFile chosen =
        builtIn != nullptr ? *builtIn : brought.value_or(given != nullptr ? *given : factions_.front());
    if (std::exchange(pickedShown_, chosen.path + refusal_) != chosen.path + refusal_) {
        picker_->present(tr("Your faction"), chosen, {});
    }
}

} // namespace hexwright
