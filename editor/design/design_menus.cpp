#include "editor/design/design_menus.h"

#include "editor/design/pack_editor.h"
#include "editor/design/pack_shelf.h"
#include "editor/document/templates.h"
#include "editor/document/tile_clipping.h"
#include "editor/document/tile_commands.h"
#include "editor/library/pack_library.h"
#include "editor/text/entry_text.h"
#include "editor/widgets/pack_labels.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>

#include <numeric>

namespace hexwright {

DesignMenus::DesignMenus(PackShelf& shelf, PackLibrary& library, const TilePainter& painter,
                         std::function<PackEditor*()> front)
    : shelf_(shelf), library_(library), painter_(painter), front_(std::move(front)) {
    setNativeMenuBar(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    buildFile();
    buildEdit();
    buildTile();
    buildPack();
}

PackDocument& DesignMenus::document() const {
    return front_()->document();
}

QAction* DesignMenus::add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                          const std::function<void()>& run) {
    QAction* action = menu->addAction(text, keys, this, run);
    action->setObjectName(name);
    if (!keys.isEmpty()) {
        action->setToolTip(action->iconText() + " (" + keys.toString(QKeySequence::NativeText) + ")");
    }
    needs_.emplace_back(action, needs);
    return action;
}

QAction* DesignMenus::addForTiles(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                                  const std::function<void(const TileCommands&)>& run) {
    tileActions_ << add(menu, name, text, keys, Needs::TileInSight, [this, run] { run(TileCommands(document())); });
    return tileActions_.back();
}

void DesignMenus::refresh() {
    PackDocument* open = front_() != nullptr ? &document() : nullptr;
    const bool sound = open != nullptr && open->source().editable();
    const bool hasTile = sound && open->tile() != nullptr;
    const std::array met{true, open != nullptr, sound, hasTile, hasTile && front_()->showsTiles()};
    for (const auto& [command, needs] : needs_) {
        command->setEnabled(met.at(static_cast<std::size_t>(needs)));
    }
    const bool addOn = open != nullptr && open->pack().kind == PackKind::AddOn;
    const bool cards = addOn && open->pack().enters == Entry::Card;
    for (const Tile& tile : tileTemplates().tiles) {
        QAction* adding = action("add-" + QString::fromStdString(tile.id));
        adding->setVisible(cards ? tile.type == TileType::Instant : !addOn || tile.type != TileType::Hq);
        adding->setShortcut(tile.id == (cards ? "instant" : "warrior") ? QKeySequence("Ctrl+T") : QKeySequence());
    }
    const auto offer = [&](const QString& name, bool possible, const QString& text) {
        action(name)->setEnabled(possible);
        action(name)->setText(text);
        action(name)->setToolTip(text);
    };
    const bool undoes = open != nullptr && open->undoStack().canUndo();
    const bool redoes = open != nullptr && open->undoStack().canRedo();
    offer("undo", undoes, undoes ? tr("Undo: %1").arg(open->undoStack().undoText()) : tr("Undo"));
    offer("redo", redoes, redoes ? tr("Redo: %1").arg(open->undoStack().redoText()) : tr("Redo"));
}

void DesignMenus::buildFile() {
    QMenu* menu = addMenu(tr("&File"));
    add(menu, "newFaction", tr("New faction"), QKeySequence::New, Needs::Nothing,
        [this] { emit newPackRequested(PackKind::Faction, Entry::Pile); });
    add(menu, "newAddOn", tr("New add-on…"), QKeySequence("Ctrl+Shift+N"), Needs::Nothing, [this] { offerAddOns(); });
    QMenu* copies = menu->addMenu(tr("New from a copy of"));
    connect(copies, &QMenu::aboutToShow, this, [this, copies] { fillCopies(*copies); });
    add(menu, "fromPictures", tr("New from a folder of pictures…"), {}, Needs::Nothing,
        [this] { shelf_.chooseFolderAndOpen(); });
    menu->addSeparator();
    add(menu, "open", tr("Open…"), QKeySequence::Open, Needs::Nothing, [this] {
        shelf_.chooseAndOpen();
    })->setIcon(iconOf(Icon::Open));
    QMenu* recent = menu->addMenu(tr("Recent files"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu->addSeparator();
    add(menu, "save", tr("Save"), QKeySequence::Save, Needs::Pack, [this] {
        shelf_.save(document());
    })->setIcon(iconOf(Icon::Save));
    add(menu, "saveAs", tr("Save as…"), QKeySequence("Ctrl+Shift+S"), Needs::Pack,
        [this] { shelf_.saveAs(document()); });
    menu->addSeparator();
    add(menu, "share", tr("Share as one file…"), {}, Needs::SoundPack,
        [this] { shelf_.exportAs(document(), ".hexpack"); });
    add(menu, "exportXlsx", tr("Export a spreadsheet…"), {}, Needs::SoundPack,
        [this] { shelf_.exportAs(document(), ".xlsx"); });
    add(menu, "exportCsv", tr("Export as CSV…"), {}, Needs::SoundPack, [this] { shelf_.exportAs(document(), ".csv"); });
    add(menu, "updateFromCsv", tr("Update from a spreadsheet…"), {}, Needs::SoundPack,
        [this] { shelf_.updateFromSpreadsheet(document()); });
    add(menu, "exportNhex", tr("Export for NHex…"), {}, Needs::SoundPack,
        [this] { shelf_.exportAs(document(), ".zip"); });
    menu->addSeparator();
    add(menu, "close", tr("Close the pack"), QKeySequence("Ctrl+W"), Needs::Pack, [this] { shelf_.close(document()); });
}

void DesignMenus::offerAddOns() {
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New add-on"));
    auto* grid = new QGridLayout(dialog);
    grid->setContentsMargins(18, 16, 18, 14);
    grid->setSpacing(12);
    grid->setColumnStretch(1, 1);
    grid->addWidget(plainLabel(Tone::Heading, tr("How do its tiles enter play?")), 0, 0, 1, 2);
    for (std::size_t index = 0; index < entrySpellings.size(); ++index) {
        const auto enters = static_cast<Entry>(index);
        QPushButton* button =
            pushButton("enters-" + QString::fromUtf8(spelling(enters)), entryName(enters), [this, dialog, enters] {
                dialog->accept();
                emit newPackRequested(PackKind::AddOn, enters);
            });
        button->setMinimumHeight(36);
        button->setAutoDefault(true);
        button->setAccessibleDescription(entryRule(enters, isUsuallyOfTable(enters)));
        const int row = grid->rowCount();
        grid->addWidget(button, row, 0);
        grid->addWidget(plainLabel(Tone::Body, button->accessibleDescription()), row, 1);
    }
    QWidget* foot = rowOf({plainLabel(Tone::Quiet, tr("You can change this later, on the Pack tab.")),
                           pushButton("cancel", tr("Cancel"), [dialog] { dialog->reject(); })});
    static_cast<QBoxLayout*>(foot->layout())->setStretch(0, 1);
    grid->addWidget(foot, grid->rowCount(), 0, 1, 2);
    dialog->resize(fittedToScreen({820, 470}, *dialog));
    dialog->open();
}

void DesignMenus::fillCopies(QMenu& menu) {
    menu.clear();
    for (const PackFile& file : library_.packs()) {
        menu.addAction(backIcon(painter_, file), withoutShortcut(labelAmong(library_.packs(), file)), this,
                       [this, file] { shelf_.copy(file); });
    }
}

void DesignMenus::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : library_.recentFiles().mid(0, 12)) {
        const QFileInfo file(path);
        menu.addAction(withoutShortcut(file.fileName() + "  –  " + file.absolutePath()), this,
                       [this, path] { shelf_.open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void DesignMenus::buildEdit() {
    QMenu* menu = addMenu(tr("&Edit"));
    add(menu, "undo", {}, QKeySequence::Undo, Needs::Pack, [this] {
        document().undoStack().undo();
    })->setIcon(iconOf(Icon::Undo));
    QAction* redo = add(menu, "redo", {}, {}, Needs::Pack, [this] { document().undoStack().redo(); });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    redo->setIcon(iconOf(Icon::Redo));
    menu->addSeparator();
    addForTiles(menu, "cut", tr("Cut"), QKeySequence::Cut, [this](const TileCommands& tiles) {
        copyTiles();
        tiles.remove();
    });
    addForTiles(menu, "copy", tr("Copy"), QKeySequence::Copy, [this](const TileCommands& /*tiles*/) { copyTiles(); });
    tileActions_ << add(menu, "paste", tr("Paste"), QKeySequence::Paste, Needs::SoundPack, [this] { paste(); });
    menu->addSeparator();
    add(menu, "selectAll", tr("Select all tiles"), QKeySequence::SelectAll, Needs::Tile, [this] {
        SelectedTiles all(document().pack().tiles.size());
        std::iota(all.begin(), all.end(), 0);
        document().select(std::move(all));
    });
    for (const int step : {-1, 1}) {
        add(menu, step < 0 ? "previousTile" : "nextTile", step < 0 ? tr("Previous tile") : tr("Next tile"),
            QKeySequence(step < 0 ? "Ctrl+PgUp" : "Ctrl+PgDown"), Needs::Tile, [this, step] {
                const int count = static_cast<int>(document().pack().tiles.size());
                document().select({(document().selection().front() + step + count) % count});
            });
    }
    add(menu, "toGallery", tr("Go to the gallery"), QKeySequence("Ctrl+G"), Needs::SoundPack,
        [this] { front_()->focusGallery(); });
    add(menu, "toEdges", tr("Go to the edges"), QKeySequence("Ctrl+E"), Needs::Tile, [this] { front_()->focusTile(); });
}

void DesignMenus::buildTile() {
    QMenu* menu = addMenu(tr("&Tile"));
    addTile_ = menu->addMenu(tr("Add a tile"));
    for (const Tile& tile : tileTemplates().tiles) {
        const bool first = addTile_->isEmpty();
        if (!first && tile.type != (&tile - 1)->type) {
            addTile_->addSeparator();
        }
        add(addTile_, "add-" + QString::fromStdString(tile.id), localized(tile.name),
            first ? QKeySequence("Ctrl+T") : QKeySequence(), Needs::SoundPack, [this, &tile] { addTile(tile); })
            ->setIcon(paintedIcon([this, &tile](QPainter& on, const QRectF& box, const QColor& /*ink*/) {
                const QColor color(front_() != nullptr ? QString::fromStdString(document().pack().color) : QString());
                painter_.paintTile(on, tileTemplates(), tile, Placement::filling(box), {color});
            }));
    }
    add(menu, "rename", tr("Rename"), QKeySequence("F2"), Needs::Tile, [this] { front_()->showTileField("name"); });
    menu->addSeparator();
    addForTiles(menu, "rotateRight", tr("Rotate right"), QKeySequence("Ctrl+R"), [](const TileCommands& tiles) {
        tiles.rotate(1);
    })->setIcon(iconOf(Icon::TurnRight));
    addForTiles(menu, "rotateLeft", tr("Rotate left"), QKeySequence("Ctrl+Shift+R"), [](const TileCommands& tiles) {
        tiles.rotate(-1);
    })->setIcon(iconOf(Icon::TurnLeft));
    addForTiles(menu, "mirror", tr("Mirror"), QKeySequence("Ctrl+M"), &TileCommands::mirror)
        ->setIcon(iconOf(Icon::Mirror));
    menu->addSeparator();
    addForTiles(menu, "moreCopies", tr("One copy more"), QKeySequence("Ctrl+Up"),
                [](const TileCommands& tiles) { tiles.changeCount(1); });
    addForTiles(menu, "fewerCopies", tr("One copy fewer"), QKeySequence("Ctrl+Down"),
                [](const TileCommands& tiles) { tiles.changeCount(-1); });
    addForTiles(menu, "moveEarlier", tr("Move earlier"), QKeySequence("Alt+Left"),
                [](const TileCommands& tiles) { tiles.moveBy(-1); });
    addForTiles(menu, "moveLater", tr("Move later"), QKeySequence("Alt+Right"),
                [](const TileCommands& tiles) { tiles.moveBy(1); });
    menu->addSeparator();
    addForTiles(menu, "duplicate", tr("Duplicate"), QKeySequence("Ctrl+D"), &TileCommands::duplicate)
        ->setIcon(iconOf(Icon::Duplicate));
    addForTiles(menu, "delete", tr("Delete"), QKeySequence(Qt::Key_Delete), &TileCommands::remove)
        ->setIcon(iconOf(Icon::Delete));
}

void DesignMenus::buildPack() {
    QMenu* menu = addMenu(tr("&Pack"));
    add(menu, "packSettings", tr("Name, colour and back"), {}, Needs::SoundPack,
        [this] { front_()->showPackField("name"); });
    add(menu, "problems", tr("Problems"), QKeySequence("F8"), Needs::Pack, [this] { front_()->showProblems(); });
    menu->addSeparator();
    add(menu, "sandbox", tr("Try the tile"), QKeySequence("F6"), Needs::Tile, [this] {
        emit sandboxRequested();
    })->setIcon(iconOf(Icon::Sandbox));
    add(menu, "print", tr("Print"), QKeySequence::Print, Needs::SoundPack, [this] {
        emit printRequested();
    })->setIcon(iconOf(Icon::Print));
    add(menu, "lab", tr("Measure"), QKeySequence("F9"), Needs::SoundPack, [this] {
        emit labRequested();
    })->setIcon(iconOf(Icon::Lab));
    add(menu, "puzzles", tr("Find puzzles"), {}, Needs::SoundPack, [this] {
        emit puzzlesRequested();
    })->setIcon(iconOf(Icon::Hint));
    add(menu, "playtest", tr("Playtest"), QKeySequence("F5"), Needs::SoundPack, [this] {
        emit playtestRequested();
    })->setIcon(iconOf(Icon::Run));
}

void DesignMenus::addTile(const Tile& tile) {
    TileCommands(document()).add({tile});
    front_()->focusGallery(); // so that the name is selected afresh, ready to be typed over
    front_()->showTileField("name");
}

void DesignMenus::copyTiles() {
    QGuiApplication::clipboard()->setMimeData(clippingOf(document()).release());
}

void DesignMenus::paste() {
    front_()->showPage(0);
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Workbench bench{document(), library_, painter_};
    if (data != nullptr && holdsPicture(*data) && document().tile() != nullptr) {
        bench.setPicture(bench.takePicture(*data));
        front_()->showTileField("picture");
    } else if (data == nullptr || !pasteClipping(document(), *data)) {
        front_()->notify(tr("There is no tile or picture on the clipboard."));
    }
}

} // namespace hexwright
