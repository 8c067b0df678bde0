#include "app/panels/tracker_view.h"

#include "app/board/tile_strip.h"
#include "editor/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>

namespace hexwright {
namespace {

bool startsBattle(const Rulebook& rules, TileId tile) {
    return rules[tile].type == TileType::Instant && std::ranges::any_of(rules[tile].actions, [&](RuleId rule) {
               return std::ranges::find(rules[rule].ops, Word::DoBattle, &Op::verb) != rules[rule].ops.end();
           });
}

// R2.1, V7.1, V7.3
int nextHandLimit(const Rulebook& rules, const State& state, Seat seat) {
    const int seats = static_cast<int>(rules.turnOrder.size());
    const int first = state.turn.number == 0 ? 0 : state.turn.place + 1;
    int number = state.turn.number + 1;
    while (number <= state.turn.number + seats &&
           rules.turnOrder[(first + number - state.turn.number - 1) % seats] != seat) {
        ++number;
    }
    return std::min(number, 3) + (rules.setup.reinforcement ? 3 : 0);
}

} // namespace

double battleChance(const Rulebook& rules, const State& state, Seat seat) {
    const PlayerState& player = state[seat];
    const int held = state.turn.number == 0 ? 0 : player.hand.size();
    const int draws = std::min(nextHandLimit(rules, state, seat) - held, player.pile.size());
    const auto others = std::ranges::count_if(player.pile, [&](TileId tile) { return !startsBattle(rules, tile); });
    double none = 1;
    for (int i = 0; i < draws; ++i) {
        none *= std::max<double>(0, others - i) / (player.pile.size() - i);
    }
    return 1 - none;
}

TrackerView::TrackerView() {
    setObjectName("tracker");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    for (Section& section : sections_) {
        section = {new QWidget,
                   makeLabel(Tone::Heading),
                   makeLabel(Tone::Body),
                   new TileStrip(52, true),
                   makeLabel(Tone::Caption),
                   new TileStrip(42, true)};
        auto* column = new QVBoxLayout(section.whole);
        column->setContentsMargins(0, 0, 0, 8);
        for (QWidget* part : std::initializer_list<QWidget*>{section.name, section.chance, section.pile,
                                                             section.discarded, section.discards}) {
            column->addWidget(part);
        }
        connect(section.pile, &TileStrip::pointed, this, &TrackerView::pointed);
        connect(section.discards, &TileStrip::pointed, this, &TrackerView::pointed);
        layout->addWidget(section.whole);
    }
    layout->addStretch();
    setWidget(content);
    onLanguage(this, [this] { setAccessibleName(tr("Piles")); });
}

void TrackerView::present(const std::shared_ptr<const Sides>& sides, const State& state) {
    for (int i = 0; i < maxSeats; ++i) {
        const auto seat = static_cast<Seat>(i);
        const Section& section = sections_[i];
        section.whole->setVisible(sides->rules().seats.has(seat));
        if (sides->rules().seats.has(seat)) {
            section.name->setText(tr("%1: %n tile(s) left", nullptr, state[seat].pile.size()).arg(sides->name(seat)));
            section.chance->setText(tr("Chance of drawing a Battle next turn: %1%")
                                        .arg(qRound(100 * battleChance(sides->rules(), state, seat))));
            section.pile->setItems(sides, TileStrip::counted(state[seat].pile));
            section.discarded->setText(tr("Discards: %1").arg(state[seat].discards.size()));
            section.discards->setItems(sides, TileStrip::counted(state[seat].discards));
        }
    }
}

} // namespace hexwright
