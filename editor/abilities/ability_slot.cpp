#include "editor/abilities/ability_slot.h"

#include "editor/abilities/ability_composer.h"
#include "editor/abilities/ability_picker.h"
#include "editor/document/pack_changes.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {

AbilitySlot::AbilitySlot(const Workbench& bench, Access access)
    : bench_(bench), access_(std::move(access)), rows_(new QVBoxLayout) {
    const auto use = [this](Pack& pack, const std::string& id) { access_.swap(pack, "", id); };
    add_ =
        pushButton("addAbility", {}, [this, use] { (new AbilityPicker(bench_, access_.bearer(), use, this))->open(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(rows_);
    layout->addWidget(add_);
    setFocusProxy(add_);
    bench_.follow(this, [this] { refresh(); });
}

void AbilitySlot::refresh() {
    const std::vector<Mention> mentions = access_.get();
    add_->setText(access_.bearer() == AbilityHost::Action ? tr("Choose…") : tr("Add an ability…"));
    QStringList wanted;
    for (const Mention& mention : mentions) {
        const Definition* ability = bench_.pack().definitions.ability(mention.id);
        wanted << QString::fromStdString(mention.id) << abilityName(bench_.pack().definitions, mention.id);
        if (ability != nullptr) {
            wanted << QString::fromStdString(ability->icon)
                   << abilityRules(bench_.pack().definitions, *ability, access_.bearer());
        }
    }
    if (wanted != std::exchange(shown_, wanted)) {
        clearLayout(rows_);
        QWidget* previous = add_; // or Tab would come to the new rows last in the whole window
        for (const Mention& mention : mentions) {
            QWidget* row = rowFor(mention.id);
            row->setFocusProxy(nullptr);
            rows_->addWidget(row);
            for (QWidget* button : row->findChildren<QToolButton*>()) {
                setTabOrder(std::exchange(previous, button), button);
            }
        }
    }
}

QWidget* AbilitySlot::rowFor(const std::string& id) {
    const Definitions& definitions = bench_.pack().definitions;
    const Definition* ability = definitions.ability(id);
    auto* name = new QToolButton;
    name->setObjectName("openAbility");
    name->setText(withoutShortcut(abilityName(definitions, id)));
    name->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    name->setIconSize({20, 20});
    name->setAutoRaise(true);
    name->setMinimumWidth(60);
    name->setIcon(ability != nullptr ? definitionIcon(bench_.painter, bench_.document.file(), *ability)
                                     : iconOf(Icon::Warning));
    const auto change = [this, id] {
        const Definition* now = bench_.pack().definitions.ability(id);
        const auto use = [this, id](Pack& pack, const std::string& made) { access_.swap(pack, id, made); };
        const Sketch start = now != nullptr ? sketchOf(bench_.pack(), id, false, access_.bearer())
                                            : blankAbility(bench_.pack(), access_.bearer());
        (new AbilityComposer(bench_, start, use, this))->open();
    };
    connect(name, &QToolButton::clicked, this, change);
    if (ability != nullptr) {
        name->setToolTip(plainToolTip(abilityRules(definitions, *ability, access_.bearer())));
    }
    const bool standard = ability != nullptr && ability->standard;
    return rowOf(
        {name, nullptr,
         iconButton("changeAbility", Icon::Design, standard ? tr("Make your own version") : tr("Change"), change),
         iconButton("removeAbility", Icon::Cancel, tr("Remove"), [this, id] {
             bench_.document.edit({tr("Remove ability")}, [&](Pack& pack) { access_.swap(pack, id, ""); });
         })});
}

} // namespace hexwright
