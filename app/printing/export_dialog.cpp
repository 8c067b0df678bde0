#include "app/printing/export_dialog.h"

#include "app/printing/option_form.h"
#include "editor/files/file_access.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/saving.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace hexwright {
namespace {

class ExportForm final : public OptionForm {
    Q_DECLARE_TR_FUNCTIONS(ExportForm)
public:
    explicit ExportForm(bool presenting) : offered_(offered(presenting)) {
        format_ = choice("exportFormat", [this] {
            QStringList names;
            std::ranges::transform(offered_, std::back_inserter(names),
                                   [](ExportFormat one) { return wordsFor(one).name; });
            return names;
        });
        const QString key = presenting ? "print/onlineFormat" : "print/exportFormat";
        format_->setCurrentIndex(std::clamp(QSettings().value(key).toInt(), 0, format_->count() - 1));
        connect(format_, &QComboBox::activated, this, [key](int index) { QSettings().setValue(key, index); });
        addRow([] { return tr("Format"); }, {format_});
        addRow({}, {help_});
        dpi_ = number("exportDpi", dpiBounds, 0, 50, " dpi");
        dpi_->setValue(Destination().dpi);
        addRow([] { return tr("Resolution"); }, {dpi_});
        address_->setObjectName("exportAddress");
        address_->setPlaceholderText(presenting ? tr("Where you will upload them, if anywhere")
                                                : tr("Leave empty to play on this computer"));
        addRow([] { return tr("Address of the images"); }, {address_});
        connect(this, &OptionForm::changed, this, [this] { showWhatApplies(); });
        showWhatApplies();
    }

    [[nodiscard]] Destination destination() const {
        return {offered_.at(format_->currentIndex()), {}, dpi_->value(), address_->text().trimmed()};
    }

private:
    struct Words {
        QString name;
        QString help;
    };

    // PDF has a button of its own.
    static std::vector<ExportFormat> offered(bool presenting) {
        std::vector<ExportFormat> formats;
        std::ranges::transform(exportFormats, std::back_inserter(formats), &FormatInfo::format);
        std::erase_if(formats,
                      [&](ExportFormat one) { return one == ExportFormat::Pdf || presentsPacks(one) != presenting; });
        return formats;
    }

    static Words wordsFor(ExportFormat format) {
        const QString pages = tr("One file for each page of the preview, rule sheets and the board included.");
        const QString tiles = tr("A folder with one file for each tile, marker and back.");
        const QString cuts =
            tr("For a cutting machine: the spaced layout's outlines, and a PNG of the same size to print.");
        const QString beside =
            tr("Saving puts the pictures in a folder beside the text. A copy shows them only if you give "
               "their address; otherwise it gives the tiles in words.");
        switch (format) {
        case ExportFormat::Pdf: break;
        case ExportFormat::Svg: return {tr("Pages as SVG"), pages};
        case ExportFormat::Png: return {tr("Pages as PNG"), pages};
        case ExportFormat::TileSvg: return {tr("Single tiles as SVG"), tiles};
        case ExportFormat::TilePng: return {tr("Single tiles as PNG"), tiles};
        case ExportFormat::CutSvg: return {tr("Cut lines as SVG"), cuts};
        case ExportFormat::CutDxf: return {tr("Cut lines as DXF"), cuts};
        case ExportFormat::Tabletop:
            return {"Tabletop Simulator", tr("An object for the game's Saved Objects folder, with its images.")};
        case ExportFormat::Nhex:
            return {tr("NHex online table"), tr("A zip of pictures, with the chosen packs as one army.")};
        case ExportFormat::Html:
            return {tr("Rule sheet for a website (HTML)"), tr("One file, with the pictures inside it.")};
        case ExportFormat::Markdown: return {tr("Rule sheet for a repository (Markdown)"), beside};
        case ExportFormat::Bbcode: return {tr("Rule sheet for a forum (BBCode)"), beside};
        case ExportFormat::Overview:
            return {tr("Overview picture (PNG)"), tr("All the tiles of a pack, with their counts.")};
        }
        return {};
    }

    void showWhatApplies() {
        const ExportFormat format = destination().format;
        const bool cuts = format == ExportFormat::CutSvg || format == ExportFormat::CutDxf;
        setRowShown(dpi_, cuts || format == ExportFormat::Png || format == ExportFormat::TilePng);
        setRowShown(address_, format == ExportFormat::Tabletop || format == ExportFormat::Markdown ||
                                  format == ExportFormat::Bbcode);
        help_->setText(wordsFor(format).help);
    }

    std::vector<ExportFormat> offered_;
    QComboBox* format_;
    QLabel* help_ = makeLabel(Tone::Quiet);
    QDoubleSpinBox* dpi_;
    QLineEdit* address_ = new QLineEdit;
};

} // namespace

std::optional<Destination> askPath(QWidget* parent, Destination destination, const QString& stem) {
    QSettings settings;
    const QString used = settings.value("print/folder").toString();
    const QString folder = QFileInfo(used).isDir() ? used : lastFolder();
    const QString suffix = infoOf(destination.format).suffix;
    QFileDialog dialog(parent, QCoreApplication::translate("ExportForm", "Save as"), folder);
    if (suffix.isEmpty()) {
        dialog.setFileMode(QFileDialog::Directory);
        destination.path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    } else {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setNameFilter(suffix.toUpper() + " (*." + suffix + ')');
        dialog.selectFile(portablePath(stem + '.' + suffix));
        destination.path = chooseSavePath(dialog);
    }
    if (destination.path.isEmpty()) {
        return std::nullopt;
    }
    settings.setValue("print/folder", QFileInfo(destination.path).path());
    return destination;
}

std::optional<Destination> askExport(QWidget* parent, const QString& stem, bool presenting) {
    QDialog dialog(parent);
    dialog.setWindowTitle(presenting ? QCoreApplication::translate("ExportForm", "Show it online")
                                     : QCoreApplication::translate("ExportForm", "Export"));
    dialog.resize(500, 190);
    auto* form = new ExportForm(presenting);
    auto* buttons = okAndCancel(&dialog);
    bool copies = false;
    if (presenting) {
        buttons->button(QDialogButtonBox::Ok)->setText(QCoreApplication::translate("ExportForm", "Save…"));
        QPushButton* copy =
            buttons->addButton(QCoreApplication::translate("ExportForm", "Copy"), QDialogButtonBox::ActionRole);
        copy->setObjectName("exportCopy");
        QObject::connect(copy, &QPushButton::clicked, &dialog, [&] {
            copies = true;
            dialog.accept();
        });
    }
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form, 1);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return copies ? form->destination() : askPath(parent, form->destination(), stem);
}

} // namespace hexwright
