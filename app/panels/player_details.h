#pragma once

#include "app/board/sides.h"

#include <QWidget>

class QLabel;

namespace hexwright {

class TileStrip;

// What a player has besides the board and the pile: add-ons, orders and markers, the hand, and the tiles that lie
// elsewhere.
class PlayerDetails final : public QWidget {
    Q_OBJECT
public:
    PlayerDetails();

    // `lead` comes before its own notes.
    void present(const std::shared_ptr<const Sides>& sides, const State& state, Seat seat,
                 const QStringList& lead = {});
    [[nodiscard]] QString notes() const;

signals:
    void pointed(hexwright::TileId tile);

private:
    struct Row {
        QLabel* caption;
        TileStrip* tiles;
    };

    QLabel* notes_;
    std::array<Row, 5> rows_{}; // hand, reserve, set aside, cards, pool
};

} // namespace hexwright
