#include "app/panels/player_details.h"

#include "app/board/tile_strip.h"
#include "editor/widgets/basics.h"
#include "engine/game/turn.h"

#include <QGridLayout>
#include <QLabel>

namespace hexwright {

PlayerDetails::PlayerDetails() : notes_(makeLabel(Tone::Quiet)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(notes_, 0, 0, 1, 2);
    for (Row& row : rows_) {
        row = {makeLabel(Tone::Quiet), new TileStrip(44, true)};
        row.tiles->setCompact();
        row.caption->setWordWrap(false);
        const int line = layout->rowCount();
        layout->addWidget(row.caption, line, 0);
        layout->addWidget(row.tiles, line, 1);
        connect(row.tiles, &TileStrip::pointed, this, &PlayerDetails::pointed);
    }
}

QString PlayerDetails::notes() const {
    return notes_->text();
}

void PlayerDetails::present(const std::shared_ptr<const Sides>& sides, const State& state, Seat seat,
                            const QStringList& lead) {
    const Rulebook& rules = sides->rules();
    const Audience& readers = sides->audience();
    const PlayerState& player = state[seat];
    QStringList notes = lead;
    for (const auto& addOn : rules.player(seat).addOns) {
        if (!addOn->ofTable) {
            notes << "+ " + readers.inOneLine([&] { return localized(addOn->name).simplified(); });
        }
    }
    if (state.turn.seat == seat && state.turn.stage == TurnStage::Acting && ordersLeft(state) > 0) {
        notes << readers.versionsOf([&] { return "▸ " + tr("Orders to give: %1").arg(ordersLeft(state)); });
    }
    for (const Marker& marker : state.board.markers) {
        if (marker.place == Place::Player && marker.carrier == seat) {
            notes << "▸ " + readers.inOneLine([&] { return sides->name(marker.kind); });
        }
    }
    notes_->setText(notes.join('\n'));
    notes_->setVisible(!notes.isEmpty());
    const auto fill = [&](const Row& row, const Wording& caption, const std::vector<TileStrip::Item>& items) {
        const bool shown = !items.empty() || &row == rows_.data();
        row.caption->setText(shown ? readers.inLines(caption) : QString());
        row.tiles->setItems(sides, items);
        row.tiles->setMinimumHeight(shown ? 40 : 0);
        row.caption->setVisible(shown);
        row.tiles->setVisible(shown);
    };
    std::vector<TileId> reserve;
    std::vector<TileId> cards;
    for (const TileId tile : player.reserve) {
        const Entry entry = rules[tile].entry;
        // A tile that has been swapped out of the pile stays in the reserve, and is out of the game.
        if (entry == Entry::Substitution || (entry == Entry::Swap && state.turn.number == 0) ||
            (!rules[tile].shared && isBesideTheBoard(rules, state, seat, tile))) {
            reserve.push_back(tile);
        } else if (entry == Entry::Card) {
            cards.push_back(tile);
        }
    }
    fill(
        rows_[0], [] { return tr("Hand"); }, TileStrip::each(player.hand));
    fill(
        rows_[1], [] { return tr("Reserve"); }, TileStrip::counted(reserve));
    fill(
        rows_[2], [] { return tr("Set aside"); }, TileStrip::counted(player.aside));
    fill(
        rows_[3], [] { return tr("Cards"); }, TileStrip::counted(cards));
    fill(
        rows_[4], [] { return tr("Pool"); }, TileStrip::counted(player.pool));
}

} // namespace hexwright
