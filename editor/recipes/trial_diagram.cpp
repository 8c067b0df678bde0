#include "editor/recipes/trial_diagram.h"

#include "editor/trial/stage.h"
#include "editor/widgets/theme.h"
#include "engine/standing/standing.h"

#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

constexpr QRgb harmInk = 0xffd24a;
constexpr QRgb helpInk = 0x7be08a;
constexpr QRgb plainInk = 0xffffff;
constexpr QRgb outlineInk = 0x14161a;

QPointF spotOf(Cell cell) {
    const Axial at = axialOf(cell);
    return {1.5 * at.q, 2 * apothem * (at.r + at.q / 2.0)};
}

// It is drawn in tile units, around the middle of the board.
class Diagram {
public:
    Diagram(QPainter& painter, const Trial& trial, const TilePainter& symbols)
        : painter_(painter), trial_(trial), symbols_(symbols), events_(doingsIn(trial.acts)) {}

    // All that takes part, and at least the cells around the middle.
    [[nodiscard]] CellSet cells() const {
        CellSet shown = within(centreCell, 1) | (trial_.reach.size() <= 12 ? trial_.reach : CellSet());
        for (const Event& event : events_) {
            shown |= CellSet(event.cell) | event.from;
        }
        return shown;
    }

    void paintGround(const QPalette& palette) const {
        const Board& board = trial_.opening.board;
        const QColor ground = mixed(palette.base().color(), palette.text().color(), 0.14);
        const QColor lit = palette.highlight().color();
        for (const Cell cell : CellSet::all()) {
            const bool reached = trial_.reach.has(cell);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(reached ? mixed(ground, lit, board.occupied.has(cell) ? 1 : 0.45) : ground);
            painter_.drawPolygon(hexagon(spotOf(cell), 0.95));
            if (board.grounded.has(cell)) {
                painter_.setPen(QPen(colorOf(ownSeat), 0.16));
                painter_.drawPolygon(hexagon(spotOf(cell), 0.84));
            }
            if (board.occupied.has(cell)) {
                paintUnit(cell, board.units[cell].tile, 255);
            }
        }
    }

    void paintEvents() {
        for (const Event& event : trial_.acts.empty() ? std::vector<Event>() : eventsOf(trial_.acts.front())) {
            if (event.kind == EventKind::Placed && event.cell == centreCell) {
                paintUnit(event.cell, event.tile, 255);
            }
        }
        for (const Event& event : events_) {
            paintMovement(event);
        }
        for (const Influence& influence : influencesIn(*trial_.rules, trial_.opening)) {
            if (influence.definition != nullptr) {
                signs_[influence.to] = {{}, helpInk, influence.definition};
            }
        }
        for (const Event& event : events_) {
            noteSign(event);
        }
        const auto isSet = [](const Sign& sign) { return sign.marker != nullptr; };
        if (events_.empty() && std::ranges::none_of(signs_.values, isSet)) {
            signs_[centreCell] = {{}, helpInk, trial_.rules->player(ownSeat).faction->definitions.abilities.data()};
        }
        if (trial_.prevented) {
            signs_[trial_.prevented->cell] = {"no-attack", plainInk};
        }
        for (const Cell cell : CellSet::all()) {
            paintSign(cell);
        }
    }

    // In a corner, for what happens off the board.
    void paintTilesOffBoard(QPointF corner) const {
        const auto offBoard = [](const Event& event) {
            return event.kind == EventKind::Drew || event.kind == EventKind::Discarded ||
                   event.kind == EventKind::Returned;
        };
        const auto found = std::ranges::find_if(events_, offBoard);
        const auto opensTurn = [](const Act& act) { return act.origin->turn.stage == TurnStage::Starting; };
        if (found == events_.end() || std::ranges::any_of(trial_.acts, opensTurn)) {
            return;
        }
        painter_.setPen(QPen(QColor(plainInk), 0.08));
        painter_.setBrush(colorOf((*trial_.rules)[found->tile].owner));
        for (const double lift : {0.0, 0.22, 0.44}) {
            painter_.drawPolygon(hexagon(corner - QPointF(0, lift), 0.7));
        }
        const bool gains = found->kind == EventKind::Drew || found->word == Word::ToHand;
        symbols_.paintSymbol(painter_, gains ? "out" : "in", QRectF(corner - QPointF(0.4, 0.84), QSizeF(0.8, 0.8)),
                             plainInk);
    }

private:
    struct Sign {
        std::string symbol;
        QRgb ink = plainInk;
        const Definition* marker = nullptr;
    };

    [[nodiscard]] QColor colorOf(Seat seat) const {
        return QString::fromStdString(trial_.rules->player(seat).faction->color);
    }

    void paintUnit(Cell cell, TileId id, int alpha) const {
        const TileRules& tile = (*trial_.rules)[id];
        const bool able = tile.owner == ownSeat && tile.tile->id == "bearer";
        painter_.setPen(able ? QPen(QColor(plainInk), 0.1) : QPen(Qt::NoPen));
        painter_.setBrush(withAlpha(colorOf(tile.owner), alpha));
        painter_.drawPolygon(hexagon(spotOf(cell), 0.76));
        if (tile.type == TileType::Hq) {
            painter_.setPen(QPen(withAlpha(plainInk, 150), 0.08));
            painter_.drawPolygon(hexagon(spotOf(cell), 0.45));
        }
    }

