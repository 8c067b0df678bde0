#include "app/lab/sweep_form.h"

#include "app/lab/army_chooser.h"
#include "app/narration/lab_text.h"
#include "editor/widgets/basics.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace hexwright {
namespace {

QString keyOfPart(const PackPart& part) {
    return QString::fromStdString(std::string(spelling(part.kind)) + ' ' + part.id);
}

} // namespace

SweepForm::SweepForm()
    : part_(makeNarrowCombo("labTile")), knob_(makeNarrowCombo("labKnob")), least_(new QSpinBox), most_(new QSpinBox) {
    least_->setObjectName("labLeast");
    most_->setObjectName("labMost");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(part_, 0, 0, 1, 4);
    grid->addWidget(knob_, 1, 0);
    grid->addWidget(least_, 1, 1);
    grid->addWidget(new QLabel("–"), 1, 2);
    grid->addWidget(most_, 1, 3);
    grid->setColumnStretch(0, 1);
    connect(part_, &QComboBox::currentIndexChanged, this, &SweepForm::offerKnobs);
    connect(knob_, &QComboBox::currentIndexChanged, this, &SweepForm::offerRange);
    for (QSpinBox* box : {least_, most_}) {
        box->setFixedWidth(fontMetrics().horizontalAdvance('0') * 6);
        connect(box, &QSpinBox::valueChanged, this, &SweepForm::changed);
    }
    onLanguage(this, [this] {
        part_->setAccessibleName(tr("Tile, ability or marker"));
        knob_->setAccessibleName(tr("Value"));
        least_->setAccessibleName(tr("Lowest value"));
        most_->setAccessibleName(tr("Highest value"));
    });
}

void SweepForm::offer(const Army& army) {
    // An add-on that has just been chosen is what the designer means to change.
    const bool newAddOn =
        !army.addOns.empty() && (army_.addOns.empty() || army_.addOns.back()->id != army.addOns.back()->id);
    army_ = army;
    dials_ = army.faction != nullptr ? sweepableDials(army) : std::vector<Dial>();
    const QSignalBlocker quiet(part_);
    const QVariant chosen = newAddOn && !army.addOns.back()->tiles.empty()
                                ? keyOfPart({PartKind::Tile, army.addOns.back()->tiles.front().id})
                                : part_->currentData();
    part_->clear();
    for (const Dial& one : dials_) {
        if (part_->itemData(part_->count() - 1) != keyOfPart(one.part)) {
            part_->addItem(LabText::name(*packWithPart(army, one.part), one.part).simplified(), keyOfPart(one.part));
        }
    }
    const auto firstOfPile = std::ranges::find(dials_, Knob::Count, &Dial::knob);
    part_->setCurrentIndex(part_->findData(chosen) >= 0  ? part_->findData(chosen)
                           : firstOfPile != dials_.end() ? part_->findData(keyOfPart(firstOfPile->part))
                                                         : 0);
    offerKnobs();
}

const Dial* SweepForm::dial() const {
    const auto found = std::ranges::find_if(dials_, [this](const Dial& one) {
        return part_->currentData() == keyOfPart(one.part) && knob_->currentData() == QString::fromStdString(one.name);
    });
    return found != dials_.end() ? &*found : nullptr;
}

void SweepForm::offerKnobs() {
    const QSignalBlocker quiet(knob_);
    const QVariant chosen = knob_->currentData();
    knob_->clear();
    for (const Dial& one : dials_) {
        if (part_->currentData() == keyOfPart(one.part)) {
            knob_->addItem(LabText::name(one), QString::fromStdString(one.name));
        }
    }
    knob_->setCurrentIndex(std::max(knob_->findData(chosen), 0));
    offerRange();
}

void SweepForm::offerRange() {
    if (const Dial* own = dial()) {
        const QString subject = keyOfPart(own->part) + ' ' + QString::fromStdString(own->name) + ' ' +
                                QString::number(settingOf(*packWithPart(army_, own->part), *own));
        if (std::exchange(rangeOf_, subject) != subject) {
            least_->setRange(own->limits().least, own->limits().most);
            most_->setRange(own->limits().least, own->limits().most);
            least_->setValue(usualRange(army_, *own).least);
            most_->setValue(usualRange(army_, *own).most);
        }
    }
    emit changed();
}

std::optional<Sweep> SweepForm::sweep() const {
    if (dial() == nullptr) {
        return std::nullopt;
    }
    return Sweep{*dial(), {std::min(least_->value(), most_->value()), std::max(least_->value(), most_->value())}};
}

} // namespace hexwright
