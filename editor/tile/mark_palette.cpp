#include "editor/tile/mark_palette.h"

#include "editor/abilities/ability_picker.h"
#include "editor/document/pack_changes.h"

#include <QButtonGroup>
#include <QEvent>
#include <QLayout>
#include <QMenu>
#include <QToolButton>

#include <set>

namespace hexwright {
namespace {

constexpr std::array plainMarks{"melee", "ranged", "piercing", "armor", "net", "link"};
constexpr int abilityMark = static_cast<int>(Mark::Kind::Ability);

} // namespace

MarkPalette::MarkPalette(const Workbench& bench)
    : bench_(bench), buttons_(new QButtonGroup(this)),
      keys_(tr("MSPANL", "the keys of melee, shot, piercing, armor, net and link; not D")) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(3);
    layout->addStretch();
    for (int kind = 0; kind <= abilityMark; ++kind) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::TabFocus);
        buttons_->addButton(button, kind);
        layout->addWidget(button);
        if (kind < abilityMark) {
            const Mark mark{static_cast<Mark::Kind>(kind)};
            button->setObjectName(QString(plainMarks.at(kind)) + "Mark");
            button->setText(markName({}, mark));
            button->setIcon(symbolIcon(bench_.painter, plainMarks.at(kind)));
            button->setToolTip(button->text() + " (" + keys_.mid(kind, 1) + ")");
            connect(button, &QToolButton::clicked, this, [this, mark] { pick(mark); });
        } else {
            auto* menu = new QMenu(button);
            connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerAbilities(*menu); });
            button->setObjectName("abilityMark");
            button->setToolTip(tr("An ability that works from one edge, such as a shotgun"));
            button->setMenu(menu);
            button->setPopupMode(QToolButton::InstantPopup);
        }
    }
    layout->addStretch();
    setMinimumWidth(280);
    bench_.follow(this, [this] { refresh(); });
}

void MarkPalette::pick(Mark mark) {
    mark_ = std::move(mark);
    refresh();
    emit picked();
}

std::optional<Mark> MarkPalette::markForKey(const QString& letter) const {
    const qsizetype kind = letter.isEmpty() ? -1 : keys_.indexOf(letter, 0, Qt::CaseInsensitive);
    return kind < 0 ? std::nullopt : std::optional(Mark{static_cast<Mark::Kind>(kind)});
}

void MarkPalette::offerAbilities(QMenu& menu) {
    menu.clear();
    std::set<std::string> used;
    for (const Tile& tile : bench_.pack().tiles) {
        for (const EdgeMarks& marks : tile.edges) {
            std::ranges::transform(marks.abilities, std::inserter(used, used.end()), &Mention::id);
        }
    }
    for (const std::string& id : used) {
        menu.addAction(withoutShortcut(abilityName(bench_.pack().definitions, id)), this, [this, id] {
            pick({Mark::Kind::Ability, id});
        });
    }
    menu.addSeparator();
    const auto use = [this](Pack& /*pack*/, const std::string& id) { pick({Mark::Kind::Ability, id}); };
    menu.addAction(tr("Add an ability…"), this,
                   [this, use] { (new AbilityPicker(bench_, AbilityHost::Edge, use, this))->open(); });
}

void MarkPalette::refresh() {
    const Definition* ability = bench_.pack().definitions.ability(mark_.ability);
    ability = ability != nullptr ? ability : standardDefinitions().ability(mark_.ability);
    QAbstractButton* other = buttons_->button(abilityMark);
    other->setText(ability != nullptr ? withoutShortcut(nameOf(*ability).left(16)) : tr("Other"));
    other->setIcon(ability != nullptr ? definitionIcon(bench_.painter, bench_.document.file(), *ability)
                                      : iconOf(Icon::New));
    const Tile* tile = bench_.document.tile();
    int beside = 0;
    int under = 0;
    for (const QAbstractButton* button : buttons_->buttons()) {
        const int words = fontMetrics().horizontalAdvance(button->text());
        beside += words + 42;
        under += words + 20;
    }
    const Qt::ToolButtonStyle style = width() >= beside  ? Qt::ToolButtonTextBesideIcon
                                      : width() >= under ? Qt::ToolButtonTextUnderIcon
                                                         : Qt::ToolButtonIconOnly;
    for (int kind = 0; kind <= abilityMark; ++kind) {
        auto* button = static_cast<QToolButton*>(buttons_->button(kind));
        const bool chosen = kind == static_cast<int>(mark_.kind);
        button->setEnabled(tile != nullptr && canBear(tile->type, {static_cast<Mark::Kind>(kind)}));
        button->setChecked(chosen);
        button->setToolButtonStyle(style);
    }
}

void MarkPalette::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

} // namespace hexwright
