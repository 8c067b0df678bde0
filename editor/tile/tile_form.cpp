#include "editor/tile/tile_form.h"

#include "editor/abilities/ability_slot.h"
#include "editor/document/pack_changes.h"
#include "editor/document/tile_commands.h"
#include "editor/library/pack_library.h"
#include "editor/text/entry_text.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace hexwright {
namespace {

bool isBoardTile(const Tile& tile) {
    return tile.type != TileType::Instant;
}

// A tile that has a value which its type cannot have still shows it, so that it can be taken off.
bool hasLinks(const Tile& tile) {
    return tile.type == TileType::Module || std::ranges::any_of(tile.edges, &EdgeMarks::link) || !tile.grants.empty() ||
           !tile.inflicts.empty();
}

} // namespace

TileForm::TileForm(const Workbench& bench) : bench_(bench) {
    addIdentity();
    addFaces();
    addValues();
    addAbilities();
    addEffects("grants", tr("For linked friends"), &Tile::grants);
    addEffects("inflicts", tr("For linked enemies"), &Tile::inflicts);
    addExtras();
    onRefresh([this] { widget()->setEnabled(bench_.document.tile() != nullptr); });
    bench_.follow(this, [this] { refresh(); });
}

const Tile& TileForm::tile() const {
    static const Tile none;
    return bench_.document.tile() != nullptr ? *bench_.document.tile() : none;
}

BoundForm::Get<bool> TileForm::when(const std::function<bool(const Tile&)>& test) const {
    return [this, test] { return test(tile()); };
}

QSpinBox* TileForm::tileNumber(int Tile::*value, int least, int most, const QString& title) {
    return numberField(
        least, most, [this, value] { return tile().*value; },
        [this, value, title](int number) {
            bench_.document.editTiles({title, title}, [&](Tile& one) { one.*value = number; });
        });
}

void TileForm::addIdentity() {
    const auto several = [this] { return bench_.document.selection().size() > 1; };
    QLabel* together = plainLabel(Tone::Heading);
    onRefresh([this, together] {
        together->setText(
            tr("Changing %n tile(s) together", nullptr, static_cast<int>(bench_.document.selection().size())));
    });
    addRow({}, {}, together, several);
    addHeading(tr("Name"), std::not_fn(several));
    addRow("name", {},
           nameField([this] { return tile().name; },
                     [this](const std::string& language, const std::string& words) {
                         TileCommands(bench_.document).rename(language, words);
                     }),
           std::not_fn(several));
    QStringList types;
    for (std::size_t type = 0; type < tileTypeSpellings.size(); ++type) {
        types << capitalized(typeName(static_cast<TileType>(type)));
    }
    addRow("type", tr("Type"),
           choiceField(
               types, [this] { return static_cast<int>(tile().type); },
               [this](int type) {
                   bench_.document.editTiles({tr("Change type")}, [&](Tile& one) {
                       one.type = static_cast<TileType>(type);
                       fitToType(one);
                   });
               }));
}

void TileForm::addFaces() {
    QCheckBox* two = flagField(
        tr("Two faces"), [this] { return tile().otherFace.has_value(); },
        [this](bool on) {
            bench_.document.showOtherFace(false);
            bench_.document.editTiles({tr("Change faces")}, [&](Tile& one) {
                one.otherFace =
                    on ? std::optional(one.otherFace.value_or(OtherFace{one.initiative, one.edges})) : std::nullopt;
            });
        });
    two->setObjectName("twoFaces");
    two->setToolTip(plainToolTip(tr("Each face has its own initiative and edges. The player picks one when placing the "
                                    "tile, and an ability can flip it.")));
    QPushButton* turn =
        pushButton("turnOver", {}, [this] { bench_.document.showOtherFace(!bench_.document.showsOtherFace()); });
    onRefresh([this, turn] {
        turn->setVisible(tile().otherFace.has_value());
        turn->setText(bench_.document.showsOtherFace() ? tr("Edit the first face") : tr("Edit the other face"));
    });
    addRow("other-face", {}, rowOf({two, nullptr, turn}),
           when([](const Tile& one) { return isUnit(one.type) || one.otherFace; }));
}

