#include "editor/text/grammar.h"
#include "editor/text/rules_text.h"

namespace hexwright {
namespace {

struct WordText {
    const char* englishLabel;
    const char* polishLabel;
    const char* englishHelp;
    const char* polishHelp;
};

WordText textOf(Word word) {
    switch (word) {
#define HEXWRIGHT_WORD_TEXT(name, ...)                                                                                 \
    case Word::name:                                                                                                   \
        return {__VA_ARGS__};
#include "editor/text/word_text.def"
#undef HEXWRIGHT_WORD_TEXT
    case Word::Item: break;
    }
    return {"", "", "", ""};
}

} // namespace

QString wordLabel(Word word) {
    return say(textOf(word).englishLabel, textOf(word).polishLabel);
}

QString wordHelp(Word word) {
    return say(textOf(word).englishHelp, textOf(word).polishHelp);
}

} // namespace hexwright
