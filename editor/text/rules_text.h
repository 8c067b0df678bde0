#pragma once

#include "editor/text/language.h"

#include <QStringList>

// Rules text, generated from definitions in the current language. All of it is plain text.
namespace hexwright {

QString typeName(TileType type);
QString edgeName(Edge edge);
QString directionName(Direction direction);

// Everything about a tile in full sentences, one paragraph a point.
QStringList tileRules(const Pack& pack, const Tile& tile);

// What holds for the pack as a whole: its text, its player's abilities, and how an add-on comes into play.
QStringList packRules(const Pack& pack);

// What carries an ability, which decides the subject of its sentences.
enum class AbilityHost : std::uint8_t { Unit, Edge, Foundation, Action, Player, Granted };

QString abilityRules(const Definitions& definitions, const Definition& ability, AbilityHost host = AbilityHost::Unit);
QString markerRules(const Definitions& definitions, const Definition& marker);

// One step as a short phrase, for the options of a `one-of`.
QString stepRules(const Definitions& definitions, const Term& step);

// A word of the vocabulary for forms and the reference: a label of a few words, and a sentence of help.
QString wordLabel(Word word);
QString wordHelp(Word word);

} // namespace hexwright
