#include "app/lab/army_chooser.h"

#include "editor/widgets/basics.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/pack_icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>

namespace hexwright {

QComboBox* makeNarrowCombo(const QString& name) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(6);
    combo->setMaxVisibleItems(20);
    return combo;
}

ArmyChooser::ArmyChooser(const QString& name, const TilePainter& painter)
    : painter_(painter), faction_(makeNarrowCombo(name + "Faction")), addOn_(makeNarrowCombo(name + "AddOn")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QComboBox* combo : {faction_, addOn_}) {
        combo->setIconSize({20, 20});
        column->addWidget(combo);
        connect(combo, &QComboBox::currentIndexChanged, this, &ArmyChooser::changed);
    }
    QLabel* shared =
        makeLabel(Tone::Quiet, [] { return tr("This add-on is the whole table's: both players get it."); });
    shared->setObjectName(name + "TableAddOn");
    column->addWidget(shared);
    shared->hide();
    connect(this, &ArmyChooser::changed, shared, [this, shared] {
        shared->setVisible(std::ranges::any_of(chosen(), [](const LabPack& one) { return one.file.pack->ofTable; }));
    });
}

QString ArmyChooser::labelOf(const LabPack& pack) {
    const QString& name = pack.name;
    return !pack.file.ok ? tr("%1 (has errors)").arg(name) : pack.edited ? tr("%1 (in the editor)").arg(name) : name;
}

void ArmyChooser::offer(const std::vector<LabPack>& packs) {
    packs_ = packs;
    faction_->setAccessibleName(tr("Faction"));
    addOn_->setAccessibleName(tr("Add-on"));
    for (QComboBox* combo : {faction_, addOn_}) {
        const QSignalBlocker quiet(combo);
        const QVariant chosen = combo->currentData();
        combo->clear();
        if (combo == addOn_) {
            combo->addItem(tr("No add-on"));
        }
        for (const LabPack& pack : packs) {
            if ((pack.file.pack->kind == PackKind::AddOn) == (combo == addOn_)) {
                combo->addItem(backIcon(painter_, pack.file), labelOf(pack), pack.key());
            }
        }
        combo->setCurrentIndex(std::max(combo->findData(chosen), 0));
    }
    emit changed();
}

void ArmyChooser::choose(const LabPack& pack) {
    const bool isAddOn = pack.file.pack->kind == PackKind::AddOn;
    QComboBox* combo = isAddOn ? addOn_ : faction_;
    combo->setCurrentIndex(combo->findData(pack.key()));
}

void ArmyChooser::chooseAs(const ArmyChooser& other) {
    faction_->setCurrentIndex(other.faction_->currentIndex());
    addOn_->setCurrentIndex(other.addOn_->currentIndex());
}

void ArmyChooser::dropAddOn() {
    addOn_->setCurrentIndex(0);
}

std::vector<LabPack> ArmyChooser::chosen() const {
    std::vector<LabPack> packs;
    for (const QComboBox* combo : {faction_, addOn_}) {
        const auto found = std::ranges::find(packs_, combo->currentData().toString(), &LabPack::key);
        if (found != packs_.end()) {
            packs.push_back(*found);
        }
    }
    return packs;
}

std::vector<PackFile> ArmyChooser::files() const {
    std::vector<PackFile> all;
    std::ranges::transform(chosen(), std::back_inserter(all), &LabPack::file);
    return all;
}

Army ArmyChooser::army() const {
    return armyBeside({});
}

Army ArmyChooser::armyBeside(const Army& rival) const {
    Army army;
    for (const LabPack& one : chosen()) {
        std::shared_ptr<const Pack> pack = one.file.pack;
        const auto alike = [&](const std::shared_ptr<const Pack>& other) {
            return other != nullptr && other != pack && other->name == pack->name && other->version == pack->version;
        };
        if (!one.file.builtIn() && std::ranges::any_of(rival.packs(), alike)) {
            const auto told = std::make_shared<Pack>(*pack);
            const QString where = one.edited ? tr("in the editor") : QFileInfo(one.file.path).fileName();
            told->version = (QString::fromStdString(pack->version) + " (" + where + ')').trimmed().toStdString();
            pack = told;
        }
        (army.faction == nullptr ? army.faction : army.addOns.emplace_back()) = pack;
    }
    return army;
}

} // namespace hexwright
