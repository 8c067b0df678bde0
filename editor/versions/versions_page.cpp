#include "editor/versions/versions_page.h"

#include "editor/document/pack_exchange.h"
#include "editor/document/pack_storage.h"
#include "editor/document/version_changes.h"
#include "editor/history/history_queue.h"
#include "editor/text/language.h"
#include "editor/versions/tile_pair_list.h"
#include "editor/versions/version_list.h"
#include "editor/widgets/encoding_dialog.h"
#include "editor/widgets/text_box.h"
#include "engine/pack_io/pack_writer.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace hexwright {
namespace {

// At the table a side goes by its faction's name, so that must tell the version.
PackFile forTheTable(PackFile file) {
    const auto pack = std::make_shared<Pack>(*file.pack);
    for (auto& [language, name] : pack->name.versions) {
        name += pack->version.empty() ? "" : ", " + pack->version;
    }
    file.pack = pack;
    return file;
}

} // namespace

VersionsPage::VersionsPage(const Workbench& bench)
    : bench_(bench), list_(new VersionList), heading_(plainLabel(Tone::Body)), laterChoice_(new QComboBox),
      unchangedToo_(new QCheckBox(tr("Unchanged tiles too"))), words_(new TextBox),
      pairs_(new TilePairList(bench.painter)) {
    heading_->setObjectName("earlierVersion");
    heading_->setWordWrap(false);
    heading_->setBuddy(laterChoice_);
    laterChoice_->setObjectName("laterVersion");
    laterChoice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    laterChoice_->setMinimumContentsLength(22);
    unchangedToo_->setObjectName("unchangedToo");
    words_->setObjectName("changes");
    words_->setAccessibleName(tr("The changes in words"));
    words_->setReadOnly(true);
    words_->setFrameShape(QFrame::NoFrame);
    words_->setTabChangesFocus(true);
    auto* both = new QSplitter;
    both->setChildrenCollapsible(false);
    both->addWidget(words_);
    both->addWidget(pairs_);
    both->setSizes({340, 650});
    auto* right = new QVBoxLayout;
    right->addWidget(rowOf({heading_, laterChoice_, nullptr, unchangedToo_}));
    right->addWidget(both, 1);
    right->addLayout(buildActions());
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(buildList());
    layout->addLayout(right, 1);

    connect(list_, &VersionList::chosen, this, &VersionsPage::compare);
    connect(laterChoice_, &QComboBox::activated, this, &VersionsPage::compare);
    connect(unchangedToo_, &QCheckBox::toggled, this, &VersionsPage::compare);
    connect(pairs_, &QListWidget::itemSelectionChanged, this, &VersionsPage::refreshActions);
    connect(&bench_.document, &PackDocument::changed, this, &VersionsPage::compare);
    connect(&bench_.document, &PackDocument::versionKept, this, &VersionsPage::listVersions);
}

QWidget* VersionsPage::buildList() {
    QPushButton* name = pushButton("nameVersion", tr("Name it…"), [this] { rename(); });
    name->setToolTip(tr("A version with a name is kept for good."));
    actions_.emplace_back(name, [this] { return list_->version() != nullptr; });
    QPushButton* other = pushButton("otherVersion", tr("Another pack"), [] {});
    auto* menu = new QMenu(other);
    menu->addAction(tr("A file…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Compare with"), bench_.folder());
            !path.isEmpty()) {
            compareWith(path);
        }
    });
    menu->addSeparator();
    for (const PackFile& file : builtInPacks()) {
        const QString label = localized(file.pack->name);
        menu->addAction(withoutShortcut(label), this, [this, label, &file] { list_->addOther(label, file); });
    }
    other->setMenu(menu);
    auto* column = new QWidget;
    column->setFixedWidth(fontMetrics().horizontalAdvance('0') * 32);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(list_, 1);
    layout->addWidget(plainLabel(
        Tone::Quiet, tr("Kept: every version with a name, and the latest %1 others.").arg(limits::unnamedVersions)));
    layout->addWidget(rowOf({name, other}));
    return column;
}

QLayout* VersionsPage::buildActions() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const std::function<bool()>& possible,
                         const std::function<void()>& run) {
        QPushButton* button = pushButton(name, text, run);
        actions_.emplace_back(button, [this, possible] { return earlier_ && possible(); });
        row->addWidget(button);
        return button;
    };
    const auto bothSound = [this] { return earlier_->ok && later_.ok && earlier_->path != later_.path; };
    add(
        "restoreTile", tr("Restore this tile"),
        [this] { return !pairs_->chosenTile().empty() && bench_.document.source().editable(); },
        [this] { restore(false); })
        ->setToolTip(tr("Makes the chosen tile as it is at the left of its pair. It can be undone."));
    add(
        "restoreAll", tr("Restore all"), [this] { return list_->version() != nullptr && earlier_->pack->at.line > 0; },
        [this] { restore(true); })
        ->setToolTip(tr("Makes the whole pack as it was in the chosen version. It can be undone."));
    row->addStretch();
    QPushButton* play = add(
        "playVersion", tr("Play"), [this] { return earlier_->ok; }, [] {});
    auto* menu = new QMenu(play);
    menu->addAction(tr("The chosen version"), this, [this] { emit playRequested({forTheTable(namedEarlier())}); })
        ->setObjectName("playEarlier");
    QAction* duel = menu->addAction(tr("One against the other"), this, &VersionsPage::playBoth);
    duel->setObjectName("playBoth");
    connect(menu, &QMenu::aboutToShow, this, [this, duel, bothSound] {
        duel->setEnabled(bothSound() && earlier_->pack->kind == PackKind::Faction &&
                         later_.pack->kind == PackKind::Faction);
    });
    play->setMenu(menu);
    add(
        "measureVersions", tr("Measure both"),
        [this, bothSound] { return bothSound() && earlier_->pack->kind == later_.pack->kind; },
        [this] { emit measureRequested(namedEarlier(), namedLater()); });
    add("printChanges", tr("Print the changes"), bothSound, [this] { emit printRequested(later_, namedEarlier()); });
    return row;
}

