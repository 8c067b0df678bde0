#include "editor/panes/rules_pane.h"

#include "editor/text/pack_words.h"
#include "editor/widgets/scrolling.h"

#include <QGridLayout>
#include <QLabel>

namespace hexwright {

RulesPane::RulesPane(const Workbench& bench, const ProblemList& problems)
    : bench_(bench), problems_(problems), trouble_(plainLabel(Tone::Body)) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(12, 8, 12, 8);
    grid->setVerticalSpacing(3);
    trouble_->setForegroundRole(QPalette::Link);
    grid->addWidget(trouble_, 0, 0);
    for (const Language language : allLanguages) {
        const auto index = static_cast<std::size_t>(language);
        const int row = language == currentLanguage() ? 1 : 3;
        const Tone tone = row == 1 ? Tone::Body : Tone::Quiet;
        names_.at(index) = plainLabel(tone);
        names_.at(index)->setFont(scaledFont(font(), 1.05, QFont::DemiBold));
        rules_.at(index) = plainLabel(tone);
        rules_.at(index)->setObjectName("rules-" + languageCode(language));
        rules_.at(index)->setAlignment(Qt::AlignTop);
        rules_.at(index)->setTextInteractionFlags(Qt::TextSelectableByMouse);
        names_.at(index)->setContentsMargins(0, row == 1 ? 0 : 8, 0, 0);
        grid->addWidget(names_.at(index), row, 0);
        grid->addWidget(rules_.at(index), row + 1, 0);
    }
    grid->setRowStretch(4, 1);
    setWidget(page);
    makePlain(*this, Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&problems_, &ProblemList::listed, this, &RulesPane::refresh);
    connect(&bench_.document, &PackDocument::selectionChanged, this, &RulesPane::refresh);
    refresh();
}

void RulesPane::showPack(bool whole) {
    whole_ = whole;
    refresh();
}

void RulesPane::refresh() {
    const Pack& pack = bench_.pack();
    const Tile* tile = whole_ ? nullptr : bench_.document.tile();
    QStringList troubles;
    for (const ProblemList::Entry& entry : problems_.entries()) {
        if (entry.place.tile == (tile != nullptr ? bench_.document.selection().front() : -1) && troubles.size() < 3) {
            troubles << entry.message;
        }
    }
    trouble_->setText(troubles.join('\n'));
    trouble_->setVisible(!troubles.isEmpty());
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        names_.at(static_cast<std::size_t>(language))->setText(localized(tile != nullptr ? tile->name : pack.name));
        QStringList lines = tile != nullptr ? tileRules(pack, *tile) : packRules(pack);
        for (const Definition* marker : tile != nullptr ? markersOf(pack, *tile) : std::set<const Definition*>()) {
            lines << say("Marker ", "Znacznik ") + quoted(nameOf(*marker)) + ": " +
                         markerRules(pack.definitions, *marker);
        }
        rules_.at(static_cast<std::size_t>(language))->setText(lines.join('\n'));
    }
}

} // namespace hexwright
