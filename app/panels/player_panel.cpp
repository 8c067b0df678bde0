#include "app/panels/player_panel.h"

#include "app/board/tile_strip.h"
#include "app/narration/formats.h"
#include "editor/pictures/fonts.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"
#include "engine/changes/ending.h"
#include "engine/game/turn.h"
#include "engine/standing/standing.h"

#include "editor/text/language.h"
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace hexwright {
namespace {

constexpr int headerHeight = 60;

} // namespace

PlayerPanel::PlayerPanel(Seat seat) : seat_(seat), counts_(makeLabel(Tone::Quiet)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(12, headerHeight, 8, 8);
    layout->setSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(counts_, 0, 0, 1, 2);
    for (Row& row : rows_) {
        row = {makeLabel(Tone::Quiet), new TileStrip(44, true)};
        row.tiles->setCompact();
        row.caption->setWordWrap(false);
        const int line = layout->rowCount();
        layout->addWidget(row.caption, line, 0);
        layout->addWidget(row.tiles, line, 1);
        connect(row.tiles, &TileStrip::pointed, this, &PlayerPanel::pointed);
    }
}

void PlayerPanel::present(const std::shared_ptr<const Sides>& sides, const Match& match, const State& state,
                          const std::optional<Forecast>& forecast) {
    const Rulebook& rules = match.rules();
    const PlayerState& player = state[seat_];
    sides_ = sides;
    active_ = state.toMove() == seat_ || state.result.winners.has(seat_);
    out_ = state.out.has(seat_);
    role_ = out_ ? tr("Out of the game") : controllerName(match.record().computers[seat_]);
    gauges_.clear();
    if (rules.forPoints()) {
        gauges_.push_back({state.points[seat_], winningScore});
    }
    for (const TileId hq : rules.forPoints() ? std::vector<TileId>() : rules[seat_].hqs) {
        const int full = rules[hq].endurance + 1;
        Gauge gauge{player.hand.has(hq) ? full : 0, full};
        for (const Cell cell : state.board.occupied) {
            if (tileAt(rules, state, cell).front == hq) {
                gauge = {std::max(0, full - state.board.units[cell].wounds), full, forecast ? forecast->most[cell] : 0};
            }
        }
        gauges_.push_back(gauge);
    }
    QStringList notes{tr("Pile %1 · Discards %2").arg(player.pile.size()).arg(player.discards.size())};
    for (const auto& addOn : rules.player(seat_).addOns) {
        if (!addOn->ofTable) {
            notes << "+ " + localized(addOn->name).simplified();
        }
    }
    if (state.turn.seat == seat_ && state.turn.stage == TurnStage::Acting && ordersLeft(state) > 0) {
        notes << "▸ " + tr("Orders to give: %1").arg(ordersLeft(state));
    }
    for (const Seat ally : rules[seat_].allies - seat_) {
        notes << tr("Ally: %1").arg(sides_->name(ally));
    }
    for (const Marker& marker : state.board.markers) {
        if (marker.place == Place::Player && marker.carrier == seat_) {
            notes << "▸ " + sides_->name(marker.kind);
        }
    }
    counts_->setText(notes.join('\n'));
    const auto fill = [&](const Row& row, const QString& caption, const std::vector<TileStrip::Item>& items,
                          bool shown) {
        row.caption->setText(caption);
        row.tiles->setItems(sides_, items);
        row.tiles->setMinimumHeight(row.tiles->sizeHint().height() > 0 || shown ? 40 : 0);
        row.caption->setVisible(shown);
        row.tiles->setVisible(shown);
    };
    std::vector<TileStrip::Item> hand;
    for (const TileId tile : player.hand) {
        hand.push_back({tile});
    }
    fill(rows_[0], tr("Hand"), hand, true);
    std::vector<TileId> reserve;
    std::vector<TileId> cards;
    for (const TileId tile : player.reserve) {
        const Entry entry = rules[tile].entry;
        // A tile that has been swapped out of the pile stays in the reserve, and is out of the game.
        if (entry == Entry::Substitution || (entry == Entry::Swap && state.turn.number == 0) ||
            (!rules[tile].shared && isBesideTheBoard(rules, state, seat_, tile))) {
            reserve.push_back(tile);
        } else if (entry == Entry::Card) {
            cards.push_back(tile);
        }
    }
    fill(rows_[1], tr("Reserve"), TileStrip::counted(reserve), !reserve.empty());
    fill(rows_[2], tr("Set aside"), TileStrip::counted(player.aside), !player.aside.empty());
    fill(rows_[3], tr("Cards"), TileStrip::counted(cards), !cards.empty());
    fill(rows_[4], tr("Pool"), TileStrip::counted(player.pool), !player.pool.empty());
    // A position may leave the HQs out.
    if (!rules.forPoints() && !out_ && !state.over() &&
        std::ranges::all_of(gauges_, [](const Gauge& gauge) { return gauge.value == 0; }) && !state.battle.active()) {
        gauges_.clear();
    }
    QStringList values;
    for (const Gauge& gauge : gauges_) {
        values << QString::number(gauge.value);
    }
    setAccessibleName(sides_->name(seat_));
    setAccessibleDescription((rules.forPoints() ? tr("Points: %1") : tr("HQ health: %1")).arg(values.join(", ")));
    setToolTip(accessibleDescription());
    update();
}

void PlayerPanel::paintEvent(QPaintEvent* /*event*/) {
    if (!sides_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = sides_->color(seat_);
    painter.setPen(active_ ? QPen(palette().highlight(), 1.5) : QPen(palette().midlight(), 1));
    painter.setBrush(mixed(palette().base().color(), color, active_ ? 0.16 : 0.06));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    painter.setOpacity(out_ ? 0.45 : 1);
    sides_->paintBadge(painter, seat_, {20, 18}, 7);

    int lowest = gauges_.empty() ? 0 : gauges_.front().value;
    const double span = (width() - 20.0) / std::max<int>(1, std::ssize(gauges_));
    for (int i = 0; i < std::ssize(gauges_); ++i) {
        const Gauge& gauge = gauges_[i];
        const auto bar = [&](int value, const QColor& fill) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(fill);
            painter.drawRoundedRect(
                QRectF(12 + i * span, 48, (span - 4) * std::clamp(value, 0, gauge.most) / gauge.most, 7), 3, 3);
        };
        bar(gauge.most, palette().mid().color());
        bar(gauge.value, mixed(palette().text().color(), color, 0.15));
        bar(gauge.value - gauge.threatened, color.lighter(isDark(palette()) ? 130 : 100));
        lowest = std::min(lowest, gauge.value);
    }
    QFont large = displayFont();
    large.setPixelSize(32);
    painter.setFont(large);
    painter.setPen(palette().text().color());
    painter.drawText(QRect(0, 4, width() - 12, 42), Qt::AlignRight | Qt::AlignVCenter,
                     gauges_.empty() ? "–" : QString::number(lowest));
    const QRect words(33, 7, width() - 84, 22);
    large.setPixelSize(18);
    large.setPixelSize(QFontMetrics(large).horizontalAdvance(sides_->name(seat_)) > words.width() ? 15 : 18);
    painter.setFont(large);
    painter.drawText(words, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(sides_->name(seat_), Qt::ElideRight, words.width()));
    painter.setFont(scaledFont(font(), 0.9));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(words.translated(0, 19), Qt::AlignVCenter, role_);
}

} // namespace hexwright
