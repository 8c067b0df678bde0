#pragma once

#include "app/session/forecast.h"
#include "app/session/match.h"

#include "app/board/sides.h"
#include <QWidget>

class QLabel;

namespace hexwright {

class TileStrip;

// One player's side of the table: health or points, pile, hand, and the tiles that lie elsewhere.
class PlayerPanel final : public QWidget {
    Q_OBJECT
public:
    explicit PlayerPanel(Seat seat);

    void present(const std::shared_ptr<const Sides>& sides, const Match& match, const State& state,
                 const std::optional<Forecast>& forecast);

signals:
    void pointed(hexwright::TileId tile);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Gauge {
        int value = 0;
        int most = 1;
        int threatened = 0;
    };
    struct Row {
        QLabel* caption;
        TileStrip* tiles;
    };

    Seat seat_;
    std::shared_ptr<const Sides> sides_;
    QString role_;
    bool active_ = false;
    bool out_ = false;
    std::vector<Gauge> gauges_;
    QLabel* counts_;
    std::array<Row, 5> rows_{}; // hand, reserve, set aside, cards, pool
};

} // namespace hexwright
