#include "editor/panes/pack_form.h"

#include "editor/abilities/ability_slot.h"
#include "editor/document/pack_storage.h"
#include "editor/document/templates.h"
#include "editor/forms/emblem_gallery.h"
#include "editor/library/pack_library.h"
#include "editor/styling/style_dialog.h"
#include "editor/text/entry_text.h"
#include "editor/tile/art_form.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace hexwright {
namespace {

constexpr std::array<QRgb, 8> swatches{0xb5541c, 0xa8323e, 0x8e4585, 0x4a4fa3, 0x2a7f8f, 0x4d7c2a, 0xa8861d, 0x55606e};

QIcon swatchIcon(const QColor& color) {
    return paintedIcon([color](QPainter& painter, const QRectF& box, const QColor& /*ink*/) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(hexagon(box.center(), box.width() / 2));
    });
}

} // namespace

PackForm::PackForm(const Workbench& bench) : bench_(bench) {
    addIdentity();
    addAddOn();
    addLook();
    addHeading(tr("The player's own abilities"));
    addRow(
        "player-abilities", {},
        new AbilitySlot(bench_, {.bearer = [] { return AbilityHost::Player; },
                                 .get = [this] { return bench_.pack().playerAbilities; },
                                 .swap = [](Pack& pack, const std::string& old,
                                            const std::string& id) { swapMention(pack.playerAbilities, old, id); }}));
    addCredits();
    addSheetTexts();
    bench_.follow(this, [this] { refresh(); });
}

QLineEdit* PackForm::packLine(std::string Pack::*value, const QString& title) {
    return lineField([this, value] { return bench_.pack().*value; },
                     [this, value, title](const std::string& words) {
                         bench_.document.edit({title, title}, [&](Pack& pack) { pack.*value = words; });
                     });
}

// Until it is first saved, a pack takes its id from its name, but never that of a pack which it would then replace.
void PackForm::rename(const std::string& language, const std::string& words) {
    bench_.document.edit({tr("Rename"), "packName"}, [&](Pack& pack) {
        const bool follows =
            bench_.document.storage().path().isEmpty() && pack.id.starts_with(idFrom(pack.name.in("en")));
        renameIn(pack.name, language, words);
        if (const std::string wish = idFrom(pack.name.in("en")); follows && !wish.empty()) {
            pack.id = freeId(wish, [&](const std::string& id) { return bench_.library.find(id) != nullptr; });
        }
    });
}

void PackForm::addIdentity() {
    addHeading(tr("Name"));
    addRow("name", {},
           nameField([this] { return bench_.pack().name; },
                     [this](const std::string& language, const std::string& words) { rename(language, words); }));
    addRow("kind", tr("Kind"),
           choiceField(
               {tr("Faction"), tr("Add-on")}, [this] { return static_cast<int>(bench_.pack().kind); },
               [this](int kind) {
                   bench_.document.edit({tr("Change kind")},
                                        [&](Pack& pack) { pack.kind = static_cast<PackKind>(kind); });
               }));
}

