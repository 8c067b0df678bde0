#pragma once

#include "editor/text/language.h"

#include <QStringList>

// The rules reference of resources/rules, as sections that are the same in both languages.
namespace hexwright {

struct RuleSection {
    QString id; // "R5"
    QString title;
    QString chapter;
    QStringList paragraphs; // in Markdown; a numbered one starts with its number
};

const std::vector<RuleSection>& ruleSections(Language language);
// Null if there is none.
const RuleSection* ruleSection(const QString& id, Language language);
// In the current language.
QString ruleTitle(const QString& id);

// The sections that bear on a tile, the closest first.
QStringList rulesAbout(const Pack& pack, const Tile& tile);

} // namespace hexwright
