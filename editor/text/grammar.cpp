#include "editor/text/grammar.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

bool inPolish() {
    return currentLanguage() == Language::Polish;
}

// Which of Polish's three plural forms, or English's two, follows a number.
int pluralIndex(int number) {
    const int last = std::abs(number) % 10;
    const int lastTwo = std::abs(number) % 100;
    if (std::abs(number) == 1) {
        return 0;
    }
    return !inPolish() || (last >= 2 && last <= 4 && (lastTwo < 12 || lastTwo > 14)) ? 1 : 2;
}

// "odepchnięte", and of men "odepchnięci"
QString pluralParticiple(const QString& participle, Gender gender) {
    return gender != Gender::Personal   ? agreeing(participle, gender, Form::Few)
           : participle.endsWith("ty")  ? participle.chopped(2) + "ci"
           : participle.endsWith("ony") ? participle.chopped(3) + "eni"
                                        : participle.chopped(1) + "i";
}

QString blank(const QString& code, const Blanks& blanks) {
    const auto option = [&](int skip, int index) { return code.mid(skip).section('|', index, index); };
    if (code == "+") {
        return (blanks.number < 0 ? "−" : "+") + QString::number(std::abs(blanks.number));
    }
    if (code.startsWith('#')) {
        return (QString::number(blanks.number) + ' ' + option(1, pluralIndex(blanks.number))).trimmed();
    }
    if (code.startsWith('!')) {
        return option(1, blanks.infinitive ? 1 : 0);
    }
    const Phrase& phrase = blanks.phrases.at(code.front().digitValue());
    if (code.mid(1).startsWith('?')) {
        return option(2, phrase.you || phrase.plural ? 1 : 0);
    }
    if (code.mid(1).startsWith('~')) {
        return phrase.plural ? pluralParticiple(code.mid(2), phrase.gender)
                             : agreeing(code.mid(2), phrase.gender, Form::Nom);
    }
    static const QStringList forms{"", "gen", "dat", "acc", "ins", "loc", "few", "many"};
    return phrase.forms.at(forms.indexOf(code.mid(2)));
}

Phrase declined(const char* english, const char* polish, Gender gender) {
    const QStringList forms = say(english, polish).split('|');
    Phrase phrase;
    phrase.gender = gender;
    for (int i = 0; i < formCount; ++i) {
        phrase.forms[i] = inPolish() ? forms[i] : forms[i < static_cast<int>(Form::Few) ? 0 : 1];
    }
    return phrase;
}

QString joined(const QStringList& parts, const QString& conjunction) {
    return parts.size() < 2 ? parts.join("") : parts.first(parts.size() - 1).join(", ") + conjunction + parts.last();
}

} // namespace

QString agreeing(const QString& adjective, Gender gender, Form form) {
    if (!inPolish() || adjective.isEmpty()) {
        return adjective;
    }
    using Endings = std::array<const char*, formCount>;
    // After a number, men take the genitive plural: "2 wrogich Wojowników".
    static constexpr std::array<Endings, 4> endings{{{"y", "ego", "emu", "y", "ym", "ym", "e", "ych"},
                                                     {"y", "ego", "emu", "ego", "ym", "ym", "ych", "ych"},
                                                     {"a", "ej", "ej", "ą", "ą", "ej", "e", "ych"},
                                                     {"e", "ego", "emu", "e", "ym", "ym", "e", "ych"}}};
    QString ending = endings[static_cast<std::size_t>(gender)][static_cast<std::size_t>(form)];
    if (adjective == "ten") {
        if (ending == "y") {
            return adjective;
        }
        if (gender == Gender::Feminine && form == Form::Acc) {
            return "tę";
        }
        return gender == Gender::Neuter && ending == "e" && form != Form::Few ? "to" : "t" + ending;
    }
    if (adjective.endsWith("wój") || adjective == "żaden") {
        const QString stem = adjective == "żaden" ? "żadn" : adjective.chopped(2) + "oj";
        return ending == "y" ? adjective : QString(stem + ending).replace("jy", "i");
    }
    const QString stem = adjective.chopped(1);
    if (adjective.endsWith('i')) {
        const bool velar = stem.endsWith('g') || stem.endsWith('k');
        if (ending.startsWith('y')) {
            ending[0] = 'i';
        } else if (!velar || ending.startsWith('e')) {
            ending.prepend('i');
        }
    }
    return stem + ending;
}

Phrase& Phrase::before(const QString& adjective) {
    for (int i = 0; i < formCount && !adjective.isEmpty(); ++i) {
        forms[i].prepend(agreeing(adjective, gender, static_cast<Form>(i)) + ' ');
    }
    return *this;
}

Phrase& Phrase::after(const QString& adjective, const QString& rest) {
    for (int i = 0; i < formCount; ++i) {
        for (const QString& part : {agreeing(adjective, gender, static_cast<Form>(i)), rest}) {
            forms[i] += part.isEmpty() ? part : ' ' + part;
        }
    }
    return *this;
}

Phrase& Phrase::then(const QString& singular, const QString& afterNumber) {
    for (int i = 0; i < formCount; ++i) {
        forms[i] += ' ' + (i < static_cast<int>(Form::Few) ? singular : afterNumber);
    }
    return *this;
}

Phrase& Phrase::indefinite() {
    for (int i = 0; i < static_cast<int>(Form::Few) && !inPolish(); ++i) {
        const bool vowel = QString("aeiouAEIOU").contains(forms[i].left(1)) || forms[i].startsWith("HQ");
        forms[i].prepend(forms[i].startsWith("other ") ? "an" : vowel && !forms[i].startsWith("unit") ? "an " : "a ");
    }
    return *this;
}

Phrase& Phrase::definite() {
    return before(say("the", ""));
}

