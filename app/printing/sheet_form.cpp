#include "app/printing/sheet_form.h"

#include "editor/art/tile_shape.h"
#include "editor/pages/print_settings.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace hexwright {

SheetForm::SheetForm(QWidget* parent) : OptionForm(parent) {
    addSizeFields();
    addPaperFields();
    addBackFields();
    showOptions(rememberedOptions());
    connect(this, &OptionForm::changed, this, [this] {
        showWhatApplies();
        rememberOptions(options());
    });
    onLanguage(this, [this] { showWhatApplies(); });
}

QPushButton* SheetForm::addTest(const QString& name, const Wording& text) {
    QPushButton* button = makeButton(name, text);
    button->setCheckable(true);
    connect(button, &QPushButton::toggled, this, &OptionForm::changed);
    addRow({}, {button});
    return button;
}

void SheetForm::addSizeFields() {
    addHeading([] { return tr("Tile size"); });
    corners_ = number("printTileSize", tileSizeBounds, 2, 0.5, " mm");
    flats_ = number("printFlatSize", {tileSizeBounds.least * apothem, tileSizeBounds.most * apothem}, 2, 0.5, " mm");
    addRow([] { return tr("Corner to corner"); }, {corners_});
    addRow([] { return tr("Flat to flat"); }, {flats_});
    // The one being typed in is left alone, or rounding would fight the typist.
    connect(corners_, &QDoubleSpinBox::valueChanged, this, [this](double size) {
        if (qAbs(flats_->value() / apothem - size) > 0.006) {
            const QSignalBlocker quiet(flats_);
            flats_->setValue(size * apothem);
        }
    });
    connect(flats_, &QDoubleSpinBox::valueChanged, this, [this](double size) { corners_->setValue(size / apothem); });
    addRow({}, {makeLabel(Tone::Quiet, [] {
               return tr("The usual %1 mm is unconfirmed: check it against a bought tile.").arg(usualTileSize);
           })});
    fitTest_ = addTest("printFitTest", [] { return tr("Fit test"); });
}

void SheetForm::addPaperFields() {
    addHeading([] { return tr("Sheet"); });
    paper_ = choice("printPaper", [] {
        QStringList names;
        for (const Paper& paper : standardPapers) {
            names << paper.name;
        }
        return names << tr("Custom");
    });
    addRow([] { return tr("Paper"); }, {paper_});
    width_ = number("printPaperWidth", paperBounds, 1, 1);
    height_ = number("printPaperHeight", paperBounds, 1, 1);
    customPaper_ = addRow([] { return tr("Size in mm"); }, {width_, height_});
    margin_ = number("printMargin", marginBounds, 1, 1, " mm");
    addRow([] { return tr("Margins"); }, {margin_});
    style_ = choice("printStyle", [] {
        return QStringList{tr("Colour"), tr("Greyscale"), tr("Outlines, to save ink")};
    });
    addRow([] { return tr("Ink"); }, {style_});
    text_ = choice("printTextLanguage", [] {
        return QStringList{tr("As the program"), "English", "Polski", "EN + PL"};
    });
    addRow([] { return tr("Language"); }, {text_});
    layout_ = choice("printLayout", [] { return QStringList{tr("Straight cuts"), tr("Honeycomb"), tr("Spaced")}; });
    addRow([] { return tr("Layout"); }, {layout_});
    layoutHelp_ = makeLabel(Tone::Quiet);
    addRow({}, {layoutHelp_});
    bleed_ = number("printBleed", bleedBounds, 1, 0.5, " mm");
    addRow([] { return tr("Bleed"); }, {bleed_});
    connect(layout_, &QComboBox::currentIndexChanged, this,
            [this](int layout) { bleed_->setValue(usualBleed(static_cast<SheetLayout>(layout))); });
}

