#include "editor/design/design_view.h"

#include "editor/design/design_start.h"
#include "editor/design/pack_editor.h"
#include "editor/design/pack_shelf.h"
#include "editor/document/pack_exchange.h"
#include "editor/document/pack_storage.h"
#include "editor/library/pack_library.h"
#include "editor/library/pack_tests.h"
#include "editor/text/language.h"
#include "editor/tile/tile_gallery.h"
#include "editor/versions/notes_page.h"
#include "editor/versions/versions_page.h"

#include "editor/widgets/pack_labels.h"
#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace hexwright {

DesignView::DesignView(PackLibrary& library, MakeLiveBoard makeBoard, QWidget* parent)
    : QWidget(parent), library_(library), makeBoard_(std::move(makeBoard)), painter_(std::make_unique<TilePainter>()),
      shelf_(std::make_unique<PackShelf>(library, *this)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(shelf_.get(), &PackShelf::added, this, &DesignView::adopt);
    connect(shelf_.get(), &PackShelf::wanted, this, &DesignView::bringToFront);
    connect(shelf_.get(), &PackShelf::noted, this, [this](const PackDocument& document, const QString& message) {
        editors_.at(tabOf(document))->notify(message);
    });
    connect(shelf_.get(), &PackShelf::closing, this, [this](const PackDocument& document) {
        const int tab = tabOf(document);
        const std::unique_ptr<PackEditor> leaving(editors_.at(tab));
        editors_.erase(editors_.begin() + tab);
        tabs_->removeTab(tab);
        refresh();
        library_.setClosed(document.storage().workingPath());
        // Other views go back to the file, whose changes have just been thrown away.
        if (document.isModified() && !document.storage().path().isEmpty()) {
            emit packEdited(library_.load(document.storage().path()));
        }
    });
    connect(new QShortcut(QKeySequence("Ctrl+Tab"), this), &QShortcut::activated, this,
            [this] { tabs_->setCurrentIndex((tabs_->currentIndex() + 1) % std::max(tabs_->count(), 1)); });
    qApp->installEventFilter(this);
    build();
}

// The widgets refer to the documents and the painter, so they go first.
DesignView::~DesignView() {
    qApp->removeEventFilter(this);
    tabs_->disconnect(this);
    editors_.clear();
    delete content_;
}

void DesignView::build() {
    const int tab = tabs_ != nullptr ? tabs_->currentIndex() : -1;
    language_ = languageCode(currentLanguage());
    if (tabs_ != nullptr) {
        tabs_->disconnect(this);
    }
    editors_.clear();
    delete content_;
    content_ = new QWidget;
    menus_ = new DesignMenus(*shelf_, library_, *painter_, [this] { return front(); });
    pages_ = new QStackedWidget;
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setAutoFillBackground(true);
    rule->setBackgroundRole(QPalette::Mid);
    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(buildToolbar());
    column->addWidget(rule);
    column->addWidget(pages_, 1);
    pages_->addWidget(new DesignStart(*menus_, *shelf_, library_, *painter_));
    layout()->addWidget(content_);
    content_->show();

    connect(menus_, &DesignMenus::newPackRequested, this, &DesignView::newPack);
    connect(menus_, &DesignMenus::playtestRequested, this, [this] {
        if (isFitToUse()) {
            document()->keepVersion(KeptFor::Played);
            emit playtestRequested(document()->file());
        }
    });
    connect(menus_, &DesignMenus::printRequested, this, [this] {
        if (isFitToUse()) {
            emit printRequested(document()->file());
        }
    });
    connect(menus_, &DesignMenus::labRequested, this, [this] {
        if (isFitToUse()) {
            emit labRequested(document()->file());
        }
    });
    connect(menus_, &DesignMenus::puzzlesRequested, this, [this] {
        if (isFitToUse()) {
            emit puzzlesRequested(document()->file());
        }
    });
    connect(menus_, &DesignMenus::sandboxRequested, this, [this] {
        if (isFitToUse()) {
            emit sandboxRequested(document()->file(), QString::fromStdString(document()->tile()->id));
        }
    });
    for (const auto& open : shelf_->documents()) {
        addEditor(*open);
    }
    tabs_->setCurrentIndex(tab);
    connect(tabs_, &QTabBar::currentChanged, this, &DesignView::refresh);
    refresh();
}