    void paintArrow(Cell from, Cell to, QRgb ink, bool bothWays) const {
        QLineF line(spotOf(from), spotOf(to));
        const double inset = 0.3 / line.length();
        line = {line.pointAt(inset), line.pointAt(1 - inset)};
        QPainterPath path(line.p1());
        path.lineTo(line.p2());
        for (const QLineF& back :
             bothWays ? std::vector{QLineF(line.p2(), line.p1()), line} : std::vector{QLineF(line.p2(), line.p1())}) {
            for (const double spread : {-35.0, 35.0}) {
                path.moveTo(back.p1());
                path.lineTo(back.p1() + QLineF::fromPolar(0.42, back.angle() + spread).p2());
            }
        }
        painter_.strokePath(path, QPen(QColor(outlineInk), 0.3, Qt::SolidLine, Qt::RoundCap));
        painter_.strokePath(path, QPen(QColor(ink), 0.15, Qt::SolidLine, Qt::RoundCap));
    }

    void paintMovement(const Event& event) {
        const bool travels = event.from != Cell::None && event.cell != Cell::None && event.from != event.cell;
        if (event.kind == EventKind::Placed) {
            paintUnit(event.cell, event.tile, left_ == Cell::None ? 255 : 150);
            if (left_ != Cell::None && left_ != event.cell) {
                paintArrow(left_, event.cell, plainInk, false);
            }
        } else if (event.kind == EventKind::Returned) {
            left_ = event.cell;
        } else if (travels && (event.kind == EventKind::Moved || event.kind == EventKind::Swapped)) {
            paintArrow(event.from, event.cell, plainInk, event.kind == EventKind::Swapped);
        } else if (travels && (event.kind == EventKind::Hit || event.kind == EventKind::Immune)) {
            paintArrow(event.from, event.cell, event.rule != RuleId::None ? harmInk : 0x9aa1ab, false);
        }
    }

    // The last thing that happens to a unit is the one that is shown, but a marker stays in view.
    void noteSign(const Event& event) {
        Sign& sign = signs_[event.cell];
        const auto is = [&](EventKind kind) { return event.kind == kind; };
        if (is(EventKind::Marked) && (*trial_.rules)[event.marker].definition != nullptr) {
            sign = {{}, helpInk, (*trial_.rules)[event.marker].definition};
        } else if (sign.marker != nullptr) {
            return;
        } else if (is(EventKind::Wounded)) {
            sign = {"wound", harmInk};
        } else if (is(EventKind::Destroyed) || is(EventKind::Removed)) {
            sign = {"burst", harmInk};
        } else if (is(EventKind::Healed) || is(EventKind::Saved)) {
            sign = {"medic", helpInk};
        } else if (is(EventKind::Immune) || is(EventKind::Cancelled) || is(EventKind::Adjusted)) {
            sign = {"toughness", helpInk};
        } else if (is(EventKind::Moved) && event.from == event.cell) {
            sign = {"rotation", plainInk};
        } else if (is(EventKind::Returned)) {
            sign = {"in", plainInk};
        }
    }

    void paintSign(Cell cell) const {
        const Sign& sign = signs_[cell];
        if (sign.symbol.empty() && sign.marker == nullptr) {
            return;
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(QColor(outlineInk));
        painter_.drawEllipse(spotOf(cell), 0.52, 0.52);
        const QRectF box(spotOf(cell) - QPointF(0.4, 0.4), QSizeF(0.8, 0.8));
        if (!symbols_.paintSymbol(painter_, sign.marker != nullptr ? sign.marker->icon : sign.symbol, box, sign.ink)) {
            painter_.setBrush(QColor(sign.ink));
            painter_.drawEllipse(spotOf(cell), 0.3, 0.3);
        }
    }

    QPainter& painter_;
    const Trial& trial_;
    const TilePainter& symbols_;
    std::vector<Event> events_;
    PerCell<Sign> signs_;
    Cell left_ = Cell::None; // by a tile that may come back
};

} // namespace

void paintTrialDiagram(QPainter& painter, const QRectF& area, const Trial& trial, const TilePainter& symbols,
                       const QPalette& palette) {
    Diagram diagram(painter, trial, symbols);
    QRectF bounds;
    for (const Cell cell : diagram.cells()) {
        bounds |= hexagon(spotOf(cell)).boundingRect();
    }
    const double scale = std::min(area.width() / bounds.width(), area.height() / bounds.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(area, 6, 6);
    painter.fillPath(frame, palette.base());
    painter.setClipPath(frame, Qt::IntersectClip);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    diagram.paintGround(palette);
    diagram.paintEvents();
    diagram.paintTilesOffBoard(bounds.center() + QPointF(area.width(), area.height()) / (2 * scale) -
                               QPointF(0.9, 0.8));
    painter.restore();
}

} // namespace hexwright
