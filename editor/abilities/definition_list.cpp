#include "editor/abilities/definition_list.h"

#include "editor/abilities/ability_picker.h"
#include "engine/pack/editing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace hexwright {
namespace {

enum DefinitionRole { IdRole = Qt::UserRole, IsMarkerRole };

// The first place where the pack uses it, which decides how its sentences read.
AbilityHost bearerOf(const Pack& pack, const std::string& id) {
    const auto in = [&](const std::vector<Mention>& mentions) { return std::ranges::count(mentions, Mention{id}) > 0; };
    for (const Tile& tile : pack.tiles) {
        if (in(tile.abilities)) {
            return tile.type == TileType::Foundation ? AbilityHost::Foundation : AbilityHost::Unit;
        }
        if (in(tile.grants.abilities) || in(tile.inflicts.abilities)) {
            return AbilityHost::Granted;
        }
        if (in(tile.mentions())) {
            return tile.action.id == id ? AbilityHost::Action : AbilityHost::Edge;
        }
    }
    return in(pack.playerAbilities) ? AbilityHost::Player : AbilityHost::Unit;
}

} // namespace

DefinitionList::DefinitionList(const Workbench& bench) : bench_(bench), list_(new QListWidget) {
    list_->setIconSize({28, 28});
    list_->setWordWrap(true);
    list_->setSpacing(3);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideNone);
    QWidget* chosen = rowOf({pushButton("changeDefinition", tr("Change…"), [this] { openCurrent(); }),
                             pushButton("removeDefinition", tr("Delete"), [this] { removeCurrent(); })});
    chosen->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        Tone::Quiet,
        tr("The abilities and markers that this pack brings to the game. Give an ability to a tile on the Tile tab.")));
    layout->addWidget(rowOf({pushButton("newAbility", tr("New ability…"),
                                        [this] { (new AbilityPicker(bench_, std::nullopt, {}, this))->open(); }),
                             pushButton("newMarker", tr("New marker…"), [this] {
                                 (new AbilityComposer(bench_, blankMarker(bench_.pack()), {}, this))->open();
                             })}));
    layout->addWidget(list_, 1);
    layout->addWidget(chosen);
    connect(list_, &QListWidget::itemActivated, this, &DefinitionList::openCurrent);
    connect(list_, &QListWidget::currentRowChanged, this, [chosen](int row) { chosen->setEnabled(row >= 0); });
    connect(&bench_.document, &PackDocument::changed, this, &DefinitionList::refresh);
}

void DefinitionList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void DefinitionList::refresh() {
    if (!isVisible()) {
        return;
    }
    const int row = list_->currentRow();
    list_->clear();
    const PackFile file = bench_.document.file();
    const Definitions& definitions = file.pack->definitions;
    for (const bool isMarker : {false, true}) {
        for (const Definition& one : isMarker ? definitions.markers : definitions.abilities) {
            if (one.standard) {
                continue;
            }
            QString title = isMarker ? tr("%1 (marker)").arg(nameOf(one)) : nameOf(one);
            if (isUntranslated(one.name) || isUntranslated(one.text)) {
                title = tr("%1 – untranslated").arg(title);
            }
            const QString rules =
                isMarker ? markerRules(definitions, one) : abilityRules(definitions, one, bearerOf(*file.pack, one.id));
            auto* item = new QListWidgetItem(definitionIcon(bench_.painter, file, one), title + "\n" + rules, list_);
            item->setData(IdRole, QString::fromStdString(one.id));
            item->setData(IsMarkerRole, isMarker);
        }
    }
    list_->setCurrentRow(std::min(row, list_->count() - 1));
}

void DefinitionList::openDefinition(const std::string& id, bool isMarker) {
    const Definitions& definitions = bench_.pack().definitions;
    if ((isMarker ? definitions.marker(id) : definitions.ability(id)) != nullptr) {
        (new AbilityComposer(
             bench_, sketchOf(bench_.pack(), id, isMarker, isMarker ? AbilityHost::Unit : bearerOf(bench_.pack(), id)),
             {}, this))
            ->open();
    }
}

void DefinitionList::openCurrent() {
    if (const QListWidgetItem* item = list_->currentItem()) {
        openDefinition(item->data(IdRole).toString().toStdString(), item->data(IsMarkerRole).toBool());
    }
}

void DefinitionList::removeCurrent() {
    const std::string id = list_->currentItem()->data(IdRole).toString().toStdString();
    const bool isMarker = list_->currentItem()->data(IsMarkerRole).toBool();
    bench_.document.edit({tr("Delete")}, [&](Pack& pack) {
        std::erase_if(isMarker ? pack.definitions.markers : pack.definitions.abilities,
                      [&](const Definition& one) { return one.id == id; });
        if (!isMarker && standardDefinitions().ability(id) == nullptr) {
            withdrawAbility(pack, id);
        }
    });
}

} // namespace hexwright