Phrase nounPhrase(Noun noun) {
    using enum Gender;
    switch (noun) {
    case Noun::Unit:
        return declined("unit|units", "jednostka|jednostki|jednostce|jednostkę|jednostką|jednostce|jednostki|jednostek",
                        Feminine);
    case Noun::Hq: return declined("HQ|HQs", "Sztab|Sztabu|Sztabowi|Sztab|Sztabem|Sztabie|Sztaby|Sztabów", Masculine);
    case Noun::Warrior:
        return declined("warrior|warriors",
                        "Wojownik|Wojownika|Wojownikowi|Wojownika|Wojownikiem|Wojowniku|Wojowników|Wojowników",
                        Personal);
    case Noun::Module:
        return declined("module|modules", "Moduł|Modułu|Modułowi|Moduł|Modułem|Module|Moduły|Modułów", Masculine);
    case Noun::Implant:
        return declined("implant|implants",
                        "Wszczep|Wszczepu|Wszczepowi|Wszczep|Wszczepem|Wszczepie|Wszczepy|Wszczepów", Masculine);
    case Noun::Instant:
        return inPolish() ? nounPhrase(Noun::Tile).after("Natychmiastowy", "")
                          : declined("instant|instants", "", Masculine);
    case Noun::Wound: return declined("wound|wounds", "Rana|Rany|Ranie|Ranę|Raną|Ranie|Rany|Ran", Feminine);
    case Noun::Point:
        return declined("point|points", "punkt|punktu|punktowi|punkt|punktem|punkcie|punkty|punktów", Masculine);
    case Noun::Cell: return declined("cell|cells", "pole|pola|polu|pole|polem|polu|pola|pól", Neuter);
    case Noun::Foundation:
        return inPolish() ? nounPhrase(Noun::Tile).then("Podłoża") : declined("foundation|foundations", "", Masculine);
    case Noun::Player:
        return declined("player|players", "gracz|gracza|graczowi|gracza|graczem|graczu|graczy|graczy", Personal);
    case Noun::Opponent:
        return declined(
            "opponent|opponents",
            "przeciwnik|przeciwnika|przeciwnikowi|przeciwnika|przeciwnikiem|przeciwniku|przeciwników|przeciwników",
            Personal);
    case Noun::Ally:
        return declined("ally|allies",
                        "sojusznik|sojusznika|sojusznikowi|sojusznika|sojusznikiem|sojuszniku|sojuszników|sojuszników",
                        Personal);
    case Noun::Marker:
        return declined("marker|markers",
                        "znacznik|znacznika|znacznikowi|znacznik|znacznikiem|znaczniku|znaczniki|znaczników",
                        Masculine);
    case Noun::Tile:
        return declined("tile|tiles", "żeton|żetonu|żetonowi|żeton|żetonem|żetonie|żetony|żetonów", Masculine);
    case Noun::Faction:
        return declined("faction|factions", "Frakcja|Frakcji|Frakcji|Frakcję|Frakcją|Frakcji|Frakcje|Frakcji",
                        Feminine);
    case Noun::Ability:
        return declined("ability|abilities", "cecha|cechy|cesze|cechę|cechą|cesze|cechy|cech", Feminine);
    }
    return {};
}

Phrase anyOfNouns(const std::vector<Noun>& nouns) {
    Phrase all = nounPhrase(nouns.front());
    for (int i = 0; i < formCount; ++i) {
        QStringList forms;
        for (const Noun noun : nouns) {
            forms << nounPhrase(noun).forms[i];
        }
        all.forms[i] = anyOf(forms);
    }
    return all;
}

// The nominative is left out in Polish, and as an object "you" is reflexive, since the player is the one who acts.
Phrase youPhrase() {
    Phrase phrase = declined("you|you", "|siebie|sobie|siebie|sobą|sobie|was|was", Gender::Personal);
    phrase.you = true;
    return phrase;
}

Phrase pronoun(Gender gender) {
    switch (gender) {
    case Gender::Feminine: return declined("it|them", "ona|niej|jej|ją|nią|niej|je|ich", gender);
    case Gender::Neuter: return declined("it|them", "ono|niego|mu|je|nim|nim|je|ich", gender);
    default: return declined("it|them", "on|niego|mu|go|nim|nim|je|ich", gender);
    }
}

QString say(const char* english, const char* polish) {
    return QString::fromUtf8(inPolish() ? polish : english);
}

QString counted(int number, const Phrase& phrase) {
    constexpr std::array forms{Form::Acc, Form::Few, Form::Many};
    return QString::number(number) + ' ' + phrase.in(forms[pluralIndex(number)]);
}

QString fill(const char* english, const char* polish, const Blanks& blanks) {
    const QString pattern = say(english, polish);
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '{') {
            const qsizetype end = pattern.indexOf('}', at);
            text += blank(pattern.mid(at + 1, end - at - 1), blanks);
            at = end;
        } else {
            text += pattern[at];
        }
    }
    // "ze zranionej", but "z sąsiedniej"
    static const QRegularExpression cluster(" z (?=([Ss]z|[Ss](?!z)|[Zz])[^aąeęioóuy])");
    return inPolish() ? text.simplified().replace(cluster, " ze ") : text.simplified();
}

QString allOf(const QStringList& parts) {
    return joined(parts, say(" and ", " i "));
}

QString anyOf(const QStringList& parts) {
    return joined(parts, say(" or ", " lub "));
}

QString quoted(const QString& name) {
    return say("“", "„") + name + "”";
}

QString sentence(QString clause) {
    if (!clause.isEmpty()) {
        clause[0] = clause[0].toUpper();
        clause += clause.endsWith('.') ? "" : ".";
    }
    return clause;
}

} // namespace hexwright