bool VersionsPage::laterIsNow() const {
    return laterChoice_->currentIndex() <= 0;
}

PackFile VersionsPage::namedEarlier() const {
    const Version* version = list_->version();
    return version != nullptr    ? labelled(*earlier_, version->label())
           : earlier_->builtIn() ? *earlier_
                                 : labelled(*earlier_, (QString::fromStdString(earlier_->pack->version) + " (" +
                                                        QFileInfo(earlier_->path).fileName() + ')')
                                                           .trimmed());
}

PackFile VersionsPage::namedLater() const {
    return laterIsNow() ? later_ : labelled(later_, laterChoice_->currentText());
}

void VersionsPage::playBoth() {
    PackFile later = forTheTable(laterIsNow() ? labelled(later_, tr("now")) : namedLater());
    if (laterIsNow()) { // a note keeps its number
        later = labelled(later, QString::fromStdString(later_.pack->version));
    }
    emit playRequested({later, forTheTable(namedEarlier())});
}

void VersionsPage::compareWith(const QString& path) {
    Inputs inputs = askingInputs(this);
    const ImportedPack imported = importPack(path, newScratchFolder(), &inputs);
    const auto other = std::make_shared<const PackSource>(imported.text.value_or(""), standardDefinitions());
    if (inputs.undecoded) {
        return;
    }
    if (!other->reading().parsed) {
        tell(this, tr("%1 cannot be read as a pack. Open it to see why.").arg(QFileInfo(path).fileName()));
        return;
    }
    list_->addOther(QFileInfo(path).fileName(), {.pack = {other, &other->pack()},
                                                 .problems = other->reading().problems,
                                                 .path = path,
                                                 .ok = other->reading().ok(),
                                                 .unpackedTo = imported.folder});
}

// Versions may still be on their way, from a print or from the lab.
void VersionsPage::showEvent(QShowEvent* /*event*/) {
    listVersions();
    queueForHistory([] { return std::nullopt; }, this, [this](const auto& /*failure*/) { listVersions(); });
}

void VersionsPage::listVersions() {
    if (!isVisible()) {
        return;
    }
    list_->present(PackHistory(bench_.document.storage().workingPath()).versions(), bench_.document.file());
    const QVariant chosen = laterChoice_->currentData();
    laterChoice_->clear();
    laterChoice_->addItem(tr("the pack as it is now"));
    for (const Version& version : list_->versions()) {
        laterChoice_->addItem(version.label(), version.path);
    }
    laterChoice_->setCurrentIndex(std::max(0, laterChoice_->findData(chosen)));
    compare();
}

void VersionsPage::compare() {
    if (!isVisible()) {
        return;
    }
    const Version* version = list_->version();
    if (version == nullptr || !earlier_ || earlier_->path != version->path) {
        earlier_ = list_->file();
    }
    if (const QString path = laterChoice_->currentData().toString(); laterIsNow() || path != later_.path) {
        later_ = laterIsNow() ? bench_.document.file() : loadPackFile(path);
    }
    const QString label = earlier_ ? list_->currentItem()->text().section('\n', 0, 0) : QString();
    heading_->setText(earlier_ ? tr("From %1 to").arg(fontMetrics().elidedText(label, Qt::ElideRight, 240))
                               : QString());
    words_->setPlainText(earlier_ ? changeList(*earlier_, later_) : tr("No version has been kept yet."));
    pairs_->present(earlier_.value_or(later_), later_, unchangedToo_->isChecked());
    refreshActions();
}

void VersionsPage::refreshActions() {
    for (const auto& [button, possible] : actions_) {
        button->setEnabled(possible());
    }
}

void VersionsPage::rename() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Name the version"));
    dialog->setLabelText(tr("A version with a name is kept for good."));
    dialog->setTextValue(list_->version()->name.isEmpty() ? QString() : list_->version()->label());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, version = *list_->version()](const QString& name) {
        queueForHistory(
            [version, name] { return PackHistory(version.path).rename(version.number, name.left(80)); }, this,
            [this](const std::optional<QString>& failure) { failure ? tell(this, *failure) : listVersions(); });
    });
    dialog->open();
}

void VersionsPage::restore(bool whole) {
    PackFile version = *earlier_;
    if (version.text == nullptr) {
        version.text = std::make_shared<const std::string>(packText(packNode(*version.pack)));
    }
    const std::string tile = pairs_->chosenTile();
    list_->keepChoice();
    laterChoice_->setCurrentIndex(0);
    if (const auto failure =
            whole ? restoreVersion(bench_.document, version) : restoreTile(bench_.document, version, tile)) {
        tell(this, *failure);
    }
    compare();
}

} // namespace hexwright
