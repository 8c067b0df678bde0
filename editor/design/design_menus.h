#pragma once

#include "editor/forms/workbench.h"

#include <QMenuBar>

namespace hexwright {

class PackEditor;
class PackShelf;
class TileCommands;

// Every command of the editor, with its shortcut. Those for a pack act on the one in front.
class DesignMenus : public QMenuBar {
    Q_OBJECT
public:
    DesignMenus(PackShelf& shelf, PackLibrary& library, const TilePainter& painter, std::function<PackEditor*()> front);

    void refresh();
    [[nodiscard]] QAction* action(const QString& name) const { return findChild<QAction*>(name); }
    [[nodiscard]] QMenu* addTileMenu() const { return addTile_; }
    [[nodiscard]] const QList<QAction*>& tileActions() const { return tileActions_; }

signals:
    void newPackRequested(hexwright::PackKind kind, hexwright::Entry enters);
    void playtestRequested();
    void sandboxRequested();
    void printRequested();
    void labRequested();
    void puzzlesRequested();

private:
    enum class Needs : std::uint8_t { Nothing, Pack, SoundPack, Tile, TileInSight };

    QAction* add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                 const std::function<void()>& run);
    QAction* addForTiles(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                         const std::function<void(const TileCommands&)>& run);
    void buildFile();
    void buildEdit();
    void buildTile();
    void buildPack();
    void offerAddOns();
    void fillCopies(QMenu& menu);
    void fillRecent(QMenu& menu);
    void addTile(const Tile& tile);
    void copyTiles();
    void paste();
    [[nodiscard]] PackDocument& document() const;

    PackShelf& shelf_;
    PackLibrary& library_;
    const TilePainter& painter_;
    std::function<PackEditor*()> front_;
    std::vector<std::pair<QAction*, Needs>> needs_;
    QList<QAction*> tileActions_;
    QMenu* addTile_ = nullptr;
};

} // namespace hexwright
