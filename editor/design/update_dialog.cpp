#include "editor/design/update_dialog.h"

#include "editor/document/pack_changes.h"
#include "editor/document/pack_document.h"
#include "editor/text/language.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/text_box.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace hexwright {

UpdateDialog::UpdateDialog(PackDocument& document, TableUpdate update, const QString& fileName, QWidget* parent)
    : QDialog(parent), document_(document), update_(std::move(update)), changes_(new TextBox),
      unlisted_(new QListWidget), apply_(pushButton("applyUpdate", tr("Update the pack"), [this] { accept(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Update from a spreadsheet"));
    changes_->setObjectName("updateChanges");
    changes_->setReadOnly(true);
    changes_->setTabChangesFocus(true);
    unlisted_->setObjectName("unlisted");
    for (const std::string& id : update_.unlisted) {
        const Tile& tile = *update_.pack.tile(id);
        (new QListWidgetItem(localized(tile.name) + " ×" + QString::number(tile.count), unlisted_))
            ->setCheckState(Qt::Unchecked);
    }
    QLabel* heading = plainLabel(Tone::Body, tr("What %1 will change:").arg(fileName));
    QLabel* question = plainLabel(Tone::Body, tr("These tiles have no row, and stay as they are. Tick any to remove:"));
    changes_->setAccessibleName(heading->text());
    unlisted_->setAccessibleName(question->text());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(changes_, 3);
    layout->addWidget(plainLabel(Tone::Quiet, tr("A missing column changes nothing. An empty cell clears its value.")));
    layout->addWidget(question);
    layout->addWidget(unlisted_, 2);
    layout->addWidget(rowOf({nullptr, pushButton("cancel", tr("Cancel"), [this] { reject(); }), apply_}));
    question->setHidden(update_.unlisted.empty());
    unlisted_->setHidden(update_.unlisted.empty());
    apply_->setDefault(true);
    connect(unlisted_, &QListWidget::itemChanged, this, &UpdateDialog::present);
    present();
    resize(fittedToScreen({640, 480}, *this));
}

Pack UpdateDialog::wanted() const {
    Pack pack = update_.pack;
    for (int row = 0; row < unlisted_->count(); ++row) {
        if (unlisted_->item(row)->checkState() == Qt::Checked) {
            std::erase_if(pack.tiles, [&](const Tile& tile) { return tile.id == update_.unlisted[row]; });
        }
    }
    return pack;
}

void UpdateDialog::present() {
    const auto shown = [](const YamlNode& value) {
        return value.isNull() ? tr("none") : QString::fromStdString(value.isScalar() ? value.text : emitYaml(value));
    };
    QStringList lines = describeChanges(document_.pack(), wanted());
    for (const NoteChange& note : update_.notes) {
        const Tile* tile = note.section == "tiles" ? update_.pack.tile(note.id) : nullptr;
        const QString subject = tile != nullptr        ? localized(tile->name)
                                : note.section.empty() ? tr("The pack")
                                                       : QString::fromStdString(note.id);
        lines << tr("%1 – %2: was %3, now %4.")
                     .arg(subject, QString::fromStdString(note.key), shown(note.before), shown(note.after));
    }
    changes_->setPlainText(lines.isEmpty() ? tr("Nothing. The pack already says the same.") : lines.join('\n'));
    apply_->setEnabled(!lines.isEmpty());
}

void UpdateDialog::apply() const {
    const PackDocument::Step step{windowTitle(), "spreadsheet"};
    document_.endGesture();
    document_.edit(step, [this](Pack& pack) { pack = wanted(); });
    document_.replaceSource(step, withNotes(document_.source(), update_.notes, standardDefinitions()));
    document_.endGesture();
}

} // namespace hexwright
