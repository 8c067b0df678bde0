#include "app/panels/player_panel.h"

#include "app/board/signs.h"
#include "app/board/tile_strip.h"
#include "app/narration/formats.h"
#include "app/narration/result_text.h"
#include "app/panels/player_details.h"
#include "editor/pictures/fonts.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"
#include "engine/changes/ending.h"
#include "engine/standing/standing.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr QMargins detailMargins(12, 60, 8, 8);
constexpr int gapBetweenPlayers = 4;

QFont displayFontOf(int pixels) {
    QFont font = displayFont();
    font.setPixelSize(pixels);
    return font;
}

void drawElided(QPainter& painter, const QRect& room, const QString& text) {
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

} // namespace

PlayerPanel::PlayerPanel(Seat seat) : seat_(seat), details_(new PlayerDetails), hand_(new TileStrip(30, false)) {
    details_->setParent(this);
    hand_->setParent(this);
    connect(details_, &PlayerDetails::pointed, this, &PlayerPanel::pointed);
    connect(hand_, &TileStrip::pointed, this, &PlayerPanel::pointed);
}

void PlayerPanel::readGauges(const Rulebook& rules, const State& state, const std::optional<Forecast>& forecast) {
    gauges_.clear();
    if (rules.forPoints()) {
        gauges_.push_back({state.points[seat_], winningScore});
        return;
    }
    for (const TileId hq : rules[seat_].hqs) {
        const int full = rules[hq].endurance + 1;
        Gauge gauge{state[seat_].hand.has(hq) ? full : 0, full};
        for (const Cell cell : state.board.occupied) {
            if (tileAt(rules, state, cell).front == hq) {
                gauge = {std::max(0, full - state.board.units[cell].wounds), full, forecast ? forecast->most[cell] : 0};
            }
        }
        gauges_.push_back(gauge);
    }
    // A position may leave the HQs out.
    if (!out_ && !state.over() && std::ranges::all_of(gauges_, [](const Gauge& gauge) { return gauge.value == 0; }) &&
        !state.battle.active()) {
        gauges_.clear();
    }
}

void PlayerPanel::present(const std::shared_ptr<const Sides>& sides, const Match& match, const State& state,
                          const std::optional<Forecast>& forecast) {
    const Audience& readers = sides->audience();
    const LanguageScope scope(readers.first());
    const PlayerState& player = state[seat_];
    sides_ = sides;
    active_ = state.toMove() == seat_ || state.result.winners.has(seat_);
    out_ = state.out.has(seat_);
    readGauges(match.rules(), state, forecast);

    QStringList names = readers.versionsOf([this] { return sides_->name(seat_); });
    title_ = sides->person(seat_).isEmpty() ? names.takeFirst() : sides->person(seat_);
    const std::optional<Level> computer = match.record().computers[seat_];
    // In a lesson or a puzzle the script plays the other side.
    const QStringList role = readers.versionsOf([&] {
        return out_ ? tr("Out of the game") : match.scripted() ? QString() : controllerName(computer);
    });
    subtitle_ = names.isEmpty() ? role.value(0) : names.join(" / ");
    pile_ = readers.inOneLine([] { return tr("Pile"); }) + ' ' + QString::number(player.pile.size());
    details_->present(sides, state, seat_,
                      (computer || out_ ? role.mid(names.isEmpty() ? 1 : 0) : QStringList()) + readers.versionsOf([&] {
                          return tr("Pile %1 · Discards %2").arg(player.pile.size()).arg(player.discards.size());
                      }));
    hand_->setItems(sides, TileStrip::each(player.hand));

    QStringList values;
    for (const Gauge& gauge : gauges_) {
        values << QString::number(gauge.value);
    }
    const auto score = [&] {
        return (match.rules().forPoints() ? tr("Points: %1") : tr("HQ health: %1")).arg(values.join(", "));
    };
    const auto team = teamOf(match.rules(), seat_);
    setAccessibleName(sides->player(seat_).in(Form::Nom) +
                      (team ? ", " + tr("team %1").arg(QChar('A' + *team)) : QString()));
    setAccessibleDescription(score());
    setToolTip(
        plainToolTip(QStringList{accessibleName(), subtitle_, readers.inLines(score), details_->notes()}.join('\n')));
    presentClock(match);
}

void PlayerPanel::presentClock(const Match& match) {
    const GameRecord& record = match.record();
    timeLeft_ =
        record.clock.seconds > 0 && !record.computers[seat_] ? std::optional(record.clock.left[seat_]) : std::nullopt;
    ticking_ = match.onTheClock() == seat_;
    update();
}

int PlayerPanel::heightAt(Density density, int width) const {
    const int inner = width - detailMargins.left() - detailMargins.right();
    return density == Density::Line ? 32
           : density == Density::Brief
               ? 62
               : std::max(details_->heightForWidth(inner), details_->minimumSizeHint().height()) + detailMargins.top() +
                     detailMargins.bottom();
}

void PlayerPanel::place(Density density, const QRect& area) {
    density_ = density;
    setGeometry(area);
    details_->setVisible(density == Density::Full);
    details_->setGeometry(rect() - detailMargins);
    hand_->setVisible(density == Density::Brief || (density == Density::Line && !timeLeft_));
    hand_->setGeometry(density == Density::Line ? QRect(width() - 108, 4, 72, 22) : QRect(width() - 97, 27, 90, 27));
}

