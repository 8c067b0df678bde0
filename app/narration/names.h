#pragma once

#include "editor/text/grammar.h"
#include "engine/game_io/game_record.h"

namespace hexwright {

// What the players of one game and their tiles are called in the current language.
class Names {
public:
    explicit Names(std::shared_ptr<const Rulebook> rules) : rules_(std::move(rules)) {}
    explicit Names(const GameRecord& record);

    [[nodiscard]] const Rulebook& rules() const { return *rules_; }

    // The faction's name, with a number in a mirror match.
    [[nodiscard]] QString name(Seat seat) const;
    // The name that the person at that seat has given, or nothing.
    [[nodiscard]] const QString& person(Seat seat) const { return people_[seat]; }
    // "Anna (Borgo)", or the faction alone.
    [[nodiscard]] Phrase player(Seat seat) const;
    // "?" for None, which a damaged record may hold.
    [[nodiscard]] QString name(TileId tile) const;
    [[nodiscard]] QString name(MarkerId marker) const;
    [[nodiscard]] QString name(RuleId rule) const;
    // "Mutant (c3)"
    [[nodiscard]] QString name(TileId tile, Cell cell) const;

    // The same as parts of a sentence. In Polish, a name with no forms follows a noun that has them.
    [[nodiscard]] Phrase phrase(Seat seat) const;
    [[nodiscard]] Phrase phrase(TileId tile, Cell cell = Cell::None) const;
    [[nodiscard]] Phrase phrase(MarkerId marker) const;
    [[nodiscard]] Phrase phrase(RuleId rule) const;
    // The unit that stands there, or else the foundation, or else the cell.
    [[nodiscard]] Phrase phraseAt(const State& state, Cell cell) const;

private:
    std::shared_ptr<const Rulebook> rules_;
    PerSeat<QString> people_;
};

// As `fill`, for a whole sentence, which in Polish may begin with the noun before a name.
QString narrate(const char* english, const char* polish, const Blanks& blanks);

inline QString cellName(Cell cell) {
    return cell == Cell::None ? QString("?") : QString::fromStdString(spelling(cell));
}

} // namespace hexwright
