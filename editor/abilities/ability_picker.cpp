#include "editor/abilities/ability_picker.h"

#include "editor/document/pack_pictures.h"
#include "editor/library/pack_library.h"
#include "editor/widgets/searching.h"
#include "engine/pack/editing.h"
#include "engine/pack/validation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

#include "editor/widgets/pack_labels.h"
#include <set>

namespace hexwright {
namespace {

enum OfferRole { IndexRole = Qt::UserRole, SourceRole, RulesRole };

class OfferDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {200, option.fontMetrics.lineSpacing() * 2 + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QPalette& palette = option.palette;
        painter->save();
        painter->fillRect(option.rect, selected ? palette.highlight() : palette.base());
        const QRect icon(option.rect.left() + 8, option.rect.center().y() - 13, 26, 26);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, icon, Qt::AlignCenter, selected ? QIcon::Selected : QIcon::Normal);
        const QRect text = option.rect.adjusted(44, 5, -8, -5);
        painter->setPen((selected ? palette.highlightedText() : palette.placeholderText()).color());
        painter->drawText(text, Qt::AlignTop | Qt::AlignRight, index.data(SourceRole).toString());
        painter->drawText(
            text, Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data(RulesRole).toString().simplified(), Qt::ElideRight, text.width()));
        painter->setPen((selected ? palette.highlightedText() : palette.text()).color());
        painter->setFont(scaledFont(option.font, 1, QFont::DemiBold));
        painter->drawText(text, Qt::AlignTop, index.data().toString());
        painter->restore();
    }
};

// The ids that installed packs put in such a place. They are listed first.
std::set<std::string> usedOn(AbilityHost bearer, const std::vector<PackFile>& packs) {
    std::set<std::string> ids;
    const auto note = [&](AbilityHost place, const std::vector<Mention>& mentions) {
        for (const Mention& mention : place == bearer ? mentions : std::vector<Mention>()) {
            ids.insert(mention.id);
        }
    };
    for (const PackFile& file : packs) {
        note(AbilityHost::Player, file.pack->playerAbilities);
        for (const Tile& tile : file.pack->tiles) {
            note(tile.type == TileType::Foundation ? AbilityHost::Foundation : AbilityHost::Unit, tile.abilities);
            note(AbilityHost::Action, {tile.action});
            note(AbilityHost::Granted, tile.grants.abilities);
            note(AbilityHost::Granted, tile.inflicts.abilities);
            for (const EdgeMarks& marks : tile.edges) {
                note(AbilityHost::Edge, marks.abilities);
            }
        }
    }
    return ids;
}

} // namespace