QWidget* DesignView::buildToolbar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 4, 8, 0);
    row->setSpacing(4);
    row->addWidget(menus_);
    for (const char* name : {"save", "undo", "redo"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(menus_->action(name));
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    tabs_ = new QTabBar;
    tabs_->setObjectName("packs");
    tabs_->setDocumentMode(true);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setElideMode(Qt::ElideMiddle); // Namesakes differ at the end.
    tabs_->setIconSize({20, 20});
    row->addSpacing(8);
    row->addWidget(tabs_, 1, Qt::AlignBottom);
    row->addStretch();
    for (const char* name : {"sandbox", "print", "lab", "playtest"}) {
        QAction* action = menus_->action(name);
        QPushButton* button = pushButton(QString(name) + "Button", action->text(), [action] { action->trigger(); });
        button->setToolTip(action->toolTip());
        button->setDefault(action == menus_->action("playtest"));
        button->setIcon(button->isDefault() ? QIcon() : action->icon());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        auto* raised = new QVBoxLayout;
        raised->setContentsMargins(0, 0, 0, 4);
        raised->addWidget(button);
        row->addLayout(raised);
    }
    return bar;
}

void DesignView::adopt(PackDocument& document) {
    for (const auto signal : {&PackDocument::changed, &PackDocument::selectionChanged, &PackDocument::saved}) {
        connect(&document, signal, this, &DesignView::refresh);
    }
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &DesignView::refresh);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &DesignView::refresh);
    // A save under another path ends the modification before it tells of the move.
    const auto offer = [this, &document, path = std::make_shared<QString>()] {
        library_.setOpen(document.file(), document.isModified(),
                         std::exchange(*path, document.storage().workingPath()));
    };
    offer();
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, offer);
    connect(&document, &PackDocument::saved, this, offer);
    connect(&document, &PackDocument::changed, this, offer);
    connect(&document, &PackDocument::changed, this, [this, &document] { emit packEdited(document.file()); });
    connect(&document, &PackDocument::moved, this,
            [this, &document](const QString& from) { emit packMoved(from, document.file()); });
    addEditor(document);
    bringToFront(document);
}

void DesignView::addEditor(PackDocument& document) {
    auto* editor =
        new PackEditor({document, library_, *painter_, makeBoard_}, menus_->addTileMenu(), menus_->tileActions());
    connect(editor, &PackEditor::saveRequested, this, [this, &document] { shelf_->save(document); });
    connect(editor, &PackEditor::pageChanged, this, &DesignView::refresh);
    connect(&editor->versions(), &VersionsPage::playRequested, this, &DesignView::versionsPlayRequested);
    connect(&editor->versions(), &VersionsPage::measureRequested, this, &DesignView::versionsLabRequested);
    connect(&editor->versions(), &VersionsPage::printRequested, this, &DesignView::changesPrintRequested);
    connect(&editor->notes(), &NotesPage::gameRequested, this, &DesignView::notedGameRequested);
    for (const auto& make : pageMakers_) {
        editor->addPage(make({document, library_, *painter_}));
    }
    editors_.push_back(editor);
    pages_->addWidget(editor);
    tabs_->setTabButton(
        tabs_->addTab({}), QTabBar::RightSide,
        iconButton("closePack", Icon::Cancel, tr("Close the pack"), [this, &document] { shelf_->close(document); }));
}

void DesignView::bringToFront(const PackDocument& document) {
    tabs_->setCurrentIndex(tabOf(document));
    refresh();
    front()->focusGallery();
}

void DesignView::refresh() {
    std::vector<PackFile> files;
    std::ranges::transform(editors_, std::back_inserter(files),
                           [](const PackEditor* editor) { return editor->document().file(); });
    for (int tab = 0; tab < std::min(tabs_->count(), static_cast<int>(editors_.size())); ++tab) {
        const PackDocument& open = editors_[tab]->document();
        const QString label = fontMetrics().elidedText(labelAmong(files, files[tab]), Qt::ElideMiddle, 260);
        tabs_->setTabText(tab, withoutShortcut(label) + (open.isModified() ? "*" : ""));
        tabs_->setTabIcon(tab, backIcon(*painter_, files[tab]));
        tabs_->setTabToolTip(
            tab, plainToolTip(open.storage().path().isEmpty() ? tr("Not saved yet") : open.storage().path()));
    }
    pages_->setCurrentWidget(front() != nullptr ? front() : pages_->widget(0));
    menus_->refresh();
    emit titleChanged();
}

