#include "app/lab/balance_form.h"

#include "app/lab/army_chooser.h"
#include "app/narration/lab_text.h"
#include "editor/widgets/basics.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QWidgetAction>

namespace hexwright {
namespace {

QString lockKeyOf(const Pack& pack) {
    return "lab/locks/" + QString::fromStdString(pack.id);
}

} // namespace

BalanceForm::BalanceForm()
    : pack_(makeNarrowCombo("labBalanced")), aim_(new QSpinBox), lockButton_(new QPushButton), locks_(new QListWidget) {
    aim_->setObjectName("labAim");
    aim_->setRange(-mostAim, mostAim);
    lockButton_->setObjectName("labLock");
    locks_->setObjectName("labLocks");
    locks_->setSelectionMode(QAbstractItemView::NoSelection);
    locks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    locks_->setFixedSize(fontMetrics().horizontalAdvance('0') * 36, fontMetrics().height() * 20);
    auto* popup = new QFrame;
    popup->setFrameShape(QFrame::Box);
    popup->setForegroundRole(QPalette::Mid);
    auto* rows = new QVBoxLayout(popup);
    rows->addWidget(
        makeLabel(Tone::Body, [] { return tr("Tick what must not change. A tile locks its abilities too."); }));
    rows->addWidget(locks_);
    auto* menu = new QMenu(this);
    auto* list = new QWidgetAction(menu);
    list->setDefaultWidget(popup);
    menu->addAction(list);
    lockButton_->setMenu(menu);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(pack_);
    column->addWidget(aim_);
    column->addWidget(lockButton_);
    connect(pack_, &QComboBox::currentIndexChanged, this, &BalanceForm::offerLocks);
    connect(locks_, &QListWidget::itemChanged, this, &BalanceForm::keepLocks);
    onLanguage(this, [this] {
        pack_->setAccessibleName(tr("The pack to edit"));
        aim_->setAccessibleName(tr("The points of win rate that the add-on should add"));
        aim_->setToolTip(aim_->accessibleName());
        aim_->setPrefix(tr("Should add, in points:") + ' ');
        locks_->setAccessibleName(tr("Locked tiles, abilities and markers"));
        lockButton_->setToolTip(
            tr("The balancer leaves these alone. A locked tile keeps its abilities as they are, too."));
    });
}

void BalanceForm::offer(const Army& army) {
    // An add-on that has just been chosen is what the designer means to change.
    const int chosen = army.addOns.size() == army_.addOns.size() ? chosenPack() : static_cast<int>(army.addOns.size());
    army_ = army;
    if (army.faction == nullptr) {
        return;
    }
    const QSignalBlocker quiet(pack_);
    pack_->clear();
    for (const auto& pack : army.packs()) {
        pack_->addItem(LabText::name(*pack).simplified());
    }
    pack_->setCurrentIndex(chosen);
    pack_->setVisible(!army.addOns.empty());
    offerLocks();
}

void BalanceForm::chooseFaction() {
    pack_->setCurrentIndex(0);
}

int BalanceForm::chosenPack() const {
    return std::max(pack_->currentIndex(), 0);
}

int BalanceForm::aim() const {
    return aim_->value();
}

std::vector<std::string> BalanceForm::locksOf(const Pack& pack) {
    const QStringList kept = QSettings().value(lockKeyOf(pack)).toStringList();
    std::vector<std::string> ids;
    for (const PackPart& part : partsOf(pack)) {
        if (kept.contains(QString::fromStdString(part.id))) {
            ids.push_back(part.id);
        }
    }
    return ids;
}

void BalanceForm::offerLocks() {
    const auto pack = army_.packs().at(chosenPack());
    const std::vector<std::string> locked = locksOf(*pack);
    locks_->clear();
    for (const PackPart& part : partsOf(*pack)) {
        // A standard ability is never edited.
        if (part.kind != PartKind::Ability || !part.definitionIn(*pack)->standard) {
            auto* item = new QListWidgetItem(LabText::name(*pack, part).simplified());
            item->setData(Qt::UserRole, QString::fromStdString(part.id));
            item->setCheckState(std::ranges::count(locked, part.id) > 0 ? Qt::Checked : Qt::Unchecked);
            locks_->addItem(item);
        }
    }
    aim_->setVisible(chosenPack() > 0);
    countLocks();
}

// A lock goes by the id, which a tile may share with its ability.
void BalanceForm::keepLocks(QListWidgetItem* changed) {
    const QSignalBlocker quiet(locks_);
    QStringList ids;
    for (int row = 0; row < locks_->count(); ++row) {
        QListWidgetItem& item = *locks_->item(row);
        if (item.data(Qt::UserRole) == changed->data(Qt::UserRole)) {
            item.setCheckState(changed->checkState());
        }
        if (item.checkState() == Qt::Checked) {
            ids << item.data(Qt::UserRole).toString();
        }
    }
    QSettings().setValue(lockKeyOf(*army_.packs().at(chosenPack())), ids);
    countLocks();
}

void BalanceForm::countLocks() {
    int count = 0;
    for (int row = 0; row < locks_->count(); ++row) {
        count += locks_->item(row)->checkState() == Qt::Checked ? 1 : 0;
    }
    lockButton_->setText(count == 0 ? tr("Nothing is locked") : tr("Locked: %1").arg(count));
}

} // namespace hexwright