void SheetForm::addBackFields() {
    addHeading([] { return tr("Backs"); });
    backs_ = choice("printBacks", [] {
        return QStringList{tr("No backs"), tr("Double-sided, flip on the long edge"),
                           tr("Double-sided, flip on the short edge"), tr("A pattern over the whole page"),
                           tr("Fold-over pairs")};
    });
    onLanguage(backs_, [this] { backs_->setAccessibleName(tr("Backs")); });
    addRow({}, {backs_});
    backsHelp_ = makeLabel(Tone::Quiet);
    addRow({}, {backsHelp_});
    backsOf_ = choice("printBacksOf", [] { return QStringList{tr("Each pack's own")}; });
    addRow([] { return tr("Picture"); }, {backsOf_});
    offsetX_ = number("printOffsetX", offsetBounds, 1, 0.1, " mm");
    offsetY_ = number("printOffsetY", offsetBounds, 1, 0.1, " mm");
    addRow([] { return tr("Offset right"); }, {offsetX_});
    addRow([] { return tr("Offset down"); }, {offsetY_});
    registrationTest_ = addTest("printRegistrationTest", [] { return tr("Registration test"); });
    connect(fitTest_, &QPushButton::clicked, this, [this] { registrationTest_->setChecked(false); });
    connect(registrationTest_, &QPushButton::clicked, this, [this] { fitTest_->setChecked(false); });
}

void SheetForm::showOptions(const PrintOptions& options) {
    corners_->setValue(options.tileSize);
    paper_->setCurrentIndex(
        static_cast<int>(std::ranges::find(standardPapers, options.paper, &Paper::size) - standardPapers.begin()));
    width_->setValue(options.paper.width());
    height_->setValue(options.paper.height());
    margin_->setValue(options.margin);
    layout_->setCurrentIndex(static_cast<int>(options.layout));
    bleed_->setValue(options.bleed);
    style_->setCurrentIndex(static_cast<int>(options.style));
    text_->setCurrentIndex(static_cast<int>(options.text));
    backs_->setCurrentIndex(static_cast<int>(options.backs));
    offsetX_->setValue(options.backOffset.x());
    offsetY_->setValue(options.backOffset.y());
}

PrintOptions SheetForm::options() const {
    const auto paper = static_cast<std::size_t>(paper_->currentIndex());
    return {.paper =
                paper < standardPapers.size() ? standardPapers[paper].size : QSizeF(width_->value(), height_->value()),
            .margin = margin_->value(),
            .tileSize = corners_->value(),
            .layout = static_cast<SheetLayout>(layout_->currentIndex()),
            .bleed = bleed_->value(),
            .backs = static_cast<Backs>(backs_->currentIndex()),
            .backOffset = {offsetX_->value(), offsetY_->value()},
            .style = static_cast<InkStyle>(style_->currentIndex()),
            .text = static_cast<TextLanguage>(text_->currentIndex())};
}

void SheetForm::showWhatApplies() {
    const PrintOptions now = options();
    const bool registers = now.backs == Backs::LongEdge || now.backs == Backs::ShortEdge;
    setRowShown(customPaper_, paper_->currentIndex() == paper_->count() - 1);
    setRowShown(backsHelp_, now.backs != Backs::None && !registers);
    setRowShown(backsOf_, now.backs != Backs::None);
    for (QWidget* row : std::initializer_list<QWidget*>{offsetX_, offsetY_, registrationTest_}) {
        setRowShown(row, registers);
    }
    registrationTest_->setChecked(registers && registrationTest_->isChecked());
    layoutHelp_->setText(
        std::array{tr("Every cut runs across the sheet, for a knife and a ruler."),
                   tr("Uses the least paper; cut it with scissors."),
                   tr("With bleed and crop marks, for print shops and stickers.")}[layout_->currentIndex()]);
    backsHelp_->setText(now.backs == Backs::Pattern ? tr("Print double-sided, on the long edge. A slip will not show.")
                                                    : tr("Fold the sheet round the card, glue it, then cut."));
}

void SheetForm::offerBacks(const std::vector<PackFile>& packs) {
    const QSignalBlocker quiet(backsOf_);
    const QVariant chosen = backsOf_->currentData();
    backPacks_ = packs;
    backsOf_->model()->removeRows(1, backsOf_->count() - 1);
    for (const PackFile& file : packs) {
        backsOf_->addItem(nameOf(*file.pack), file.path);
    }
    backsOf_->setCurrentIndex(std::max(0, backsOf_->findData(chosen)));
}

void SheetForm::applyTo(PrintJob& job) const {
    if (fitTest_->isChecked() || registrationTest_->isChecked()) {
        job = {.tiles = false, .fitTest = fitTest_->isChecked(), .registrationTest = registrationTest_->isChecked()};
    }
    job.options = options();
    if (job.options.backs != Backs::None && backsOf_->currentIndex() > 0) {
        job.backsOf = backPacks_[backsOf_->currentIndex() - 1];
    }
}

} // namespace hexwright
