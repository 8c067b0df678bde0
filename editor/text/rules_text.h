#pragma once

#include "editor/text/language.h"

#include <QStringList>

// Rules text, generated from definitions in the current language. All of it is plain text.
namespace hexwright {

QString typeName(TileType type);
QString edgeName(Edge edge);
QString directionName(Direction direction);

// Whether an ability's own `wording` stands in place of its generated text.
enum class Prose : std::uint8_t { Worded, Generated };

// Everything about a tile in full sentences, one paragraph a point.
QStringList tileRules(const Pack& pack, const Tile& tile, Prose prose = Prose::Worded);

// What holds for the pack as a whole: its text, its player's abilities, and how an add-on comes into play.
QStringList packRules(const Pack& pack, Prose prose = Prose::Worded);
// "Dancer cannot play with this add-on."
QString banRule(const Pack& addOn, const QStringList& factions);

// What carries an ability, which decides the subject of its sentences.
enum class AbilityHost : std::uint8_t { Unit, Edge, Foundation, Action, Player, Granted };

QString abilityRules(const Definitions& definitions, const Definition& ability, AbilityHost host = AbilityHost::Unit,
                     Prose prose = Prose::Worded);
QString markerRules(const Definitions& definitions, const Definition& marker, Prose prose = Prose::Worded);

// One step as a short phrase, for the options of a `one-of`.
QString stepRules(const Definitions& definitions, const Term& step);
// A step of that ability as a question that starts in lower case, if it can be asked in a few words.
QString stepQuestion(const Definitions& definitions, const Definition& ability, const Term& step);

// A word of the vocabulary for forms and the reference: a label of a few words, and a sentence of help.
QString wordLabel(Word word);
QString wordHelp(Word word);

} // namespace hexwright
