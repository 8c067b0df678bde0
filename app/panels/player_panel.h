#pragma once

#include "app/board/sides.h"
#include "app/session/forecast.h"
#include "app/session/match.h"

#include <QWidget>

namespace hexwright {

class PlayerDetails;
class TileStrip;

// One player's side of the table: name, team, health or points, clock and hand, and with room for it all the details.
class PlayerPanel final : public QWidget {
    Q_OBJECT
public:
    enum class Density : std::uint8_t { Full, Brief, Line };

    explicit PlayerPanel(Seat seat);

    void present(const std::shared_ptr<const Sides>& sides, const Match& match, const State& state,
                 const std::optional<Forecast>& forecast);
    void presentClock(const Match& match);
    [[nodiscard]] int heightAt(Density density, int width) const;
    void place(Density density, const QRect& area);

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

    void readGauges(const Rulebook& rules, const State& state, const std::optional<Forecast>& forecast);
    void paintGauges(QPainter& painter, const QRectF& bar) const;
    // Returns its left end.
    int paintClock(QPainter& painter, int right, int middle) const;

    Seat seat_;
    std::shared_ptr<const Sides> sides_;
    Density density_ = Density::Full;
    QString title_;
    QString subtitle_;
    QString pile_;
    std::optional<int> timeLeft_;
    bool ticking_ = false;
    bool active_ = false;
    bool out_ = false;
    std::vector<Gauge> gauges_;
    PlayerDetails* details_;
    TileStrip* hand_; // where there is no room for the details
};

// All the players, each with as much as its height allows, so that none is ever out of sight.
class PlayerList final : public QWidget {
    Q_OBJECT
public:
    PlayerList();

    void present(const std::shared_ptr<const Sides>& sides, const Match& match, const State& state,
                 const std::optional<Forecast>& forecast);
    void presentClocks(const Match& match);
    [[nodiscard]] int heightAt(PlayerPanel::Density density) const;
    [[nodiscard]] bool showsDetails() const { return density_ == PlayerPanel::Density::Full; }

signals:
    void pointed(hexwright::TileId tile);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::array<PlayerPanel*, maxSeats> panels_{};
    int count_ = 0;
    PlayerPanel::Density density_ = PlayerPanel::Density::Full;
};

} // namespace hexwright
