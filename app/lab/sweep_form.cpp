#include "app/lab/sweep_form.h"

#include "app/lab/army_chooser.h"
#include "app/narration/lab_text.h"
#include "editor/widgets/basics.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace hexwright {

SweepForm::SweepForm()
    : tile_(makeNarrowCombo("labTile")), knob_(makeNarrowCombo("labKnob")), least_(new QSpinBox), most_(new QSpinBox) {
    least_->setObjectName("labLeast");
    most_->setObjectName("labMost");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(tile_, 0, 0, 1, 4);
    grid->addWidget(knob_, 1, 0);
    grid->addWidget(least_, 1, 1);
    grid->addWidget(new QLabel("–"), 1, 2);
    grid->addWidget(most_, 1, 3);
    grid->setColumnStretch(0, 1);
    connect(tile_, &QComboBox::currentIndexChanged, this, &SweepForm::offerKnobs);
    connect(knob_, &QComboBox::currentIndexChanged, this, &SweepForm::offerRange);
    for (QSpinBox* box : {least_, most_}) {
        box->setFixedWidth(fontMetrics().horizontalAdvance('0') * 6);
        connect(box, &QSpinBox::valueChanged, this, &SweepForm::changed);
    }
    onLanguage(this, [this] {
        tile_->setAccessibleName(tr("Tile"));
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
    const QSignalBlocker quiet(tile_);
    const QVariant chosen = newAddOn && !army.addOns.back()->tiles.empty()
                                ? QString::fromStdString(army.addOns.back()->tiles.front().id)
                                : tile_->currentData();
    tile_->clear();
    int firstOfPile = -1;
    for (const auto& pack : army.packs()) {
        for (const Tile& one : pack->tiles) {
            if (packWithTile(army, one.id) == pack) {
                firstOfPile = firstOfPile < 0 && one.type != TileType::Hq ? tile_->count() : firstOfPile;
                tile_->addItem(LabText::name(one).simplified(), QString::fromStdString(one.id));
            }
        }
    }
    tile_->setCurrentIndex(tile_->findData(chosen) >= 0 ? tile_->findData(chosen) : std::max(firstOfPile, 0));
    offerKnobs();
}

const Tile* SweepForm::tile() const {
    const std::string id = tile_->currentData().toString().toStdString();
    return tile_->currentIndex() < 0 ? nullptr : packWithTile(army_, id)->tile(id);
}

void SweepForm::offerKnobs() {
    const QSignalBlocker quiet(knob_);
    const QVariant chosen = knob_->currentData();
    knob_->clear();
    for (const Knob knob : tile() != nullptr ? knobsOf(*tile()) : std::vector<Knob>()) {
        knob_->addItem(LabText::name(knob), static_cast<int>(knob));
    }
    knob_->setCurrentIndex(std::max(knob_->findData(chosen), 0));
    offerRange();
}

void SweepForm::offerRange() {
    if (const Tile* own = tile()) {
        const auto knob = static_cast<Knob>(knob_->currentData().toInt());
        const QString subject =
            QString("%1 %2 ").arg(static_cast<int>(knob)).arg(settingOf(*own, knob)) + own->id.c_str();
        if (std::exchange(rangeOf_, subject) != subject) {
            least_->setRange(limitsOf(knob).least, limitsOf(knob).most);
            most_->setRange(limitsOf(knob).least, limitsOf(knob).most);
            least_->setValue(usualRange(*own, knob).least);
            most_->setValue(usualRange(*own, knob).most);
        }
    }
    emit changed();
}

std::optional<Sweep> SweepForm::sweep() const {
    if (tile() == nullptr) {
        return std::nullopt;
    }
    return Sweep{tile()->id,
                 static_cast<Knob>(knob_->currentData().toInt()),
                 {std::min(least_->value(), most_->value()), std::max(least_->value(), most_->value())}};
}

} // namespace hexwright
