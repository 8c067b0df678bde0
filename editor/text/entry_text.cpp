#include "editor/text/entry_text.h"

#include "editor/text/grammar.h"

namespace hexwright {

QString entryName(Entry entry) {
    switch (entry) {
    case Entry::Pile: return say("Shuffled in", "Wtasowane do stosu");
    case Entry::Substitution: return say("By substitution", "Przez Podmianę Zawodnika");
    case Entry::Draw: return say("In place of a draw", "Zamiast dobrania");
    case Entry::Swap: return say("In place of a chosen tile", "Zamiast wybranego żetonu");
    case Entry::Board: return say("On the board from the start", "Na planszy od początku");
    case Entry::Beside: return say("Beside the board", "Obok planszy");
    case Entry::Card: return say("As cards used once", "Jako karty jednorazowe");
    }
    return {};
}

QString entryRule(Entry entry, bool ofTable) {
    const QString shared =
        ofTable ? say(" The players share one set.", " Gracze dzielą między siebie jeden komplet.") : "";
    switch (entry) {
    case Entry::Pile:
        return say("These tiles are shuffled into the player's pile.", "Te żetony wtasowuje się do stosu gracza.") +
               shared;
    case Entry::Substitution:
        return say("Player Substitution: these tiles lie face up beside your pile. Straight after drawing three "
                   "instants, you may discard one of them and take one of these tiles into your hand.",
                   "Podmiana Zawodnika: te żetony leżą odkryte obok twojego stosu. Zaraz po dobraniu trzech żetonów "
                   "Natychmiastowych możesz odrzucić jeden z nich i wziąć na rękę jeden z tych żetonów.") +
               shared;
    case Entry::Draw:
        return say("Your tile lies beside your pile. When you draw, you may take it in place of one tile.",
                   "Twój żeton leży obok stosu. Dobierając, możesz go wziąć zamiast jednego żetonu.") +
               shared;
    case Entry::Swap:
        return say("Before placing your HQ, you may swap such a tile for any tile of your pile.",
                   "Zanim wystawisz Sztab, możesz wymienić na taki żeton dowolny żeton ze swojego stosu.") +
               shared;
    case Entry::Board:
        return ofTable ? say("Before the HQs, the last player places it next to the centre. Once destroyed, it is out "
                             "of the game.",
                             "Przed Sztabami ostatni gracz wystawia ten żeton obok środka planszy. Zniszczony, wypada "
                             "z gry.")
                       : say("You place these tiles straight after your HQ.",
                             "Te żetony wystawiasz zaraz po swoim Sztabie.");
    case Entry::Beside:
        return ofTable ? say("It waits beside the board, and goes back there when destroyed. In a turn, any player may "
                             "discard one more tile to place it.",
                             "Ten żeton czeka obok planszy i wraca tam po zniszczeniu. Każdy gracz może w swojej turze "
                             "odrzucić dodatkowy żeton, aby go wystawić.")
                       : say("These tiles wait beside the board, and go back there when destroyed. In your turn, you "
                             "may discard one more tile to place one.",
                             "Te żetony czekają obok planszy i wracają tam po zniszczeniu. W swojej turze możesz "
                             "odrzucić dodatkowy żeton, aby wystawić jeden z nich.");
    case Entry::Card:
        return ofTable ? say("Each player has these cards, for one use each.",
                             "Każdy gracz ma te karty i może użyć każdej raz.")
                       : say("You have these cards, for one use each.", "Masz te karty i możesz użyć każdej raz.");
    }
    return {};
}

QString difficultyName(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::Unrated: return say("Not rated", "Bez oceny");
    case Difficulty::Easy: return say("Easy to play", "Łatwa w grze");
    case Difficulty::Medium: return say("Of medium difficulty", "Średnio trudna");
    case Difficulty::Hard: return say("Hard to play", "Trudna w grze");
    }
    return {};
}

QString allegianceName(Allegiance allegiance) {
    switch (allegiance) {
    case Allegiance::Owner: return say("Its player's", "Własna");
    case Allegiance::Common: return say("Common", "Wspólna");
    case Allegiance::Neutral: return say("Neutral", "Niczyja");
    }
    return {};
}

QString allegianceRule(Allegiance allegiance) {
    switch (allegiance) {
    case Allegiance::Owner: break;
    case Allegiance::Common:
        return say("Common: it is every player's own unit, but cannot push or pull.",
                   "Jednostka wspólna: jest własną jednostką każdego gracza, ale nie odpycha ani nie przyciąga.");
    case Allegiance::Neutral:
        return say("Neutral: it is every player's enemy, but spares common units.",
                   "Jednostka niczyja: jest wrogiem każdego gracza, ale oszczędza jednostki wspólne.");
    }
    return {};
}

} // namespace hexwright