void TileForm::addValues() {
    addRow("count", tr("Copies"), tileNumber(&Tile::count, 0, limits::copies, tr("Change copies")));
    addRow("initiative", tr("Initiative"), initiativeField(),
           when([](const Tile& one) { return isBoardTile(one) || !one.initiative.empty(); }));
    addRow("health", tr("HQ health"), tileNumber(&Tile::health, 1, limits::health, tr("Change HQ health")),
           when([](const Tile& one) { return one.type == TileType::Hq; }));
    QSpinBox* toughness = tileNumber(&Tile::toughness, 0, limits::toughness, tr("Change toughness"));
    toughness->setToolTip(tr("The extra wounds that it survives."));
    addRow("toughness", tr("Toughness"), toughness,
           when([](const Tile& one) { return (isUnit(one.type) && one.type != TileType::Hq) || one.toughness > 0; }));
    QComboBox* allegiance = choiceField(
        {allegianceName(Allegiance::Owner), allegianceName(Allegiance::Common), allegianceName(Allegiance::Neutral)},
        [this] { return static_cast<int>(tile().allegiance); },
        [this](int side) {
            bench_.document.editTiles({tr("Change whose it is")},
                                      [&](Tile& one) { one.allegiance = static_cast<Allegiance>(side); });
        });
    addRow("allegiance", tr("The unit is"), allegiance, when([this](const Tile& one) {
               return (bench_.pack().kind == PackKind::AddOn && isUnit(one.type)) ||
                      one.allegiance != Allegiance::Owner;
           }));
    QLabel* meaning = plainLabel(Tone::Quiet);
    onRefresh([this, meaning] { meaning->setText(allegianceRule(tile().allegiance)); });
    addRow("allegianceRule", {}, meaning, when([](const Tile& one) { return one.allegiance != Allegiance::Owner; }));
    addRow("replaces", tr("Replaces"), replacesField(), [this] {
        return (bench_.pack().kind == PackKind::AddOn && bench_.pack().enters == Entry::Pile) ||
               !tile().replaces.empty();
    });
}

QWidget* TileForm::initiativeField() {
    QWidget* row = rowOf({});
    row->layout()->setSpacing(1);
    for (int phase = 0; phase <= limits::initiative; ++phase) {
        auto* button = new QToolButton;
        button->setObjectName(QString("initiative%1").arg(phase));
        button->setText(QString::number(phase));
        button->setToolTip(tr("Attacks in phase %1").arg(phase));
        button->setCheckable(true);
        button->setMinimumWidth(18);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->layout()->addWidget(button);
        row->setFocusProxy(phase == 0 ? button : row->focusProxy());
        onRefresh([this, button, phase] {
            const bool on = std::ranges::count(tile().initiative, phase) > 0;
            button->setChecked(on);
            button->setEnabled(on || tile().initiative.size() < limits::initiativeValues);
            accentuate(*button, on);
        });
        connect(button, &QToolButton::clicked, this, [this, phase](bool on) {
            bench_.document.editTiles({tr("Change initiative")}, [&](Tile& one) {
                std::erase(one.initiative, phase);
                if (on && one.initiative.size() < limits::initiativeValues) {
                    one.initiative.push_back(phase);
                }
                std::ranges::sort(one.initiative, std::greater());
            });
        });
    }
    return row;
}

QWidget* TileForm::replacesField() {
    std::map<std::string, QString> names;
    for (const PackFile& file : bench_.library.packs()) {
        for (const Tile& other : file.pack->tiles) {
            if (file.pack->kind == PackKind::Faction && other.type != TileType::Hq) {
                names.emplace(other.id, localized(other.name) + " (" + QString::fromStdString(other.id) + ")");
            }
        }
    }
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setToolTip(tr("Each copy takes the place of one such tile in the faction's pile."));
    for (const auto& [id, name] : names) {
        box->addItem(name, QString::fromStdString(id));
    }
    box->model()->sort(0);
    box->insertItem(0, tr("Nothing: it joins the pile"), QString(""));
    onRefresh([this, box] {
        const QString id = QString::fromStdString(tile().replaces);
        if (box->findData(id) < 0) {
            box->addItem(id, id);
        }
        box->setCurrentIndex(box->findData(id));
    });
    connect(box, &QComboBox::activated, this, [this, box] {
        bench_.document.editTiles({tr("Change what it replaces")},
                                  [&](Tile& one) { one.replaces = box->currentData().toString().toStdString(); });
    });
    return box;
}

