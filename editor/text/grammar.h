#pragma once

#include "editor/text/language.h"

#include <QStringList>

// What it takes to put a sentence together. Polish words change with their place in it, which a catalogue of whole
// strings cannot express, so the rules text keeps each English pattern beside its Polish one.
namespace hexwright {

// The six cases of the singular, and the two forms of the plural that follow a number.
enum class Form : std::uint8_t { Nom, Gen, Dat, Acc, Ins, Loc, Few, Many };
constexpr int formCount = 8;

enum class Gender : std::uint8_t { Masculine, Personal, Feminine, Neuter };

// `adjective` is in the masculine singular.
QString agreeing(const QString& adjective, Gender gender, Form form);

// A noun with all that describes it, in the current language.
struct Phrase {
    std::array<QString, formCount> forms;
    Gender gender = Gender::Masculine;
    bool you = false;    // takes verbs in the second person
    bool plural = false; // a name such as "Beasts"

    Phrase() = default;
    Phrase(const QString& unchanging) { forms.fill(unchanging); }

    [[nodiscard]] const QString& in(Form form) const { return forms[static_cast<std::size_t>(form)]; }
    // Adjectives are given in the masculine singular, and made to agree. An empty one adds nothing.
    Phrase& before(const QString& adjective);
    Phrase& after(const QString& adjective, const QString& rest);
    Phrase& then(const QString& rest) { return after({}, rest); }
    Phrase& then(const QString& singular, const QString& afterNumber);
    Phrase& indefinite(); // "a" or "an"
    Phrase& definite();   // "the"
};

enum class Noun : std::uint8_t {
    Unit,
    Hq,
    Warrior,
    Module,
    Implant,
    Cell,
    Foundation,
    Player,
    Opponent,
    Ally,
    Tile,
    Marker,
    Instant,
    Wound,
    Point,
    Faction,
    Ability,
};
Phrase nounPhrase(Noun noun);
// "warrior, module or implant". There must be one at least.
Phrase anyOfNouns(const std::vector<Noun>& nouns);
Phrase youPhrase();
// "It". The genitive, instrumental and locative are the forms that follow a preposition.
Phrase pronoun(Gender gender);

// The one of the two that is in the current language.
QString say(const char* english, const char* polish);

// "3 cells", "5 pól": as the object of a verb.
QString counted(int number, const Phrase& phrase);

struct Blanks {
    std::vector<Phrase> phrases;
    int number = 0;
    bool infinitive = false;
};

// Fills in the pattern that is in the current language:
//   {0} {0:gen}          a phrase, in a form          {0~wrogi}       an adjective that agrees with it
//   {0?has|have}         the latter: "you", a plural  {!zadaj|zadać}  imperative or infinitive
//   {#Ranę|Rany|Ran}     the number and its noun      {#} {+}         the number alone, or with its sign
QString fill(const char* english, const char* polish, const Blanks& blanks);

// "a, b and c"
QString allOf(const QStringList& parts);
QString anyOf(const QStringList& parts);
QString quoted(const QString& name);
// With a capital and a full stop.
QString sentence(QString clause);

} // namespace hexwright
