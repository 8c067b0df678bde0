#include "app/reference/rules_book.h"

#include <QFile>
#include <QRegularExpression>

namespace hexwright {
namespace {

std::vector<RuleSection> readSections(Language language) {
    static const QRegularExpression heading(R"(^#+ (?:([A-Z]+[0-9]+)\.? )?(.*))");
    static const QRegularExpression item(R"(^([0-9]+\.|-) )");
    QFile file(":/rules/rules_" + languageCode(language) + ".md");
    std::vector<RuleSection> sections;
    QString chapter;
    bool inSection = false;
    bool goesOn = false;
    for (const QString& line : QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split('\n')) {
        if (const auto found = heading.match(line); found.hasMatch()) {
            inSection = !found.captured(1).isEmpty();
            chapter = inSection ? chapter : found.captured(2);
            if (inSection) {
                sections.push_back({found.captured(1), found.captured(2), chapter});
            }
        } else if (inSection && !line.trimmed().isEmpty()) {
            QStringList& paragraphs = sections.back().paragraphs;
            if (goesOn && !paragraphs.isEmpty() && !item.match(line).hasMatch()) {
                paragraphs.last() += ' ' + line.trimmed();
            } else {
                paragraphs << line.trimmed();
            }
        }
        goesOn = !line.trimmed().isEmpty();
    }
    return sections;
}

// The first section that has the name as its title or in bold.
QString sectionNaming(const std::string& englishName) {
    const QString name = QString::fromStdString(englishName);
    for (const RuleSection& section : ruleSections(Language::English)) {
        const auto introduces = [&](const QString& text) {
            return text.contains("**" + name + "**", Qt::CaseInsensitive);
        };
        if (section.title.compare(name, Qt::CaseInsensitive) == 0 ||
            std::ranges::any_of(section.paragraphs, introduces)) {
            return section.id;
        }
    }
    return {};
}

} // namespace

const std::vector<RuleSection>& ruleSections(Language language) {
    static const std::array books{readSections(Language::English), readSections(Language::Polish)};
    return books[static_cast<std::size_t>(language)];
}

const RuleSection* ruleSection(const QString& id, Language language) {
    const auto found = std::ranges::find(ruleSections(language), id, &RuleSection::id);
    return found == ruleSections(language).end() ? nullptr : &*found;
}

QString ruleTitle(const QString& id) {
    const RuleSection* section = ruleSection(id, currentLanguage());
    return section != nullptr ? section->title : id;
}

QStringList rulesAbout(const Pack& pack, const Tile& tile) {
    QStringList ids;
    for (const auto& topic :
         {std::pair(pack.enters == Entry::Draw, "AD1"), std::pair(tile.allegiance == Allegiance::Common, "AD2"),
          std::pair(tile.allegiance == Allegiance::Neutral || pack.enters == Entry::Beside, "AD3"),
          std::pair(pack.enters == Entry::Card, "AD4"), std::pair(pack.enters == Entry::Swap, "AD6")}) {
        ids << (topic.first ? topic.second : "");
    }
    for (const Mention& mention : tile.mentions()) {
        const Definition* ability = pack.definitions.ability(mention.id);
        ids << (mention.id == "medic"                          ? "R8"
                : ability != nullptr && !ability->name.empty() ? sectionNaming(ability->name.in("en"))
                                                               : QString());
    }
    const auto has = [&](auto mark) { return std::ranges::any_of(tile.edges, mark); };
    for (const auto& topic :
         {std::pair(pack.enters == Entry::Substitution, "R9"), std::pair(has(&EdgeMarks::net), "R5"),
          std::pair(has(&EdgeMarks::link), "R6"), std::pair(tile.type == TileType::Instant, "R3"),
          std::pair(tile.type == TileType::Foundation, "F1"), std::pair(isUnit(tile.type), "R7"),
          std::pair(tile.type == TileType::Hq, "R10")}) {
        ids << (topic.first ? topic.second : "");
    }
    ids.removeAll(QString(""));
    ids.removeDuplicates();
    return ids;
}

} // namespace hexwright