void TileForm::addAbilities() {
    const auto acts = when([](const Tile& one) {
        return one.type == TileType::Instant || one.type == TileType::Implant || !one.action.id.empty();
    });
    auto* action = new AbilitySlot(
        bench_,
        {.bearer = [] { return AbilityHost::Action; },
         .get = [this] { return tile().action.id.empty() ? std::vector<Mention>() : std::vector{tile().action}; },
         .swap =
             [this](Pack& pack, const std::string& /*old*/, const std::string& id) {
                 bench_.document.changeSelected(pack, [&](Tile& one) { one.action = {id}; });
             }});
    addHeading(tr("Action"), acts);
    addRow("action", {}, action, acts);

    const auto able = when([](const Tile& one) { return isBoardTile(one) || !one.abilities.empty(); });
    auto* abilities = new AbilitySlot(
        bench_,
        {.bearer = [this] { return tile().type == TileType::Foundation ? AbilityHost::Foundation : AbilityHost::Unit; },
         .get = [this] { return tile().abilities; },
         .swap =
             [this](Pack& pack, const std::string& old, const std::string& id) {
                 bench_.document.changeSelected(pack, [&](Tile& one) { swapMention(one.abilities, old, id); });
             }});
    addHeading(tr("Abilities"), able);
    addRow("abilities", {}, abilities, able);
}

void TileForm::addEffects(const QString& key, const QString& heading, Effects Tile::*effects) {
    QWidget* row = rowOf({});
    row->layout()->setSpacing(3);
    for (const auto& [glyph, label, member] :
         {std::tuple("melee", tr("Melee"), &Effects::melee), std::tuple("ranged", tr("Shot"), &Effects::ranged),
          std::tuple("initiative", tr("Initiative"), &Effects::initiative),
          std::tuple("toughness", tr("Toughness"), &Effects::toughness)}) {
        const auto value = member;
        QSpinBox* box = numberField(
            -limits::strength, limits::strength, [this, effects, value] { return tile().*effects.*value; },
            [this, effects, value, gesture = key + glyph](int number) {
                bench_.document.editTiles({tr("Change bonus"), gesture},
                                          [&](Tile& one) { one.*effects.*value = number; });
            });
        box->setObjectName(glyph);
        box->setAccessibleName(heading + ": " + label);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QLabel* caption = plainLabel(Tone::Quiet, label);
        caption->setWordWrap(false);
        caption->setFont(scaledFont(font(), 0.9));
        auto* column = new QVBoxLayout;
        column->setSpacing(1);
        column->addWidget(caption);
        column->addWidget(box);
        static_cast<QBoxLayout*>(row->layout())->addLayout(column, 1);
        row->setFocusProxy(row->focusProxy() != nullptr ? row->focusProxy() : box);
    }
    auto* slot =
        new AbilitySlot(bench_, {.bearer = [] { return AbilityHost::Granted; },
                                 .get = [this, effects] { return (tile().*effects).abilities; },
                                 .swap =
                                     [this, effects](Pack& pack, const std::string& old, const std::string& id) {
                                         bench_.document.changeSelected(
                                             pack, [&](Tile& one) { swapMention((one.*effects).abilities, old, id); });
                                     }});
    addHeading(heading, when(hasLinks));
    addRow(key, {}, row, when(hasLinks));
    addRow(key + "Abilities", {}, slot, when(hasLinks));
}

void TileForm::addExtras() {
    addHeading(tr("Your own text"));
    addRow("text", {},
           textField([this] { return tile().text; },
                     [this](const std::string& language, const std::string& words) {
                         bench_.document.editTiles({tr("Change text"), "text"},
                                                   [&](Tile& one) { setVersion(one.text, language, words); });
                     }));
    QLineEdit* tags = lineField(
        [this] { return commaList(tile().tags).toStdString(); },
        [this](const std::string& typed) {
            bench_.document.editTiles({tr("Change tags"), "tags"}, [&](Tile& one) { one.tags = idsIn(typed); });
        });
    tags->setPlaceholderText(tr("words that abilities can look for"));
    addRow("tags", tr("Tags"), tags);
    QLineEdit* id = lineField(
        [this] { return tile().id; },
        [this](const std::string& typed) {
            if (const std::string wish = idFrom(typed); !wish.empty() && bench_.pack().tile(wish) == nullptr) {
                bench_.document.editTiles({tr("Change id"), "id"}, [&](Tile& one) { one.id = wish; });
            }
        });
    id->setToolTip(tr("Its name in files and commands. No two tiles of a pack share one."));
    addRow("id", tr("Id"), id, [this] { return bench_.document.selection().size() <= 1; });
    addRow("provisional", {},
           flagField(
               tr("The values are stand-ins"), [this] { return tile().provisional; },
               [this](bool on) {
                   bench_.document.editTiles({tr("Mark as stand-in")}, [&](Tile& one) { one.provisional = on; });
               }));
}

} // namespace hexwright
