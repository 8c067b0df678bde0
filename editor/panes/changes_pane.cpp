#include "editor/panes/changes_pane.h"

#include "editor/document/pack_changes.h"
#include "editor/document/pack_exchange.h"
#include "editor/library/pack_library.h"
#include "editor/text/language.h"
#include "editor/widgets/encoding_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>

namespace hexwright {

ChangesPane::ChangesPane(const Workbench& bench)
    : bench_(bench), version_(new QComboBox), changes_(new QPlainTextEdit) {
    changes_->setObjectName("changes");
    changes_->setReadOnly(true);
    changes_->setFrameShape(QFrame::NoFrame);
    changes_->setTabChangesFocus(true);
    version_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    version_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    offer(tr("The version last saved or opened"), nullptr);
    for (const PackFile& file : builtInPacks()) {
        offer(localized(file.pack->name), file.pack);
    }
    QLabel* label = plainLabel(Tone::Body, tr("Compared with"));
    label->setWordWrap(false);
    QWidget* header = rowOf({label, version_, pushButton("otherVersion", tr("A file…"), [this] {
                                 const QString path =
                                     QFileDialog::getOpenFileName(this, tr("Compare with"), bench_.folder());
                                 if (!path.isEmpty()) {
                                     compareWith(path);
                                 }
                             })});
    header->setContentsMargins(8, 4, 8, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(header);
    layout->addWidget(changes_, 1);
    connect(version_, &QComboBox::currentIndexChanged, this, &ChangesPane::refresh);
    bench_.follow(this, [this] { refresh(); });
}

void ChangesPane::offer(const QString& name, std::shared_ptr<const Pack> pack) {
    versions_.push_back(std::move(pack));
    version_->addItem(name);
}

void ChangesPane::compareWith(const QString& path) {
    const QTemporaryDir scratch;
    Inputs inputs = askingInputs(this);
    const PackSource other(scratch.isValid() ? importPack(path, scratch.path(), &inputs).text.value_or("") : "",
                           standardDefinitions());
    if (inputs.undecoded) {
        return;
    }
    if (!other.reading().parsed) {
        tell(this, tr("%1 cannot be read as a pack. Open it to see why.").arg(QFileInfo(path).fileName()));
        return;
    }
    offer(QFileInfo(path).fileName(), std::make_shared<const Pack>(other.pack()));
    version_->setCurrentIndex(version_->count() - 1);
}

void ChangesPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ChangesPane::refresh() {
    if (isVisible()) {
        const auto& version = versions_.at(version_->currentIndex());
        const QStringList lines = describeChanges(version ? *version : bench_.document.savedPack(), bench_.pack());
        changes_->setPlainText(lines.isEmpty() ? tr("Nothing has changed.") : lines.join('\n'));
    }
}

} // namespace hexwright
