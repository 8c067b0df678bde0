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

Army armyOf(const std::vector<PackFile>& files) {
    Army army;
    for (const PackFile& file : files) {
        (army.faction == nullptr ? army.faction : army.addOns.emplace_back()) = file.pack;
    }
    return army;
}

ArmyChooser::ArmyChooser(const QString& name, const TilePainter& painter)
    : painter_(painter), faction_(makeNarrowCombo(name + "Faction")) {
    constexpr int mostAddOns = 8;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    faction_->setIconSize({20, 20});
    column->addWidget(faction_);
    connect(faction_, &QComboBox::currentIndexChanged, this, &ArmyChooser::changed);
    for (int place = 1; place <= mostAddOns; ++place) {
        QComboBox* combo =
            addOns_.emplace_back(makeNarrowCombo(name + "AddOn" + (place > 1 ? QString::number(place) : "")));
        combo->setIconSize(faction_->iconSize());
        column->addWidget(combo);
        connect(combo, &QComboBox::currentIndexChanged, this, [this] { chooseAddOns(addOnKeys()); });
    }
    QLabel* shared =
        makeLabel(Tone::Quiet, [] { return tr("This add-on is the whole table's: every player gets it."); });
    shared->setObjectName(name + "TableAddOn");
    column->addWidget(shared);
    shared->hide();
    connect(this, &ArmyChooser::changed, shared, [this, shared] {
        shared->setVisible(std::ranges::any_of(chosen(), [](const LabPack& one) { return one.file.pack->ofTable; }));
    });
}

QString ArmyChooser::labelOf(const LabPack& pack) {
    const QString& name = pack.name;
    return !pack.file.ok     ? tr("%1 (has errors)").arg(name)
           : pack.edited > 0 ? tr("%1 (in the editor)").arg(name)
                             : name;
}

void ArmyChooser::offer(const std::vector<LabPack>& packs) {
    // One that the editor has closed gives way to its file.
    QStringList keys;
    for (const LabPack& one : chosen()) {
        keys << (std::ranges::count(packs, one.key(), &LabPack::key) > 0 ? one.key() : one.file.path);
    }
    packs_ = packs;
    const QSignalBlocker quiet(faction_);
    faction_->setAccessibleName(tr("Faction"));
    faction_->clear();
    for (const LabPack& pack : packs) {
        if (pack.file.pack->kind == PackKind::Faction) {
            faction_->addItem(backIcon(painter_, pack.file), labelOf(pack), pack.key());
        }
    }
    faction_->setCurrentIndex(std::max(faction_->findData(keys.value(0)), 0));
    chooseAddOns(keys.mid(1));
}

QStringList ArmyChooser::addOnKeys() const {
    QStringList keys;
    std::ranges::transform(addOns_, std::back_inserter(keys),
                           [](const QComboBox* combo) { return combo->currentData().toString(); });
    return keys;
}

void ArmyChooser::chooseAddOns(QStringList keys) {
    keys.removeDuplicates();
    keys.removeIf([this](const QString& key) { return std::ranges::count(packs_, key, &LabPack::key) == 0; });
    for (int place = 0; place < std::ssize(addOns_); ++place) {
        QComboBox& combo = *addOns_[place];
        const QSignalBlocker quiet(combo);
        combo.setAccessibleName(tr("Add-on"));
        combo.setVisible(place <= keys.size());
        combo.clear();
        combo.addItem(place > 0 && place == keys.size() ? tr("Another add-on…") : tr("No add-on"));
        for (const LabPack& pack : packs_) {
            if (pack.file.pack->kind == PackKind::AddOn && place <= keys.size()) {
                combo.addItem(backIcon(painter_, pack.file), labelOf(pack), pack.key());
            }
        }
        combo.setCurrentIndex(place < keys.size() ? combo.findData(keys[place]) : 0);
    }
    emit changed();
}

void ArmyChooser::choose(const LabPack& pack) {
    if (pack.file.pack->kind == PackKind::AddOn) {
        chooseAddOns({pack.key()});
    } else {
        faction_->setCurrentIndex(faction_->findData(pack.key()));
    }
}

void ArmyChooser::chooseAs(const ArmyChooser& other) {
    faction_->setCurrentIndex(other.faction_->currentIndex());
    chooseAddOns(other.addOnKeys());
}

std::vector<LabPack> ArmyChooser::chosen() const {
    std::vector<LabPack> packs;
    for (const QString& key : QStringList{faction_->currentData().toString()} + addOnKeys()) {
        if (const auto found = std::ranges::find(packs_, key, &LabPack::key); found != packs_.end()) {
            packs.push_back(*found);
        }
    }
    return packs;
}

std::vector<PackFile> ArmyChooser::files() const {
    return filesBeside({});
}

std::vector<PackFile> ArmyChooser::filesBeside(const Army& rival) const {
    std::vector<PackFile> files;
    for (const LabPack& one : chosen()) {
        std::shared_ptr<const Pack>& pack = files.emplace_back(one.file).pack;
        const auto alike = [&](const std::shared_ptr<const Pack>& other) {
            return other != nullptr && other != pack && other->name == pack->name && other->version == pack->version;
        };
        if (!one.file.builtIn() && std::ranges::any_of(rival.packs(), alike)) {
            const auto told = std::make_shared<Pack>(*pack);
            const QString where = one.edited > 0 ? tr("in the editor") : QFileInfo(one.file.path).fileName();
            told->version = (QString::fromStdString(pack->version) + " (" + where + ')').trimmed().toStdString();
            pack = told;
        }
    }
    return files;
}

} // namespace hexwright
