#include "editor/design/pack_editor.h"

#include "editor/abilities/definition_list.h"
#include "editor/design/notice_bar.h"
#include "editor/document/pack_storage.h"
#include "editor/document/tile_commands.h"
#include "editor/panes/make_up_chart.h"
#include "editor/panes/pack_form.h"
#include "editor/panes/rules_page.h"
#include "editor/panes/rules_pane.h"
#include "editor/panes/yaml_pane.h"
#include "editor/tile/art_form.h"
#include "editor/tile/tile_canvas.h"
#include "editor/tile/tile_form.h"
#include "editor/tile/tile_gallery.h"
#include "editor/versions/notes_page.h"
#include "editor/versions/versions_page.h"
#include "editor/widgets/encoding_dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace hexwright {
namespace {

const char* const acrossKey = "design/across";
const char* const downKey = "design/down";
const char* const paneKey = "design/strip";

QTabWidget* flatTabs(const QString& name) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->setDocumentMode(true);
    return tabs;
}

} // namespace

PackEditor::PackEditor(const Workbench& bench, QMenu* addMenu, const QList<QAction*>& tileActions)
    : bench_(bench), gallery_(new GalleryPanel(bench, addMenu)), stage_(buildStage(tileActions)),
      forms_(flatTabs("forms")), panes_(flatTabs("panes")), notice_(new NoticeBar("notice")),
      across_(new QSplitter(Qt::Horizontal)), down_(new QSplitter(Qt::Vertical)) {
    gallery_->gallery().addActions(tileActions);
    buildForms();
    buildPanes();
    down_->addWidget(stage_);
    down_->addWidget(panes_);
    down_->setStretchFactor(0, 1);
    down_->setCollapsible(0, false);
    for (QWidget* column : std::initializer_list<QWidget*>{gallery_, down_, forms_}) {
        across_->addWidget(column);
    }
    across_->setStretchFactor(1, 1);
    across_->setChildrenCollapsible(false);
    for (const QSplitter* splitter : {across_, down_}) {
        connect(splitter, &QSplitter::splitterMoved, this, &PackEditor::rememberLayout);
    }
    notice_->addChoice("dismiss", tr("OK"), [this] { notice_->hide(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    connect(&bench_.document, &PackDocument::saved, notice_, &QWidget::hide);
    for (NoticeBar* bar : {notice_, buildDiskNotice(), buildStandInNotice()}) {
        layout->addWidget(bar);
    }
    buildPages();
    layout->addWidget(pages_, 1);
    connect(&bench_.document, &PackDocument::versionLost, this, &PackEditor::notify);

    bench_.follow(this, [this] { refresh(); });
}

QWidget* PackEditor::buildStage(const QList<QAction*>& tileActions) {
    auto* stage = new QWidget;
    auto* marks = new MarkPalette(bench_);
    canvas_ = new TileCanvas(bench_, *marks);
    auto* tools = new QVBoxLayout(canvas_);
    tools->setContentsMargins(6, 6, 6, 6);
    tools->setSpacing(2);
    for (QAction* action : tileActions) {
        if (!action->icon().isNull()) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setIconSize({20, 20});
            button->setFocusPolicy(Qt::NoFocus);
            button->setCursor(Qt::ArrowCursor);
            tools->addWidget(button, 0, Qt::AlignRight);
        }
    }
    tools->addStretch();
    auto* layout = new QVBoxLayout(stage);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(marks);
    layout->addWidget(canvas_, 1);
    return stage;
}

void PackEditor::buildForms() {
    forms_->addTab(tileForm_ = new TileForm(bench_), tr("Tile"));
    forms_->addTab(artForm_ = new ArtForm(bench_), tr("Art"));
    forms_->addTab(packForm_ = new PackForm(bench_), tr("Pack"));
    forms_->addTab(definitions_ = new DefinitionList(bench_), tr("Own abilities"));
    forms_->tabBar()->setExpanding(true);
    forms_->setMinimumWidth(300);
    connect(forms_, &QTabWidget::currentChanged, this, [this] {
        const QWidget* form = forms_->currentWidget();
        canvas_->setMode(form == packForm_  ? TileCanvas::Mode::Back
                         : form == artForm_ ? TileCanvas::Mode::Picture
                                            : TileCanvas::Mode::Marks);
        // They would change a tile that is out of sight.
        for (QToolButton* tool : canvas_->findChildren<QToolButton*>()) {
            tool->setVisible(form != packForm_);
        }
    });
    const auto leavePack = [this] {
        if (forms_->currentWidget() == packForm_) {
            forms_->setCurrentWidget(tileForm_);
        }
    };
    connect(&bench_.document, &PackDocument::selectionChanged, this, leavePack);
    connect(&gallery_->gallery(), &QListView::clicked, this, leavePack);
    connect(&gallery_->gallery(), &QListView::activated, this, &PackEditor::focusTile);
    connect(stage_->findChild<MarkPalette*>(), &MarkPalette::picked, this, [this] {
        const Tile* tile = bench_.document.tile();
        if (forms_->currentWidget() != artForm_ || tile == nullptr || !tile->picture.file.empty()) {
            forms_->setCurrentWidget(tileForm_);
        }
    });
    connect(canvas_, &TileCanvas::pictureDropped, this, [this] {
        if (forms_->currentWidget() != packForm_) {
            forms_->setCurrentWidget(artForm_);
        }
    });
}

void PackEditor::buildPanes() {
    problems_ = new ProblemList(bench_);
    auto* rules = new RulesPane(bench_, *problems_);
    panes_->addTab(rules, tr("Rules text"));
    panes_->addTab(problems_, {});
    panes_->addTab(yaml_ = new YamlPane(bench_), "YAML");
    panes_->setCurrentIndex(QSettings().value(paneKey).toInt());
    const auto count = [this] {
        const std::vector<ProblemList::Entry>& entries = problems_->entries();
        const int tab = panes_->indexOf(problems_);
        panes_->setTabText(tab, entries.empty() ? tr("Problems") : tr("Problems (%1)").arg(entries.size()));
        panes_->setTabIcon(tab, entries.empty() ? QIcon() : problems_->item(0)->icon());
    };
    count();
    connect(problems_, &ProblemList::listed, this, count);
    connect(problems_, &ProblemList::chosen, this, &PackEditor::jumpTo);
    connect(forms_, &QTabWidget::currentChanged, this,
            [this, rules] { rules->showPack(forms_->currentWidget() == packForm_); });
    connect(panes_, &QTabWidget::tabBarClicked, this, [](int index) { QSettings().setValue(paneKey, index); });
}

void PackEditor::buildPages() {
    pages_ = flatTabs("pages");
    auto* rules = new RulesPage(bench_);
    pages_->addTab(across_, tr("Tiles"));
    pages_->addTab(rules, tr("All rules text"));
    pages_->addTab(new MakeUpChart(bench_), tr("Make-up"));
    pages_->addTab(versions_ = new VersionsPage(bench_), tr("Versions and changes"));
    addPage(notes_ = new NotesPage(bench_));
    connect(rules, &RulesPage::tileChosen, this, &PackEditor::focusGallery);
    connect(pages_, &QTabWidget::currentChanged, this, &PackEditor::pageChanged);
}

void PackEditor::addPage(QWidget* page) {
    const int tab = pages_->addTab(page, page->windowTitle());
    connect(page, &QWidget::windowTitleChanged, pages_, [this, page, tab](const QString& title) {
        pages_->setTabText(tab, title);
        pages_->setTabIcon(tab, page->testAttribute(Qt::WA_SetWindowIcon) ? page->windowIcon() : QIcon());
    });
}

bool PackEditor::showsTiles() const {
    return pages_->currentWidget() == across_;
}

void PackEditor::showPage(int index) {
    pages_->setCurrentIndex(index);
}

NoticeBar* PackEditor::buildDiskNotice() {
    auto* bar = new NoticeBar("diskNotice");
    PackStorage& storage = bench_.document.storage();
    QPushButton* reload = bar->addChoice("reload", tr("Load the new version"), [this] {
        Inputs inputs = askingInputs(this);
        if (const auto failure = bench_.document.reload(&inputs); failure && !inputs.undecoded) {
            tell(this, *failure);
        }
    });
    QPushButton* keep = bar->addChoice("keepMine", tr("Keep mine"), [this, &storage] {
        storage.ignoreDiskChange();
        bench_.document.undoStack().resetClean();
        bench_.document.storeDraft();
    });
    const auto look = [&storage, bar, reload, keep] {
        const DiskState state = storage.diskState();
        const QString name = QFileInfo(storage.path()).fileName();
        reload->setVisible(state == DiskState::Changed);
        keep->setVisible(state == DiskState::Changed);
        bar->say(state == DiskState::Same ? QString()
                 : state == DiskState::Changed
                     ? tr("Another program has changed %1. Loading it can be undone.").arg(name)
                     : tr("%1 is no longer on the disk. Save to bring it back.").arg(name));
    };
    connect(&storage, &PackStorage::changedOnDisk, bar, look);
    connect(&bench_.document, &PackDocument::saved, bar, look);
    QTimer::singleShot(0, bar, look);
    return bar;
}

NoticeBar* PackEditor::buildStandInNotice() {
    auto* bar = new NoticeBar("standInNotice");
    QPushButton* confirm = bar->addChoice("confirmValues", tr("This tile is right"),
                                          [this] { TileCommands(bench_.document).confirmValues(); });
    QPushButton* save =
        bar->addChoice("saveCorrection", tr("Save and use my values"), [this] { emit saveRequested(); });
    const auto look = [this, bar, confirm, save] {
        const PackDocument& document = bench_.document;
        const Pack& pack = document.pack();
        const auto standIns = [](const Pack& in) {
            return static_cast<int>(
                std::ranges::count_if(in.tiles, [&](const Tile& tile) { return in.isProvisional(tile); }));
        };
        const bool correcting = document.isCorrection() && standIns(*builtInPack(pack.id)->pack) > 0;
        confirm->setEnabled(document.tile() != nullptr && pack.isProvisional(*document.tile()));
        save->setEnabled(document.isModified());
        QString message;
        if (correcting && standIns(pack) > 0) {
            message = tr("%n tile(s) still with stand-in values. Make each like your printed tile, or confirm it. "
                         "Once saved, this copy is the one that games offer.",
                         nullptr, standIns(pack));
        } else if (correcting && document.isModified()) {
            message = tr("Every tile is confirmed. Save, and games will offer this copy.");
        }
        bar->say(message);
    };
    bar->setParent(this);
    connect(&bench_.document.undoStack(), &QUndoStack::cleanChanged, bar, look);
    bench_.follow(bar, look);
    return bar;
}

// While the text is broken, the last pack that made sense stays in view but cannot be changed.
void PackEditor::refresh() {
    const bool editable = bench_.document.source().editable();
    const bool anything = editable || bench_.pack().at.line > 0;
    for (QWidget* part : std::initializer_list<QWidget*>{gallery_, stage_, forms_}) {
        part->setEnabled(editable);
        if (part->isHidden() == anything && (!anything || shownBefore_)) {
            part->setVisible(anything);
        }
    }
    const Problems& problems = bench_.document.source().reading().problems;
    if (!editable && across_->isVisible() && !yaml_->isAncestorOf(focusWidget())) {
        panes_->setCurrentWidget(yaml_);
        yaml_->goTo(problems.empty() ? 0 : problems.front().at.offset);
    }
}

void PackEditor::showEvent(QShowEvent* /*event*/) {
    const int em = fontMetrics().height();
    if (!across_->restoreState(QSettings().value(acrossKey).toByteArray()) && !shownBefore_) {
        const int gallery = width() > 1600 ? 23 * em : 18 * em;
        across_->setSizes({gallery, std::max(width() - gallery - 23 * em, 10 * em), 23 * em});
    }
    if (!down_->restoreState(QSettings().value(downKey).toByteArray()) && !shownBefore_) {
        const int strip = std::clamp(height() * 2 / 5, 10 * em, 20 * em);
        down_->setSizes({std::max(height() - strip - 2 * em, 12 * em), strip});
    }
    shownBefore_ = true;
    notes_->refresh();
    QTimer::singleShot(0, this, &PackEditor::refresh);
}

void PackEditor::rememberLayout() const {
    QSettings().setValue(acrossKey, across_->saveState());
    QSettings().setValue(downKey, down_->saveState());
}

bool PackEditor::showField(BoundForm* form, const QString& key) {
    showPage(0);
    QWidget* before = forms_->currentWidget();
    forms_->setCurrentWidget(form);
    const bool found = form->focusField(key);
    forms_->setCurrentWidget(found ? form : before);
    return found;
}

void PackEditor::showTileField(const QString& key) {
    if (!showField(tileForm_, key)) {
        showField(artForm_, key);
    }
}

void PackEditor::showPackField(const QString& key) {
    showField(packForm_, key);
}

void PackEditor::showProblems() {
    showPage(0);
    panes_->setCurrentWidget(problems_);
    problems_->setFocus();
}

void PackEditor::focusGallery() {
    showPage(0);
    gallery_->gallery().setFocus(Qt::TabFocusReason);
}

void PackEditor::focusTile() {
    showPage(0);
    forms_->setCurrentWidget(tileForm_);
    canvas_->setFocus(Qt::TabFocusReason);
}

void PackEditor::notify(const QString& message) {
    notice_->say(message);
}

void PackEditor::jumpTo(const ProblemList::Entry& entry) {
    const PackPlace& place = entry.place;
    const QString key = QString::fromStdString(place.key);
    if (place.tile >= 0) {
        bench_.document.select({place.tile});
    }
    bool found = true;
    if (key.isEmpty() || !bench_.document.source().editable()) {
        found = false;
    } else if (!place.ability.empty() || !place.marker.empty()) {
        definitions_->openDefinition(place.ability + place.marker, place.ability.empty());
    } else if (key == "edges") {
        focusTile();
    } else if (place.tile >= 0) {
        found = showField(tileForm_, key) || showField(artForm_, key);
    } else if (key == "tiles") {
        gallery_->findChild<QWidget*>("addTile")->setFocus(Qt::TabFocusReason);
    } else if (key == "abilities") {
        forms_->setCurrentWidget(definitions_);
    } else {
        found = showField(packForm_, key);
    }
    if (!found && entry.offset) {
        panes_->setCurrentWidget(yaml_);
        yaml_->goTo(*entry.offset);
    }
}

} // namespace hexwright
