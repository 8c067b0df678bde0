#include "app/printing/contents_form.h"

#include "app/printing/since_chooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace hexwright {

ContentsForm::ContentsForm(QWidget* parent) : OptionForm(parent) {
    const auto addCount = [this](const QString& name, const Wording& label) {
        QDoubleSpinBox* box = number(name, {0, mostExtras}, 0, 1);
        addRow(label, {box});
        return box;
    };
    onlyChanges_ = addCheck("printOnlyChanges", [] { return tr("Only changes"); });
    since_ = new SinceChooser;
    addRow({}, {since_});
    setRowShown(since_, false);
    connect(onlyChanges_, &QCheckBox::toggled, this, [this](bool only) { setRowShown(since_, only); });
    connect(since_, &SinceChooser::changed, this, &OptionForm::changed);
    board_ = addCheck("printBoard", [] { return tr("Add a board"); });
    boardGap_ = number("printBoardGap", boardGapBounds, 1, 0.5, " mm");
    boardGap_->setValue(usualBoardGap);
    onLanguage(boardGap_,
               [this] { boardGap_->setToolTip(tr("How much wider than a tile a cell is, corner to corner")); });
    addRow([] { return tr("Gap in the cells"); }, {boardGap_});
    setRowShown(boardGap_, false);
    connect(board_, &QCheckBox::toggled, this, [this](bool added) { setRowShown(boardGap_, added); });
    addHeading([] { return tr("For each pack, add"); });
    blanks_ = addCount("printBlanks", [] { return tr("Blank tiles"); });
    wounds_ = addCount("printWounds", [] { return tr("Wound markers"); });
    nets_ = addCount("printNets", [] { return tr("Net markers"); });
    owners_ = addCount("printOwners", [] { return tr("Owner markers"); });
    card_ = choice("printCard", [] {
        return QStringList{tr("None", "card"), tr("As the tiles"), "English", "Polski", "EN + PL"};
    });
    addRow([] { return tr("Rule sheet"); }, {card_});
    ownMarkers_ = addCheck("printOwnMarkers", [] { return tr("The pack's own markers"); });
    ownMarkers_->setChecked(true);
    connect(card_, &QComboBox::currentIndexChanged, this, [this] { emit pagesAdded(Page::Kind::Card); });
    connect(board_, &QCheckBox::toggled, this, [this] { emit pagesAdded(Page::Kind::Board); });
}

void ContentsForm::applyTo(PrintJob& job) const {
    const auto count = [](const QDoubleSpinBox* box) { return qRound(box->value()); };
    job.extras = {count(blanks_), count(wounds_), count(nets_), count(owners_), ownMarkers_->isChecked()};
    if (const auto chosen = static_cast<TextLanguage>(card_->currentIndex() - 1); card_->currentIndex() > 0) {
        job.cardLanguages = job.languagesOf(chosen == TextLanguage::Program ? job.options.text : chosen);
    }
    job.board = board_->isChecked();
    job.boardGap = boardGap_->value();
}

void ContentsForm::askForChanges() {
    onlyChanges_->setChecked(true);
    ownMarkers_->setChecked(true);
}

bool ContentsForm::onlyChanges() const {
    return onlyChanges_->isChecked();
}

} // namespace hexwright