bool DesignView::isFitToUse() {
    const bool fit = document()->source().reading().ok();
    front()->notify(fit ? QString()
                        : tr("The pack has errors. Correct them first: a click on each leads to its place."));
    if (!fit) {
        front()->showProblems();
    }
    return fit;
}

PackEditor* DesignView::front() const {
    const int tab = tabs_->currentIndex();
    return tab >= 0 && tab < std::ssize(editors_) ? editors_[tab] : nullptr;
}

int DesignView::tabOf(const PackDocument& document) const {
    const auto found =
        std::ranges::find(editors_, &document, [](const PackEditor* editor) { return &editor->document(); });
    return static_cast<int>(found - editors_.begin());
}

PackDocument* DesignView::document() const {
    return front() != nullptr ? &front()->document() : nullptr;
}

void DesignView::newPack(PackKind kind, Entry enters) {
    shelf_->create(kind, enters);
    front()->showPackField("name");
}

bool DesignView::openFile(const QString& path) {
    return shelf_->open(path) != nullptr;
}

void DesignView::correctValues(const PackFile& file) {
    shelf_->openCorrection(file);
}

void DesignView::changePack(const PackFile& file, const QString& step, const QString& tileId,
                            const std::function<void(Pack&)>& change) {
    PackDocument* open = shelf_->documentFor(file);
    if (open == nullptr) {
        return;
    }
    if (const Tile* tile = open->pack().tile(tileId.toStdString())) {
        open->select({static_cast<int>(tile - open->pack().tiles.data())});
    }
    open->edit({step}, change);
}

bool DesignView::keepTest(const PackFile& file, const PackTest& test) {
    PackDocument* open = shelf_->documentFor(file);
    auto source = open != nullptr ? withTest(open->source(), test) : std::nullopt;
    const bool made = source.has_value();
    if (open != nullptr) {
        open->replaceSource({tr("Keep a test")}, std::move(source));
    }
    return made;
}

bool DesignView::recoverUnsavedWork() {
    return shelf_->recover();
}

bool DesignView::confirmClose() {
    return std::ranges::all_of(shelf_->documents(), [this](const auto& open) { return shelf_->confirmDiscard(*open); });
}

QString DesignView::title() const {
    return document() != nullptr ? document()->title() : QString();
}

bool DesignView::isModified() const {
    return document() != nullptr && document()->isModified();
}

// Tabs that were added while it was hidden stay scrolled out of sight until they are laid out again.
void DesignView::showEvent(QShowEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &DesignView::refresh, Qt::QueuedConnection);
}

void DesignView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && language_ != languageCode(currentLanguage())) {
        build();
    }
    QWidget::changeEvent(event);
}

// Three habits of Qt's widgets would change the pack behind the user's back.
bool DesignView::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::Wheel) || !watched->isWidgetType()) {
        return false;
    }
    const auto* widget = static_cast<QWidget*>(watched);
    if (event->type() == QEvent::Wheel) {
        // Scrolling a form must not turn the values that pass under the pointer.
        const bool holdsValue = qobject_cast<const QAbstractSpinBox*>(widget) != nullptr ||
                                qobject_cast<const QComboBox*>(widget) != nullptr ||
                                qobject_cast<const QSlider*>(widget) != nullptr;
        if (holdsValue && !widget->hasFocus() && isVisible()) {
            event->ignore();
            return true;
        }
        return false;
    }
    if (!isAncestorOf(widget)) {
        return false;
    }
    // Undo is the pack's, not a text field's, and so are the Ctrl+D and Ctrl+E that X11 gives to fields.
    // Delete removes tiles only in the gallery.
    auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Delete && qobject_cast<const TileGallery*>(focusWidget()) == nullptr) {
        key->accept();
        return true;
    }
    return key->modifiers().testFlag(Qt::ControlModifier) &&
           QList<int>{Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_E}.contains(key->key());
}

} // namespace hexwright