void PackForm::addAddOn() {
    const auto isAddOn = [this] { return bench_.pack().kind == PackKind::AddOn; };
    QStringList entries;
    for (std::size_t entry = 0; entry < entrySpellings.size(); ++entry) {
        entries << entryName(static_cast<Entry>(entry));
    }
    QComboBox* enters = choiceField(
        entries, [this] { return static_cast<int>(bench_.pack().enters); },
        [this](int entry) {
            bench_.document.edit({tr("Change how it enters")}, [&](Pack& pack) {
                pack.enters = static_cast<Entry>(entry);
                for (Tile& tile : pack.tiles) {
                    tile.replaces = pack.enters == Entry::Pile ? tile.replaces : "";
                }
            });
        });
    addRow("enters", tr("Enters play"), enters, isAddOn);
    addRow("belongs-to", tr("Belongs to"),
           choiceField(
               {tr("One player"), tr("The whole table")}, [this] { return bench_.pack().ofTable ? 1 : 0; },
               [this](int table) {
                   bench_.document.edit({tr("Change whose it is")}, [&](Pack& pack) { pack.ofTable = table == 1; });
               }),
           isAddOn);
    QLabel* rule = plainLabel(Tone::Quiet);
    onRefresh([this, enters, rule] {
        rule->setText(entryRule(bench_.pack().enters, bench_.pack().ofTable));
        for (int entry = 0; entry < enters->count(); ++entry) {
            enters->setItemData(entry, plainToolTip(entryRule(static_cast<Entry>(entry), bench_.pack().ofTable)),
                                Qt::ToolTipRole);
        }
    });
    addRow("entryRule", {}, rule, isAddOn);
    // No game has one player, so that number stands for any.
    QSpinBox* players = numberField(
        1, limits::players, [this] { return std::max(1, bench_.pack().mostPlayers); },
        [this](int most) {
            bench_.document.edit({tr("Change the most players"), "mostPlayers"},
                                 [&](Pack& pack) { pack.mostPlayers = most == 1 ? 0 : most; });
        });
    players->setSpecialValueText(tr("any number"));
    addRow("most-players", tr("Most players"), players, isAddOn);
    QSpinBox* pick = numberField(
        0, limits::copies, [this] { return bench_.pack().pick; },
        [this](int number) {
            bench_.document.edit({tr("Change how many to pick"), "pick"}, [&](Pack& pack) { pack.pick = number; });
        });
    pick->setSpecialValueText(tr("all"));
    // Of the table's units and cards nobody picks.
    addRow("pick", tr("A player picks"), pick, [this, isAddOn] {
        const Pack& pack = bench_.pack();
        return isAddOn() && (!pack.ofTable || pack.enters < Entry::Board || pack.pick > 0);
    });
    addRow("banned-with", tr("Banned with"), bannedField(), isAddOn);
}

QWidget* PackForm::bannedField() {
    auto* list = new QListWidget;
    list->setFixedHeight(fontMetrics().lineSpacing() * 7);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto offer = [list](const std::string& id, const QString& name) {
        if (list->model()
                ->match(list->model()->index(0, 0), Qt::UserRole, QString::fromStdString(id), 1, Qt::MatchExactly)
                .isEmpty()) {
            (new QListWidgetItem(name, list))->setData(Qt::UserRole, QString::fromStdString(id));
        }
    };
    const auto idOf = [](const QListWidgetItem* item) { return item->data(Qt::UserRole).toString().toStdString(); };
    for (const PackFile& file : bench_.library.packs()) {
        if (file.pack->kind == PackKind::Faction) {
            offer(file.pack->id, localized(file.pack->name));
        }
    }
    onRefresh([this, list, offer, idOf] {
        const QSignalBlocker quiet(list);
        const std::vector<std::string>& banned = bench_.pack().bannedWith;
        for (const std::string& id : banned) {
            offer(id, QString::fromStdString(id));
        }
        for (int row = 0; row < list->count(); ++row) {
            list->item(row)->setCheckState(std::ranges::count(banned, idOf(list->item(row))) > 0 ? Qt::Checked
                                                                                                 : Qt::Unchecked);
        }
    });
    connect(list, &QListWidget::itemChanged, this, [this, idOf](const QListWidgetItem* item) {
        bench_.document.edit({tr("Change the ban")}, [&](Pack& pack) {
            std::erase(pack.bannedWith, idOf(item));
            if (item->checkState() == Qt::Checked) {
                pack.bannedWith.push_back(idOf(item));
            }
        });
    });
    return list;
}

QWidget* PackForm::colorField() {
    const auto use = [this](const QColor& color) {
        if (color.isValid()) {
            bench_.document.edit({tr("Change colour")}, [&](Pack& pack) { pack.color = color.name().toStdString(); });
        }
    };
    const auto current = [this] { return QColor(QString::fromStdString(bench_.pack().color)); };
    QToolButton* any = iconButton("anyColor", Icon::Design, tr("Any colour…"),
                                  [this, use, current] { use(QColorDialog::getColor(current(), this)); });
    QWidget* row = rowOf({});
    row->layout()->setSpacing(0);
    for (const QRgb rgb : swatches) {
        QToolButton* button = iconButton("swatch", Icon::New, QColor(rgb).name(), [use, rgb] { use(rgb); });
        button->setIcon(swatchIcon(rgb));
        button->setIconSize({18, 18});
        button->setCheckable(true);
        onRefresh([button, current, rgb] { button->setChecked(current() == QColor(rgb)); });
        row->layout()->addWidget(button);
    }
    row->layout()->addWidget(any);
    row->setFocusProxy(row->layout()->itemAt(0)->widget());
    return row;
}

