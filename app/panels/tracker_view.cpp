#include "app/panels/tracker_view.h"

#include "app/board/tile_strip.h"
#include "app/panels/player_details.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/scrolling.h"
#include "engine/game/turn.h"

#include <QBoxLayout>
#include <QLabel>

namespace hexwright {
namespace {

bool isBattleTile(const Rulebook& rules, TileId tile) {
    return rules[tile].type == TileType::Instant &&
           std::ranges::any_of(rules[tile].actions, [&](RuleId rule) { return startsABattle(rules[rule]); });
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

int tilesKept(const State& state, Seat seat) {
    const int owed = state.discardsOwed[seat] + (seat == state.turn.seat && state.turn.mustDiscard ? 1 : 0);
    return state.turn.number == 0 ? 0 : std::max(0, state[seat].hand.size() - owed);
}

double battleChance(const Rulebook& rules, const State& state, Seat seat, int kept) {
    const PlayerState& player = state[seat];
    const int draws = std::min(nextHandLimit(rules, state, seat) - kept, player.pile.size());
    const auto others = std::ranges::count_if(player.pile, [&](TileId tile) { return !isBattleTile(rules, tile); });
    double none = 1;
    for (int i = 0; i < draws; ++i) {
        none *= std::max<double>(0, others - i) / (player.pile.size() - i);
    }
    return 1 - none;
}

TrackerView::TrackerView() {
    setObjectName("tracker");
    makePlain(*this, Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    for (Section& section : sections_) {
        section = {new QWidget,
                   makeLabel(Tone::Heading),
                   makeLabel(Tone::Body),
                   new TileStrip(52, true),
                   makeLabel(Tone::Caption),
                   new TileStrip(42, true),
                   new PlayerDetails};
        section.chance->setObjectName("chance");
        auto* column = new QVBoxLayout(section.whole);
        column->setContentsMargins(0, 0, 0, 8);
        for (QWidget* part : std::initializer_list<QWidget*>{section.name, section.chance, section.pile,
                                                             section.discarded, section.discards, section.details}) {
            column->addWidget(part);
        }
        connect(section.pile, &TileStrip::pointed, this, &TrackerView::pointed);
        connect(section.discards, &TileStrip::pointed, this, &TrackerView::pointed);
        connect(section.details, &PlayerDetails::pointed, this, &TrackerView::pointed);
        layout->addWidget(section.whole);
    }
    layout->addStretch();
    setWidget(content);
    onLanguage(this, [this] { setAccessibleName(tr("Piles")); });
}

// On their own turn a player can still choose how many to keep.
QString TrackerView::chances(const Rulebook& rules, const State& state, Seat seat) {
    const auto percent = [&](int kept) {
        return QString::number(qRound(100 * battleChance(rules, state, seat, kept))) + '%';
    };
    const int most = tilesKept(state, seat);
    QStringList figures;
    for (int kept = most; kept >= 0; --kept) {
        figures << tr("%1 keeping %2").arg(percent(kept)).arg(kept).replace(' ', QChar::Nbsp);
    }
    return tr("Chance of drawing a Battle next turn: %1")
        .arg(seat == state.turn.seat && most > 0 ? figures.join(", ") : percent(most));
}

void TrackerView::present(const std::shared_ptr<const Sides>& sides, const State& state, bool withDetails) {
    const Audience& readers = sides->audience();
    for (int i = 0; i < maxSeats; ++i) {
        const auto seat = static_cast<Seat>(i);
        const Section& section = sections_[i];
        section.whole->setVisible(sides->rules().seats.has(seat));
        if (!sides->rules().seats.has(seat)) {
            continue;
        }
        section.name->setText(readers.inLines(
            [&] { return tr("%1: %n tile(s) left", nullptr, state[seat].pile.size()).arg(sides->name(seat)); }));
        section.chance->setText(readers.inLines([&] { return chances(sides->rules(), state, seat); }));
        section.pile->setItems(sides, TileStrip::counted(state[seat].pile));
        section.discarded->setText(
            readers.inOneLine([&] { return tr("Discards: %1").arg(state[seat].discards.size()); }));
        section.discards->setItems(sides, TileStrip::counted(state[seat].discards));
        section.details->setVisible(withDetails);
        if (withDetails) {
            section.details->present(sides, state, seat);
        }
    }
}

} // namespace hexwright
