#include "app/table/hand_control.h"

namespace hexwright {

HandControl::HandControl(Sitting& sitting, TileStrip& strip) : sitting_(sitting), strip_(strip) {
    strip.setObjectName("hand");
    strip.setPickable();
    connect(&sitting, &Sitting::decisionBegan, this, [this] { picked_ = -1; });
    connect(&strip, &TileStrip::pointed, this, &HandControl::pointed);
    connect(&strip, &TileStrip::picked, this, [this](TileId /*tile*/, int index) { pick(index); });
    connect(&strip, &TileStrip::discarded, this, [this](TileId tile) {
        sitting_.attempt({ActionKind::Discard, tile});
    });
}

void HandControl::present() {
    const Composer& composer = sitting_.composer();
    const State& state = sitting_.playback().state();
    const bool acting = sitting_.acceptsActions();
    tiles_ = acting ? composer.tileOptions() : std::vector<TileId>();
    const bool asked = !tiles_.empty();
    std::vector<TileId> spares;
    if (!asked && !state.over() && !sitting_.match()->record().loneBattle) {
        tiles_.assign(state[state.turn.seat].hand.begin(), state[state.turn.seat].hand.end());
        spares = sparesOf(sitting_.match()->rules(), state);
    }
    const auto held = std::ssize(tiles_);
    tiles_.insert(tiles_.end(), spares.begin(), spares.end());
    if (picked_ < 0 || picked_ >= std::ssize(tiles_) || tiles_[picked_] != composer.tile()) {
        picked_ = static_cast<int>(std::ranges::find(tiles_, composer.tile()) - tiles_.begin());
    }
    std::vector<TileStrip::Item> items;
    for (int i = 0; i < std::ssize(tiles_); ++i) {
        const TileId tile = tiles_[i];
        const bool discardable = acting && !asked && composer.allows({ActionKind::Discard, tile});
        const bool usable = asked || composer.canPlay(tile) || (discardable && state.turn.mustDiscard);
        const bool turnedOver = acting && i == picked_ && composer.flipped();
        items.push_back({.tile = turnedOver ? composer.partial()->tile : tile,
                         .selected = acting && !asked && i == picked_,
                         .dimmed = acting && !usable,
                         .discardable = discardable,
                         .spare = i >= held,
                         .key = acting && i < 9 ? QString::number(i + 1) : QString()});
    }
    // The hand stays its owner's while their turn is shown, or another is asked.
    const Seat holder = asked ? state.toMove() : state.turn.seat;
    strip_.setReader(Audience::ofSeat(sitting_.match()->record(), holder, sitting_.options().bilingual));
    strip_.setItems(sitting_.sides(), items);
}

void HandControl::pick(int index) {
    if (index < std::ssize(tiles_)) {
        emit pointed(tiles_[index]);
        if (sitting_.acceptsActions()) {
            picked_ = index;
            sitting_.pickTile(tiles_[index]);
        }
    }
}

} // namespace hexwright
