#include "app/shell/start_page.h"

#include "editor/art/tile_painter.h"
#include "editor/library/pack_library.h"
#include "editor/widgets/theme.h"
#include "engine/hex/geometry.h"

#include "editor/widgets/pack_labels.h"
#include "editor/widgets/scrolling.h"
#include <QAbstractButton>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace hexwright {
namespace {

constexpr int recentPacksShown = 4;
constexpr int doorwayWidth = 420;

// A large button with an icon, a title and a line of explanation.
class Doorway final : public QAbstractButton {
public:
    Doorway(const QString& name, Icon icon, const Wording& title, Wording detail)
        : icon_(icon), detail_(std::move(detail)) {
        setObjectName(name);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setMinimumSize(doorwayWidth, 2 * fontMetrics().height() + 26);
        onLanguage(this, [this, title] { setText(title()); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().highlight().color();
        painter.setPen(underMouse() || hasFocus() ? accent : palette().midlight().color());
        painter.setBrush(mixed(palette().window().color(), accent, underMouse() ? 0.1 : 0));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        paintIcon(painter, icon_, QRectF(16, height() / 2.0 - 14, 28, 28), accent);
        const QRect words = rect().adjusted(60, 10, -10, -10);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(words, Qt::AlignBottom, fontMetrics().elidedText(detail_(), Qt::ElideRight, words.width()));
        painter.setPen(palette().text().color());
        painter.setFont(scaledFont(font(), 1.2, QFont::DemiBold));
        painter.drawText(words, Qt::AlignTop, text());
    }

private:
    Icon icon_;
    Wording detail_;
};

// A honeycomb with a warrior from each built-in faction: the one with the most marks on its edges.
class Showcase final : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double radius = std::min(width() / 9.0, height() / 9.8);
        const auto interest = [](const Tile& tile) {
            return tile.type != TileType::Warrior ? 0 : std::ranges::count_if(tile.edges, [](const EdgeMarks& marks) {
                                                            return marks != EdgeMarks();
                                                        }) % sideCount;
        };
        std::size_t next = 0;
        for (const Cell cell : CellSet::all()) {
            const Axial at = axialOf(cell);
            const QPointF centre =
                QRectF(rect()).center() + QPointF(1.5 * at.q, 2 * apothem * (at.r + at.q / 2.0)) * radius;
            painter.setPen(QPen(palette().midlight(), 1));
            painter.setBrush(palette().base());
            painter.drawPolygon(hexagon(centre, radius * 0.96));
            if (indexOf(cell) % 7 != 1 && indexOf(cell) % 9 != 3 && next < builtInPacks().size()) {
                const PackFile& file = builtInPacks()[next++];
                painter_.paintTile(painter, file, *std::ranges::max_element(file.pack->tiles, {}, interest),
                                   {centre, radius * 0.94});
            }
        }
    }

private:
    TilePainter painter_;
};

} // namespace

StartPage::StartPage(PackLibrary& library) : library_(library), recent_(new QVBoxLayout) {
    setAutoFillBackground(true);
    QScrollArea* doors = scrolling(new QWidget);
    doors->setFixedWidth(doorwayWidth + 24);
    auto* column = new QVBoxLayout(doors->widget());
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(8);
    column->addStretch();
    column->addWidget(makeLabel(Tone::Title, [] { return QString("Hexwright"); }));
    column->addWidget(
        makeLabel(Tone::Quiet, [] { return tr("Design, play and print tiles for Neuroshima Hex! 3.0"); }));
    column->addSpacing(14);
    const auto add = [&](Doorway* door, void (StartPage::*signal)()) {
        connect(door, &QAbstractButton::clicked, this, signal);
        column->addWidget(door);
        return door;
    };
    continue_ = add(
        new Doorway(
            "continue", Icon::Run, [] { return tr("Continue"); }, [this] { return summary_ ? summary_() : QString(); }),
        &StartPage::continueRequested);
    continue_->hide();
    add(new Doorway(
            "quickGame", Icon::Dice, [] { return tr("Quick game"); },
            [] { return tr("Two random base factions, you against the computer"); }),
        &StartPage::quickGameRequested);
    add(new Doorway(
            "newGame", Icon::Play, [] { return tr("New game"); },
            [] { return tr("Choose the players, factions and add-ons"); }),
        &StartPage::newGameRequested);
    auto* together = new QHBoxLayout;
    column->addLayout(together);
    for (Doorway* door :
         {add(new Doorway(
                  "invite", Icon::Invite, [] { return tr("Invite"); }, [] { return tr("A friend elsewhere"); }),
              &StartPage::inviteRequested),
          add(new Doorway(
                  "join", Icon::Join, [] { return tr("Join"); }, [] { return tr("Paste an invitation"); }),
              &StartPage::joinRequested)}) {
        door->setMinimumWidth(0);
        column->removeWidget(door);
        together->addWidget(door, 1);
    }
    add(new Doorway(
            "games", Icon::Rewind, [] { return tr("Your games"); },
            [] { return tr("Every game that you have played, and your results"); }),
        &StartPage::gamesRequested);
    add(new Doorway(
            "tutorial", Icon::Learn, [] { return tr("Learn to play"); },
            [] { return tr("Short lessons on the board, and the rules"); }),
        &StartPage::tutorialRequested);
    add(new Doorway(
            "newPack", Icon::Design, [] { return tr("New pack"); }, [] { return tr("Design a faction of your own"); }),
        &StartPage::newPackRequested);
    add(new Doorway(
            "openFile", Icon::Open, [] { return tr("Open a file"); },
            [] { return tr("A pack, a position or a saved game"); }),
        &StartPage::openRequested);
    column->addSpacing(10);
    column->addLayout(recent_);
    column->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(64, 12, 24, 12);
    layout->addWidget(doors);
    layout->addWidget(new Showcase, 1);
    connect(&library, &PackLibrary::changed, this, &StartPage::listRecentPacks);
    onLanguage(this, [this] { listRecentPacks(); });
}

void StartPage::setGameInProgress(const Wording& summary) {
    summary_ = summary;
    continue_->setVisible(!summary().isEmpty());
    listRecentPacks();
}

void StartPage::listRecentPacks() {
    clearLayout(recent_);
    const QStringList paths = library_.recentFiles().mid(0, recentPacksShown);
    if (!paths.isEmpty()) {
        recent_->addWidget(makeLabel(Tone::Caption, [] { return tr("Recent packs"); }));
    }
    auto* grid = new QGridLayout;
    recent_->addLayout(grid);
    for (int i = 0; i < paths.size(); ++i) {
        const auto known = std::ranges::find(library_.packs(), paths[i], &PackFile::path);
        const QString name = known != library_.packs().end() && !known->pack->name.empty()
                                 ? labelAmong(library_.packs(), *known)
                                 : QFileInfo(paths[i]).fileName();
        auto* button = new QPushButton(withoutShortcut(fontMetrics().elidedText(name, Qt::ElideMiddle, 190)));
        button->setToolTip(plainToolTip(paths[i]));
        connect(button, &QPushButton::clicked, this, [this, path = paths[i]] { emit fileRequested(path); });
        grid->addWidget(button, i / 2, i % 2);
    }
}

} // namespace hexwright