void PackForm::addLook() {
    addRow("color", tr("Colour"), colorField());
    QToolButton* emblem = emblemButton(bench_, false, [this](const std::string& name) {
        bench_.document.edit({tr("Change emblem")}, [&](Pack& pack) { pack.emblem = name; });
    });
    addRow("emblem", tr("Emblem"), emblem);
    addRow("style", tr("Style"), styleButton(bench_));
    addHeading(tr("The back of the tiles"));
    QToolButton* back = emblemButton(bench_, false, [this](const std::string& name) {
        bench_.document.edit({tr("Change emblem")}, [&](Pack& pack) { pack.back.emblem = name; });
    });
    addRow("backEmblem", tr("Other emblem"), back, [this] { return bench_.pack().back.picture.file.empty(); });
    onRefresh([this, emblem, back] {
        showEmblem(*emblem, bench_, bench_.pack().emblem);
        showEmblem(*back, bench_, bench_.pack().back.emblem);
    });
    addPictureRows(
        *this, "back", bench_, [this] { return bench_.pack().back.picture; },
        [this](const PackDocument::Step& step, const std::function<void(Picture&)>& change) {
            bench_.document.edit(step, [&](Pack& pack) { change(pack.back.picture); });
        });
}

void PackForm::addSheetTexts() {
    const auto add = [this](const QString& key, const QString& heading, Text Pack::*text) {
        addHeading(heading);
        addRow(key, {},
               textField([this, text] { return bench_.pack().*text; },
                         [this, key, text](const std::string& language, const std::string& words) {
                             bench_.document.edit({tr("Change text"), key},
                                                  [&](Pack& pack) { setVersion(pack.*text, language, words); });
                         }));
    };
    add("story", tr("Story, for the rule sheet"), &Pack::story);
    add("advice", tr("Advice, one point a line"), &Pack::advice);
    add("rulings", tr("Rulings, one a line"), &Pack::rulings);
    add("credits", tr("Credits"), &Pack::credits);
}

void PackForm::addCredits() {
    addHeading(tr("The idea in a line, for New game"));
    addRow("idea", {},
           nameField([this] { return bench_.pack().idea; },
                     [this](const std::string& language, const std::string& words) {
                         bench_.document.edit({tr("Change text"), "idea"},
                                              [&](Pack& pack) { setVersion(pack.idea, language, words); });
                     }));
    QStringList degrees;
    for (std::size_t degree = 0; degree < difficultySpellings.size(); ++degree) {
        degrees << difficultyName(static_cast<Difficulty>(degree));
    }
    addRow("difficulty", tr("Difficulty"),
           choiceField(
               degrees, [this] { return static_cast<int>(bench_.pack().difficulty); },
               [this](int degree) {
                   bench_.document.edit({tr("Change difficulty")},
                                        [&](Pack& pack) { pack.difficulty = static_cast<Difficulty>(degree); });
               }),
           [this] { return bench_.pack().kind == PackKind::Faction; });
    addHeading(tr("About the pack"));
    addRow("text", {},
           textField([this] { return bench_.pack().text; },
                     [this](const std::string& language, const std::string& words) {
                         bench_.document.edit({tr("Change text"), "packText"},
                                              [&](Pack& pack) { setVersion(pack.text, language, words); });
                     }));
    addRow("version", tr("Version"), packLine(&Pack::version, tr("Change version")));
    addRow("author", tr("Author"), packLine(&Pack::author, tr("Change author")));
    addRow("license", tr("Licence"), packLine(&Pack::license, tr("Change licence")));
    QLineEdit* id =
        lineField([this] { return bench_.pack().id; },
                  [this](const std::string& typed) {
                      if (const std::string wish = idFrom(typed); !wish.empty()) {
                          bench_.document.edit({tr("Change id"), "packId"}, [&](Pack& pack) { pack.id = wish; });
                      }
                  });
    id->setToolTip(plainToolTip(
        tr("Its name in files and commands. A pack with the id of a built-in one is offered in its place.")));
    addRow("id", tr("Id"), id);
    addRow("provisional", {},
           flagField(
               tr("All its values are stand-ins"), [this] { return bench_.pack().provisional; },
               [this](bool on) {
                   bench_.document.edit({tr("Mark as stand-in")}, [&](Pack& pack) { pack.provisional = on; });
               }));
}

} // namespace hexwright
