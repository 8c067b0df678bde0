#include "app/sandbox/side_list.h"

#include "app/board/tile_strip.h"
#include "app/sandbox/layout_position.h"
#include "editor/widgets/scrolling.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace hexwright {

SideList::SideList(Sandbox& sandbox) : sandbox_(sandbox), format_(new QComboBox), toMove_(new QComboBox) {
    constexpr int inTeams = 3;
    format_->setObjectName("sides");
    format_->addItems(QStringList(4, QString()));
    toMove_->setObjectName("toMove");
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(makeLabel(Tone::Caption, [] { return tr("New tiles go to"); }));
    for (int side = 0; side < maxSeats; ++side) {
        rows_[side] = buildRow(side);
        layout->addWidget(rows_[side].whole);
    }
    auto* choices = new QGridLayout;
    choices->addWidget(format_, 0, 0);
    choices->addWidget(toMove_, 0, 1);
    layout->addLayout(choices);
    setWidget(content);
    makePlain(*this, Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(toMove_, &QComboBox::activated, this,
            [this](int side) { sandbox_.change([side](SandboxLayout& changed) { changed.toMove = side; }); });
    connect(format_, &QComboBox::activated, this, [this](int index) {
        sandbox_.change([index](SandboxLayout& changed) {
            changed.teams = index == inTeams;
            changed.setSideCount(std::min(index + 2, maxSeats));
        });
    });
    connect(&sandbox_, &Sandbox::changed, this, &SideList::present);
    onLanguage(this, [this] {
        const QStringList names{tr("Two sides"), tr("Three sides"), tr("Four sides"), tr("Two teams of two")};
        for (int i = 0; i < names.size(); ++i) {
            format_->setItemText(i, names[i]);
        }
        format_->setAccessibleName(tr("Sides"));
        toMove_->setAccessibleName(tr("Whose turn it is"));
        present();
    });
}

SideList::Row SideList::buildRow(int side) {
    Row row{new QWidget, new QPushButton, makeLabel(Tone::Quiet)};
    row.button->setObjectName("side" + QString::number(side));
    row.button->setCheckable(true);
    row.button->setFocusPolicy(Qt::TabFocus);
    row.markers->setObjectName("sideMarkers" + QString::number(side));
    connect(row.button, &QPushButton::clicked, this, [this, side] { sandbox_.clickSide(side); });
    auto* lines = new QVBoxLayout(row.whole);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    lines->addWidget(row.button);
    lines->addWidget(row.markers);
    for (const Aside aside : allAsides) {
        const auto index = static_cast<std::size_t>(aside);
        TileStrip* strip = row.strips.at(index) = new TileStrip(aside == Aside::Hand ? 44 : 32, true);
        lines->addWidget(
            row.captions.at(index) = makeLabel(Tone::Quiet, [index] {
                return std::array{tr("Hand"), tr("Pile, from the top"), tr("Pool"), tr("Discards")}.at(index);
            }));
        lines->addWidget(strip);
        connect(strip, &TileStrip::pointed, this, [this](TileId tile) { emit pointed(sandbox_.sides(), tile); });
        connect(strip, &TileStrip::picked, this,
                [this, side, aside](TileId /*tile*/, int place) { sandbox_.takeFromAside(side, aside, place); });
    }
    return row;
}

void SideList::presentRow(int side) {
    const auto seat = static_cast<Seat>(side);
    const Sides& sides = *sandbox_.sides();
    const State& state = sandbox_.position().state;
    const Row& row = rows_[side];
    QPixmap badge(32, 32);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    sides.paintBadge(painter, seat, {16, 16}, 13);
    painter.end();
    row.button->setIcon(badge);
    row.button->setText(withoutShortcut(sides.name(seat)));
    row.button->setChecked(side == sandbox_.side());
    QStringList markers;
    for (const Marker& marker : state.board.markers) {
        if (marker.carrier == seat) {
            markers << sides.name(marker.kind);
        }
    }
    row.markers->setText(tr("Markers: %1").arg(markers.join(", ")));
    row.markers->setVisible(!markers.isEmpty());
    for (const Aside aside : allAsides) {
        const auto index = static_cast<std::size_t>(aside);
        std::vector<TileStrip::Item> items;
        for (const TileId tile : tilesAside(state[seat], aside)) {
            items.push_back({tile});
        }
        row.strips.at(index)->setItems(sandbox_.sides(), items);
        row.strips.at(index)->setToolTip(tr("Click a tile to take it out."));
        row.strips.at(index)->setVisible(!items.empty());
        row.captions.at(index)->setVisible(!items.empty() && aside != Aside::Hand);
    }
}

void SideList::present() {
    if (!sandbox_.isLaid()) {
        return;
    }
    const SandboxLayout& layout = sandbox_.layout();
    const auto count = static_cast<int>(layout.factions.size());
    toMove_->clear();
    for (int side = 0; side < maxSeats; ++side) {
        rows_[side].whole->setVisible(side < count);
        if (side < count) {
            presentRow(side);
            toMove_->addItem(tr("Turn: %1").arg(sandbox_.sides()->name(static_cast<Seat>(side))));
        }
    }
    toMove_->setCurrentIndex(layout.toMove);
    format_->setCurrentIndex(count - (layout.teams ? 1 : 2));
    updateGeometry();
}

} // namespace hexwright