void PlayerPanel::paintGauges(QPainter& painter, const QRectF& bar) const {
    const QColor color = sides_->color(seat_);
    const double span = (bar.width() + 4) / std::max<int>(1, std::ssize(gauges_));
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < std::ssize(gauges_); ++i) {
        const Gauge& gauge = gauges_[i];
        const auto fill = [&](int value, const QColor& with) {
            painter.setBrush(with);
            painter.drawRoundedRect(QRectF(bar.left() + i * span, bar.top(),
                                           (span - 4) * std::clamp(value, 0, gauge.most) / gauge.most, bar.height()),
                                    bar.height() / 2, bar.height() / 2);
        };
        fill(gauge.most, palette().mid().color());
        fill(gauge.value, mixed(palette().text().color(), color, 0.15));
        fill(gauge.value - gauge.threatened, color.lighter(isDark(palette()) ? 130 : 100));
    }
}

int PlayerPanel::paintClock(QPainter& painter, int right, int middle) const {
    if (!timeLeft_) {
        return right;
    }
    constexpr int littleTime = 30'000;
    const QString time = ResultText::time(*timeLeft_);
    painter.setFont(displayFontOf(15));
    const int wide = painter.fontMetrics().horizontalAdvance(QString(time.size(), '0')) + 6;
    const QRect face(right - wide, middle - 9, wide, 19);
    const QColor signal = *timeLeft_ <= littleTime ? dangerColor(palette()) : palette().text().color();
    painter.setPen(Qt::NoPen);
    painter.setBrush(ticking_ ? signal : palette().midlight().color());
    painter.drawRoundedRect(face, 4, 4);
    painter.setPen(ticking_ ? palette().base().color() : signal);
    painter.drawText(face, Qt::AlignCenter, time);
    return face.left() - 4;
}

void PlayerPanel::paintEvent(QPaintEvent* /*event*/) {
    if (!sides_) {
        return;
    }
    const bool full = density_ == Density::Full;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(active_ ? QPen(palette().highlight(), 1.5) : QPen(palette().midlight(), 1));
    painter.setBrush(mixed(palette().base().color(), sides_->color(seat_), active_ ? 0.16 : 0.06));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
    painter.setOpacity(out_ ? 0.45 : 1);
    const int middle = full ? 18 : 15; // of the first line
    sides_->paintBadge(painter, seat_, QPointF(18, middle), 7);
    int left = 31;
    if (const auto team = teamOf(sides_->rules(), seat_)) {
        paintTeamChip(painter, *sides_, *team, QPointF(left + 7, middle), 17);
        left += 20;
    }
    paintGauges(painter, full ? QRectF(12, 48, width() - 24, 7) : QRectF(9, height() - 7, width() - 18, 3));

    const QString score = gauges_.empty() ? "–" : QString::number(std::ranges::min(gauges_, {}, &Gauge::value).value);
    painter.setFont(displayFontOf(full ? 32 : 21));
    painter.setPen(palette().text().color());
    painter.drawText(QRect(0, full ? 4 : 1, width() - 10, full ? 42 : 27), Qt::AlignRight | Qt::AlignVCenter, score);
    const int beforeScore = width() - (full ? 48 : 38);
    const int right = std::min(paintClock(painter, beforeScore, middle),
                               density_ == Density::Line && !timeLeft_ ? hand_->x() : width());
    const int size = full ? 18 : 16;
    painter.setFont(
        displayFontOf(QFontMetrics(displayFontOf(size)).horizontalAdvance(title_) > right - left ? 14 : size));
    painter.setPen(palette().text().color());
    drawElided(painter, QRect(left, middle - 11, right - left, 22), title_);

    painter.setFont(scaledFont(font(), full ? 0.9 : 0.82));
    painter.setPen(palette().placeholderText().color());
    if (full) {
        drawElided(painter, QRect(12, 27, beforeScore - 12, 20), subtitle_);
    } else if (density_ == Density::Brief) {
        drawElided(painter, QRect(10, 26, hand_->x() - 12, 14), subtitle_);
        drawElided(painter, QRect(10, 40, hand_->x() - 12, 14), pile_);
    }
}

PlayerList::PlayerList() {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    for (int i = 0; i < maxSeats; ++i) {
        panels_[i] = new PlayerPanel(static_cast<Seat>(i));
        panels_[i]->setParent(this);
        connect(panels_[i], &PlayerPanel::pointed, this, &PlayerList::pointed);
    }
}

void PlayerList::present(const std::shared_ptr<const Sides>& sides, const Match& match, const State& state,
                         const std::optional<Forecast>& forecast) {
    count_ = match.rules().seats.size();
    for (int i = 0; i < maxSeats; ++i) {
        panels_[i]->setVisible(i < count_);
        if (i < count_) {
            panels_[i]->present(sides, match, state, forecast);
        }
    }
    arrange();
}

void PlayerList::presentClocks(const Match& match) {
    for (PlayerPanel* panel : std::span(panels_).first(count_)) {
        panel->presentClock(match);
    }
}

int PlayerList::heightAt(PlayerPanel::Density density) const {
    int all = -gapBetweenPlayers;
    for (const PlayerPanel* panel : std::span(panels_).first(count_)) {
        all += panel->heightAt(density, width()) + gapBetweenPlayers;
    }
    return std::max(all, 0);
}

void PlayerList::arrange() {
    using Density = PlayerPanel::Density;
    density_ = heightAt(Density::Full) <= height()    ? Density::Full
               : heightAt(Density::Brief) <= height() ? Density::Brief
                                                      : Density::Line;
    int top = 0;
    for (PlayerPanel* panel : std::span(panels_).first(count_)) {
        panel->place(density_, {0, top, width(), panel->heightAt(density_, width())});
        top += panel->height() + gapBetweenPlayers;
    }
}

void PlayerList::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace hexwright
