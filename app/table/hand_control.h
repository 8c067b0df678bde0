#pragma once

#include "app/board/tile_strip.h"
#include "app/table/sitting.h"

namespace hexwright {

// The column beside the board: the hand, cards and waiting tiles of the player whose turn it is, or the tiles that a
// question offers.
class HandControl final : public QObject {
    Q_OBJECT
public:
    HandControl(Sitting& sitting, TileStrip& strip);

    void present();
    void pick(int index);

signals:
    void pointed(hexwright::TileId tile);

private:
    Sitting& sitting_;
    TileStrip& strip_;
    std::vector<TileId> tiles_;
    int picked_ = -1; // which of several like tiles
};

} // namespace hexwright
