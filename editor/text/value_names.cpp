#include "editor/text/value_names.h"

#include "editor/text/zone_phrases.h"

namespace hexwright {

QString placedUnit(Word source, Phrase unit) {
    const auto from = [&](Word zone) { return unit.indefinite().in(Form::Acc) + " " + fromZone(zone, youPhrase()); };
    switch (as<Source>(source)) {
    case Source::FromThis: return say("this tile", "ten żeton");
    case Source::FromHand: return from(Word::InHand);
    case Source::FromPool: return from(Word::InPool);
    case Source::FromDiscards: return from(Word::InDiscards);
    case Source::FromPile: return from(Word::InPile);
    }
    return {};
}

QString returnedTo(Word place) {
    switch (as<ReturnPlace>(place)) {
    case ReturnPlace::ToHand: return say("its owner's hand", "na rękę właściciela");
    case ReturnPlace::ToPile: return say("the top of its owner's pile", "na wierzch stosu właściciela");
    case ReturnPlace::ToBottom: return say("the bottom of its owner's pile", "na spód stosu właściciela");
    case ReturnPlace::ToDiscards: return say("its owner's discards", "do odrzuconych żetonów właściciela");
    case ReturnPlace::ToAside:
        return say("the side, to be taken in place of a later draw", "na bok, skąd można go wziąć zamiast dobrania");
    case ReturnPlace::ToPool: return say("its owner's pool", "do puli właściciela");
    }
    return {};
}

QString strikeName(Word kind) {
    switch (as<AttackKind>(kind)) {
    case AttackKind::AsMelee: return say("a melee attack", "Ciosem");
    case AttackKind::AsRanged: return say("a ranged attack", "Strzałem");
    case AttackKind::AsSpecial: return say("a special attack", "atakiem specjalnym");
    }
    return {};
}

QString heldName(Word held) {
    switch (as<Held>(held)) {
    case Held::HoldMelee: return say("melee attack", "zwykłego Ciosu");
    case Held::HoldRanged: return say("shot", "zwykłego Strzału");
    case Held::HoldAll: return say("attacks", "zwykłych ataków");
    }
    return {};
}

QString conversionName(Word conversion) {
    switch (as<Conversion>(conversion)) {
    case Conversion::MeleeToRanged: return say("melee attack into a shot", "Cios na Strzał");
    case Conversion::RangedToMelee: return say("shot into a melee attack", "Strzał na Cios");
    case Conversion::RangedToPiercing: return say("shot into a piercing shot", "Strzał na Strzał Gaussa");
    }
    return {};
}

QString chooserNote(Word chooser) {
    switch (as<Chooser>(chooser)) {
    case Chooser::ChooserYou: return say("you decide how", "ty decydujesz, jak");
    case Chooser::ChooserOwner: return say("its owner decides how", "właściciel decyduje, jak");
    case Chooser::ChooserOpponent: return say("your opponent decides how", "przeciwnik decyduje, jak");
    }
    return {};
}

QString volleyClause(Word volley, const Blanks& blanks) {
    switch (as<VolleyKind>(volley)) {
    case VolleyKind::VolleyOneEdge:
        return fill("attack at once with {0}, along one edge",
                    "natychmiast {!zaatakuj|zaatakować} {0:ins} z jednej ścianki", blanks);
    case VolleyKind::VolleyAllEdges:
        return fill("attack at once with {0}", "natychmiast {!zaatakuj|zaatakować} {0:ins}", blanks);
    }
    return {};
}

QString untilClause(Word until) {
    switch (as<Until>(until)) {
    case Until::UntilTurnEnd: return say("until the end of the turn", "do końca tury");
    case Until::UntilNextTurn: return say("until your next turn", "do początku twojej następnej tury");
    case Until::UntilTheirTurnEnd:
        return say("until the end of that player's next turn", "do końca najbliższej tury tego gracza");
    case Until::UntilBattleEnd: return say("until the end of the next battle", "do końca najbliższej Bitwy");
    case Until::UntilNever: return say("from now on", "na stałe");
    }
    return {};
}

} // namespace hexwright