AbilityPicker::AbilityPicker(const Workbench& bench, AbilityHost bearer, UseAbility use, QWidget* parent)
    : QDialog(parent), bench_(bench), bearer_(bearer), use_(std::move(use)), list_(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Ability library"));
    search_ = searchField(tr("Search by name or by what it does"), list_);
    list_->setItemDelegate(new OfferDelegate(this));
    list_->setUniformItemSizes(true);
    QLabel* rules = plainLabel(Tone::Body);
    rules->setAlignment(Qt::AlignTop);
    rules->setFixedHeight(fontMetrics().lineSpacing() * 4);
    QPushButton* compose = pushButton("compose", tr("Compose new…"), [this] {
        (new AbilityComposer(bench_, newAbility(bearer_), use_, parentWidget()))->open();
        reject();
    });
    QPushButton* take = pushButton("use", tr("Use it"), [this] { accept(); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_, 1);
    layout->addWidget(rules);
    layout->addWidget(rowOf({compose, nullptr, pushButton("cancel", tr("Cancel"), [this] { reject(); }), take}));
    take->setDefault(true);
    connect(search_, &QLineEdit::textChanged, this, &AbilityPicker::list);
    connect(list_, &QListWidget::itemDoubleClicked, this, &AbilityPicker::accept);
    connect(list_, &QListWidget::currentRowChanged, this, [this, rules, take] {
        rules->setText(chosen() != nullptr ? chosen()->rules
                                           : tr("No ability fits. Try other words, or compose your own."));
        take->setEnabled(chosen() != nullptr);
    });
    gather();
    list();
    resize(fittedToScreen({680, 560}, *this));
}

void AbilityPicker::gather() {
    const PackFile own = bench_.document.file();
    Pack standard{.definitions = standardDefinitions()};
    for (auto* definitions : {&standard.definitions.abilities, &standard.definitions.markers}) {
        for (Definition& definition : *definitions) {
            definition.standard = true;
        }
    }
    const PackFile shared{std::make_shared<const Pack>(std::move(standard))};
    const auto offerOwn = [this](const PackFile& file, const QString& source) {
        for (const Definition& ability : file.pack->definitions.abilities) {
            if (!ability.standard) {
                offer(file, ability, source);
            }
        }
    };
    offerOwn(own, tr("this pack"));
    for (const Definition& ability : shared.pack->definitions.abilities) {
        offer(shared, ability, tr("standard"));
    }
    for (const PackFile& file : bench_.library.packs()) {
        if (file.ok && !file.needsEncoding && file.path != own.path) {
            offerOwn(file, labelAmong(bench_.library.packs(), file));
        }
    }
    const std::set<std::string> usual = usedOn(bearer_, bench_.library.packs());
    for (Offer& one : offers_) {
        one.usual = usual.contains(one.ability->id);
    }
    std::ranges::stable_sort(offers_, {}, [&](const Offer& one) {
        return std::tuple(one.file.pack != own.pack, !one.usual, !one.ability->standard,
                          searchable(nameOf(*one.ability)));
    });
}

void AbilityPicker::offer(const PackFile& file, const Definition& ability, const QString& source) {
    const bool repeated = std::ranges::any_of(offers_, [&](const Offer& one) {
        return one.ability->id == ability.id && (ability.standard || one.ability->body == ability.body);
    });
    if (repeated || (bearer_ == AbilityHost::Action && !canBeAction(ability))) {
        return;
    }
    const QString rules = abilityRules(file.pack->definitions, ability, bearer_);
    const QString names =
        QString::fromStdString(ability.id + " " + ability.name.in("en") + " " + ability.name.in("pl"));
    offers_.push_back({file, &ability, source, rules, searchable(names + " " + source + " " + rules)});
}

void AbilityPicker::list() {
    list_->clear();
    int named = 0; // those that match by name go first
    for (std::size_t i = 0; i < offers_.size(); ++i) {
        const Offer& one = offers_[i];
        if (matchesSearch(one.words, search_->text())) {
            auto* item =
                new QListWidgetItem(definitionIcon(bench_.painter, one.file, *one.ability), nameOf(*one.ability));
            item->setData(IndexRole, static_cast<int>(i));
            item->setData(SourceRole, one.source);
            item->setData(RulesRole, one.rules);
            list_->insertItem(matchesSearch(searchable(item->text()), search_->text()) ? named++ : list_->count(),
                              item);
        }
    }
    list_->setCurrentRow(0);
}

const AbilityPicker::Offer* AbilityPicker::chosen() const {
    return list_->currentItem() != nullptr ? &offers_[list_->currentItem()->data(IndexRole).toInt()] : nullptr;
}

void AbilityPicker::accept() {
    const Offer* one = chosen();
    if (one == nullptr) {
        return;
    }
    const Definitions& theirs = one->file.pack->definitions;
    Pack borrowed;
    adoptAbility(borrowed, theirs, one->ability->id);
    if (const auto failure = copyPictures(pictureFiles(borrowed), one->file.folder(), bench_.folder())) {
        emit bench_.document.troubled(*failure);
    }
    bench_.document.edit({tr("Add ability")},
                         [&](Pack& pack) { use_(pack, adoptAbility(pack, theirs, one->ability->id)); });
    QDialog::accept();
}

} // namespace hexwright
